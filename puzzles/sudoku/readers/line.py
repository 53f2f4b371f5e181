"""The formats that put a whole puzzle on one line."""

import re
from collections.abc import Callable
from string import ascii_lowercase, ascii_uppercase, digits

from rizume.engine.bits import bits
from rizume.engine.errors import InputError, quoted
from rizume.engine.source import Entry, Options, attempt
from rizume.puzzles.common import puzzlink
from rizume.puzzles.sudoku import tatham
from rizume.puzzles.sudoku.layout import CLASSIC, LARGEST_SIDE, layout, usual_boxes
from rizume.puzzles.sudoku.puzzle import Sudoku
from rizume.puzzles.sudoku.readers.cells import (
    AREA,
    BLANKS,
    DIGITS,
    SIDE,
    VALUES,
    candidates_of,
    from_cells,
    from_groups,
    position,
    unexpected,
)

CELL = f"[1-9{re.escape(BLANKS)}]"
PLAIN = re.compile(CELL + "{81}")
LONG_TOKEN = re.compile(r"""[^\s,;#|"'`=:()\[\]]{30,}""")
SPREADSHEET = re.compile(r"\b\d(?:[.,]\d+)?[eE]\+?[78]\d\b|\b[1-9]\d{14}0{60,66}\b")
BASE_62 = digits + ascii_uppercase + ascii_lowercase


def _hodoku(text: str, options: Options) -> Sudoku:
    """`:technique:digits:grid:removed:…`, with + before a player's entry."""
    grid, removed = [*text.split(":"), ""][3:5]
    cells = re.findall(r"\+?.", grid)
    clues = from_cells(["." if cell[0] == "+" and cell[-1] in DIGITS else cell for cell in cells])
    entries = candidates_of([int(cell[1]) if len(cell) == 2 else 0 for cell in cells])
    marks = Sudoku(CLASSIC, clues.givens, entries).start.live | clues.givens | entries
    for name in removed.split():
        if not re.fullmatch("[1-9]{3}", name):
            raise InputError(f"{quoted(name)} is no removed candidate", "Write digit, row and column, as in 459")
        marks &= ~(1 << clues.candidate(f"r{name[1]}c{name[2]}={name[0]}"))
    return position(clues.digits(clues.givens), entries, marks if removed.strip() else None, options)


def _packed(text: str, options: Options) -> Sudoku:
    """SudokuWiki's: two base-36 characters a cell."""
    if not text.startswith("S9B"):
        raise InputError(f"SudokuWiki's variant {text[:3]} is not supported", "Only S9B, the classic grid, is")
    if not re.fullmatch("[0-9a-z]{162}", text[3:]):
        raise InputError(f"the packed board has {len(text) - 3} characters, need 162 letters and digits")
    codes = [int(text[at : at + 2], 36) for at in range(3, len(text), 2)]
    marks = 0
    for cell, code in enumerate(codes):
        if code > 18 + 511:
            raise unexpected(text[3 + 2 * cell : 5 + 2 * cell], cell)
        allowed = bits(code - 18) if code > 18 else [(code - 1) % SIDE] if code else None
        marks |= CLASSIC.in_cells(1 << cell, allowed)
    entries = candidates_of([code - SIDE if SIDE < code <= 18 else 0 for code in codes])
    clues = [code if code <= SIDE else 0 for code in codes]
    return position(clues, entries, marks if max(codes) > 18 else None, options)


def _puzzlink(text: str, options: Options) -> Sudoku:
    address = puzzlink.parse(text)
    if address is None:
        raise InputError("the link has no size or no cells", "Copy all of it")
    side = address.width
    if side != address.height or side > LARGEST_SIDE or not usual_boxes(side):
        raise InputError(f"a sudoku of {side}×{address.height} has no boxes, or is past the limit of {LARGEST_SIDE}")
    clues = [clue or 0 for clue in address.cells()]
    if max(clues) > side:
        raise InputError(f"the clue {max(clues)} is not between 1 and {side}")
    return Sudoku.from_digits(clues, layout(usual_boxes(side), False))


