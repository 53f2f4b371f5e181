"""A picture laid out in terminal columns, as spans that say what they show and name no color."""

from dataclasses import replace

from rizume.engine.kinds.picture import Picture
from rizume.engine.kinds.spots import Spot
from rizume.view.terminal.borders import draw_borders
from rizume.view.terminal.cells import CellPainter
from rizume.view.terminal.clues import draw_clues, draw_labels
from rizume.view.terminal.graph import draw_graph
from rizume.view.terminal.layout import TerminalLayout
from rizume.view.terminal.lines import draw_heads, draw_route_labels, draw_routes, draw_strokes
from rizume.view.terminal.sizing import bare, natural
from rizume.view.terminal.surface import Surface, TextLine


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
    """Without a layout, the picture gets the least that shows all of it."""

    def __init__(self, picture: Picture, marks: bool = True, layout: TerminalLayout | None = None) -> None:
        self.picture = picture
        self.marks = marks
        self.layout = layout or (natural(picture) if marks else bare([picture]))

        self._cells = CellPainter(picture, self.layout, marks)

    def lines(self) -> list[TextLine]:
        """Drawn from the bottom up."""
        picture = self.picture
        layout = self.layout
        surface = Surface(layout.width, layout.height)
        self._cells.draw_grounds(surface)
        draw_borders(surface, picture, layout)
        draw_graph(surface, picture, layout)
        draw_routes(surface, picture, layout)
        draw_strokes(surface, picture, layout)
        self._cells.draw_contents(surface)
        draw_clues(surface, picture, layout)
        draw_heads(surface, picture, layout)
        draw_route_labels(surface, picture, layout)
        draw_labels(surface, picture, layout)
        return surface.lines()

    def crowded(self) -> list[Spot]:
        """The step's cells that have no room for all their marks."""
        return self._cells.crowded()

    def hides_marks(self) -> bool:
        """Whether any cell has no room for all its marks."""
        return self._cells.hides_marks()
