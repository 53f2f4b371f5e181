"""Where rows go: JSON lines, reports, tab-separated rows or CSV. Each row is written whole and at once."""

import sys
from collections.abc import Sequence
from io import StringIO

from rizume.cli.rows import Printout
from rizume.cli.terminal import complain, emit, show_json
from rizume.formats.files import is_regular_file
from rizume.formats.formulas import marked_as_text
from rizume.formats.headers import OUR_PREFIX
from rizume.formats.reading import Reading
from rizume.jobs.selection import Sieve
from rizume.view.record import Record
from rizume.view.words import printable

OUR_COLUMNS = (
    *("source", "line", "title", "kind", "puzzle", "clues", "verdict", "count", "rating", "band", "hardest"),
    *("effort", "what_if", "scale", "solution", "given_solution", "error"),
)
#: With --duplicates.
COPY_COLUMNS = "row", "same_as"
TAB_FIELDS = "clues", "verdict", "rating", "band", "hardest", "effort", "given_solution"


def place(fields: Record) -> str:
    """The file and the line, if it came from a file."""
    if not fields["source"]:
        return ""
    return ":".join(str(fields[part]) for part in ("source", "line") if fields[part])


def origin(fields: Record) -> str:
    """The title, or else the place."""
    return " ".join(str(fields["title"] or place(fields)).split())


def blank_for_none(value: object) -> str:
    return "" if value is None else str(value)


def _copy_columns(fields: Record) -> list[str]:
    return [name for name in COPY_COLUMNS if name in fields]


class Sink:
    def write(self, row: Printout) -> None:
        raise NotImplementedError

    def pass_over(self, row: Printout, fault: str) -> None:
        """The row is not kept. If it has a fault, that is told."""
        if fault:
            complain(fault)

    def close(self) -> None:
        """There are no more rows."""


class Sifted(Sink):
    """Passes on the rows that the sieve keeps."""

    def __init__(self, sink: Sink, sieve: Sieve) -> None:
        self._sink = sink
        self._sieve = sieve

    def write(self, row: Printout) -> None:
        if self._sieve.keeps(row.fields, row.key):
            self._sink.write(row)
        else:
            self._sink.pass_over(row, _fault(row) if self._sieve.selection.is_faulty(row.fields) else "")

    def close(self) -> None:
        self._sink.close()


def _fault(row: Printout) -> str:
    """With the title, since in a spreadsheet a row may have many lines."""
    names = [row.fields["title"]]
    if row.verdict != "unreadable":  # an error names its own place
        names.append(place(row.fields) or ("" if row.fields["title"] else row.fields["puzzle"]))
    return " ".join(": ".join([*filter(None, names), row.text]).split())


class JsonLines(Sink):
    def write(self, row: Printout) -> None:
        show_json(row.fields)


class Reports(Sink):
    """Each under the name of its puzzle."""

    def __init__(self) -> None:
        self._gap = ""

    def write(self, row: Printout) -> None:
        if row.verdict == "unreadable":
            complain(row.text)
            return
        name = origin(row.fields)
        emit(printable(self._gap + (f"{name}\n" if name else "") + row.text))
        self._gap = "\n"


class Tabs(Sink):
    """For a pipe: no header, no padding."""

    def write(self, row: Printout) -> None:
        grade = [blank_for_none(row.fields[name]) for name in TAB_FIELDS]
        reason = " ".join(row.text.split())
        copy = [blank_for_none(row.fields[name]) for name in _copy_columns(row.fields)]
        emit(printable("\t".join([origin(row.fields) or "-", *grade, reason, *copy])))
        if row.verdict == "unreadable":
            complain(row.text)


class Spreadsheet(Sink):
    """The input's own columns, then ours. One of ours whose name is taken gets the prefix `rizume_`.

    Those that have the prefix from an earlier grading give way, so that a table does not grow with each.
    """

    def __init__(self, later: Sequence[str] = ()) -> None:
        self._later = later
        self._theirs: list[str] | None = None

    def write(self, row: Printout) -> None:
        ours = [*OUR_COLUMNS, *_copy_columns(row.fields), "statement"]
        outdated = {OUR_PREFIX + name for name in ours}
        columns = {name: cell for name, cell in (row.columns or {}).items() if name not in outdated}
        if self._theirs is None:
            self._theirs = [name for name in dict.fromkeys([*columns, *self._later]) if name not in outdated]
            taken = {name.lower() for name in self._theirs}
            self._line([*self._theirs, *(OUR_PREFIX + name if name in taken else name for name in ours)])
        theirs = [columns.pop(name, "") for name in self._theirs]
        self._line([*theirs, *(blank_for_none(row.fields.get(name)) for name in ours), *columns.values()])
        if row.verdict == "unreadable":
            complain(row.text)

    def _line(self, cells: list[str]) -> None:
        import csv

        line = StringIO()
        csv.writer(line).writerow(map(_harmless, cells))
        text = line.getvalue().removesuffix("\r\n")
        emit(printable(text) if sys.stdout.isatty() else text)  # there a carriage return would hide what came before


def _harmless(cell: str) -> str:
    """Neither a formula for a spreadsheet nor a command for a terminal. Line breaks stay."""
    return "\r".join(map(printable, marked_as_text(cell).split("\r")))


def later_columns(inputs: Sequence[str], reading: Reading) -> list[str]:
    """The columns of the files after the first input, which the header must already hold."""
    files = filter(is_regular_file, inputs[1:])
    return [name for file in files for name in next(reading.entries(file)).columns or ()]
