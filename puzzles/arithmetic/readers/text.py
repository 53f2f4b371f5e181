"""Telling calculations from other text, and from each other: one to a line, or in columns parted by empty lines."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from rizume.engine.errors import InputError
from rizume.engine.source import Entry, Fit, Line, Options, Source, attempt
from rizume.puzzles.arithmetic.layout import MOST_TERMS
from rizume.puzzles.arithmetic.puzzle import Arithmetic
from rizume.puzzles.arithmetic.readers.arranging import from_equation, from_lines, with_times_sign
from rizume.puzzles.arithmetic.readers.lines import (
    Written,
    equation,
    is_heading,
    is_remark,
    is_rule,
    numbers,
    plain,
    tidy,
)
from rizume.puzzles.common.lines import paragraphs

LINES_TO_LOOK_AT = 12
LONGEST_ROW = 200
FOREIGN = re.compile(r"[:|│┃\[{]")
#: A faulty line that was still meant as arithmetic: the first one, or one below a number.
INFIX = re.compile(r"[\w□*~ ]+[+×] *[\w□*~]")
SIGNED_ROW = re.compile(r" *[-+×] *[\w□*][^- ]*$|[\w□* ]+\)")
OPERATOR = re.compile(r"[-+×÷]")


def _lines(source: Source) -> Iterator[Line]:
    for head, rest in paragraphs(map(tidy, source), LINES_TO_LOOK_AT):
        yield from chain(head[1:] if is_heading(head) else head, rest)


def fit(source: Source) -> Fit:
    """Only a sign beside a number speaks for arithmetic. A long sum may have its sign far down."""
    rows, faults = list[Written](), 0
    for line in islice(_lines(source), MOST_TERMS + LINES_TO_LOOK_AT):
        if "=" in plain(line.text[:5000]) and not rows and (sides := equation(line.text)):
            return Fit.LIKELY if OPERATOR.search("".join(sides)) else Fit.IF_ASKED
        if len(line.text) > LONGEST_ROW:
            return Fit.MAYBE if INFIX.match(plain(line.text[:LONGEST_ROW])) else Fit.IF_ASKED
        if is_rule(line.text) or (not rows and line.number < LINES_TO_LOOK_AT and is_remark(line.text)):
            continue
        if FOREIGN.search(line.text):
            return Fit.IF_ASKED
        try:
            rows += numbers(line)
        except InputError:
            faults += 1
            if (SIGNED_ROW if rows else INFIX).match(plain(line.text)):
                return Fit.MAYBE
        signed = any(row.sign for row in rows[-LINES_TO_LOOK_AT:])
        if faults > 2 or (len(rows) >= LINES_TO_LOOK_AT and signed):
            break
    rows = with_times_sign(rows)
    if len(rows) < max(2, faults) or not any(row.sign for row in rows) or all(row.sign == "-" for row in rows):
        return Fit.IF_ASKED
    return Fit.MAYBE if faults else Fit.LIKELY


def _paragraphs(source: Source) -> Iterator[list[Line]]:
    """Runs of lines that hold numbers. An equation is a paragraph by itself."""
    lines: list[Line] = []
    for line in _lines(source):
        whole = equation(line.text)
        if lines and (whole or not line.text):
            yield lines
            lines = []
        if whole:
            yield [line]
        elif not (is_rule(line.text) or is_remark(line.text)) and len(lines) <= MOST_TERMS + 1:
            lines.append(line)
    if lines:
        yield lines


def _stands_alone(lines: list[Line]) -> bool:
    if len(lines) == 2:
        return ")" in plain(lines[1].text)
    return len(lines) > 2 or equation(lines[0].text) is not None


def _puzzles(source: Source) -> Iterator[list[Line]]:
    """An empty line parts two puzzles only where both sides could be one. Elsewhere it may stand for a rule."""
    lines: list[Line] = []
    for paragraph in _paragraphs(source):
        if lines and (equation(paragraph[0].text) or equation(lines[0].text) or _parted(lines, paragraph)):
            yield lines
            lines = []
        lines = (lines + paragraph)[: MOST_TERMS + 2]
    if lines:
        yield lines


def _parted(before: list[Line], after: list[Line]) -> bool:
    return _stands_alone(before) and _stands_alone(after)


def _puzzle(lines: list[Line]) -> Arithmetic:
    if sides := equation(lines[0].text):
        return Arithmetic(from_equation(lines[0], *sides))
    if len(lines) == 1 and OPERATOR.search(plain(lines[0].text)):
        cause = "this is not two or more numbers, `=` and a result"
        raise InputError(cause, "Write it like SEND+MORE=MONEY, with letters, digits and blanks", lines[0].place)
    return Arithmetic(from_lines(lines))


def read(source: Source, options: Options) -> Iterator[Entry]:
    return (attempt(lines[0].number, _puzzle, lines) for lines in _puzzles(source))
