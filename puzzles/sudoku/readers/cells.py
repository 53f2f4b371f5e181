"""From the text of 81 cells to a puzzle."""

import re
from collections.abc import Sequence

from rizume.engine.bits import mask_of
from rizume.engine.errors import InputError, quoted
from rizume.engine.message import NOTHING
from rizume.engine.source import Options
from rizume.puzzles.sudoku.layout import CLASSIC
from rizume.puzzles.sudoku.puzzle import Sudoku

SIDE, AREA = 9, 81
DIGITS = "123456789"
BLANKS = ".0_*xX-·・?□"
VALUES = dict.fromkeys([*BLANKS, " ", ""], 0) | {digit: int(digit) for digit in DIGITS}
#: Pencil marks, or a player's entry with its `u`, between the tags that forum posts add.
GROUP = re.compile(r"[*#+^@-]*(u?)([1-9]{1,9})[*#+^@-]*")


def unexpected(text: str, cell: int) -> InputError:
    return InputError(f"unexpected {quoted(text)} at {CLASSIC.cell_names[cell]}", "Write 1 to 9, or . or 0 for a blank")


def from_cells(cells: Sequence[str], options: Options = NOTHING) -> Sudoku:
    """Each is a digit or a blank."""
    if len(cells) != AREA:
        dropped = AREA - SIDE * 2 < len(cells) < AREA and "".join(cells).isdigit() and cells[0] != "0"
        remedy = "Leading zeros may have been dropped: store it as text" if dropped else "Write . for each blank"
        raise InputError(f"found {len(cells)} cells, need {AREA}", remedy)
    try:
        return position([VALUES[cell] for cell in cells], 0, None, options)
    except KeyError as error:
        raise unexpected(error.args[0], cells.index(error.args[0])) from None


def from_groups(groups: Sequence[str], options: Options) -> Sudoku:
    """Each may also be pencil marks. A lone digit is a clue, and a blank may be anything."""
    if len(groups) != AREA or all(len(group) < 2 for group in groups):
        return from_cells(groups, options)
    clues, entries, marks = [0] * AREA, 0, 0
    for cell, group in enumerate(groups):
        match = GROUP.fullmatch(DIGITS if VALUES.get(group) == 0 else group)
        if not match or len(set(match[2])) < len(match[2]) or (match[1] and len(match[2]) > 1):
            raise unexpected(group, cell)
        candidates = CLASSIC.in_cells(1 << cell, [int(digit) - 1 for digit in match[2]])
        marks |= candidates
        if match[1]:
            entries |= candidates
        elif len(match[2]) == 1:
            clues[cell] = int(match[2])
    return position(clues, entries, marks, options)


def position(clues: Sequence[int], entries: int, marks: int | None, options: Options) -> Sudoku:
    """Marks that are only notes rule nothing out. Beside the option `givens`, all other digits are entries."""
    if isinstance(puzzle := options.get("givens"), Sudoku):
        filled = candidates_of(clues) | entries
        if puzzle.layout.area != AREA or (missing := puzzle.givens & ~filled):
            where = puzzle.variables(missing)[0] if puzzle.layout.area == AREA else "its size"
            raise InputError(f"the position differs from --givens at {where}", "Give the same puzzle twice")
        entries = filled ^ puzzle.givens
    else:
        puzzle = Sudoku.from_digits(clues)
    return Sudoku(puzzle.layout, puzzle.givens, entries, None if options.get("marks") == "notes" else marks)


def candidates_of(digits: Sequence[int]) -> int:
    return mask_of((digit - 1) * AREA + cell for cell, digit in enumerate(digits) if digit)


def is_full(puzzle: Sudoku) -> bool:
    return puzzle.givens.bit_count() == puzzle.layout.area
