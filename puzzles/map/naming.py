"""Where no color is given, the colors can be renamed and chosen: what that means for the checker and for the count."""

from collections.abc import Iterator
from itertools import permutations

from rizume.engine.bits import lowest, mask_of, several
from rizume.engine.check import checker
from rizume.engine.errors import ProofError
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import CHOICE, NAMING
from rizume.engine.solving import oracle
from rizume.engine.solving.proof_shape import sort_of
from rizume.engine.translatable import tr
from rizume.puzzles.map.obstacles import SORTS
from rizume.puzzles.map.puzzle import Map


def confirm(state: State[Map], step: Step) -> None:
    """Any one clique may be named. A second one might contradict it, so naming comes first and stands alone."""
    if step.assumes & NAMING:
        others = [rule for rule in step.rules if sort_of(rule) not in SORTS]
        if state.live != state.puzzle.start.live or len(others) > 1:
            raise ProofError(tr("only the first step may name the colors, and by one clique alone"))
    if step.assumes & CHOICE and not _is_bare_choice(state, step):
        raise ProofError(tr("a choice must be a step by itself, and take one of several colors that are left"))
    checker.confirm(state, step)


def _is_bare_choice(state: State[Map], step: Step) -> bool:
    """So no deduction can hide a choice among its reasons, nor a forced color pass for a chosen one."""
    if step.cases or step.remove or [rule.scope for rule in step.because] != [step.set]:
        return False
    left = state.puzzle.groups.masks[state.puzzle.region(lowest(step.set))] & state.live
    return bool(step.set & left) and several(left)


def colorings(puzzle: Map, make: oracle.Backend = oracle.SatModel) -> Iterator[int]:
    """Every coloring. The oracle finds those with one clique named, which spares it the same search in other names."""
    if puzzle.given:
        yield from oracle.solutions(puzzle, make)
        return
    colors = range(len(puzzle.colors))
    named = dict(zip(puzzle.clique, colors, strict=False))
    for solution in oracle.solutions(Map(puzzle.regions, puzzle.borders, puzzle.colors, named), make):
        coloring = puzzle.coloring(solution)
        for first in permutations(colors, len(named)):
            renamed = [*first, *(color for color in colors if color not in first)]
            yield mask_of(puzzle.colored(region, renamed[color]) for region, color in coloring.items())
