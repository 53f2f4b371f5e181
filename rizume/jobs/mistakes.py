"""What is wrong in a player's position."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from rizume.engine.bits import contains, mask_of
from rizume.engine.errors import InputError
from rizume.engine.kinds.played import Played
from rizume.engine.model.encoding import Model
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.solving import oracle
from rizume.engine.solving.counting import count_budget, take_census
from rizume.engine.solving.options import SolverOptions

MOST_LISTED = 2000


class Mistakes(NamedTuple):
    """Entries that are false, and true candidates that were erased."""

    wrong: int = 0
    erased: int = 0


def mistakes_in(played: Played, puzzle: Puzzle, solutions: Sequence[int] | None, options: SolverOptions) -> Mistakes:
    """Where the solutions are not known, only entries that clash can be told."""
    entered = puzzle.start.after(played.entries)
    if solutions and len(solutions) == 1:
        return Mistakes(played.entries & ~solutions[0], played.removed & solutions[0] & entered.live)
    clashing = played.entries & ~puzzle.start.after(played.entries, played.removed).live
    if clashing or not solutions or any(_leads_to(played, solution) for solution in solutions):
        return Mistakes(clashing)
    return _dead_ends(puzzle, played.entries, played.removed & entered.live, options)


def _leads_to(played: Played, solution: int) -> bool:
    return not played.entries & ~solution and not played.removed & solution


def _dead_ends(puzzle: Puzzle, entries: int, removed: int, options: SolverOptions) -> Mistakes:
    """Where there are several solutions: entries and removals that must go, if the rest is to have one."""
    can_hold = _tester(puzzle, options)
    literals = Model.literals(entries) + Model.denials(removed)
    if can_hold(literals):
        return Mistakes()
    kept: list[int] = []
    for literal in literals:
        if can_hold([*kept, literal]):
            kept.append(literal)
    dropped = mask_of(map(_candidate, set(literals).difference(kept)))
    return Mistakes(dropped & entries, dropped & removed)


def _tester(puzzle: Puzzle, options: SolverOptions) -> Callable[[Sequence[int]], bool]:
    """Whether some solution has these literals. A puzzle that has no model lists its solutions, if they are few."""
    model = oracle.backend(options.oracle)(puzzle.size)
    try:
        puzzle.fill_model(model)
    except InputError:
        census = take_census(puzzle, replace(options, limit=MOST_LISTED), count_budget(options))
        solutions = census.solutions or []
        if census.cut_short or len(solutions) == MOST_LISTED:
            return lambda literals: True
        return lambda literals: any(_has_all(solution, literals) for solution in solutions)
    return lambda literals: model.solve(literals) is not None


def _has_all(solution: int, literals: Sequence[int]) -> bool:
    return all(contains(solution, _candidate(literal)) == (literal > 0) for literal in literals)


def _candidate(literal: int) -> int:
    return abs(literal) - 1
