"""The formats that bear another program's mark: links, game IDs, HoDoKu's library line and puzz.link's files."""

import re
from collections.abc import Sequence
from functools import partial
from string import ascii_lowercase, ascii_uppercase, digits

from rizume.engine.bits import bits, just, mask_of
from rizume.engine.errors import InputError, quoted
from rizume.engine.kinds.formats import Format, Found, LineFormat
from rizume.engine.kinds.source import Options
from rizume.engine.regex import regex
from rizume.engine.translatable import tr
from rizume.puzzles.common import puzzlink, pzpr
from rizume.puzzles.common.tatham import COLON, COMMA, bare_id, id_pattern
from rizume.puzzles.common.tatham import find as find_id
from rizume.puzzles.sudoku import tatham
from rizume.puzzles.sudoku.address import layout_there
from rizume.puzzles.sudoku.layout import CLASSIC, candidates_of
from rizume.puzzles.sudoku.puzzle import Sudoku
from rizume.puzzles.sudoku.readers.cells import (
    AREA,
    SIDE,
    from_cells,
    position,
    unexpected,
    without_candidates,
)
from rizume.puzzles.sudoku.readers.symbols import DIGITS

BASE_62 = digits + ascii_uppercase + ascii_lowercase
HODOKU = regex(r"(?<!\S):[\w-]*:\w*:.*")
PACKED = regex(r"\b[A-Z]9B[0-9a-z]{100,}")
#: Its codes: 0 is a blank, then come the clues, then the entries up to this, and then each set of pencil marks.
LAST_ENTRY = 2 * SIDE
#: A killer has one part more for its cages, and one for their sums.
WALLS, SUMS = rf"{COMMA}[a-z_]\w*", rf"(?(killer){COMMA}\d\w*[a-z_]\w*|(?!))"
GAME_ID = id_pattern(
    rf"\d+(x\d+|x?j)(?:[xj]|(?P<killer>k))*(?:[rmd]\w+)?"
    rf"(?:{COLON}\w*[a-z_]\w*(?:{WALLS}){{,3}}(?:{SUMS})?|(#|%23)\d{{6,}})(?![^\s,;\"'>)])"
)
#: A site of sudoku. After words, its address counts only if it holds a puzzle: it may be only a credit.
ADDRESS = regex(r"(?<![^\s,;\"'<(])(?=\S{0,99}(?i:sudoku))(https?://|[\w.]+\.[a-z]+/)[^\s\"'<>]+")
BOARD = regex(r"[?&](?:bd|s|p|puzzle)=([^&#,;]+)|/([0-9.]{70,})")


def _find(pattern: re.Pattern[str], text: str) -> Found | None:
    match = pattern.search(text)
    return Found(match[0]) if match else None


def _hodoku(text: str, options: Options) -> Sudoku:
    """`:technique:digits:grid:removed:…`, with + before a player's entry."""
    grid, removed = [*text.split(":"), ""][3:5]
    cells = re.findall(r"\+?.", grid)
    if len(cells) != AREA:
        raise InputError(tr("found {found} cells, need {need}", found=len(cells), need=AREA))
    clues = from_cells(["." if cell[0] == "+" and cell[-1] in DIGITS else cell for cell in cells])
    entries = candidates_of([int(cell[1]) if len(cell) == 2 else 0 for cell in cells])
    for name in removed.split():
        if not re.fullmatch("[1-9]{3}", name):
            cause = tr("{text} is no removed candidate", text=quoted(name))
            raise InputError(cause, tr("Write digit, row and column, as in 459"))
    struck = mask_of(clues.candidate(f"r{name[1]}c{name[2]}={name[0]}") for name in removed.split())
    marks = without_candidates(Sudoku(CLASSIC, clues.givens, entries), struck) if struck else None
    return position(clues.digits(clues.givens), entries, marks, options)


