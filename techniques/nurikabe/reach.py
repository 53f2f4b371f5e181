"""How far the islands can get with the cells that they lack. A *stray* is land that has no number yet.

3 · · ·      No island reaches the last cell of the top row, so it is shaded.
■ · • ■      Only the 3 could reach a stray; it would have to go there, and could then go nowhere else.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from rizume.engine.bits import bits, lowest, mask_of, several, union
from rizume.engine.clock import tick
from rizume.engine.model.proof import Inference, Propagated
from rizume.engine.model.state import State, per_state
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import Clause
from rizume.engine.rules.survey import Survey
from rizume.engine.solving.propagation import propagation_of
from rizume.puzzles.nurikabe.puzzle import Nurikabe
from rizume.techniques.nurikabe.basics import island_of, step_by, survey_of


@per_state
def _forced(state: State[Nurikabe]) -> Inference:
    return propagation_of(state).forced(state, state.puzzle.islands)


def _reaching(survey: Survey, cells: int) -> int:
    """The pieces that could get to one of these, were no stray adopted."""
    return union(map(survey.piece, survey.first_outlook.reaching(cells)))


def unreachable(state: State[Nurikabe]) -> Iterator[Step]:
    survey, rule = survey_of(state), state.puzzle.islands
    reach_of = cache(survey.reach)
    for suspects in survey.sure.pieces(_forced(state).set):
        around = suspects | survey.sure.beside(suspects)
        reaches = [reach_of(seed) for seed, its in rule.ranges.items() if its & around]
        for cells in survey.sure.pieces(suspects & ~union(reaches)):
            yield _out_of_reach(state, cells, reaches)


def _out_of_reach(state: State[Nurikabe], cells: int, reaches: list[int]) -> Step:
    survey, rule = survey_of(state), state.puzzle.islands
    rim = survey.sure.beside(cells)
    joined = survey.sure.flood(cells, survey.chosen) & ~cells
    if not rim & survey.possible:
        return step_by(rule, "walled-in", 0, shade=cells, link=rim)
    if not several(cells) and (joined & survey.seeds).bit_count() == 1 and joined & ~survey.owned:
        return step_by(rule, "too-large", joined, shade=cells, total=joined.bit_count() + 1)
    return step_by(rule, "text", 0, shade=cells, link=union(reach for reach in reaches if reach & rim))


def needs_room(state: State[Nurikabe]) -> Iterator[Step]:
    survey, needed = survey_of(state), _forced(state).remove
    for seed, within in state.puzzle.islands.ranges.items():
        if not needed & within:
            continue
        island, reach = island_of(state, seed), survey.reach(seed)
        without = {cell: survey.reach(seed, avoiding=1 << cell) for cell in bits(needed & reach)}
        if land := mask_of(cell for cell, left in without.items() if survey.lacks_room(seed, left)):
            piece = survey.piece(seed)
            say = "all" if reach.bit_count() == survey.sizes[seed] else "passage"
            yield step_by(island, say, piece, land=land, link=reach & ~piece & ~land)


def only_owner(state: State[Nurikabe]) -> Iterator[Step]:
    """What follows once each stray that one island alone can reach is known to be that island's."""
    rule, shade, land = _forced(state)
    if not shade | land:
        return
    survey = survey_of(state)
    adopted = {seed: strays for seed, strays in survey.outlook.adopted.items() if strays}
    for seed, strays in adopted.items():
        piece = survey.piece(seed)
        others = union(adopted.values()) & ~strays | survey.owned & ~piece
        if between := shade & survey.exits(strays) & survey.exits(others):
            stray = survey.sure.flood(survey.sure.beside(between) & strays, strays)
            yield step_by(rule, "apart", piece, shade=between, link=stray)
    for seed, strays in adopted.items():
        left = {cell: survey.reach(seed, avoiding=1 << cell) for cell in bits(land & survey.outlook.reach[seed])}
        for stray in survey.sure.pieces(strays):
            if way := mask_of(cell for cell, reach in left.items() if not reach & stray):
                land &= ~way
                yield step_by(rule, "way", survey.piece(seed), land=way, link=stray)
    unreached = shade & ~union(survey.outlook.reach.values())
    for cells in survey.sure.pieces(unreached):
        seeds = survey.first_outlook.reaching(cells)
        near = union(survey.first_outlook.reach[seed] for seed in seeds)
        strays = survey.sure.flood(union(adopted.values()) & (near | survey.sure.beside(near)), survey.chosen)
        if strays:
            is_own = len(seeds) == 1 and strays == adopted.get(seeds[0])
            say = "too-far" if is_own else "taken"
            yield step_by(rule, say, _reaching(survey, cells), shade=cells, link=strays)
    yield from _told_by_harm(state, land, is_shaded=False)
    yield from _told_by_harm(state, shade & ~unreached, is_shaded=True)


