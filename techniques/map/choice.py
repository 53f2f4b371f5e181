"""Choosing a color, on a map with no givens, where any coloring will do.

A choice is no deduction, and its step assumes `choice`. It is tried out first, so that it leads to no dead end. It is
*free* if another color would do too: the two can be swapped along all the regions that they connect.
"""

from collections.abc import Iterator, Mapping

from rizume.engine.bits import bits, mask_of
from rizume.engine.model.proof import AT_ONCE
from rizume.engine.model.state import State, open_places
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import CHOICE
from rizume.puzzles.map import lemmas
from rizume.puzzles.map.puzzle import Map
from rizume.techniques.map.trial import from_clique, trial


def choose_color(state: State[Map], *, only_free: bool = False) -> Iterator[Step]:
    """For the region with the fewest colors left, and among those the one with the most neighbors."""
    puzzle = state.puzzle
    if puzzle.given or not state.trust >= CHOICE or not (plan := _plan(state)):
        return
    left = open_places(state)
    regions = [region for region, colors in enumerate(left) if colors.bit_count() > 1]
    regions.sort(key=lambda region: (left[region].bit_count(), -puzzle.neighbors[region].bit_count()))
    for region in regions:
        is_free = any(_can_swap(state, plan, region, color) for color in bits(left[region]) if color != plan[region])
        if is_free or not only_free:
            chosen = puzzle.colored(region, plan[region])
            options = puzzle.groups.masks[region] & state.live
            rule, say = lemmas.choice(puzzle, chosen), "text" if is_free else "tried"
            yield Step(1 << chosen, 0, [rule], say, {"options": options}, proof=AT_ONCE, reads=options)
            return


def _plan(state: State[Map]) -> Mapping[int, int] | None:
    """A way to finish from here."""
    puzzle = state.puzzle
    usual = from_clique(puzzle, len(puzzle.colors))
    if not isinstance(usual, dict):
        return None
    if not mask_of(puzzle.colored(*pair) for pair in usual.items()) & ~state.live:
        return usual
    everywhere = (1 << len(puzzle.regions)) - 1
    places = [state.live >> puzzle.colored(0, color) & everywhere for color in range(len(puzzle.colors))]
    found = trial(puzzle.neighbors, places, everywhere)
    return found if isinstance(found, dict) else None


def _can_swap(state: State[Map], plan: Mapping[int, int], start: int, other: int) -> bool:
    puzzle, swapped = state.puzzle, {plan[start]: other, other: plan[start]}
    reached, waiting = {start}, [start]
    while waiting:
        region = waiting.pop()
        if not state.live >> puzzle.colored(region, swapped[plan[region]]) & 1:
            return False
        onward = [near for near in bits(puzzle.neighbors[region]) if plan[near] in swapped and near not in reached]
        reached.update(onward)
        waiting += onward
    return True
