"""Choosing a color, on a map with no givens, where any coloring will do.

A choice is no deduction, and its step assumes `choice`. It is tried out first, so that it leads to no dead end. It is
*free* if another color would do too: the two can be swapped along all the regions that they connect.
"""

from collections.abc import Iterator, Mapping

from rizume.engine.bits import bits, contains, just, several
from rizume.engine.model.proof import AT_ONCE
from rizume.engine.model.state import State, open_places
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import CHOICE
from rizume.puzzles.map import lemmas
from rizume.puzzles.map.puzzle import Map
from rizume.techniques.map.trial import from_clique, trial
from rizume.techniques.map.what_if import tightest_first


def choose_color(state: State[Map], *, only_free: bool = False) -> Iterator[Step]:
    """For the region with the fewest colors left, and among those the one with the most neighbors."""
    puzzle = state.puzzle
    if puzzle.given or not state.trust >= CHOICE:
        return
    plan = _plan(state)
    if not plan:
        return
    left = open_places(state)
    for region in tightest_first(state):
        if not several(left[region]):
            continue
        is_free = any(_can_swap(state, plan, region, color) for color in bits(left[region]) if color != plan[region])
        if is_free or not only_free:
            chosen = puzzle.colored(region, plan[region])
            options = puzzle.colors_of(region) & state.live
            rule = lemmas.choice(puzzle, chosen)
            say = "text" if is_free else "tried"
            yield Step(just(chosen), 0, [rule], say, {"options": options}, proof=AT_ONCE, reads=options)
            return


def _plan(state: State[Map]) -> Mapping[int, int] | None:
    """A way to finish from here."""
    puzzle = state.puzzle
    usual = from_clique(puzzle, len(puzzle.colors))
    if not isinstance(usual, dict):
        return None
    if not puzzle.candidates_of(usual.items()) & ~state.live:
        return usual
    places = [puzzle.regions_with(color, state.live) for color in range(len(puzzle.colors))]
    found = trial(puzzle.neighbors, places, puzzle.everywhere)
    return found if isinstance(found, dict) else None


def _can_swap(state: State[Map], plan: Mapping[int, int], start: int, other: int) -> bool:
    puzzle = state.puzzle
    swapped = {plan[start]: other, other: plan[start]}
    reached = {start}
    waiting = [start]
    while waiting:
        region = waiting.pop()
        if not contains(state.live, puzzle.colored(region, swapped[plan[region]])):
            return False
        onward = [near for near in bits(puzzle.neighbors[region]) if plan[near] in swapped and near not in reached]
        reached.update(onward)
        waiting += onward
    return True
