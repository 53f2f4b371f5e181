"""From the lines of a grid to its cells. Where they can be split in several ways, each is offered."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from rizume.engine.kinds.formats import CellRow
from rizume.engine.kinds.source import Line
from rizume.engine.regex import regex
from rizume.formats.remarks import ROW_LABEL, counts_up, remembered

BARS = str.maketrans(dict.fromkeys("│┃║╎┆", "|"))
SMALLEST_BY_POSITION = 4
SPACED_CELLS = regex(r"[^\s,;|] +[^\s,;|]")
WHOLE_NUMBER = regex(r"(?<=\d)[.,]0+$")
#: How cells stand between two bars: the place of the first, the step to the next, and the room left at the end.
SPACINGS = ((0, 1, 0), (0, 2, 0), (1, 2, 1), (1, 3, 1))


class Splitting(NamedTuple):
    rows: list[CellRow]
    #: Only a square's known shape makes it safe to split this way.
    needs_square: bool = False
    #: Whether the cells are a spreadsheet's, whose outer ones may be no part of the grid.
    has_margins: bool = False


def splittings(lines: Sequence[Line]) -> Iterator[Splitting]:
    """The likeliest first."""
    lines = _without_row_labels(lines)
    separator = separator_of([line.text for line in lines])
    if separator:
        yield Splitting(
            [CellRow(fields(line.text, separator), line.number) for line in _without_stray_tabs(lines)],
            has_margins=True,
        )
        return
    lines = [line for line in lines if line.text.strip()]
    words = [_words(line) for line in lines]
    characters = [_characters(line) for line in lines]
    packed = sum(len(row.cells) == 1 for row in words)
    is_mostly_packed = 2 * packed > len(words)
    yield Splitting(characters if is_mostly_packed else words)
    if not is_mostly_packed and any(len(cell) > 1 for row in words for cell in row.cells):
        single = sum(all(len(cell) < 2 for cell in row.cells) for row in words)
        has_numbers = any(len(cell) > 1 and cell.isdigit() for row in words for cell in row.cells)
        yield Splitting(characters, needs_square=has_numbers or 2 * (single + packed) <= len(words))
    if spaced := _by_position(lines):
        yield Splitting(spaced, needs_square=True)


def cells_of(text: str, beside: Sequence[str] = ()) -> Sequence[str]:
    """The cells of one line, split as the lines beside it are."""
    return _split_as(text, *_manner(tuple(beside) or (text,)))


@remembered
def _manner(texts: tuple[str, ...]) -> tuple[str, bool]:
    """Their separator, and whether their cells are packed with none."""
    packed = sum(len(_words(Line(0, text)).cells) == 1 for text in texts)
    return separator_of(texts), 2 * packed >= len(texts)


@remembered
def _split_as(text: str, separator: str, is_packed: bool) -> Sequence[str]:
    if separator:
        return fields(text, separator)
    line = Line(0, text)
    return _characters(line).cells if is_packed else _words(line).cells


def separator_of(texts: Sequence[str]) -> str:
    """That of most of these lines. Tabs that only ever stand in front of whole rows are indentation."""
    rests = [text.lstrip("\t") for text in texts]
    has_cells_between_tabs = any("\t" in rest for rest in rests) or all(len(rest) <= 2 for rest in rests)
    separators = "\t;," if has_cells_between_tabs else ";,"
    for separator in separators:
        having = [text for text in texts if separator in (text.rstrip("; ") if "," in text else text)]
        is_spaced = len(having) == len(texts) > 1 and all(map(SPACED_CELLS.search, having))
        if 2 * len(having) >= len(texts) and having and not is_spaced:
            return separator
    return ""


def fields(text: str, separator: str) -> list[str]:
    """A spreadsheet's cells, without their quotes or the `.0` of a whole number."""
    cells = text.rstrip("; ").split(",") if separator == "," else text.split(separator)
    return [WHOLE_NUMBER.sub("", cell.strip().strip("\"'").strip()) for cell in cells]


def _without_row_labels(lines: Sequence[Line]) -> Sequence[Line]:
    """Only if they count up, since otherwise a row is missing or out of its place."""
    labels = [ROW_LABEL.match(line.text) for line in lines]
    if not (all(labels) and counts_up(["".join(label.groups("")) for label in labels if label])):
        return lines
    return [line._replace(text=ROW_LABEL.sub("", line.text, count=1)) for line in lines]


def _without_stray_tabs(lines: Sequence[Line]) -> list[Line]:
    """A line of tabs alone is an empty row only if it has as many as the others."""
    usual = Counter(line.text.count("\t") for line in lines if line.text.strip()).most_common(1)
    return [line for line in lines if line.text.strip() or not usual or line.text.count("\t") == usual[0][0]]


def _parts(text: str) -> list[str]:
    """What stands between the bars."""
    if "|" not in text:
        return [text]
    return text.strip().removeprefix("|").removesuffix("|").split("|")


def _row(groups: list[list[str]], line: Line) -> CellRow:
    bars = accumulate(len(group) for group in groups[:-1])
    return CellRow([cell for group in groups for cell in group], line.number, tuple(bars))


def _words(line: Line) -> CellRow:
    return _row([part.split() or [""] for part in _parts(line.text)], line)


def _characters(line: Line) -> CellRow:
    return _row([list(word) for word in line.text.replace("|", " ").split()], line)


def _by_position(lines: Sequence[Line]) -> list[CellRow] | None:
    """Where blanks are spaces, only its place tells which cell of a square a digit is in."""
    parts = [_parts(line.text) for line in lines]
    lengths = {len(part) for row in parts for part in row}
    if len(lines) < SMALLEST_BY_POSITION or len(lengths) > 1 or len(set(map(len, parts))) > 1:
        return None
    size, uneven = divmod(len(lines), len(parts[0]))
    places = _places(size, lengths.pop())
    if uneven or places is None:
        return None
    rows = []
    for line, row in zip(lines, parts, strict=True):
        rows.append(_row([[cell.strip() for cell in part[places]] for part in row], line))
        if "".join(rows[-1].cells) != "".join("".join(row).split()):
            return None
    return rows if any("" in row.cells for row in rows) else None


def _places(cells: int, length: int) -> slice | None:
    """Where so many cells stand in a text of this length, if some spacing fills it."""
    for first, step, end in SPACINGS:
        if first + step * (cells - 1) + 1 + end == length:
            return slice(first, None, step)
    return None
