"""How many singles are open at once, as a solve goes on."""

from __future__ import annotations

from rizume.engine.kernel import bitset
from rizume.engine.kernel.arrays import Ints
from rizume.engine.kernel.board import Board, Finding


def _list_singles(board: Board, first_group: int, end_group: int, singles: Ints) -> None:
    count = 0
    for group in range(first_group, end_group):
        singles.at[count] = group  # kept only if it has one: a branch here would be mispredicted all the time
        count += 1 if bitset.single(board.left[group]) else 0
    for n in range(count):
        singles.at[n] = board.first_left(singles.at[n])
    singles.size = count


def rounds(start: Board, steps: list[Finding], first_group: int, end_group: int, most: int) -> list[int]:
    """The sizes of the rounds in which the singles of some groups are placed, all that are open at once.

    Where none is open, the steps go on until one is, and that is a round of one. It stops after `most` moves.
    """
    board = start.copy()
    singles: Ints = Ints(end_group - first_group)
    sizes = []
    taken = moves = 0
    stalled = False
    while moves < most:
        _list_singles(board, first_group, end_group, singles)
        if stalled and (singles.size or not board.open_count):
            stalled = False
            size = 1
        elif singles.size:
            size = 0
            for n in range(singles.size):
                size += board.open[singles.at[n]]  # 0 if another group has had the same single
                board.place(singles.at[n])
        elif board.open_count and taken < len(steps):
            stalled = True
            before = board.open_count
            while board.open_count == before and taken < len(steps):
                board.take(steps[taken])
                taken += 1
            continue
        else:
            break
        sizes.append(size)
        moves += size
    return sizes
