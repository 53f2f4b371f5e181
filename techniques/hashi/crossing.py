"""Bridges do not cross.

  ○
○ ─ ○      A bridge shuts every span across it.
  ○
"""

from collections.abc import Iterator
from typing import NamedTuple

from rizume.engine.bits import union
from rizume.engine.model.proof import AT_ONCE
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.hashi.puzzle import Hashi, Span
from rizume.techniques.common.sites import at_sites


class CrossedSpan(NamedTuple):
    span: Span
    scope: int


def no_crossing(state: State[Hashi]) -> Iterator[Step]:
    return at_sites(state, _crossed_spans, _no_crossing)


def _crossed_spans(puzzle: Hashi) -> Iterator[CrossedSpan]:
    for span, across in puzzle.crossings.items():
        if across:
            yield CrossedSpan(span, union(each.scope for each in [span, *across]))


def _no_crossing(state: State[Hashi], site: CrossedSpan) -> Step | None:
    span = site.span
    shut = {other: rule for other, rule in state.puzzle.crossings[span].items() if other.having(0) & state.open}
    if not span.least(state) or not shut:
        return None
    args = {"span": span.name, "islands": span.ends}
    marks = {"base": span.scope & state.live}
    return Step(union(other.having(0) for other in shut), 0, list(shut.values()), "text", args, marks, proof=AT_ONCE)
