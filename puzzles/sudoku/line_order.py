"""A short way to the canonical form of most plain sudoku: its givens alone put the rows and columns in an order.

Each line and each digit gets a fingerprint that no shuffle changes. In every round it takes in those of the lines and
digits that it meets in a given, and a line also that of its band or stack. Once no two lines with givens have the same,
the grid is written out in the order of the fingerprints. A symmetric grid never gets there, nor does any copy of it.
"""

from collections.abc import Sequence

ROUNDS = 4
#: The numbers of the lines in each band, or in each stack.
Chutes = Sequence[Sequence[int]]
#: A row, a column and a digit. The three are numbered in one run, in that order.
Given = tuple[int, int, int]


def ordered_form(digits: Sequence[int], side: int, bands: Chutes, stacks: Chutes) -> object | None:
    """`digits` has one for each cell, and 0 for a blank. None where the fingerprints leave a tie."""
    givens = [(cell // side, side + cell % side, 2 * side + digit - 1) for cell, digit in enumerate(digits) if digit]
    directions = [bands, [[side + column for column in stack] for stack in stacks]]
    chutes = [*directions[0], *directions[1]]
    lines = {line for row, column, _ in givens for line in (row, column)}
    prints = [0] * (3 * side)
    for _ in range(ROUNDS):
        prints = _next_round(prints, givens, chutes)
        if lines and len({prints[line] for line in lines}) == len(lines):
            return _written(givens, _in_order(directions, prints))
    return None


def _next_round(prints: Sequence[int], givens: Sequence[Given], chutes: Chutes) -> list[int]:
    """The hash of numbers is the same in every process."""
    finer = list(prints)
    for row, column, digit in givens:
        met = hash((prints[row] + prints[column], prints[digit]))
        finer[row] += met
        finer[column] += met
        finer[digit] += met
    for chute in chutes:
        of_chute = sum([finer[line] for line in chute])
        for line in chute:
            finer[line] = hash((finer[line], of_chute))
    return finer


def _in_order(directions: Sequence[Chutes], prints: Sequence[int]) -> list[Chutes]:
    """The lines in each chute, the chutes in each direction, and the two directions."""

    def prints_of(chute: Sequence[int]) -> list[int]:
        return [prints[line] for line in chute]

    ordered: list[Chutes] = []
    for chutes in directions:
        each_sorted = [sorted(chute, key=prints.__getitem__) for chute in chutes]
        ordered.append(sorted(each_sorted, key=prints_of))
    return sorted(ordered, key=lambda chutes: list(map(prints_of, chutes)))


def _written(givens: Sequence[Given], directions: Sequence[Chutes]) -> object:
    """The shape of the boxes, the cells of the givens, and their digits, renamed in the order in which they come."""
    lines = [line for chutes in directions for chute in chutes for line in chute]
    place = {line: number for number, line in enumerate(lines)}
    cells = sorted([(sorted((place[row], place[column])), digit) for row, column, digit in givens])
    names: dict[int, int] = {}
    renamed = [names.setdefault(digit, len(names)) for _, digit in cells]
    return list(map(len, directions)), bytes([line for cell, _ in cells for line in cell]), bytes(renamed)
