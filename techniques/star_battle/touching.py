"""What follows from one unit, since stars do not touch.

  x x          A star rules out the cells around it. So a cell has none if it touches so many of a unit's
┌─────┐        places that the stars which the unit needs would not fit in the rest.
│ . . │
└─────┘        A star that finishes its own row, column or region takes the places there as well.
  x x
"""

from collections.abc import Iterator
from itertools import islice

from rizume.engine.bits import bits, contains, just, mask_of
from rizume.engine.clock import tick
from rizume.engine.model.proof import AT_ONCE
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.count import Count
from rizume.engine.rules.rule import scope_of
from rizume.puzzles.star_battle.puzzle import StarBattle
from rizume.techniques.common.covering import missing
from rizume.techniques.common.sites import at_sites
from rizume.techniques.star_battle.room import MOST_BLOCKS, UnitsSite, blocks_over, each_unit, has_room, ways, with_star


def beside_a_star(state: State[StarBattle]) -> Iterator[Step]:
    puzzle = state.puzzle
    for star in bits(state.held):
        if remove := puzzle.around[star] & state.open:
            blocks = blocks_over(puzzle, just(star), remove)
            yield Step(0, remove, blocks, marks={"base": just(star)}, proof=AT_ONCE)


def only_fit(state: State[StarBattle]) -> Iterator[Step]:
    return at_sites(state, each_unit, _only_fit)


def _only_fit(state: State[StarBattle], site: UnitsSite) -> Step | None:
    (unit,) = site.units
    stars = missing(state, unit)
    if not 1 < stars <= MOST_BLOCKS:
        return None
    places = unit.scope & state.open
    found = list(islice(ways(state.puzzle, places, stars), 2))
    if len(found) != 1 or found[0] == places:
        return None
    because = [unit, *blocks_over(state.puzzle, places, places)]
    return Step(found[0], 0, because, args={"needs": [unit], "stars": stars}, marks={"base": unit.scope})


def touching_all(state: State[StarBattle]) -> Iterator[Step]:
    return at_sites(state, each_unit, _crowding_out_the_last)


def _crowding_out_the_last(state: State[StarBattle], site: UnitsSite) -> Step | None:
    return _crowded(state, site) if missing(state, site.units[0]) == 1 else None


def crowding(state: State[StarBattle]) -> Iterator[Step]:
    return at_sites(state, each_unit, _crowding_out_several)


def _crowding_out_several(state: State[StarBattle], site: UnitsSite) -> Step | None:
    return _crowded(state, site) if 1 < missing(state, site.units[0]) <= MOST_BLOCKS else None


def _crowded(state: State[StarBattle], site: UnitsSite) -> Step | None:
    puzzle = state.puzzle
    (unit,) = site.units
    places = unit.scope & state.open
    stars = missing(state, unit)

    def leaves_room(star: int) -> bool:
        others = stars - 1 if contains(places, star) else stars
        return has_room(puzzle, places & ~puzzle.around[star], others)

    remove = mask_of(cell for cell in bits(site.scope & state.open) if not leaves_room(cell))
    return _step(state, unit, remove, []) if remove else None


def shadow(state: State[StarBattle]) -> Iterator[Step]:
    puzzle = state.puzzle
    for unit in puzzle.units:
        tick()
        if not 0 < missing(state, unit) <= MOST_BLOCKS:
            continue
        places = unit.scope & state.open
        by_finished: dict[tuple[Count, ...], int] = {}
        for cell in bits(state.open):
            later, finished = with_star(state, cell)
            untouched = places & ~puzzle.around[cell]
            if untouched & ~later.open and not has_room(puzzle, places & later.open, missing(later, unit)):
                needed = tuple(other for other in finished if other.scope & untouched)
                by_finished[needed] = by_finished.get(needed, 0) | just(cell)
        for needed, remove in by_finished.items():
            yield _step(state, unit, remove, list(needed))


def _step(state: State[StarBattle], unit: Count, remove: int, finished: list[Count]) -> Step:
    places = unit.scope & state.open
    stars = missing(state, unit)
    blocks = blocks_over(state.puzzle, remove | places if stars > 1 else remove, places)
    args = {"needs": [unit], "stars": stars, "places": places, "finished": finished}
    marks = {"base": unit.scope, "cover": scope_of(finished)}
    return Step(0, remove, [unit, *finished, *blocks], args=args, marks=marks)
