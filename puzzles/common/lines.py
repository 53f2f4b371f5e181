"""Lines as people type them, without what is only their manner: wide characters, indentation by tabs, and comments."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, groupby, islice

from rizume.engine.source import Line
from rizume.puzzles.common.characters import narrow

#: A whole line of comment, or a spreadsheet's note of its separator. Its `#REF!` is a faulty cell instead.
REMARK = re.compile(r"\s*(#(?![A-Z/0]+[!?]|N/A)|//|sep=)")
#: A lone # may be a cell, so a comment that ends a line must begin with a word.
LAST_COMMENT = re.compile(r"(?<=\S) {1,80}(?:#|//) +(?:[^\W\d][a-z]|[^\W\x00-\x7f]{2}).*")
UNDERLINE = re.compile(r"\s*(-{3,}|={3,})\s*")
LINES_TO_LOOK_AT = 24


def without_comment(text: str) -> str:
    return LAST_COMMENT.sub("", text)


def tidied(source: Iterable[Line]) -> Iterator[Line]:
    """Tabs part cells, unless they only ever stand in front of whole rows."""
    lines = iter(source)
    head = list(islice(lines, LINES_TO_LOOK_AT))
    rests = [line.text.lstrip("\t") for line in head]
    indents = "\t" * (not any("\t" in rest for rest in rests) and any(len(rest) > 2 for rest in rests))
    for number, text in chain(head, lines):
        yield Line(number, without_comment(narrow(text)).lstrip(indents))


def paragraphs(lines: Iterable[Line], ahead: int) -> Iterator[tuple[list[Line], Iterator[Line]]]:
    """Each run of written lines or of blank ones: its first few to judge by, and then the rest."""
    runs = (run for _, run in groupby(lines, lambda line: bool(line.text.strip())))
    return ((list(islice(run, ahead)), run) for run in runs)