def way_home(state: State[Nurikabe]) -> Iterator[Step]:
    """Every way from a stray to a number has this cell."""
    return _told_by_harm(state, mask_of(tried(state, True).breaking), is_shaded=False)


def crowding(state: State[Nurikabe]) -> Iterator[Step]:
    """As land, a cell would take the room or the way that another island needs."""
    return _told_by_harm(state, mask_of(tried(state, False).breaking), is_shaded=True)


class Tried(NamedTuple):
    """What the islands alone make of each cell, were it shaded, or were it land."""

    #: The cells after which they cannot all be made.
    breaking: list[int]
    #: For a block, the cells after which none reaches it.
    flooding: dict[Clause, int]
    #: For a cell, the land that they then need.
    land: dict[int, int]


@per_state
def tried(state: State[Nurikabe], as_shaded: bool) -> Tried:
    puzzle, propagation, found = state.puzzle, propagation_of(state), Tried([], defaultdict(int), {})
    for cell in bits(state.open):
        tick()
        supposed = state.supposing(cell, as_shaded)
        if forced := propagation.revised(supposed, puzzle.islands):
            for pool in puzzle.pools_in(supposed.held | forced.set):
                found.flooding[pool] |= 1 << cell
            if forced.remove:
                found.land[cell] = forced.remove
        else:
            found.breaking.append(cell)
    return found


class _Harm(NamedTuple):
    say: str
    #: The islands, and the stray if there is one.
    base: int
    link: int = 0


def _told_by_harm(state: State[Nurikabe], cells: int, is_shaded: bool) -> Iterator[Step]:
    """One step for the cells near an island whose opposite does it the same harm."""
    survey, rule = survey_of(state), state.puzzle.islands

    @cache
    def harm_of(cell: int) -> _Harm | None:
        tick()
        return _harm(survey, survey_of(state.supposing(cell, not is_shaded)), is_shaded)

    for first in bits(cells):
        if cells >> first & 1 and (harm := harm_of(first)):
            near = union(rule.ranges[seed] for seed in bits(harm.base & survey.seeds))
            near |= survey.sure.beside(near) | 1 << first
            alike = mask_of(cell for cell in bits(cells & near) if harm_of(cell) == harm)
            cells &= ~alike
            shade, land = (alike, 0) if is_shaded else (0, alike)
            yield step_by(rule, harm.say, harm.base, shade=shade, land=land, link=harm.link)


def _harm(before: Survey, after: Survey, is_shaded: bool) -> _Harm | None:
    if lost := after.lost & before.chosen & ~before.owned:
        stray = before.piece(lowest(lost))
        owners = union(map(before.piece, before.outlook.reaching(stray)))
        return _Harm("cuts-way" if is_shaded else "way", owners, stray) if owners else None
    for seed in before.growing:
        if after.lacks_room(seed, after.outlook.reach[seed]):
            return _Harm("takes-room" if is_shaded else "room", before.piece(seed))
    return _Harm("no-owner", 0) if after.lost and is_shaded else None


def pool_reach(state: State[Nurikabe]) -> Iterator[Step]:
    """Each 2×2 block has some land, so an island must be able to get there."""
    puzzle, survey = state.puzzle, survey_of(state)
    for is_shaded in False, True:
        cells = tried(state, not is_shaded).flooding
        for pool, its in sorted(cells.items(), key=lambda item: -item[1].bit_count()):
            block = pool.scope & state.open
            owners = union(map(survey.piece, survey.outlook.reaching(block)))
            if owners:
                shade, land = (its, 0) if is_shaded else (0, its)
                step = step_by(pool, "detour" if is_shaded else "way", owners, shade=shade, land=land, link=pool.scope)
                step.because = [pool, puzzle.islands]
                step.proof = Propagated([Inference(puzzle.islands, set=block)])
                yield step
