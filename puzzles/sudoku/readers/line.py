"""All the cells on one line: packed, apart or in groups, perhaps beside the solution or a map of regions."""

import re
from collections.abc import Sequence
from itertools import groupby
from math import isqrt

from rizume.engine.errors import InputError, quoted
from rizume.engine.kinds.formats import Found
from rizume.engine.kinds.source import Fit, Options
from rizume.engine.regex import regex
from rizume.engine.translatable import tr
from rizume.puzzles.sudoku.layout import CLASSIC, LARGEST_SIDE
from rizume.puzzles.sudoku.puzzle import Sudoku
from rizume.puzzles.sudoku.readers import plain
from rizume.puzzles.sudoku.readers.cells import (
    AREA,
    GROUP,
    SIDE,
    SMALLEST_SIDE,
    from_cells,
    from_groups,
    is_region_map,
    jigsaw_layout,
    looks_proper,
)
from rizume.puzzles.sudoku.readers.symbols import BLANKS, DIGITS, meanings

TOKEN = regex(r"""[^\s,;#|/"'`=:()\[\]「」『』【】“”‘’]+""")
SPREADSHEET = regex(r"""(?<![^\s,;"'])(\d(?:[.,]\d+)?[eE]\+?[78]\d|[1-9]\d{14}0{60,66})(?![^\s,;"'])""")
LONG_TOKEN = 30
#: A line of more cells is no row of any grid.
LONGEST_ROW = 72
SUKAKU = AREA * SIDE


def find(text: str) -> Found | None:
    if len(text) < SMALLEST_SIDE**2 and "E+" not in text.upper():
        return None
    spoiled = SPREADSHEET.search(text)
    tokens = list(TOKEN.finditer(text, 0, 20_000))
    number = spoiled[0] if spoiled else ""
    packed = [token for token in tokens if _is_packed(token[0]) and token[0] != number]
    comes_first = bool(packed) and (not spoiled or packed[0].start() < spoiled.start())
    if comes_first and not _is_one_of_its_rows(packed[0][0], tokens):
        return _with_neighbor(text, packed)
    if spoiled and not re.search(r"[a-z]{2} *$", text[: spoiled.start()]):
        return Found(spoiled[0])
    if len(text) == AREA and len(tokens) > SIDE and "  " in text and set(text) <= set(DIGITS + " "):
        return Found(text)
    return _in_groups(text, tokens) or _in_fields(text)


def maps_regions(text: str, below: str) -> bool:
    """Whether the next line is the map of a jigsaw whose clues these are."""
    if len(below) != len(text) or "." in below or 3 * below.count("0") > len(below):
        return False
    return _is_square(below) and is_region_map(below)


def _is_one_of_its_rows(word: str, tokens: list[re.Match[str]]) -> bool:
    """Whether there are as many words of its length as it has cells."""
    return [len(token[0]) for token in tokens].count(len(word)) == len(word)


def _is_packed(token: str) -> bool:
    """Mostly cells, and not a rule drawn with dashes, a word or an identifier."""
    if (len(token) < LONG_TOKEN and isqrt(len(token)) ** 2 != len(token)) or len(token) < SMALLEST_SIDE**2:
        return False
    side = min(max(SIDE, isqrt(len(token)) + 1), LARGEST_SIDE) if len(token) != SUKAKU else SIDE
    values = meanings(token, side)
    if 10 * sum(sign in values for sign in token) < 9 * len(token):
        return False
    has_digit = any(values.get(sign) for sign in token)
    return (has_digit or set(token) <= {".", "0"}) and (_is_cells(token) or _is_nearly_full(token, side))


def _is_cells(token: str) -> bool:
    return 4 * sum(map(token.count, BLANKS)) > len(token) or token.isdigit()


def _is_nearly_full(token: str, side: int) -> bool:
    """No symbol stands much more often than once in a row, as the letters of a game ID do."""
    return len(token) >= LONGEST_ROW and max(token.count(sign) for sign in set(token) - set(BLANKS)) <= side + 2


def _with_neighbor(text: str, tokens: list[re.Match[str]]) -> Found:
    """Of two grids on a line, a full one maps the other's regions, or else is its solution."""
    board = min(tokens, key=lambda token: (_is_full(token[0]), -len(token[0])))
    for other in TOKEN.finditer(text):
        if other.span() != board.span() and maps_regions(board[0], other[0]) and not _is_full(board[0]):
            return _found(text[min(board.start(), other.start()) : max(board.end(), other.end())], board[0])
    others = [token[0] for token in tokens if token is not board and len(token[0]) >= len(board[0]) - SIDE]
    is_solution = others and (_is_full(others[0]) or not _is_square(board[0]))
    return _found(board[0], board[0])._replace(solution=others[0] if is_solution else "")


