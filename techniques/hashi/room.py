"""What an island lacks, and the room that its neighbors have for that."""

from collections.abc import Iterable, Mapping

from rizume.engine.bits import union
from rizume.engine.kinds.spots import Spot
from rizume.engine.model.state import State, per_state
from rizume.engine.rules.rule import Rule
from rizume.puzzles.hashi.puzzle import Hashi, Span

#: What a `?` lacks: more than any group of islands could give it.
PLENTY = 1000
#: The numbers of bridges that each of some spans keeps.
Limits = Mapping[Span, Iterable[int]]


@per_state
def lacks(state: State[Hashi], island: Spot) -> int:
    puzzle = state.puzzle
    return puzzle.clues[island] - puzzle.bridges_at(state, island) if island in puzzle.numbers else PLENTY


def rooms(state: State[Hashi], island: Spot) -> dict[Spot, int]:
    """The neighbors to which it can still build, and how many more bridges both it and they have room for."""
    found = {}
    for other, span in state.puzzle.neighbors[island].items():
        if spare := span.spare(state):
            found[other] = min(spare, lacks(state, island), lacks(state, other))
    return {other: room for other, room in found.items() if room > 0}


def cramped(state: State[Hashi], island: Spot) -> list[Spot]:
    """The neighbors whose own numbers limit its room."""
    own = lacks(state, island)
    spans = state.puzzle.neighbors[island]
    return [other for other, span in spans.items() if lacks(state, other) < min(span.spare(state), own)]


def narrowed(state: State[Hashi], limits: Limits) -> tuple[int, int]:
    """What to set, and what to remove."""
    set = remove = 0
    for span, numbers in limits.items():
        kept = span.having(*numbers) & state.live
        if kept.bit_count() == 1:
            set |= kept & state.open
        else:
            remove |= span.scope & ~kept & state.open
    return set, remove


def open_numbers(state: State[Hashi], islands: Iterable[Spot]) -> list[Rule]:
    """The rules of those that still have something to decide."""
    numbers = state.puzzle.numbers
    return [numbers[island] for island in islands if island in numbers and numbers[island].scope & state.open]


def built_at(state: State[Hashi], islands: Iterable[Spot]) -> int:
    """The live candidates of their spans that have a bridge."""
    spans = (span for island in islands for span in state.puzzle.neighbors[island].values())
    return union(span.scope for span in spans if span.least(state)) & state.live
