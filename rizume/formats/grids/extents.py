"""How far a grid may reach from a given line. Blank lines, sizes and lines that may be titles leave several ways."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import dropwhile, islice

from rizume.engine.kinds.source import Line, Source
from rizume.formats import remarks
from rizume.formats.grids import runs
from rizume.formats.grids.cells import cells_of, splittings
from rizume.formats.grids.cutoffs import Cutoff, Likeness
from rizume.formats.grids.margins import has_signed_blanks, is_blank, rule_sign, written_part
from rizume.formats.grids.runs import SIZE, Boundary

MOST_ROWS = 160  # two of the largest grids, with room to spare
SMALLEST_SQUARE = 3
MOST_CUTOFFS = 3
NEAR = 15  # rows on either side, with which a line is compared
RUNS_KEPT = 16
LINES_BETWEEN_LAYERS = 8


@dataclass(frozen=True)
class Extent:
    lines: Sequence[Line]
    #: The line above them that gives their size.
    size: Line | None = None
    #: Why they end here, if more could follow.
    cutoff: Cutoff | None = None
    needs_square: bool = False
    #: Whether they are the first of several squares that follow each other with no gap.
    stacked: bool = False

    @property
    def last(self) -> int:
        return self.lines[-1].number


class Extents:
    """Finds them in one text."""

    def __init__(self, boundary: Boundary) -> None:
        self._boundary = boundary
        #: Of the last run that was too long to hold: its last line, and how many rows it had.
        self._counted = 0, 0
        #: The last few runs, by the line above each.
        self._runs: dict[int, list[Line]] = {}

    def run(self, source: Source) -> list[Line]:
        """The rows that begin here, without the rules above them. One more than MOST_ROWS says that they go on."""
        if source.taken not in self._runs:
            if len(self._runs) > RUNS_KEPT:
                del self._runs[next(iter(self._runs))]
            self._runs[source.taken] = self._run(source)
        return self._runs[source.taken]

    def _run(self, source: Source) -> list[Line]:
        lines = list(islice(runs.rows_ahead(source, self._boundary), MOST_ROWS + 1))
        first = next((n for n, line in enumerate(lines) if not runs.is_filler(line.text)), 0)
        framed = [n for n, line in enumerate(lines[:first]) if _is_frame(line.text, [lines[first].text])]
        return lines[framed[-1] + 1 :] if framed else lines

    def at(self, source: Source) -> list[Extent]:
        """Those that end at a cutoff come first, the shortest in front."""
        first = source.peek()
        found = []
        if first and SIZE.fullmatch(runs.tidy(first).text):
            found = self._sized(source, runs.tidy(first))
            if found and _width(found[0].lines) != 2:
                return found
        lines = self._with_lone_rows(source, self.run(source))
        if not _written(lines):
            return found
        lines = _before_empty_row(lines)
        cutoffs = list(islice(_cut_short(lines), MOST_CUTOFFS))
        squares = list(self._squares(source, lines))
        if len(lines) > MOST_ROWS and squares:
            return squares
        return [*cutoffs, *found, Extent(lines), *squares]

    def below(self, source: Source, square: Extent, side: int) -> Iterator[Extent]:
        """The square of the same size that follows this one, perhaps under a title."""
        cursor = source.fork()
        cursor.skip_through(square.last)
        for _ in range(LINES_BETWEEN_LAYERS):
            line = cursor.peek()
            if line is None or self._boundary(cursor):
                return
            text = runs.tidy(line).text
            if text.strip() and not runs.is_filler(text) and not remarks.is_comment(text):
                lines = self._with_lone_rows(cursor, self.run(cursor))
                yield Extent(lines[:side])
                yield from (each for each in self._squares(cursor, lines) if not each.stacked)
                if not remarks.may_be_title(text):
                    return
            cursor.skip_through(line.number)

    def _next_run(self, source: Source, after: int) -> list[Line]:
        """The rows that only blank lines and rules part from that line."""
        cursor = source.fork()
        cursor.skip_through(after)
        for _ in range(MOST_ROWS):
            line = cursor.peek()
            if line is None or self._boundary(cursor):
                break
            text = runs.tidy(line).text
            lines = self.run(cursor) if text.strip() and not self._is_comment(cursor, text) else []
            if lines and (_written(lines) or runs.is_empty_row(text) or rule_sign(cells_of(text))):
                return lines
            cursor.skip_through(line.number)
        return []

    def _is_comment(self, source: Source, text: str) -> bool:
        """Not so a first row that opens with the cell #."""
        if not remarks.is_comment(text):
            return False
        below = _written(self.run(source)[1:]) if remarks.could_be_cells(text) else []
        return not (below and runs.could_be_row(text, below))

    def _with_lone_rows(self, source: Source, lines: list[Line]) -> list[Line]:
        """A lone row belongs to the rows of its width that are one line away."""
        last_run = lines
        while len(lines) <= MOST_ROWS and (written := _written(lines)):
            following = self._next_run(source, lines[-1].number)
            if not following or min(len(last_run), len(following)) > 1 or following[0].number > lines[-1].number + 2:
                break
            text = following[0].text
            if not _is_like(text, written) or (len(following) == 1 and _is_frame(text, written)):
                break
            if len(following) == 1 and rule_sign(cells_of(text)) and text.strip()[0] not in "".join(written):
                break
            lines = lines + following
            last_run = following
        return lines

    def _sized(self, source: Source, size: Line) -> list[Extent]:
        """Some formats give the width first and some the height, so the first row tells which is which."""
        lines = self._next_run(source, size.number)
        if not _written(lines) or (SIZE.fullmatch(lines[0].text) and _width(lines) != 2):
            return []
        height = stated_height(size, _width(lines))
        while len(lines) < min(height, MOST_ROWS):
            following = self._next_run(source, lines[-1].number)
            if not following or not _is_like(following[0].text, _written(lines)):
                break
            lines = lines + following
        return [Extent(lines[:height] if height else lines, size)]

    def _squares(self, source: Source, lines: list[Line]) -> Iterator[Extent]:
        """A square may go on past blank lines, or be the first of a stack."""
        for side in _sides(lines):
            if side < len(lines) and self._is_stack(source, lines, side):
                yield Extent(lines[:side], needs_square=True, stacked=True)
            joined = lines
            while len(_without_fillers(joined)) < side and len(joined) <= MOST_ROWS:
                following = self._next_run(source, joined[-1].number)
                if not following or not _is_like(following[0].text, _written(joined), slack=side // 3):
                    break
                joined = joined + following
                if side in (len(joined), len(_without_fillers(joined))):
                    yield Extent(joined, needs_square=True)

    def _is_stack(self, source: Source, lines: list[Line], side: int) -> bool:
        """Only if no row is missing or spare, since that would shift every square below it."""
        gaps = lines[side :: side + 1]
        is_parted = len(lines) > 2 * side and all(runs.is_filler(line.text) for line in gaps)
        if is_parted and (len(lines) > MOST_ROWS or len(lines) % (side + 1) in (0, side)):
            return True
        if len(lines) <= MOST_ROWS:
            return len(lines) % side == 0
        if lines[0].number > self._counted[0]:
            numbers = [line.number for line in runs.rows_ahead(source, self._boundary)]
            self._counted = numbers[-1], len(numbers)
        return self._counted[1] % side == 0


def stated_height(size: Line, width: int) -> int:
    """0 if neither number is the width."""
    match = SIZE.fullmatch(size.text)
    numbers = (int(match[1]), int(match[3])) if match else ()
    return sum(numbers) - width if width in numbers else 0


def _without_fillers(lines: Sequence[Line]) -> list[Line]:
    return [line for line in lines if not runs.is_filler(line.text)]


def _written(lines: Sequence[Line]) -> list[str]:
    return [line.text for line in _without_fillers(lines)]


def _width(lines: Sequence[Line]) -> int:
    written = _written(lines)
    return len(cells_of(written[0], written[:3]))


def _sides(lines: Sequence[Line]) -> list[int]:
    """The widths that the rows have, by each way to split them."""
    widths = set()
    for splitting in splittings(_without_fillers(lines)[:3]):
        row = splitting.rows[0]
        widths |= {len(row.cells), len(written_part(splitting.rows)[0].cells)}
    return sorted(width for width in widths if width >= SMALLEST_SQUARE)


def _is_frame(text: str, rows: Sequence[str]) -> bool:
    if not text.strip():
        return text.count("\t") != rows[0].count("\t")
    return remarks.is_rule(text) and not runs.is_row_of_signs(text, rows)


def _is_like(text: str, rows: Sequence[str], slack: int = 0) -> bool:
    """Whether a row after a gap goes on with these."""
    if remarks.may_be_title(text) and not runs.likeness(text, rows):
        return False
    lengths = [len(cells_of(each, rows[-3:])) for each in (text, rows[-1])]
    return abs(lengths[0] - lengths[1]) <= slack and (len(text.split()) > 1) == (len(rows[-1].split()) > 1)


def _before_empty_row(lines: list[Line]) -> list[Line]:
    """Where blanks are written with a sign, an empty row parts two grids."""
    content = list(dropwhile(lambda line: runs.is_empty_row(line.text), lines))
    end = next((n for n, line in enumerate(content) if runs.is_empty_row(line.text)), 0)
    if end > 1 and has_signed_blanks(written_part(next(splittings(content[:end])).rows)):
        return content[:end]
    return lines


def _stands_apart(line: Line, above: Sequence[Line]) -> bool:
    """Whether a gap parts it from rows that have none between them."""
    return line.number > above[-1].number + 1 and above[-1].number == above[-2].number + 1


def _cut_short(lines: list[Line]) -> Iterator[Extent]:
    """At each line that may be a title, a rule or a gap, though it is as wide as the rows."""
    for end in range(2, len(lines)):
        text = lines[end].text
        if not (runs.is_filler(text) or remarks.may_be_title(text)) or remarks.is_heading(text):
            continue
        if len(_written(lines[:end])) < 2:
            continue
        cutoff = _at_filler(lines, end) if runs.is_filler(text) else _at_title(lines, end)
        if cutoff:
            yield Extent(lines[:end], cutoff=cutoff)


def _at_filler(lines: list[Line], end: int) -> Cutoff | None:
    """None where it can only be a row of blanks, or a line of the grid's frame."""
    if not _written(lines[end:]):
        return None
    line = lines[end]
    above = written_part(next(splittings(lines[:end])).rows)
    cells = [cell for row in above for cell in row.cells]
    if runs.is_empty_row(line.text):
        return Cutoff(line, Likeness.ALIKE, apart=True) if all(cells) else None
    if line.text.strip(" |")[0] in cells or "|" in line.text:
        return None
    return Cutoff(line, Likeness.FOREIGN if any(map(is_blank, cells)) else Likeness.ALIKE, apart=True)


def _at_title(lines: list[Line], end: int) -> Cutoff | None:
    """None where it is written as the rows are, unless it comes last and after a gap."""
    line = lines[end]
    near = lines[max(0, end - NEAR) : end] + lines[end + 1 : end + NEAR]
    likeness = runs.likeness(line.text, _written(near))
    if likeness != Likeness.ALIKE:
        return Cutoff(line, likeness)
    if line is lines[-1] and _stands_apart(line, lines[:end]):
        return Cutoff(line, Likeness.SIMILAR, apart=True)
    return None
