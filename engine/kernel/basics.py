"""Singles, intersections and locked sets: the easy rows, which most steps come from."""

from __future__ import annotations

from rizume.engine.kernel import bitset, choices
from rizume.engine.kernel.arrays import ints_of
from rizume.engine.kernel.bitset import Mask
from rizume.engine.kernel.board import Board, Finding, Scan
from rizume.engine.kernel.grid import Grid, GridScan


def single(board: Board, group: int) -> Finding:
    return Finding([board.first_left(group)], [], [group], ())


class Singles(Scan):
    """The groups from `start` to `end` that have one member left."""

    def __init__(self, start: int, end: int) -> None:
        self._start = start
        self._end = end

    def find(self, board: Board, most: int) -> list[Finding]:
        found = []
        for group in range(self._start, self._end):
            if bitset.single(board.left[group]):
                found.append(single(board, group))
                if len(found) >= most:
                    break
        return found


class FullHouses(GridScan):
    def find(self, board: Board, most: int) -> list[Finding]:
        grid = self.grid
        found = []
        for house in range(grid.houses):
            start = grid.area + house * grid.side
            empty: Mask = 0
            for group in range(start, start + grid.side):
                empty |= board.left[group]
            if bitset.single(empty):
                found += [single(board, group) for group in range(start, start + grid.side) if board.left[group]]
                if len(found) >= most:
                    break
        return found


class Intersections(GridScan):
    """A digit's places in one of the houses from `start` to `end` all lie in a *cover*. Details: house and cover.

    A `direct` finding is the single that this leaves in a third house, which is its last detail.
    """

    def __init__(self, grid: Grid, start: int, end: int, direct: bool) -> None:
        self.grid = grid
        self._start = start
        self._end = end
        self._direct = direct

    def find(self, board: Board, most: int) -> list[Finding]:
        """Each house's first crossing comes before any house's second."""
        grid = self.grid
        found: list[Finding] = []
        digits = grid.changed_digits(board, board.quiet_since(self))
        nth = 0
        more = True
        while more and len(found) < most:
            more = False
            for house in range(self._start, self._end):
                crossing = grid.first_crossing[house] + nth
                if crossing < grid.first_crossing[house + 1]:
                    more = True
                    self._cross(board, house, grid.crossing.at[crossing], digits, found)
            nth += 1
        if not found:
            board.note_quiet(self)
        return found

    def _cross(self, board: Board, house: int, cover: int, digits: Mask, found: list[Finding]) -> None:
        grid = self.grid
        outside, elsewhere = ~grid.shared(house, cover), ~grid.shared(cover, house)
        own, covering = grid.group(house, 0), grid.group(cover, 0)
        confined: Mask = 0
        for digit in range(grid.side):
            places = board.left[own + digit]
            confined |= bitset.bit_if(places & outside == 0, digit) & bitset.bit_if(bitset.several(places), digit)
        digits &= confined
        while digits:
            digit = bitset.lowest(digits)
            digits = bitset.rest(digits)
            beyond = board.left[covering + digit] & elsewhere
            if beyond and self._direct:
                self._leave_single(board, house, cover, digit, found)
            elif beyond:
                found.append(Finding([], board.members(covering + digit, beyond), [own + digit], (house, cover)))

    def _leave_single(self, board: Board, house: int, cover: int, digit: int, found: list[Finding]) -> None:
        """In a house of the same family as the first."""
        grid = self.grid
        family = house - house % grid.side
        for other in range(family, min(family + grid.side, grid.houses)):
            group = grid.group(other, digit)
            painted = board.left[group] & grid.shared(other, cover) & ~grid.shared(other, house)
            last = board.left[group] ^ painted
            if painted and bitset.single(last):
                because = [grid.group(house, digit), group]
                found.append(Finding(board.members(group, last), [], because, (house, cover, other)))


