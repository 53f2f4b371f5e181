"""What may stand around and among a grid's cells and be none of them: margins, labels, and rules as long as a row."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rizume.engine.kinds.formats import CellRow
from rizume.engine.kinds.source import Line
from rizume.formats.grids.cells import splittings
from rizume.formats.remarks import counts_up

BLANK_SIGNS = frozenset(".0-_*·・□○")
RULE_SIGNS = frozenset("-_*")
FEWEST_LABELS = 4  # fewer rows may count up by chance


class Trimming(NamedTuple):
    """One way to see some lines as rows of cells."""

    rows: list[CellRow]
    needs_square: bool = False
    #: A line that it leaves out, whole or in part. If an earlier one is a puzzle too, the user must say.
    doubt: int = 0


def trimmings(lines: Sequence[Line], below_title: bool, above_title: bool) -> Iterator[Trimming]:
    """The likeliest first. Beside a title, an empty row or a rule may be only the title's."""
    for splitting in splittings(lines):
        for ruled in _with_or_without_rules(splitting.rows, below_title and len(lines[0].text.split()) == 1):
            inner = (
                _within_margins(ruled.rows, below_title, above_title)
                if splitting.has_margins
                else [Trimming(ruled.rows)]
            )
            for trimmed in inner:
                needs_square = splitting.needs_square or ruled.needs_square or trimmed.needs_square
                yield Trimming(trimmed.rows, needs_square, ruled.doubt or trimmed.doubt)
                if unlabeled := _without_labels(trimmed.rows):
                    doubt = unlabeled[0].line if len(unlabeled) >= FEWEST_LABELS else 0
                    yield Trimming(unlabeled, needs_square, doubt)
                if _has_empty_header(trimmed.rows):
                    yield Trimming(trimmed.rows[1:], needs_square, trimmed.rows[0].line)


def is_blank(cell: str) -> bool:
    return cell in BLANK_SIGNS or cell == "00"


def rule_sign(cells: Sequence[str]) -> str:
    """The sign of a row that could as well be a rule, such as `----`."""
    signs = set(cells)
    return cells[0] if len(signs) == 1 and signs <= RULE_SIGNS and len(cells) > 1 else ""


def _with_or_without_rules(rows: list[CellRow], below_title: bool) -> Iterator[Trimming]:
    """Such a row is a row of blanks where the other rows write theirs with its sign."""
    others = [row for row in rows if not rule_sign(row.cells)]
    if len(others) in (0, len(rows)):
        yield Trimming(rows)
        return
    written = {cell for row in others for cell in row.cells}
    signs = {rule_sign(row.cells) for row in rows} - {""}
    if signs <= written or not any(map(is_blank, written)):
        yield Trimming(rows)
        if below_title and rule_sign(rows[0].cells):
            yield Trimming(rows[1:], doubt=rows[0].line)
    inner = [row for row in rows if others[0].line <= row.line <= others[-1].line]
    if len(inner) > len(others):
        yield Trimming(inner, needs_square=bool(signs & written))
    is_framed = any(row.bars for row in others)
    alternate = inner[::2] == others
    yield Trimming(others, needs_square=bool(signs & written) or not (is_framed or alternate or inner == others))


def _within_margins(rows: list[CellRow], below_title: bool, above_title: bool) -> Iterator[Trimming]:
    """Empty rows and outer columns are margins where blanks are written with a sign. Elsewhere they may be cells."""
    core = written_part(rows)
    if core == rows:
        yield Trimming(rows)
    elif has_signed_blanks(core):
        yield Trimming(core)
        if not all(any(row.cells) for row in core):
            yield Trimming([row for row in core if any(row.cells)], needs_square=True)
        return
    else:
        yield Trimming(rows)
        yield from _beside_titles(rows, core, below_title, above_title)
        yield from _squares(rows, core)
        if all(cell for row in core for cell in row.cells):
            yield Trimming(core)
    filled = [row for row in rows if any(row.cells)]
    if len(filled) < len(core):
        yield Trimming(filled, needs_square=True)


def written_part(rows: list[CellRow]) -> list[CellRow]:
    """The smallest rectangle that holds all that is written."""
    filled = [number for number, row in enumerate(rows) if any(row.cells)]
    if not filled or all(all(row.cells) and row.cells for row in rows):
        return rows
    columns = [column for row in rows for column, cell in enumerate(row.cells) if cell]
    return _cropped(rows[filled[0] : filled[-1] + 1], min(columns), max(columns) + 1)


def has_signed_blanks(rows: Sequence[CellRow]) -> bool:
    cells = [cell for row in rows if any(row.cells) for cell in row.cells]
    return all(cells) and any(map(is_blank, cells))


def _cropped(rows: Sequence[CellRow], left: int, right: int) -> list[CellRow]:
    return [row._replace(cells=row.cells[left:right]) for row in rows]


def _beside_titles(
    rows: list[CellRow], core: list[CellRow], below_title: bool, above_title: bool
) -> Iterator[Trimming]:
    if below_title and rows[0].line < core[0].line:
        yield Trimming([row for row in rows if row.line >= core[0].line], doubt=rows[0].line)
    if above_title and rows[-1].line > core[-1].line:
        yield Trimming([row for row in rows if row.line <= core[-1].line], doubt=rows[-1].line)


def _squares(rows: list[CellRow], core: list[CellRow]) -> Iterator[Trimming]:
    """The squares that leave out only empty rows and columns, the largest first."""
    width = max(len(row.cells) for row in rows)
    top = next(number for number, row in enumerate(rows) if row.line == core[0].line)
    left = min(column for row in rows for column, cell in enumerate(row.cells) if cell)
    right = max(column for row in rows for column, cell in enumerate(row.cells) if cell) + 1
    largest = min(width, len(rows))
    for side in range(largest, max(largest - 3, len(core) - 1, right - left - 1), -1):
        first_rows = range(max(0, top + len(core) - side), min(top, len(rows) - side) + 1)
        first_columns = range(max(0, right - side), min(left, width - side) + 1)
        places = [(row, column) for row in first_rows for column in first_columns][:2]
        for number, (row, column) in enumerate(places):
            square = _cropped(rows[row : row + side], column, column + side)
            yield Trimming(square, needs_square=True, doubt=rows[0].line if number else 0)


def _has_empty_header(rows: list[CellRow]) -> bool:
    """Markdown needs a row above a table's only rule, and it may be left empty."""
    if len(rows) < 3 or any(rows[0].cells) or not rows[0].bars:
        return False
    return rows[1].line == rows[0].line + 2 and rows[-1].line == rows[0].line + len(rows)


def _without_labels(rows: list[CellRow]) -> list[CellRow] | None:
    """A label stands before each row, and perhaps again behind its frame."""
    if len(rows) < 3 or not all(row.cells for row in rows) or not counts_up([row.cells[0] for row in rows]):
        return None
    twice = all(row.cells[-1] == row.cells[0] and len(row.cells) - 1 in row.bars for row in rows)
    unlabeled = []
    for row in rows:
        cells = row.cells[1:-1] if twice else row.cells[1:]
        unlabeled.append(CellRow(cells, row.line, tuple(bar - 1 for bar in row.bars if 1 < bar <= len(cells))))
    return unlabeled
