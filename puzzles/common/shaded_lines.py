"""Puzzles with a loop through the centers of cells, and with cells to shade besides."""

from collections.abc import Iterable, Mapping
from typing import Any

from rizume.engine.bits import bits, contains
from rizume.engine.kinds.picture import Picture, roles
from rizume.engine.kinds.spots import Spot, spot_name
from rizume.engine.message import Listing, Message
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.common.geometry import Rect
from rizume.puzzles.common.lines import Lines, draw_lines
from rizume.puzzles.common.shading import DOT


class ShadedLines(Lines):
    """The edges come first, and then a candidate for each cell: that it is shaded. No rule ties the two yet."""

    def __init__(self, grid: Rect, clues: Mapping[Spot, Any]) -> None:
        super().__init__(grid, clues)
        self._first_cell = self.size
        self.size += grid.area

    def shades(self, spots: Iterable[Spot]) -> int:
        """The mask of the candidates that shade these cells."""
        return self.grid.mask(spots) << self._first_cell

    def shaded_in(self, candidates: int) -> list[Spot]:
        return self.grid.spots_in(candidates >> self._first_cell)

    def parts(self, candidate: int) -> tuple[str, str]:
        if candidate < self._first_cell:
            return super().parts(candidate)
        return spot_name(self.grid.spots[candidate - self._first_cell]), ""

    def say(self, form: str, thing: Any) -> Any:
        """The lines, and then the cells."""
        if form not in ("cells", "are", "are-not"):
            return super().say(form, thing)
        edges = thing & self.loop.scope
        cells = list(map(spot_name, self.shaded_in(thing)))
        if form == "cells":
            return Listing([*super().say(form, edges).items, *cells])
        clauses = [super().say(form, edges)] if edges else []
        if cells:
            clauses.append(Message(f"{form}-so", {"cells": Listing(cells)}))
        return Listing(clauses, "clauses")


def draw_shaded_lines(state: State[ShadedLines], step: Step | None) -> Picture:
    """A cell that stays white has a dot, until a line reaches it."""
    puzzle = state.puzzle
    picture = draw_lines(state, step)
    shown = state.after(step.set, step.remove) if step else state
    role = roles(step)
    for spot, shade in zip(puzzle.grid.spots, bits(puzzle.shades(puzzle.grid.spots)), strict=True):
        cell = picture.cells[spot]
        cell.shade = role.get(shade, cell.shade)
        is_bare = not cell.text and not puzzle.edges_at(spot) & shown.held
        if contains(shown.held, shade):
            cell.shape = "black"
        elif is_bare and contains(puzzle.start.live & ~shown.live, shade):
            cell.text = DOT
    return picture
