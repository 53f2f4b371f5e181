"""The shape of the proof of each of the experts' patterns. It shares no code with the searches."""

from collections import Counter

from rizume.engine.model.proof import Weighted
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import Rule, scope_of
from rizume.engine.solving.proof_shape import ProofShape, between, exactly, rules_out, sort_of
from rizume.puzzles.sudoku.layout import SudokuHouse, cells_of
from rizume.puzzles.sudoku.phrases import houses_of
from rizume.puzzles.sudoku.puzzle import Sudoku

#: The factors of a weighted sum.
BASE = 1
COVER = -1


def _with_factor(step: Step, factor: int) -> list[Rule]:
    if not isinstance(step.proof, Weighted):
        return []
    return [rule for rule, its in step.proof.factors if its == factor]


def _is_balanced(state: State[Sudoku], step: Step) -> bool:
    """Its proof takes one half of its rules, the covers, from the other half, the bases."""
    bases, covers = set(_with_factor(step, BASE)), set(_with_factor(step, COVER))
    return len(bases) == len(covers) and not bases & covers and bases | covers == set(step.rules)


def _cells(state: State[Sudoku], step: Step) -> int:
    """Those whose own rules it cites."""
    return state.puzzle.layout.cells(scope_of(rule for rule in step.rules if sort_of(rule) == "cell"))


def _holding(state: State[Sudoku], family: str, cells: int) -> list[SudokuHouse]:
    return [house for house in state.puzzle.layout.families[family] if house.cells & cells]


# Fish


def _breed(step: Step) -> str:
    bases = {sort_of(rule) for rule in _with_factor(step, BASE)}
    covers = {sort_of(rule) for rule in _with_factor(step, COVER)}
    for along, across in ("row", "col"), ("col", "row"):
        if bases <= {along, "box"} and covers <= {across, "box"}:
            return "franken" if "box" in bases | covers else "plain"
    return "mutant"


def _fish(breed: str) -> ProofShape:
    def is_of_the_breed(state: State[Sudoku], step: Step) -> bool:
        return _breed(step) == breed and len({rule.says.args["digit"] for rule in step.rules}) == 1

    shape = rules_out({"box row col diag extra group": between(4, 8)}, _is_balanced, is_of_the_breed)
    return shape._replace(size=lambda state, step: exactly(len(step.rules) // 2 - 2))


# Locked sets


def _has_cells_for_bases(state: State[Sudoku], step: Step) -> bool:
    return {rule for rule in step.rules if sort_of(rule) == "cell"} == set(_with_factor(step, BASE))


def _is_loop(state: State[Sudoku], step: Step) -> bool:
    """Two rows and two columns cross in four boxes, and each cell lies in one of those boxes and one of those lines."""
    houses = set(houses_of(step.rules))
    boxes = [house for house in houses if house.family == "box"]
    rows = [house for house in houses if house.family == "row"]
    columns = [house for house in houses if house.family == "col"]
    corners = cells_of(rows) & cells_of(columns)
    around = cells_of(boxes) & (cells_of(rows) ^ cells_of(columns))
    has_corners = len(rows) == len(columns) == 2 and len(boxes) == 4 and all(box.cells & corners for box in boxes)
    return has_corners and not _cells(state, step) & ~around


def _is_crossing(state: State[Sudoku], step: Step) -> bool:
    """Its cells are all but a few of those where their rows cross their columns."""
    cells = _cells(state, step)
    height, width = len(_holding(state, "row", cells)), len(_holding(state, "col", cells))
    return min(height, width) >= 3 and height * width - cells.bit_count() <= 3


def _locked(fewest: int) -> ProofShape:
    return rules_out({"cell": between(fewest, 20), "box row col": between(fewest, 20)})


# The exocet and the tridagon


def _is_exocet(state: State[Sudoku], step: Step) -> bool:
    """Two cells of one box and one line; three lines across that, each for the same digits; and up to two targets."""
    base = _cells(state, step)
    targets = state.puzzle.layout.cells(step.remove)
    cited = Counter(houses_of(step.rules))
    digits = {rule.says.args["digit"] for rule in step.rules if sort_of(rule) != "cell"}
    lines = list(cited)
    if len(lines) != 3 or len({line.family for line in lines}) != 1 or set(cited.values()) != {len(digits)}:
        return False
    along = "row" if lines[0].family == "col" else "col"
    is_base = len(_holding(state, "box", base)) == len(_holding(state, along, base)) == 1
    return is_base and not base & cells_of(lines) and targets.bit_count() <= 2 and not targets & ~cells_of(lines)


def _is_tridagon(state: State[Sudoku], step: Step) -> bool:
    """Four boxes with three cells each, which share no line, and two cells in each line."""
    cells = _cells(state, step)
    trios = [box.cells & cells for box in _holding(state, "box", cells)]
    lines = _holding(state, "row", cells) + _holding(state, "col", cells)
    for line in lines:
        cells_per_trio = [(line.cells & trio).bit_count() for trio in trios if line.cells & trio]
        if cells_per_trio != [1, 1]:
            return False
    return all(trio.bit_count() == 3 for trio in trios)


EXPERT_SHAPES = {
    "franken-fish": _fish("franken"),
    "mutant-fish": _fish("mutant"),
    "sk-loop": _locked(12)._replace(tests=(_is_balanced, _has_cells_for_bases, _is_loop)),
    "msls": _locked(6)._replace(tests=(_is_balanced, _has_cells_for_bases, _is_crossing)),
    "exocet": rules_out({"cell": exactly(2), "row col": between(9, 12)}, _is_exocet),
    "tridagon": ProofShape({"cell": exactly(12)}, sets=between(0, 1), tests=(_is_tridagon,)),
}
