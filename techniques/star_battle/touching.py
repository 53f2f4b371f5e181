"""What follows from one unit, since stars do not touch.

  x x          A star rules out the cells around it. So a cell has none if it touches so many of a unit's
┌─────┐        places that the stars which the unit needs would not fit in the rest.
│ . . │
└─────┘        A star that finishes its own row, column or region takes the places there as well.
  x x
"""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from rizume.engine.bits import bits, union
from rizume.engine.clock import tick
from rizume.engine.model.proof import AT_ONCE
from rizume.engine.model.step import Step
from rizume.engine.rules.count import Count
from rizume.puzzles.star_battle.puzzle import StarBattle
from rizume.techniques.common.covering import missing
from rizume.techniques.common.sites import at_sites
from rizume.techniques.star_battle.room import MOST_BLOCKS, Sky, blocks_over, has_room, ways, with_star


class Site(NamedTuple):
    unit: Count
    #: With the cells that touch it.
    scope: int
    is_last_star: bool


def beside_a_star(state: Sky) -> Iterator[Step]:
    puzzle = state.puzzle
    for star in bits(state.held):
        if remove := puzzle.around[star] & state.open:
            blocks = blocks_over(puzzle, 1 << star, remove)
            yield Step(0, remove, blocks, marks={"base": 1 << star}, proof=AT_ONCE)


def only_fit(state: Sky) -> Iterator[Step]:
    return at_sites(state, _sites, _only_fit, False)


def touching_all(state: Sky) -> Iterator[Step]:
    return at_sites(state, _sites, _crowded, True)


def crowding(state: Sky) -> Iterator[Step]:
    return at_sites(state, _sites, _crowded, False)


def _sites(puzzle: StarBattle, is_last_star: bool) -> Iterator[Site]:
    for unit in puzzle.units:
        yield Site(unit, union(puzzle.around[cell] for cell in bits(unit.scope)), is_last_star)


def _only_fit(state: Sky, site: Site) -> Step | None:
    unit = site.unit
    places, stars = unit.scope & state.open, missing(state, unit)
    found = list(islice(ways(state.puzzle, places, stars), 2)) if 1 < stars <= MOST_BLOCKS else []
    if len(found) != 1 or found[0] == places:
        return None
    because = [unit, *blocks_over(state.puzzle, places, places)]
    return Step(found[0], 0, because, args={"needs": [unit], "stars": stars}, marks={"base": unit.scope})


def _crowded(state: Sky, site: Site) -> Step | None:
    puzzle, unit = state.puzzle, site.unit
    places, stars = unit.scope & state.open, missing(state, unit)
    if not 0 < stars <= MOST_BLOCKS or site.is_last_star != (stars == 1):
        return None
    remove = 0
    for cell in bits(site.scope & state.open):
        if not has_room(puzzle, places & ~puzzle.around[cell], stars - (cell in bits(places))):
            remove |= 1 << cell
    return _step(state, unit, remove, []) if remove else None


def shadow(state: Sky) -> Iterator[Step]:
    puzzle = state.puzzle
    for unit in puzzle.units:
        tick()
        places, stars = unit.scope & state.open, missing(state, unit)
        by_finished: dict[tuple[Count, ...], int] = {}
        for cell in bits(state.open) if 0 < stars <= MOST_BLOCKS else ():
            later, finished = with_star(state, cell)
            untouched = places & ~puzzle.around[cell]
            if untouched & ~later.open and not has_room(puzzle, places & later.open, missing(later, unit)):
                needed = tuple(other for other in finished if other.scope & untouched)
                by_finished[needed] = by_finished.get(needed, 0) | 1 << cell
        for needed, remove in by_finished.items():
            yield _step(state, unit, remove, list(needed))


def _step(state: Sky, unit: Count, remove: int, finished: list[Count]) -> Step:
    places, stars = unit.scope & state.open, missing(state, unit)
    blocks = blocks_over(state.puzzle, remove | places if stars > 1 else remove, places)
    args = {"needs": [unit], "stars": stars, "places": places, "finished": finished}
    marks = {"base": unit.scope, "cover": union(other.scope for other in finished)}
    return Step(0, remove, [unit, *finished, *blocks], args=args, marks=marks)
