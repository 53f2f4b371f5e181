"""A calculation in columns: a number on each line, with its signs and rules."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from rizume.engine.errors import InputError
from rizume.engine.kinds.source import Fit, Line, Options
from rizume.engine.regex import regex
from rizume.engine.translatable import tr
from rizume.puzzles.arithmetic.layout import BLANK, MINUS, PLUS, TIMES
from rizume.puzzles.arithmetic.readers.arranging import from_rows, with_times_sign
from rizume.puzzles.arithmetic.readers.doubts import doubtful_gap, refuse_points, with_x_as_meant, without_stop
from rizume.puzzles.arithmetic.readers.lines import (
    TypedNumber,
    is_evenly_spaced,
    is_rule,
    numbers,
    plain,
    tidy,
)
from rizume.puzzles.arithmetic.readers.placing import WIDE_CLASSES, ends_of
from rizume.puzzles.common.characters import narrow

if TYPE_CHECKING:  # every kind looks at every text, and most are not its own
    from rizume.puzzles.arithmetic.puzzle import Arithmetic

LONGEST_ROW = 200
SIGN = regex(r"[+＋×✕✖)）⟌]|^\s*[-－−–—―‐ー*＊xXｘ]|[-－−]\s*$")
#: A faulty line that was still meant as a row with a sign.
SIGNED_ROW = regex(r" *[+×] *[\w□*][^- ]*$")
SIGNED_UNDERSCORES = regex(r" *[-+] *_[_ ]*")
#: A list's number before the first row.
NUMBERING = regex(r" *(?:\(?\d{1,4}\)|\d{1,4}\.|(?:Q|問)\d{1,4}[.:]?) +(?=\S{2})")


def is_row(text: str) -> bool:
    text = re.sub("[_＿]", BLANK, text)
    if len(text) > LONGEST_ROW or is_rule(text):
        return False
    try:
        found = numbers(tidy(Line(0, _unnumbered(text, "+"))))
    except InputError:
        return False
    return all(is_evenly_spaced(number.text) or not re.search(r"[^\W\d]{2}", number.text) for number in found)


def is_alike(text: str, others: Sequence[Line]) -> bool:
    """Whether it has no sort of cell that they have not."""
    theirs = _sorts("".join(line.text for line in others))
    own = _sorts(text)
    if own == {"digit"}:
        return bool(theirs & {*"□*#?._", "digit"})
    return own - {"digit"} <= theirs


def _sorts(text: str) -> set[str]:
    return {_sort(sign) for sign in narrow(text) if sign not in " \t+-×)"}


def _sort(cell: str) -> str:
    if cell.isdigit():
        return "digit"
    if cell.isupper():
        return "upper"
    if cell.islower():
        return "lower"
    return "kanji" if cell.isalpha() else cell


def _unnumbered(text: str, below: str) -> str:
    numbering = NUMBERING.match(narrow(text))
    is_division = ")" in text and not re.search("^ *[-+×]", plain(below), re.MULTILINE)
    return " " * numbering.end() + text[numbering.end() :] if numbering and not is_division else text


def _has_underscore_blanks(block: Sequence[Line]) -> bool:
    """Whether one shares a line with a cell or a sign."""
    texts = [plain(line.text) for line in block if "_" in narrow(line.text)]
    return any(not is_rule(text) or SIGNED_UNDERSCORES.fullmatch(text) for text in texts)


def _is_underline(line: Line) -> bool:
    return set(narrow(line.text).strip()) == {"_"}


def _with_underscores(block: Sequence[Line]) -> Sequence[Line]:
    """Where `_` is a blank, a line of them is a row too. But between a signed row and the result it is the rule."""
    if not _has_underscore_blanks(block):
        return block
    written = [line for line in block if line.text.strip()]
    is_ruled = len(written) > 3 and _is_underline(written[-2]) and SIGN.search(written[-3].text)
    rule = written[-2] if is_ruled else None
    return [line if line is rule else line._replace(text=re.sub("[_＿]", BLANK, line.text)) for line in block]


def _refuse_doubtful_underscores(block: Sequence[Line]) -> None:
    if not _has_underscore_blanks(block) or any(re.search("--|==|ーー", plain(line.text)) for line in block):
        return
    for line, read in list(zip(block, _with_underscores(block), strict=True))[1:-1]:
        if _is_underline(line) and read is not line:
            cause = tr("this line may be blanks, or a rule")
            raise InputError(cause, tr("Draw the rules with -, or write a blank as □"), line.place)


def _lines(block: Sequence[Line]) -> list[Line]:
    """Those that hold numbers, without a list's number before the first or a full stop after the last."""
    lines = [tidy(line) for line in block if not is_rule(line.text)]
    if len(lines) > 1:
        lines[0] = lines[0]._replace(text=_unnumbered(lines[0].text, "\n".join(line.text for line in lines[1:])))
    return lines


