"""CSV and its kin, as RFC 4180 has it: a header, and a puzzle of any kind in each record."""

import csv
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import islice, takewhile
from typing import NamedTuple

from rizume.engine.errors import InputError, quoted
from rizume.engine.kinds import registry
from rizume.engine.kinds.source import NO_PUZZLE, Entry, Line, Source, attempt
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.regex import regex
from rizume.engine.translatable import at_line, tr
from rizume.formats import headers, one_line, remarks
from rizume.formats.asked import Asked, failure
from rizume.formats.formulas import unmarked
from rizume.puzzles.common.characters import narrow

PUZZLE = regex(r"(puzzle|quiz|quizze|question|sudoku|grid|board|problem|問題|盤面)s?", re.IGNORECASE)
SOLUTION = regex(r"(solution|answer|solved|解答|答え)s?", re.IGNORECASE)
#: A second layer of the puzzle, without which it would be another.
LAYER = regex(r"(region|cage)s?([ _]map)?|layout|boxes", re.IGNORECASE)
TITLE = regex(r"title|name|id", re.IGNORECASE)
#: Other names of the columns that state a kind or an option.
SYNONYMS = {"rule": "rules", "ルール": "rules", "規則": "rules", "種類": "kind", "colours": "colors", "色数": "colors"}
#: A database's count of the records that it has printed.
FOOTER = regex(r"\(\d+ ?(rows?|行)\)|\d+ rows? (in set|selected).*")
#: A table of only these needs no kind loaded to look for its options.
COMMON_COLUMNS = frozenset(["puzzle", "solution", "quizzes", "solutions", "name", "title", "id", "rating"])
DELIMITERS = ",;\t|"
RECORDS_TO_LOOK_AT, LINES_TO_LOOK_AT = 5, 100
SHORTEST_PUZZLE, SHORTEST_LAYER = 5, 16
#: Reads the text of a field.
Walker = Callable[[Source, Asked], Iterator[Entry]]


class Roles(NamedTuple):
    """The names of the columns that have one. The others are empty."""

    puzzle: str
    solution: str
    layer: str
    #: The first that is filled in counts.
    titles: list[str]
    #: Where `grade --csv` wrote the puzzle again. A row that came from another file has it only there.
    rewritten: str
    #: Those in which no second puzzle is looked for.
    settled: frozenset[str]


def _roles(typed: list[str], puzzle: int) -> Roles:
    """A header that names the puzzles' column has chosen it over those of other names."""
    names = distinct(typed)
    solution, layer = (next(filter(sort.fullmatch, names), "") for sort in (SOLUTION, LAYER))
    titles = [*filter(TITLE.fullmatch, names), headers.OUR_PREFIX + "title"]
    rewritten = ""
    if "statement" in names:
        rewritten = next((name for name in (headers.OUR_PREFIX + "puzzle", "puzzle") if name in names), "")
    settled = {names[puzzle], solution, layer}
    if rewritten:
        settled.update(names)
    if PUZZLE.fullmatch(narrow(typed[puzzle])):
        settled |= {name for name in typed if not PUZZLE.match(narrow(name))}
    return Roles(names[puzzle], solution, layer, titles, rewritten, frozenset(settled))


