"""A line that is more than one plain operation, and the signs that stand for times and powers in it."""

from __future__ import annotations

import re
from contextlib import suppress
from typing import TYPE_CHECKING

from rizume.engine.errors import InputError
from rizume.engine.kinds.source import Line
from rizume.engine.regex import regex
from rizume.engine.translatable import tr
from rizume.puzzles.arithmetic.layout import (
    BLANK,
    MIXED,
    MOST_TERMS,
    OPEN,
    POWER,
    TIMES,
    PaperRow,
)
from rizume.puzzles.arithmetic.readers.arranging import TOO_MANY_TERMS, refuse_excess
from rizume.puzzles.arithmetic.readers.doubts import doubtful_gap
from rizume.puzzles.arithmetic.readers.lines import TypedNumber, checked, is_evenly_spaced

if TYPE_CHECKING:  # every kind looks at every text, and most are not its own
    from rizume.puzzles.arithmetic.formula import Formula

SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_SPELLINGS = str.maketrans(SUPERSCRIPTS + "[{]}·⋅∗/_", "0123456789(())××*÷" + BLANK)
SIGNS = regex(r"([-+×÷^=() ]*[-+×÷^=()][-+×÷^=() ]*)")
#: A star, two stars or an x with an operand at each side.
BETWEEN = r"(?<=[^-+×÷^=(* ])( *){}( *)(?=[^+×÷^=)* -]|(?<= )-\w)"
PLAIN = regex(r"[^-+×÷^=()]+(?:(?:\+[^-+×÷^=()]*)*|(?:-[^-+×÷^=()]*)*|[×÷][^-+×÷^=()]*)")


def respelled(text: str) -> str:
    """With one spelling for powers, brackets, times and division."""
    return re.sub(f"[{SUPERSCRIPTS}]+", r"^\g<0>", text).translate(_SPELLINGS).replace("==", "=")


def is_formula(text: str) -> bool:
    """Whether it is more than a plain sum, difference, product or quotient and its result."""
    sides = [side.strip() for side in text.split("=")]
    if len(sides) < 2 or not all(sides):
        return False
    compound = [side for side in sides if SIGNS.search(side)]
    return len(sides) > 2 or len(compound) > 1 or not all(map(PLAIN.fullmatch, compound))


def with_operators(text: str) -> str:
    """With × and ^ for `*`, `x` and `**`, if each stands between two operands and cannot well be a cell."""
    meant = re.sub(BETWEEN.format(r"\*\*"), POWER, text)
    meant = re.sub(BETWEEN.format(r"\*"), TIMES, meant)
    if set(re.findall("[a-z]", text)) == {"x"}:
        crossed = re.sub(BETWEEN.format("x"), TIMES, meant)
        if "x" not in crossed:
            meant = crossed
    if meant == text or "*" in meant or not re.search(rf"[^\W\d]|{BLANK}", meant):
        return text
    is_squared = not re.search(r"(?<![^\W\d])\*|\*(?![2-9]\b)", re.sub(r"\*\*", "*", text)) and "**" in text
    is_bracketed = re.search(r"[()^]", text)
    is_alone = not re.search("[-+×÷]", text)
    return meant if is_squared or is_bracketed or is_alone or _cannot_balance(text) else text


def _cannot_balance(text: str) -> bool:
    """Whether the lengths of its numbers alone refute it, with each star and x as a blank."""
    from rizume.puzzles.arithmetic.puzzle import Arithmetic

    with suppress(InputError):
        puzzle = Arithmetic(from_formula(re.sub("[*x]", BLANK, text)))
        return any(equality.broken(puzzle.start) for equality in puzzle.working.equalities)
    return True


def from_formula(text: str) -> Formula:
    from rizume.puzzles.arithmetic.formula import Formula
    from rizume.puzzles.arithmetic.formula_limits import check_formula

    parts = SIGNS.split(_with_times_at_brackets(text.strip()))
    signs = [sign.replace(" ", "") for sign in parts[1::2]]
    numbers = parts[::2]
    if numbers[0]:
        signs.insert(0, "")
    if numbers[-1]:
        signs.append("")
    numbers = list(filter(None, numbers))
    if len(numbers) > MOST_TERMS + 1:
        raise InputError(TOO_MANY_TERMS)
    if not numbers:
        raise InputError(tr("a number is missing beside the sign"))
    for number in numbers:
        if not is_evenly_spaced(number) or (" " in number and text.count("=") > 1):
            raise doubtful_gap(number)
    rows = [checked(TypedNumber(Line(0, number), number.replace(" ", "").replace("*", BLANK))) for number in numbers]
    if OPEN in text:
        cause = tr("~ cannot be used with mixed operations, brackets or powers")
        raise InputError(cause, tr("Write this number with a blank for each digit"))
    formula = Formula(MIXED, tuple(PaperRow(row.cells) for row in rows), one_line=True, signs=tuple(signs))
    refuse_excess(rows, formula)
    check_formula(formula)
    return formula


def _with_times_at_brackets(text: str) -> str:
    """As in `2(A+B)` and `(A+B)(C+D)`. A bracket that stands apart, or has no operation, may be a remark."""
    return re.sub(r"(?:(?<=[\w□*])|(?<=\)) *)(?=\([^)]*[-+×÷^])", TIMES, text)
