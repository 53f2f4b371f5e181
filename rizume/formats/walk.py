"""Goes through a text from the top. Every line ends as part of a puzzle, as a title or remark, or in an error.

At each line it asks, in this order: is it a puzzle of one line, the start of a format with a structure of its own,
or a title? Whatever is none of these begins rows, which every kind is offered.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING

from rizume.engine.errors import InputError, SeveralKinds, quoted
from rizume.engine.kinds import registry
from rizume.engine.kinds.formats import LineFormat
from rizume.engine.kinds.source import Entry, Fit, Line, Source, attempt
from rizume.engine.regex import regex
from rizume.engine.translatable import tr
from rizume.formats import one_line, remarks, statements
from rizume.formats.asked import MOST_PASTED, Asked, failure
from rizume.formats.claims import ReaderClaim, claims_at
from rizume.formats.one_line import OneLine
from rizume.puzzles.common import pzpr
from rizume.puzzles.common.characters import narrow

if TYPE_CHECKING:  # imported late, since a puzzle of one line needs none of them
    from rizume.formats.grids.rows import Rows
    from rizume.formats.tables import CsvTable

LINES_TO_LOOK_AT = 60
BOUNDARIES_KEPT = 2_000
#: Every format with a structure of its own has a letter or a bracket in its first line.
MAY_BE_CLAIMED = regex(r"[^\W\d_]|[\[{<]")
#: XML, JSON or YAML, in which a value may look like a puzzle of one line.
STRUCTURED = regex(r"\s*([<{]|[a-z]\w*\s*:(?!/))")
#: A table's header whose first column is named `#`.
HASH_COLUMN = regex(r" *# *[,;\t|]")


def walk(source: Source, asked: Asked, only_first: bool = False) -> Iterator[Entry]:
    """The entries up to the end of the source, or to the next header of ours."""
    if not source.peek():
        return
    first = next(filter(str.strip, source.head(1)), "")
    if "\0" in first:
        raise InputError(tr("this is not plain text"), tr("If it is UTF-16, pass --encoding utf-16"))
    is_record = asked.records and asked.records.fit(source)
    rivals = [] if is_record or _opens_with_sure_line(source, asked) else claims_at(source, asked)
    claim = _winner(rivals, source, asked)
    if claim:
        yield from map(asked.vetted, claim.entries(source, asked))
    if not (claim and only_first):
        yield from _with_solutions(map(asked.vetted, TextWalk(source, asked).entries(only_first)))


def _opens_with_sure_line(source: Source, asked: Asked) -> bool:
    """Then no other kind need be loaded."""
    for line in islice(source.ahead(), LINES_TO_LOOK_AT):
        text = narrow(line.text)
        if text.strip() and not remarks.is_comment(text):
            found = None if STRUCTURED.match(text) else one_line.find(text, asked)
            return bool(found and found.is_sure and found.kind.name == (asked.kind or MOST_PASTED))
    return False


def _winner(claims: list[ReaderClaim], source: Source, asked: Asked) -> ReaderClaim | None:
    """The reader that gets the text from its very first line, comments and titles included."""
    claims = [each for each in claims if each.fit >= Fit.MAYBE or asked.wants(each.kind)]
    claims = [each for each in claims if each.fit == Fit.SURE or asked.kind in (None, each.kind.name)]
    if not claims or claims[0].fit == Fit.SURE:
        return next(iter(claims), None)
    valid = [each for each in claims if each.first_entry(source, asked).puzzle]
    wanted = [each for each in valid if asked.wants(each.kind)]
    walked = None if wanted else next(TextWalk(source.fork(), asked).entries(), Entry()).puzzle
    kinds = [each.kind.name for each in wanted or valid]
    if walked:
        kinds.append(walked.kind)
    if len(set(kinds)) > 1:
        raise SeveralKinds(kinds)
    return None if walked else (wanted or valid or claims)[0]


def _with_solutions(entries: Iterator[Entry]) -> Iterator[Entry]:
    """A puzzle that only completes the one before it is that one's solution."""
    last = None
    try:
        for entry in entries:
            if last and last.puzzle and entry.puzzle and not last.solution and _completes(last, entry):
                last.solution = entry.puzzle.write()
                continue
            if last:
                yield last
            last = entry
    except (InputError, UnicodeError, OSError):
        if last:
            yield last
        raise
    if last:
        yield last


