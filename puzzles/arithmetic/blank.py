"""A calculation of a chosen shape, to type the known digits into."""

from dataclasses import replace
from string import ascii_uppercase, digits

from rizume.engine.errors import InputError
from rizume.engine.kinds.blank import Blank, Dial, Typed
from rizume.engine.kinds.picture import Cell, Picture
from rizume.engine.kinds.spots import Spot, spot_name
from rizume.engine.translatable import tr
from rizume.puzzles.arithmetic import picture
from rizume.puzzles.arithmetic.blank_layouts import OPERATORS, blank_layout
from rizume.puzzles.arithmetic.layout import BLANK, DIVIDED, OPEN, TIMES, PaperRow
from rizume.puzzles.arithmetic.readers import parse

#: What is typed in an open place to say that some digit stands there, or that none does.
SOME = "*"
NONE = "-"


class EmptyCalculation(Blank):
    dials = (
        Dial("operator", OPERATORS, TIMES),
        Dial.counting("first", 1, 9, 2),
        Dial.counting("second", 1, 6, 2),
        Dial("quotient", ("longer", "shorter"), "longer"),
    )
    values = (*digits, *ascii_uppercase, SOME, NONE)

    def __init__(self, operator: str, first: str, second: str, quotient: str) -> None:
        length = int(first) - int(second)
        if quotient == "longer":
            length += 1
        puzzle = parse(blank_layout(operator, int(first), int(second), length), {})
        self.layout = puzzle.layout
        self._empty = picture.draw(puzzle.start, None)
        self.height, self.width = self._empty.height, self._empty.width
        self._top = self.height - 1 - self.layout.line_of(len(self.layout.rows) - 1)
        operands = (0, 1, 2) if operator == DIVIDED else (0, 1)
        #: The rows that are not working: the operands and the result.
        self._whole_numbers = {*operands, len(self.layout.rows) - 1}

    def _cells(self, index: int, typed: Typed) -> list[str]:
        """A row as it stands. A place is open only while nothing is known of those at its left."""
        row = self.layout.rows[index]
        spots = [(self._top + line, column) for line, column in self.layout.spots(index)]
        cells = [typed.get(spot, cell).replace(SOME, BLANK) for spot, cell in zip(spots, row.cells, strict=True)]
        start = max((place + 1 for place, cell in enumerate(cells) if cell == NONE), default=0)
        first = start or next((place for place, cell in enumerate(cells) if cell != OPEN), len(cells))
        return [NONE] * start + cells[start:first] + [cell.replace(OPEN, BLANK) for cell in cells[first:]]

    def draw(self, typed: Typed) -> Picture:
        cells = {}
        for index in range(len(self.layout.rows)):
            for (line, column), text in zip(self.layout.spots(index), self._cells(index, typed), strict=True):
                spot = self._top + line, column
                cells[spot] = Cell("" if text == NONE else text, spot_name((line, column)), given=text.isalnum())
        return replace(self._empty, cells=cells, ruled=False)

    def write(self, typed: Typed) -> str:
        """A row of the working that has no digits is left out."""
        rows = []
        for index, row in enumerate(self.layout.rows):
            cells = "".join(self._cells(index, typed)).lstrip(NONE)
            if index in self._whole_numbers:
                _check_number(cells, self.layout.spots(index))
            if cells:
                rows.append(PaperRow(cells, row.shift))
        return replace(self.layout, rows=tuple(rows)).write()


def _check_number(cells: str, spots: list[Spot]) -> None:
    if not cells:
        raise InputError(tr("the number that ends at {cell} has no digits", cell=spot_name(spots[-1])))
    if cells[0] == "0" and len(cells) > 1:
        raise InputError(tr("no number starts with 0, as at {cell}", cell=spot_name(spots[-len(cells)])))
