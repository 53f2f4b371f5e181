"""What follows when some cells must not end up as a swap. `techniques/sudoku/uniqueness.py` explains each way.

The cells' other candidates are the *guards*, and one of them holds. A finding's details are the way's name, the
swap's candidates, the guards, and what else its wording needs.
"""

from __future__ import annotations

from typing import Any

from rizume.engine.kernel import bitset, choices
from rizume.engine.kernel.arrays import Ints, masks
from rizume.engine.kernel.bitset import Mask
from rizume.engine.kernel.board import Board, Finding
from rizume.engine.kernel.grid import Grid

LARGEST_SET = 6


class DeadlyPattern:
    """Lay it over one swap after another, and its findings gather in `found`."""

    def __init__(self, grid: Grid, board: Board) -> None:
        self._grid = grid
        self._board = board
        self._cells = Ints(grid.area)
        #: For each cell, its digits in the swap.
        self._own = masks(grid.area)
        #: All the digits of the swap, and all those of its guards.
        self._digits: Mask = 0
        self._extra: Mask = 0
        self.guarded = Ints(grid.area)
        #: Whether a digit of the swap is written in, and whether all its candidates are open.
        self.filled = False
        self.whole = False
        self.found: list[Finding] = []

    def cover(self, cells: list[int], pair: Mask) -> None:
        self._lift()
        for cell in cells:
            self._include(cell, pair)

    def cover_all(self, swap: Board) -> None:
        """The swap is all that is open on another board."""
        self._lift()
        for cell in range(self._grid.area):
            if swap.left[cell]:
                self._include(cell, swap.left[cell])

    def _lift(self) -> None:
        for n in range(self._cells.size):
            self._own[self._cells.at[n]] = 0
        self._cells.size = self.guarded.size = 0
        self._digits = self._extra = 0
        self.filled = False
        self.whole = True

    def _include(self, cell: int, own: Mask) -> None:
        left = self._board.left[cell]
        self._cells.append(cell)
        self._own[cell] = own
        self._digits |= own
        self._extra |= left & ~own
        if left & ~own:
            self.guarded.append(cell)
        if self._board.met[cell]:
            self.filled = True
        if own & ~left:
            self.whole = False

    def _guards(self) -> list[int]:
        guards = []
        for n in range(self.guarded.size):
            guards += self._grid.in_cell(self._board, self.guarded.at[n], ~self._own[self.guarded.at[n]])
        return guards

    def _report(self, way: str, removed: list[int], because: list[int], size: int, more: dict[str, Any]) -> None:
        if not removed:
            return
        swap = []
        for n in range(self._cells.size):
            swap += self._board.members(self._cells.at[n], self._own[self._cells.at[n]])
        finding: Finding = Finding([], removed, because, (way, swap, self._guards(), more))
        finding.size = size
        self.found.append(finding)

    def _guarded_places(self, house: int) -> Mask:
        """Empty unless the house holds all the guarded cells, and they are several."""
        places: Mask = 0
        for n in range(self.guarded.size):
            places |= self._grid.place(house, self.guarded.at[n])
        return places if bitset.count(places) == self.guarded.size > 1 else 0

    def _houses(self) -> list[int]:
        """Those that hold all the guarded cells."""
        grid = self._grid
        houses = []
        if self.guarded.size:
            cell = self.guarded.at[0]
            for n in range(grid.first_house[cell], grid.first_house[cell + 1]):
                if self._guarded_places(grid.house.at[n]):
                    houses.append(grid.house.at[n])
        return houses

    def _confined(self, house: int, digit: int) -> bool:
        """Whether the digit's places in the house all lie in the swap."""
        group = self._grid.group(house, digit)
        places = self._board.left[group] | self._board.met[group]
        while places and bitset.has(self._own[self._grid.cell(house, bitset.lowest(places))], digit):
            places = bitset.rest(places)
        return not places

    def _in_guarded(self, digits: Mask) -> list[int]:
        """These digits of the swap, in the guarded cells."""
        found = []
        for n in range(self.guarded.size):
            found += self._grid.in_cell(self._board, self.guarded.at[n], digits & self._own[self.guarded.at[n]])
        return found

    def numbered_types(self, any_size: bool) -> None:
        self.one_cell()
        self.one_digit()
        if self.guarded.size == 2 and self._grid.sees(self.guarded.at[0], self.guarded.at[1]):
            self.locked_digit()
            self.naked_sets()
            for house in self._houses():
                self._hidden_sets(house, any_size)

    def one_cell(self) -> None:
        if self.guarded.size == 1:
            self._report("deadly.one-cell", self._in_guarded(self._digits), [], 0, {})

    def one_digit(self) -> None:
        if self.guarded.size > 1 and bitset.single(self._extra):
            self._report("deadly.one-digit", self._board.common_rivals(self._guards()), [], 0, {})

    def locked_digit(self) -> None:
        if self.guarded.size != 2:
            return
        shared = self._own[self.guarded.at[0]] & self._own[self.guarded.at[1]]
        house: int
        for house in self._houses():
            for digit in range(self._grid.side):
                if bitset.has(shared, digit) and self._confined(house, digit):
                    because = [self._grid.group(house, digit)]
                    removed = self._in_guarded(~bitset.bit(digit))
                    self._report("deadly.locked-digit", removed, because, 0, {"digit": digit})

    def naked_sets(self) -> None:
        """A finding's size is the number of other cells in the set."""
        if not bitset.several(self._extra):
            return
        house: int
        for house in self._houses():
            others: Mask = 0
            for place in range(self._grid.side):
                if bitset.several(self._board.left[self._grid.cell(house, place)]):
                    others |= bitset.bit(place)
            others &= ~self._guarded_places(house)
            end: int = min(bitset.count(others), LARGEST_SET)
            for size in range(bitset.count(self._extra) - 1, end):
                self._naked_sets_of(house, others, size)

    def _naked_sets_of(self, house: int, others: Mask, size: int) -> None:
        grid = self._grid
        small: Mask = 0
        for place in range(grid.side):
            if bitset.has(others, place) and bitset.count(self._with_digits_of(house, bitset.bit(place))) <= size + 1:
                small |= bitset.bit(place)
        places = choices.first(small, size)
        while places:
            used = self._with_digits_of(house, places)
            if bitset.count(used) == size + 1:
                removed = grid.in_places(self._board, house, others ^ places, used)
                self._report("deadly.naked-set", removed, grid.cells(house, places), size, {"house": house})
            places = choices.following(small, places)

    def _with_digits_of(self, house: int, places: Mask) -> Mask:
        used = self._extra
        while places:
            used |= self._board.left[self._grid.cell(house, bitset.lowest(places))]
            places = bitset.rest(places)
        return used

    def _places_of(self, house: int, digits: Mask) -> Mask:
        places: Mask = 0
        while digits:
            places |= self._board.left[self._grid.group(house, bitset.lowest(digits))]
            digits = bitset.rest(digits)
        return places

    def _hidden_sets(self, house: int, any_size: bool) -> None:
        """The swap's two digits fill at most one of the two guarded cells. The size is the number of other digits.

        Sudoku Explainer tries only sets of at least as many digits as the guards have, and under half the house.
        """
        guarded = self._guarded_places(house)
        others: Mask = 0
        for digit in range(self._grid.side):
            places = self._places_of(house, bitset.bit(digit))
            if bitset.has(self._digits, digit):
                if not places:
                    return
            elif places and not places & guarded:
                others |= bitset.bit(digit)
        smallest = 0
        end: int = min(bitset.count(others), LARGEST_SET - 2) + 1
        if not any_size:
            smallest = max(bitset.count(self._extra) - 2, 0)
            end = min(end, max(bitset.count(self._places_of(house, bitset.below(self._grid.side))) - 3, 0) // 2)
        for size in range(smallest, end):
            more = choices.first(others, size)
            self._hidden_set(house, more, guarded)
            more = choices.following(others, more)
            while more:
                self._hidden_set(house, more, guarded)
                more = choices.following(others, more)

    def _hidden_set(self, house: int, more: Mask, guarded: Mask) -> None:
        grid = self._grid
        places = self._places_of(house, self._digits | more) & ~guarded
        if bitset.count(places) == bitset.count(more) + 1:
            because = [grid.group(house, digit) for digit in choices.listed(self._digits) + choices.listed(more)]
            removed = grid.in_places(self._board, house, places, ~(self._digits | more))
            details = {"house": house, "rest": grid.cells(house, places)}
            self._report("deadly.hidden-set", removed, because, bitset.count(more), details)

    def opposite_corners(self) -> None:
        """Of a rectangle: a digit forms an X-Wing on it. In one guarded corner it would be in the other too."""
        grid = self._grid
        if self.guarded.size != 2 or self._houses():
            return
        first, last = self._cells.at[0], self._cells.at[3]
        digit: int
        for digit in choices.listed(self._digits):
            one, other = grid.first_row + first // grid.side, grid.first_row + last // grid.side
            if not (self._confined(one, digit) and self._confined(other, digit)):
                one, other = grid.first_column + first % grid.side, grid.first_column + last % grid.side
            if self._confined(one, digit) and self._confined(other, digit):
                because = [grid.group(one, digit), grid.group(other, digit)]
                self._report("opposite", self._in_guarded(bitset.bit(digit)), because, 0, {"digit": digit})

    def hidden_corner(self) -> None:
        """Of a rectangle, opposite a corner without guards: one digit is confined in both lines, so the other goes."""
        grid = self._grid
        for n in range(4):
            if self._board.left[self._cells.at[n]] & ~self._digits:
                continue
            corner = self._cells.at[3 - n]
            row, column = grid.first_row + corner // grid.side, grid.first_column + corner % grid.side
            for digit in range(grid.side):
                if bitset.has(self._digits, digit) and self._confined(row, digit) and self._confined(column, digit):
                    removed = grid.in_cell(self._board, corner, self._digits ^ bitset.bit(digit))
                    because = [grid.group(row, digit), grid.group(column, digit)]
                    self._report("text", removed, because, 0, {"digit": digit})
