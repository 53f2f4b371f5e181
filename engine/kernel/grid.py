"""A square of cells in which each house holds each digit once.

Candidate `area * digit + cell` puts a digit in a cell. Group n is cell n, and its places are digits. The groups of
the houses follow, one for each digit, and their places are the house's cells in reading order.
The houses are the boxes, the rows, the columns, and then any others.
"""

from __future__ import annotations

from rizume.engine.kernel import bitset
from rizume.engine.kernel.arrays import Ints, Sets, flags, ints, ints_of, masks
from rizume.engine.kernel.bitset import Mask
from rizume.engine.kernel.board import Board, Scan

LARGEST_SIDE = 25
HOUSES_A_SIDE = 6


class Grid:
    def __init__(self, side: int, houses: list[list[int]], others: list[list[int]] | None = None) -> None:
        """`others` lists for each cell those that it sees without sharing a house, as by a knight's move."""
        if not 0 < side <= LARGEST_SIDE or not 3 * side <= len(houses) <= HOUSES_A_SIDE * side:
            raise ValueError("the side or the number of houses is out of range")
        if any(len(cells) != side or min(cells) < 0 or max(cells) >= side * side for cells in houses):
            raise ValueError("a house does not fit the grid")
        self.side = side
        self.area = side * side
        self.houses = len(houses)
        self.first_row = side
        self.first_column = 2 * side
        self._cells = ints_of([cell for cells in houses for cell in cells])
        self._places = masks(self.houses * self.area)
        self._shared = masks(self.houses * self.houses)
        self._sees = flags(self.area * self.area)
        #: The houses of cell c are `house.at[first_house[c]:first_house[c + 1]]`, and the other tables are alike.
        self.first_house = ints(self.area + 1)
        self.house = Ints(self.area)
        self.first_peer = ints(self.area + 1)
        self.peer = Ints(self.area)
        #: For each house, those that share several cells with it.
        self.first_crossing = ints(self.houses + 1)
        self.crossing = Ints(self.houses)
        #: The peers of each cell, and the cells of each house, once more as sets.
        self.peer_sets = Sets(self.area, self.area)
        self.house_sets = Sets(self.houses, self.area)
        self._list_houses()
        self._add_peers(others or [])
        self._list_peers()
        self._list_crossings()

    def _add_peers(self, others: list[list[int]]) -> None:
        for cell in range(len(others)):
            for other in others[cell]:
                if not (cell < self.area and 0 <= other < self.area):
                    raise ValueError("a peer does not fit the grid")
                self.peer_sets.add(cell, other)

    def _list_houses(self) -> None:
        for house in range(self.houses):
            for place in range(self.side):
                self._places[house * self.area + self.cell(house, place)] = bitset.bit(place)
                self.house_sets.add(house, self.cell(house, place))
        for cell in range(self.area):
            for house in range(self.houses):
                if self.place(house, cell):
                    self.house.append(house)
            self.first_house[cell + 1] = self.house.size

    def _list_peers(self) -> None:
        for cell in range(self.area):
            for n in range(self.first_house[cell], self.first_house[cell + 1]):
                self.peer_sets.unite(cell, self.house_sets, self.house.at[n])
            self.peer_sets.discard(cell, cell)
            other = self.peer_sets.first(cell)
            while other >= 0:
                self._sees[cell * self.area + other] = True
                self.peer.append(other)
                other = self.peer_sets.after(cell, other)
            self.first_peer[cell + 1] = self.peer.size

    def _list_crossings(self) -> None:
        for house in range(self.houses):
            for place in range(self.side):
                cell = self.cell(house, place)
                for n in range(self.first_house[cell], self.first_house[cell + 1]):
                    self._shared[house * self.houses + self.house.at[n]] |= bitset.bit(place)
            for other in range(self.houses):
                if other != house and bitset.several(self.shared(house, other)):
                    self.crossing.append(other)
            self.first_crossing[house + 1] = self.crossing.size

    def group(self, house: int, digit: int) -> int:
        return self.area + house * self.side + digit

    def cell(self, house: int, place: int) -> int:
        return self._cells[house * self.side + place]

    def place(self, house: int, cell: int) -> Mask:
        """As a mask, which is empty if the cell lies elsewhere."""
        return self._places[house * self.area + cell]

    def shared(self, house: int, other: int) -> Mask:
        """The places of a house that lie in the other too."""
        return self._shared[house * self.houses + other]

    def sees(self, cell: int, other: int) -> bool:
        return self._sees[cell * self.area + other] != 0

    def sees_all(self, cell: int, house: int, places: Mask) -> bool:
        while places and self.sees(cell, self.cell(house, bitset.lowest(places))):
            places = bitset.rest(places)
        return not places

    def has_changed(self, board: Board, digit: int, since: int) -> bool:
        """Whether a digit has lost a place since then."""
        box = 0
        while box < self.side and board.changed[self.group(box, digit)] >= since:
            box += 1
        return box < self.side

    def changed_digits(self, board: Board, since: int) -> Mask:
        digits: Mask = 0
        for digit in range(self.side):
            if self.has_changed(board, digit, since):
                digits |= bitset.bit(digit)
        return digits

    def empty_places(self, board: Board, house: int) -> Mask:
        empty: Mask = 0
        for digit in range(self.side):
            empty |= board.left[self.group(house, digit)]
        return empty

    def cells(self, house: int, places: Mask) -> list[int]:
        return [self.cell(house, place) for place in range(self.side) if bitset.has(places, place)]

    def in_cell(self, board: Board, cell: int, digits: Mask) -> list[int]:
        """Those of the digits that are open in a cell, as candidates."""
        return board.members(cell, digits & board.left[cell])

    def in_places(self, board: Board, house: int, places: Mask, digits: Mask) -> list[int]:
        """Those of the digits that are open at some places of a house, as candidates."""
        found = []
        while places:
            cell = self.cell(house, bitset.lowest(places))
            places = bitset.rest(places)
            if digits & board.left[cell]:
                found += self.in_cell(board, cell, digits)
        return found

    def seeing(self, board: Board, digit: int, one: int, other: int, third: int) -> list[int]:
        """The digit where it is open in sight of three cells, which need not differ."""
        found = []
        for n in range(self.first_peer[one], self.first_peer[one + 1]):
            cell = self.peer.at[n]
            if bitset.has(board.left[cell], digit) and self.sees(other, cell) and self.sees(third, cell):
                found.append(self.area * digit + cell)
        return found

    def splits(self, house: int, places: Mask) -> list[Mask]:
        """The ways to part some places between two other houses, each by its smaller mask, in ascending order."""
        found = []
        for n in range(self.first_crossing[house], self.first_crossing[house + 1]):
            part = places & self.shared(house, self.crossing.at[n])
            rest = places ^ part
            if bitset.several(part) and rest and self._in_another_house(house, rest) and min(part, rest) not in found:
                found.append(min(part, rest))
        found.sort()
        return found

    def _in_another_house(self, house: int, places: Mask) -> bool:
        cell = self.cell(house, bitset.lowest(places))
        for n in range(self.first_house[cell], self.first_house[cell + 1]):
            other = self.house.at[n]
            if other != house and not places & ~self.shared(house, other):
                return True
        return False


class GridScan(Scan):
    """A scan for boards that are wired as this grid is."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
