"""A sudoku as a link of f-puzzles, which SudokuPad opens too."""

import json
from collections.abc import Sequence
from typing import Any

from rizume.engine.errors import InputError
from rizume.engine.translatable import tr
from rizume.puzzles.common.rows import in_rows
from rizume.puzzles.sudoku.layout import plain_boxes
from rizume.puzzles.sudoku.puzzle import Sudoku
from rizume.puzzles.sudoku.readers import fpuzzles, lz_string
from rizume.puzzles.sudoku.variants.clue import VariantClue
from rizume.puzzles.sudoku.variants.puzzle import clues_of
from rizume.puzzles.sudoku.variants.ruleset import ruleset

SITE = "https://www.f-puzzles.com/?load="
KEYS = {sort: key for key, sort in (fpuzzles.SWITCHES | fpuzzles.ON_CELLS | fpuzzles.ON_LINES).items()}
NEGATIVES = {sort: name for name, sort in fpuzzles.NEGATIVES.items()}
DIRECTIONS = {(-1, -1): "UL", (-1, 1): "UR", (1, -1): "DL", (1, 1): "DR"}
#: The apps draw these two sorts only through a `line` that copies them.
COPIES = {
    "renban": {"outlineC": "#F067F0", "width": 0.4, "fromConstraint": "Renban"},
    "whisper": {"outlineC": "#67F067", "width": 0.3, "fromConstraint": "German Whispers"},
}


def link(puzzle: Sudoku) -> str:
    text = json.dumps(_fields(puzzle), ensure_ascii=False, separators=(",", ":"))
    if lost := sorted(set(clues_of(puzzle)) - set(clues_of(fpuzzles.from_json(text)))):
        cell = puzzle.layout.cell_names[lost[0].cells[0]]
        cause = tr("f-puzzles has no way to hold the `{sort}` at {cell}", sort=lost[0].sort, cell=cell)
        raise InputError(cause, tr("Export it as text"))
    return SITE + lz_string.pack(text)


def _fields(puzzle: Sudoku) -> dict[str, Any]:
    side = puzzle.layout.side
    clues = clues_of(puzzle)
    top: dict[str, Any] = {"size": side}
    if puzzle.title:
        top["title"] = str(puzzle.title)
    top["ruleset"] = puzzle.prose or ruleset(clues, side)
    top["grid"] = in_rows(_grid(puzzle), side)
    for clue in clues:
        if clue.sort in NEGATIVES:
            top.setdefault("negative", []).append(NEGATIVES[clue.sort])
        elif not clue.cells:
            top[KEYS[clue.sort]] = True
        elif clue.sort != "one-of":
            top.setdefault(KEYS[clue.sort], []).append(_place(clue, side) | _value(clue, side))
        if clue.sort in COPIES:
            top.setdefault("line", []).append(_place(clue, side) | COPIES[clue.sort])
    return top


def _grid(puzzle: Sudoku) -> list[dict[str, Any]]:
    grid = puzzle.layout
    cells: list[dict[str, Any]] = [
        {"value": digit, "given": True} if digit else {} for digit in puzzle.digits(puzzle.givens)
    ]
    for cell, box, usual in zip(cells, grid.boxes, plain_boxes(grid.side), strict=True):
        if box != usual:
            cell["region"] = box
    for clue in clues_of(puzzle):
        if clue.sort == "one-of":
            cells[clue.cells[0]]["givenPencilMarks"] = clue.values
    return cells


def _name(row: int, column: int) -> str:
    return f"R{row + 1}C{column + 1}"


def _place(clue: VariantClue, side: int) -> dict[str, Any]:
    spots = clue.spots(side)
    names = [_name(*spot) for spot in spots]
    match clue.sort:
        case "odd" | "even":
            return {"cell": names[0]}
        case "sandwich":
            row, column = spots[0]
            return {"cell": _name(row, -1) if clue.is_a_row else _name(-1, column)}
        case "little-killer":
            return _pointer(spots) | {"cells": names}
        case "arrow":
            circle = spots[: clue.value]
            row, column = spots[clue.value]
            start = min(circle, key=lambda spot: abs(spot[0] - row) + abs(spot[1] - column))
            return {"lines": [[_name(*start), *names[clue.value :]]], "cells": names[: clue.value]}
    return {"lines": [names]} if clue.sort in fpuzzles.ON_LINES.values() else {"cells": names}


def _pointer(diagonal: Sequence[tuple[int, int]]) -> dict[str, Any]:
    """Where a little killer's sum stands, and the way that it points. For a corner, that is from above or below."""
    row, column = diagonal[0]
    if len(diagonal) > 1:
        down, across = diagonal[1][0] - row, diagonal[1][1] - column
    else:
        down = -1 if row else 1
        across = 1 if column else -1
    return {"cell": _name(row - down, column - across), "direction": DIRECTIONS[down, across]}


def _value(clue: VariantClue, side: int) -> dict[str, Any]:
    if clue.sort == "quadruple":
        return {"values": clue.values}
    if clue.sort == "xv":
        return {"value": clue.letter}
    if clue.sort == "arrow" or clue.is_usual(side):
        return {}
    return {"value": str(clue.value)}
