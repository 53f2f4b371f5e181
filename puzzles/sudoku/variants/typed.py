"""A variant as YAML that a person can type, which is also how rizume writes one.

kind: sudoku
rules: [anti-knight]
cages:
- r1c1 r1c2 = 17
thermometers:
- r2c1-r2c4 r3c5
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from math import isqrt
from typing import TYPE_CHECKING

from rizume.engine.errors import InputError, quoted, unknown, within
from rizume.engine.translatable import tr
from rizume.puzzles.common import document
from rizume.puzzles.common.characters import narrow
from rizume.puzzles.common.rows import in_rows
from rizume.puzzles.common.yaml_tree import Fields, Items, Node, Text, fault, only, place_of, whole
from rizume.puzzles.sudoku.layout import usual_boxes
from rizume.puzzles.sudoku.tatham import checked_boxes
from rizume.puzzles.sudoku.variants.clue import EVERYWHERE, Clue
from rizume.puzzles.sudoku.variants.vetting import LARGEST_SIDE, vet

if TYPE_CHECKING:
    from rizume.puzzles.sudoku.variants.layout import VariantLayout

#: The key for the clues of each sort.
KEYS = {
    "cages": "cage",
    "extra-regions": "extra-region",
    "odd": "odd",
    "even": "even",
    "one-of": "one-of",
    "white-dots": "difference",
    "black-dots": "ratio",
    "xv": "xv",
    "quadruples": "quadruple",
    "little-killers": "little-killer",
    "sandwiches": "sandwich",
    "arrows": "arrow",
    "thermometers": "thermometer",
    "whispers": "whisper",
    "renbans": "renban",
    "palindromes": "palindrome",
    "between-lines": "between-line",
}
DIAGONALS = "diagonals"
NEED_A_VALUE = ("one-of", "xv", "quadruple", "little-killer", "sandwich", "arrow")
LETTERS = {"v": "5", "x": "10"}
BLANKS = frozenset(".0-_*?・")
#: Other names that setters have for the keys.
ALSO = {"killer-cages": "cages", "thermos": "thermometers", "german-whispers": "whispers", "quads": "quadruples"}


def usual_values(sort: str, side: int) -> tuple[int, ...]:
    return {"difference": (1,), "ratio": (2,), "whisper": ((side + 1) // 2,)}.get(sort, ())


def plain_boxes(side: int) -> tuple[int, ...]:
    """At a prime side, the rows stand in for them."""
    return usual_boxes(side) or tuple(cell // side for cell in range(side * side))


# Reading


def read(top: Fields) -> tuple[Sequence[int], list[Clue], list[int]]:
    """Its boxes, its clues and its givens."""
    top = _respelled(top)
    only(top, "kind", "title", "size", "givens", "regions", "rules", *KEYS)
    top = document.present(top)
    givens, regions = (_grid(top[key]) if key in top else [] for key in ("givens", "regions"))
    side = _side(top["size"]) if "size" in top else isqrt(len(givens or regions)) or 9
    if not 2 <= side <= LARGEST_SIDE:
        raise fault(top.get("size", top), tr("added rules are supported up to a side of {most}", most=LARGEST_SIDE))
    for key, cells in ("givens", givens), ("regions", regions):
        if key in top and len(cells) != side * side:
            cause = tr("`{key}` has {found} cells, need {need}", key=key, found=len(cells), need=side * side)
            raise fault(top[key], cause, tr("Write . for each blank"))
    numbers = {label: number for number, label in enumerate(dict.fromkeys(regions))}
    with within(place_of(top.get("regions", top))):
        boxes = checked_boxes([numbers[label] for label in regions], side) if regions else plain_boxes(side)
    digits = [_digit(cell, side, top["givens"]) for cell in givens] or [0] * side * side
    return boxes, [*_rules(top), *_clues(top, side)], digits


def _respelled(top: Fields) -> Fields:
    """With `White dots`, `white_dots` and `white-dot` as `white-dots`, unless that key is there too."""
    fields = Fields()
    fields.line = top.line
    for key, node in top.items():
        word = re.sub(r"[\s_]+", "-", key.lower())
        known = (*KEYS, "size", "givens", "regions", "rules")
        meant = next((name for name in known if name in (word, word + "s", word + "es", ALSO.get(word))), key)
        fields[key if meant in top or meant in fields else meant] = node
    return fields


def _side(node: Node) -> int:
    square = re.fullmatch(r"([0-9]{1,2}) ?[x×] ?\1", narrow(node).lower()) if isinstance(node, Text) else None
    return int(square[1]) if square else whole(node, "`size`")


def _words(node: Node, cause: str, remedy: str) -> str:
    """A text, or a list of texts as one."""
    if isinstance(node, Text):
        return node
    if isinstance(node, Fields) or not all(isinstance(item, Text) for item in node):
        raise fault(node, cause, remedy)
    return " ".join(map(str, node))


def _grid(node: Node) -> list[str]:
    """Rows with a character for each cell, or with spaces between the cells. Frames are left out."""
    cause, remedy = tr("a grid is written as rows of text"), tr("Write . for each blank")
    text = narrow(" ".join(_words(row, cause, remedy) for row in (node if isinstance(node, Items) else [node])))
    rows = text.split()
    if all(len(row) == len(rows) for row in rows):  # then dashes are blanks
        return list("".join(rows))
    words = re.sub(r"[|+,]|-{2,}", " ", text).split()
    has_a_word_a_cell = 2 * sum(len(word) == 1 for word in words) > len(words)
    return words if has_a_word_a_cell else list("".join(words))


def _digit(cell: str, side: int, node: Node) -> int:
    if cell in BLANKS:
        return 0
    if not (cell.isascii() and cell.isdigit() and len(cell) < 3 and int(cell) <= side):
        raise fault(node, tr("the clue {clue} is not between 1 and {side}", clue=quoted(cell), side=side))
    return int(cell)


def _rules(top: Fields) -> Iterator[Clue]:
    for typed in document.names(top.get("rules", Items()), "`rules`", exact=False):
        name = re.sub(r"[\s_-]", "", narrow(typed).lower())
        sorts = EVERYWHERE[:2] if name == DIAGONALS else [sort for sort in EVERYWHERE if sort.replace("-", "") == name]
        if not sorts:
            raise unknown(tr("rule"), typed, [DIAGONALS, *EVERYWHERE], place_of(typed))
        yield from map(Clue, sorts)


def _clues(top: Fields, side: int) -> Iterator[Clue]:
    for key in (key for key in top if key in KEYS):
        for place, text in _texts(top[key], f"`{key}`"):
            with within(place):
                for clue in _clue(KEYS[key], narrow(text).lower(), side):
                    vet(clue, side)
                    yield clue


def _texts(node: Node, what: str) -> Iterator[tuple[str, str]]:
    """Each clue as one text, with its place. A colon may stand for its =, and a list for its cells or its values."""
    cause, remedy = tr("a clue is written as its cells"), tr("Write one such as `r1c1 r1c2 = 17`")
    for item in document.items(node, exact=False) if isinstance(node, Items) else [node]:
        if isinstance(item, Fields):
            for cells, value in item.items():
                yield place_of(value), f"{cells} = {_words(value, cause, remedy)}"
        elif isinstance(item, Items):
            yield place_of(item), _words(item, cause, remedy)
        elif item is node and (item.typed_lines or "\n" in item.strip()):
            several = tr("{what} stands on several lines, and could be one clue or several", what=what)
            raise fault(item, several, tr("Begin each clue with a dash"))
        elif not document.is_nothing(item):
            yield place_of(item), document.sentence(item, what)


def _clue(sort: str, text: str, side: int) -> list[Clue]:
    """Several, for the cells of `odd` and `even`."""
    left, equals, right = text.replace(":", "=").partition("=")
    if re.fullmatch(r" *([0-9]+|[xv]) *", left) and sort != "sandwich":  # its value first
        left, right = right, left
    takes_a_value = sort in (*NEED_A_VALUE, "cage") or usual_values(sort, side)
    if (equals and not takes_a_value) or (not right.strip() and (equals or sort in NEED_A_VALUE)):
        remedy = tr("Write its value after =") if takes_a_value else tr("Leave out = and what follows")
        raise InputError(tr("cannot read {text}", text=quoted(text)), remedy)
    cells = _line(left.strip(), side) if sort == "sandwich" else _cells(left, side)
    if sort == "cage" and len(cells) == 1 and not equals:  # a comma in brackets has parted it from the rest
        raise InputError(
            tr("the cage {text} has one cell and no sum", text=quoted(text)), tr("Write its value after =")
        )
    if sort in ("odd", "even"):
        return [Clue(sort, (cell,)) for cell in cells]
    if sort == "arrow":
        return [Clue(sort, (*cells, *_cells(right, side)), (len(cells),))]
    if sort == "quadruple" and len(cells) == 1:
        row, column = divmod(cells[0], side)
        cells = _cells(" ".join(f"r{row + down}c{column + across}" for down in (1, 2) for across in (1, 2)), side)
    words = [LETTERS.get(word, word) if sort == "xv" else word for word in re.findall(r"[^\s,]+", right)]
    if sort in ("quadruple", "one-of") and side < 10:
        words = list("".join(words))
    if (
        (equals and not words)
        or not all(re.fullmatch("[0-9]{1,4}", word) for word in words)
        or (len(words) > 1 and sort not in ("quadruple", "one-of"))
    ):
        raise InputError(tr("cannot read {text}", text=quoted(text)), tr("Write its value after ="))
    return [Clue(sort, tuple(cells), tuple(map(int, words)) or usual_values(sort, side))]


def _line(name: str, side: int) -> list[int]:
    match = re.fullmatch(r"(r|row|c|col|column) ?([0-9]{1,2})", name)
    if not match:
        raise InputError(tr("cannot read {text}", text=quoted(name)), tr("Write one such as `r3 = 10` or `c4 = 0`"))
    return _cells(
        f"r{match[2]}c1-r{match[2]}c{side}" if match[1][0] == "r" else f"r1c{match[2]}-r{side}c{match[2]}", side
    )


def _cells(text: str, side: int) -> list[int]:
    """A dash stands for the cells on the straight way between two."""
    cells: list[int] = []
    spaced = re.sub(r"(?<=[0-9])(?=r)|[\s+、]+", " ", text)
    for run in re.findall(r"[^\s,]+", re.sub(r" ?(?:->|→|[-–—]) ?", "-", spaced)):
        first, *others = (_spot(name, side) for name in run.split("-"))
        cells.append(first[0] * side + first[1])
        for row, column in others:
            down, across = row - cells[-1] // side, column - cells[-1] % side
            steps = max(abs(down), abs(across))
            if not steps or down % steps or across % steps:
                raise InputError(tr("{text} is no straight run of cells", text=quoted(run)), tr("List its cells"))
            cells += [cells[-1] + step * (down * side + across) // steps for step in range(1, steps + 1)]
    return cells


def _spot(name: str, side: int) -> tuple[int, int]:
    match = re.fullmatch("r([0-9]{1,3})c([0-9]{1,3})", name)
    if not match or not (1 <= int(match[1]) <= side and 1 <= int(match[2]) <= side):
        raise InputError(tr("this puzzle has no cell {name}", name=quoted(name)), tr("Write a cell such as r4c7"))
    return int(match[1]) - 1, int(match[2]) - 1


# Writing


def write(layout: VariantLayout, digits: Sequence[int]) -> str:
    side, lines = layout.side, ["kind: sudoku", f"size: {layout.side}"]
    if any(digits):
        lines += _block("givens", [str(digit or ".") for digit in digits], side)
    if layout.boxes != plain_boxes(side):
        lines += _block("regions", [chr(ord("A") + box) for box in layout.boxes], side)
    if rules := [clue.sort for clue in layout.clues if not clue.cells]:
        lines.append(f"rules: [{', '.join(rules)}]")
    for key, sort in KEYS.items():
        if clues := [f"- {_written(clue, layout)}" for clue in layout.clues if clue.sort == sort]:
            lines += [f"{key}:", *clues]
    return "\n".join(lines)


def _block(key: str, cells: Sequence[str], side: int) -> list[str]:
    return [f"{key}: |", *("  " + " ".join(row) for row in in_rows(cells, side))]


def _written(clue: Clue, layout: VariantLayout) -> str:
    names = [layout.cell_names[cell] for cell in clue.cells]
    if clue.sort == "arrow":
        return f"{' '.join(names[: clue.value])} = {' '.join(names[clue.value :])}"
    if clue.sort == "sandwich":
        row, column = divmod(clue.cells[0], layout.side)
        names = [f"r{row + 1}" if clue.cells[1] - clue.cells[0] == 1 else f"c{column + 1}"]
    values = [] if clue.values == usual_values(clue.sort, layout.side) else ["=", *map(str, clue.values)]
    return " ".join(names + values)
