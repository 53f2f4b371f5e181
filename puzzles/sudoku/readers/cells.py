"""From the text of each cell to a puzzle."""

from collections import Counter
from collections.abc import Sequence
from math import isqrt

from rizume.engine.bits import just
from rizume.engine.errors import InputError, quoted
from rizume.engine.kinds.source import Options
from rizume.engine.message import NOTHING
from rizume.engine.regex import regex
from rizume.engine.translatable import tr
from rizume.puzzles.common.rows import count_areas
from rizume.puzzles.sudoku.layout import CLASSIC, LARGEST_SIDE, Layout, boxes_of, candidates_of, layout, usual_boxes
from rizume.puzzles.sudoku.puzzle import Sudoku
from rizume.puzzles.sudoku.readers.symbols import BLANKS, DIGITS, meanings

SIDE, AREA = 9, 81
SMALLEST_SIDE = 4
#: Pencil marks, or a player's entry with its `u`, among the tags of a marked step. `1-4` still has its 4.
GROUP = regex(r"[*#+^@a-tA-Z-]{,3}(u?)((?:[1-9][+-]?){1,9})[*#+^@a-zA-Z]{,3}")


def unexpected(text: str, cell: int, grid: Layout = CLASSIC) -> InputError:
    cause = tr("unexpected {text} at {cell}", text=quoted(text), cell=grid.cell_names[cell])
    return InputError(cause, tr("Write 1 to {side}, or . or 0 for a blank", side=grid.side))


def usual_layout(side: int, options: Options = NOTHING) -> Layout:
    """Or that of the puzzle given beside a position."""
    if isinstance(puzzle := options.get("givens"), Sudoku) and puzzle.layout.side == side:
        return puzzle.layout
    if side == SIDE:
        return CLASSIC
    if not usual_boxes(side):
        cause = tr("a sudoku of {side}×{side} has no regular boxes", side=side)
        raise InputError(cause, tr("Give a map of its regions below it"))
    return layout(usual_boxes(side), False)


def is_region_map(labels: Sequence[str]) -> bool:
    """Whether every cell has a label, and they lie together in few pieces, as a full sudoku's digits never do."""
    side = isqrt(len(labels))
    counts = Counter(labels)
    if len(counts) < 3 or not all(map(str.isalnum, counts)) or 3 * counts["0"] > len(labels):
        return False
    return count_areas(labels, side) <= min(len(set(labels)) + 2, 2 * len(labels) // 3) or _has_cages(labels, side)


def _has_cages(labels: Sequence[str], side: int) -> bool:
    """A few letters can mark many cages, if those that touch differ."""
    return all(map(str.isalpha, labels)) and side >= 6 and 2 * count_areas(labels, side) <= len(labels)


def jigsaw_layout(labels: Sequence[str]) -> Layout:
    side = isqrt(len(labels))
    boxes = boxes_of(labels, side)
    if count_areas(labels, side) > side:
        raise InputError(tr("a region of the map is in pieces"), tr("Correct the map"))
    return layout(boxes, False)


def from_cells(cells: Sequence[str], options: Options = NOTHING, grid: Layout | None = None) -> Sudoku:
    """Each is a digit or a blank."""
    grid = grid or usual_layout(_side_of(cells), options)
    values = meanings(cells, grid.side)
    try:
        return position([values[cell] for cell in cells], 0, None, options, grid)
    except KeyError as error:
        raise unexpected(error.args[0], cells.index(error.args[0]), grid) from None


def _side_of(cells: Sequence[str]) -> int:
    side = isqrt(len(cells))
    if side * side == len(cells) and SMALLEST_SIDE <= side <= LARGEST_SIDE:
        return side
    sides = [side for side in range(SMALLEST_SIDE, LARGEST_SIDE + 1) if usual_boxes(side)]
    is_classic = len(cells) < AREA + 2 * SIDE and set(cells) <= set(DIGITS + BLANKS) and set(cells) & set("789")
    need = AREA if is_classic else min((side * side for side in sides), key=lambda area: abs(area - len(cells)))
    remedy = tr("Write . for each blank")
    if 0 < need - len(cells) < 2 * SIDE and "".join(cells).isdigit() and cells[0] != "0":
        remedy = tr("Leading zeros may have been dropped: store it as text")
    raise InputError(tr("found {found} cells, need {need}", found=len(cells), need=need), remedy)


def from_groups(groups: Sequence[str], options: Options, grid: Layout | None = None) -> Sudoku:
    """In a 9×9 grid each may also be pencil marks. A lone digit is a clue, and a blank may be anything."""
    values = meanings(groups, SIDE)
    if len(groups) != AREA or all(len(group) < 2 or group in values for group in groups):
        return from_cells(groups, options, grid)
    grid = grid or usual_layout(SIDE, options)
    clues = [0] * AREA
    entries = marks = 0
    for cell, group in enumerate(groups):
        digits, is_entry = _group(DIGITS if values.get(group) == 0 else group, cell)
        candidates = grid.in_cells(just(cell), [digit - 1 for digit in digits])
        marks |= candidates
        if is_entry:
            entries |= candidates
        elif len(digits) == 1:
            clues[cell] = digits[0]
    return position(clues, entries, marks, options, grid)


def _group(text: str, cell: int) -> tuple[list[int], bool]:
    """Its digits, and whether it is a player's entry."""
    match = GROUP.fullmatch(text)
    if not match:
        raise unexpected(text, cell)
    is_entry = bool(match[1])
    digits = [int(sign) for sign in match[2] if sign.isdigit()]
    if len(set(digits)) < len(digits) or (is_entry and len(digits) > 1):
        raise unexpected(text, cell)
    return digits, is_entry


def position(clues: Sequence[int], entries: int, marks: int | None, options: Options, grid: Layout = CLASSIC) -> Sudoku:
    """Marks that are only notes rule nothing out. Beside the option `givens`, all other digits are entries."""
    if isinstance(puzzle := options.get("givens"), Sudoku):
        filled = candidates_of(clues) | entries
        remedy = tr("Give the same puzzle twice")
        if puzzle.layout.area != len(clues):
            raise InputError(tr("the position differs from --givens at its size"), remedy)
        if missing := puzzle.givens & ~filled:
            cause = tr("the position differs from --givens at {cell}", cell=puzzle.variables(missing)[0])
            raise InputError(cause, remedy)
        entries = filled ^ puzzle.givens
    else:
        puzzle = Sudoku.from_digits(clues, grid)
    return puzzle.with_entries(entries, None if options.get("marks") == "notes" else marks)


def without_candidates(puzzle: Sudoku, removed: int) -> int:
    """The pencil marks of a program that fills them all in, once these are struck out."""
    return (puzzle.start.live | puzzle.givens | puzzle.entries) & ~removed


def looks_proper(digits: Sequence[int], side: int) -> bool:
    """Whether there are clues enough for one solution, as the numbers of another kind of puzzle seldom are."""
    clues = [digit for digit in digits if digit]
    return len(set(clues)) >= side - 1 and len(clues) >= (side if side <= SIDE else 2 * side + 1)
