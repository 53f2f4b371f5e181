"""A cell is shaded, or is land, because the opposite would harm an island. A *stray* is land with no number yet.

3 · · •      Way home: shaded, the second cell would cut the stray off from the only number that reaches it.
■ ■ ■ ■      Crowding: as land, a cell would take the room or the way that another island needs.
             Pool reach: either way round, it would keep every island out of a block of 2×2.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from rizume.engine.bits import bits, contains, just, lowest, mask_of, union
from rizume.engine.clock import tick
from rizume.engine.model.proof import Inference, Propagated
from rizume.engine.model.state import State, per_state
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import Clause
from rizume.engine.rules.survey import Survey
from rizume.engine.solving.propagation import propagation_of
from rizume.puzzles.nurikabe.puzzle import Nurikabe
from rizume.techniques.nurikabe.steps import islands_reaching, step_by, survey_of


def way_home(state: State[Nurikabe]) -> Iterator[Step]:
    return told_by_harm(state, mask_of(tried_as_shaded(state).breaking), is_shaded=False)


def crowding(state: State[Nurikabe]) -> Iterator[Step]:
    return told_by_harm(state, mask_of(tried_as_land(state).breaking), is_shaded=True)


def pool_reach(state: State[Nurikabe]) -> Iterator[Step]:
    """Each 2×2 block has some land, so an island must be able to get there."""
    for pool, cells in _most_cells_first(tried_as_shaded(state).flooding):
        if step := _keeping_in_reach(state, pool, "way", land=cells):
            yield step
    for pool, cells in _most_cells_first(tried_as_land(state).flooding):
        if step := _keeping_in_reach(state, pool, "detour", shade=cells):
            yield step


def _most_cells_first(flooding: dict[Clause, int]) -> list[tuple[Clause, int]]:
    return sorted(flooding.items(), key=lambda item: -item[1].bit_count())


def _keeping_in_reach(state: State[Nurikabe], pool: Clause, say: str, shade: int = 0, land: int = 0) -> Step | None:
    block = pool.scope & state.open
    owners = islands_reaching(survey_of(state), block)
    if not owners:
        return None
    step = step_by(pool, say, owners, shade=shade, land=land, link=pool.scope)
    step.because = [pool, state.puzzle.islands]
    step.proof = Propagated([Inference(state.puzzle.islands, set=block)])
    return step


# Trying each cell


class Tried(NamedTuple):
    """What the islands alone make of each cell, were it shaded, or were it land."""

    #: The cells after which they cannot all be made.
    breaking: list[int]
    #: For a block, the cells after which none reaches it.
    flooding: dict[Clause, int]
    #: For a cell, the land that they then need.
    land: dict[int, int]


@per_state
def tried_as_shaded(state: State[Nurikabe]) -> Tried:
    return _tried(state, as_shaded=True)


@per_state
def tried_as_land(state: State[Nurikabe]) -> Tried:
    return _tried(state, as_shaded=False)


def _tried(state: State[Nurikabe], as_shaded: bool) -> Tried:
    puzzle = state.puzzle
    propagation = propagation_of(state)
    found = Tried([], defaultdict(int), {})
    for cell in bits(state.open):
        tick()
        supposed = state.supposing(cell, as_shaded)
        forced = propagation.revised(supposed, puzzle.islands)
        if forced is None:
            found.breaking.append(cell)
            continue
        for pool in puzzle.pools_in(supposed.held | forced.set):
            found.flooding[pool] |= just(cell)
        if forced.remove:
            found.land[cell] = forced.remove
    return found


# Telling the harm


class _Harm(NamedTuple):
    say: str
    #: The islands, and the stray if there is one.
    base: int
    link: int = 0


def told_by_harm(state: State[Nurikabe], cells: int, is_shaded: bool) -> Iterator[Step]:
    """One step for the cells near an island whose opposite does it the same harm."""
    survey = survey_of(state)
    rule = state.puzzle.islands

    @cache
    def harm_of(cell: int) -> _Harm | None:
        tick()
        return _harm(survey, survey_of(state.supposing(cell, not is_shaded)), is_shaded)

    for first in bits(cells):
        if contains(cells, first) and (harm := harm_of(first)):
            near = union(rule.ranges[seed] for seed in bits(harm.base & survey.seeds))
            near |= survey.sure.beside(near) | just(first)
            alike = mask_of(cell for cell in bits(cells & near) if harm_of(cell) == harm)
            cells &= ~alike
            if is_shaded:
                yield step_by(rule, harm.say, harm.base, shade=alike, link=harm.link)
            else:
                yield step_by(rule, harm.say, harm.base, land=alike, link=harm.link)


def _harm(before: Survey, after: Survey, is_shaded: bool) -> _Harm | None:
    if lost := after.lost & before.chosen & ~before.owned:
        stray = before.piece(lowest(lost))
        owners = islands_reaching(before, stray)
        say = "cuts-way" if is_shaded else "way"
        return _Harm(say, owners, stray) if owners else None
    for seed in before.growing:
        if after.lacks_room(seed, after.outlook.reach[seed]):
            return _Harm("takes-room" if is_shaded else "room", before.piece(seed))
    return _Harm("no-owner", 0) if after.lost and is_shaded else None
