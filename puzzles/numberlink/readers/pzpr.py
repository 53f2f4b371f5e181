"""What the puzz.link editor gives: addresses, and pzprv3 files, which may hold a half-drawn board."""

import re
from collections.abc import Iterator, Sequence
from itertools import dropwhile, islice

from rizume.engine.errors import InputError, quoted
from rizume.engine.source import Entry, Fit, Line, Options, Source, attempt
from rizume.puzzles.common import puzzlink
from rizume.puzzles.common.characters import narrow
from rizume.puzzles.common.rows import in_rows
from rizume.puzzles.numberlink.board import LONGEST_SIDE, check_size
from rizume.puzzles.numberlink.grid import EAST, SOUTH
from rizume.puzzles.numberlink.puzzle import Numberlink
from rizume.puzzles.numberlink.readers.cells import from_labels

#: The editor's names for the puzzle, with the rules that each stands for.
RULES = {"numlin": "classic", "numberlink": "classic", "arukone": "fill"}
HEADER = re.compile(r"pzprv3(?:\.\d)?[/\s]+(\w+)")
NUMBER = re.compile(r"[0-9]{1,9}")


def fit_links(source: Source) -> Fit:
    addresses = (puzzlink.parse(narrow(text[:500])) for text in source.head(3))
    return Fit.SURE if any(address and address.name in RULES for address in addresses) else Fit.NO


def read_links(source: Source, options: Options) -> Iterator[Entry]:
    for line in source:
        if "?" in (text := narrow(line.text)) and not text.lstrip().startswith("#"):
            yield attempt(line.number, _from_link, text, options)


def _from_link(text: str, options: Options) -> Numberlink:
    address = puzzlink.parse(text)
    if not address or address.name not in RULES:
        raise InputError("this is no link to a Numberlink", "It should end in ?numlin/COLUMNS/ROWS/CELLS")
    check_size(address.height, address.width)
    cells = ["" if clue is None else str(clue) for clue in address.cells()]
    rows = in_rows(cells, address.width)
    return from_labels(rows, options, "classic" if "e" in address.flags else RULES[address.name])


def fit_file(source: Source) -> Fit:
    header = HEADER.search("\n".join(narrow(text[:100]) for text in source.head(4)))
    return Fit.SURE if header and header[1] in RULES else Fit.NO


def read_file(source: Source, options: Options) -> Iterator[Entry]:
    parts = (Line(number, part.strip()) for number, text in source for part in narrow(text).split("/") if part.strip())
    lines = list(islice(dropwhile(lambda line: not line.text.startswith("pzprv3"), parts), 3 * LONGEST_SIDE + 5))
    yield attempt(lines[0].number if lines else 0, _from_file, lines, options)


def _from_file(lines: Sequence[Line], options: Options) -> Numberlink:
    if len(lines) < 4 or lines[1].text not in RULES or not all(NUMBER.fullmatch(line.text) for line in lines[2:4]):
        raise InputError("the size is missing", "After `numlin`, give the rows and the columns, a line each")
    height, width, body = int(lines[2].text), int(lines[3].text), lines[4:]
    check_size(height, width)
    rules = RULES[lines[1].text]
    if body and body[0].text == "e":
        rules, body = "classic", body[1:]
    rows = _table(body, height, width, r"\.|[0-9]{1,9}", "clues")
    puzzle = from_labels([["" if cell == "." else str(int(cell)) for cell in row] for row in rows], options, rules)
    body, grid, marked = body[height:], puzzle.board.grid, {"1": 0, "-1": 0, "0": 0}
    for side, down, across in (EAST, height * (width > 1), width - 1), (SOUTH, height - 1, width):
        if body and re.match("[-0-9]", body[0].text):
            for row, marks in enumerate(_table(body, down, across, "-1|0|1", "lines")):
                for column, mark in enumerate(marks):
                    marked[mark] |= grid.exit(row * width + column, side)
            body = body[down:]
    return Numberlink(puzzle.board, marked["1"], marked["-1"])


def _table(lines: Sequence[Line], height: int, width: int, token: str, what: str) -> list[list[str]]:
    if len(lines) < height:
        raise InputError(f"found {len(lines)} rows of {what}, need {height}", "Check that the file is whole")
    rows = [line.text.split() for line in lines[:height]]
    for line, row in zip(lines, rows, strict=False):
        if len(row) != width:
            raise InputError(f"the row of {what} has {len(row)} entries, need {width}", place=line.place)
        if odd := next((cell for cell in row if not re.fullmatch(token, cell)), None):
            cause = "a ? clue is not supported" if (odd, what) == ("-", "clues") else f"cannot read {quoted(odd)}"
            raise InputError(cause, "Give each clue its number" if what == "clues" else "Write 1, 0 or -1", line.place)
    return rows
