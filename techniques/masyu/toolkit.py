"""Every Masyu technique by its public name."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.solving.proof_shape import ANY, NONE, ONE, SOME, ProofShape, at_least, between, rules_out
from rizume.engine.solving.technique import Technique, Toolkit
from rizume.puzzles.masyu.puzzle import Masyu
from rizume.techniques.common.loops import closed_loop, loop_parity, two_openings
from rizume.techniques.common.one_rule import counting
from rizume.techniques.common.pieces import connection
from rizume.techniques.masyu import circuits, ends, neighbors, patterns, pearls
from rizume.techniques.masyu.shutting import shutting_cells


def _cut_off(state: State[Masyu]) -> Iterator[Step]:
    """An only link is a case of parity."""
    return (step for step in connection(state) if step.remove)


LOOP = ProofShape({"loop": ONE})
PEARLS = ProofShape({"visit": at_least(2), "white black": SOME, "dot": ANY})
NEARBY = ProofShape({"visit white black": between(3, 12), "dot": between(0, 16)}, sets=SOME)
TECHNIQUES = [
    Technique("closed-loop", closed_loop, shape=LOOP),
    Technique("no-fork", partial(counting, family="dot", only="enough"), shape=rules_out({"dot": ONE})),
    Technique("one-way-on", shutting_cells(ends.one_way_on), shape=ProofShape({"dot": SOME}, sets=SOME)),
    Technique("dead-end", ends.dead_end, shape=rules_out({"dot": SOME})),
    Technique(
        "at-the-border",
        shutting_cells(pearls.at_the_border),
        shape=ProofShape({"visit": between(0, 4), "white black": SOME, "dot": ANY}),
    ),
    Technique(
        "white-pearl",
        shutting_cells(pearls.white_pearl),
        shape=ProofShape({"visit": between(0, 1), "white": between(1, 2), "dot": between(0, 3)}),
    ),
    Technique(
        "black-pearl",
        shutting_cells(pearls.black_pearl),
        shape=ProofShape({"black": between(1, 5), "dot": between(0, 3)}),
    ),
    Technique(
        "no-turn",
        shutting_cells(pearls.white_cannot_turn),
        shape=ProofShape({"visit": between(0, 1), "white": between(2, 4), "dot": between(0, 5)}),
    ),
    Technique("side-by-side", shutting_cells(patterns.side_by_side), shape=PEARLS),
    Technique("black-and-whites", shutting_cells(patterns.black_and_whites), shape=PEARLS),
    Technique("early-loop", circuits.early_loop, shape=ProofShape({"loop": ONE, "visit": between(0, 1)}, NONE, ONE)),
    Technique(
        "short-circuit",
        circuits.short_circuit,
        shape=ProofShape({"loop": ONE, "visit": between(0, 1), "white black dot": SOME}, NONE, ONE),
    ),
    Technique("clash", shutting_cells(neighbors.clash), shape=NEARBY),
    Technique(
        "pearl-closes-loop",
        shutting_cells(neighbors.closes_loop),
        shape=ProofShape({"loop": ONE, "visit white black": between(3, 12), "dot": between(0, 16)}, sets=SOME),
    ),
    Technique("either-way", shutting_cells(neighbors.either_way), shape=NEARBY),
    Technique("parity", loop_parity, shape=LOOP),
    Technique("two-openings", two_openings, shape=LOOP),
    Technique("cut-off", _cut_off, shape=rules_out({"loop": ONE})),
]
TOOLKIT = Toolkit(Path(__file__).parent, TECHNIQUES)
