"""A passage is a run of edges with no way to turn off. The loop takes all of it or none.

╶─╴ · · ╶─╴     If taking it would close a loop too soon, or break another rule, it stays empty.
    × ×         If a rule cannot do without it, all of it is drawn.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from rizume.engine.bits import bits, just
from rizume.engine.model.state import State
from rizume.engine.model.step import Step, shortest_first
from rizume.engine.rules.rule import Rule
from rizume.puzzles.common.lines import Lines


class Passage(NamedTuple):
    edges: int
    #: The rules of the dots inside it.
    dots: Sequence[Rule] = ()


def passage(state: State[Lines]) -> Iterator[Step]:
    """A step's size is the number of its edges."""
    steps = (_decided(state, each) for each in _passages(state))
    return shortest_first(filter(None, steps))


def _decided(state: State[Lines], passage: Passage) -> Step | None:
    edges, dots = passage
    if breaks := state.puzzle.broken_in(state.after(set=edges)):
        step = Step(remove=edges, say="unused")
    elif breaks := state.puzzle.broken_in(state.after(remove=edges)):
        step = Step(set=edges, say="needed")
    else:
        return None
    return replace(step, because=[*dots, breaks], args={"edges": edges, "breaks": breaks}, size=edges.bit_count())


def _passages(state: State[Lines]) -> list[Passage]:
    """A dot with no line and two open edges joins the passages of those."""
    by_edge: dict[int, Passage] = {}
    for rule in state.puzzle.dot_rules.values():
        ways = rule.scope & state.open
        if ways.bit_count() == 2 and not rule.scope & state.held:
            one, other = (by_edge.get(edge, Passage(just(edge))) for edge in bits(ways))
            dots = tuple(dict.fromkeys([*one.dots, *other.dots, rule]))
            joined = Passage(one.edges | other.edges, dots)
            by_edge |= dict.fromkeys(bits(joined.edges), joined)
    return list(dict.fromkeys(by_edge.values()))