def _packed(text: str, options: Options) -> Sudoku:
    """SudokuWiki's: two base-36 characters a cell."""
    if not text.startswith("S9B"):
        cause = tr("SudokuWiki's variant {name} is not supported", name=text[:3])
        raise InputError(cause, tr("Only S9B, the classic grid, is"))
    if not re.fullmatch("[0-9a-z]{162}", text[3:]):
        raise InputError(
            tr("the packed board has {found} characters, need 162 letters and digits", found=len(text) - 3)
        )
    codes = [int(text[at : at + 2], 36) for at in range(3, len(text), 2)]
    marks = 0
    for cell, code in enumerate(codes):
        if code >= LAST_ENTRY + 2**SIDE:
            raise unexpected(text[3 + 2 * cell : 5 + 2 * cell], cell)
        marks |= CLASSIC.in_cells(just(cell), _allowed_by(code))
    entries = candidates_of([code - SIDE if SIDE < code <= LAST_ENTRY else 0 for code in codes])
    clues = [code if code <= SIDE else 0 for code in codes]
    return position(clues, entries, marks if max(codes) > LAST_ENTRY else None, options)


def _allowed_by(code: int) -> Sequence[int]:
    if code > LAST_ENTRY:
        return bits(code - LAST_ENTRY)
    return [(code - 1) % SIDE] if code else range(SIDE)


def _puzzlink(text: str, options: Options) -> Sudoku:
    address = puzzlink.parse(text)
    if address.width != address.height:
        raise InputError(tr("found a grid of {found} rows, need {need}", found=address.height, need=address.width))
    grid = layout_there(address.width)
    return position(_within([clue or 0 for clue in address.cells()], grid.side), 0, None, options, grid)


def _pzpr(name: str, body: pzpr.FileLines, options: Options) -> Sudoku:
    """The clues, and then perhaps the player's entries. The few small digits beside those are only notes."""
    grid = layout_there(body.number())
    side = grid.side
    number = r"\.|[0-9]{1,2}"
    clues = body.table(side, side, number)
    entered = body.table(side, side, rf"({number}|[-+=])(\[[0-9,]*\])?") if body else []
    return position(_pzpr_digits(clues, side), candidates_of(_pzpr_digits(entered, side)), None, options, grid)


def _pzpr_digits(table: Sequence[Sequence[str]], side: int) -> list[int]:
    return _within([int(cell.partition("[")[0]) if cell[0].isdigit() else 0 for row in table for cell in row], side)


def _within(numbers: list[int], side: int) -> list[int]:
    if max(numbers, default=0) > side:
        raise InputError(tr("the clue {clue} is not between 1 and {side}", clue=max(numbers), side=side))
    return numbers


def _find_address(text: str) -> Found | None:
    match = ADDRESS.search(text) if "/" in text else None
    if match and (BOARD.search(match[0]) or not text[: match.start()].strip(" <\"'")):
        return Found(match[0])
    return None


def _address(text: str, options: Options) -> Sudoku:
    from urllib.parse import unquote

    match = BOARD.search(unquote(text))
    if not match:
        raise InputError(
            tr("this link does not hold its puzzle, and links are never fetched"), tr("Paste the grid itself")
        )
    board = match[1] or match[2]
    if re.match("[A-Z]9B", board) and "bd=" in text:
        return _packed(board, options)
    if re.search(r"(?i:jigsaw|killer|sudokux|windoku)|[?&]shape=", text.partition(board)[0] + text[-30:]):
        raise InputError(tr("this link is to a variant of sudoku whose rules it does not spell out"))
    if "sudokuexchange" in text and board.isalnum() and board.isascii() and not board.isdigit():
        board = "".join(str(BASE_62.index(char) % 10) + "0" * (BASE_62.index(char) // 10) for char in board)
    return from_cells(board, options)


def from_game_id(text: str, options: Options) -> Sudoku:
    game = bare_id(text)
    if "#" in game:
        raise InputError(tr("this is a random seed, which only the game can unfold"), tr("Copy the game ID instead"))
    clues, grid, cages = tatham.read(game)
    if cages:
        from rizume.puzzles.sudoku.variants.puzzle import killer

        return killer(grid, cages, clues)
    return position(clues, 0, None, options, grid)


FORMATS: list[Format] = [
    LineFormat("HoDoKu", partial(_find, HODOKU), _hodoku),
    *pzpr.formats({"sudoku"}, _pzpr),
    LineFormat("puzz.link", partial(puzzlink.find, {"sudoku"}), _puzzlink),
    LineFormat("game ID", partial(find_id, GAME_ID), from_game_id),
    LineFormat("link", _find_address, _address),
    LineFormat("SudokuWiki", partial(_find, PACKED), _packed),
]
