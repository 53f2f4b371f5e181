"""Where the cells and marks of some pictures fall on paper or on the page. One cell is one unit."""

import re
from collections.abc import Sequence
from itertools import accumulate

from rizume.engine.kinds.picture import Dot, Picture, Place
from rizume.engine.kinds.spots import Border, Spot
from rizume.view.scenes.dimensions import Dimensions
from rizume.view.vector.shapes import Box, Point, ems

TEXT_SIZE, LABEL_SIZE, WORD_MARK_SIZE, BOXED_MARK_SIZE = 0.62, 0.36, 0.26, 0.3
#: Of the labels of a picture with narrow columns.
UPRIGHT_SIZE = 0.5
#: The breadth of a row or a column of clues outside the grid.
OUTSIDE = 0.7
#: A terminal's column and line, in which a graph is laid out.
GRAPH_COLUMN, GRAPH_LINE = 0.22, 0.52
#: The block of a cell's marks: its shares of the width and the height, and how far it is lowered.
#: It draws in where signs stand on the borders, and under the label of a cage.
BLOCK, BLOCK_AMONG_SIGNS, BLOCK_IN_CAGE = (0.9, 0.9, 0.0), (0.76, 0.76, 0.0), (0.76, 0.66, 0.075)


class VectorLayout:
    """A column is wider than one unit only where it holds words, and a row is taller only for words as marks.

    Labels that only number the cells are left out unless it is `numbered`, and pencil marks unless it has `marks`.
    """

    def __init__(self, pictures: Sequence[Picture], numbered: bool = False, marks: bool = True) -> None:
        self.dimensions = Dimensions.of(pictures)
        self.numbered = numbered
        self.marks = marks
        self.label_size, self.left, self.top = self._room_for_labels(pictures)
        self._xs = list(accumulate(self._widths(pictures), initial=self.left))
        self._ys = list(accumulate(self._heights(pictures), initial=self.top))
        self.width, self.height = self._xs[-1], self._ys[-1]
        self._block = _block_of_marks(pictures)

    def _room_for_labels(self, pictures: Sequence[Picture]) -> tuple[float, float, float]:
        """Their size, and what they take to the left of the grid and above it."""
        labels = [label for picture in pictures for label in self.row_labels(picture) if label]
        upright = [label for picture in pictures if picture.narrow_columns for label in picture.column_labels]
        if upright:
            left, top = (max(map(ems, its), default=0) * UPRIGHT_SIZE + 0.4 for its in (labels, upright))
            return UPRIGHT_SIZE, left, top
        are_signs = all(len(label) < 2 and not label.isalnum() for label in labels)
        size = TEXT_SIZE if are_signs else LABEL_SIZE
        left = max((ems(label) * size + 0.3 for label in labels), default=0)
        top = 0.6 if any(map(self.column_labels, pictures)) else 0
        return size, left, top

    def _heights(self, pictures: Sequence[Picture]) -> list[float]:
        """The empty rows above the first cell take no room."""
        dimensions = self.dimensions
        if dimensions.boxed:
            return [GRAPH_LINE] * dimensions.height
        first_used = min((row for picture in pictures for row, _ in picture.cells), default=0)
        tall = max(1, dimensions.down * WORD_MARK_SIZE * 1.3) if self.marks and dimensions.across == 1 else 1
        heights = dict.fromkeys(dimensions.rows, OUTSIDE)
        for row in range(dimensions.height):
            heights[row] = tall if row >= first_used else 0
        return list(heights.values())

    def row_labels(self, picture: Picture) -> list[str]:
        return [label if self.numbered else re.sub(r"^r\d+\b", "", label).strip() for label in picture.row_labels]

    def column_labels(self, picture: Picture) -> Sequence[str]:
        return [] if "c1" in picture.column_labels and not self.numbered else picture.column_labels

    def _widths(self, pictures: Sequence[Picture]) -> list[float]:
        if self.dimensions.boxed:
            return [GRAPH_COLUMN] * self.dimensions.width
        widths = {column: 1.0 if 0 <= column < self.dimensions.width else OUTSIDE for column in self.dimensions.columns}
        for picture in pictures:
            for (_, column), cell in picture.cells.items():
                for word in [cell.text, *(mark.text for mark in cell.marks)]:
                    if ems(word) > 1.5 and not word.isdigit():
                        widths[column] = max(widths[column], ems(word) * LABEL_SIZE + 0.45)
            for column, label in enumerate(self.column_labels(picture)):
                if not picture.narrow_columns:
                    widths[column] = max(widths[column], ems(label) * LABEL_SIZE + 0.2)
        return list(widths.values())

    def dot(self, dot: Dot) -> Point:
        """A picture that has grown past those that the layout was made for goes on in whole units."""
        return _along(self._xs, dot[1] - self.dimensions.columns.start), _along(
            self._ys, dot[0] - self.dimensions.rows.start
        )

    def box(self, spot: Spot) -> Box:
        (left, top), (right, bottom) = self.dot(spot), self.dot((spot[0] + 1, spot[1] + 1))
        if width := self.dimensions.boxed.get(spot):
            left, right = left - (width // 2 + 0.8) * GRAPH_COLUMN, right + (width // 2 + 0.8) * GRAPH_COLUMN
        return Box(left, top, right - left, bottom - top)

    def middle(self, spot: Spot) -> Point:
        return self.box(spot).middle

    def border(self, between: Border) -> tuple[Point, Point]:
        """The ends of the line that parts two cells."""
        (above, _), (row, column) = between
        return self.dot((row, column)), self.dot((row + 1, column) if above == row else (row, column + 1))

    def place(self, place: Place) -> Point:
        spot, slot = place
        x, y = self.middle(spot)
        if slot is None:
            return x, y
        box = self.box(spot)
        across = self.dimensions.across
        down = self.dimensions.down
        row, column = divmod(slot % (across * down), across)
        wide, tall, lowered = self._block
        x += ((column + 0.5) / across - 0.5) * box.width * wide
        return x, y + lowered + ((row + 0.5) / down - 0.5) * box.height * tall

    @property
    def mark_size(self) -> float:
        across, down = self.dimensions.across, self.dimensions.down
        if self.dimensions.boxed:
            return BOXED_MARK_SIZE
        if across == 1 and down > 1:
            return WORD_MARK_SIZE
        return min(0.42, min(0.76, self._block[1] * 0.95) / max(across, down))


def _block_of_marks(pictures: Sequence[Picture]) -> tuple[float, float, float]:
    if any(cage.label for picture in pictures for cage in picture.cages):
        return BLOCK_IN_CAGE
    if any(picture.signs or picture.corners or picture.cages for picture in pictures):
        return BLOCK_AMONG_SIGNS
    return BLOCK


def _along(edges: Sequence[float], place: int) -> float:
    return edges[place] if 0 <= place < len(edges) else edges[-1] + place - len(edges) + 1
