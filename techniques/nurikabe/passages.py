"""The wall and the islands compete for the same passages.

5 · · ■      Were the 5 to go one way, it would need cells that cut the wall in two.
■ · ■ ■      Were a cell land, the wall would need others, and so make a pool or shut an island in.
"""

from collections.abc import Iterator
from itertools import islice

from rizume.engine.bits import bits, union
from rizume.engine.clock import tick
from rizume.engine.model.proof import Inference, Propagated
from rizume.engine.model.state import State
from rizume.engine.model.step import Step, shortest_first
from rizume.engine.rules.rule import Rule
from rizume.engine.solving.propagation import propagation_of
from rizume.puzzles.nurikabe.puzzle import Nurikabe
from rizume.techniques.nurikabe.basics import survey_of
from rizume.techniques.nurikabe.reach import tried

#: Of the cells that have such a step, so many are worked out.
MOST_TOLD = 6


def island_cuts_wall(state: State[Nurikabe]) -> Iterator[Step]:
    return shortest_first(islice(_islands_cutting(state), MOST_TOLD))


def _islands_cutting(state: State[Nurikabe]) -> Iterator[Step]:
    puzzle, survey = state.puzzle, survey_of(state)
    for as_shaded in False, True:
        for cell, land in tried(state, as_shaded).land.items():
            tick()
            supposed = state.supposing(cell, as_shaded)
            if puzzle.wall.broken(supposed.after(remove=land)) and not puzzle.wall.broken(supposed):
                land = _fewest(supposed, land, False, puzzle.wall)
                owners = union(map(survey.piece, survey.outlook.reaching(land)))
                yield _step(cell, as_shaded, Inference(puzzle.islands, remove=land), puzzle.wall, owners)


def wall_needs_way(state: State[Nurikabe]) -> Iterator[Step]:
    return shortest_first(islice(_walls_pressing(state), MOST_TOLD))


def _walls_pressing(state: State[Nurikabe]) -> Iterator[Step]:
    puzzle, propagation = state.puzzle, propagation_of(state)
    for cell in bits(state.open):
        tick()
        supposed = state.supposing(cell, False)
        shaded = propagation.forced(supposed, puzzle.wall).set
        if shaded and (rule := propagation.first_broken(supposed.after(shaded))) and not rule.broken(supposed):
            rule = rule.broken_part(supposed.after(shaded))
            shaded = _fewest(supposed, shaded, True, rule)
            yield _step(cell, False, Inference(puzzle.wall, set=shaded), rule, 0)


def _fewest(state: State[Nurikabe], cells: int, as_shaded: bool, rule: Rule) -> int:
    """Those that it takes to break the rule."""
    for cell in bits(cells):
        fewer = cells & ~(1 << cell)
        if rule.broken(state.after(set=fewer) if as_shaded else state.after(remove=fewer)):
            cells = fewer
    return cells


def _step(cell: int, as_shaded: bool, inference: Inference, breaks: Rule, base: int) -> Step:
    shade, land = (0, 1 << cell) if as_shaded else (1 << cell, 0)
    needed = inference.set | inference.remove
    say, marks = "shaded" if as_shaded else "text", {"base": base, "link": needed}
    rules, proof = [inference.rule, breaks], Propagated([inference])
    return Step(shade, land, rules, say, {"breaks": breaks}, marks, proof=proof, size=needed.bit_count())
