"""Where a line can go from its end, followed for as long as it has no choice.

─ ─ ┐        One way on: the line goes on through every cell that leaves it just one way.
× × │        Dead end: no line enters a passage that has no other way out.
"""

from collections.abc import Iterator, Sequence

from rizume.engine.bits import several, union
from rizume.engine.kinds.spots import Spot
from rizume.engine.model.proof import Inference, Propagated
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import Rule
from rizume.puzzles.masyu.puzzle import Masyu
from rizume.techniques.common.sites import at_sites
from rizume.techniques.common.stock import rules_of


def one_way_on(state: State[Masyu]) -> Iterator[Step]:
    return at_sites(state, rules_of, _one_way_on, "dot")


def dead_end(state: State[Masyu]) -> Iterator[Step]:
    return at_sites(state, rules_of, _dead_end, "dot")


def _one_way_on(state: State[Masyu], rule: Rule) -> Step | None:
    drawn = rule.scope & state.held
    cell = rule.says.args["spot"]
    inferences = []
    while edge := _last_edge(state, cell, lines=1):
        inferences.append(Inference(state.puzzle.dot_rules[cell], set=edge))
        state = state.after(set=edge)
        cell = state.puzzle.beyond(cell, edge)
    if not inferences:
        return None
    return _followed(inferences, "text" if len(inferences) == 1 else "run", drawn)


def _dead_end(state: State[Masyu], rule: Rule) -> Step | None:
    cell = rule.says.args["spot"]
    inferences = []
    while edge := _last_edge(state, cell, lines=0):
        inferences.append(Inference(state.puzzle.dot_rules[cell], remove=edge))
        state = state.after(remove=edge)
        cell = state.puzzle.beyond(cell, edge)
    return _followed(inferences, "text", 0) if inferences else None


def _last_edge(state: State[Masyu], cell: Spot, lines: int) -> int:
    """The one open edge of a cell that has so many lines, or 0."""
    edges = state.puzzle.dot_rules[cell].scope
    is_last = (edges & state.held).bit_count() == lines and not several(edges & state.open)
    return edges & state.open if is_last else 0


def _followed(inferences: Sequence[Inference], say: str, base: int) -> Step:
    rules, sets, removes = zip(*inferences, strict=True)
    args = {"cell": rules[0].says.args["dot"]}
    return Step(union(sets), union(removes), rules, say, args, {"base": base}, proof=Propagated(inferences))
