"""Playing by drawing lines and crossing them out, between the centers of cells or between dots."""

import dataclasses
from collections.abc import Iterator
from typing import ClassVar

from rich.text import Text
from textual.binding import BindingType

from rizume.engine.kinds.fields import FENCE, Field
from rizume.engine.kinds.spots import Border, Spot, around, border, spot_name
from rizume.playing.position import Position
from rizume.playing.saves import SaveFile
from rizume.settings import Settings
from rizume.tui.keys import bindings
from rizume.tui.playing.cursor_board import CURSOR, PRESS, RELEASE, CursorBoard, Glow, covers
from rizume.tui.playing.keys import DRAWING
from rizume.tui.playing.play_screen import PlayScreen
from rizume.tui.widgets.key_bar import Shortcut
from rizume.view.terminal.surface import Point, ScreenArea

#: The commands that wait for an arrow.
WHY, CROSS = "why", "cross"


@dataclasses.dataclass
class _Drag:
    """What the mouse has done since it was pressed."""

    pressed: Point
    holds_cursor: bool = False
    #: Whether it has left the place where it was pressed.
    has_left: bool = False
    #: Its edges, each with the position before it.
    edges: list[tuple[Border, Position]] = dataclasses.field(default_factory=list)
    #: What it does to each: it crosses out or draws, so many times. With 0 it takes that away.
    crossing: bool = False
    times: int = 0


