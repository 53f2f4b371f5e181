"""A grid of labels."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Sequence
from string import punctuation
from typing import TYPE_CHECKING

from rizume.engine.errors import InputError, quoted
from rizume.engine.kinds.formats import TypedGrid
from rizume.engine.kinds.source import Fit, Options
from rizume.engine.kinds.spots import spot_name
from rizume.engine.translatable import tr
from rizume.puzzles.common.rows import in_rows
from rizume.puzzles.numberlink.board import HIDDEN, LinkBoard, check_size

if TYPE_CHECKING:  # every kind looks at every text, and most are not its own
    from rizume.puzzles.numberlink.puzzle import Numberlink

BLANKS = frozenset(["", ".", "-", "_", "·", "・", "--", ".."])
#: Two of these may be a pair, but as well two walls or two blanks.
SIGNS = frozenset(punctuation + "□■×")
LONGEST_LABEL = 12


def labels(cells: Sequence[str]) -> list[str]:
    """Empty for a blank. Zero is a blank too, except that two of them among other blanks are a pair."""
    cells = [cell.lstrip("0") or "0" if cell.isdecimal() else cell for cell in cells]
    blanks = BLANKS if cells.count("0") == 2 and not BLANKS.isdisjoint(cells) else BLANKS | {"0"}
    return ["" if cell in blanks else cell for cell in cells]


def fit(grid: TypedGrid) -> Fit:
    """A grid whose labels mostly come in pairs likely is one. With no blank it may be words, or a graph's edges."""
    counts = Counter(labels(grid.cells))
    hidden, blanks = counts.pop(HIDDEN, 0), counts.pop("", 0)
    times = list(counts.values())
    pairs, lone = times.count(2), times.count(1)
    if blanks > hidden >= lone and (hidden - lone) % 2 == 0:
        pairs += lone  # each has a ? for its other end
    blanks += hidden
    has_signs = any(name in SIGNS or not (name.isalnum() or len(name) == 1) for name in counts)
    is_even = 2 * [len(row.cells) for row in grid.rows].count(grid.width) > grid.height
    if (has_signs and not grid.sized) or not is_even or not pairs:
        return Fit.IF_ASKED
    is_thin = min(grid.width, grid.height) == 1 or (grid.width == 2 and grid.height > 2)
    if not blanks and (is_thin or not _is_one_alphabet(counts)):
        return Fit.IF_ASKED
    if pairs < len(counts) and (not blanks or grid.height == 1):
        return Fit.IF_ASKED
    return Fit.LIKELY if 2 * pairs > len(counts) and grid.height > 1 else Fit.MAYBE


def _is_one_alphabet(names: Collection[str]) -> bool:
    """All are numbers, or single letters of one case."""
    has_words = any(name[1:].isalpha() for name in names)
    return not has_words and bool(re.fullmatch("[0-9]+|[A-Z]+|[a-z]+", "".join(names)))


def build(grid: TypedGrid, options: Options) -> Numberlink:
    check_size(grid.height, grid.width)
    grid.require_even(tr("Write . or 0 for each empty cell"))
    for number, cell in enumerate(grid.cells):
        row, column = divmod(number, grid.width)
        if len(cell) > LONGEST_LABEL:
            cause = tr("the label {label} at {cell} is too long", label=quoted(cell), cell=spot_name((row, column)))
            raise InputError(cause, tr("Use at most {most} characters", most=LONGEST_LABEL), grid.place(row))
    names = labels(grid.cells)
    if _hidden_may_be_blank(names):
        cause = tr("? may be an empty cell here, or a clue whose label is hidden")
        raise InputError(cause, tr("Write . or 0 for each empty cell"), grid.place(names.index(HIDDEN) // grid.width))
    return from_labels(in_rows(names, grid.width), options)


def _hidden_may_be_blank(names: Sequence[str]) -> bool:
    """If nothing else is blank, and no label lacks its other end."""
    counts = Counter(names)
    return bool(counts.pop(HIDDEN, 0)) and "" not in counts and set(counts.values()) == {2}


def from_labels(rows: Sequence[Sequence[str]], options: Options, rules: str = "classic") -> Numberlink:
    """`rules` are those that the format states; the user's own choice goes first."""
    from rizume.puzzles.numberlink.puzzle import Numberlink

    return Numberlink(LinkBoard.from_rows(rows, options.get("rules", rules)))
