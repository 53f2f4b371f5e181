"""A drawn pattern of clue cells, and a count of clues, as an editor writes them for `generate`.

. x x . x x .        | ■□□■ |        ,1,,1        .xx./x..x/x..x/.xx.
x . . x . . x        +------+        1,,1,        A puzzle does as well: its digits are the clues.
"""

import csv
import re
import unicodedata
from collections.abc import Sequence
from math import isqrt
from pathlib import Path
from typing import NamedTuple

from rizume.engine.errors import InputError, quoted, within
from rizume.engine.kinds.placement import CluePattern
from rizume.engine.translatable import at_line, joined, tr
from rizume.formats.files import is_file, open_text

CLUE_SIGNS = frozenset("xXoO#*@?123456789×✕✖●○◯〇■◼▪█◆★♥❤⬛⚫🟥🟦🟩🟨🟧🟪🔴")
BLANK_SIGNS = frozenset(".0-_·・•□◻▫░⬜⚪ー")
WALLS = re.compile(r"[|│┃║]")
RULE = re.compile(r"[-+=|*.:'\s\u2500-\u257f]*(?:[+=\u2500-\u257f]|---)[-+=|*.:'\s\u2500-\u257f]*")
LONGEST_TEXT = 20_000
HOW_TO_DRAW = tr("Draw a clue as x and an empty cell as a dot")


class DrawnRow(NamedTuple):
    line: int
    text: str


def read_counts(text: str) -> range:
    """`24`, `22..24`, `22-24`, or with an open end, `..24`."""
    match = re.fullmatch(
        r"([0-9]{1,4})?\s*(\.\.|[-–~〜])?\s*([0-9]{1,4})?", unicodedata.normalize("NFKC", text).strip()
    )
    if not match or not (match[1] or match[3]) or (match[3] and not match[2]):
        cause = tr("{text} is no count", text=quoted(text))
        raise InputError(cause, tr("Write 24, or a range such as 22..24"), "--clues")
    low = int(match[1] or 1)
    high = int(match[3] or 9999) if match[2] else low
    if low > high:
        cause = tr("the range {low}..{high} is upside down", low=low, high=high)
        raise InputError(cause, tr("Write {high}..{low}", high=high, low=low), "--clues")
    if not high:
        raise InputError(tr("a puzzle needs a clue"), tr("Write 24, or a range such as 22..24"), "--clues")
    return range(low, high + 1)


def read_pattern(given: str | Path, size: tuple[int, int] | None) -> CluePattern:
    """From a file, standard input or the text itself. The size asked for, if any, helps to part it into rows."""
    with within("--pattern"):
        if given != "-" and not is_file(given) and not _is_file_name(str(given)):
            return _pattern(str(given), size)
        with open_text(given) as stream:
            return _pattern(stream.read(LONGEST_TEXT + 1), size)


def _is_file_name(text: str) -> bool:
    return "\n" not in text and "\0" not in text and _has_words(text)


def _has_words(text: str) -> bool:
    """One stray letter, or a few among many empty cells, is rather a slip in a row."""
    letters = [sign for sign in text if sign.isalpha()]
    blanks = [sign for sign in text if sign in BLANK_SIGNS]
    return len(set(letters) - CLUE_SIGNS - BLANK_SIGNS) > 1 and len(letters) > len(blanks)


def _is_around_it(text: str) -> bool:
    return not text or text.startswith("```") or _has_words(text)


def _pattern(text: str, size: tuple[int, int] | None) -> CluePattern:
    if len(text) > LONGEST_TEXT:
        raise InputError(tr("this is longer than {most:,} characters", most=LONGEST_TEXT), tr("Give just one"))
    rows = _rows(text)
    if not any(CLUE_SIGNS.intersection(row.text) for row in rows):
        raise InputError(tr("no cell of it is a clue"), HOW_TO_DRAW)
    grid = _cells(rows, size)
    for row, cells in zip(rows, grid, strict=True):
        _check_signs(row, cells)
    _check_contrast(grid)
    if len(grid) == 1:
        grid = _folded(grid[0], size)
    else:
        _check_lengths(rows, grid)
    clues = [(row, column) for row, cells in enumerate(grid) for column, cell in enumerate(cells) if _is_clue(cell)]
    return CluePattern(len(grid[0]), len(grid), frozenset(clues))


def _is_clue(cell: str) -> bool:
    return cell in CLUE_SIGNS or (cell.isdecimal() and cell != "0")


