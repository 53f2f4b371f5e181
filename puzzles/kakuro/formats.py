"""Kakuro as people share it. `docs/pencil/kakuro.md` has an example of each format."""

import re
from itertools import groupby
from string import ascii_uppercase

from rizume.engine.errors import InputError
from rizume.engine.kinds.formats import TypedGrid
from rizume.engine.kinds.source import Fit
from rizume.engine.kinds.spots import Spot, spot_name
from rizume.engine.translatable import tr
from rizume.puzzles.common import puzzlink
from rizume.puzzles.common.geometry import DOWN, LARGEST_SIDE, RIGHT, Rect, moved
from rizume.puzzles.common.pencil import UNKNOWN
from rizume.puzzles.common.pencil_formats import BLANKS, number_within, typed_clues
from rizume.puzzles.common.pencil_link import PuzzLink
from rizume.puzzles.kakuro.puzzle import Black, Kakuro
from rizume.puzzles.kakuro.runs import DIGITS

SUMS = re.compile(r"([0-9]{1,9}|\?)?[-xX]?[\\¥,][-xX]?([0-9]{1,9}|\?)?")
BLACKS = frozenset("#*xX■█")
#: A link's sums by their places. The first is none, as `-` is.
SUM_SIGNS = "0123456789abcdefghij" + ascii_uppercase
WHITE_RUNS = "klmnopqrstuvwxyz"


def fit(typed: TypedGrid) -> Fit:
    """Nothing else has cells such as `16\\` or `,7`."""
    sums = [text for text in typed.cells if len(text) > 1 and SUMS.fullmatch(text)]
    one_sided = [text for text in sums if not (text[0].isdigit() and text[-1].isdigit())]
    return Fit.SURE if len(one_sided) > 2 and typed.height > 1 else Fit.IF_ASKED


def from_grid(typed: TypedGrid) -> Kakuro:
    """In Janko's text `0` is white, and `-` black. Where the corner is blank, so are a spreadsheet's black cells."""
    is_jankos = "-" in typed.cells[:1] or "0" in typed.cells
    whites = (BLANKS | {"0"}) - {"-"} if is_jankos else BLANKS
    remedy = tr("Write a black cell as DOWN\\ACROSS, such as 16\\7, 16\\ or \\, and a white one as .")
    grid, clues = typed_clues(typed, _cell, remedy, whites, LARGEST_SIDE + 1)
    return _checked(Kakuro(grid, clues), typed)


def _cell(text: str) -> Black | int | None:
    if match := SUMS.fullmatch(text):
        return Black(*(UNKNOWN if total == "?" else int(total or 0) for total in match.groups()))
    return Black() if text in BLACKS or text == "-" else number_within(1, 9, text)


def _checked(puzzle: Kakuro, typed: TypedGrid | None = None) -> Kakuro:
    def fault(spot: Spot, cause: str, remedy: str) -> InputError:
        return InputError(cause, remedy, typed.place(spot[0]) if typed else "")

    order = tr("The sum down comes first, and then the sum across")
    if not puzzle.cells:
        raise InputError(tr("the board has no white cell"))
    for spot in puzzle.cells:
        if 0 in spot:
            cause = tr("{cell} is white, and has no cell before it for its sum", cell=spot_name(spot))
            raise fault(spot, cause, tr("The top row and the left column are black"))
    for clue, _, total, spots in puzzle.stretches():
        cell = spot_name(clue)
        if len(spots) > len(DIGITS):
            cause = tr("the run after {cell} has {count} cells, and there are 9 digits", cell=cell, count=len(spots))
            raise fault(clue, cause, tr("Is a black cell missing?"))
        if total > sum(DIGITS):
            raise fault(clue, tr("{cell} has the sum {total}", cell=cell, total=total), tr("A sum is 45 at most"))
        if total and not spots:
            raise fault(clue, tr("a sum at {cell} has no white cell after it", cell=cell), order)
        if not total and len(spots) > 1:
            cause = tr("the run from {cell} to {last} has no sum", cell=spot_name(spots[0]), last=spot_name(spots[-1]))
            raise fault(clue, cause, tr("Write ? for a sum that is not given"))
    return puzzle


def from_link(url: PuzzLink) -> Kakuro:
    """Its size leaves out the top row and the left column, whose sums come last."""
    grid = Rect(url.grid.height + 1, url.grid.width + 1)
    inside = dict(zip(_inner_spots(grid), _inner_cells(url), strict=True))
    whites = {spot for spot, cell in inside.items() if cell is None}
    blacks = {spot: cell for spot, cell in inside.items() if cell is not None}
    blacks |= {spot: Black(down=_sum(url.take(1))) for spot in grid.rows[0] if moved(spot, DOWN) in whites}
    blacks |= {spot: Black(across=_sum(url.take(1))) for spot in grid.columns[0] if moved(spot, RIGHT) in whites}
    clues = {spot: blacks.get(spot, Black()) for spot in grid.spots if spot not in whites}
    for clue, way, total, spots in Kakuro(grid, clues).stretches():
        if not total and len(spots) > 1:
            clues[clue] = clues[clue]._replace(**{way: UNKNOWN})
    return _checked(Kakuro(grid, clues))


def _inner_spots(grid: Rect) -> list[Spot]:
    return [spot for spot in grid.spots if 0 not in spot]


def _inner_cells(url: PuzzLink) -> list[Black | None]:
    """None for a white one."""
    need = url.grid.area
    cells: list[Black | None] = []
    while len(cells) < need:
        sign = url.take(1)
        if sign in WHITE_RUNS:
            cells += [None] * (WHITE_RUNS.index(sign) + 1)
        else:
            cells.append(Black() if sign == "." else Black(_sum(sign), _sum(url.take(1))))
    if len(cells) > need:
        cause = tr("the link gives {found} cells, need {need}", found=len(cells), need=need)
        raise InputError(cause, puzzlink.COPY_ALL)
    return cells


def _sum(sign: str) -> int:
    if sign != "-" and sign not in SUM_SIGNS:
        raise puzzlink.unexpected(sign)
    return max(0, SUM_SIGNS.find(sign))


def _sign(total: int) -> str:
    return SUM_SIGNS[total] if total > 0 else "-"


def link(puzzle: Kakuro) -> str | None:
    """It cannot hold given digits."""
    if puzzle.givens:
        return None
    grid, blacks = puzzle.grid, puzzle.blacks
    body = ""
    for black, alike in groupby(map(blacks.get, _inner_spots(grid))):
        count = len(list(alike))
        if black is None:
            whole, rest = divmod(count - 1, len(WHITE_RUNS))
            body += WHITE_RUNS[-1] * whole + WHITE_RUNS[rest]
        else:
            body += count * (_sign(black.down) + _sign(black.across) if max(black) > 0 else ".")
    body += "".join(_sign(blacks[spot].down) for spot in grid.rows[0] if moved(spot, DOWN) not in blacks)
    body += "".join(_sign(blacks[spot].across) for spot in grid.columns[0] if moved(spot, RIGHT) not in blacks)
    return puzzlink.link("kakuro", grid.width - 1, grid.height - 1, body)