def _is_square(cells: Sequence[str]) -> bool:
    return isqrt(len(cells)) ** 2 == len(cells)


def _is_full(token: str) -> bool:
    blanks = BLANKS if len(token) <= AREA else ".-_*"
    return _is_square(token) and not any(sign in token for sign in blanks)


def _found(text: str, cells: Sequence[str]) -> Found:
    """A short one may be a row of a grid."""
    if len(cells) >= LONGEST_ROW:
        return Found(text)
    if not _is_square(cells):
        return Found(text, Fit.MAYBE)
    side = isqrt(len(cells))
    values = meanings(cells, side)
    is_likely = all(cell in values for cell in cells) and looks_proper([values[cell] for cell in cells], side)
    return Found(text, Fit.LIKELY if is_likely else Fit.MAYBE)


def _in_groups(text: str, tokens: list[re.Match[str]]) -> Found | None:
    """The longest stretch of words that are cells, or pencil marks, or equal groups of cells."""
    if len(tokens) == AREA and all(GROUP.fullmatch(token[0]) or token[0] in BLANKS for token in tokens):
        return Found(text[tokens[0].start() : tokens[-1].end()])
    stretches = [list(run) for is_cells, run in groupby(tokens, lambda token: _could_be_cells(token[0])) if is_cells]
    longest = max(stretches, key=len, default=[])
    for stretch in longest, longest[1:], longest[:-1]:
        cells = _cells([token[0] for token in stretch])
        is_whole = len(stretch) > 1 and _is_square(cells) and len(cells) >= SMALLEST_SIDE**2
        if is_whole and (len(stretch) > SIDE or any(cell in BLANKS for cell in cells)):
            return _found(text[stretch[0].start() : stretch[-1].end()], cells)
    cells = _cells([token[0] for token in longest])
    is_faulty = AREA - SIDE < len(cells) < AREA + SIDE and any(cell in BLANKS for cell in cells)
    return Found(text[longest[0].start() : longest[-1].end()]) if is_faulty else None


def _could_be_cells(word: str) -> bool:
    return len(word) == 1 or set(word) <= set(DIGITS + BLANKS) or word.isupper()


def _in_fields(text: str) -> Found | None:
    """A spreadsheet's row of 81 fields, whose blanks are empty."""
    fields = re.split("[,;\t]", text)
    return Found(text) if len(fields) == AREA and all(len(field.strip()) < 2 for field in fields) else None


def _cells(words: Sequence[str]) -> Sequence[str]:
    """Each word is a cell, unless they are groups of about one length."""
    lengths = set(map(len, words))
    is_grouped = len(words) < LONGEST_ROW and min(lengths, default=0) > 1 and len(lengths) <= 2
    is_numbers = _is_square(words) and lengths <= {1, 2} and len(words) >= SMALLEST_SIDE**2
    return "".join(words) if is_grouped and not is_numbers else words


def build(text: str, options: Options) -> Sudoku:
    if plain.find(text):
        return plain.build(text, options)
    if len(text) == AREA and "  " in text:
        return from_cells(text, options)
    if SPREADSHEET.fullmatch(text):
        cause = tr(
            "a spreadsheet turned the puzzle into the number {text}, and its digits are lost", text=quoted(text, 20)
        )
        raise InputError(cause, tr("Import the original again with that column as text"))
    if _in_fields(text):
        return from_cells([field.strip() for field in re.split("[,;\t]", text)], options)
    words = TOKEN.findall(text)
    if len(words) == 1:
        return _sukaku(words[0], options) if len(words[0]) == SUKAKU else from_cells(words[0], options)
    if words and len(words[0]) == len(words[-1]) >= SMALLEST_SIDE**2 and len(words) < SIDE:
        clues, regions = words[0], words[-1]
        if _is_full(clues) and is_region_map(clues):
            clues, regions = regions, clues
        if _is_square(clues):
            return from_cells(clues, options, jigsaw_layout(regions))
    return from_groups(_cells(words), options)


def _sukaku(text: str, options: Options) -> Sudoku:
    """Nine slots a cell."""
    for at, sign in enumerate(text):
        if sign not in (DIGITS[at % SIDE], ".", "0"):
            cause = tr("729 characters, but {text} at position {at} is not in its slot", text=quoted(sign), at=at + 1)
            raise InputError(cause)
    groups = [re.sub("[.0]", "", text[at : at + SIDE]) for at in range(0, len(text), SIDE)]
    if "" in groups:
        raise InputError(tr("{cell} has no candidate", cell=CLASSIC.cell_names[groups.index("")]))
    return from_groups(groups, options)
