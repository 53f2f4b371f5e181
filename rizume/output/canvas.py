"""A picture laid out in terminal columns, as spans that say what they show and name no color."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len

from rizume.engine.picture import Cell, Mark, Picture, Spot, edge

#: What stands before and after a pencil mark, so that no meaning rests on color alone.
SIGNS = {
    "set": ("=", ""),
    "remove": ("-", ""),
    "suppose": ("?", ""),
    "broken": ("!", ""),
    "pivot": ("<", ">"),
    "on": ("{", "}"),
    "off": ("(", ")"),
    "base": ("[", "]"),
    "link": ("[", "]"),
    "cover": ("[", "]"),
}
#: By the arms that it has: up 1, down 2, left 4, right 8.
JOINTS = " ╵╷│╴┘┐┤╶└┌├─┴┬┼"
HEAVY_JOINTS = " ╹╻┃╸┛┓┫╺┗┏┣━┻┳╋"


class Span(NamedTuple):
    """`part` is `wall`, `label`, `given`, `value`, `mark`, `stroke`, `cross` or `blank`."""

    text: str
    part: str = "blank"
    role: str = ""
    cell: Cell | None = None
    hue: int | None = None


def plain(picture: Picture, marks: bool = True) -> str:
    return "\n".join("".join(span.text for span in line).rstrip() for line in Canvas(picture, marks).lines())


class Canvas:
    """Between two rows or columns there is a gap only where some wall or stroke needs one."""

    def __init__(self, picture: Picture, marks: bool = True) -> None:
        self.picture = picture
        edges = [*picture.walls, *picture.strokes]
        self.gap_rows = {below[0] for above, below in edges if above[0] != below[0]}
        self.gap_columns = {right[1] for left, right in edges if left[1] != right[1]}
        self.contents = {spot: self._content(spot, cell, marks) for spot, cell in picture.cells.items()}
        texts = [cell.text for cell in picture.cells.values()]
        least = max(map(cell_len, [*texts, *picture.column_labels, " "])) + 1
        self.widths = [least + (least == 2 and bool(self.gap_columns))] * picture.width
        for (_, column), spans in self.contents.items():
            self.widths[column] = max(self.widths[column], _width(spans) + 1)
        self.margin = max(map(cell_len, picture.row_labels), default=0)

    def lines(self) -> list[list[Span]]:
        picture = self.picture
        lines = [self._header()] if picture.column_labels else []
        for row in range(picture.height + 1):
            if row in self.gap_rows:
                lines.append(self._gap_row(row))
            if row < picture.height:
                lines.append(self._cell_row(row))
        return lines

    def _header(self) -> list[Span]:
        line = [Span(" " * self.margin)]
        for column, label in enumerate(self.picture.column_labels):
            line += [Span(" " * (column in self.gap_columns)), *self._centered([Span(label, "label")], column)]
        return line

    def _cell_row(self, row: int) -> list[Span]:
        picture = self.picture
        label = picture.row_labels[row] if picture.row_labels else ""
        line = [Span(" " * (self.margin - cell_len(label)) + label, "label")]
        for column in range(picture.width + 1):
            spot, left, right = (row, column), (row, column - 1), (row, column + 1)
            if column in self.gap_columns:
                wall = (left, spot) in picture.walls
                line.append(Span("│", "wall") if wall else self._stroke(left, spot, "━", "×"))
            if column < picture.width:
                pads = self._stroke(left, spot, "━", " "), self._stroke(spot, right, "━", " ")
                line += self._centered(self.contents.get(spot, []), column, *pads, picture.cells.get(spot))
        return line

    def _gap_row(self, row: int) -> list[Span]:
        walls = self.picture.walls
        line = [Span(" " * self.margin)]
        for column in range(self.picture.width + 1):
            upper_left, upper, left, spot = (row - 1, column - 1), (row - 1, column), (row, column - 1), (row, column)
            if column in self.gap_columns:
                arms = (upper_left, upper), (left, spot), (upper_left, left), (upper, spot)
                line.append(Span(JOINTS[sum(1 << n for n, arm in enumerate(arms) if arm in walls)], "wall"))
            if (upper, spot) in walls:
                line.append(Span("─" * self.widths[column], "wall"))
            elif column < self.picture.width:
                line += self._centered([self._stroke(upper, spot, "┃", "×")], column)
        return line

    def _stroke(self, one: Spot, other: Spot, line: str, cross: str) -> Span:
        stroke = self.picture.strokes.get((one, other))
        if stroke is None:
            return Span(" ")
        return Span(
            cross if stroke.crossed else line, "cross" if stroke.crossed else "stroke", stroke.role, hue=stroke.hue
        )

    def _centered(
        self,
        spans: list[Span],
        column: int,
        left: Span | None = None,
        right: Span | None = None,
        cell: Cell | None = None,
    ) -> list[Span]:
        spare = self.widths[column] - _width(spans)
        left, right = left or Span(" "), right or Span(" ")
        before = left._replace(text=left.text * ((spare + 1) // 2), cell=cell)
        return [before, *spans, right._replace(text=right.text * (spare // 2), cell=cell)]

    def _content(self, spot: Spot, cell: Cell, marks: bool) -> list[Span]:
        if cell.text:
            return [Span(cell.text, "given" if cell.given else "value", cell.role, cell, cell.hue)]
        if marks and cell.marks:
            return _marks(cell, cell.marks)
        row, column = spot
        around = (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)
        strokes = [self.picture.strokes.get(edge(spot, other)) for other in around]
        drawn = {n: stroke for n, stroke in enumerate(strokes) if stroke and not stroke.crossed}
        if drawn:
            stroke = max(drawn.values(), key=lambda stroke: bool(stroke.role))
            return [Span(HEAVY_JOINTS[sum(1 << n for n in drawn)], "stroke", stroke.role, cell, stroke.hue)]
        blank = "▒" if cell.shade == "paint" else "·" if self.picture.ruled else " "
        return [Span(blank, "blank", cell.role, cell, cell.hue)]


def _marks(cell: Cell, marks: Sequence[Mark]) -> list[Span]:
    """Neighbors with one role share their signs, and what goes stands last: `[29]4-7`."""
    gap = "," if any(len(mark.text) > 1 for mark in marks) else ""
    spans = []
    for role, alike in groupby(sorted(marks, key=lambda mark: mark.role in ("set", "remove")), lambda mark: mark.role):
        before, after = SIGNS.get(role, ("'", "'") if len(marks) == 1 else ("", ""))
        spans.append(Span(before + gap.join(mark.text for mark in alike) + after, "mark", role, cell))
    return spans


def _width(spans: Sequence[Span]) -> int:
    return sum(cell_len(span.text) for span in spans)
