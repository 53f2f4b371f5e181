"""A picture laid out in terminal columns, as spans that say what they show and name no color."""

from dataclasses import replace

from rizume.engine.kinds.picture import Picture
from rizume.engine.kinds.spots import Spot
from rizume.view.canvas_borders import draw_borders
from rizume.view.canvas_cells import Cells
from rizume.view.canvas_clues import draw_clues, draw_labels
from rizume.view.canvas_graph import draw_graph
from rizume.view.canvas_lines import draw_heads, draw_route_labels, draw_routes, draw_strokes
from rizume.view.geometry import Geometry, bare, natural
from rizume.view.surface import Line, Span, Surface

__all__ = ["Canvas", "Line", "Span", "plain"]


def plain(picture: Picture, marks: bool = True) -> str:
    canvas = Canvas(_as_typed(picture.in_text or picture), marks)
    return "\n".join("".join(span.text for span in line).rstrip() for line in canvas.lines())


def _as_typed(picture: Picture) -> Picture:
    """Until a line is drawn, circles that every clue has tell nothing. Without them, the board reads back."""
    clues = {spot: cell for spot, cell in picture.cells.items() if cell.text}
    if picture.strokes or picture.slots > 1 or any(cell.shape != "circle" for cell in clues.values()):
        return picture
    return replace(picture, cells=picture.cells | {spot: replace(cell, shape="") for spot, cell in clues.items()})


class Canvas:
    """Without a geometry, the picture gets the least that shows all of it."""

    def __init__(self, picture: Picture, marks: bool = True, geometry: Geometry | None = None) -> None:
        self.picture, self.marks = picture, marks
        self.geometry = geometry or (natural(picture) if marks else bare([picture]))
        self.roomy, self.ruled = self.geometry.lines > 1, self.geometry.ruled
        self._cells = Cells(picture, self.geometry, marks)

    def lines(self) -> list[Line]:
        """Drawn from the bottom up."""
        picture, geometry = self.picture, self.geometry
        surface = Surface(geometry.width, geometry.height)
        self._cells.draw_grounds(surface)
        draw_borders(surface, picture, geometry)
        draw_graph(surface, picture, geometry)
        draw_routes(surface, picture, geometry)
        draw_strokes(surface, picture, geometry)
        self._cells.draw_contents(surface)
        draw_clues(surface, picture, geometry)
        draw_heads(surface, picture, geometry)
        draw_route_labels(surface, picture, geometry)
        draw_labels(surface, picture, geometry)
        return surface.lines()

    def crowded(self) -> list[Spot]:
        """The step's cells that have no room for all their marks."""
        return self._cells.crowded()

    def hides_marks(self) -> bool:
        """Whether any cell has no room for all its marks."""
        return self._cells.hides_marks()
