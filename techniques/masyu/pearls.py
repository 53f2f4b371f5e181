"""What one pearl decides.

─ ○ ╴      White: a line that reaches it goes through. If it cannot be passed one way, it is passed the other.
─ ─ ○ ─ ×  And where the line goes straight on at one side, it turns at the other.
× · ● ╴ ╴  Black: it has one arm across and one up or down, each two cells long.
           With no room on one side, it is on the other.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from rizume.engine.bits import union
from rizume.engine.kinds.spots import spot_name
from rizume.engine.message import Message
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import Rule
from rizume.puzzles.masyu.puzzle import BLACK, WHITE, Arm, Axis, Masyu
from rizume.techniques.common.sites import at_sites
from rizume.techniques.masyu.patterns import whites_at_the_border


class AxisSite(NamedTuple):
    """One axis of a pearl, and the other."""

    axis: Axis
    other: Axis
    scope: int


def _sites(puzzle: Masyu, color: str) -> Iterator[AxisSite]:
    for pearl, axes in puzzle.axes.items():
        if puzzle.clues[pearl] == color:
            scope = union(arm.first | arm.second | union(arm.sides) for axis in axes for arm in axis.arms)
            yield from (AxisSite(axis, other, scope) for axis, other in (axes, axes[::-1]))


def _step(
    state: State[Masyu], axis: Axis, say: str, rules: Sequence[Rule], set: int, remove: int, seen: int, **args: Any
) -> Step | None:
    """`seen` are the lines and crosses that it rests on."""
    if not (set | remove) & state.open:
        return None
    args |= {"cell": spot_name(axis.pearl), "axis": Message(f"axis.{axis.name}")}
    marks = {"base": seen & state.held, "link": seen & ~state.live}
    return Step(set & state.open, remove & state.open, rules, say, args, marks)


# At the border


def at_the_border(state: State[Masyu]) -> Iterator[Step]:
    yield from whites_at_the_border(state)
    yield from at_sites(state, _sites, _white_at_the_border, WHITE)
    yield from at_sites(state, _sites, _black_at_the_border, BLACK)


def _white_at_the_border(state: State[Masyu], site: AxisSite) -> Step | None:
    return None if all(arm.first for arm in site.axis.arms) else _the_other_way(state, site, "white", 0)


def _black_at_the_border(state: State[Masyu], site: AxisSite) -> Step | None:
    steps = (_the_other_side(state, site.axis, arm, "black", 0) for arm in site.axis.arms if not arm.second)
    return next(filter(None, steps), None)


# White


def white_pearl(state: State[Masyu]) -> Iterator[Step]:
    return at_sites(state, _sites, _white, WHITE)


def white_cannot_turn(state: State[Masyu]) -> Iterator[Step]:
    return at_sites(state, _sites, _white_cannot_turn, WHITE)


def _white(state: State[Masyu], site: AxisSite) -> Step | None:
    axis = site.axis
    if axis.firsts & state.held:
        return _through(state, axis) or _turn_beside(state, axis)
    if all(arm.first & state.live for arm in axis.arms):
        return None
    return _the_other_way(state, site, "blocked", axis.firsts)


def _through(state: State[Masyu], axis: Axis) -> Step | None:
    return _step(state, axis, "reached", axis.rules[:1], axis.firsts, 0, axis.firsts & state.held)


def _turn_beside(state: State[Masyu], axis: Axis) -> Step | None:
    for straight, turning in axis.arms, axis.arms[::-1]:
        if straight.second & state.held:
            cells = {"straight": spot_name(straight.next), "turning": spot_name(turning.next)}
            seen = axis.firsts | straight.second
            if step := _step(state, axis, "turn", axis.rules, 0, turning.second, seen, **cells):
                return step
    return None


def _white_cannot_turn(state: State[Masyu], site: AxisSite) -> Step | None:
    """Either neighbor has a line that leads straight away, or no side to turn to, or is a white pearl too."""
    puzzle = state.puzzle
    axis = site.axis
    rules: list[Rule] = []
    seen = 0
    for arm in axis.arms:
        if not (arm.first & state.open and arm.second):
            return None
        if arm.second & state.held:
            seen |= arm.second
        elif puzzle.clues.get(arm.next) == WHITE:
            rules += [its.rules[0] for its in puzzle.axes[arm.next] if its.name == axis.name]
        elif not union(arm.sides) & state.live:
            seen |= union(arm.sides)
            rules.append(puzzle.dot_rules[arm.next])
        else:
            return None
    return _the_other_way(state, site, "text", seen, [*axis.rules[1:], *rules])


def _the_other_way(state: State[Masyu], site: AxisSite, say: str, seen: int, more: Sequence[Rule] = ()) -> Step | None:
    """A white pearl is not passed along this axis. Where the other is settled, it only says that much."""
    axis, other, _ = site
    args: dict[str, Any] = {"other": Message(f"axis.{other.name}"), "beside": [arm.next for arm in axis.arms]}
    if other.firsts & state.open:
        rules = [state.puzzle.visits[axis.pearl], axis.rules[0], *more]
        return _step(state, axis, say, rules, other.firsts, 0, seen, **args)
    return _step(state, axis, f"{say}-only", [axis.rules[0], *more], 0, axis.firsts, seen, **args)


# Black


def black_pearl(state: State[Masyu]) -> Iterator[Step]:
    return at_sites(state, _sites, _black, BLACK)


def _black(state: State[Masyu], site: AxisSite) -> Step | None:
    axis = site.axis
    for arm in axis.arms:
        if arm.first & state.held:
            say = "reached" if arm.second & state.open else "turn"
            rules = [rule for rule in axis.rules if rule.scope in (axis.firsts, arm.first | arm.second)]
            return _step(state, axis, say, rules, arm.second, axis.firsts, arm.first, next=spot_name(arm.next))
    for arm in axis.arms:
        crossed = (arm.first | arm.second) & ~state.live
        in_the_way = union(arm.sides) & state.held
        if crossed or in_the_way or not arm.second:
            say = "in-the-way" if in_the_way else "no-room"
            if step := _the_other_side(state, axis, arm, say, crossed | in_the_way):
                return step
    return None


def _the_other_side(state: State[Masyu], axis: Axis, arm: Arm, say: str, seen: int) -> Step | None:
    """A black pearl cannot have this arm. Where the opposite one is blocked too, it only says that much."""
    (opposite,) = (its for its in axis.arms if its is not arm)
    edges = opposite.first | opposite.second
    used = axis.firsts | arm.second | opposite.second | seen
    rules = [rule for rule in axis.rules if not rule.scope & ~used]
    args = {"way": Message(f"way.{arm.way}"), "opposite": Message(f"way.{opposite.way}"), "next": spot_name(arm.next)}
    if not opposite.second or edges & ~state.live or not edges & state.open:
        return _step(state, axis, f"{say}-only", rules, 0, arm.first, seen, **args)
    return _step(state, axis, say, rules, edges, arm.first, seen, **args)
