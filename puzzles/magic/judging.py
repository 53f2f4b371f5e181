"""The count, the verdict and the check of a step. For any numbers, none may rest on the window of candidates."""

from collections.abc import Iterator
from itertools import starmap

from rizume.engine.bits import bits, mask_of
from rizume.engine.errors import InputError, ProofError
from rizume.engine.late import late
from rizume.engine.model.encoding import LinearModel
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.solving import oracle, verdict
from rizume.engine.translatable import tr
from rizume.puzzles.magic.lines import SUM_CELL
from rizume.puzzles.magic.puzzle import MagicSquare
from rizume.puzzles.magic.rules import times_counted

_confirm = late("rizume.engine.check.checker.confirm")


def solutions(puzzle: MagicSquare, make: oracle.Backend) -> Iterator[int]:
    if puzzle.pool is not None:
        return oracle.solutions(puzzle, make)
    return (mask_of(starmap(puzzle.candidate_at, filling.items())) for filling in puzzle.examples)


def judge(ending: verdict.Ending, census: verdict.Census) -> verdict.Outcome:
    """The record of an unusual square says which numbers it was read to have."""
    puzzle: MagicSquare = ending.state.puzzle
    if puzzle.is_usual:
        return verdict.judge(ending, census)
    extras = {"numbers": "any-whole" if puzzle.pool is None and puzzle.unit.scale == 1 else puzzle.pool_text}
    if len(puzzle.examples) > 1:
        found = list(solutions(puzzle, oracle.SatModel))[: max(census.limit, 2)]
        endless = {**extras, "endless": True}
        return verdict.Outcome("ambiguous", len(found), found[: census.limit], extras=endless, cut_short=True)
    return verdict.judge(ending, census)._replace(extras=extras)


def complete_model(puzzle: MagicSquare, model: LinearModel) -> None:
    if puzzle.pool is None:
        cause = tr("a square of any numbers has no model of yes-or-no variables")
        raise InputError(cause, tr("State a range, as in `numbers: 1 to 50`"))


def confirm(state: State[MagicSquare], step: Step) -> None:
    _confirm(state, step)
    if state.puzzle.pool is None and not _holds_for_any_numbers(state, step):
        raise ProofError(tr("it does not hold for a square of any numbers"))


def _holds_for_any_numbers(state: State[MagicSquare], step: Step) -> bool:
    """Whether its lines add up to an equation that gives the one unknown in it, or that nothing can meet."""
    puzzle = state.puzzle
    known = puzzle.known_numbers(state)
    weights = times_counted(step)
    need = -sum(weight * (known[cell] or 0) for cell, weight in weights.items())
    unknown = {cell: weight for cell, weight in weights.items() if weight and known[cell] is None}
    if step.cases or len(unknown) not in (1, 2):
        return False
    if len(unknown) == 2:  # two cells would be equal
        return not need and not sum(unknown.values()) and SUM_CELL not in unknown
    ((cell, weight),) = unknown.items()
    number, remainder = divmod(need, weight)
    is_used = cell != SUM_CELL and number in puzzle.filled(state.held)
    if remainder or is_used:
        return True
    return not step.remove and list(map(puzzle.cell_and_number, bits(step.set))) == [(cell, number)]
