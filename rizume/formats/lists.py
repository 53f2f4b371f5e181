"""Nested lists as programs write them, in JSON, Python, JavaScript or Java. They are parsed and never run."""

import ast
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice

from rizume.engine.errors import InputError
from rizume.engine.kinds import registry
from rizume.engine.kinds.formats import CellRow, TypedGrid
from rizume.engine.kinds.source import Entry, Line, Source, text_of
from rizume.engine.regex import regex
from rizume.engine.translatable import at_line, tr
from rizume.formats import one_line, remarks, tables
from rizume.formats.asked import Asked, failure
from rizume.formats.grids.extents import MOST_ROWS
from rizume.formats.grids.offers import Offer, chosen, nothing_found
from rizume.formats.grids.rectangles import layered_offers, list_offers
from rizume.puzzles.common.characters import narrow

#: Cells are text: a number as its digits, a bare name as itself, and null or None as "".
Nested = list["Nested"] | str
DEEPEST = 6
LONGEST = 1_000_000
LINES_TO_LOOK_AT = 6
STRING_OR_COMMENT = regex(r"""("[^"]*"|'[^']*')|(?:#|//).*""")
#: After a declaration such as `int[][] board =`, a bracket that holds a list, a string or several cells.
START = regex(r"""\A[^\[{\n]*?(?:(?:\[\d*\])+[^\[{\n]*?)*(?=[\[{]\s*(?:[\[{"'(]|(?:[\w.]+\s*,\s*){3}))""")
#: What may follow the list: the end of a call or a statement.
END = regex(r"[\s,;)]*(dtype=[\w.]+\))?\s*")
BRACKET_OR_STRING = regex(r"""[][{}()]|"[^"]*"|'[^']*'""")
DEPTH_CHANGE = dict.fromkeys("[{(", 1) | dict.fromkeys("]})", -1)
EMPTY = ("null", "None", "nil", "undefined", "_")
SINGLE = ast.Constant | ast.Name


def opens_list(source: Source, text: str) -> bool:
    return ("[" in text or "{" in text) and _opening(source) is not None


def _opening(source: Source) -> re.Match[str] | None:
    """What stands before the list's first bracket."""
    return START.match("\n".join(_code(narrow(line[:300])) for line in source.head(LINES_TO_LOOK_AT)))


def list_entries(source: Source, asked: Asked, walk: tables.Walker) -> Iterator[Entry]:
    first = source.taken + 1
    try:
        tree = _tree(_list_text(source), first)
        with _faults(first):
            records = _records(tree)
        if records:
            for line, columns in records:
                yield tables.record_entry(first + line - 1, columns, asked, walk)
            return
        value = _cells(tree, first)
        if _is_flat(value) and (entries := _puzzles_of_one_line(value, first, asked)):
            yield from entries
            return
        grids = _grids(_with_rows_below(value, source) if _is_row(value) else value)
    except InputError as error:
        yield Entry(error=error if error.place.startswith("line") else error.at(at_line(first)), line=first)
        return
    if len(grids) == 1 and (both := _with_next_layer(grids[0], source, asked)):
        yield _placed(chosen(both, asked, 0)[0], first, 0)
        return
    yield from _grid_entries(grids, first, asked)


def _grid_entries(grids: list[TypedGrid], first: int, asked: Asked) -> Iterator[Entry]:
    """Two in a row may be the layers of one puzzle."""
    number = 0
    while number < len(grids):
        both = layered_offers(grids[number], grids[number + 1], asked) if number + 1 < len(grids) else []
        offers = both or list_offers(grids[number], asked)
        entry = chosen(offers, asked, 0)[0] if offers else nothing_found([], 0)
        yield _placed(entry, first, number + 1 if len(grids) > 1 else 0)
        number += 2 if both else 1


def _next_list(source: Source) -> Nested:
    """Moves past the list that begins here. Empty if there is none, or it is faulty."""
    line = source.peek()
    if line is None or not opens_list(source, narrow(line.text)):
        return []
    try:
        return _cells(_tree(_list_text(source), line.number), line.number)
    except InputError:
        return []


