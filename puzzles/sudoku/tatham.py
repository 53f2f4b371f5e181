"""Simon Tatham's game IDs for Solo, which is also how rizume writes any grid but the classic one."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from rizume.engine.errors import InputError, quoted
from rizume.engine.picture import spot_name
from rizume.puzzles.common.tatham import regions, run_length, spell
from rizume.puzzles.sudoku.layout import LARGEST_SIDE, Layout, layout, regular_boxes

WALL_RUNS = "_abcdefghijklmnopqrstuvwx"
GAME_ID = re.compile(r"(\d{1,4})(?:x(\d{1,4})|(?=x?j))([a-z0-9]*):([a-z0-9_,]*)")


def read(text: str) -> tuple[list[int], Layout]:
    match = GAME_ID.fullmatch(text)
    if not match:
        raise InputError(f"{quoted(text)} is no game ID of Solo", "Copy it from Game > Specific")
    tall, wide, flags = int(match[1]), int(match[2] or 1), match[3]
    if "k" in flags:
        raise InputError("killer sudoku is not supported")
    if not 2 <= (side := tall * wide) <= LARGEST_SIDE:
        raise InputError(f"a grid of side {side} is outside the limit of 2 to {LARGEST_SIDE}")
    givens, _, walls = match[4].partition(",")
    digits: list[int] = []
    for number, letter in re.findall(r"(\d{1,4})|([a-z])", givens):
        digits += [int(number)] if number else [0] * _run(letter)
        if number and not 1 <= int(number) <= side:
            raise InputError(f"the clue {number} is not between 1 and {side}")
    if len(digits) != side * side:
        raise InputError(f"found {len(digits)} cells, need {side * side}", "Copy the whole game ID")
    return digits, layout(_boxes(side, walls) if "j" in flags else regular_boxes(tall, wide), "x" in flags)


def _run(letter: str) -> int:
    return 0 if letter == "_" else run_length(letter)


def _slots(side: int) -> list[tuple[int, int]]:
    across = [(row * side + column, row * side + column + 1) for row in range(side) for column in range(side - 1)]
    down = [(row * side + column, (row + 1) * side + column) for column in range(side) for row in range(side - 1)]
    return across + down


def _boxes(side: int, code: str) -> tuple[int, ...]:
    walls = "".join("." * 25 if letter == "z" else "." * _run(letter) + "|" for letter in code)
    slots = _slots(side)
    if len(walls) != len(slots) + 1:
        raise InputError(f"the boxes give {len(walls)} borders, need {len(slots) + 1}", "Copy the whole game ID")
    boxes = regions(side * side, (slot for slot, wall in zip(slots, walls, strict=False) if wall == "."))
    for box, size in Counter(boxes).items():
        if size != side:
            raise InputError(f"the box at {spot_name(divmod(boxes.index(box), side))} has {size} cells, need {side}")
    return tuple(boxes)


def write(grid: Layout, digits: Sequence[int]) -> str:
    givens = ""
    for filled, run in groupby(digits, bool):
        cells = list(run)
        givens += "_".join(map(str, cells)) if filled else spell(len(cells) - 1)
    diagonals = "x" * grid.diagonals
    for tall in range(2, grid.side):
        if grid.side % tall == 0 and grid.boxes == regular_boxes(tall, grid.side // tall):
            return f"{tall}x{grid.side // tall}{diagonals}:{givens}"
    walls = "".join(".|"[grid.boxes[one] != grid.boxes[other]] for one, other in _slots(grid.side))
    boxes = "".join(spell(len(run), WALL_RUNS) for run in walls.split("|"))
    return f"{grid.side}j{diagonals}:{givens},{boxes}"
