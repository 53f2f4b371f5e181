"""A calculation as it stands on paper: its rows, and where each of their cells is."""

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


class Row(NamedTuple):
    """Digits, letters and blanks. `shift` is how many places its last cell stands left of the units."""

    cells: str
    shift: int = 0

    @property
    def reach(self) -> int:
        return len(self.cells) + self.shift


@dataclass(frozen=True)
class Layout:
    """Rows from the top. Those of a division are the quotient, the divisor, the dividend and then the working."""

    operator: str
    rows: tuple[Row, ...]
    one_line: bool = False
    conditions: tuple[Condition, ...] = ()

    @cached_property
    def width(self) -> int:
        if self.operator == DIVIDED:
            return len(self.rows[1].cells) + max(row.reach for row in (self.rows[0], *self.rows[2:]))
        return max(row.reach for row in self.rows)

    def line_of(self, index: int) -> int:
        """The divisor and the dividend share a line."""
        return index - (self.operator == DIVIDED and index > 1)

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
        texts = [OPEN * (OPEN in row.cells) + row.cells.lstrip(OPEN) for row in self.rows]
        if self.one_line:
            *terms, result = (texts[2], texts[1], texts[0]) if self.operator == DIVIDED else texts
            return f"{self.operator.join(terms)}={result}"
        margin, lines = (1 if self.operator == DIVIDED else 2), list[str]()
        for index, (row, text) in enumerate(zip(self.rows, texts, strict=True)):
            end = margin + self.width - row.shift
            if self.operator == DIVIDED and index in (1, 2):
                if index == 2:
                    bar = "-" * (end - len(texts[1]))
                    lines += [bar.rjust(end), f"{texts[1]})" + text.rjust(len(bar) - 1)]
                continue
            if index in self.ruled:
                above = self.rows[index - 2]
                length, stop = (len(above.cells), self.rows[index - 1].shift) if self.operator == DIVIDED else (end, 0)
                lines.append(("-" * length).rjust(margin + self.width - stop))
            lines.append(self.sign(index) + text.rjust(end - len(self.sign(index))))
        text = "\n".join(lines)
        return text.translate(_WIDE) if any(east_asian_width(sign) == "W" for sign in text) else text


#: Beside kanji, everything is written full-width so that the columns stay straight.
_WIDE = {narrow: narrow + 0xFEE0 for narrow in range(0x21, 0x7F)} | {0x20: 0x3000}
