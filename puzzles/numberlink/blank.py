"""An empty board to type the pairs into."""

from string import ascii_uppercase

from rizume.engine.kinds.blank import Blank, Dial, Typed, numerals
from rizume.engine.kinds.picture import Picture
from rizume.puzzles.numberlink.board import HIDDEN, LONGEST_SIDE


class EmptyNumberlink(Blank):
    dials = (Dial.counting("columns", 2, LONGEST_SIDE, 7), Dial.counting("rows", 2, LONGEST_SIDE, 7))

    def __init__(self, columns: str, rows: str) -> None:
        self.height, self.width = int(rows), int(columns)
        self.values = [*numerals(self.height * self.width // 2), *ascii_uppercase, HIDDEN]

    def draw(self, typed: Typed) -> Picture:
        picture = super().draw(typed)
        for spot, label in typed.items():
            picture.cells[spot].hue = None if label == HIDDEN else self.values.index(label)
        return picture
