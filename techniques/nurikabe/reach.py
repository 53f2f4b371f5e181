"""How far the islands can get with the cells that they lack. A *stray* is land that has no number yet.

3 · · ·      No island reaches the last cell of the top row, so it is shaded.
■ · • ■      Only the 3 could reach a stray; it would have to go there, and could then go nowhere else.
"""

from collections.abc import Iterator
from functools import cache

from rizume.engine.bits import bits, just, mask_of, several, union
from rizume.engine.model.proof import Inference
from rizume.engine.model.state import State, per_state
from rizume.engine.model.step import Step
from rizume.engine.rules.survey import Survey
from rizume.engine.solving.propagation import propagation_of
from rizume.puzzles.nurikabe.puzzle import Nurikabe
from rizume.techniques.nurikabe.harm import told_by_harm
from rizume.techniques.nurikabe.steps import island_of, step_by, survey_of


@per_state
def _forced(state: State[Nurikabe]) -> Inference:
    """The kernel finds what the islands decide. The techniques here work out why."""
    return propagation_of(state).forced(state, state.puzzle.islands)


def unreachable(state: State[Nurikabe]) -> Iterator[Step]:
    survey = survey_of(state)
    reach_of = cache(survey.reach)
    for suspects in survey.sure.pieces(_forced(state).set):
        around = suspects | survey.sure.beside(suspects)
        reaches = [reach_of(seed) for seed, its in state.puzzle.islands.ranges.items() if its & around]
        for cells in survey.sure.pieces(suspects & ~union(reaches)):
            yield _out_of_reach(state, cells, reaches)


def _out_of_reach(state: State[Nurikabe], cells: int, reaches: list[int]) -> Step:
    survey = survey_of(state)
    rule = state.puzzle.islands
    rim = survey.sure.beside(cells)
    joined = survey.sure.flood(cells, survey.chosen) & ~cells
    if not rim & survey.possible:
        return step_by(rule, "walled-in", 0, shade=cells, link=rim)
    if not several(cells) and (joined & survey.seeds).bit_count() == 1 and joined & ~survey.owned:
        return step_by(rule, "too-large", joined, shade=cells, total=joined.bit_count() + 1)
    return step_by(rule, "text", 0, shade=cells, link=union(reach for reach in reaches if reach & rim))


def needs_room(state: State[Nurikabe]) -> Iterator[Step]:
    survey = survey_of(state)
    needed = _forced(state).remove
    for seed, within in state.puzzle.islands.ranges.items():
        if not needed & within:
            continue
        reach = survey.reach(seed)
        without = _reach_without(survey, seed, needed & reach)
        if land := mask_of(cell for cell, left in without.items() if survey.lacks_room(seed, left)):
            piece = survey.piece(seed)
            say = "all" if reach.bit_count() == survey.sizes[seed] else "passage"
            yield step_by(island_of(state, seed), say, piece, land=land, link=reach & ~piece & ~land)


def only_owner(state: State[Nurikabe]) -> Iterator[Step]:
    """What follows once each stray that one island alone can reach is known to be that island's."""
    _, shade, land = _forced(state)
    if not shade | land:
        return
    yield from _kept_apart(state, shade)
    for step in _ways_to_strays(state, land):
        land &= ~step.remove
        yield step
    unreached = shade & ~union(survey_of(state).outlook.reach.values())
    yield from _no_longer_reached(state, unreached)
    yield from told_by_harm(state, land, is_shaded=False)
    yield from told_by_harm(state, shade & ~unreached, is_shaded=True)


def _adopted(survey: Survey) -> dict[int, int]:
    """The seeds that have strays of their own, with those."""
    return {seed: strays for seed, strays in survey.outlook.adopted.items() if strays}


def _kept_apart(state: State[Nurikabe], shade: int) -> Iterator[Step]:
    """Those of these cells that lie between an island's stray and another island."""
    survey = survey_of(state)
    adopted = _adopted(survey)
    for seed, strays in adopted.items():
        piece = survey.piece(seed)
        others = (union(adopted.values()) & ~strays) | (survey.owned & ~piece)
        if between := shade & survey.exits(strays) & survey.exits(others):
            stray = survey.sure.flood(survey.sure.beside(between) & strays, strays)
            yield step_by(state.puzzle.islands, "apart", piece, shade=between, link=stray)


def _ways_to_strays(state: State[Nurikabe], land: int) -> Iterator[Step]:
    """Those of these cells that an island needs on the way to its stray."""
    survey = survey_of(state)
    for seed, strays in _adopted(survey).items():
        without = _reach_without(survey, seed, land & survey.outlook.reach[seed])
        for stray in survey.sure.pieces(strays):
            if way := mask_of(cell for cell, reach in without.items() if not reach & stray):
                land &= ~way
                yield step_by(state.puzzle.islands, "way", survey.piece(seed), land=way, link=stray)


def _no_longer_reached(state: State[Nurikabe], unreached: int) -> Iterator[Step]:
    """Some islands could get to these cells, were it not for the strays."""
    survey = survey_of(state)
    adopted = _adopted(survey)
    for cells in survey.sure.pieces(unreached):
        seeds = survey.first_outlook.reaching(cells)
        near = union(survey.first_outlook.reach[seed] for seed in seeds)
        strays = survey.sure.flood(union(adopted.values()) & (near | survey.sure.beside(near)), survey.chosen)
        if strays:
            is_own = len(seeds) == 1 and strays == adopted.get(seeds[0])
            say = "too-far" if is_own else "taken"
            yield step_by(state.puzzle.islands, say, union(map(survey.piece, seeds)), shade=cells, link=strays)


def _reach_without(survey: Survey, seed: int, cells: int) -> dict[int, int]:
    """For each of these cells, what an island reaches if it does without that one."""
    return {cell: survey.reach(seed, avoiding=just(cell)) for cell in bits(cells)}
