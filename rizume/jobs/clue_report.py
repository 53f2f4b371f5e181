"""The setter's report: which clues could go, which would make a puzzle unique, and which may be wrong.

A clue is a filled cell or a rule. Either is one literal of the model, so that it can come and go as an assumption.
A kind whose clues are something else makes its own report.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from rizume.engine.clock import OutOfTime
from rizume.engine.kinds import registry
from rizume.engine.kinds.kind import ClueReport
from rizume.engine.model.encoding import Model
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.rules.rule import Rule
from rizume.engine.solving import oracle
from rizume.engine.solving.counting import count_budget, take_census
from rizume.engine.solving.options import SolverOptions


def clue_report(puzzle: Puzzle, found: int, options: SolverOptions) -> ClueReport | None:
    """For a puzzle with that many solutions. None where the start holds more than its clues would give."""
    report = registry.kind(puzzle.kind).clue_report
    own = report(puzzle, found, partial(_counted, options)) if report else None
    if own is not None:
        return own
    cells = puzzle.clue_candidates
    rules = puzzle.clue_rules
    if rules is None or not puzzle.rules or puzzle.blank.after(cells).live != puzzle.start.live:
        return None
    if puzzle.count_clues() != cells.bit_count() + len(rules):
        return None
    model = oracle.backend(options.oracle)(puzzle.size)
    clues = _with_switches(model, puzzle, rules)
    if found > 1:
        return ClueReport(fixes=puzzle.names(oracle.in_one_solution(model, puzzle.start.open, list(clues))))
    if solution := model.solve(list(clues)):
        oracle.exclude(model, solution)
        return ClueReport(redundant=[name for clue, name in clues.items() if not _solvable_without(model, clue, clues)])
    return ClueReport(suspects=[name for clue, name in clues.items() if _solvable_without(model, clue, clues)])


def _counted(options: SolverOptions, puzzle: Puzzle, limit: int) -> Sequence[int]:
    solutions = take_census(puzzle, replace(options, limit=limit), count_budget(options)).solutions
    if solutions is None:
        raise OutOfTime
    return solutions


def _with_switches(model: Model, puzzle: Puzzle, rules: Sequence[Rule]) -> dict[int, str]:
    """Give the model the rules of the game. Returns the literal of each clue, with its name."""
    optional = {rule.name for rule in rules}
    puzzle.groups.encode(model, puzzle.blank.open)
    for rule in puzzle.rules.values():
        if not rule.assumes and rule.name not in optional:
            rule.encode(model)
    cells = {clue + 1: puzzle.parts(clue)[0] for clue in puzzle.in_order(puzzle.clue_candidates)}
    return cells | {_switch(model, rule): rule.name for rule in rules}


def _solvable_without(model: Model, clue: int, clues: Iterable[int]) -> bool:
    """With the puzzle's own solution barred, this means that the clue is needed."""
    return model.solve([-other if other == clue else other for other in clues]) is not None


class _Switched(Model):
    """Passes clauses on to another model, where they count only while the switch is on."""

    def __init__(self, model: Model, switch: int) -> None:
        self.candidates = model.candidates
        self.variables = model.variables
        self._model = model
        self._switch = switch

    def clause(self, literals: Sequence[int]) -> None:
        self._model.clause([-self._switch, *literals])

    def solve(self, given: Sequence[int] = ()) -> int | None:
        return self._model.solve([self._switch, *given])


def _switch(model: Model, rule: Rule) -> int:
    """A literal that stands for the rule."""
    switch = model.fresh()
    switched = _Switched(model, switch)
    rule.encode(switched)
    model.variables = switched.variables
    return switch
