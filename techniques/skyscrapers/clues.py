"""What a clue says by itself, and with the one that faces it. Here the tallest is 5.

1 │ 5 . . . .       *Clue of 1:* the tallest stands first.
5 │ 1 2 3 4 5       *Clue of n:* all are seen, so they rise.
4 │ ≤2 ≤3 ≤4 . .    *Distance:* each cell leaves room above it for those that must yet be seen.
2 │ . 5 . . . │ 4   *Facing clues:* they see the tallest both and every other once, so it stands where they meet.
2 │ 4 . . . 5       *Clue of 2:* the first hides all that stand before the tallest.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import Any, NamedTuple

from rizume.engine.message import Message
from rizume.engine.model.proof import Inference, Propagated
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.skyscrapers.puzzle import Skyscrapers
from rizume.puzzles.skyscrapers.views import PARK, View
from rizume.techniques.common.digits.steps import at_once
from rizume.techniques.common.sites import at_sites


def views(puzzle: Skyscrapers) -> list[View]:
    return list(puzzle.views)


def clue_of_one(state: State[Skyscrapers]) -> Iterator[Step]:
    return at_sites(state, views, _tallest_first)


def _tallest_first(state: State[Skyscrapers], view: View) -> Step | None:
    puzzle = state.puzzle
    first, _, *behind = view.spots
    if view.seen != 1:
        return None
    lost = puzzle.on([first], range(1, puzzle.top))
    if puzzle.parks:
        lost |= puzzle.on(behind, [puzzle.top])
    return at_once(state, view.rule, lost, "parks" if puzzle.parks else "text", clue=view.says, top=puzzle.top)


def clue_of_n(state: State[Skyscrapers]) -> Iterator[Step]:
    return at_sites(state, views, _all_rise)


def _all_rise(state: State[Skyscrapers], view: View) -> Step | None:
    """Past a park, each is one lower than its place."""
    puzzle = state.puzzle
    if view.seen != puzzle.top:
        return None
    kept = 0
    for place, spot in enumerate(view.spots, 1):
        heights = {PARK, place - 1, place} if puzzle.parks else {place}
        kept |= puzzle.on([spot], heights.intersection(puzzle.digits))
    return at_once(state, view.rule, view.scope & ~kept, "parks" if puzzle.parks else "text", clue=view.says)


def distance(state: State[Skyscrapers]) -> Iterator[Step]:
    return at_sites(state, views, _too_near)


def _too_near(state: State[Skyscrapers], view: View) -> Step | None:
    puzzle = state.puzzle
    near = view.spots[: view.seen - 1]
    limits = range(puzzle.top - view.seen + 1, puzzle.top)
    lost = 0
    for spot, limit in zip(near, limits, strict=True):
        lost |= puzzle.on([spot], range(limit + 1, puzzle.top + 1))
    say = "one" if len(near) == 1 else "text"
    return at_once(state, view.rule, lost, say, clue=view.says, seen=view.seen, near=near, limits=list(limits))


class Facing(NamedTuple):
    """The two clues of a line."""

    one: View
    other: View
    scope: int


def facing(puzzle: Skyscrapers) -> list[Facing]:
    return [Facing(one, other, one.scope) for one, other in combinations(puzzle.views, 2) if one.scope == other.scope]


def facing_clues(state: State[Skyscrapers]) -> Iterator[Step]:
    return at_sites(state, facing, _meeting)


def _meeting(state: State[Skyscrapers], site: Facing) -> Step | None:
    puzzle = state.puzzle
    one, other, _ = site
    if one.seen + other.seen != puzzle.side + 1:
        return None
    placed = puzzle.on([one.spots[one.seen - 1]], [puzzle.top]) & state.open
    if not placed:
        return None
    too_near = puzzle.on(one.spots[: one.seen - 1], [puzzle.top]) & state.open
    args = {"one": one.says, "other": other.says, "before": one.seen - 1, "behind": other.seen - 1}
    proof = Propagated([Inference(one.rule, remove=too_near)])
    return Step(placed, 0, [one.rule, other.rule], args=args, proof=proof)


def clue_of_two(state: State[Skyscrapers]) -> Iterator[Step]:
    return at_sites(state, views, _first_hides)


def _first_hides(state: State[Skyscrapers], view: View) -> Step | None:
    puzzle = state.puzzle
    first, second, *_ = view.spots
    top = puzzle.top
    heights = puzzle.digits_at(state.live, first)
    if view.seen != 2 or not heights or PARK in heights:
        return None
    tallest = puzzle.places(state.live, view.spots).get(top, view.spots)[0]
    between = view.spots[1 : view.spots.index(tallest)]
    args: dict[str, Any] = {"clue": view.says, "top": top, "first": [first], "tallest": [tallest], "between": between}
    is_placed = puzzle.on([tallest], [top]) & state.held
    args["where"] = Message("clue-of-two.placed" if is_placed else "clue-of-two.no-nearer", dict(args))
    lowest = [min(puzzle.digits_at(state.live, spot), default=PARK) for spot in between]
    floor = max([*lowest, puzzle.digits.start + len(between) - 1])
    lost = puzzle.on([first], range(1, floor + 1)) | puzzle.on(between, range(max(heights), top))
    if between and (step := at_once(state, view.rule, lost, **args)):
        return step
    return at_once(state, view.rule, puzzle.on([second], [top - 1]) if top > 1 else 0, "second", **args)
