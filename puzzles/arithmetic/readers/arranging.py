"""From the numbers on the lines to a layout: which operation it is, and whether it is within the limits."""

import re
from collections.abc import Sequence
from itertools import pairwise

from rizume.engine.errors import InputError
from rizume.engine.translatable import tr
from rizume.puzzles.arithmetic.layout import (
    BLANK,
    DIVIDED,
    MINUS,
    MOST_CELLS,
    MOST_TERMS,
    PLUS,
    TIMES,
    PaperLayout,
)
from rizume.puzzles.arithmetic.readers.lines import TypedNumber, checked
from rizume.puzzles.arithmetic.readers.placing import placed

ONE_OPERATION = tr("Write mixed operations on one line, as in AB+CD-E=FG")
HIDDEN_RESULT = tr("Write a hidden result as blanks, or as ~")
TOO_MANY_TERMS = tr("there are more than {most} terms, which is the limit", most=MOST_TERMS)


def from_equation(operator: str, rows: list[TypedNumber]) -> PaperLayout:
    """The result is the last."""
    if len(rows) > MOST_TERMS + 1:
        raise InputError(TOO_MANY_TERMS)
    return _layout(operator, rows[::-1] if operator == DIVIDED else rows, one_line=True)


def from_rows(rows: list[TypedNumber]) -> PaperLayout:
    if not rows:
        raise InputError(tr("a calculation needs two numbers and a result"))
    signed = [row for row in rows if row.sign]
    if len(rows) > MOST_TERMS + 1:
        raise rows[MOST_TERMS + 1].fault(TOO_MANY_TERMS)
    if brackets := [row for row in signed if row.sign == ")"]:
        if stray := [row for row in brackets if len(rows) < 3 or row is not rows[1]]:
            cause = tr("the divisor is not on the second line")
            raise stray[0].fault(cause, tr("Put the quotient, or its blanks, above it"))
        return _layout(DIVIDED, rows)
    if len(rows) < 3:
        raise rows[-1].fault(tr("a calculation needs two numbers and a result"), HIDDEN_RESULT)
    return _layout(_operator(rows, signed), rows)


def _operator(rows: list[TypedNumber], signed: list[TypedNumber]) -> str:
    """The one operation that the signs beside the rows agree on."""
    operator = signed[0].sign if signed else PLUS
    for row in signed[1:]:
        if row.sign != (PLUS if operator == TIMES else operator):
            raise row.fault(tr("{sign} follows {first}", sign=row.sign, first=operator), ONE_OPERATION)
    if rows[-1].sign:
        raise rows[-1].fault(tr("the result is missing below this row"), HIDDEN_RESULT)
    if operator == TIMES and not (rows[0].sign or rows[1].sign):
        raise signed[0].fault(tr("× is not beside the second number"), tr("A product has two factors"))
    if operator == MINUS and len(signed) < len(rows) - 2:
        raise signed[0].fault(tr("only some rows have a minus sign"), tr("Give one to every row that is taken away"))
    return operator


def with_times_sign(rows: list[TypedNumber]) -> list[TypedNumber]:
    """A `*` or `x` that opens the second row is the times sign if it stands apart, or cannot well be a cell."""
    if len(rows) < 3 or any(row.sign not in ("", PLUS) for row in rows) or rows[0].sign or rows[1].sign:
        return rows
    mark = rows[1].cells[0]
    columns = rows[1].columns
    if mark not in "*xX" or len(columns) < 2:
        return rows
    others = [rows[0], rows[1].rest, *rows[2:]]
    cells = "".join(row.cells for row in others)
    pitch = min((b - a for row in others for a, b in pairwise(row.columns)), default=1)
    is_lone_star = mark == "*" and "*" not in cells and BLANK in cells
    is_lone_x = mark == "x" and not re.search("[a-z]", cells)
    ends = [row.columns[-1] for row in rows]
    staggered = len(rows) > 4 and ends[0] == ends[1] == ends[2] == ends[-1] > ends[3]
    apart = columns[1] - columns[0] > pitch
    if apart or staggered or ((is_lone_star or is_lone_x) and not any(row.sign for row in rows)):
        return [rows[0], rows[1].rest._replace(sign=TIMES), *rows[2:]]
    return rows


def _layout(operator: str, rows: list[TypedNumber], one_line: bool = False) -> PaperLayout:
    rows = [checked(row._replace(cells=row.cells.replace("*", BLANK))) for row in rows]
    layout = PaperLayout(operator, tuple(placed(operator, rows)), one_line)
    refuse_excess(rows, layout)
    return layout


def refuse_excess(rows: Sequence[TypedNumber], layout: PaperLayout) -> None:
    """Refuses a leading zero, and more letters or cells than a puzzle can have."""
    letters = set[str]()
    cells = 0
    for written, row in zip(rows, layout.rows, strict=True):
        letters.update(filter(str.isalpha, row.cells))
        cells += sum(not cell.isalpha() for cell in row.cells)
        if len(row.cells) > 1 and row.cells[0] == "0":
            cause = tr("{number} starts with 0, which no number does", number=row.cells)
            raise written.fault(cause, tr("A blank is □ or 〇, not a zero"))
        if len(letters) > 10:
            listed = " ".join(sorted(letters))
            cause = tr("there are {count} letters for ten digits: {letters}", count=len(letters), letters=listed)
            raise written.fault(cause)
        if cells > MOST_CELLS:
            raise written.fault(tr("there are more than {most} blanks and digits, which is the limit", most=MOST_CELLS))
