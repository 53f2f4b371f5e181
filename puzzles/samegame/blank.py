"""An empty board to type the tiles into."""

from rizume.engine.errors import InputError
from rizume.engine.kinds.blank import Blank, Dial, Typed, numerals
from rizume.engine.kinds.picture import Picture
from rizume.engine.translatable import tr
from rizume.puzzles.samegame.puzzle import LONGEST_SIDE


class EmptySameGame(Blank):
    dials = (Dial.counting("columns", 2, LONGEST_SIDE, 5), Dial.counting("rows", 2, LONGEST_SIDE, 5))

    def __init__(self, columns: str, rows: str) -> None:
        self.height, self.width = int(rows), int(columns)
        self.values = numerals(9)

    def draw(self, typed: Typed) -> Picture:
        picture = super().draw(typed)
        for spot, color in typed.items():
            picture.cells[spot].hue = int(color) - 1
            picture.cells[spot].filled = True
        return picture

    def write(self, typed: Typed) -> str:
        if empty := [cell.name for cell in self.draw(typed).cells.values() if not cell.text]:
            raise InputError(tr("{cell} has no tile", cell=empty[0]), tr("Every cell needs one"))
        return super().write(typed)
