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
from rizume.techniques.masyu.circuits import lines_from_ends

#: The inferences that a reader is asked to follow in the head, in one way.
LONGEST = 4


class PearlWay(NamedTuple):
    says: Message
    edges: int


class PearlChoice(NamedTuple):
    """A white pearl is passed across or upright, and a black one has one of two opposite arms."""

    pearl: Spot
    ways: Sequence[PearlWay]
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
        """The inferences that it takes to decide these."""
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
def _choices(puzzle: Masyu) -> list[PearlChoice]:
    return [choice for pearl in puzzle.clues for choice in _choices_at(puzzle, pearl)]


def _choices_at(puzzle: Masyu, pearl: Spot) -> Iterator[PearlChoice]:
    cells = puzzle.grid.touching(pearl)
    own = puzzle.pearl_rules(pearl)
    around = [*own, *(rule for cell in cells if cell in puzzle.clues for rule in puzzle.pearl_rules(cell))]
    around += [puzzle.dot_rules[cell] for cell in cells]
    for ways in _pairs_of_ways(puzzle, pearl):
        if all(way.edges.bit_count() == 2 for way in ways):
            used = [rule for rule in own if not rule.scope & ~(ways[0].edges | ways[1].edges)]
            yield PearlChoice(pearl, ways, used, around, scope_of(around), {})


def _pairs_of_ways(puzzle: Masyu, pearl: Spot) -> Iterator[list[PearlWay]]:
    axes = puzzle.axes[pearl]
    if puzzle.clues[pearl] == WHITE:
        yield [PearlWay(Message(f"through.{axis.name}"), axis.firsts) for axis in axes]
    else:
        for axis in axes:
            yield [PearlWay(Message(f"arm.{arm.way}"), arm.first | arm.second) for arm in axis.arms]


def _is_open(state: State[Masyu], choice: PearlChoice) -> bool:
    return all(way.edges & state.open and not way.edges & ~state.live for way in choice.ways)


def _followed(state: State[Masyu], choice: PearlChoice, way: PearlWay) -> Followed:
    key = way.edges, state.live & choice.scope, state.held & choice.scope
    if key not in choice.known:
        choice.known[key] = _follow(state, choice, way)
    return choice.known[key]


def _follow(state: State[Masyu], choice: PearlChoice, way: PearlWay) -> Followed:
    """The nearest consequences first."""
    inferences: list[Inference] = []
    here = state.after(set=way.edges)
    changed = way.edges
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


def _step(state: State[Masyu], choice: PearlChoice, set: int, rules: Sequence[Rule], say: str, **args: object) -> Step:
    cited = list(dict.fromkeys([*choice.own, *rules]))
    seen = scope_of(rules)
    marks = {"base": seen & state.held, "link": seen & ~state.live}
    return Step(set & state.open, 0, cited, say, {"cell": spot_name(choice.pearl), **args}, marks)


def _drawn(way: PearlWay, inferences: Sequence[Inference]) -> int:
    return way.edges | union(inference.set for inference in inferences)


def _clash(state: State[Masyu], choice: PearlChoice) -> Step | None:
    if not _is_open(state, choice):
        return None
    for way, other in choice.ways, choice.ways[::-1]:
        followed = _followed(state, choice, way)
        if followed.breaks is None:
            continue
        needed = followed.leading_to(followed.breaks.scope)
        if len(needed) <= LONGEST:
            rules = [*(inference.rule for inference in needed), followed.breaks]
            args = {"way": way.says, "other": other.says, "drawn": _drawn(way, needed), "breaks": followed.breaks}
            return _step(state, choice, other.edges, rules, "text", **args)
    return None


def _closing(
    state: State[Masyu], choice: PearlChoice, way: PearlWay, other: PearlWay, other_end: Mapping[Spot, Spot]
) -> Step | None:
    followed = _followed(state, choice, way)
    if followed.breaks:
        return None
    ring = _first_ring(state, followed.drawn, other_end)
    if not ring or not state.held & ~ring:
        return None
    needed = followed.leading_to(ring)
    if len(needed) > LONGEST:
        return None
    args = {"way": way.says, "other": other.says, "drawn": way.edges | (ring & followed.drawn)}
    step = _step(state, choice, other.edges, [inference.rule for inference in needed], "text", **args)
    step.because = [*step.because, state.puzzle.loop]
    step.marks = {"base": ring & state.held}
    return step


def _first_ring(state: State[Masyu], added: int, other_end: Mapping[Spot, Spot]) -> int:
    """The edges of the ring that these close as they are drawn one by one, or 0."""
    puzzle = state.puzzle
    ends = dict(other_end)
    for edge in bits(added):
        one, other = puzzle.grid.borders[edge]
        first, last = ends.get(one, one), ends.get(other, other)
        if first == other:
            line = next(line for line in puzzle.lines_in(state.held | added) if one in line)
            return union(map(puzzle.edge, line, line[1:])) if line[0] == line[-1] else 0
        ends[first], ends[last] = last, first
    return 0


def _either_way(state: State[Masyu], choice: PearlChoice) -> Step | None:
    if not _is_open(state, choice):
        return None
    one, other = (_followed(state, choice, way) for way in choice.ways)
    shared = one.drawn & other.drawn
    needed = [one.leading_to(shared), other.leading_to(shared)]
    if one.breaks or other.breaks or not shared or max(map(len, needed)) > LONGEST:
        return None
    drawn = list(map(_drawn, choice.ways, needed))
    args = {"way": choice.ways[0].says, "drawn": drawn[0], "other": choice.ways[1].says, "otherwise": drawn[1]}
    return _step(state, choice, shared, [inference.rule for its in needed for inference in its], "text", **args)
