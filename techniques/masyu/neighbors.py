"""A pearl has two ways to go. Each is followed through the cells that touch it, and no farther.

╺ ○ ╸      Clash: one way leaves a neighboring pearl or line no way at all, so it is the other.
· ● ·      Or it closes a loop too soon.
           Either way: both draw the same line nearby.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from rizume.engine.bits import bits, mask_of, union
from rizume.engine.clock import tick
from rizume.engine.kinds.spots import Spot, spot_name
from rizume.engine.message import Message
from rizume.engine.model.proof import Inference
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import Rule, scope_of
from rizume.puzzles.masyu.puzzle import WHITE, Masyu
from rizume.techniques.common.sites import at_sites
from rizume.techniques.masyu.ends import lines_from_ends

#: The inferences that a reader is asked to follow in the head, in one way.
LONGEST = 4


class Way(NamedTuple):
    says: Message
    edges: int


class Choice(NamedTuple):
    """A white pearl is passed across or upright, and a black one has one of two opposite arms."""

    pearl: Spot
    ways: Sequence[Way]
    own: Sequence[Rule]
    around: Sequence[Rule]
    scope: int
    #: What came of a way's edges, by those and by what was live and held in the scope.
    known: dict[tuple[int, int, int], "Followed"]


class Followed(NamedTuple):
    #: The lines that it adds.
    drawn: int
    inferences: Sequence[Inference]
    breaks: Rule | None

    def leading_to(self, edges: int) -> list[Inference]:
        needed: list[Inference] = []
        for inference in reversed(self.inferences):
            if (inference.set | inference.remove) & edges:
                needed.insert(0, inference._replace(set=inference.set & edges, remove=inference.remove & edges))
                edges |= inference.rule.scope
        return needed


def clash(state: State[Masyu]) -> Iterator[Step]:
    return at_sites(state, _choices, _clash)


def either_way(state: State[Masyu]) -> Iterator[Step]:
    return at_sites(state, _choices, _either_way)


def closes_loop(state: State[Masyu]) -> Iterator[Step]:
    """The line that closes may be of any length, so this cannot go by sites."""
    other_end = {end: line[-1] for end, line in lines_from_ends(state).items()}
    for choice in _choices(state.puzzle):
        if _is_open(state, choice):
            tick()
            for way, other in choice.ways, choice.ways[::-1]:
                if step := _closing(state, choice, way, other, other_end):
                    yield step


@lru_cache(maxsize=1)
def _choices(puzzle: Masyu) -> list[Choice]:
    return [choice for pearl in puzzle.clues for choice in _choices_at(puzzle, pearl)]


def _choices_at(puzzle: Masyu, pearl: Spot) -> Iterator[Choice]:
    cells, own, axes = puzzle.grid.touching(pearl), puzzle.rules_of(pearl), puzzle.axes[pearl]
    around = [*own, *(rule for cell in cells if cell in puzzle.clues for rule in puzzle.rules_of(cell))]
    around += [puzzle.dot_rules[cell] for cell in cells]
    if puzzle.clues[pearl] == WHITE:
        pairs = [[Way(Message(f"through.{axis.name}"), axis.firsts) for axis in axes]]
    else:
        pairs = [[Way(Message(f"arm.{arm.way}"), arm.first | arm.second) for arm in axis.arms] for axis in axes]
    for ways in pairs:
        if all(way.edges.bit_count() == 2 for way in ways):
            used = [rule for rule in own if not rule.scope & ~(ways[0].edges | ways[1].edges)]
            yield Choice(pearl, ways, used, around, scope_of(around), {})


def _is_open(state: State[Masyu], choice: Choice) -> bool:
    return all(way.edges & state.open and not way.edges & ~state.live for way in choice.ways)


def _followed(state: State[Masyu], choice: Choice, way: Way) -> Followed:
    key = way.edges, state.live & choice.scope, state.held & choice.scope
    if key not in choice.known:
        choice.known[key] = _follow(state, choice, way)
    return choice.known[key]


def _follow(state: State[Masyu], choice: Choice, way: Way) -> Followed:
    """The nearest consequences first."""
    inferences, here, changed = list[Inference](), state.after(set=way.edges), way.edges
    while rules := [rule for rule in choice.around if rule.scope & changed]:
        before = here
        for rule in rules:
            if rule.broken(here):
                return Followed(here.held & state.open, inferences, rule)
            undecided = bits(rule.undecided(here))
            set = mask_of(edge for edge in undecided if rule.broken(here.supposing(edge, False)))
            remove = mask_of(edge for edge in undecided if rule.broken(here.supposing(edge, True)))
            if set | remove:
                inferences.append(Inference(rule, set, remove))
                here = here.after(set, remove)
        changed = before.open & ~here.open
    return Followed(here.held & state.open, inferences, None)


def _step(state: State[Masyu], choice: Choice, set: int, rules: Sequence[Rule], say: str, **args: object) -> Step:
    cited = list(dict.fromkeys([*choice.own, *rules]))
    seen = scope_of(rules)
    marks = {"base": seen & state.held, "link": seen & ~state.live}
    return Step(set & state.open, 0, cited, say, {"cell": spot_name(choice.pearl), **args}, marks)


def _clash(state: State[Masyu], choice: Choice) -> Step | None:
    if not _is_open(state, choice):
        return None
    for way, other in choice.ways, choice.ways[::-1]:
        followed = _followed(state, choice, way)
        if followed.breaks and len(needed := followed.leading_to(followed.breaks.scope)) <= LONGEST:
            rules = [*(inference.rule for inference in needed), followed.breaks]
            drawn = way.edges | union(inference.set for inference in needed)
            args = {"way": way.says, "other": other.says, "drawn": drawn, "breaks": followed.breaks}
            return _step(state, choice, other.edges, rules, "text", **args)
    return None


def _closing(state: State[Masyu], choice: Choice, way: Way, other: Way, other_end: Mapping[Spot, Spot]) -> Step | None:
    puzzle, followed = state.puzzle, _followed(state, choice, way)
    if followed.breaks:
        return None
    ends, added = dict(other_end), followed.drawn
    for one, another in (puzzle.grid.borders[edge] for edge in bits(added)):
        first, last = ends.get(one, one), ends.get(another, another)
        if first == another:
            line = next(line for line in puzzle.lines_in(state.held | added) if one in line)
            ring = union(map(puzzle.edge, line, line[1:]))
            needed = followed.leading_to(ring)
            if line[0] != line[-1] or len(needed) > LONGEST or not state.held & ~ring:
                return None
            args = {"way": way.says, "other": other.says, "drawn": way.edges | ring & added}
            step = _step(state, choice, other.edges, [inference.rule for inference in needed], "text", **args)
            step.because, step.marks = [*step.because, puzzle.loop], {"base": ring & state.held}
            return step
        ends[first], ends[last] = last, first
    return None


def _either_way(state: State[Masyu], choice: Choice) -> Step | None:
    if not _is_open(state, choice):
        return None
    one, other = both = [_followed(state, choice, way) for way in choice.ways]
    shared = one.drawn & other.drawn
    needed = [followed.leading_to(shared) for followed in both]
    if one.breaks or other.breaks or not shared or max(map(len, needed)) > LONGEST:
        return None
    drawn = [way.edges | union(each.set for each in its) for way, its in zip(choice.ways, needed, strict=True)]
    args = {"way": choice.ways[0].says, "drawn": drawn[0], "other": choice.ways[1].says, "otherwise": drawn[1]}
    return _step(state, choice, shared, [inference.rule for its in needed for inference in its], "text", **args)