def _is_row(value: Nested) -> bool:
    return bool(value) and all(isinstance(item, str) and len(item) < 3 for item in value)


def _with_rows_below(row: Nested, source: Source) -> Nested:
    """A program that prints each row by itself leaves out the outer brackets."""
    rows = [row]
    while len(rows) < MOST_ROWS:
        cursor = source.fork()
        following = _next_list(cursor)
        if not _is_row(following):
            break
        rows.append(following)
        source.skip_through(cursor.taken)
    return rows if len(rows) > 1 else row


def _with_next_layer(grid: TypedGrid, source: Source, asked: Asked) -> list[Offer]:
    """Moves past the next list if the two make one puzzle, as a jigsaw's clues and regions do."""
    if grid.height != grid.width:
        return []
    cursor = source.fork()
    for line in islice(source.ahead(), LINES_TO_LOOK_AT):
        text = narrow(line.text)
        if opens_list(cursor, text) or (text.strip() and not remarks.may_be_remark(text)):
            break
        cursor.skip_through(line.number)
    try:
        below = _grids(_next_list(cursor))
    except InputError:
        return []
    offers = layered_offers(grid, below[0], asked) if len(below) == 1 else []
    if offers:
        source.skip_through(cursor.taken)
    return offers


def _placed(entry: Entry, line: int, item: int) -> Entry:
    entry.line = line
    if entry.error:
        entry.error = entry.error.at(at_line(line), tr("item {number}", number=item) if item else "")
    return entry


def _code(text: str) -> str:
    return STRING_OR_COMMENT.sub(lambda match: match[1] or "", text)


def _list_text(source: Source) -> str:
    """Moves the source past the line on which the brackets close, or to its end."""
    opening = _opening(source)
    start = opening.end() if opening else 0
    lines: list[Line] = []
    depth = size = 0
    fault = None
    for number, raw in source:
        text = _code(narrow(raw))[start:]
        start = 0
        for bracket in BRACKET_OR_STRING.finditer(text):
            depth += DEPTH_CHANGE.get(bracket[0], 0)
            if depth > DEEPEST:
                fault = InputError(tr("the list is nested more than {most} deep", most=DEEPEST))
            if not depth:
                if not END.fullmatch(text, bracket.end()):
                    fault = InputError(
                        tr("more follows the list on its line"), tr("Give each its own"), at_line(number)
                    )
                text = text[: bracket.end()]
                break
        size += len(text)
        if size > LONGEST:
            cause = tr("the list is longer than {most:,} characters", most=LONGEST)
            raise InputError(cause, tr("Write a collection a puzzle to a line"))
        lines.append(Line(number, text))
        if not depth:
            break
    if fault:
        raise fault
    return text_of(lines, lines[0].number)


def _tree(text: str, first: int) -> ast.expr:
    if "," not in text and ":" not in text:  # as NumPy prints an array
        text = re.sub(r"(?<=[\w.\]])(?=\s+[\w\[])", ",", text)
    with _faults(first):
        return ast.parse(text.replace("\\/", "/"), mode="eval").body


def _cells(tree: ast.expr, first: int) -> Nested:
    with _faults(first):
        return _value(tree)


def _records(tree: ast.expr) -> list[tuple[int, dict[str, str]]]:
    """An object or a list of those, each with its line in the text. Empty where only the lists in them matter."""
    if isinstance(tree, ast.Dict) and not _is_record(tree):
        lists = [value for value in tree.values if isinstance(value, ast.List)]
        return _records(lists[0]) if len(lists) == 1 else []
    nodes = tree.elts if isinstance(tree, ast.List) else [tree]
    objects = [node for node in nodes if isinstance(node, ast.Dict)]
    if len(objects) < len(nodes) or not any(map(_is_record, objects)):
        return []
    return [(node.lineno, {name: _text(value) for name, value in _members(node)}) for node in objects]