class DrawingScreen(PlayScreen):
    KEYS = DRAWING
    BINDINGS: ClassVar[list[BindingType]] = bindings(KEYS)

    def __init__(self, save_file: SaveFile, settings: Settings, sort: str, welcome: str) -> None:
        sheet = save_file.game.sheet
        #: By the two cells or dots that each joins.
        self.lines = {ends: field for field in sheet.fields if field.sort == sort for ends in field.joins()}
        super().__init__(save_file, settings, sort, sorted({end for ends in self.lines for end in ends}), welcome)
        cells = {} if sort == FENCE else sheet.picture(sheet.start).cells
        #: The clues, at which a line ends.
        self._goals = {spot for spot in self.spots if spot in cells and cells[spot].given and cells[spot].text}
        self.cursor = min(self._goals, default=self.cursor)
        self.pen_is_down = False
        self._drag = _Drag((0, 0))

    # Drawing

    def area_of(self, spot: Spot) -> ScreenArea:
        """A dot is too small to see or to hit, so it takes a column on each side."""
        if self.sort != FENCE:
            return super().area_of(spot)
        ys, xs = self.board_layout.corner(spot)
        return ScreenArea(ys, range(xs.start - 1, xs.stop + 1))

    def glows(self) -> list[Glow]:
        return [Glow(self.area_of(self.cursor), "link" if self.pen_is_down else "base", CURSOR)]

    def place(self) -> list[str]:
        row, column = self.cursor
        name = self.words("play.dot", row=row + 1, column=column + 1) if self.sort == FENCE else spot_name(self.cursor)
        return [name, self.words("play.pen-down" if self.pen_is_down else "play.pen-up")]

    def instructions(self) -> Iterator[Text]:
        yield Text(self.words("play.how-pen-down" if self.pen_is_down else "play.how-draw"))

    def shortcuts(self) -> list[Shortcut]:
        return [("Space", "lift" if self.pen_is_down else "draw", "screen.pen"), ("m", "cross", "screen.cross_next")]

    # Keys

    def _toward(self, down: int, across: int, start: Spot | None = None) -> tuple[Field | None, Spot]:
        """The edge on one side of the cursor or of `start`, and its other end."""
        row, column = start or self.cursor
        end = row + down, column + across
        return self.lines.get(border((row, column), end)), end

    def _next_times(self, field: Field) -> int:
        """A line, a double line where there are such, and then none again."""
        return (self.game.times_drawn(field) + 1) % (len(field.choices) + 1)

    def action_go(self, down: int, across: int) -> None:
        if self.awaiting == CROSS:
            self.action_cross(down, across)
        elif self.awaiting == WHY:
            self._why(down, across)
        elif self.pen_is_down:
            self.action_draw(down, across)
        else:
            super().action_go(down, across)

    def action_draw(self, down: int, across: int) -> None:
        """The cursor goes to the far end of a line that spans several cells. At a clue the pen lifts."""
        field, end = self._toward(down, across)
        if field is None:
            return
        while self._toward(down, across, end)[0] is field:
            end = end[0] + down, end[1] + across
        self.cursor = end
        if end in self._goals:
            self.pen_is_down = False
        self.moved(self.game.draw([field], self._next_times(field)))

    def action_cross(self, down: int, across: int) -> None:
        field, _ = self._toward(down, across)
        self.moved(field is not None and self.game.cross([field], not self.game.is_crossed(field)))

    def _why(self, down: int, across: int) -> None:
        field, _ = self._toward(down, across)
        if field:
            self.ask(field.scope & self.game.now.entries or next(iter(field.choices.values())))

    def action_cross_next(self) -> None:
        self.wait_for(CROSS, "side-cross")

    def action_why(self) -> None:
        self.wait_for(WHY, "side-why")

    def action_pen(self) -> None:
        self.pen_is_down = not self.pen_is_down
        self.moved(False)

    def let_go(self) -> bool:
        was_down = self.pen_is_down
        self.pen_is_down = False
        return was_down

    def _sides(self, spot: Spot) -> dict[Spot, Field]:
        return {other: self.lines[border(spot, other)] for other in around(spot) if border(spot, other) in self.lines}

    def action_erase(self) -> None:
        self.moved(self.game.erase(list(self._sides(self.cursor).values())))

    def action_erase_line(self) -> None:
        """All that hangs together with the cursor."""
        line = set[Field]()
        waiting = [self.cursor]
        reached = set(waiting)
        while waiting:
            for other, field in self._sides(waiting.pop()).items():
                if self.game.times_drawn(field):
                    line.add(field)
                    waiting += {other} - reached
                    reached.add(other)
        self.moved(self.game.draw(list(line), 0))

    # The mouse

    def pointed(self, event: CursorBoard.Pointed) -> None:
        spot = self.spot_at(event.point)
        if event.phase == PRESS:
            self._drag = _Drag(event.point)
            self.has_dragged = self.pen_is_down = False
        if spot and self._drag.holds_cursor:
            self._drag_to(spot, event.other)
        elif spot:
            self._drag.holds_cursor = True
            self.go_to(spot)
        if event.phase == RELEASE and not self._drag.has_left:
            self._click(event.other)

    def _click(self, crossing: bool) -> None:
        """On an edge, it draws that or crosses it out."""
        for field in set(self.lines.values()):
            if any(covers(self.board_layout.border(between), self._drag.pressed) for between in field.edges):
                self._choose_stroke(field, crossing)
                self.moved(self._stroke(field))

    def _choose_stroke(self, field: Field, crossing: bool) -> None:
        self._drag.crossing = crossing
        self._drag.times = int(not self.game.is_crossed(field)) if crossing else self._next_times(field)

    def _stroke(self, field: Field) -> bool:
        return (
            self.game.cross([field], bool(self._drag.times))
            if self._drag.crossing
            else self.game.draw([field], self._drag.times)
        )

    def _drag_to(self, goal: Spot, crossing: bool) -> None:
        """A quick hand skips cells, so those between are filled in. The first edge says what happens to all."""
        if goal == self.cursor:
            return
        while self.cursor != goal:
            down, across = goal[0] - self.cursor[0], goal[1] - self.cursor[1]
            step = (0, across // abs(across)) if abs(across) >= abs(down) else (down // abs(down), 0)
            field, end = self._toward(*step)
            if end not in self.spots:
                break
            ends = border(self.cursor, end)
            self.cursor = end
            if field:
                self._drag_along(ends, field, crossing)
        self.draw_cursor()

    def _drag_along(self, ends: Border, field: Field, crossing: bool) -> None:
        """Going back takes the last edge back."""
        if not self._drag.has_left:
            self._drag.has_left = True
            self._choose_stroke(field, crossing)
        if self._drag.edges and self._drag.edges[-1][0] == ends:
            self.dragged(self.game.return_to(self._drag.edges.pop()[1]))
        else:
            self._drag.edges.append((ends, self.game.now))
            self.dragged(self._stroke(field))
