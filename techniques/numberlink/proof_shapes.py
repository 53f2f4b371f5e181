"""The shape of each Numberlink technique's proof."""

from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.solving.proof_shape import (
    ANY,
    NONE,
    ONE,
    SOME,
    ProofShape,
    between,
    exactly,
    rules_out,
    sort_of,
)
from rizume.puzzles.numberlink.puzzle import Numberlink
from rizume.techniques.common.proof_shapes import BOUNDED_WHAT_IF
from rizume.techniques.numberlink.forced_lines import TOUCH, U_TURN

DEGREE = "end through fill"
BREAKS = "cell other-end ring shortcut touch cut tangle"


def _draws_links(state: State[Numberlink], step: Step) -> bool:
    return not step.set & ~state.puzzle.board.grid.links


def _draws_no_link(state: State[Numberlink], step: Step) -> bool:
    return not step.set & state.puzzle.board.grid.links


def _starts_at_a_tip(state: State[Numberlink], step: Step) -> bool:
    board = state.puzzle.board
    return bool(board.grid.ends(step.set) & (board.clues | board.grid.ends(state.held & board.grid.links)))


def _across(state: State[Numberlink], step: Step, across: str) -> bool:
    return (across == "link") == all(sort_of(rule) == "same" for rule in step.rules)


def _diagonals(state: State[Numberlink], step: Step) -> range:
    """The cells along each diagonal, after its first."""
    bends = [rule for rule in step.rules if sort_of(rule) == "bend"]
    return exactly(sum(bend.says.args["cells"].bit_count() - 1 for bend in bends))


def _hardest_reason(state: State[Numberlink], step: Step) -> range:
    sizes = [U_TURN]
    for rule in step.rules:
        if sort_of(rule) == "bend":
            sizes.append(TOUCH + rule.says.args["cells"].bit_count() - 1)
        elif sort_of(rule) == "touch" or (sort_of(rule) == "shortcut" and len(rule.says.args["route"]) > 4):
            sizes.append(TOUCH)
    return exactly(max(sizes))


def _pairs_blamed(state: State[Numberlink], step: Step) -> range:
    return exactly(len(step.rules[0].says.args["labels"]))


def _blames_two_pairs(state: State[Numberlink], step: Step) -> bool:
    return all(len(rule.says.args["labels"]) == 2 for rule in step.rules if sort_of(rule) == "tangle")


def _width_of_gap(state: State[Numberlink], step: Step) -> range:
    return exactly(step.rules[0].says.args["room"])


PROOF_SHAPES = {
    "forced-extension": ProofShape({DEGREE: SOME, "same": ANY}, SOME, NONE, tests=[_draws_links, _starts_at_a_tip]),
    "no-mixing": ProofShape({DEGREE: between(0, 1), "same": between(1, 4)}, options={"across": _across}),
    "no-loop": ProofShape({"ring": ONE}, NONE, ONE),
    "fill": ProofShape({DEGREE: ONE}, exactly(2), NONE, tests=[_draws_links]),
    "dead-end": ProofShape({f"{DEGREE} island": ONE}, SOME, NONE, tests=[_draws_no_link]),
    "two-for-two": rules_out({DEGREE: exactly(4)}),
    "corner": ProofShape({"bend": ONE, "fill": between(0, 1)}),
    "no-u-turn": rules_out({"shortcut": between(1, 2)}),
    "no-self-touch": ProofShape({"touch shortcut": ONE, "same": ANY}),
    "diagonal-chain": ProofShape({"bend": between(1, 4), f"{DEGREE} same": SOME}, size=_diagonals),
    "reach": ProofShape({"cut": ANY, f"{DEGREE} same cell": SOME}),
    "bottleneck": ProofShape({"cut": ONE}, ONE, NONE),
    "crossing": ProofShape({"cross tangle": ONE, f"{DEGREE} same": ANY}, NONE, ONE, tests=[_blames_two_pairs]),
    "stretch": ProofShape(
        {f"{DEGREE} same ring shortcut touch bend": SOME},
        SOME,
        NONE,
        tests=[_draws_links, _starts_at_a_tip],
        size=_hardest_reason,
    ),
    "along-the-wall": ProofShape({"wall": ONE, "fill touch": ANY}, SOME, NONE),
    "pocket": ProofShape({"pocket": ONE}, NONE, ONE),
    "which-side": ProofShape({"tangle": ONE}, NONE, ONE, size=_pairs_blamed),
    "gap": ProofShape({"gap": ONE}, NONE, ONE, size=_width_of_gap),
    "parity": ProofShape({"end fill": SOME}, size=lambda state, step: exactly(len(step.rules))),
    "diagonal-wall": ProofShape({"bend": between(1, 2), f"{DEGREE} same {BREAKS}": between(0, 1)}, NONE, ONE),
    "blind-alley": ProofShape({f"{DEGREE} same": SOME, f"bend {BREAKS}": between(0, 1)}, NONE, ONE),
    "what-if": BOUNDED_WHAT_IF,
}
