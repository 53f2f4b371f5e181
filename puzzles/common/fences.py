"""Puzzles in which one loop runs along the sides of cells."""

from collections import Counter
from functools import cached_property
from typing import Any

from rizume.engine.bits import bits, lowest, union
from rizume.engine.kinds.picture import Picture
from rizume.engine.kinds.spots import Border, Spot, spot_name
from rizume.engine.message import Listing, Message
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.common.geometry import Rect
from rizume.puzzles.common.lines import Lines, draw_clues, strokes_of

#: The two dots of each side of the cell whose upper left dot is (0, 0).
SIDES = {"top": ((0, 0), (0, 1)), "left": ((0, 0), (1, 0)), "right": ((0, 1), (1, 1)), "bottom": ((1, 0), (1, 1))}


class Fences(Lines):
    """The dots are the cells' corners.

    An edge is named as a side of a cell: `r2c3-top` or `r2c3-left`, and at the rim `-bottom` or `-right`.
    """

    @cached_property
    def dots(self) -> Rect:
        return Rect(self.grid.height + 1, self.grid.width + 1)

    def sides(self, cell: Spot) -> dict[str, int]:
        row, column = cell
        return {side: self.edge(*((row + y, column + x) for y, x in ends)) for side, ends in SIDES.items()}

    def corners(self, cell: Spot) -> list[Spot]:
        return [(cell[0] + down, cell[1] + across) for down in (0, 1) for across in (0, 1)]

    def parted_by(self, edge: int) -> Border:
        """The two cells, one of which may lie outside."""
        (row, column), (other_row, _) = self.dots.borders[edge]
        return (row - 1, column) if row == other_row else (row, column - 1), (row, column)

    def parts(self, candidate: int) -> tuple[str, str]:
        before, after = self.parted_by(candidate)
        first, last = ("top", "bottom") if before[1] == after[1] else ("left", "right")
        return f"{spot_name(after)}-{first}" if after in self.grid else f"{spot_name(before)}-{last}", ""

    def point_of(self, cell: Spot) -> Spot:
        return 2 * cell[0] + 1, 2 * cell[1] + 1

    # Words

    def dot_name(self, dot: Spot) -> Message:
        cell = min(dot[0], self.grid.height - 1), min(dot[1], self.grid.width - 1)
        corner = f"{'top' if dot[0] == cell[0] else 'bottom'}-{'left' if dot[1] == cell[1] else 'right'}"
        return Message("fences.dot", {"corner": Message(f"fences.corner.{corner}"), "cell": spot_name(cell)})

    def say(self, form: str, thing: Any) -> Any:
        if form == "cells":
            return Listing(self._by_cell(thing), "sides")
        if form in ("are", "are-not"):
            return Message(f"fences.{form}", {"edges": thing, "count": thing.bit_count()})
        return super().say(form, thing)

    def _by_cell(self, edges: int) -> list[Message]:
        """As the sides of few cells, and of those with a clue if it can be."""
        told = []
        while edges:
            shares = Counter(cell for edge in bits(edges) for cell in self.parted_by(edge) if cell in self.grid)
            cell = max(shares, key=lambda cell: (shares[cell], cell in self.clues))
            sides = [Message(f"fences.side.{side}") for side, edge in self.sides(cell).items() if edge & edges]
            key = "fences.sides" if len(sides) < len(SIDES) else "fences.all-sides"
            told.append(Message(key, {"sides": sides, "cell": spot_name(cell)}))
            edges &= ~union(self.sides(cell).values())
        return told


def draw_fences(state: State[Fences], step: Step | None) -> Picture:
    """Dots, clues, and the lines and crosses between the dots."""
    puzzle = state.puzzle
    picture = draw_clues(puzzle, step)
    picture.dotted = True
    picture.ruled = False
    for ends, stroke in strokes_of(state, step).items():
        picture.fences[puzzle.parted_by(lowest(puzzle.edge(*ends)))] = stroke
    return picture
