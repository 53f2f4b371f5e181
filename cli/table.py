"""Grades in a terminal: a table that grows, a progress bar, and a closing summary."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from shutil import get_terminal_size

from rich.cells import cell_len, set_cell_size

from rizume.cli.progress import Progress
from rizume.cli.rows import Printout
from rizume.cli.sinks import Sink, blank_for_none, origin
from rizume.cli.terminal import emit
from rizume.formats.files import is_regular_file
from rizume.view.record import Record
from rizume.view.words import Words, printable

#: The last column has the rest of the line.
WIDTHS = {"puzzle": 20, "clues": 6, "verdict": 12, "rating": 7, "band": 8, "effort": 7, "hardest": 0}
#: With --duplicates.
COPY_WIDTHS = {"row": 6, "same_as": 8, "puzzle": 20, "verdict": 12, "rating": 7, "band": 8, "hardest": 0}
BAR_WIDTH = 40
BLOCK_BYTES = 1 << 20


def _lines_in(path: Path) -> int:
    try:
        with path.open("rb") as file:
            return sum(block.count(b"\n") for block in iter(lambda: file.read(BLOCK_BYTES), b""))
    except OSError:
        return 0


class LiveTable(Sink):
    """Progress counts lines of files, since the number of puzzles is not known until the end."""

    def __init__(self, inputs: Sequence[str], language: str) -> None:
        self._words = Words(language)
        self._lines_before: dict[str, int] = {}
        lines = 0
        for given in filter(is_regular_file, inputs):
            self._lines_before[given] = lines
            lines += _lines_in(Path(given))
        self._progress = Progress(lines if len(self._lines_before) == len(inputs) else None)
        self._rows_seen = 0
        self._widths = WIDTHS
        self._summary = _Summary(self._words)

    def write(self, row: Printout) -> None:
        if self._summary.is_empty:
            self._widths = COPY_WIDTHS if "same_as" in row.fields else WIDTHS
            self._show({name: self._words(f"table.{name}") for name in self._widths})
        words = Words(self._words.language, row.fields["kind"])
        self._summary.add(row, words)
        self._show(self._cells(row, words))
        self._advance(row.fields)

    def pass_over(self, row: Printout, fault: str) -> None:
        if fault:
            self._progress.close()
        super().pass_over(row, fault)
        self._advance(row.fields)

    def _advance(self, fields: Record) -> None:
        self._rows_seen += 1
        self._progress.reach(self._lines_before.get(fields["source"], 0) + (fields["line"] or 0), self._rows_seen)

    def _cells(self, row: Printout, words: Words) -> dict[str, str]:
        fields = row.fields
        cells = {name: blank_for_none(fields.get(name)) for name in self._widths}
        cells["puzzle"] = _short_name(fields)
        cells["verdict"] = words(f"verdict.{row.verdict}")
        if row.verdict == "unreadable":
            cells["hardest"] = row.text
        elif fields["rating"] is not None:
            room = get_terminal_size().columns - sum(self._widths.values())
            cells["rating"] = f"{fields['rating']:.1f}"
            cells["band"] = words.band(fields["band"])
            cells["hardest"] = _cut(words.technique(fields["hardest"]), room)
        if fields["given_solution"]:
            cells["hardest"] += " " + words(f"table.{fields['given_solution']}")
        return cells

    def _show(self, cells: dict[str, str]) -> None:
        padded = (set_cell_size(text, max(self._widths[name], cell_len(text) + 1)) for name, text in cells.items())
        self._progress.print(printable("".join(padded).rstrip()))

    def close(self) -> None:
        self._progress.close()
        for line in self._summary.lines():
            emit(printable(line))


def _cut(text: str, room: int) -> str:
    return text if cell_len(text) <= room else set_cell_size(text, max(room - 1, 0)) + "…"


def _short_name(fields: Record) -> str:
    """A title keeps its beginning, and a place its end."""
    name = origin(fields)
    while cell_len(name) >= WIDTHS["puzzle"]:
        name = name[:-2] + "…" if fields["title"] else "…" + name[2:]
    return name


class _Summary:
    """Of one puzzle, the reason for its grade. Of several, their verdicts and a histogram of their ratings."""

    def __init__(self, words: Words) -> None:
        self._words = words
        self._verdicts = Counter[str]()
        #: By halves of a point.
        self._ratings = Counter[float]()
        self._scales: dict[str, None] = {}
        self._copies = 0
        self._reason = ""

    @property
    def is_empty(self) -> bool:
        return not self._verdicts

    def add(self, row: Printout, words: Words) -> None:
        self._verdicts[row.verdict] += 1
        self._reason = "" if row.verdict == "unreadable" else row.text
        if row.fields["rating"] is not None:
            self._ratings[int(row.fields["rating"] * 2) / 2] += 1
            self._scales[words.scale(row.fields["scale"])] = None
        if row.fields.get("same_as"):
            self._copies += 1

    def lines(self) -> Iterator[str]:
        words, total = self._words, self._verdicts.total()
        if total < 2:
            if self._reason:
                yield self._reason
            return
        counts = [
            words("table.count", count=f"{count:,}", verdict=words(f"verdict.{verdict}"))
            for verdict, count in self._verdicts.most_common()
        ]
        yield ""
        yield words("table.summary", total=f"{total:,}", counts=counts)
        if self._copies:
            yield words("table.copies", count=f"{self._copies:,}")
        if self._ratings:
            yield words("table.ratings", scales=list(self._scales))
        for low, count in sorted(self._ratings.items()):
            bar = "█" * max(1, round(BAR_WIDTH * count / max(self._ratings.values())))
            yield f"{low:4.1f}–{low + 0.4:<4.1f} {bar} {count:,}"
