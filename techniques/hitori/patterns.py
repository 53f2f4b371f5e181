"""What the numbers show before anything is marked, and what follows at once from a shaded cell.

3 5 3        Sandwich: one 3 is shaded, so the 5 is not.
3 3 · 3      Pair and a third: one of the pair stays, so the third 3 goes.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from rizume.engine.bits import bits, mask_of
from rizume.engine.model.proof import AT_ONCE
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.count import Count
from rizume.puzzles.hitori.puzzle import Hitori
from rizume.techniques.common.sites import at_sites


class Known(NamedTuple):
    """A step that needs no marks on the board."""

    step: Step
    scope: int


def from_the_start(steps: Callable[[Hitori], Iterable[Step]]) -> Callable[[State[Hitori]], Iterator[Step]]:
    """The technique that gives what is still new of these."""
    return lambda state: at_sites(state, _known, _still_open, steps)


def _known(puzzle: Hitori, steps: Callable[[Hitori], Iterable[Step]]) -> Iterator[Known]:
    return (Known(step, step.set | step.remove) for step in steps(puzzle))


def _still_open(state: State[Hitori], known: Known) -> Step:
    return replace(known.step, set=known.step.set & state.open, remove=known.step.remove & state.open)


def beside_shaded(state: State[Hitori]) -> Iterator[Step]:
    puzzle = state.puzzle
    for cell in bits(state.held & puzzle.beside(state.open)):
        neighbors = puzzle.beside(1 << cell) & state.open
        rules = [puzzle.apart[mask_of([cell, other])] for other in bits(neighbors)]
        yield Step(0, neighbors, rules, marks={"base": 1 << cell}, proof=AT_ONCE)


def circled_twin(state: State[Hitori]) -> Iterator[Step]:
    return at_sites(state, _repeats, _twins_of_a_circle)


def _repeats(puzzle: Hitori) -> list[Count]:
    return puzzle.repeats


def _twins_of_a_circle(state: State[Hitori], rule: Count) -> Step | None:
    if not (circled := rule.scope & ~state.live):
        return None
    return Step(rule.scope & state.open, 0, [rule], "text", rule.says.args, {"base": circled}, proof=AT_ONCE)


def _sandwiches(puzzle: Hitori) -> Iterator[Step]:
    for rule in puzzle.repeats:
        twins = bits(rule.scope)
        for one, other in [*pairwise(twins), *zip(twins, twins[2:], strict=False)]:
            for middle in bits(puzzle.beside(1 << one) & puzzle.beside(1 << other)):
                rules = [rule, puzzle.apart[mask_of([one, middle])], puzzle.apart[mask_of([middle, other])]]
                say = "triple" if rule.scope >> middle & 1 else "text"
                yield Step(0, 1 << middle, rules, say, rule.says.args, {"base": mask_of([one, other])})


def _pairs_with_a_third(puzzle: Hitori) -> Iterator[Step]:
    for rule in puzzle.repeats:
        for pair in map(mask_of, pairwise(bits(rule.scope))):
            if pair in puzzle.apart and pair != rule.scope:
                yield Step(rule.scope & ~pair, 0, [rule, puzzle.apart[pair]], "text", rule.says.args, {"base": pair})


sandwich = from_the_start(_sandwiches)
pair_and_third = from_the_start(_pairs_with_a_third)
