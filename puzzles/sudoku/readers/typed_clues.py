"""One clue of a variant as it is typed, such as `r1c1 r1c2 = 17` or `r2c1-r2c4 r3c5`."""

import re
from itertools import pairwise

from rizume.engine.errors import InputError, quoted
from rizume.engine.kinds.spots import Spot
from rizume.engine.translatable import tr
from rizume.puzzles.sudoku.variants.clue import XV_SUMS, VariantClue, usual_values

NEED_A_VALUE = ("one-of", "xv", "quadruple", "little-killer", "sandwich", "arrow")
LIST_DIGITS = ("quadruple", "one-of")


def read_clues(sort: str, text: str, side: int) -> list[VariantClue]:
    """From a text in lower case. It has one clue, or for `odd` and `even` one for each cell."""
    place, value = _place_and_value(sort, text, side)
    cells = _line(place.strip(), side) if sort == "sandwich" else _cells(place, side)
    if sort == "cage" and len(cells) == 1 and not value:  # a comma in brackets has parted it from the rest
        cause = tr("the cage {text} has one cell and no sum", text=quoted(text))
        raise InputError(cause, tr("Write its value after ="))
    if sort in ("odd", "even"):
        return [VariantClue(sort, (cell,)) for cell in cells]
    if sort == "arrow":
        return [VariantClue(sort, (*cells, *_cells(value, side)), (len(cells),))]
    if sort == "quadruple" and len(cells) == 1:
        cells = _square(cells[0], side)
    values = _numbers(sort, value, side) if value else usual_values(sort, side)
    if value and not values:
        raise InputError(tr("cannot read {text}", text=quoted(text)), tr("Write its value after ="))
    return [VariantClue(sort, tuple(cells), values)]


def _place_and_value(sort: str, text: str, side: int) -> tuple[str, str]:
    """They stand on the two sides of `=`, in either order."""
    place, equals, value = text.replace(":", "=").partition("=")
    if re.fullmatch(r" *([0-9]+|[xv]) *", place) and sort != "sandwich":
        place, value = value, place
    takes_a_value = sort in (*NEED_A_VALUE, "cage") or usual_values(sort, side)
    lacks_its_value = not value.strip() and (equals or sort in NEED_A_VALUE)
    if lacks_its_value or (equals and not takes_a_value):
        remedy = tr("Write its value after =") if takes_a_value else tr("Leave out = and what follows")
        raise InputError(tr("cannot read {text}", text=quoted(text)), remedy)
    return place, value


def _numbers(sort: str, text: str, side: int) -> tuple[int, ...]:
    """None at all, unless the text is what this sort of clue takes."""
    words = re.findall(r"[^\s,]+", text)
    if sort == "xv":
        words = [str(XV_SUMS.get(word.upper(), word)) for word in words]
    if sort in LIST_DIGITS and side < 10:
        words = list("".join(words))
    if len(words) > 1 and sort not in LIST_DIGITS:
        return ()
    return tuple(map(int, words)) if all(re.fullmatch("[0-9]{1,4}", word) for word in words) else ()


def _square(corner: int, side: int) -> list[int]:
    row, column = divmod(corner, side)
    return _cells(" ".join(f"r{row + down}c{column + across}" for down in (1, 2) for across in (1, 2)), side)


def _line(name: str, side: int) -> list[int]:
    match = re.fullmatch(r"(r|row|c|col|column) ?([0-9]{1,2})", name)
    if not match:
        raise InputError(tr("cannot read {text}", text=quoted(name)), tr("Write one such as `r3 = 10` or `c4 = 0`"))
    number = match[2]
    if match[1].startswith("r"):
        return _cells(f"r{number}c1-r{number}c{side}", side)
    return _cells(f"r1c{number}-r{side}c{number}", side)


def _cells(text: str, side: int) -> list[int]:
    """A dash stands for the cells on the straight way between two."""
    text = re.sub(r"(?<=[0-9])(?=r)|[\s+、]+", " ", text)
    text = re.sub(r" ?(?:->|→|[-–—]) ?", "-", text)
    return [row * side + column for run in re.findall(r"[^\s,]+", text) for row, column in _along(run, side)]


def _along(run: str, side: int) -> list[Spot]:
    corners = [_spot(name, side) for name in run.split("-")]
    spots = corners[:1]
    for (row, column), (last_row, last_column) in pairwise(corners):
        down, across = last_row - row, last_column - column
        steps = max(abs(down), abs(across))
        if not steps or down % steps or across % steps:
            raise InputError(tr("{text} is no straight run of cells", text=quoted(run)), tr("List its cells"))
        spots += [(row + step * down // steps, column + step * across // steps) for step in range(1, steps + 1)]
    return spots


def _spot(name: str, side: int) -> Spot:
    match = re.fullmatch("r([0-9]{1,3})c([0-9]{1,3})", name)
    if not match or not (1 <= int(match[1]) <= side and 1 <= int(match[2]) <= side):
        raise InputError(tr("this puzzle has no cell {name}", name=quoted(name)), tr("Write a cell such as r4c7"))
    return int(match[1]) - 1, int(match[2]) - 1
