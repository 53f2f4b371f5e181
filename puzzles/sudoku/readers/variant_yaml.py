"""A variant as YAML that a person can type.

kind: sudoku
rules: [anti-knight]
cages:
- r1c1 r1c2 = 17
thermometers:
- r2c1-r2c4 r3c5
"""

import re
from collections.abc import Iterator
from math import isqrt

from rizume.engine.errors import quoted, unknown, within
from rizume.engine.translatable import tr
from rizume.puzzles.common import document
from rizume.puzzles.common.characters import narrow
from rizume.puzzles.common.yaml_tree import Fields, Items, Node, Text, expect, fault, load, only, place_of, whole
from rizume.puzzles.sudoku.layout import boxes_of, plain_boxes
from rizume.puzzles.sudoku.puzzle import Sudoku
from rizume.puzzles.sudoku.readers.typed_clues import read_clues
from rizume.puzzles.sudoku.variants.as_yaml import KEYS
from rizume.puzzles.sudoku.variants.clue import BOTH_DIAGONALS, EVERYWHERE, VariantClue
from rizume.puzzles.sudoku.variants.puzzle import with_clues
from rizume.puzzles.sudoku.variants.vetting import LARGEST_SIDE, vet

DIAGONALS = "diagonals"
BLANKS = frozenset(".0-_*?・")
#: Other names that setters have for the keys.
ALSO = {"killer-cages": "cages", "thermos": "thermometers", "german-whispers": "whispers", "quads": "quadruples"}


def parse(text: str) -> Sudoku:
    return _puzzle(expect(load(text), Fields, "sudoku"))


def _puzzle(top: Fields) -> Sudoku:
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
    with within(place_of(top.get("regions", top))):
        boxes = boxes_of(regions, side) if regions else plain_boxes(side)
    digits = [_digit(cell, side, top["givens"]) for cell in givens] or [0] * side * side
    return with_clues(boxes, [*_rules(top), *_clues(top, side)], digits)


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
    cause = tr("a grid is written as rows of text")
    remedy = tr("Write . for each blank")
    typed_rows = node if isinstance(node, Items) else [node]
    text = narrow(" ".join(_words(row, cause, remedy) for row in typed_rows))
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


def _rules(top: Fields) -> Iterator[VariantClue]:
    for typed in document.names(top.get("rules", Items()), "`rules`", exact=False):
        name = re.sub(r"[\s_-]", "", narrow(typed).lower())
        sorts = BOTH_DIAGONALS if name == DIAGONALS else [sort for sort in EVERYWHERE if sort.replace("-", "") == name]
        if not sorts:
            raise unknown(tr("rule"), typed, [DIAGONALS, *EVERYWHERE], place_of(typed))
        yield from map(VariantClue, sorts)


def _clues(top: Fields, side: int) -> Iterator[VariantClue]:
    for key in [key for key in top if key in KEYS]:
        for place, text in _texts(top[key], f"`{key}`"):
            with within(place):
                for clue in read_clues(KEYS[key], narrow(text).lower(), side):
                    vet(clue, side)
                    yield clue


def _texts(node: Node, what: str) -> Iterator[tuple[str, str]]:
    """Each clue as one text, with its place. A colon may stand for its =, and a list for its cells or its values."""
    cause = tr("a clue is written as its cells")
    remedy = tr("Write one such as `r1c1 r1c2 = 17`")
    items = document.items(node, exact=False) if isinstance(node, Items) else [node]
    for item in items:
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


READER = document.reader("sudoku", ("givens", *KEYS), lambda top, options: _puzzle(top))
