"""Where each row of a calculation stands, and how many places an open row gets."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, combinations, islice
from unicodedata import east_asian_width

from rizume.engine.translatable import tr
from rizume.puzzles.arithmetic.layout import DIVIDED, MINUS, MOST_DIGITS, OPEN, TIMES, PaperRow
from rizume.puzzles.arithmetic.readers.lines import TypedNumber

#: Ways in which an editor may have lined the text up: by characters, or with kanji (and □) twice as wide.
WIDE_CLASSES = ((), ("W", "F"), ("W", "F", "A"))
RAGGED = tr("Count its cells, and see that no row is missing above it")
NO_LIMIT = tr("nothing limits the length of this row")


def placed(operator: str, rows: list[TypedNumber]) -> list[PaperRow]:
    if operator == TIMES:
        return _product(rows)
    if operator == DIVIDED:
        return _division(rows)
    return _sum(rows, whole=0 if operator == MINUS else -1)


def _padded(row: TypedNumber, longest: int, shift: int = 0) -> PaperRow:
    """An open row gets a place for every digit that it could have."""
    if not row.cells.startswith(OPEN):
        return PaperRow(row.cells, shift)
    return PaperRow(row.cells[1:].rjust(min(max(longest, 1), MOST_DIGITS + 3), OPEN), shift)


def _closed(rows: Sequence[TypedNumber], cause: str) -> list[int]:
    for row in rows:
        if row.cells.startswith(OPEN):
            raise row.fault(cause, tr("Write this number with a blank for each digit"))
    return [len(row.cells) for row in rows]


def _sum(rows: list[TypedNumber], whole: int) -> list[PaperRow]:
    """`whole` is the row that the others add up to."""
    longest = len(rows[whole].cells)
    if rows[whole].cells.startswith(OPEN):
        parts = _closed(rows[1:] if whole == 0 else rows[:-1], NO_LIMIT)
        longest = len(str(sum(10**length - 1 for length in parts)))
    return [_padded(row, longest) for row in rows]


def _product(rows: list[TypedNumber]) -> list[PaperRow]:
    first, second, *partials, result = rows
    longest = len(result.cells)
    if result.cells.startswith(OPEN):
        longest = sum(_closed(rows[:2], NO_LIMIT))
    if partials:
        _closed([second], tr("a multiplier with partial products cannot have an open length"))
    top = _padded(first, longest + 1 - _fewest_digits(second))
    multiplier = _padded(second, longest + 1 - _fewest_digits(first))
    if _written_with_zeros(partials, result):
        shifts = list(range(len(partials)))
        partials = [row._replace(cells=row.cells[: -shift or None]) for shift, row in enumerate(partials)]
    else:
        shifts = _shifts(partials, second, tr("multiplier"), [result, first], falling=False) if partials else []
    working = [_padded(row, len(top.cells) + 1, shift) for row, shift in zip(partials, shifts, strict=True)]
    for row, written in zip(working, partials, strict=True):
        if len(row.cells) > len(top.cells) + 1:
            cause = tr(
                "a partial product has {found} digits, and the multiplicand only {most}",
                found=len(row.cells),
                most=len(top.cells),
            )
            raise written.fault(cause, RAGGED)
    return [top, multiplier, *working, _padded(result, longest)]


def _fewest_digits(row: TypedNumber) -> int:
    return max(len(row.cells.lstrip(OPEN)), 1)


def _written_with_zeros(partials: list[TypedNumber], result: TypedNumber) -> bool:
    """Whether the partial products are filled up with zeros instead of being moved to the left."""
    return len(partials) > 1 and all(
        row.columns[-1] == result.columns[-1] and len(row.cells) > shift and row.cells.endswith("0" * shift)
        for shift, row in enumerate(partials)
    )


def _division(rows: list[TypedNumber]) -> list[PaperRow]:
    quotient, _, dividend, *working = rows
    digits, size, length = _closed(rows[:3], tr("only the working of a division can have an open length"))
    if len(working) % 2:
        raise rows[-1].fault(tr("the remainder is missing below this product"), tr("End with it, even if it is 0"))
    if digits > length:
        raise quotient.fault(
            tr("the quotient has {found} digits, and the dividend only {most}", found=digits, most=length)
        )
    done = [PaperRow(row.cells) for row in rows[:3]]
    shifts = _shifts(working[::2], quotient, tr("quotient"), [dividend], falling=True) if working else []
    for n, row in enumerate(working):
        shift = [*shifts, 0][(n + 1) // 2]
        longest = size if row is working[-1] else size + 1
        done.append(_padded(row, min(longest, length - shift), shift))
        if done[-1].reach > length:
            raise row.fault(tr("this row reaches further left than the dividend"), RAGGED)
    return done


def _shifts(
    rows: list[TypedNumber], owner: TypedNumber, name: str, rulers: list[TypedNumber], falling: bool
) -> list[int]:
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
    if len(rows) == len(digits):
        return sorted(range(len(digits)), reverse=falling)
    needed = {len(digits) - 1} | {place for place, cell in enumerate(digits) if cell in "123456789"}
    optional = [place for place, cell in enumerate(digits) if place not in needed and cell != "0"]
    spare = len(rows) - len(needed)
    choices = list(islice(combinations(optional, spare), 2)) if spare >= 0 else []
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


def ends_of(row: TypedNumber, wide: Sequence[str]) -> list[int]:
    """Where each cell ends on the screen, if characters of these classes are twice as wide."""
    ends = list(accumulate(2 if east_asian_width(sign) in wide else 1 for sign in row.line.text))
    return [ends[column] for column in row.columns]


def _indented(rows: list[TypedNumber], rulers: list[TypedNumber]) -> Iterator[list[int]]:
    for wide in WIDE_CLASSES:
        units, *higher = ends_of(max(rulers, key=lambda ruler: len(ruler.columns)), wide)[::-1]
        pitch = units - higher[0] if higher else 1
        offsets = [units - ends_of(row, wide)[-1] for row in rows]
        if not any(offset % pitch for offset in offsets):
            yield [offset // pitch for offset in offsets]