@dataclass(frozen=True)
class CsvTable:
    delimiter: str
    names: list[str]
    #: The column that holds the puzzles.
    puzzle: int

    def entries(self, source: Source, asked: Asked, walk: Walker) -> Iterator[Entry]:
        """The source is at the header, and the table goes on to its end, or to a puzzle that is no record."""
        names = distinct(self.names)
        roles = _roles(self.names, self.puzzle)
        for line, fields in islice(_records(source, self.delimiter), 1, None):
            if isinstance(fields, InputError):
                yield Entry(error=fields.at(at_line(line)), line=line)
            elif not self._is_remark(fields):
                columns = _columns(names, fields)
                entry = _entry(line, columns, roles, asked, walk)
                entry.columns = columns
                yield entry
            if self._ends_here(source, asked, walk):
                return

    def _ends_here(self, source: Source, asked: Asked, walk: Walker) -> bool:
        """Whether a blank line follows, and then a puzzle with no delimiter in its first line."""
        gap = source.peek()
        if gap is None or gap.text.strip() or len(self.names) < 2:
            return False
        text = narrow("".join(source.head(1)))
        if self.delimiter in text or '"' in text or (self.puzzle == 0 and one_line.find(text, asked)):
            return False
        lines = islice(source.ahead(), LINES_TO_LOOK_AT)
        below = takewhile(lambda line: self.delimiter not in line.text, lines)
        return any(entry.puzzle for entry in islice(walk(Source("\n".join(line.text for line in below)), asked), 1))

    def _is_remark(self, fields: list[str]) -> bool:
        """The header again, a rule, or a comment or a sentence that has no other field."""
        first, *others = [field.strip() for field in fields]
        if [first, *others] == self.names or remarks.is_rule(self.delimiter.join(fields)):
            return True
        if not others and FOOTER.fullmatch(first):
            return True
        is_sentence = len(self.names) > 1 and len(first.split()) > 3 and remarks.may_be_title(narrow(first))
        is_comment = remarks.is_comment(first) and not remarks.could_be_cells(first)
        return (is_comment and len(fields) < len(self.names)) or ((is_comment or is_sentence) and not any(others))


def table_at(source: Source, text: str, asked: Asked, walk: Walker) -> CsvTable | None:
    """The table whose header is this line, if it is one."""
    delimiter = max(DELIMITERS, key=text.count)
    if not (delimiter in text or PUZZLE.fullmatch(text.strip(' "'))) or not re.search(r"[^\W\d_]", text):
        return None
    top = [fields for _, fields in islice(_records(source.fork(), delimiter), 1 + RECORDS_TO_LOOK_AT)]
    if len(top) < 2:
        return None
    header, *records = top
    if isinstance(header, InputError) or _is_cut_apart(source, delimiter, asked):
        return None
    names = [name.strip() for name in header]
    rows = [fields for fields in records if isinstance(fields, list) and not remarks.is_rule(delimiter.join(fields))]
    columns = _puzzle_columns(text, names, rows, asked, walk)
    return CsvTable(delimiter, names, columns[0]) if columns else None


def _puzzle_columns(header: str, names: list[str], rows: list[list[str]], asked: Asked, walk: Walker) -> list[int]:
    """The likeliest first. A header names that column, or else has as many fields as the first record."""
    named = [column for column, name in enumerate(names) if PUZZLE.fullmatch(narrow(name))]
    has_several_names = len([name for name in names if name]) > 1
    if not rows:
        return named if has_several_names else []
    is_as_wide = len(names) <= len(rows[0]) <= len(names) + 1
    if not (named or (has_several_names and is_as_wide and remarks.may_be_title(header))):
        return []
    tried = rows if has_several_names and named else rows[:1]
    tried = [row for row in tried if len(row) <= len(names) + 1]
    if found := _columns_with_puzzles(names, tried, asked, walk):
        return [column for column in named if column in found] or found
    if not has_several_names:
        return []
    return [n for n in named if any(len(row) > max(n, 1) and len(row[n]) >= SHORTEST_PUZZLE for row in tried)]


def _is_cut_apart(source: Source, delimiter: str, asked: Asked) -> bool:
    """Whether the delimiter stands inside the puzzle on the next line, and so is none."""
    below = [narrow(text) for text in source.head(3)[1:] if not remarks.is_rule(text)]
    text = remarks.without_remark(below[0]) if below else ""
    found = None if '"' in text else one_line.find(text, asked)
    return bool(found and found.is_sure and delimiter in found.text and found.text == text.strip())


