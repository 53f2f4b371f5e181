"""What the puzz.link editor gives: addresses, and pzprv3 files, which may hold a half-drawn board."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from rizume.engine.kinds.formats import Format, LineFormat
from rizume.engine.kinds.source import Options
from rizume.puzzles.common import puzzlink, pzpr
from rizume.puzzles.common.rows import in_rows
from rizume.puzzles.numberlink.board import HIDDEN, check_size
from rizume.puzzles.numberlink.grid import EAST, SOUTH
from rizume.puzzles.numberlink.readers.grid import from_labels

if TYPE_CHECKING:  # every kind looks at every text, and most are not its own
    from rizume.puzzles.numberlink.puzzle import Numberlink

#: The editor's names for the puzzle, with the rules that each stands for.
RULES = {"numlin": "classic", "numberlink": "classic", "arukone": "fill"}
#: A line below an Arukone's size says whether cells may stay empty.
SETTINGS = {"passallcell": "fill", "allowempty": "classic", "e": "classic"}
SIGNS = {".": "", "-": HIDDEN}


def _from_link(text: str, options: Options) -> Numberlink:
    address = puzzlink.parse(text)
    check_size(address.height, address.width)
    special = {None: "", puzzlink.QUESTION_MARK: HIDDEN}
    cells = [special.get(clue, str(clue)) for clue in address.cells(hides=True)]
    rows = in_rows(cells, address.width)
    return from_labels(rows, options, "classic" if "e" in address.flags else RULES[address.name])


def _from_file(name: str, body: pzpr.FileLines, options: Options) -> Numberlink:
    from rizume.puzzles.numberlink.puzzle import Numberlink

    height = body.number()
    width = body.number()
    check_size(height, width)
    rules = SETTINGS.get(body.word(*SETTINGS), RULES[name])
    rows = body.table(height, width, r"[-.?]|[0-9]{1,9}|[A-Za-z]")
    labels = [[SIGNS.get(cell, cell.lstrip("0") or "0") for cell in row] for row in rows]
    board = from_labels(labels, options, rules).board
    marked = {"1": 0, "-1": 0, "0": 0}
    table_sizes = {EAST: (height if width > 1 else 0, width - 1), SOUTH: (height - 1, width)}
    for side, (down, across) in table_sizes.items():
        if not body:
            break
        for row, marks in enumerate(body.table(down, across, "-1|0|1")):
            for column, mark in enumerate(marks):
                marked[mark] |= board.grid.exit(row * width + column, side)
    return Numberlink(board, marked["1"], marked["-1"])


FORMATS: list[Format] = [
    *pzpr.formats(RULES, _from_file),
    LineFormat("puzz.link", partial(puzzlink.find, RULES), _from_link),
]
