"""The ways in which a kind says what text means. It never decides what is a title: `rizume.formats` does, for all."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY
from functools import cached_property
from typing import Any, NamedTuple

from rizume.engine.errors import InputError
from rizume.engine.frozen import frozen
from rizume.engine.kinds.source import Fit, Line, Options, Reader, Source
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.translatable import at_line, tr

#: The name of each kind's format for the IDs of Simon Tatham's puzzles, which do not say what game they are of.
GAME_ID_FORMAT = "game ID"


class Found(NamedTuple):
    """A puzzle on a line. The rest of the line is its title."""

    text: str
    #: Below SURE, the line may be a row of a grid instead.
    fit: Fit = Fit.SURE
    #: Its solution, where that stands beside it.
    solution: str = ""
    #: For a game ID: whether it stands in a link to its game, or has signs that only that game uses.
    names_its_kind: bool = False


class Sequel(NamedTuple):
    """Lines below a puzzle that still belong to it, such as its conditions."""

    #: Whether this line is one.
    begins: Callable[[str], bool]
    #: Takes them from the source, and gives the puzzle with those.
    take: Callable[[Any, Source, Options], Puzzle]


class LineFormat(NamedTuple):
    """A whole puzzle on one line. `find` finds a faulty one too, so that `build` can name the fault."""

    name: str
    find: Callable[[str], Found | None]
    build: Callable[[str, Options], Puzzle]
    #: Whether the next line belongs to what was found. Then `build` gets both, with a space between.
    goes_on: Callable[[str, str], bool] | None = None
    sequel: Sequel | None = None


class CellRow(NamedTuple):
    cells: Sequence[str]
    #: 0 for a row of a nested list.
    line: int = 0
    #: How many cells stand before each upright bar or wide gap inside the row.
    bars: tuple[int, ...] = ()


@frozen
class TypedGrid:
    """Rows of cells without their frame. A cell is its text, and empty where nothing was written."""

    rows: Sequence[CellRow]
    #: Whether a line of two bare numbers gave its size, as collections of many kinds have it.
    sized: bool = False
    #: A second grid of the same size that follows, for a `layered` format.
    below: "TypedGrid | None" = None

    @property
    def height(self) -> int:
        return len(self.rows)

    @cached_property
    def width(self) -> int:
        """That of most rows."""
        widths = Counter(len(row.cells) for row in self.rows)
        return widths.most_common(1)[0][0] if widths else 0

    @cached_property
    def cells(self) -> list[str]:
        return [cell for row in self.rows for cell in row.cells]

    def place(self, row: int) -> str:
        """Of a row, counted from 0."""
        return at_line(self.rows[row].line) or tr("row {number}", number=row + 1)

    def require_even(self, remedy: str) -> None:
        for number, row in enumerate(self.rows):
            if len(row.cells) == 1 != self.width:
                raise InputError(tr("the row has 1 cell, need {need}", need=self.width), remedy, self.place(number))
            if len(row.cells) != self.width:
                cause = tr("the row has {found} cells, need {need}", found=len(row.cells), need=self.width)
                raise InputError(cause, remedy, self.place(number))


@frozen
class GridFormat:
    """A rectangle of cells, however it was typed. `fit` judges by the look of it, whether or not it has a fault."""

    name: str
    fit: Callable[[TypedGrid], Fit]
    build: Callable[[TypedGrid, Options], Puzzle]
    _: KW_ONLY
    #: As high as it is wide. So it may go on past blank lines, and the next may follow with none.
    square: bool = False
    #: It is also offered each square together with the one `below` it.
    layered: bool = False
    #: It is tried only if its kind is asked for, or if no other format has a claim.
    last_resort: bool = False
    #: Takes from the source the lines after the grid that still belong to it, and gives the puzzle with those.
    sequel: Callable[[Any, Source, Options], Puzzle] | None = None


class BlockFormat(NamedTuple):
    """Lines that are no rectangle, such as a calculation in columns. Blank lines and rules are among them."""

    name: str
    #: One of its lines has this, unless the user has named the kind. It saves looking closer at most texts.
    mark: re.Pattern[str]
    #: Whether a line could be one of its rows.
    is_row: Callable[[str], bool]
    #: Whether such a line is written like these others.
    is_alike: Callable[[str, Sequence[Line]], bool]
    fit: Callable[[Sequence[Line]], Fit]
    build: Callable[[Sequence[Line], Options], Puzzle]
    sequel: Sequel | None = None


class Statement(NamedTuple):
    """A line just above or below a grid that states options of its kind, such as `Sum: 51`, and so is no title."""

    name: str
    #: The options that a line states: for most lines, none.
    find: Callable[[str], Options]
    #: Raises InputError for those that no grid could have. It is asked once the line is known to be no title.
    vet: Callable[[Options], None]


Format = Reader | LineFormat | GridFormat | BlockFormat | Statement
