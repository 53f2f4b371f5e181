"""What the numbers show before anything is marked.

3 5 3        Sandwich: one 3 is shaded, so the 5 is not.
3 3 · 3      Pair and a third: one of the pair stays, so the third 3 goes.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from rizume.engine.bits import bits, contains, just, mask_of
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.hitori.puzzle import Hitori
from rizume.techniques.common.sites import at_sites

StartingSteps = Callable[[Hitori], Iterable[Step]]


def sandwich(state: State[Hitori]) -> Iterator[Step]:
    return still_new(state, _sandwiches)


def _sandwiches(puzzle: Hitori) -> Iterator[Step]:
    for rule in puzzle.repeats:
        twins = bits(rule.scope)
        for one, other in [*pairwise(twins), *zip(twins, twins[2:], strict=False)]:
            for middle in bits(puzzle.neighbors(one) & puzzle.neighbors(other)):
                rules = [rule, puzzle.not_both(one, middle), puzzle.not_both(middle, other)]
                say = "triple" if contains(rule.scope, middle) else "text"
                yield Step(0, just(middle), rules, say, rule.says.args, {"base": mask_of([one, other])})


def pair_and_third(state: State[Hitori]) -> Iterator[Step]:
    return still_new(state, _pairs_with_a_third)


def _pairs_with_a_third(puzzle: Hitori) -> Iterator[Step]:
    for rule in puzzle.repeats:
        for pair in map(mask_of, pairwise(bits(rule.scope))):
            if pair in puzzle.apart and pair != rule.scope:
                yield Step(rule.scope & ~pair, 0, [rule, puzzle.apart[pair]], "text", rule.says.args, {"base": pair})


def still_new(state: State[Hitori], steps: StartingSteps) -> Iterator[Step]:
    """These need no marks on the board, so they are found once."""
    return at_sites(state, _as_sites, _open_part, steps)


class StepSite(NamedTuple):
    step: Step
    scope: int


def _as_sites(puzzle: Hitori, steps: StartingSteps) -> Iterator[StepSite]:
    return (StepSite(step, step.set | step.remove) for step in steps(puzzle))


def _open_part(state: State[Hitori], site: StepSite) -> Step:
    return replace(site.step, set=site.step.set & state.open, remove=site.step.remove & state.open)
