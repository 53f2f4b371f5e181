"""The setter's report: which clues could go, which would make a puzzle unique, and which may be wrong."""

from copy import copy
from typing import NamedTuple

from rizume.engine import oracle
from rizume.engine.bits import bits, mask_of
from rizume.engine.model import Model
from rizume.engine.puzzle import Puzzle
from rizume.engine.solver import Terms


class Clues(NamedTuple):
    """Masks of candidates. Each applies to one count: one solution, several, and none."""

    redundant: int = 0
    fixes: int = 0
    suspects: int = 0


def _without_clues(puzzle: Puzzle, terms: Terms) -> Model | None:
    """The rules alone, so that clues can come and go as assumptions. None where clues are more than filled cells."""
    if not puzzle.groups.rules or puzzle.blank.after(puzzle.clues).live != puzzle.start.live:
        return None
    if puzzle.clue_count != puzzle.clues.bit_count():
        return None
    empty = copy(puzzle)
    vars(empty)["start"] = puzzle.blank
    if empty.start.held:
        return None
    model = oracle.backend(terms.oracle)(puzzle.size)
    empty.encode(model)
    return model


def suspects(puzzle: Puzzle, terms: Terms) -> int:
    report = clue_report(puzzle, 0, terms)
    return report.suspects if report else 0


def clue_report(puzzle: Puzzle, found: int, terms: Terms) -> Clues | None:
    """For a puzzle with that many solutions."""
    model, clues = _without_clues(puzzle, terms), puzzle.clues
    if model is None:
        return None
    if found > 1:
        return Clues(fixes=_fixes(model, clues, puzzle.start.open))
    needed = mask_of(clue for clue in bits(clues) if model.solve([*model.literals(clues ^ 1 << clue), -clue - 1]))
    return Clues(redundant=clues ^ needed) if found else Clues(suspects=needed)


def _fixes(model: Model, clues: int, candidates: int) -> int:
    """Those in exactly one solution. Each solution found is barred, so that the next is another."""
    given, once, twice = model.literals(clues), 0, 0
    for candidate in bits(candidates):
        while not twice >> candidate & 1 and (solution := model.solve([*given, candidate + 1])):
            once, twice = once | solution, twice | once & solution
            model.clause(model.denials(solution & candidates))
    return once & ~twice & candidates