def _address(text: str, options: Options) -> Sudoku:
    from urllib.parse import unquote

    match = re.search(r"[?&](?:bd|s|p|puzzle)=([^&#]+)|/([0-9.]{70,})", unquote(text))
    if not match:
        raise InputError("this link does not hold its puzzle, and links are never fetched", "Paste the grid itself")
    board = match[1] or match[2]
    if re.match("[A-Z]9B", board) and "bd=" in text:
        return _packed(board, options)
    if "sudokuexchange" in text and board.isalnum() and board.isascii() and not board.isdigit():
        board = "".join(str(BASE_62.index(char) % 10) + "0" * (BASE_62.index(char) // 10) for char in board)
    return from_cells(board, options)


def _sukaku(text: str, options: Options) -> Sudoku:
    """Nine slots a cell."""
    for at, char in enumerate(text):
        if char not in (DIGITS[at % SIDE], ".", "0"):
            raise InputError(f"729 characters, but {quoted(char)} at position {at + 1} is not in its slot")
    groups = [re.sub("[.0]", "", text[at : at + SIDE]) for at in range(0, len(text), SIDE)]
    if "" in groups:
        raise InputError(f"{CLASSIC.cell_names[groups.index('')]} has no candidate")
    return from_groups(groups, options)


def _game_id(text: str, options: Options) -> Sudoku:
    return Sudoku.from_digits(*tatham.read(text))


def _spoiled(text: str, options: Options) -> Sudoku:
    cause = f"a spreadsheet turned the puzzle into the number {quoted(text, 20)}, and its digits are lost"
    raise InputError(cause, "Import the original again with that column as text")


#: The formats that bear a mark of their own. The match is what the function reads.
MARKED: list[tuple[re.Pattern[str], Callable[[str, Options], Sudoku]]] = [
    (re.compile(r"^:[\w-]*:\w*:.*"), _hodoku),
    (re.compile(r"\?sudoku(_edit|_play)?/\S*"), _puzzlink),
    (re.compile(r"^<?(?=\S{0,99}(?i:sudoku))(https?://|[\w.]+\.[a-z]+/)[^\s\"'<>]+"), _address),
    (re.compile(r"\b[A-Z]9B[0-9a-z]{100,}"), _packed),
    (re.compile(r"(?<!\S)\d+(x\d+[xjk]*|x?j[xk]*):[a-z0-9_,]*(?!\S)"), _game_id),
]


def _mostly_cells(token: str) -> bool:
    """Not a rule drawn with dashes, nor a long word."""
    cells = sum(map(token.count, DIGITS + BLANKS))
    return cells >= 0.9 * len(token) and (not set(token).isdisjoint(DIGITS) or set(token) <= {".", "0"})


def read_line(number: int, text: str, options: Options) -> Entry | None:
    """The entry on a line, or None if the line holds no whole puzzle. What stands beside the puzzle is its title."""
    bare = text.strip()
    if PLAIN.fullmatch(bare) and bare.strip("-_*") and not bare.endswith("0" * 60):
        return attempt(number, from_cells, bare, options)
    for mark, reader in MARKED:
        if match := mark.search(bare):
            return attempt(number, reader, match[0], options)
    if match := SPREADSHEET.search(bare):
        return attempt(number, _spoiled, match[0], options)
    if tokens := [token for token in LONG_TOKEN.findall(bare) if _mostly_cells(token)]:
        return _with_neighbors(number, bare, tokens, options)
    words = re.split(r"[\s,;|/]+", bare.strip(",;|/"))
    if len(text) == AREA and len(words) > SIDE and "  " in text and set(text) <= set(DIGITS + " "):
        return attempt(number, from_cells, text, options)
    if len(words) == AREA:
        return attempt(number, from_groups, words, options) if all(word[-1] in VALUES for word in words) else None
    if len(cells := "".join(words)) > AREA - SIDE and len(set(map(len, words))) <= 2 and _mostly_cells(cells):
        return (
            attempt(number, from_cells, cells, options) if len(words) != SIDE or "." in cells or "0" in cells else None
        )
    return None


def _with_neighbors(number: int, text: str, tokens: list[str], options: Options) -> Entry:
    """Of two grids on a line, a full one is the other's solution."""
    board, *others = sorted(tokens, key=lambda token: len(token) == AREA and set(token) <= set(DIGITS))
    if len(others) > 1 or (others and PLAIN.fullmatch(board) and not set(others[0]) <= set(DIGITS)):
        return Entry(
            error=InputError("several puzzles share this line", "Give each its own", f"line {number}"), line=number
        )
    entry = (
        attempt(number, _sukaku, board, options)
        if len(board) == AREA * SIDE
        else attempt(number, from_cells, board, options)
    )
    entry.solution = others[0] if others else ""
    entry.title = " ".join(text.replace(board, " ").replace(entry.solution or board, " ").split()).strip(" #,;:|\"'=")
    return entry