def fit(block: Sequence[Line]) -> Fit:
    """Only a sign beside a number speaks for arithmetic. It is less likely if it is not laid out as one calculation."""
    block = _with_underscores(block)
    rows: list[TypedNumber] = []
    faulty: list[Line] = []
    for line in _lines(block):
        try:
            rows += numbers(line)
        except InputError:
            faulty.append(line)
    rows = with_times_sign(rows)
    signs = {row.sign for row in rows} | {PLUS for line in faulty if SIGNED_ROW.match(plain(line.text))}
    if len(rows) < max(1, len(faulty)) or len(rows) + len(faulty) < 2 or signs == {""}:
        return Fit.IF_ASKED
    if signs <= {"", MINUS} and (faulty or "" not in signs):
        return Fit.IF_ASKED
    return Fit.LIKELY if faulty or len(rows) < 3 or _is_orderly(rows, block) else Fit.MAYBE


def _is_orderly(rows: list[TypedNumber], block: Sequence[Line]) -> bool:
    signs = [row.sign for row in rows]
    for odd, others in (rows[0], rows[1:]), (rows[-1], rows[:-1]):
        if (_sorts(odd.cells) - _sorts("".join(row.cells for row in others))) & {"lower", "kanji"}:
            return False
    if ")" in signs:
        return True
    if signs[0] and not signs[1] and plain(rows[0].line.text).lstrip().startswith(signs[0]):
        return False
    is_product = TIMES in signs
    upright = [*rows[:2], rows[-1]] if is_product else rows
    if not _are_aligned(upright) and (_are_aligned(upright[1:]) or _are_aligned(upright[:-1])):
        return False
    gaps = _gaps(rows)
    ruled = {2, len(rows) - 1} if is_product else {len(rows) - 1}
    if len(gaps) < len(rows) - 1 and not gaps <= ruled:
        return False
    return is_product or not any(above and not below for above, below in pairwise(signs[:-1]))


def _are_aligned(rows: Sequence[TypedNumber]) -> bool:
    return any(len({ends_of(row, wide)[-1] for row in rows}) == 1 for wide in WIDE_CLASSES)


def _gaps(rows: Sequence[TypedNumber]) -> set[int]:
    """The rows that have a rule or a blank line above them."""
    return {n for n, (above, row) in enumerate(pairwise(rows), 1) if row.line.number > above.line.number + 1}


def build(block: Sequence[Line], options: Options) -> Arithmetic:
    from rizume.puzzles.arithmetic.lone_zero import with_zero_if_needed

    _refuse_doubtful_underscores(block)
    block = _with_underscores(block)
    lines = _lines(block)
    if not lines:
        raise InputError(tr("a calculation needs two numbers and a result"))
    last = without_stop(lines[-1].text, "".join(line.text for line in lines)[:-1])
    lines[-1] = lines[-1]._replace(text=last)
    rows = with_times_sign([number for line in lines for number in numbers(line)])
    refuse_points([line.text for line in lines])
    for row in rows:
        if not is_evenly_spaced(row.text) and any(map(str.isalpha, row.cells)):
            raise doubtful_gap(row.text, row.line.place)
    if plain(lines[0].text).lstrip().startswith(TIMES):
        raise rows[0].fault(tr("× is not beside the second number"), tr("A product has two factors"))
    signs = {row.sign for row in rows}
    if ")" in signs and len(rows) % 2 == 0 and is_rule(block[-1].text):
        rows.append(TypedNumber(block[-1], "0", (0,)))  # nothing is left below the last rule
    if not signs & {")", TIMES}:
        _refuse_second_sum(rows, block)
    is_worked = ")" in signs or (TIMES in signs and len(rows) > 3)
    return with_zero_if_needed(from_rows(with_x_as_meant(rows, is_worked)))


def _refuse_second_sum(rows: Sequence[TypedNumber], block: Sequence[Line]) -> None:
    rules = [line for line in block if line.text.strip() and is_rule(line.text)]
    inner = [line for line in rules if len(rows) > 2 and rows[0].line.number < line.number < rows[-2].line.number]
    if inner and len(inner) < len(rows) - 2:
        cause = tr("more than a result stands below this rule")
        raise InputError(cause, tr("Put a blank line between two puzzles"), inner[0].place)
