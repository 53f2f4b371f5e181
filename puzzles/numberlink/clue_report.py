"""The setter's report, where a clue is a pair. Each entry is a changed board whose solutions were counted."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, count, islice, pairwise

from rizume.engine.bits import bits, contains, just, lowest
from rizume.engine.kinds.kind import ClueReport, FindSolutions
from rizume.puzzles.common.rows import in_rows
from rizume.puzzles.numberlink.board import HIDDEN, UNUSED, LinkBoard
from rizume.puzzles.numberlink.grid import LinkGrid
from rizume.puzzles.numberlink.puzzle import Numberlink

SOLUTIONS_COMPARED = 32
MOST_FIXES = 6
MOST_TRIED = 24  # fixes, each by a count of its own

#: Cells, each with the label to write there. An empty one rubs a clue out.
Edit = tuple[tuple[int, str], ...]
Line = Sequence[int]


def report(puzzle: Numberlink, found: int, solutions: FindSolutions) -> ClueReport | None:
    """None for a player's position."""
    if puzzle.without_position is not puzzle:
        return None
    board = puzzle.board

    def left_by(edit: Edit) -> int:
        return len(solutions(_edited(board, edit, board.rules), 2))

    def left_without(pair: Iterable[int]) -> int:
        return left_by(tuple((cell, "") for cell in pair))

    if found > 1:
        tried = islice(_likely_fixes(board, _varied_solutions(puzzle, solutions)), MOST_TRIED)
        fixes = islice((edit for edit in tried if left_by(edit) == 1), MOST_FIXES)
        return ClueReport(fixes=[_edit_name(board.grid, edit) for edit in fixes])
    if board.clues.bit_count() == 2:
        return ClueReport()  # a board needs a pair
    if found:
        pairs = [(line[0], line[-1]) for line in _lines(board, solutions(puzzle, 2)[0])]
        return ClueReport(redundant=[_pair_name(board, pair) for pair in pairs if left_without(pair) == 1])
    return ClueReport(suspects=[_pair_name(board, pair) for pair in _possible_pairs(board) if left_without(pair)])


def _edited(board: LinkBoard, edit: Edit, rules: str) -> Numberlink:
    written = board.written | dict(edit)
    cells = [written.get(cell, "") for cell in range(board.grid.area)]
    return Numberlink(LinkBoard.from_rows(in_rows(cells, board.grid.width), rules))


def _pair_name(board: LinkBoard, pair: Iterable[int]) -> str:
    """`3`; with hidden ends, `3+r2c2` or `r1c1+r2c2`."""
    written = board.written
    ends = [board.grid.name(cell) if written[cell] == HIDDEN else written[cell] for cell in pair]
    return "+".join(dict.fromkeys(ends))


def _edit_name(grid: LinkGrid, edit: Edit) -> str:
    return "+".join(f"{grid.name(cell)}={label}" for cell, label in edit)


def _possible_pairs(board: LinkBoard) -> Iterator[Sequence[int]]:
    """Any two clues that a line might join."""
    for label in board.shown:
        for end in bits(board.far_ends(label)):
            yield board.pairs[label][0], end
    if len(board.labels) > len(board.shown):
        yield from combinations(bits(board.hidden), 2)


def _lines(board: LinkBoard, solution: int) -> Iterator[Line]:
    """Each from the first clue of its label."""
    grid = board.grid
    for label in board.labels:
        first = board.pairs[label][0]
        if ends := board.cells_of(label, solution) & board.clues & ~just(first):
            yield grid.route(first, lowest(ends), solution & grid.links)


def _varied_solutions(puzzle: Numberlink, solutions: FindSolutions) -> list[int]:
    """Under `classic` the first solutions may all be one line's detours, so those that a setter means are added."""
    found = list(solutions(puzzle, SOLUTIONS_COMPARED))
    if puzzle.board.rules == "classic" and len(found) == SOLUTIONS_COMPARED:
        found += solutions(_edited(puzzle.board, (), "flow"), 2)
    return list(dict.fromkeys(found))


def _likely_fixes(board: LinkBoard, solutions: Sequence[int]) -> list[Edit]:
    """Those that fit just one of these solutions. Best is to leave few cells empty, then few changes and long lines."""
    fits = Counter[Edit]()
    rank: dict[Edit, tuple[int, int, int]] = {}
    for solution in solutions:
        empty = board.cells_of(UNUSED, solution)
        for edit, length in _edits_that_fit(board, solution):
            first_cell, _ = edit[0]
            filled = length if contains(empty, first_cell) else 0
            fits[edit] += 1
            rank[edit] = empty.bit_count() - filled, len(edit), -length
    return sorted((edit for edit in fits if fits[edit] == 1), key=lambda edit: (rank[edit], edit))


def _edits_that_fit(board: LinkBoard, solution: int) -> Iterator[tuple[Edit, int]]:
    """To show a `?`, to cut a line in two, or to set a new pair in empty cells. Each with its shortest line."""
    written = board.written
    new, newer = islice((name for name in map(str, count(1)) if name not in board.names), 2)

    def changes(*clues: tuple[int, str]) -> Edit:
        return tuple((cell, label) for cell, label in clues if written.get(cell) != label)

    for line in _lines(board, solution):
        first, last = line[0], line[-1]
        own, other = (new, newer) if written[first] == HIDDEN else (written[first], new)
        if written[last] == HIDDEN:
            yield changes((first, own), (last, own)), len(line)
        for before, (end, start) in enumerate(pairwise(line[1:-1]), 2):
            yield changes((first, own), (end, own), (start, other), (last, other)), min(before, len(line) - before)
    for line in _through_empty_cells(board.grid, solution):
        yield changes((line[0], new), (line[-1], new)), len(line)


def _through_empty_cells(grid: LinkGrid, solution: int) -> Iterator[Line]:
    """A long line in each stretch of cells that the solution leaves empty."""
    empty = grid.cells & ~grid.ends(solution & grid.links)
    links = grid.inside(empty)

    def farthest(start: int, stretch: int) -> Line:
        return max((grid.route(start, goal, links) for goal in bits(stretch)), key=len)

    for stretch in grid.pieces(empty, links):
        line = farthest(farthest(lowest(stretch), stretch)[-1], stretch)
        if len(line) > 1:
            yield line if line[0] < line[-1] else line[::-1]