def _columns_with_puzzles(names: list[str], rows: list[list[str]], asked: Asked, walk: Walker) -> list[int]:
    """In the first record that has any. A column of solutions comes last."""
    for row in rows:
        unsolved: list[int] = []
        solved: list[int] = []
        for column, (name, field) in enumerate(zip(names, row, strict=False)):
            if len(field) < SHORTEST_PUZZLE or SOLUTION.fullmatch(name) or LAYER.fullmatch(name):
                continue
            found = None if "\n" in field.strip() else one_line.find(narrow(field), asked)
            puzzle = _field_entry(field, asked, walk).puzzle
            if puzzle or (found and found.is_sure) or ("\n" in field.strip() and PUZZLE.fullmatch(name)):
                columns = solved if puzzle and puzzle.solved_in(puzzle.start) else unsolved
                columns.append(column)
        if unsolved or solved:
            return unsolved + solved
    return []


def _records(source: Source, delimiter: str) -> Iterator[tuple[int, list[str] | InputError]]:
    """Each with its first line. One whose quote is not closed costs only that line."""
    for line in source:
        if not line.text.strip(' \t`"' + delimiter):
            continue
        if '"' not in line.text:
            yield line.number, [field.lstrip(" ") for field in line.text.split(delimiter)]
            continue
        cursor = source.fork()
        try:
            fields = next(csv.reader(_from(line, cursor), delimiter=delimiter, skipinitialspace=True, strict=True))
            source.skip_through(cursor.taken)
            yield line.number, fields
        except csv.Error:
            yield line.number, _loosely(line.text, delimiter)


def _from(line: Line, rest: Source) -> Iterator[str]:
    yield line.text + "\n"
    yield from (following.text + "\n" for following in rest)


def _loosely(text: str, delimiter: str) -> list[str] | InputError:
    """A space or a word may follow a quote that is closed."""
    if text.count('"') % 2 or len(text) > csv.field_size_limit():
        return _unclosed()
    return next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))


def _unclosed() -> InputError:
    return InputError(tr("a quote is not closed"), tr('Close it, and write a quote inside a field as ""'))


def distinct(names: list[str]) -> list[str]:
    return [name if name and name not in names[:n] else f"{name or 'column'} {n + 1}" for n, name in enumerate(names)]


def _columns(names: list[str], fields: list[str]) -> dict[str, str]:
    extra = {f"column {n}": field for n, field in enumerate(fields[len(names) :], len(names) + 1) if field}
    return dict(zip(names, fields + [""] * len(names), strict=False)) | extra


def record_entry(line: int, columns: dict[str, str], asked: Asked, walk: Walker) -> Entry:
    """For a record that brings its own names, as an object of JSON does."""
    names = list(columns)
    named = [column for column, name in enumerate(names) if PUZZLE.fullmatch(name)]
    found = _columns_with_puzzles(names, [list(columns.values())], asked, walk) if len(named) != 1 else []
    if not (places := [column for column in named if column in found] or found or named):
        return failure(line, NO_PUZZLE.cause, NO_PUZZLE.remedy)
    return _entry(line, columns, _roles(names, places[0]), asked, walk)


def _entry(line: int, columns: dict[str, str], roles: Roles, asked: Asked, walk: Walker) -> Entry:
    text = _puzzle_text(columns, roles)
    others = [field for name, field in columns.items() if name != roles.puzzle]
    try:
        if any(_has_swallowed_records(field, text, asked) for field in others):
            raise _unclosed()
        stated = _stated(columns)
        entry = _field_entry(text, _as_stated(stated, asked), walk)
        if entry.puzzle:
            headers.check_choices(stated, entry.puzzle)
        if entry.puzzle and not roles.settled.issuperset(columns):
            _refuse_second_puzzle(entry.puzzle, columns, roles, asked, walk)
    except InputError as error:
        entry = Entry(error=error)
    entry.line = line
    if entry.error:
        entry.error = entry.error.unplaced.at(at_line(line))
    titles = [unmarked(columns.get(name, "")).strip() for name in roles.titles]
    entry.title = next(filter(None, titles), entry.title)
    entry.solution = narrow(columns.get(roles.solution, "")).strip(" \n'\"=") or entry.solution
    return entry