def _completes(last: Entry, entry: Entry) -> bool:
    puzzle = last.take()
    other = entry.take()
    completes = registry.kind(puzzle.kind).completes
    return bool(completes and other.kind == puzzle.kind and entry.columns is None and completes(puzzle, other))


class TextWalk:
    def __init__(self, source: Source, asked: Asked, takes_statements: bool = True) -> None:
        self._source = source
        self._asked = asked
        self._takes_statements = takes_statements
        #: What the user asked, before any title named a kind.
        self._as_given = asked
        #: The last comment, which may yet name one.
        self._comment = ""
        #: Whether another format begins below each of the lines that were last looked at.
        self._boundaries: dict[int, bool] = {}
        self._commonest = next(Asked().formats(LineFormat))
        #: What the next puzzle is called.
        self._title = ""
        #: The last line of a title or of its underline.
        self._title_line = -1
        #: While a list of short puzzles goes on, each of which could be a row: their format, and its last line.
        self._listed: tuple[LineFormat, int] | None = None
        self._last_kind = ""
        self._loaded_rows: Rows | None = None

    @property
    def _rows(self) -> "Rows":
        if self._loaded_rows is None:
            from rizume.formats.grids.rows import Rows

            self._loaded_rows = Rows(self._source, self._asked, self._begins_other_format)
        return self._loaded_rows

    def entries(self, only_first: bool = False) -> Iterator[Entry]:
        entry = None
        while not (only_first and entry) and (line := self._source.peek()):
            if not line.text.strip(" "):
                self._source.skip_through(line.number)
                continue
            for entry in self._take(line):
                if not entry.title and entry.columns is None:
                    entry.title = self._title
                self._title = ""
                self._last_kind = entry.puzzle.kind if entry.puzzle else ""
                yield entry

    def _take(self, line: Line) -> Iterator[Entry]:
        """Moves past this line at least."""
        source = self._source
        asked = self._asked
        text = narrow(line.text)
        if found := self._commonest_line(text):
            yield self._take_line(found, line)
        elif HASH_COLUMN.match(text) and (table := self._table(text)):
            yield from table.entries(source, asked, walk)
        elif remarks.is_comment(text) and not remarks.could_be_cells(text) and not one_line.find(text, asked):
            source.skip_through(line.number)
            self._note_title(line)
            self._comment = text
        elif asked.records and asked.records.fit(source):
            yield from asked.records.read(source, asked.options)
        elif stated := self._stated_above(text):
            yield stated
        elif STRUCTURED.match(text) and (claim := self._claim()):
            yield from claim.entries(source, asked)
        elif _opens_list(source, text):
            from rizume.formats.lists import list_entries

            yield from list_entries(source, asked, walk)
        elif (found := one_line.find(text, asked)) and self._stands_alone(found, line):
            yield self._take_line(found, line)
        else:
            yield from self._take_lines(line, text, found)

    def _take_lines(self, line: Line, text: str, found: OneLine | None) -> Iterator[Entry]:
        """Those that have no mark of their own."""
        self._take_kind_from(self._comment)
        self._comment = ""
        if remarks.may_be_title(text) and self._take_kind_from(text):
            self._source.skip_through(line.number)
            self._note_title(line)
        elif claim := self._claim():
            yield from claim.entries(self._source, self._asked)
        elif table := self._table(text):
            yield from table.entries(self._source, self._asked, walk)
        elif pzpr.MARK.fullmatch(text):
            yield _unknown_pzpr(self._source)
        elif entry := self._take_rows(line, found):
            yield entry
        else:
            self._note_title(line)

    def _take_rows(self, line: Line, found: OneLine | None) -> Entry | None:
        source = self._source
        start = self._source.fork()
        entry = self._rows.take(line, found, below_title=self._title_line == line.number - 1)
        if entry and found and entry.puzzle and source.taken == line.number:
            self._listed = found.format, line.number
        if entry and self._takes_statements:
            return statements.with_those_below(entry, start, source, self._asked, _bare_entry)
        return entry

    def _stated_above(self, text: str) -> Entry | None:
        if not (self._takes_statements and statements.stated_in(text, self._asked)):
            return None
        return statements.with_those_above(self._source, self._asked, _bare_entry, self._last_kind)

    def _take_kind_from(self, title: str) -> bool:
        """Whether it names the kind of the grids below it. That holds up to the next title that names one."""
        from rizume.formats.kind_titles import kind_named

        named = kind_named(title) if title else None
        if named is None or self._as_given.kind not in (None, named):
            return False
        needs_naming = registry.kind(named).needs_naming
        asked = replace(self._as_given, kind=named) if needs_naming else self._as_given
        if asked != self._asked:
            self._asked = asked
            self._loaded_rows = None
        return needs_naming

    def _commonest_line(self, text: str) -> OneLine | None:
        """A line of the commonest format is nothing else, so a collection of them skips all other questions."""
        kind, format = self._commonest
        found = format.find(text)
        return OneLine(kind, format, found) if found and found.fit == Fit.SURE and found.text == text else None

    def _table(self, text: str) -> "CsvTable | None":
        from rizume.formats.tables import table_at

        return table_at(self._source, text, self._asked, walk)

    def _stands_alone(self, found: OneLine, line: Line) -> bool:
        if found.is_sure or self._listed == (found.format, line.number - 1):
            return True
        return found.takes(next(islice(self._source.ahead(), 1, None), None)) and found.fit >= Fit.LIKELY

    def _take_line(self, found: OneLine, line: Line) -> Entry:
        self._source.skip_through(line.number)
        below = self._source.peek()
        if below and found.takes(below):
            self._source.skip_through(below.number)
        else:
            below = None
        self._listed = None if found.is_sure else (found.format, self._source.taken)
        entry = found.entry(line, self._asked, below)
        sequel = found.format.sequel
        if entry.puzzle is None or sequel is None:
            return entry
        whole = attempt(entry.line, sequel.take, entry.puzzle, self._source, self._asked.options)
        return replace(entry, puzzle=whole.puzzle, error=whole.error)

    def _note_title(self, line: Line) -> None:
        text = narrow(line.text)
        if remarks.is_comment(text) or (remarks.may_be_title(text) and not remarks.is_rule(text)):
            self._title = remarks.title_in(line.text) or self._title
            self._title_line = line.number
        elif self._title_line == line.number - 1:
            self._title_line = line.number

    def _claim(self) -> ReaderClaim | None:
        for claim in claims_at(self._source, self._asked):
            if claim.fit == Fit.SURE or self._asked.wants(claim.kind):
                return claim
        return None

    def _begins_other_format(self, source: Source) -> bool:
        if source.taken not in self._boundaries:
            if len(self._boundaries) > BOUNDARIES_KEPT:
                self._boundaries.clear()
            self._boundaries[source.taken] = self._is_claimed(source)
        return self._boundaries[source.taken]

    def _is_claimed(self, source: Source) -> bool:
        line = source.peek()
        asked = self._asked
        text = narrow(line.text) if line else ""
        if (found := one_line.find(text, asked)) and found.is_sure:
            return True
        if not MAY_BE_CLAIMED.search(text) or remarks.is_comment(text):
            return False
        if statements.stated_in(text, asked):
            return True
        if (asked.records and asked.records.fit(source)) or _opens_list(source, text) or pzpr.MARK.fullmatch(text):
            return True
        return any(claim.fit == Fit.SURE for claim in claims_at(source, asked))


def _bare_entry(source: Source, asked: Asked) -> Entry | None:
    """Moves past the next entry, with no regard to statements."""
    return next(TextWalk(source, asked, takes_statements=False).entries(), None)


def _opens_list(source: Source, text: str) -> bool:
    """Only a bracket is worth loading the reader of lists."""
    if "[" not in text and "{" not in text:
        return False
    from rizume.formats.lists import opens_list

    return opens_list(source, text)


def _unknown_pzpr(source: Source) -> Entry:
    """Its rows must not be taken for a grid of a kind that we know."""
    mark, *rest = pzpr.take_file(source)
    name = quoted(rest[0].text if rest else "")
    cause = tr("no puzzle found: this is a file of puzz.link's {name}, which we do not read", name=name)
    return failure(mark.number, cause, tr("For a pencil puzzle that we know, paste its link"))
