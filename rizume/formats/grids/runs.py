"""Runs of lines that look like the rows of one grid, and whether a line that may be a title is one of them."""

import re
from collections.abc import Callable, Iterator, Sequence

from rizume.engine.kinds.source import Line, Source
from rizume.engine.regex import regex
from rizume.formats import remarks
from rizume.formats.grids.cells import BARS, cells_of, separator_of
from rizume.formats.grids.cutoffs import Likeness
from rizume.formats.grids.margins import is_blank, rule_sign
from rizume.puzzles.common.characters import narrow

LONGEST_ROW = 2_000  # characters
ROWS_TO_COMPARE = 30
SIZE = regex(r" *([0-9]{1,9})(?: +|\t| *([xX×]) *)([0-9]{1,9}) *")
SMALL_NUMBER = regex(r"[0-9]{1,3}")
KANJI = regex(r"[\u4e00-\u9fff\s,;|]+")
#: A title in one cell of a spreadsheet's row.
LONE_FIELD = regex(r"[,;\t]*[^,;\t]{4,}[,;\t]+")
EMPTY_ROW = regex(r"""[\s"]*[,;\t][\s,;"]*""")
#: Whether a puzzle of another format begins here.
Boundary = Callable[[Source], bool]


def tidy(line: Line) -> Line:
    """Without what is only a manner of typing, or a remark."""
    return Line(line.number, _tidied(line.text[:LONGEST_ROW]))


@remarks.remembered
def _tidied(raw: str) -> str:
    text = narrow(raw).translate(BARS)
    if "ー" in text and not any(map(str.isalpha, text.replace("ー", ""))):
        text = text.replace("ー", "-")  # the hyphen's key on a Japanese keyboard
    return remarks.without_remark(text.replace("!", "|") if text.count("!") > 1 else text)


def is_empty_row(text: str) -> bool:
    return EMPTY_ROW.fullmatch(text) is not None


def is_filler(text: str) -> bool:
    """Whether it is a row only beside real ones."""
    return is_empty_row(text) or remarks.is_rule(text)


def rows_ahead(source: Source, boundary: Boundary) -> Iterator[Line]:
    """Up to a blank line, a title or another format. Comments and the lines of a frame are left out."""
    cursor = source.fork()
    recent: list[str] = []
    last_rule = 0
    while raw := cursor.peek():
        line = tidy(raw)
        text = line.text
        if not text.strip():
            if "\t" not in text or (recent and text.count("\t") != recent[-1].count("\t")):
                return
            yield line
        elif is_empty_row(text):
            yield line
        elif remarks.is_rule(text):
            if not recent or is_row_of_signs(text, recent):
                yield line
            elif last_rule == line.number - 1 or not ("|" in recent[-1] or "+" in text):
                return
            last_rule = line.number
        elif recent and remarks.is_comment(text):
            if remarks.could_be_cells(text) and _is_as_wide(text, recent):
                yield line
        elif recent and (_ends_the_rows(text, recent) or boundary(cursor)):
            return
        else:
            recent = [*recent[-ROWS_TO_COMPARE:], text]
            yield line
        cursor.skip_through(line.number)


def _ends_the_rows(text: str, recent: Sequence[str]) -> bool:
    if SIZE.fullmatch(text) and " " in text.strip():
        return len(cells_of(recent[-1])) != 2 or "," in recent[-1]
    return remarks.may_be_title(text) and not could_be_row(text, recent)


def is_row_of_signs(rule: str, rows: Sequence[str]) -> bool:
    """Whether a rule could as well be a row of blanks: it has one sign for each cell."""
    signs = re.sub(r"[\s|,;]", "", rows[-1])
    is_split_alike = _is_as_wide(rule, rows) and rule_sign(cells_of(rule, rows))
    is_packed_alike = rule_sign(re.sub(r"[\s|]", "", rule)) and _spacing(rule) == _spacing(rows[-1])
    return bool(is_split_alike or (signs and is_packed_alike)) and ("|" in rule) == ("|" in rows[-1])


def _spacing(text: str) -> str:
    """Its spaces and bars, with a dot for every other sign."""
    return re.sub(r"[^\s|]", ".", text)


def _is_as_wide(text: str, rows: Sequence[str], slack: int = 0) -> bool:
    return abs(len(cells_of(text, rows[-3:])) - len(cells_of(rows[-1], rows[-3:]))) <= slack


def could_be_row(text: str, rows: Sequence[str]) -> bool:
    """For a line that may be a title."""
    if remarks.is_comment(text):
        return remarks.could_be_cells(text) and _is_as_wide(text, rows)
    if remarks.is_heading(text) and "|" not in text and "|" in rows[0]:
        return False
    if LONE_FIELD.fullmatch(text) and all(len(cell) < 4 for cell in cells_of(rows[-1])):
        return False
    return _is_as_wide(text, rows) or likeness(text, rows) > Likeness.FOREIGN


def opens_alike(rows: Sequence[str]) -> bool:
    """Whether the first of a spreadsheet's rows begins with a symbol of the others."""
    if len(rows) < 2 or not separator_of(rows[:3]):
        return False
    first = cells_of(rows[0], rows[:3])[0]
    return bool(first) and any(first in cells_of(row, rows[:3]) for row in rows[1:])


def _count_known(cells: Sequence[str], symbols: set[str], is_kanji: bool) -> int:
    """How many of a line's cells would be at home in rows that have these symbols."""
    is_numeric = any(map(str.isdigit, symbols))
    numbers = {cell for cell in cells if is_numeric and SMALL_NUMBER.fullmatch(cell)}
    known = [cell for cell in cells if cell in symbols or is_blank(cell) or cell in numbers]
    if known and is_kanji:  # any kanji make a word, but a title seldom has one twice
        known = [cell for cell in cells if cell in symbols or cells.count(cell) > 1]
    return len(known)


def likeness(text: str, rows: Sequence[str]) -> Likeness:
    """How much a line that may be a title is like these rows: by its width, its symbols, and whether it makes words."""
    if remarks.is_numbering(text):
        return Likeness.FOREIGN
    if remarks.is_comment(text):
        return Likeness.ALIKE
    cells = [cell for cell in cells_of(text, rows[:3]) if cell]
    symbols = {cell for row in rows for cell in cells_of(row, rows[:3])}
    is_one_word = len(text.split()) in (1, len(cells))
    if not _is_as_wide(text, rows, slack=1):
        has_blanks = any(not symbol or is_blank(symbol) for symbol in symbols)
        is_part_of_a_row = symbols.issuperset(cells) and is_one_word and len(rows) > 1 and not has_blanks
        return Likeness.ALIKE if is_part_of_a_row else Likeness.FOREIGN
    known = _count_known(cells, symbols, is_kanji=KANJI.fullmatch(text + "".join(rows)) is not None)
    if known == len(cells) or not (remarks.reads_as_words(text) or len(cells) < 2):
        return Likeness.ALIKE
    if is_one_word:
        known += sum(cell not in symbols and cell.lower() in symbols for cell in cells)
    return Likeness.SIMILAR if 2 * known > len(cells) or _are_all_words(text, rows) else Likeness.FOREIGN


def _are_all_words(text: str, rows: Sequence[str]) -> bool:
    """Where the rows happen to make words of the same length and case, a word is no sign of a title."""
    letters = text + "".join(rows)
    is_alike = letters.isalpha() and (letters.islower() or letters.isupper()) and len(text) == len(rows[0])
    return is_alike and 2 * sum(map(remarks.reads_as_words, rows)) > len(rows)
