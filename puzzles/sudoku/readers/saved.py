"""Games as other programs save them: OpenSudoku's XML, SadMan's sections, and Simple Sudoku's list of moves."""

import re
from collections.abc import Iterator, Sequence

from rizume.engine.bits import just
from rizume.engine.errors import InputError, quoted
from rizume.engine.kinds.source import Entry, Fit, Line, Options, Source, attempt
from rizume.engine.regex import regex
from rizume.engine.translatable import at_line, tr
from rizume.puzzles.common.characters import narrow
from rizume.puzzles.sudoku.layout import candidates_of
from rizume.puzzles.sudoku.puzzle import Sudoku
from rizume.puzzles.sudoku.readers.cells import AREA, SIDE, from_cells, position, without_candidates
from rizume.puzzles.sudoku.readers.symbols import DIGITS

SECTION = regex(r"\[([A-Za-z ]+)\]")
VERSION = regex(r"version: *\d+\s+")
#: Simple Sudoku: `I` enters a digit and `E` excludes one. The cell counts from 00.
MOVE = regex(r"I(\d\d)([0-9])|E(\d\d)00([1-9])")
ANY_MOVE = regex(r"[A-Z]\d{3,5}")


def fit_xml(source: Source) -> Fit:
    first = source.peek()
    tagged = first is not None and "".join(source.head(1)).lstrip().startswith("<")
    return Fit.SURE if tagged and "<opensudoku" in "".join(source.head(10)).lower() else Fit.NO


def read_xml(source: Source, options: Options) -> Iterator[Entry]:
    from xml.parsers import expat

    found: list[Entry] = []
    open_tags: list[str] = []

    def start(tag: str, attributes: dict[str, str]) -> None:
        open_tags.append(tag)
        if tag.lower() == "game":
            found.append(attempt(source.taken, _game, attributes.get("data", "").strip(), options))

    def refuse(*_: object) -> None:
        raise InputError(tr("XML entities are not allowed"), place=at_line(source.taken))

    parser = expat.ParserCreate()
    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: open_tags.pop()
    parser.EntityDeclHandler = refuse
    try:
        for line in source:
            if parser.CurrentByteIndex > 0 or line.text.strip():
                parser.Parse(line.text.lstrip() + "\n")
            yield from found
            found.clear()
            if not open_tags and re.search(r"</opensudoku|<opensudoku[^>]*/>", line.text, re.IGNORECASE):
                break
        parser.Parse("", True)
    except expat.ExpatError as error:
        cause = tr("the XML is faulty ({why})", why=expat.ErrorString(error.code))
        raise InputError(cause, place=at_line(source.taken)) from None


def _game(data: str, options: Options) -> Sudoku:
    """An export gives each cell's digit, the player's notes, and last whether it may be changed."""
    version = VERSION.match(data)
    if not version:
        return from_cells(data, options)
    fields = [field for field in data[version.end() :].split("|") if field]
    each, rest = divmod(len(fields), AREA)
    digits, editable = fields[:: each or 1], fields[each - 1 :: each or 1]
    if each < 3 or rest or not set(digits) <= set("0" + DIGITS) or not set(editable) <= {"0", "1"}:
        raise InputError(tr("the game's data do not give {need} cells", need=AREA), tr("Export it again"))
    clues = [int(digit) if flag == "0" else 0 for digit, flag in zip(digits, editable, strict=True)]
    return position(clues, candidates_of(list(map(int, digits))) & ~candidates_of(clues), None, options)


def fit_sections(source: Source) -> Fit:
    first = source.peek()
    return Fit.SURE if first and first.text.strip().lower() == "[puzzle]" else Fit.NO


def read_sections(source: Source, options: Options) -> Iterator[Entry]:
    """`[Puzzle]` holds the clues, and `[State]` the same grid with the player's entries. The others are only notes."""
    first = source.taken + 1
    sections: dict[str, list[Line]] = {}
    while (heading := SECTION.fullmatch("".join(source.head(1)).strip())) and heading[1].lower() not in sections:
        sections[heading[1].lower()] = _take_section(source)
    entry = attempt(first, _from_sections, sections["puzzle"], sections.get("state", []), options)
    entry.title = next((line.text[2:] for line in sections["puzzle"] if line.text.startswith("#D")), "")
    yield entry


def _take_section(source: Source) -> list[Line]:
    """The lines below its heading, up to the next, or to a blank line after a whole grid."""
    lines: list[Line] = []
    headed = False
    while line := source.peek():
        text = narrow(line.text).strip()
        if (headed and SECTION.fullmatch(text)) or (not text and len(_cells(lines)) >= AREA) or len(lines) > 2 * AREA:
            break
        source.skip_through(line.number)
        if text and headed:
            lines.append(Line(line.number, text))
        headed = headed or bool(text)
    return lines


def _rows(lines: Sequence[Line]) -> list[Line]:
    rows = [Line(number, re.sub(r"[\s|]", "", text)) for number, text in lines if not text.startswith("#")]
    return [row for row in rows if len(row.text) == SIDE or row.text.strip("-+")]


def _cells(lines: Sequence[Line]) -> str:
    return "".join(row.text for row in _rows(lines))


def _from_sections(puzzle: Sequence[Line], state: Sequence[Line], options: Options) -> Sudoku:
    for row in _rows(puzzle) + _rows(state):
        if len(row.text) not in (SIDE, AREA):
            cause = tr("the row has {found} cells, need {need}", found=len(row.text), need=SIDE)
            raise InputError(cause, tr("Write . for each blank"), row.place)
    for cells in _cells(puzzle), _cells(state) or _cells(puzzle):
        if len(cells) != AREA:
            raise InputError(tr("found {found} cells, need {need}", found=len(cells), need=AREA))
    clues = from_cells(_cells(puzzle))
    placed = candidates_of([int(cell) if cell in DIGITS else 0 for cell in _cells(state)])
    return position(clues.digits(clues.givens), placed & ~clues.givens, None, options)


def with_moves(puzzle: Sudoku, source: Source, options: Options) -> Sudoku:
    """Simple Sudoku saves the grid as it was set, and below it a line for each move."""
    if puzzle.layout.side != SIDE or not MOVE.fullmatch("".join(source.head(1)).strip()):
        return puzzle
    digits = puzzle.digits(puzzle.entries)
    struck = 0
    faulty = None
    while ANY_MOVE.fullmatch("".join(source.head(1)).strip()):
        line = next(line for line in source if line.text.strip())
        move = MOVE.fullmatch(line.text.strip())
        cell = int(move[1] or move[3]) if move else AREA
        if not move or cell >= AREA or puzzle.givens & puzzle.layout.in_cells(just(cell)):
            faulty = faulty or line
        elif move[1]:
            digits[cell] = int(move[2])
        else:
            struck |= puzzle.layout.on(int(move[4]) - 1, just(cell))
    if faulty:
        raise InputError(tr("{text} is no move in this grid", text=quoted(faulty.text.strip())), place=faulty.place)
    played = puzzle.with_entries(candidates_of(digits), None)
    if not struck or options.get("marks") == "notes":
        return played
    return puzzle.with_entries(played.entries, without_candidates(played, struck & ~played.entries))
