"""How a game's board is fitted into the room. No move changes its size, other than a pencil mark that needs room."""

from typing import Any

from rizume.engine.kinds.picture import Picture
from rizume.engine.kinds.worksheet import Worksheet
from rizume.playing.pictures import fullest
from rizume.tui import arrangement
from rizume.tui.arrangement import Arrangement
from rizume.view.terminal.canvas import Canvas

#: Columns and lines.
Room = tuple[int, int]


def _has_drawn_clues(picture: Picture) -> bool:
    return bool(picture.cages or picture.routes or picture.signs or picture.corners)


class Fitting:
    def __init__(self, sheet: Worksheet[Any]) -> None:
        self._sheet = sheet
        self._pictures: dict[bool, list[Picture]] = {}
        self._plans: dict[tuple[Room, bool], Arrangement] = {}

    def _fullest(self, has_marks: bool) -> list[Picture]:
        with_marks = has_marks or self._sheet.room_for_marks
        if with_marks not in self._pictures:
            self._pictures[with_marks] = list(fullest(self._sheet, with_marks))
        return self._pictures[with_marks]

    def for_game(self, room: Room, has_marks: bool, picture: Picture, has_long_hint: bool) -> Arrangement:
        """The board is small if it would not fit otherwise, unless that hid the player's marks.

        Cages and lines take the room that marks would have. A board with those stays small for as long as it can.
        Then it takes the room of the words, unless a long hint needs that.
        """
        plan = self._plan(room, has_marks)
        if not (has_marks and plan.overflows and _has_drawn_clues(picture)):
            return plan
        small = self._plan(room, has_marks=False)
        if not (small.overflows or Canvas(picture, True, small.layout).hides_marks()):
            return small
        if has_long_hint:
            return plan
        return arrangement.across_the_room(self._fullest(has_marks), *room) or plan

    def _plan(self, room: Room, has_marks: bool) -> Arrangement:
        if (room, has_marks) not in self._plans:
            pictures = self._fullest(has_marks)
            small = not has_marks and arrangement.opens_small(pictures, *room)
            self._plans[room, has_marks] = arrangement.for_board(pictures, *room, small)
        return self._plans[room, has_marks]

    def for_scene(self, room: Room, has_marks: bool, scene: Picture) -> tuple[Arrangement, Picture]:
        """Where the whole of a hint's scene would not fit, it keeps only the step's own marks."""
        pictures = self._fullest(has_marks)
        plan = arrangement.for_board([*pictures, scene], *room)
        if not plan.overflows:
            return plan, scene
        thinned = arrangement.thinned(scene)
        return arrangement.for_board([*pictures, thinned], *room, small=True), thinned
