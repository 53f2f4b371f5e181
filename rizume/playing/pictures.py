"""A game as a picture: the kind's own, with the player's marks and colors, and the faults pointed out."""

from collections.abc import Iterator
from typing import Any

from rizume.engine.bits import lowest, union
from rizume.engine.kinds.fields import FENCE, VALUE, Field
from rizume.engine.kinds.picture import Picture
from rizume.engine.kinds.worksheet import Worksheet
from rizume.playing.game import Game
from rizume.playing.position import COLORS

HIGHLIGHT = "base"


def picture_of(game: Game, faulty: int = 0, highlight: str | None = None) -> Picture:
    """`faulty` are candidates whose fields are pointed out, and `highlight` is a value that stands out everywhere."""
    sheet = game.sheet
    now = game.now
    picture = sheet.draw(now.entries, now.crosses)
    marks = game.marks
    placed = game.placed
    for field in sheet.fields:
        cells = [picture.cells[spot] for spot in field.spots]
        if field.scope & marks and not field.scope & placed:
            sheet.pencil(picture, field, _roles_of_marks(game, field, marks, highlight))
        for cell in cells:
            if field.name in now.cell_colors:
                cell.shade = COLORS[now.cell_colors[field.name]]
            if highlight and field.choices.get(highlight, 0) & placed:
                cell.role = HIGHLIGHT
    for field in sheet.fields_with(faulty):
        _point_out(picture, field)
    return picture


def _roles_of_marks(game: Game, field: Field, marks: int, highlight: str | None) -> dict[str, str]:
    roles = {}
    for value, candidate in field.choices.items():
        if candidate & marks:
            color = game.now.mark_colors.get(lowest(candidate))
            roles[value] = HIGHLIGHT if value == highlight else ""
            if color:
                roles[value] = COLORS[color]
    return roles


def _point_out(picture: Picture, field: Field) -> None:
    for spot in field.spots:
        picture.cells[spot].role = picture.cells[spot].shade = "broken"
    lines = picture.fences if field.sort == FENCE else picture.strokes
    for between in lines.keys() & field.edges:
        lines[between] = lines[between]._replace(role="broken")


def fullest(sheet: Worksheet[Any], with_marks: bool) -> Iterator[Picture]:
    """Pictures with as much on them as a game can have, so that no move changes the size of the board."""
    free = [field for field in sheet.fields if not sheet.is_given(field)]
    yield sheet.draw(union(field.choices[max(field.choices, key=len)] for field in free), 0)
    picture = sheet.draw(0, 0)
    for field in free:
        values = [value for value, candidate in field.choices.items() if candidate & sheet.start.open]
        if with_marks and field.sort == VALUE and values:
            sheet.pencil(picture, field, dict.fromkeys(values, ""))
    yield picture
