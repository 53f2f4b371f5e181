"""What stands in a terminal's cells: their grounds, and over any lines their values, marks and shapes."""

from rich.cells import cell_len, set_cell_size

from rizume.engine.kinds.picture import Cell, Picture
from rizume.engine.kinds.spots import Spot
from rizume.view.scenes.scene import is_only_placed
from rizume.view.terminal import lettering, pen, pencil_marks
from rizume.view.terminal.layout import TerminalLayout
from rizume.view.terminal.needs import AROUND, circle_room
from rizume.view.terminal.surface import ScreenArea, Surface, TextLine, TextSpan, width_of

#: A painted cell, and one in the line of a value that paints it for this step.
PAINT, BEAM = "░", "▒"
#: On a squeezed board, what a cell bears for the sign on the stroke below it.
LOWERED_SIGNS = str.maketrans({lettering.CROSS: "ₓ", lettering.NEW_CROSS: "ₓ", "+": "₊"})


class CellPainter:
    def __init__(self, picture: Picture, layout: TerminalLayout, marks: bool) -> None:
        self.picture = picture
        self.layout = layout
        self.marks = marks
        self._areas = {spot: area for spot in picture.cells if (area := layout.cell(spot))}
        self._shapes = lettering.shapes_of(picture)
        circles = [spot for spot in self._areas if picture.cells[spot].shape == "circle" and picture.cells[spot].text]
        #: Where one circle has no room, none is drawn. The labels at the tips of lines are then written small.
        self._circled = all(self._spare(spot) >= circle_room(layout.squeezed) for spot in circles)
        if not self._circled:
            self._shapes = {spot: shape for spot, shape in self._shapes.items() if spot not in circles}

    def _spare(self, spot: Spot) -> int:
        return len(self._areas[spot].xs) - cell_len(self.picture.cells[spot].text)

    def draw_grounds(self, surface: Surface) -> None:
        picture = self.picture
        has_dots = picture.ruled and not (self.layout.ruled or picture.dotted)
        for spot, area in self._areas.items():
            cell = picture.cells[spot]
            surface.lay(area, cell)
            if cell.shape == "black" or cell.split:
                surface.fill(area, TextSpan(lettering.BLACK, "black", cell.role))
            elif cell.shade == "paint" and not cell.text:
                paint = BEAM if cell.role in ("link", "cover") else PAINT
                surface.fill(area, TextSpan(paint, "paint", cell.role, hue=cell.hue))
            else:
                surface.center(area, [TextSpan("·" if has_dots else " ", "blank", cell.role, hue=cell.hue)])
            if cell.name and not picture.ruled:
                self._draw_seams(surface, spot)

    def _draw_seams(self, surface: Surface, spot: Spot) -> None:
        """On unruled paper, cells that show one variable are one area, and the gaps inside it take its ground."""
        row, column = spot
        upper, left = (row - 1, column), (row, column - 1)
        for gap, spots in (
            (self.layout.border((upper, spot)), [upper, spot]),
            (self.layout.border((left, spot)), [left, spot]),
            (self.layout.corner(spot), [(row - 1, column - 1), upper, left, spot]),
        ):
            cells = [self.picture.cells.get(one) or Cell() for one in spots]
            if all(cell.name == cells[-1].name for cell in cells):
                surface.lay(gap, min(cells, key=lambda cell: cell.role))

    def draw_contents(self, surface: Surface) -> None:
        for spot, area in self._areas.items():
            cell = self.picture.cells[spot]
            if cell.split:
                _draw_split(surface, area, *cell.split, cell.role)
            elif self._has_block(cell):
                self._draw_block(surface, spot)
            else:
                content = self._content(spot)
                surface.center(area, content)
                if below := self._below(spot):
                    _draw_beside(surface, area, width_of(content), below)

    def crowded(self) -> list[Spot]:
        return [
            spot for spot in self._areas if pencil_marks.own_marks(self.picture.cells[spot]) and self._is_crowded(spot)
        ]

    def hides_marks(self) -> bool:
        return any(map(self._is_crowded, self._areas))

    def _is_crowded(self, spot: Spot) -> bool:
        cell = self.picture.cells[spot]
        if not (self.marks and cell.marks) or cell.text or self._has_block(cell):
            return False
        return self._marks(spot)[-1].text.endswith(pencil_marks.MORE)

    def _has_block(self, cell: Cell) -> bool:
        return self.layout.lines > 1 and self.marks and bool(cell.marks) and not (cell.text or is_only_placed(cell))

    def _draw_block(self, surface: Surface, spot: Spot) -> None:
        """The letters of its sets stand on the border above it."""
        cell = self.picture.cells[spot]
        area = self._areas[spot]
        block = pencil_marks.in_block(cell.marks, self.picture.slots, self._room(spot), len(area.ys))
        for number, spans in enumerate(block):
            is_middle = area.ys[number] == area.middle[0]
            surface.center(area.line(number), self._in_shape(spot, spans) if is_middle else spans)
        if border := self.layout.border(((spot[0] - 1, spot[1]), spot)):
            surface.write((border.ys.start, border.xs.stop - len(cell.tints)), pencil_marks.set_letters(cell))

    def _room(self, spot: Spot) -> int:
        room = len(self._areas[spot].xs)
        if spot in self._shapes:
            room -= AROUND
        if self._below(spot):
            room -= 1
        return room

    def _content(self, spot: Spot) -> TextLine:
        cell = self.picture.cells[spot]
        if cell.text:
            return self._in_shape(spot, [self._value(spot)])
        if self.marks and cell.marks:
            return self._in_shape(spot, self._marks(spot))
        if spot in self._shapes:
            return [TextSpan(self._shapes[spot].alone, "shape", cell.role, hue=cell.hue)]
        if cell.shape == "black" and cell.role in pencil_marks.SIGNS:
            return [TextSpan(pencil_marks.SIGNS[cell.role][0], "value", cell.role)]
        if cell.shade == "paint" and cell.role in ("base", "cover"):
            return [TextSpan(set_cell_size(" ×", self._room(spot)), "cross", "base")]
        return []

    def _in_shape(self, spot: Spot, content: TextLine) -> TextLine:
        if spot not in self._shapes or self._room(spot) < 1:
            return content
        shape = self._shapes[spot]
        hue = self.picture.cells[spot].hue
        return [TextSpan(shape.before, "shape", hue=hue), *content, TextSpan(shape.after, "shape", hue=hue)]

    def _value(self, spot: Spot) -> TextSpan:
        cell = self.picture.cells[spot]
        room = max(1, self._room(spot))
        text = lettering.signed_text(cell, room)
        if cell_len(text) > room:
            text = set_cell_size(text, room - 1) + pencil_marks.MORE
        if not (self._circled or cell.shape or cell.given) and self.picture.strokes:
            text = text.translate(pencil_marks.LOWERED)
        return TextSpan(text, "given" if cell.given else "value", cell.role, hue=cell.hue)

    def _marks(self, spot: Spot) -> TextLine:
        """Several marks leave a space to part them from the next cell's, unless a letter or a gap does that."""
        cell = self.picture.cells[spot]
        room = self._room(spot)
        slots = self.picture.slots
        if cell.tints:
            return pencil_marks.in_set(cell, room, slots)
        is_parted = len(cell.marks) > 1 and (room > 3 or slots > pencil_marks.MOST_UNPARTED)
        has_every_gap = len(self.layout.gap_columns) > len(self.layout.widths)
        if is_parted and not has_every_gap:
            room -= 1
        return pencil_marks.in_line(cell.marks, room, slots)

    def _below(self, spot: Spot) -> TextSpan | None:
        """Where no gap lies below a cell: the sign of the stroke there, or its stub if neither end shows it."""
        under = spot[0] + 1, spot[1]
        stroke = self.picture.strokes.get((spot, under))
        if stroke is None or self.layout.border((spot, under)):
            return None
        sign = lettering.stroke_span(stroke, lettered=len(self.picture.tints) > 1)
        if sign.text:
            return sign._replace(text=sign.text.translate(LOWERED_SIGNS))
        ends = [self.picture.cells.get(end) or Cell() for end in (spot, under)]
        if all(cell.text or cell.marks or cell.shape for cell in ends):
            return sign._replace(text=lettering.stroke_style(stroke)[pen.DOWN])
        return None


def _draw_beside(surface: Surface, area: ScreenArea, width: int, sign: TextSpan) -> None:
    """To the left of a cell's content of this width, unless a line runs there and its right is free."""
    y, start = area.start_of(width or 1)
    beside = [x for x in (start - 1, start + (width or 1)) if x in area.xs]
    free = [x for x in beside if surface.at((y, x)).part == "blank"]
    if beside:
        surface.write((y, (free or beside)[0]), [sign])


def _draw_split(surface: Surface, area: ScreenArea, across: str, down: str, role: str) -> None:
    """Like `16╲17`. In a roomy cell the clue across stands a line higher, and the clue down a line lower."""
    y, x = area.middle
    apart = 1 if len(area.ys) > 2 else 0
    surface.write((y + apart, x - cell_len(down)), [TextSpan(down, "clue", role)])
    surface.write((y, x), [TextSpan(lettering.DIAGONAL, "clue", role)])
    surface.write((y - apart, x + 1), [TextSpan(across, "clue", role)])
