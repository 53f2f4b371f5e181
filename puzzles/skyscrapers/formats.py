"""Skyscrapers as people share it. `docs/pencil/skyscrapers.md` has an example of each format."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from rizume.engine.errors import InputError, quoted
from rizume.engine.kinds.formats import CellRow, TypedGrid
from rizume.engine.kinds.source import Entry, Line, Options, Source, attempt
from rizume.engine.kinds.spots import Spot, spot_name
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.translatable import tr
from rizume.puzzles.common import puzzlink, tatham
from rizume.puzzles.common.geometry import Rect
from rizume.puzzles.common.latin import checked_square
from rizume.puzzles.common.pencil_formats import BLANKS, number_within
from rizume.puzzles.common.pencil_link import PuzzLink
from rizume.puzzles.common.rows import spaced_grid
from rizume.puzzles.skyscrapers import janko
from rizume.puzzles.skyscrapers.puzzle import LARGEST_SIDE, Skyscrapers, rim

_square = partial(checked_square, smallest=2, largest=LARGEST_SIDE)


def _around(grid: Rect) -> list[Spot]:
    return [spot for spots in rim(grid.width).values() for spot in spots]


def _numbers(grid: Rect, texts: Mapping[Spot, object], top: int, place: str = "") -> dict[Spot, int]:
    """Without the blanks. A 0 is one too, unless it is a given park."""
    found = {}
    for spot, text in texts.items():
        least = 0 if top < grid.width and spot in grid else 1
        number = number_within(least, top, str(text))
        if number is not None:
            found[spot] = number
        elif text is not None and text not in BLANKS and str(text) != "0":
            nearest = spot_name((min(max(spot[0], 0), grid.height - 1), min(max(spot[1], 0), grid.width - 1)))
            cause = tr("the clue beside {cell} is {text}", cell=nearest, text=quoted(str(text)))
            if spot in grid:
                cause = tr("{cell} holds {text}", cell=nearest, text=quoted(str(text)))
            raise InputError(cause, tr("Clues and heights are 1 to {top}. Write . for a blank", top=top), place)
    return found


def parse(text: str, options: Options) -> Puzzle:
    source = Source(text)
    if janko.fit(source):
        return next(read_janko(source, options)).take()
    return from_grid(spaced_grid(text), options)


def from_grid(typed: TypedGrid, options: Options) -> Skyscrapers:
    """The clues stand around the square. The corners are blank, or left out."""
    rows = list(typed.rows)
    side = len(rows) - 2
    for end in 0, -1:
        if side > 0 and len(rows[end].cells) == side:
            rows[end] = CellRow(["", *rows[end].cells, ""], rows[end].line)
    framed = TypedGrid(rows)
    remedy = tr("Write the clues all around the square, and . for each blank")
    framed.require_even(remedy)
    if side < 1 or framed.width != framed.height:
        cause = tr("{height} rows of {width} are no square with a rim", height=framed.height, width=framed.width)
        raise InputError(cause, remedy)
    grid = _square(side, side)
    for end in 0, -1:
        if not {rows[end].cells[0], rows[end].cells[-1]} <= BLANKS | {"0", "+", "*", "#", "x", "X"}:
            raise InputError(tr("a corner of the rim is not blank"), remedy, framed.place(end % len(rows)))
    clues: dict[Spot, int] = {}
    for number, row in enumerate(rows):
        texts = {(number - 1, column): text for column, text in enumerate(row.cells, -1)}
        wanted = {spot: text for spot, text in texts.items() if spot in grid or spot in _around(grid)}
        clues |= _numbers(grid, wanted, side, framed.place(number))
    return Skyscrapers(grid, clues)


def read_janko(source: Source, options: Options) -> Iterator[Entry]:
    first = source.peek()
    header = janko.header_of(first) if first else None
    assert first and header
    side, top = int(header[1]), int(header[2])
    lines = janko.lines_below(source, side)
    source.skip_through(lines[-1].number)
    following = source.peek()
    cells = janko.cells_of(following) if following and not janko.fit(source) else []
    if following and len(cells) == side and all(cell in BLANKS or cell.isdigit() for cell in cells):
        lines.append(following)  # a row too many
        source.skip_through(following.number)
    yield attempt(first.number, _from_lines, side, top, header[3].split(), lines)


def _from_lines(side: int, top: int, rules: Sequence[str], lines: Sequence[Line]) -> Skyscrapers:
    """Where the greatest height is one less than the side, each line has a park. `D` is for the diagonals."""
    grid = _square(side, side)
    if unknown := [rule for rule in rules if rule.upper() != "D"]:
        raise InputError(tr("the rule {rule} is not supported", rule=quoted(unknown[0])))
    if top > side:
        raise InputError(tr("heights up to {top} do not fit a side of {side}", top=top, side=side))
    if top < side - 1:
        raise InputError(tr("{count} parks in each line are not supported, only one", count=side - top))
    rows = [*rim(side).values(), *grid.rows]
    remedy = tr("List the clues at the top, bottom, left and right, and then the rows")
    if len(lines) != len(rows):
        raise InputError(tr("{found} lines follow the header, need {need}", found=len(lines), need=len(rows)), remedy)
    clues: dict[Spot, int] = {}
    for spots, line in zip(rows, lines, strict=True):
        cells = janko.cells_of(line)
        if len(cells) != side:
            cause = tr("the row has {found} cells, need {need}", found=len(cells), need=side)
            raise InputError(cause, remedy, line.place)
        clues |= _numbers(grid, dict(zip(spots, cells, strict=True)), top, line.place)
    return Skyscrapers(grid, clues, top < side, bool(rules))


def from_link(url: PuzzLink) -> Skyscrapers:
    grid = _square(url.grid.height, url.grid.width)
    clues = dict(zip(_around(grid), url.numbers(4 * grid.width), strict=True))
    givens = url.clues() if url.rest else {}
    return Skyscrapers(grid, _numbers(grid, {**clues, **givens}, grid.width))


def link(puzzle: Skyscrapers) -> str | None:
    if puzzle.parks or puzzle.diagonals:
        return None
    body = puzzlink.as_hex([puzzle.clues.get(spot) for spot in _around(puzzle.grid)])
    givens = puzzlink.as_hex(puzzle.grid.in_reading_order(puzzle.givens)) if puzzle.givens else ""
    return puzzlink.link("skyscrapers", puzzle.side, puzzle.side, body + givens)


def from_game(game: tatham.GameId) -> Skyscrapers:
    grid = _square(game.height, game.width)
    around, _, inside = game.body.partition(",")
    texts = around.split("/")
    if len(texts) != 4 * grid.width or game.settings[:1] not in ("", "d"):
        cause = tr("the game ID gives {found} clues, need {need}", found=len(texts), need=4 * grid.width)
        raise InputError(cause, tr("Copy all of it"))
    givens = grid.by_spot(tatham.cells_in(inside, grid.area, "[0-9]+")) if inside else {}
    return Skyscrapers(grid, _numbers(grid, dict(zip(_around(grid), texts, strict=True)) | givens, grid.width))
