"""The techniques for added rules: the sorts of rule that each reads, and the shape of its proof."""

from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.solving.proof_shape import ONE, SOME, ProofShape, between, exactly, rules_out
from rizume.puzzles.sudoku.puzzle import Sudoku
from rizume.techniques.sudoku.proof_shapes import GROUP, HOUSE

#: Those that read one clue.
ONE_CLUE = {
    "odd-even": "odd even one-of",
    "thermometer": "thermometer",
    "kropki-dot": "difference ratio",
    "xv": "xv",
    "no-dot": "non-consecutive negative-ratio negative-xv",
    "palindrome": "palindrome",
    "cage-combination": "cage",
    "arrow": "arrow",
    "quadruple": "quadruple",
    "between-line": "between-line",
    "whisper": "whisper",
    "renban": "renban",
    "little-killer": "little-killer",
    "sandwich": "sandwich",
}
ADDED = " ".join([*ONE_CLUE.values(), "45"])


def _open_cells(state: State[Sudoku], step: Step) -> range:
    return exactly(state.puzzle.layout.cells(step.rules[0].scope & state.open).bit_count())


def _leftover(innies: bool, outies: bool) -> ProofShape:
    def has_its_sides(state: State[Sudoku], step: Step) -> bool:
        args = step.rules[0].says.args
        return (bool(args["innies"] & state.open), bool(args["outies"] & state.open)) == (innies, outies)

    options = {"most": lambda state, step, most: _open_cells(state, step).start <= most}
    return ProofShape({"45": ONE}, tests=[has_its_sides], size=_open_cells, options=options)


VARIANT_SHAPES = {
    **{name: ProofShape({sorts: ONE}, size=_open_cells) for name, sorts in ONE_CLUE.items()},
    "innies": _leftover(innies=True, outies=False),
    "outies": _leftover(innies=False, outies=True),
    "innies-and-outies": _leftover(innies=True, outies=True),
    "cage-split": ProofShape({"45": ONE}),
    "rule-of-45": ProofShape({"45": ONE}),
    "must-hold": rules_out({ADDED: ONE}),
    "locked-in": rules_out({ADDED: ONE, HOUSE: ONE}),
    "blocked-combination": rules_out({ADDED: between(1, 3), GROUP: between(0, 2)}),
    "law-of-leftovers": rules_out({"box": SOME, "row col": SOME}),
}
