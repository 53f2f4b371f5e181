"""Coloring the cells inside and outside, with the numbers' help.

A walk from cell to cell that comes back crosses the loop an even number of times. It may cross decided edges, and may
pass through a number that has two open sides and needs one of them: that is one crossing, whichever it is.

  a           If a walk shows that a and b have one color, the 3 has both those sides or neither. So it has both.
b 3           If it shows that they differ, the 3 has one of those sides, and so both the others.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations

from rizume.engine.bits import bits, contains, just, mask_of, union
from rizume.engine.message import Message
from rizume.engine.model.state import State
from rizume.engine.model.step import Step, shortest_first
from rizume.engine.rules.count import Count
from rizume.puzzles.slitherlink.puzzle import Slitherlink
from rizume.techniques.common.covering import missing
from rizume.techniques.slitherlink.walks import CellWalk, CellWalks


def colors(state: State[Slitherlink]) -> Iterator[Step]:
    """A step's size is the number of edges on its walk."""
    walks = CellWalks(state)
    return shortest_first([*_at_edges(state, walks), *_at_clues(state, walks)])


def _at_edges(state: State[Slitherlink], walks: CellWalks) -> Iterator[Step]:
    for edge in bits(state.open):
        walk = walks.between(*walks.cells_at(edge))
        if walk and walk.numbers and not contains(walk.edges, edge):
            is_line = walk.crossings % 2 == 1
            step = Step(set=just(edge)) if is_line else Step(remove=just(edge))
            yield _with_walk(state, step, walk, just(edge), [])


def _at_clues(state: State[Slitherlink], walks: CellWalks) -> Iterator[Step]:
    for cell, rule in state.puzzle.numbers.items():
        sides = bits(rule.scope & state.open)
        if len(sides) <= 2:
            continue
        for one, other in combinations(sides, 2):
            walk = walks.between(walks.across(cell, one), walks.across(cell, other))
            if walk is None or walk.edges & rule.scope:
                continue
            pair = mask_of([one, other])
            every_way = map(mask_of, combinations(sides, max(0, missing(state, rule))))
            ways = [way for way in every_way if (way & pair).bit_count() % 2 == walk.crossings % 2]
            always = mask_of(side for side in sides if all(contains(way, side) for way in ways))
            never = mask_of(sides) & ~union(ways)
            if ways and always | never:
                yield _with_walk(state, Step(always, never), walk, pair, [rule])


def _with_walk(state: State[Slitherlink], step: Step, walk: CellWalk, last: int, clue: Sequence[Count]) -> Step:
    """`last` are the edges that close the walk."""
    step.because = [*clue, *walk.numbers, state.puzzle.crossed_evenly(walk.edges | last)]
    step.say = ("clue-" if clue else "edge-") + ("differ" if walk.crossings % 2 else "same")
    step.size = walk.edges.bit_count()
    passed = [rule.says.args["spot"] for rule in walk.numbers]
    through = Message("colors.through" if passed else "colors.directly", {"passed": passed})
    step.args = {**(clue[0].says.args if clue else {}), "last": last, "crossings": walk.crossings, "through": through}
    step.marks = {"base": walk.edges & state.held, "link": walk.edges & ~state.held}
    return step
