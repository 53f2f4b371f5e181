"""An island that has few shapes left: what all of them cover is land, and what all of them border is shaded.

■ 3 · ■      The 3 has the cell to its right in each of its shapes.
■ ■ · ·      A shape *fits* unless it cuts the wall, makes a pool, or leaves another island or a stray no way.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from rizume.engine.bits import just, lowest, union
from rizume.engine.clock import tick
from rizume.engine.message import Listing, Message
from rizume.engine.model.state import State, per_state
from rizume.engine.model.step import Step
from rizume.engine.rules.adjacency import Adjacency
from rizume.engine.rules.rule import Rule
from rizume.engine.rules.survey import Survey
from rizume.engine.solving.proof_shape import sort_of
from rizume.engine.solving.propagation import propagation_of
from rizume.puzzles.nurikabe.puzzle import Nurikabe
from rizume.techniques.nurikabe.steps import island_of, survey_of

MOST_SHAPES = 40
MOST_BEGINNINGS = 10 * MOST_SHAPES  # of shapes, most of which may come to nothing
MOST_POOLS = 3


def island_shapes(state: State[Nurikabe]) -> Iterator[Step]:
    survey = survey_of(state)
    for seed, shapes in _few_shapes(state):
        shade, land = _shared(survey, shapes)
        if shade | land:
            island = island_of(state, seed)
            marks = {"base": survey.piece(seed), "link": union(shapes) & state.open & ~land}
            args = {**island.says.args, "shapes": len(shapes)}
            yield Step(shade, land, [island], "text", args, marks, size=len(shapes))


def shapes_that_fit(state: State[Nurikabe]) -> Iterator[Step]:
    survey = survey_of(state)
    for seed, shapes in _few_shapes(state):
        faults = {shape: _fault(state.after(survey.exits(shape), shape)) for shape in shapes}
        fitting = [shape for shape in shapes if not faults[shape]]
        shade, land = _shared(survey, fitting)
        if not fitting or not shade | land:
            continue
        against = [shape for shape in shapes if land & ~shape or shade & ~survey.exits(shape)]
        rules = list(dict.fromkeys(rule for shape in against for rule in faults[shape]))
        if not rules or sum(sort_of(rule) == "pool" for rule in rules) > MOST_POOLS:
            continue
        island = island_of(state, seed)
        harms = dict.fromkeys(faults[shape][0] for shape in shapes if faults[shape] and shape in against)
        told = Listing([Message(f"harm.{sort_of(rule)}", rule.says.args) for rule in harms], "or")
        args = {**island.says.args, "shapes": len(shapes), "failing": len(against), "harms": told}
        args["left"] = len(shapes) - len(against)
        marks = {"base": survey.piece(seed), "link": union(fitting) & state.open & ~land}
        yield Step(shade, land, [island, *rules], "text", args, marks, size=len(shapes))


def _fault(state: State[Nurikabe]) -> list[Rule]:
    """The rule that an island breaks with its rim; or a block that no island can then reach, with the islands' rule."""
    tick()
    puzzle = state.puzzle
    propagation = propagation_of(state)
    if rule := propagation.first_broken(state):
        return [rule]
    shaded = state.held | propagation.forced(state, puzzle.islands).set
    pools = puzzle.pools_in(shaded)
    return [pools[0], puzzle.islands] if pools else []


def _shared(survey: Survey, shapes: Sequence[int]) -> tuple[int, int]:
    """The open cells that all border, and those that all cover."""
    shade = land = survey.undecided
    for shape in shapes:
        shade &= survey.exits(shape)
        land &= shape
    return shade, land


@per_state
def _few_shapes(state: State[Nurikabe]) -> list[tuple[int, list[int]]]:
    """The seeds that have few, with those; the fewest first."""
    survey = survey_of(state)
    found = []
    for seed in survey.growing:
        if shapes := _shapes_of(survey, seed):
            found.append((seed, shapes))
    return sorted(found, key=lambda each: len(each[1]))


def _shapes_of(survey: Survey, seed: int) -> list[int]:
    size = survey.sizes[seed]
    if not size:
        return []
    reach = survey.reach(seed)
    return _shapes(survey.sure, survey.piece(seed), reach, reach & survey.chosen, size)


@lru_cache(maxsize=1024)
def _shapes(adjacency: Adjacency, piece: int, reach: int, land: int, size: int) -> list[int]:
    """Empty if there are too many. Most islands are as they were at the last look."""
    found = []
    begun = [(piece, reach)]
    for _ in range(MOST_BEGINNINGS):
        shape, allowed = begun.pop()
        if shape.bit_count() == size:
            found.append(shape)
        elif shape.bit_count() < size <= allowed.bit_count() and (exits := adjacency.beside(shape) & allowed):
            cell = just(lowest(exits))
            begun.append((shape, allowed & ~cell))
            begun.append((shape | adjacency.flood(cell, land), allowed))
        if not begun:
            return found if len(found) <= MOST_SHAPES else []
    return []
