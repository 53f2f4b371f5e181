"""Simon Tatham's game IDs for Solo, which is also how rizume writes any grid but the classic one."""

import re
from collections.abc import Sequence
from itertools import groupby
from math import isqrt

from rizume.engine.errors import InputError, quoted
from rizume.engine.kinds.spots import spot_name
from rizume.engine.regex import regex
from rizume.engine.translatable import tr
from rizume.puzzles.common.tatham import regions, run_length, spell
from rizume.puzzles.sudoku.layout import LARGEST_SIDE, Layout, boxes_of, layout, regular_boxes

WALL_RUNS = "_abcdefghijklmnopqrstuvwx"
GAME_ID = regex(r"(\d{1,4})(?:x(\d{1,4})|(?=x?j))([a-z0-9]*):([a-z0-9_,]*)")


def read(text: str) -> tuple[list[int], Layout, list[tuple[list[int], int]]]:
    """Its digits, its layout, and a killer's cages with their sums."""
    match = GAME_ID.fullmatch(text)
    if not match:
        raise InputError(tr("{text} is no game ID of Solo", text=quoted(text)), tr("Copy it from Game > Specific"))
    tall = int(match[1])
    wide = int(match[2] or 1)
    flags = match[3]
    side = tall * wide
    if not 2 <= side <= LARGEST_SIDE:
        cause = tr("a grid of side {side} is outside the limit of 2 to {most}", side=side, most=LARGEST_SIDE)
        raise InputError(cause, tr("This was read as an ID of Solo, and may be of another game"))
    givens, *parts = match[4].split(",")
    is_jigsaw, is_killer = "j" in flags, "k" in flags
    if len(parts) != (1 if is_jigsaw else 0) + (2 if is_killer else 0):
        raise InputError(tr("{text} is no game ID of Solo", text=quoted(text)), tr("Copy the whole game ID"))
    digits = _numbers(givens, side, side)
    boxes = boxes_of(_areas(side, parts[0]), side) if is_jigsaw else regular_boxes(tall, wide)
    cages = _cages(side, *parts[-2:]) if is_killer else []
    return digits, layout(boxes, "x" in flags), cages


def _cages(side: int, walls: str, sums: str) -> list[tuple[list[int], int]]:
    return with_sums(_areas(side, walls), _numbers(sums, side, side * side), tr("Copy the whole game ID"))


def with_sums(cage_of: Sequence[int], numbers: Sequence[int], remedy: str) -> list[tuple[list[int], int]]:
    """Each cage's cells, and the one number that stands in them."""
    side = isqrt(len(cage_of))
    cages = [[cell for cell in range(side * side) if cage_of[cell] == cage] for cage in dict.fromkeys(cage_of)]
    for cells in cages:
        if sum(numbers[cell] > 0 for cell in cells) != 1:
            cause = tr("the cage at {cell} has no sum, or several", cell=spot_name(divmod(cells[0], side)))
            raise InputError(cause, remedy)
    return [(cells, sum(numbers[cell] for cell in cells)) for cells in cages]


def _numbers(code: str, side: int, most: int) -> list[int]:
    digits: list[int] = []
    for number, letter in re.findall(r"(\d{1,4})|([a-z])", code):
        digits += [int(number)] if number else [0] * _run(letter)
        if number and not 1 <= int(number) <= most:
            raise InputError(tr("the clue {clue} is not between 1 and {side}", clue=number, side=most))
    if len(digits) != side * side:
        cause = tr("found {found} cells, need {need}", found=len(digits), need=side * side)
        raise InputError(cause, tr("Copy the whole game ID"))
    return digits


def _run(letter: str) -> int:
    return 0 if letter == "_" else run_length(letter)


def borders(side: int) -> list[tuple[int, int]]:
    """Each two neighbors, in the order in which an ID tells of the walls."""
    across = [(row * side + column, row * side + column + 1) for row in range(side) for column in range(side - 1)]
    down = [(row * side + column, (row + 1) * side + column) for column in range(side) for row in range(side - 1)]
    return across + down


def _areas(side: int, code: str) -> list[int]:
    walls = "".join("." * 25 if letter == "z" else "." * _run(letter) + "|" for letter in code)
    pairs = borders(side)
    if len(walls) != len(pairs) + 1:
        cause = tr("the boxes give {found} borders, need {need}", found=len(walls), need=len(pairs) + 1)
        raise InputError(cause, tr("Copy the whole game ID"))
    gaps = (pair for pair, wall in zip(pairs, walls, strict=False) if wall == ".")
    return regions(side * side, gaps)


def write(grid: Layout, digits: Sequence[int]) -> str:
    givens = ""
    for filled, run in groupby(digits, bool):
        cells = list(run)
        givens += "_".join(map(str, cells)) if filled else spell(len(cells) - 1)
    diagonals = "x" if grid.diagonals else ""
    for tall in range(2, grid.side):
        if grid.side % tall == 0 and grid.boxes == regular_boxes(tall, grid.side // tall):
            return f"{tall}x{grid.side // tall}{diagonals}:{givens}"
    walls = "".join("." if grid.boxes[one] == grid.boxes[other] else "|" for one, other in borders(grid.side))
    boxes = "".join(spell(len(run), WALL_RUNS) for run in walls.split("|"))
    return f"{grid.side}j{diagonals}:{givens},{boxes}"
