"""Star Battle as people share it. `docs/pencil/star-battle.md` has an example of each format."""

from collections.abc import Iterator, Sequence

from rizume.engine.errors import InputError
from rizume.engine.kinds.formats import CellRow, TypedGrid
from rizume.engine.kinds.source import Entry, Options, Source, attempt
from rizume.engine.kinds.spots import spot_name
from rizume.engine.translatable import tr
from rizume.puzzles.common import puzzlink, regions
from rizume.puzzles.common.geometry import Rect, checked_rect
from rizume.puzzles.common.pencil_formats import number_within, typed_clues
from rizume.puzzles.common.pencil_link import PuzzLink
from rizume.puzzles.common.rows import spaced_grid
from rizume.puzzles.star_battle import headers
from rizume.puzzles.star_battle.puzzle import StarBattle

#: On a smaller board two stars do not fit in each row and column.
SMALLEST_FOR_TWO = 8


def square(grid: Rect) -> Rect:
    if grid.height != grid.width:
        cause = tr("a board of {width}×{height} is not square", width=grid.width, height=grid.height)
        raise InputError(cause, tr("Star Battle has as many rows as columns"))
    return checked_rect(grid.height, grid.width, headers.SMALLEST_SIDE)


def _checked(grid: Rect, found: regions.Regions, stars: int | None, options: Options) -> StarBattle:
    """`stars` are those that the text itself gives."""
    if len(found) != grid.height:
        cause = tr("the board has {found} regions, need {need}", found=len(found), need=grid.height)
        raise InputError(cause, tr("There is one for each row, and its cells join side by side"))
    asked = options.get("stars", stars)
    if stars not in (None, asked):
        raise InputError(tr("the puzzle has {stars} stars, not {asked}", stars=stars, asked=asked))
    if asked is None and grid.height >= SMALLEST_FOR_TWO:
        raise InputError(tr("the number of stars is not given"), tr("Write `Stars: 2` above the grid, or pass --stars"))
    asked = 1 if asked is None else asked
    headers.vet({"stars": asked})
    return StarBattle(grid, found, asked)


def from_grid(typed: TypedGrid, options: Options, stars: int | None = None) -> StarBattle:
    remedy = tr("Give each cell the letter or the number of its region, or # if it is black")
    checked_rect(typed.height, typed.width)
    typed.require_even(remedy)
    grid, labels = typed_clues(typed, lambda text: text if text.isalnum() else None, remedy, headers.BLACK)
    found = regions.by_labels(square(grid), labels)
    if len(found) > grid.height == len(set(labels.values())):
        names = [labels[region[0]] for region in found]
        stray = min((region for region in found if names.count(labels[region[0]]) > 1), key=len)[0]
        cause = tr("{cell} is cut off from the rest of region {name}", cell=spot_name(stray), name=labels[stray])
        raise InputError(cause, tr("A region's cells join side by side"), typed.place(stray[0]))
    return _checked(grid, found, stars, options)


def parse(text: str, options: Options) -> StarBattle:
    first, _, rows = text.strip().partition("\n")
    stars = headers.find(first).get("stars")
    return from_grid(spaced_grid(text if stars is None else rows), options, stars)


def read_sized(source: Source, options: Options) -> Iterator[Entry]:
    """Janko's text: the rows, the columns and the stars, and then the regions."""
    first = next(iter(source))
    height, width, stars = headers.size_in(first.text)
    rows: list[CellRow] = []
    for line in source.ahead():
        cells = headers.cells_in(line.text)
        if len(rows) >= height and not _is_like(cells, rows[-1]):
            break
        if rows and line.number > rows[-1].line + 1 and headers.size_in(line.text):
            break
        if cells:
            rows.append(CellRow(cells, line.number))
    source.skip_through(rows[-1].line)
    yield attempt(first.number, _of_size, TypedGrid(rows), height, width, stars, options)


def _is_like(cells: Sequence[str], row: CellRow) -> bool:
    """Then it is a row too many, and no title."""
    return len(cells) == len(row.cells) and not set(cells).isdisjoint(row.cells)


def _of_size(typed: TypedGrid, height: int, width: int, stars: int, options: Options) -> StarBattle:
    square(checked_rect(height, width))
    if (typed.height, typed.width) != (height, width):
        cause = tr(
            "the size is given as {size}, but {height} rows of {width} follow",
            size=f"{height}×{width}",
            height=typed.height,
            width=typed.width,
        )
        raise InputError(cause, tr("Correct the size or the rows"))
    return from_grid(typed, options, stars)


def from_link(url: PuzzLink) -> StarBattle:
    grid = square(url.grid)
    count, _, walls = url.rest.partition("/")
    if (stars := number_within(0, 10**9, count)) is None or not walls:
        raise InputError(tr("the number of stars is not given"), puzzlink.COPY_ALL)
    url.take(len(f"{count}/"))
    return _checked(grid, url.regions(), stars, {})


def link(puzzle: StarBattle) -> str | None:
    """None if it has black cells."""
    grid = puzzle.grid
    if puzzle.black:
        return None
    return puzzlink.link("starbattle", grid.width, grid.height, f"{puzzle.stars}/{regions.in_link(grid, puzzle.areas)}")
