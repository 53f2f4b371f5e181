"""Clues under the headings `rows` and `columns`: as people type them, in YAML or JSON, or in a `.non` file."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from rizume.engine.errors import InputError
from rizume.engine.kinds.source import Entry, Fit, Line, Options, Source, attempt
from rizume.engine.regex import regex
from rizume.engine.translatable import tr
from rizume.puzzles.common.characters import narrow
from rizume.puzzles.nonogram.clues import IN_COLOR, TypedClue, nonogram
from rizume.puzzles.nonogram.puzzle import Nonogram
from rizume.puzzles.nonogram.typed_lists import LABEL, clues_in

ROWS, COLUMNS = "rows?|行|横|よこ", "col(?:umn)?s?|列|縦|たて"
OTHERS = "width|height|size|title|kind|colou?rs?|catalogue|by|author|copyright|license|goal|solution"
KEY = regex(rf"""[{{*"'\s]*({ROWS}|{COLUMNS}|{OTHERS})(?:[ _]?(?:clues|hints)|のヒント)?\b[*"']*\s*[:=]?\**""", re.I)
#: Before a key that shares its line with another.
NEXT_KEY = regex(r"""(?<=[,;])(?= ?["']?[a-z_]{2,20}["']? ?:)""", re.I)
NUMBERS_ONLY = regex(r"""[][\d\s,;./|"'()_–、-]+""")
REMARK = regex(r"(?:^|\s)(?:#|//).*")
FIRST_CLUE = regex(r"[\W_]*([rc][a-z]* ?)?\d", re.I)
#: The keys of the lists, and of their lengths.
SIDES = {"rows": "height", "columns": "width"}
MOST_LINES = 3000  # JSON may give each number a line


@dataclass
class Section:
    """What follows a key, on its own line and below it."""

    head: Line
    below: list[Line] = field(default_factory=list)

    @property
    def is_a_size(self) -> bool:
        """As in `rows: 9`."""
        return self.head.text.isdigit() and not any(line.text for line in self.below)

    @property
    def is_a_list(self) -> bool:
        text = " ".join(line.text for line in (self.head, *self.below))
        return bool(FIRST_CLUE.match(text)) and not self.is_a_size


def bare(text: str) -> str:
    """Without a remark, and the empty fields that a spreadsheet adds."""
    text = REMARK.sub("", text).strip()
    return re.sub(r"([,;])[,;\s]*$", r"\1", text) if text.strip(",; \t") else ""


def fit(source: Source) -> Fit:
    sections, _ = sections_at(source)
    lists = [key for key in SIDES if key in sections and sections[key].is_a_list]
    if len(lists) == len(SIDES):
        return Fit.SURE
    return Fit.MAYBE if lists else Fit.NO


def read(source: Source, options: Options) -> Iterator[Entry]:
    sections, last = sections_at(source)
    source.skip_through(last)
    yield attempt(min((section.head.number for section in sections.values()), default=0), build, sections)


def sections_at(source: Source) -> tuple[dict[str, Section], int]:
    """By their keys, with the number of their last line. They end where a key comes again, or with the second list."""
    sections: dict[str, Section] = {}
    key = ""
    last = 0
    after_blank = False
    for number, raw in islice(source.ahead(), MOST_LINES):
        if not raw.strip(",; \t"):
            after_blank = True
            if key in SIDES:
                sections[key].below.append(Line(number, ""))
        for text in filter(None, NEXT_KEY.split(bare(narrow(raw)))):
            has_both = SIDES.keys() <= sections.keys() and not any(sections[each].is_a_size for each in SIDES)
            if (match := KEY.match(text)) and not LABEL.match(text):
                key = _key(match[1].lower())
                if key in SIDES and key in sections and sections[key].is_a_size:
                    sections[SIDES[key]] = sections.pop(key)
                begins_another = has_both and after_blank and key not in ("goal", "solution")
                if begins_another or (key in sections and key != "color"):
                    return sections, last
                sections[key] = Section(Line(number, text[match.end() :].strip(" \t}").lstrip(",; \t")))
            elif text.strip("{},"):
                is_whole = has_both and after_blank and text != "0" and attempt(0, build, sections).puzzle
                if is_whole or not _goes_on(key, text, has_both, after_blank):
                    return sections, last
                sections[key].below.append(Line(number, text.rstrip("}")))
            last = number
            after_blank = False
    return sections, last


def _goes_on(key: str, text: str, has_both: bool, after_blank: bool) -> bool:
    """Whether a text belongs to the key above it. In the first list anything does, so that its fault is named."""
    if key not in SIDES:
        return key in ("goal", "solution", "color") and not after_blank
    may_be_a_clue = not after_blank and (text[0].isdigit() or LABEL.match(text))
    return bool(not has_both or NUMBERS_ONLY.fullmatch(text) or may_be_a_clue)


def _key(word: str) -> str:
    patterns = {"rows": ROWS, "columns": COLUMNS, "color": "colou?rs?"}
    return next((key for key, pattern in patterns.items() if re.fullmatch(pattern, word)), word)


def build(sections: dict[str, Section]) -> Nonogram:
    if "color" in sections:
        raise IN_COLOR
    puzzle = nonogram(_list(sections, "rows"), _list(sections, "columns"))
    puzzle.title = sections["title"].head.text.strip("\"', ") if "title" in sections else ""
    return puzzle


def _list(sections: dict[str, Section], key: str) -> list[TypedClue]:
    if key not in sections:
        raise InputError(tr("the list `{key}` is missing", key=key), tr("Write both `rows:` and `columns:`"))
    side = SIDES[key]
    stated = sections[side].head.text.strip("\"', ") if side in sections else ""
    size = int(stated) if re.fullmatch("[0-9]{1,9}", stated) else None
    clues = clues_in(sections[key].head, sections[key].below, size)
    if size not in (None, len(clues)):
        cause = tr("there are {found} clues, need {need}", found=len(clues), need=size)
        raise InputError(cause, tr("Write 0 for an empty row or column"), sections[key].head.place)
    return clues
