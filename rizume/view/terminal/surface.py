"""Terminal characters that are drawn over each other, and read back as spans that name no color."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple, Self

from rich.cells import cell_len

from rizume.engine.kinds.picture import Cell

#: Line and terminal column, from 0.
Point = tuple[int, int]


class TextSpan(NamedTuple):
    """Text in one look. `cell` is the one on whose ground it stands.

    Its `part` is, around cells: `wall`, `rule`, `cage`, `dot`, `clue` or `label`; through them: `stroke`, `cross` or
    `route`; and in them: `given`, `value`, `mark`, `letter`, `shape`, `black`, `paint` or `blank`.
    """

    text: str
    part: str = "blank"
    role: str = ""
    cell: Cell | None = None
    hue: int | None = None
    tint: int = 0
    #: The link of a chain that it belongs to, from 1.
    link: int = 0


TextLine = list[TextSpan]
SPACE = TextSpan(" ")


def width_of(spans: Sequence[TextSpan]) -> int:
    return sum(cell_len(span.text) for span in spans)


class ScreenArea(NamedTuple):
    """It is empty, and false, where the layout has no room for what was asked for."""

    ys: range
    xs: range

    @classmethod
    def at(cls, point: Point) -> Self:
        y, x = point
        return cls(range(y, y + 1), range(x, x + 1))

    def __bool__(self) -> bool:
        return bool(self.ys and self.xs)

    @property
    def middle(self) -> Point:
        return self.start_of(1)

    def start_of(self, width: int) -> Point:
        """Where text of this width starts, to stand in the middle. An odd space goes to its left."""
        return self.ys[(len(self.ys) - 1) // 2], self.xs.start + (len(self.xs) - width + 1) // 2

    def line(self, number: int) -> Self:
        return self._replace(ys=range(self.ys[number], self.ys[number] + 1))


class Surface:
    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self._texts = [[" "] * width for _ in range(height)]
        self._looks = [[SPACE] * width for _ in range(height)]
        self._cells: list[list[Cell | None]] = [[None] * width for _ in range(height)]

    def lay(self, area: ScreenArea, cell: Cell) -> None:
        """Make it the ground of this cell, whatever is drawn on it."""
        for y in area.ys:
            self._cells[y][area.xs.start : area.xs.stop] = [cell] * len(area.xs)

    def fill(self, area: ScreenArea, span: TextSpan) -> None:
        """With the span's one character."""
        for y in area.ys:
            self._texts[y][area.xs.start : area.xs.stop] = span.text * len(area.xs)
            self._looks[y][area.xs.start : area.xs.stop] = [span] * len(area.xs)

    def write(self, start: Point, spans: Sequence[TextSpan]) -> None:
        """Text that would run over an edge moves inward. Text with wide characters is kept in one piece."""
        y, x = start
        x = max(0, min(x, self.width - width_of(spans)))
        for span in spans:
            width = cell_len(span.text)
            if 0 < width <= self.width - x:
                is_narrow = width == len(span.text)
                self._texts[y][x : x + width] = span.text if is_narrow else [span.text, *[""] * (width - 1)]
                self._looks[y][x : x + width] = [span] * width
            x += width

    def center(self, area: ScreenArea, spans: Sequence[TextSpan]) -> None:
        if area:
            self.write(area.start_of(width_of(spans)), spans)

    def at(self, point: Point) -> TextSpan:
        y, x = point
        return self._looks[y][x]._replace(text=self._texts[y][x])

    def lines(self) -> list[TextLine]:
        return [self._line(y) for y in range(len(self._texts))]

    def _line(self, y: int) -> TextLine:
        line = []
        x = 0
        for _, alike in groupby(zip(map(id, self._looks[y]), map(id, self._cells[y]), strict=True)):
            end = x + len(list(alike))
            line.append(self._looks[y][x]._replace(text="".join(self._texts[y][x:end]), cell=self._cells[y][x]))
            x = end
        return line
