"""Units that lie within others, and need all the stars that those have.

┌───────┬─────────┐
│ A A A │ B B   x │     Regions A and B lie within two rows, and need as many stars as those have.
│ A A ┌─┘ B ┌─ x x│     So the rest of the rows has none. Rows that lie within regions work the same way.
└─────┴─────┘
"""

from collections.abc import Iterator, Sequence

from rizume.engine.clock import tick
from rizume.engine.model.state import State
from rizume.engine.model.step import Step, shortest_first
from rizume.engine.rules.count import Count
from rizume.engine.rules.rule import scope_of
from rizume.puzzles.star_battle.puzzle import StarBattle
from rizume.techniques.common.covering import missing, weighed

#: More units than these are taken together only where the lines among them lie side by side.
MOST_APART = 4
Units = Sequence[Count]


def region_in_a_line(state: State[StarBattle]) -> Iterator[Step]:
    return _with_regions(state, most=1)


def counting_regions(state: State[StarBattle]) -> Iterator[Step]:
    steps = _with_regions(state, most=max(2, state.puzzle.grid.height // 2))
    return shortest_first(step for step in steps if step.size > 1)


def _with_regions(state: State[StarBattle], most: int) -> Iterator[Step]:
    """Up to so many regions within lines, and lines within regions."""
    puzzle = state.puzzle
    for lines in puzzle.rows, puzzle.columns:
        yield from _within(state, puzzle.regions, lines, most, "under")
        yield from _within(state, lines, puzzle.regions, most, "over")


def _within(state: State[StarBattle], needy: Units, hosts: Units, most: int, say: str) -> Iterator[Step]:
    """A step's size is the greater number of units on one side."""
    left = state.open
    needy = [unit for unit in needy if missing(state, unit)]
    hosts = [unit for unit in hosts if unit.scope & left]
    reach = {unit: frozenset(host for host in hosts if host.scope & unit.scope & left) for unit in needy}
    for chosen in _choices(list(reach.values()), hosts, most):
        needs = [unit for unit in needy if reach[unit] <= chosen]
        stars = sum(missing(state, unit) for unit in needs)
        if not 0 < len(needs) <= most or stars != sum(missing(state, host) for host in chosen):
            continue
        rooms = [host for host in hosts if host in chosen]
        if not scope_of(rooms) & left & ~scope_of(needs):
            continue
        if step := weighed(state, [*((unit, 1) for unit in needs), *((host, -1) for host in rooms)]):
            step.say = say
            step.size = max(len(needs), len(rooms))
            step.args = {"needs": needs, "rooms": rooms, "stars": stars, "count": len(needs), "hosts": len(rooms)}
            step.marks = {"base": scope_of(needs), "cover": scope_of(rooms)}
            yield step


def _choices(reaches: Sequence[frozenset[Count]], hosts: Units, most: int) -> list[frozenset[Count]]:
    """Sets of hosts that may have no star to spare."""
    most_apart = min(most, MOST_APART)
    small = list(dict.fromkeys(reach for reach in reaches if 0 < len(reach) <= most_apart))
    found = list(small)
    seen = set(small)
    for chosen in found:
        tick()
        for reach in small:
            if reach.isdisjoint(chosen):
                continue
            more = chosen | reach
            if len(more) <= most_apart and more not in seen:
                seen.add(more)
                found.append(more)
    for size in range(MOST_APART + 1, most + 1):
        found += (frozenset(hosts[first : first + size]) for first in range(len(hosts) - size + 1))
        found += (frozenset[Count]().union(*reaches[first : first + size]) for first in range(len(reaches) - size + 1))
    return list(dict.fromkeys(found))
