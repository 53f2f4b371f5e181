"""The wall and the islands compete for the same passages.

5 · · ■      Were the 5 to go one way, it would need cells that cut the wall in two.
■ · ■ ■      Were a cell land, the wall would need others, and so make a pool or shut an island in.
"""

from collections.abc import Iterator
from itertools import islice

from rizume.engine.bits import bits, just
from rizume.engine.clock import tick
from rizume.engine.model.proof import Inference, Propagated
from rizume.engine.model.state import State
from rizume.engine.model.step import Step, shortest_first
from rizume.engine.rules.rule import Rule
from rizume.engine.solving.propagation import propagation_of
from rizume.puzzles.nurikabe.puzzle import Nurikabe
from rizume.techniques.nurikabe.harm import tried_as_land, tried_as_shaded
from rizume.techniques.nurikabe.steps import islands_reaching, survey_of

#: Of the cells that have such a step, so many are worked out.
MOST_TOLD = 6


def island_cuts_wall(state: State[Nurikabe]) -> Iterator[Step]:
    return shortest_first(islice(_islands_cutting(state), MOST_TOLD))


def _islands_cutting(state: State[Nurikabe]) -> Iterator[Step]:
    puzzle = state.puzzle
    for as_shaded in False, True:
        tried = tried_as_shaded(state) if as_shaded else tried_as_land(state)
        for cell, land in tried.land.items():
            tick()
            supposed = state.supposing(cell, as_shaded)
            if puzzle.wall.broken(supposed.after(remove=land)) and not puzzle.wall.broken(supposed):
                land = _fewest(supposed, land, False, puzzle.wall)
                owners = islands_reaching(survey_of(state), land)
                yield _step(cell, as_shaded, Inference(puzzle.islands, remove=land), puzzle.wall, owners)


def wall_needs_way(state: State[Nurikabe]) -> Iterator[Step]:
    return shortest_first(islice(_walls_pressing(state), MOST_TOLD))


def _walls_pressing(state: State[Nurikabe]) -> Iterator[Step]:
    puzzle = state.puzzle
    propagation = propagation_of(state)
    for cell in bits(state.open):
        tick()
        supposed = state.supposing(cell, False)
        shaded = propagation.forced(supposed, puzzle.wall).set
        if not shaded:
            continue
        after = supposed.after(shaded)
        rule = propagation.first_broken(after)
        if rule and not rule.broken(supposed):
            rule = rule.broken_part(after)
            shaded = _fewest(supposed, shaded, True, rule)
            yield _step(cell, False, Inference(puzzle.wall, set=shaded), rule, 0)


def _fewest(state: State[Nurikabe], cells: int, as_shaded: bool, rule: Rule) -> int:
    """Those that it takes to break the rule."""
    for cell in bits(cells):
        fewer = cells & ~just(cell)
        if rule.broken(state.after(set=fewer) if as_shaded else state.after(remove=fewer)):
            cells = fewer
    return cells


def _step(cell: int, as_shaded: bool, inference: Inference, breaks: Rule, base: int) -> Step:
    """Supposed `as_shaded`, or as land, the cell would lead to the inference, and that would break a rule."""
    needed = inference.set | inference.remove
    step = Step(remove=just(cell), say="shaded") if as_shaded else Step(set=just(cell))
    step.because = [inference.rule, breaks]
    step.args = {"breaks": breaks}
    step.marks = {"base": base, "link": needed}
    step.proof = Propagated([inference])
    step.size = needed.bit_count()
    return step
