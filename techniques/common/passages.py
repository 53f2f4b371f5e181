"""A passage is a run of edges with no way to turn off. The loop takes all of it or none.

╶─╴ · · ╶─╴     If taking it would close a loop too soon, or break another rule, it stays empty.
    × ×         If a rule cannot do without it, all of it is drawn.
"""

from collections.abc import Iterator

from rizume.engine.bits import bits
from rizume.engine.model.state import State
from rizume.engine.model.step import Step, shortest_first
from rizume.engine.rules.rule import Rule
from rizume.puzzles.common.lines import Lines


def passage(state: State[Lines]) -> Iterator[Step]:
    """A step's size is the number of its edges."""
    steps = []
    for edges, dots in _passages(state):
        for say, set, remove in ("unused", 0, edges), ("needed", edges, 0):
            if breaks := state.puzzle.broken_in(state.after(remove, set)):
                args = {"edges": edges, "breaks": breaks}
                steps.append(Step(set, remove, [*dots, breaks], say, args, size=edges.bit_count()))
                break
    return shortest_first(steps)


def _passages(state: State[Lines]) -> list[tuple[int, list[Rule]]]:
    """The edges of each, and the rules of the dots inside it."""
    by_edge: dict[int, tuple[int, list[Rule]]] = {}
    for rule in state.puzzle.dot_rules.values():
        ways = rule.scope & state.open
        if ways.bit_count() == 2 and not rule.scope & state.held:
            one, other = (by_edge.get(edge, (1 << edge, [])) for edge in bits(ways))
            joined = one[0] | other[0], list(dict.fromkeys([*one[1], *other[1], rule]))
            by_edge |= dict.fromkeys(bits(joined[0]), joined)
    return list(dict(by_edge.values()).items())
