"""What is said beside a calculation, and after its verdict."""

from collections.abc import Sequence
from functools import lru_cache

from rizume.engine.clock import OutOfTime
from rizume.engine.message import Listing, Message
from rizume.engine.model.step import Step
from rizume.engine.solving.verdict import Outcome
from rizume.puzzles.arithmetic.conditions import LoneZero
from rizume.puzzles.arithmetic.layout import BLANK, OPEN
from rizume.puzzles.arithmetic.misprints import misprints
from rizume.puzzles.arithmetic.puzzle import Arithmetic
from rizume.puzzles.arithmetic.restrictions import said

MOST_BLAMED = 4


def instructions(puzzle: Arithmetic) -> Message:
    cells = "".join(row.cells for row in puzzle.layout.rows)
    has = {"letters": any(map(str.isalpha, cells)), "blanks": BLANK in cells or OPEN in cells}
    symbols = [Message(f"instructions-{sort}") for sort in has if has[sort]]
    return Message("instructions", {"symbols": Listing(symbols, "sentences")})


def notes(puzzle: Arithmetic, steps: Sequence[Step] | None = None) -> list[Message]:
    return [Message("where.note", {"condition": said(condition)}) for condition in puzzle.layout.conditions]


def remarks(puzzle: Arithmetic, outcome: Outcome) -> list[Message]:
    if outcome.verdict == "impossible":
        return _blame(puzzle)
    if LoneZero() not in puzzle.layout.conditions:
        return []
    lone = dict.fromkeys(number.digits[0] for number in puzzle.working.rows if len(number) == 1)
    hidden = [digit for digit in lone if not digit.scope & puzzle.working.givens]
    zeros = [digit.name for digit in hidden if any(digit.value(found) == 0 for found in outcome.solutions)]
    key = "remark.zero" if puzzle.as_typed is puzzle.layout else "remark.zero-needed"
    return [Message(key, {"zeros": zeros})] if zeros else []


@lru_cache(maxsize=8)
def _blame(puzzle: Arithmetic) -> list[Message]:
    """Nothing is said unless every shown digit could be tried."""
    try:
        faults = [{"cell": cell, "digit": digit, "other": other} for cell, digit, other in misprints(puzzle)]
    except OutOfTime:
        return []
    if not faults:
        return []
    if len(faults) == 1:
        return [Message("remark.fault", faults[0])]
    if len(faults) > MOST_BLAMED:
        return [Message("remark.many-faults", {"cells": [fault["cell"] for fault in faults]})]
    return [Message("remark.faults", {"changes": [Message("remark.change", fault) for fault in faults]})]