def _is_record(node: ast.Dict) -> bool:
    """It has no list, or else a single value that must not be passed over."""
    names = [name.lower() for name, value in _members(node) if isinstance(value, ast.Constant)]
    is_stated = any(tables.PUZZLE.fullmatch(name) or name in registry.options() for name in names)
    return is_stated or not any(isinstance(value, ast.List) for value in node.values)


def _members(node: ast.Dict) -> list[tuple[str, ast.expr]]:
    names = tables.distinct([_text(key) if key else "" for key in node.keys])
    return list(zip(names, node.values, strict=True))


@contextmanager
def _faults(first: int) -> Iterator[None]:
    try:
        yield
    except SyntaxError as error:
        cause = tr("the list is faulty ({why})", why=error.msg)
        raise InputError(cause, tr("Check its brackets and commas"), at_line(first + (error.lineno or 1) - 1)) from None
    except (RecursionError, MemoryError, ValueError):
        raise InputError(tr("the list holds something other than cells")) from None


def _value(node: ast.expr) -> Nested:
    if isinstance(node, ast.List | ast.Tuple | ast.Set):
        return [_value(item) for item in node.elts]
    if isinstance(node, ast.Dict) and (lists := [_value(v) for v in node.values if isinstance(v, ast.List)]):
        return lists[0] if len(lists) == 1 else lists
    if isinstance(node, SINGLE):
        return _text(node).removesuffix(".0").strip()
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub) and isinstance(node.operand, ast.Constant):
        return f"-{_value(node.operand)}"
    raise SyntaxError(tr("only numbers, names and strings may be cells"), ("", node.lineno, 0, ""))


def _text(node: ast.expr) -> str:
    text = str(node.value) if isinstance(node, ast.Constant) else ast.unparse(node)
    return "" if text in EMPTY else text


def _is_flat(value: Nested) -> bool:
    return all(isinstance(item, str) for item in value)


def _puzzles_of_one_line(items: Nested, line: int, asked: Asked) -> list[Entry]:
    """A list of puzzles that each fit on a line, or all the cells of one in a row. Empty if it is a list of rows."""
    texts = [str(item) for item in items]
    if all(len(text) < 3 for text in texts):
        texts = [" ".join(text or "." for text in texts)]
    finds = [one_line.find(text, asked) for text in texts]
    if not any(found and (found.is_sure or len(texts) == 1) for found in finds):
        return []
    entries = []
    for number, (text, found) in enumerate(zip(texts, finds, strict=True), 1):
        entry = found.entry(Line(0, text), asked) if found else failure(0, tr("no puzzle found"))
        entries.append(_placed(entry, line, number if len(texts) > 1 else 0))
    return entries


def _grids(value: Nested) -> list[TypedGrid]:
    """One list of rows, or a list of those. A row may be one string of its cells."""
    if isinstance(value, str) or not value:
        raise InputError(tr("the list has no rows"))
    if isinstance(value[0], list) and value[0] and isinstance(value[0][0], list):
        return [grid for item in value for grid in _grids(item)]
    rows = []
    for number, row in enumerate(value, 1):
        if not _is_flat(row):
            raise InputError(tr("a list stands where a cell should be"), place=tr("row {number}", number=number))
        cells = row.split() if isinstance(row, str) and " " in row else row
        rows.append(CellRow([str(cell) for cell in cells]))
    return [_with_blanks(TypedGrid(rows))]


def _with_blanks(grid: TypedGrid) -> TypedGrid:
    """-1 is the blank of a list that has no other, and no other negative number."""
    negative = {cell for cell in grid.cells if cell.startswith("-") and cell != "-"}
    if negative != {"-1"} or not {"", "0", "."}.isdisjoint(grid.cells):
        return grid
    return TypedGrid([CellRow(["" if cell == "-1" else cell for cell in row.cells]) for row in grid.rows])
