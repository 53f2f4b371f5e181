"""Backtracking over the groups, to count solutions and to make puzzles. No technique can reach this module."""

from __future__ import annotations

from rizume.engine.clock import tick
from rizume.engine.kernel import bitset
from rizume.engine.kernel.arrays import ints, ints_of
from rizume.engine.kernel.bitset import Mask
from rizume.engine.kernel.board import Board, Wiring


def place_singles(board: Board, start: int) -> None:
    """Those of the groups from `start` on, until there are none or a group is empty."""
    before = -1
    while board.open_count != before and not board.broken:
        before = board.open_count
        for group in range(start, board.wiring.groups):
            if bitset.single(board.left[group]):
                board.place(board.first_left(group))


class Search:
    """For puzzles that are groups and nothing else, and have every candidate in one."""

    def __init__(self, wiring: Wiring) -> None:
        self._wiring = wiring
        #: A board for each depth.
        self._boards: list[Board] = []
        self._rank = ints(wiring.size)
        self._guesses = 0
        self._most = 0
        self._found: list[bytes] = []

    def prefer(self, ranks: list[int]) -> None:
        """Among a group's members, try the one with the lowest rank first."""
        if len(ranks) != self._wiring.size:
            raise ValueError("the ranks do not fit the candidates")
        self._rank = ints_of(ranks)

    def solutions(self, board: Board, most: int, guesses: int) -> list[bytes] | None:
        """Up to so many, each as the little-endian bits of its candidates. None if it runs out of guesses."""
        self._guesses = guesses
        self._most = most
        self._found = []
        self._board_at(0).become(board)
        self._descend(0)
        return self._found if self._guesses >= 0 else None

    def _board_at(self, depth: int) -> Board:
        if depth == len(self._boards):
            self._boards.append(Board(self._wiring))
        return self._boards[depth]

    def _descend(self, depth: int) -> None:
        board = self._board_at(depth)
        while len(self._found) < self._most:
            place_singles(board, 0)
            if board.broken:
                return
            if not board.open_count:
                self._found.append(board.unload(0)[1])
                return
            self._guesses -= 1
            if self._guesses < 0:
                return
            if self._guesses & 255 == 0:
                tick()
            guess = self._guess(board)
            deeper = self._board_at(depth + 1)
            deeper.become(board)
            deeper.place(guess)
            self._descend(depth + 1)
            board.remove(guess)

    def _guess(self, board: Board) -> int:
        """A member of the first of the groups that have fewest."""
        best = 0
        fewest = 65
        for group in range(self._wiring.groups):
            if board.left[group] and bitset.count(board.left[group]) < fewest:
                best = group
                fewest = bitset.count(board.left[group])
                if fewest == 2:
                    break
        guess = board.first_left(best)
        places: Mask = board.left[best]
        while places:
            member = self._wiring.at(best, bitset.lowest(places))
            places = bitset.rest(places)
            if self._rank[member] < self._rank[guess]:
                guess = member
        return guess
