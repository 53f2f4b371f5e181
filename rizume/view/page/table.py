"""A picture as a table of short texts, for a screen reader."""

from collections import defaultdict

from rizume.engine.kinds.picture import Cell, Picture
from rizume.engine.kinds.spots import Spot, spot_name
from rizume.view.vector.drawing import Drawing
from rizume.view.words import Words


def table(drawing: Drawing, words: Words) -> list[list[str]]:
    """The first row and the first column are the headers. Clues outside the grid have their own rows and columns."""
    picture = drawing.picture
    dimensions = drawing.layout.dimensions
    if picture.boxes:
        return _graph(picture, drawing.layout.marks)
    lines = _lines(picture, words)

    def told(spot: Spot) -> str:
        if spot in picture.outside:
            return picture.outside[spot].text
        content = _content(picture.cells[spot], drawing.layout.marks) if spot in picture.cells else ""
        captions = "; ".join(map(words.say, picture.captions.get(spot, ())))
        return " ".join([content, *lines.get(spot, []), captions]).strip()

    row_labels = dict(enumerate(picture.row_labels))
    column_labels = dict(enumerate(picture.column_labels))
    return [
        ["", *(column_labels.get(column, "") for column in dimensions.columns)],
        *(
            [row_labels.get(row, ""), *(told((row, column)) for column in dimensions.columns)]
            for row in dimensions.rows
        ),
    ]


def _graph(picture: Picture, with_marks: bool) -> list[list[str]]:
    """A row for each box: its name, what it holds, and the boxes that it is linked to."""
    linked: dict[Spot, list[str]] = {spot: [] for spot in picture.boxes}
    for one, other in picture.links:
        linked[one].append(picture.cells[other].text)
        linked[other].append(picture.cells[one].text)
    rows = [
        [picture.cells[y, x].text, _content(picture.cells[y + 1, x], with_marks), ", ".join(others)]
        for (y, x), others in linked.items()
    ]
    return [["", "", "↔"], *rows]


def _content(cell: Cell, with_marks: bool) -> str:
    if cell.split:
        return "\\".join(reversed(cell.split))
    if cell.text or not (with_marks and cell.marks):
        return cell.text or {"black": "■", "disc": "●", "circle": "○"}.get(cell.shape, "")
    return "(" + " ".join(mark.text for mark in cell.marks) + ")"


def _lines(picture: Picture, words: Words) -> dict[Spot, list[str]]:
    """The lines that stand already, each told in the first of its two cells that is on the board."""
    lines = defaultdict(list)
    for key, strokes in ("page.joined", picture.strokes), ("page.fenced", picture.fences):
        for (one, other), stroke in strokes.items():
            if stroke.crossed or stroke.tint:
                continue
            if one in picture.cells and other in picture.cells:
                lines[one].append(words(key, cell=spot_name(other)))
            else:
                lines[one if one in picture.cells else other].append(words("page.rim"))
    return lines