class LockedSets(Scan):
    """So many groups of a *plane* whose members lie at just so many places. Details: the plane's number, and those.

    A plane is a list of groups in which the members at each place exclude one another, and all are equally long.
    A set takes its places from the other groups of each plane that has it. A `minimal` one holds no smaller set.
    A `direct` finding is the single that the set leaves in another group of its plane.
    """

    def __init__(self, planes: list[list[int]], size: int, direct: bool, minimal: bool) -> None:
        self._planes = len(planes)
        self._length = len(planes[0]) if planes else 0
        self._groups = ints_of([group for plane in planes for group in plane])
        self._size = size
        self._direct = direct
        self._minimal = minimal

    def find(self, board: Board, most: int) -> list[Finding]:
        found: list[Finding] = []
        locked: list[tuple[Mask, Mask]] = []
        since = board.quiet_since(self)
        for plane in range(self._planes):
            if not self._has_changed(board, plane, since):
                continue
            small: Mask = 0
            unmet: Mask = 0
            for row in range(self._length):
                own = self._row(board, plane, row)
                members = bitset.count(own)
                unmet |= bitset.bit_if(members > 0, row)
                small |= bitset.bit_if(members > 1, row) & bitset.bit_if(members <= self._size, row)
            if bitset.count(unmet) <= self._size or bitset.count(small) < self._size:
                continue
            self._grow(board, plane, small, 0, 0, locked)
            if not locked:
                continue
            for places, rows in sorted(locked):
                if self._direct:
                    self._leave_single(board, plane, rows, places, found)
                elif not (self._minimal and self._holds_smaller(board, plane, rows)):
                    found.append(self._use_up(board, plane, rows, places))
            locked.clear()
            if len(found) >= most:
                break
        if not found:
            board.note_quiet(self)
        return found

    def _has_changed(self, board: Board, plane: int, since: int) -> bool:
        row = 0
        while row < self._length and board.changed[self._group(plane, row)] >= since:
            row += 1
        return row < self._length

    def _group(self, plane: int, row: int) -> int:
        return self._groups[plane * self._length + row]

    def _row(self, board: Board, plane: int, row: int) -> Mask:
        return board.left[self._group(plane, row)]

    def _grow(
        self, board: Board, plane: int, among: Mask, rows: Mask, places: Mask, locked: list[tuple[Mask, Mask]]
    ) -> None:
        """Add rows from `among` in every way that keeps the places few."""
        needed = self._size - bitset.count(rows)
        while bitset.count(among) >= needed:
            row = bitset.lowest(among)
            among = bitset.rest(among)
            wider = places | self._row(board, plane, row)
            if bitset.count(wider) > self._size:
                continue
            if needed > 1:
                self._grow(board, plane, among, rows | bitset.bit(row), wider, locked)
            elif bitset.count(wider) == self._size and self._is_of_use(board, plane, rows | bitset.bit(row), wider):
                locked.append((wider, rows | bitset.bit(row)))

    def _is_of_use(self, board: Board, plane: int, rows: Mask, places: Mask) -> bool:
        """Whether another row reaches into the places, and none lies wholly inside them."""
        reached = False
        for row in range(self._length):
            own = self._row(board, plane, row)
            if own & places and not bitset.has(rows, row):
                if bitset.several(own) and not own & ~places:
                    return False
                reached = True
        return reached

    def _bases(self, plane: int, rows: Mask) -> list[int]:
        return [self._group(plane, row) for row in range(self._length) if bitset.has(rows, row)]

    def _holds_smaller(self, board: Board, plane: int, rows: Mask) -> bool:
        some = bitset.rest(rows)
        while some and bitset.count(self._places(board, plane, some)) > bitset.count(some):
            some = (some - 1) & rows
        return some != 0

    def _places(self, board: Board, plane: int, rows: Mask) -> Mask:
        places: Mask = 0
        while rows:
            places |= self._row(board, plane, bitset.lowest(rows))
            rows = bitset.rest(rows)
        return places

    def _use_up(self, board: Board, plane: int, rows: Mask, places: Mask) -> Finding:
        removed: list[int] = []
        for other in range(self._planes):
            same = self._same_rows(plane, rows, other)
            if not same:
                continue
            for row in range(self._length):
                if not bitset.has(same, row):
                    removed += board.members(self._group(other, row), self._row(board, other, row) & places)
        return Finding([], sorted(set(removed)), self._bases(plane, rows), (plane, choices.listed(places)))

    def _same_rows(self, plane: int, rows: Mask, other: int) -> Mask:
        """Where another plane has the groups of these rows. It is empty unless that has them all."""
        same: Mask = 0
        while rows:
            group = self._group(plane, bitset.lowest(rows))
            rows = bitset.rest(rows)
            row = 0
            while row < self._length and self._group(other, row) != group:
                row += 1
            if row == self._length:
                return 0
            same |= bitset.bit(row)
        return same

    def _leave_single(self, board: Board, plane: int, rows: Mask, places: Mask, found: list[Finding]) -> None:
        for row in range(self._length):
            own = self._row(board, plane, row)
            if own & places and bitset.single(own & ~places):
                group = self._group(plane, row)
                because = [*self._bases(plane, rows), group]
                found.append(Finding(board.members(group, own & ~places), [], because, (plane, choices.listed(places))))
