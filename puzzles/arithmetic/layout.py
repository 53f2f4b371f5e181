"""A calculation as it stands on paper: its rows, and where each of their cells is."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple
from unicodedata import east_asian_width

from rizume.engine.kinds.spots import Spot
from rizume.puzzles.arithmetic.conditions import Condition

BLANK = "□"
#: In text: the row may have more digits at its left. In a layout: one place for such a digit.
OPEN = "~"
PLUS, MINUS, TIMES, DIVIDED, POWER = "+-×÷^"
#: The operator of a `Formula`.
MIXED = "="

MOST_TERMS = 200
MOST_DIGITS = 20
MOST_CELLS = 600  # blanks and given digits; letters are not counted


class PaperRow(NamedTuple):
    """Digits, letters and blanks. `shift` is how many places its last cell stands left of the units."""

    cells: str
    shift: int = 0

    @property
    def reach(self) -> int:
        return len(self.cells) + self.shift

    @property
    def text(self) -> str:
        """With one sign for all its open places."""
        return OPEN + self.cells.lstrip(OPEN) if OPEN in self.cells else self.cells


@dataclass(frozen=True)
class PaperLayout:
    """Rows from the top. Those of a division are the quotient, the divisor, the dividend and then the working."""

    operator: str
    rows: tuple[PaperRow, ...]
    one_line: bool = False
    conditions: tuple[Condition, ...] = ()

    @cached_property
    def width(self) -> int:
        if self.operator == DIVIDED:
            return len(self.rows[1].cells) + max(row.reach for row in (self.rows[0], *self.rows[2:]))
        return max(row.reach for row in self.rows)

    def line_of(self, index: int) -> int:
        """The divisor and the dividend share a line."""
        return index - 1 if self.operator == DIVIDED and index > 1 else index

    def spots(self, index: int) -> list[Spot]:
        row = self.rows[index]
        first = 0 if self.operator == DIVIDED and index == 1 else self.width - row.reach
        return [(self.line_of(index), first + n) for n in range(len(row.cells))]

    @property
    def ruled(self) -> set[int]:
        """The rows that have a line above them."""
        last = len(self.rows) - 1
        if self.operator == DIVIDED:
            return set(range(2, last + 1, 2))
        return {2, last} if self.operator == TIMES else {last}

    def sign(self, index: int) -> str:
        signed = {PLUS: [len(self.rows) - 2], MINUS: range(1, len(self.rows) - 1), TIMES: [1], DIVIDED: []}
        return self.operator if index in signed[self.operator] else ""

    @property
    def sign_cells(self) -> dict[Spot, str]:
        """The signs that stand among the digits."""
        return {}

    def is_plain_exponent(self, index: int) -> bool:
        """Such as the 2 of a square, which no condition counts among the digits."""
        return False

    def write(self) -> str:
        return "\n".join([self.calculation(), *(f"where {condition.write()}" for condition in self.conditions)])

    def calculation(self) -> str:
        if self.one_line:
            *terms, result = self.rows[2::-1] if self.operator == DIVIDED else self.rows
            return self.operator.join(term.text for term in terms) + "=" + result.text
        text = "\n".join(self._division_lines() if self.operator == DIVIDED else self._column_lines())
        return text.translate(_WIDE) if any(east_asian_width(sign) == "W" for sign in text) else text

    def _column_lines(self) -> Iterator[str]:
        units = len("+ ") + self.width
        for index, row in enumerate(self.rows):
            end = units - row.shift
            if index in self.ruled:
                yield ("-" * end).rjust(units)
            sign = self.sign(index)
            yield sign + row.text.rjust(end - len(sign))

    def _division_lines(self) -> Iterator[str]:
        quotient, divisor, dividend, *working = self.rows
        units = len(")") + self.width
        bar = "-" * (units - len(divisor.text))
        yield quotient.text.rjust(units)
        yield bar.rjust(units)
        yield f"{divisor.text})" + dividend.text.rjust(len(bar) - 1)
        above = dividend
        for product, remainder in zip(working[::2], working[1::2], strict=True):
            yield product.text.rjust(units - product.shift)
            yield ("-" * len(above.cells)).rjust(units - product.shift)
            yield remainder.text.rjust(units - remainder.shift)
            above = remainder


#: Beside kanji, everything is written full-width so that the columns stay straight.
_WIDE = {narrow: narrow + 0xFEE0 for narrow in range(0x21, 0x7F)} | {0x20: 0x3000}
