"""One list of clues, in all the ways that people part them."""

import re
from collections.abc import Sequence
from itertools import pairwise

from rizume.engine.errors import InputError
from rizume.engine.kinds.source import Line
from rizume.engine.regex import regex
from rizume.engine.translatable import tr
from rizume.puzzles.nonogram.clues import TypedClue

LABEL = regex(r"(?:(?:r|c|row|col|column) ?)?(\d{1,3}) ?(?::|[.)] )|[-*•] +(?=[\d[\"'])", re.I)


def clues_in(head: Line, below: Sequence[Line], size: int | None) -> list[TypedClue]:
    """In brackets; or a line for each; or else several to a line. `head` is what follows the list's key."""
    written = [line for line in below if line.text]
    if re.fullmatch(rf"\(?{len(written)}\)?:?", head.text):
        head = Line(head.number, "")
    lines = [line for line in (head, *written) if line.text]
    if lines and lines[0].text.startswith("["):
        return _in_brackets(lines)
    is_one_line = len(lines) == 1 and size != 1
    if head.text or is_one_line or any("/" in line.text for line in lines):
        return [TypedClue(text, line.place) for line in lines for text in _parted(line, lines)]
    if size is None:
        _vet_gaps(below)
    elif len(written) < size <= len(below):  # blank lines stand for the empty rows
        written = [*below[:size], *(line for line in below[size:] if line.text)]
    return _one_to_a_line(written)


def _in_brackets(lines: Sequence[Line]) -> list[TypedClue]:
    text = "\n".join(line.text for line in lines).rstrip(",;")
    is_nested = re.match(r"\[[^]]*\[", text) or text.count("[") == 1
    items = re.compile(r"""\[[^][]*\]|"[^"]*"|[^][,\s][^][,\n]*""").finditer(text, 1 if is_nested else 0)
    return [TypedClue(item[0], lines[text.count("\n", 0, item.start())].place) for item in items]


def _parted(line: Line, lines: Sequence[Line]) -> list[str]:
    """At the strongest sign that the list has. Where it has just spaces, those part the lines."""
    whole = "\n".join(each.text for each in lines)
    sign = next((sign for sign in ("/", "|", ";", "\t", "、", ", ") if sign in whole.rstrip(";")), None)
    if sign is None and re.search(r",\d", whole) and " " in whole:
        cause = tr("it is unclear whether commas or spaces part the clues")
        raise InputError(cause, tr("Put / between them, as in 2 1 / 3"), line.place)
    has_spaced_blocks = re.search(r"\d \d", whole)
    if (sign == ", " and has_spaced_blocks) or (sign is None and "," in whole):
        sign = ","
    return line.text.rstrip(",;").removesuffix(sign or "").split(sign)


def _vet_gaps(lines: Sequence[Line]) -> None:
    """Blank lines may space a list evenly. Any other might stand for an empty row."""
    written = [place for place, line in enumerate(lines) if line.text]
    gaps = [count for count, (one, other) in enumerate(pairwise(written), 1) if other > one + 1]
    if gaps and not any(gaps == list(range(every, len(written), every)) for every in (1, 5)):
        cause = tr("a blank line stands among the clues")
        raise InputError(cause, tr("Write 0 for an empty row or column"), lines[written[gaps[0] - 1] + 1].place)


def _one_to_a_line(lines: Sequence[Line]) -> list[TypedClue]:
    """Each may have a bullet, or its number."""
    clues = []
    for number, line in enumerate(lines, 1):
        label = LABEL.match(line.text)
        if label and label[1] and int(label[1]) != number:
            cause = tr("clue {number} is labeled {label}", number=number, label=label[1])
            raise InputError(cause, tr("Write 0 for an empty row or column"), line.place)
        clues.append(TypedClue(line.text[label.end() if label else 0 :], line.place))
    return clues
