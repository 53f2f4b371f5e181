"""The tridagon: four *trios* that three digits cannot fill. A trio is three cells of a box that share no line.

Their other candidates are the *guardians*. No cell sees into all four of a rectangle of boxes, so where the guardians
exclude something, one trio has none. The search starts from that one, which gives it the three digits.
"""

from __future__ import annotations

from rizume.engine.clock import tick
from rizume.engine.kernel import bitset, choices
from rizume.engine.kernel.bitset import Mask
from rizume.engine.kernel.board import Board, Finding
from rizume.engine.kernel.findings import best_first
from rizume.engine.kernel.grid import GridScan


class Trio:
    def __init__(self, box: int, cells: list[int], side: int, guardians: list[int]) -> None:
        self.box = box
        self.cells = sorted(cells)
        self.guardians = guardians
        self.rows = [cell // side for cell in self.cells]
        first, second, third = [cell % side for cell in self.cells]
        self.columns = sorted([first, second, third])
        inversions = [first > second, first > third, second > third].count(True)
        #: Whether its digits, taken as a cycle, run the other way from left to right than from top to bottom.
        self.reverses = inversions % 2 == 1


class Tridagons(GridScan):
    """It cites the twelve cells. Details: the guardians, and the boxes whose trios reverse the order."""

    def find(self, board: Board, most: int) -> list[Finding]:
        grid = self.grid
        found: list[Finding] = []
        for box in range(grid.side):
            tick()
            narrow: Mask = 0
            for place in range(grid.side):
                narrow |= bitset.bit_if(2 <= bitset.count(board.left[grid.cell(box, place)]) <= 3, place)
            three = choices.first(narrow, 3)
            while three:
                one = grid.cell(box, bitset.lowest(three))
                two = grid.cell(box, bitset.lowest(bitset.rest(three)))
                last = grid.cell(box, bitset.highest(three))
                digits = board.left[one] | board.left[two] | board.left[last]
                if bitset.count(digits) == 3 and self._share_no_line(one, two, last):
                    self._close(board, digits, Trio(box, [one, two, last], grid.side, []), found)
                three = choices.following(narrow, three)
        return best_first(found)

    def _share_no_line(self, one: int, two: int, last: int) -> bool:
        side = self.grid.side
        rows = bitset.bit(one // side) | bitset.bit(two // side) | bitset.bit(last // side)
        columns = bitset.bit(one % side) | bitset.bit(two % side) | bitset.bit(last % side)
        return bitset.count(rows) == 3 and bitset.count(columns) == 3

    def _close(self, board: Board, digits: Mask, start: Trio, found: list[Finding]) -> None:
        """One trio has the rows of the first, one has its columns, and the opposite one joins those two."""
        grid = self.grid
        in_rows = self._trios(board, digits, grid.first_row, start.rows, start.box)
        if not in_rows:
            return
        below: Trio
        beside: Trio
        opposite: Trio
        for below in self._trios(board, digits, grid.first_column, start.columns, start.box):
            tick()
            for opposite in self._trios(board, digits, grid.first_row, below.rows, below.box):
                for beside in in_rows:
                    if beside.columns == opposite.columns:
                        self._judge(board, [start, beside, below, opposite], found)

    def _trios(self, board: Board, digits: Mask, family: int, lines: list[int], but: int) -> list[Trio]:
        """Those on three lines in any box but one, whose guardians still exclude something."""
        grid = self.grid
        trios = []
        one: int
        two: int
        last: int
        for box in range(grid.side):
            if box == but:
                continue
            for one in self._fitting(board, digits, box, family + lines[0]):
                for two in self._fitting(board, digits, box, family + lines[1]):
                    for last in self._fitting(board, digits, box, family + lines[2]):
                        if not self._share_no_line(one, two, last):
                            continue
                        guardians = grid.in_cell(board, one, ~digits) + grid.in_cell(board, two, ~digits)
                        guardians += grid.in_cell(board, last, ~digits)
                        if not guardians or board.common_rivals(guardians):
                            trios.append(Trio(box, [one, two, last], grid.side, guardians))
        return trios

    def _fitting(self, board: Board, digits: Mask, box: int, line: int) -> list[int]:
        """The cells of a box in a line that have several of the digits."""
        cell: int
        fitting = []
        for cell in self.grid.cells(box, self.grid.shared(box, line)):
            if bitset.several(board.left[cell] & digits):
                fitting.append(cell)
        return fitting

    def _judge(self, board: Board, trios: list[Trio], found: list[Finding]) -> None:
        reversing = [trio.box for trio in trios if trio.reverses]
        guardians = [guardian for trio in trios for guardian in trio.guardians]
        if len(reversing) % 2 == 0 or not guardians or len({trio.box for trio in trios}) < 4:
            return
        cells = [cell for trio in trios for cell in trio.cells]
        if len(guardians) == 1:
            found.append(Finding(guardians, [], cells, (guardians, reversing)))
        elif removed := board.common_rivals(guardians):
            found.append(Finding([], removed, cells, (guardians, reversing)))
