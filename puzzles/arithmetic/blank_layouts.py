"""Blank layouts, for a person to type the known digits into."""

from rizume.engine.errors import InputError, unknown
from rizume.engine.translatable import tr
from rizume.puzzles.arithmetic.layout import (
    BLANK,
    DIVIDED,
    MINUS,
    MOST_DIGITS,
    OPEN,
    PLUS,
    TIMES,
    PaperLayout,
    PaperRow,
)

OPERATORS = (PLUS, MINUS, TIMES, DIVIDED)


def blank_layout(operator: str, first: int, second: int, quotient: int | None = None) -> str:
    """A number of `first` digits and one of `second` digits. The length of every row that they give stays open.

    A quotient has `first - second + 1` digits, unless it is said to have one fewer.
    """
    if operator not in OPERATORS:
        raise unknown(tr("operator"), operator, OPERATORS)
    longest = first + second if operator == TIMES else max(first, second) + 1
    if min(first, second) < 1 or longest > MOST_DIGITS:
        cause = tr("no number, the result included, may have fewer than 1 or more than {most} digits", most=MOST_DIGITS)
        raise InputError(cause)
    if operator in (MINUS, DIVIDED) and first < second:
        cause = tr(
            "the first number has {first} digits, fewer than the {second} of the second", first=first, second=second
        )
        raise InputError(cause, tr("Swap them"))
    if operator == DIVIDED:
        rows = _division(first, second, first - second + 1 if quotient is None else quotient)
    elif operator == TIMES:
        rows = _multiplication(first, second)
    else:
        rows = [PaperRow(BLANK * first), PaperRow(BLANK * second), PaperRow(OPEN)]
    return PaperLayout(operator, tuple(rows)).write()


def _multiplication(first: int, second: int) -> list[PaperRow]:
    partials = [PaperRow(OPEN, shift) for shift in range(second)] if second > 1 else []
    return [PaperRow(BLANK * first), PaperRow(BLANK * second), *partials, PaperRow(OPEN * (first + second))]


def _division(dividend: int, divisor: int, quotient: int) -> list[PaperRow]:
    if quotient < 1 or dividend - divisor not in (quotient, quotient - 1):
        cause = tr(
            "{first} digits divided by {second} cannot give {digits}", first=dividend, second=divisor, digits=quotient
        )
        raise InputError(cause)
    rows = [PaperRow(BLANK * quotient), PaperRow(BLANK * divisor), PaperRow(BLANK * dividend)]
    for shift in reversed(range(quotient)):
        product = PaperRow(OPEN * divisor, shift)
        remainder = PaperRow(OPEN * divisor, max(shift - 1, 0))
        rows += [product, remainder]
    return rows
