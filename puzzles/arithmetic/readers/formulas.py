"""A line that is more than one plain operation, and the signs that stand for times and powers in it."""

from __future__ import annotations

import re
from contextlib import suppress
from typing import TYPE_CHECKING

from rizume.engine.errors import InputError, quoted
from rizume.engine.kinds.source import Line
from rizume.engine.patterns import regex
from rizume.engine.translatable import tr
from rizume.puzzles.arithmetic.layout import BLANK, DIVIDED, MINUS, MIXED, MOST_TERMS, OPEN, PLUS, POWER, TIMES, Row
from rizume.puzzles.arithmetic.readers.arranging import refuse_excess
from rizume.puzzles.arithmetic.readers.lines import Written, checked, is_evenly_spaced

if TYPE_CHECKING:  # every kind looks at every text, and most are not its own
    from rizume.puzzles.arithmetic.formula import Formula, Tree

MOST_RESULT_DIGITS = 3000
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
    if set(re.findall("[a-z]", text)) == {"x"} and "x" not in (crossed := re.sub(BETWEEN.format("x"), TIMES, meant)):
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

    parts = SIGNS.split(_with_times_at_brackets(text.strip()))
    signs = [sign.replace(" ", "") for sign in parts[1::2]]
    numbers = parts[::2]
    signs = [*([""] if numbers[0] else []), *signs, *([""] if numbers[-1] else [])]
    numbers = list(filter(None, numbers))
    if len(numbers) > MOST_TERMS + 1:
        raise InputError(tr("there are more than {most} terms, which is the limit", most=MOST_TERMS))
    if not numbers:
        raise InputError(tr("a number is missing beside the sign"))
    for number in numbers:
        if not is_evenly_spaced(number) or (" " in number and text.count("=") > 1):
            cause = tr("{text} may be one number, or a number beside a title", text=quoted(number))
            raise InputError(cause, tr("Close the gap, or put the title on a line of its own"))
    rows = [checked(Written(Line(0, number), number.replace(" ", "").replace("*", BLANK))) for number in numbers]
    if OPEN in text:
        cause = tr("~ cannot be used with mixed operations, brackets or powers")
        raise InputError(cause, tr("Write this number with a blank for each digit"))
    formula = Formula(MIXED, tuple(Row(row.cells) for row in rows), one_line=True, signs=tuple(signs))
    refuse_excess(rows, formula)
    for side in formula.sides:
        _most_digits(side, formula)
    return formula


def _with_times_at_brackets(text: str) -> str:
    """As in `2(A+B)` and `(A+B)(C+D)`. A bracket that stands apart, or has no operation, may be a remark."""
    return re.sub(r"(?:(?<=[\w□*])|(?<=\)) *)(?=\([^)]*[-+×÷^])", TIMES, text)


def _most_digits(tree: Tree | None, formula: Formula) -> int:
    """A bound on the digits above and below its fraction bar. Refuses what is too large to work out."""
    if tree is None:
        return 0
    if isinstance(tree, int):
        return len(formula.rows[tree].cells)
    left, right = _most_digits(tree.left, formula), _most_digits(tree.right, formula)
    has_fractions = DIVIDED in "".join(formula.signs)
    if tree.sign == POWER:
        most = left * _greatest_exponent(tree.right, formula)
    elif tree.sign in (PLUS, MINUS) and not has_fractions:
        most = max(left, right) + 1
    else:
        most = left + right + 1
    if most > MOST_RESULT_DIGITS:
        raise InputError(tr("a side could have more than {most:,} digits, which is the limit", most=MOST_RESULT_DIGITS))
    return most


def _greatest_exponent(tree: Tree | None, formula: Formula, may_subtract: bool = True) -> int:
    if tree is None:
        return 0
    if isinstance(tree, int):
        return int(re.sub(r"\D", "9", formula.rows[tree].cells))
    if tree.sign == DIVIDED or (tree.sign == MINUS and not may_subtract):
        raise InputError(tr("an exponent must be a whole number, and this one may be a fraction"))
    left = _greatest_exponent(tree.left, formula, may_subtract)
    right = _greatest_exponent(tree.right, formula, may_subtract and tree.sign != POWER)
    if tree.sign == POWER:
        return int(max(left, 1) ** right)
    return left * right if tree.sign == TIMES else left + right