def _rows(text: str) -> list[DrawnRow]:
    """Without titles above and below, the lines between boxes, and empty lines that only part the rows."""
    plain = unicodedata.normalize("NFKC", text.replace("…", "...")).replace("\ufe0f", "").replace("\ufeff", "")
    rows = [DrawnRow(number, line) for number, line in enumerate(plain.splitlines(), 1)]
    if drawn := [place for place, row in enumerate(rows) if not _is_around_it(row.text)]:
        rows = rows[drawn[0] : drawn[-1] + 1]
    if len(rows) == 1:
        return [DrawnRow(rows[0].line, part) for part in re.split(r"/|\\n", rows[0].text) if part]
    has_dashed_cells = any("-" in row.text and not RULE.fullmatch(row.text) for row in rows)
    rows = [row for row in rows if not _is_rule(row.text, has_dashed_cells)]
    if _has_signs_for_blanks(rows):
        return [row for row in rows if row.text.strip(" |")]
    return rows


def _is_rule(text: str, has_dashed_cells: bool) -> bool:
    cells = WALLS.sub("", text).replace(" ", "")
    is_a_row = set(cells) <= set("-*") if has_dashed_cells else set(cells) <= set(".*")
    return not is_a_row and bool(RULE.fullmatch(text))


def _has_signs_for_blanks(rows: Sequence[DrawnRow]) -> bool:
    return any(BLANK_SIGNS.intersection(row.text) or re.search(r"[,;\t]", row.text) for row in rows)


def _cells(rows: Sequence[DrawnRow], size: tuple[int, int] | None) -> list[list[str]]:
    for delimiter in "\t,;":
        if all(delimiter in row.text.strip(" ") for row in rows):
            return [[cell.strip() for cell in next(csv.reader([row.text], delimiter=delimiter))] for row in rows]
    if not _has_signs_for_blanks(rows) and any(" " in row.text for row in rows):
        return _among_spaces(rows, size)
    spaced = [WALLS.sub(" ", row.text).split() for row in rows]
    has_long_numbers = any(re.fullmatch("1[0-9]", cell) for cells in spaced for cell in cells)
    if has_long_numbers and all(len(cell) <= 2 for cells in spaced for cell in cells):
        return spaced
    return [list("".join(cells)) for cells in spaced]


def _among_spaces(rows: Sequence[DrawnRow], size: tuple[int, int] | None) -> list[list[str]]:
    """Spaces are its empty cells. Editors drop those at the end of a line, so the width must follow from elsewhere."""
    lines = [WALLS.sub("", row.text) for row in rows]
    width, height = size or (len(lines), len(lines))
    if any(line[width:].strip() for line in lines) and not any(line[1::2].strip() for line in lines):
        lines = [line[::2] for line in lines]  # a space between every two cells
    is_too_narrow = not size and max(map(len, lines)) < width
    if len(lines) != height or is_too_narrow or any(line[width:].strip() for line in lines):
        raise InputError(tr("spaces do not show where its cells are"), HOW_TO_DRAW)
    return [[sign.strip() for sign in line[:width].ljust(width)] for line in lines]


def _check_signs(row: DrawnRow, cells: Sequence[str]) -> None:
    for column, cell in enumerate(cells, 1):
        if cell and cell not in BLANK_SIGNS and not _is_clue(cell):
            place = joined([at_line(row.line), tr("cell {number}", number=column)])
            cause = tr("{sign} is neither a clue nor an empty cell", sign=quoted(cell))
            raise InputError(cause, HOW_TO_DRAW, place)


def _check_contrast(grid: Sequence[Sequence[str]]) -> None:
    """With only x and o, say, one of them must stand for an empty cell, and either may."""
    signs = sorted({cell for cells in grid for cell in cells})
    if len(signs) > 1 and all(map(_is_clue, signs)) and not "".join(signs).isdecimal():
        cause = tr("either {one} or {other} may be the sign for a clue", one=quoted(signs[0]), other=quoted(signs[1]))
        raise InputError(cause, HOW_TO_DRAW)


def _check_lengths(rows: Sequence[DrawnRow], grid: Sequence[Sequence[str]]) -> None:
    lengths = list(map(len, grid))
    usual = max(lengths, key=lengths.count)
    for number, (row, length) in enumerate(zip(rows, lengths, strict=True), 1):
        if length != usual:
            cause = tr(
                "row {row} has {count} cells, and the others have {usual}", row=number, count=length, usual=usual
            )
            raise InputError(cause, tr("Draw every cell"), at_line(row.line))


def _folded(cells: list[str], size: tuple[int, int] | None) -> list[list[str]]:
    width, height = size or (isqrt(len(cells)), isqrt(len(cells)))
    if width * height != len(cells):
        cause = tr("its {count} cells in one line do not fill the board", count=len(cells))
        raise InputError(cause, tr("Draw every cell, and put / between the rows"))
    return [cells[start : start + width] for start in range(0, len(cells), width)]
