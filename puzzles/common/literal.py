"""Nested lists as programs write them, in JSON, Python, JavaScript or Java. They are parsed and never run."""

import ast
import re
from itertools import accumulate

from rizume.engine.errors import InputError
from rizume.engine.source import Source
from rizume.puzzles.common.characters import narrow

#: Cells are text: a number as its digits, a bare name as itself, and null or None as "".
Nested = list["Nested"] | str
DEEPEST = 6
LONGEST = 1_000_000
COMMENT = re.compile(r"(#|//).*")
START = re.compile(r"""\A[^\[{]*?(?:(?:\[\d*\])+[^\[{]*?)*(?=[\[{]\s*(?:[\[{"'(]|[\w.]+\s*,))""")
EMPTY = ("null", "None", "nil", "undefined", "_")


def looks_nested(source: Source) -> bool:
    """Whether a list opens in the first lines, perhaps after `board =`."""
    return START.match(_code("\n".join(line[:200] for line in source.head(6)))) is not None


def _code(text: str) -> str:
    return COMMENT.sub("", narrow(text))


def nested(source: Source) -> Nested:
    """The list in the text. An object stands for its one list, as in {"board": […]}."""
    text = _code(source.text())
    opening = START.match(text)
    if not opening:
        raise InputError("no list found", "Write it as [[…], […]]")
    skipped = text.count("\n", 0, opening.end())
    text = text[opening.end() : max(text.rfind("]"), text.rfind("}")) + 1 or None]
    if len(text) > LONGEST:
        raise InputError(f"the list is longer than {LONGEST:,} characters", "Write a collection a puzzle to a line")
    if max(accumulate(1 if sign in "[{(" else -1 for sign in re.findall(r"[][{}()]", text))) > DEEPEST:
        raise InputError(f"the list is nested more than {DEEPEST} deep")
    try:
        return _value(ast.parse(text, mode="eval").body)
    except SyntaxError as error:
        place = f"line {skipped + (error.lineno or 1)}"
        raise InputError(f"the list is faulty ({error.msg})", "Check its brackets and commas", place) from None
    except (RecursionError, MemoryError, ValueError):
        raise InputError("the list holds something other than cells") from None


def _value(node: ast.expr) -> Nested:
    if isinstance(node, ast.List | ast.Tuple | ast.Set):
        return [_value(item) for item in node.elts]
    if isinstance(node, ast.Dict) and len(lists := [v for v in node.values if isinstance(v, ast.List)]) == 1:
        return _value(lists[0])
    if isinstance(node, ast.Constant | ast.Name):
        text = node.id if isinstance(node, ast.Name) else str(node.value).removesuffix(".0")
        return "" if text in EMPTY else text.strip()
    raise SyntaxError("only numbers, names and strings may be cells", ("", node.lineno, 0, ""))


def grids(value: Nested) -> list[list[list[str]]]:
    """The grids in a list: one list of rows, or a list of those. A row may be one string of its cells."""
    if isinstance(value, str) or not value:
        raise InputError("the list has no rows")
    if isinstance(value[0], list) and value[0] and isinstance(value[0][0], list):
        return [grid for item in value for grid in grids(item)]
    rows = [[cell for cell in row if isinstance(cell, str)] for row in value]
    for number, (row, cells) in enumerate(zip(value, rows, strict=True), 1):
        if len(row) != len(cells):
            raise InputError("a list stands where a cell should be", place=f"row {number}")
    return [rows]
