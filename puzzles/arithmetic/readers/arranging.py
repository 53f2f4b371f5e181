"""From the numbers on the lines to a layout: which operation it is, and where each row of its working stands."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, islice
from unicodedata import east_asian_width

from rizume.engine.errors import InputError
from rizume.engine.translatable import tr
from rizume.puzzles.arithmetic.layout import (
    BLANK,
    DIVIDED,
    MINUS,
    MOST_CELLS,
    MOST_DIGITS,
    MOST_TERMS,
    OPEN,
    PLUS,
    TIMES,
    Layout,
    Row,
)
from rizume.puzzles.arithmetic.readers.lines import Written, checked

#: Ways in which an editor may have lined the text up: by characters, or with kanji (and □) twice as wide.
WIDE_CLASSES = ((), ("W", "F"), ("W", "F", "A"))
RAGGED = tr("Count its cells, and see that no row is missing above it")
ONE_OPERATION = tr("Write mixed operations on one line, as in AB+CD-E=FG")
HIDDEN_RESULT = tr("Write a hidden result as blanks, or as ~")
NO_LIMIT = tr("nothing limits the length of this row")


def from_equation(operator: str, rows: list[Written]) -> Layout:
    """The result is the last."""
    if len(rows) > MOST_TERMS + 1:
        raise InputError(tr("there are more than {most} terms, which is the limit", most=MOST_TERMS))
    return _layout(operator, rows[::-1] if operator == DIVIDED else rows, one_line=True)


def from_rows(rows: list[Written]) -> Layout:
    if not rows:
        raise InputError(tr("a calculation needs two numbers and a result"))
    signed = [row for row in rows if row.sign]
    if len(rows) > MOST_TERMS + 1:
        raise rows[MOST_TERMS + 1].fault(tr("there are more than {most} terms, which is the limit", most=MOST_TERMS))
    if brackets := [row for row in signed if row.sign == ")"]:
        if stray := [row for row in brackets if len(rows) < 3 or row is not rows[1]]:
            cause = tr("the divisor is not on the second line")
            raise stray[0].fault(cause, tr("Put the quotient, or its blanks, above it"))
        return _layout(DIVIDED, rows)
    if len(rows) < 3:
        raise rows[-1].fault(tr("a calculation needs two numbers and a result"), HIDDEN_RESULT)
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
    return _layout(operator, rows)


def with_times_sign(rows: list[Written]) -> list[Written]:
    """A `*` or `x` that opens the second row is the times sign if it stands apart, or cannot well be a cell."""
    if len(rows) < 3 or any(row.sign not in ("", PLUS) for row in rows) or rows[0].sign or rows[1].sign:
        return rows
    mark, columns = rows[1].cells[0], rows[1].columns
    if mark not in "*xX" or len(columns) < 2:
        return rows
    others = [rows[0], rows[1].rest, *rows[2:]]
    cells = "".join(row.cells for row in others)
    pitch = min((b - a for row in others for a, b in zip(row.columns, row.columns[1:], strict=False)), default=1)
    unused = mark not in cells and (BLANK in cells if mark == "*" else mark == "x" and not re.search("[a-z]", cells))
    ends = [row.columns[-1] for row in rows]
    staggered = len(rows) > 4 and ends[0] == ends[1] == ends[2] == ends[-1] > ends[3]
    apart = columns[1] - columns[0] > pitch
    if apart or staggered or (unused and not any(row.sign for row in rows)):
        return [rows[0], rows[1].rest._replace(sign=TIMES), *rows[2:]]
    return rows


def _layout(operator: str, rows: list[Written], one_line: bool = False) -> Layout:
    rows = [checked(row._replace(cells=row.cells.replace("*", BLANK))) for row in rows]
    arrange: Callable[[list[Written]], list[Row]] = {TIMES: _product, DIVIDED: _division}.get(
        operator, lambda rows: _sum(rows, 0 if operator == MINUS else -1)
    )
    layout = Layout(operator, tuple(arrange(rows)), one_line)
    refuse_excess(rows, layout)
    return layout


def refuse_excess(rows: Sequence[Written], layout: Layout) -> None:
    """Refuses a leading zero, and more letters or cells than a puzzle can have."""
    letters, cells = set[str](), 0
    for written, row in zip(rows, layout.rows, strict=True):
        letters.update(filter(str.isalpha, row.cells))
        cells += sum(not cell.isalpha() for cell in row.cells)
        if len(row.cells) > 1 and row.cells[0] == "0":
            cause = tr("{number} starts with 0, which no number does", number=row.cells)
            raise written.fault(cause, tr("A blank is □ or 〇, not a zero"))
        if len(letters) > 10:
            listed = " ".join(sorted(letters))
            raise written.fault(
                tr("there are {count} letters for ten digits: {letters}", count=len(letters), letters=listed)
            )
        if cells > MOST_CELLS:
            raise written.fault(tr("there are more than {most} blanks and digits, which is the limit", most=MOST_CELLS))


def _padded(row: Written, longest: int, shift: int = 0) -> Row:
    """An open row gets a place for every digit that it could have."""
    if not row.cells.startswith(OPEN):
        return Row(row.cells, shift)
    return Row(row.cells[1:].rjust(min(max(longest, 1), MOST_DIGITS + 3), OPEN), shift)


def _closed(rows: Sequence[Written], cause: str) -> list[int]:
    for row in rows:
        if row.cells.startswith(OPEN):
            raise row.fault(cause, tr("Write this number with a blank for each digit"))
    return [len(row.cells) for row in rows]


def _sum(rows: list[Written], whole: int) -> list[Row]:
    """`whole` is the row that the others add up to."""
    longest = len(rows[whole].cells)
    if rows[whole].cells.startswith(OPEN):
        parts = _closed(rows[1:] if whole == 0 else rows[:-1], NO_LIMIT)
        longest = len(str(sum(10**length - 1 for length in parts)))
    return [_padded(row, longest) for row in rows]


def _product(rows: list[Written]) -> list[Row]:
    first, second, *partials, result = rows
    longest = len(result.cells)
    if result.cells.startswith(OPEN):
        longest = sum(_closed(rows[:2], NO_LIMIT))
    if partials:
        _closed([second], tr("a multiplier with partial products cannot have an open length"))
    top, multiplier = (
        _padded(row, longest + 1 - len(other.cells.lstrip(OPEN) or BLANK))
        for row, other in ((first, second), (second, first))
    )
    if _written_with_zeros(partials, result):
        shifts = list(range(len(partials)))
        partials = [row._replace(cells=row.cells[: -shift or None]) for shift, row in enumerate(partials)]
    else:
        shifts = _shifts(partials, second, tr("multiplier"), [result, first], falling=False) if partials else []
    placed = [_padded(row, len(top.cells) + 1, shift) for row, shift in zip(partials, shifts, strict=True)]
    for row, written in zip(placed, partials, strict=True):
        if len(row.cells) > len(top.cells) + 1:
            cause = tr(
                "a partial product has {found} digits, and the multiplicand only {most}",
                found=len(row.cells),
                most=len(top.cells),
            )
            raise written.fault(cause, RAGGED)
    return [top, multiplier, *placed, _padded(result, longest)]


def _written_with_zeros(partials: list[Written], result: Written) -> bool:
    """Whether the partial products are filled up with zeros instead of being moved to the left."""
    return len(partials) > 1 and all(
        row.columns[-1] == result.columns[-1] and len(row.cells) > shift and row.cells.endswith("0" * shift)
        for shift, row in enumerate(partials)
    )


def _division(rows: list[Written]) -> list[Row]:
    quotient, _, dividend, *working = rows
    digits, size, length = _closed(rows[:3], tr("only the working of a division can have an open length"))
    if len(working) % 2:
        raise rows[-1].fault(tr("the remainder is missing below this product"), tr("End with it, even if it is 0"))
    if digits > length:
        raise quotient.fault(
            tr("the quotient has {found} digits, and the dividend only {most}", found=digits, most=length)
        )
    placed = [Row(row.cells) for row in rows[:3]]
    shifts = _shifts(working[::2], quotient, tr("quotient"), [dividend], falling=True) if working else []
    for n, row in enumerate(working):
        shift = [*shifts, 0][(n + 1) // 2]
        placed.append(_padded(row, min(size + (row is not working[-1]), length - shift), shift))
        if placed[-1].reach > length:
            raise row.fault(tr("this row reaches further left than the dividend"), RAGGED)
    return placed


def _shifts(rows: list[Written], owner: Written, name: str, rulers: list[Written], falling: bool) -> list[int]:
    """Which digit of a multiplier or quotient each row belongs to: by their order, or else by their indentation."""
    digits = owner.cells[::-1]
    if len(rows) > len(digits):
        extra = rows[len(digits)]
        cause = tr(
            "there are {rows} products, but the {name} has only {digits} digits",
            rows=len(rows),
            name=name,
            digits=len(digits),
        )
        raise extra.fault(cause)
    needed = {len(digits) - 1} | {place for place, cell in enumerate(digits) if cell in "123456789"}
    optional = [place for place, cell in enumerate(digits) if place not in needed and cell != "0"]
    spare = len(rows) - len(needed)
    choices = list(islice(combinations(optional, spare), 2)) if spare >= 0 else []
    if len(rows) == len(digits):
        return sorted(range(len(digits)), reverse=falling)
    if len(choices) == 1:
        return sorted([*needed, *choices[0]], reverse=falling)
    for shifts in _indented(rows, rulers):
        if shifts == sorted(set(shifts), reverse=falling) and min(shifts) >= 0 and max(shifts) == len(digits) - 1:
            return shifts
    cause = tr(
        "the {name} has {digits} digits but {rows} products, and nothing shows which digit has none",
        name=name,
        digits=len(digits),
        rows=len(rows),
    )
    raise rows[0].fault(cause, tr("Indent each product so that it ends below its digit, or write the zeros in"))


def ends_of(row: Written, wide: Sequence[str]) -> list[int]:
    """Where each cell ends on the screen, if characters of these classes are twice as wide."""
    text = row.line.text
    return [sum(1 + (east_asian_width(sign) in wide) for sign in text[: column + 1]) for column in row.columns]


def _indented(rows: list[Written], rulers: list[Written]) -> Iterator[list[int]]:
    for wide in WIDE_CLASSES:
        units, *higher = ends_of(max(rulers, key=lambda ruler: len(ruler.columns)), wide)[::-1]
        pitch = units - higher[0] if higher else 1
        offsets = [units - ends_of(row, wide)[-1] for row in rows]
        if not any(offset % pitch for offset in offsets):
            yield [offset // pitch for offset in offsets]
