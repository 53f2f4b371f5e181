"""The player shades cells and crosses them out."""

from rizume.engine.kinds.picture import Picture
from rizume.engine.kinds.worksheet import DOT, Worksheet
from rizume.puzzles.nonogram.puzzle import Nonogram


class NonogramSheet(Worksheet[Nonogram]):
    def draw(self, entries: int, crosses: int) -> Picture:
        """A finished picture has lost its crosses, and gets no dots for them."""
        picture = super().draw(entries, crosses)
        for cell in picture.cells.values():
            cell.text = cell.text.replace(DOT, "")
        return picture