def _puzzle_text(columns: dict[str, str], roles: Roles) -> str:
    text = unmarked(columns[roles.puzzle])
    if roles.rewritten and not text.strip():
        return unmarked(columns[roles.rewritten])
    layer = columns.get(roles.layer, "")
    if len(layer) < SHORTEST_LAYER:
        return text
    return text + ("\n\n" if "\n" in text.strip() or text.startswith("[") else " ") + layer


def _refuse_second_puzzle(first: Puzzle, columns: dict[str, str], roles: Roles, asked: Asked, walk: Walker) -> None:
    """A solution is none, nor is the same puzzle in another format."""
    for name, field in columns.items():
        if name in roles.settled or len(field) < SHORTEST_PUZZLE:
            continue
        if not ("\n" in field or "/" in field or one_line.find(narrow(field), asked)):
            continue
        other = _field_entry(field, asked, walk).puzzle
        if other and not other.solved_in(other.start) and other.write() != first.write():
            cause = tr("the columns {one} and {other} each hold a puzzle", one=quoted(roles.puzzle), other=quoted(name))
            raise InputError(cause, tr("Give each its own row, or name only the one to read `puzzle`"))


def _has_swallowed_records(field: str, puzzle: str, asked: Asked) -> bool:
    """Two quotes that were each left open close each other."""
    if "\n" not in field or "\n" in puzzle.strip():
        return False
    finds = (one_line.find(narrow(text), asked) for text in field.splitlines()[1:])
    return any(found and found.is_sure for found in finds)


def _stated(columns: dict[str, str]) -> dict[str, str]:
    """The fields that are not empty, by our names for their columns."""
    stated = {
        name.lower().removeprefix(headers.OUR_PREFIX): field.strip() for name, field in columns.items() if field.strip()
    }
    return {SYNONYMS.get(name, name): field for name, field in stated.items()}


def _as_stated(stated: dict[str, str], asked: Asked) -> Asked:
    """A column may give each puzzle's kind or one of its options, or all of that as `grade --csv` writes it."""
    if stated.get("statement", "").startswith(headers.OPENING):
        return headers.applied(stated["statement"], asked)
    if (kind := stated.get("kind", "").lower()) in registry.kind_names():
        asked = headers.applied(headers.OPENING + kind, asked)
    if stated.keys() - COMMON_COLUMNS:
        return replace(asked, stated={**asked.stated, **headers.options_among(stated)})
    return asked


def _field_entry(field: str, asked: Asked, walk: Walker) -> Entry:
    """On one line, a slash may stand for a line break."""
    if not field.strip():
        return failure(0, tr("the puzzle's column is empty"), tr("Fill it in, or delete the row"))
    text = field.strip("\n") if "\n" in field.strip() else field
    found = None if "\n" in text else one_line.find(narrow(text), asked)
    if found and found.is_sure:
        return asked.vetted(found.entry(Line(0, text), asked))
    if asked.kind and (parse := registry.kind(asked.kind).parse):
        entry = attempt(0, parse, text, asked.options)
        if entry.puzzle and entry.puzzle.write() == text:
            return asked.vetted(entry)
    if not found and "\n" not in text:
        text = text.replace("/", "\n")
    entries = list(islice(walk(Source(text), asked), 2))
    if len(entries) > 1:
        errors = (entry for entry in entries if entry.error)
        return next(errors, failure(0, tr("the puzzle's column holds more than one"), tr("Give each its own row")))
    if not entries or (entries[0].error and entries[0].error.cause == NO_PUZZLE.cause):
        return failure(0, tr("the puzzle's column holds {text}", text=quoted(field)), NO_PUZZLE.remedy)
    return entries[0]
