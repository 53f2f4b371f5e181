"""Puzzles in which one loop runs through the centers of cells. `fences.py` has those in which it runs between them."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import pairwise
from random import Random
from typing import Any

from rizume.engine.bits import bits, contains, just, mask_of
from rizume.engine.kinds.picture import Cell, Picture, Stroke, roles
from rizume.engine.kinds.spots import Border, Spot, border, spot_name
from rizume.engine.message import Listing, Message
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.count import Count
from rizume.engine.rules.loop import Loop
from rizume.engine.rules.rule import Rule
from rizume.puzzles.common.geometry import Rect
from rizume.puzzles.common.pencil import Pencil, cited_cells


class Lines(Pencil):
    """A candidate is an edge between two dots: one of `dots.borders`. On the lattice a dot's point is twice its spot.

    Each cell is a dot, and an edge is named by the two that it joins: `r2c3-r2c4`.
    """

    def __init__(self, grid: Rect, clues: Mapping[Spot, Any]) -> None:
        super().__init__(grid, clues)
        self.size = 2 * self.dots.area - self.dots.height - self.dots.width

    @cached_property
    def dots(self) -> Rect:
        return self.grid

    def parts(self, candidate: int) -> tuple[str, str]:
        return "-".join(map(spot_name, self.dots.borders[candidate])), ""

    @cached_property
    def _numbers(self) -> dict[Border, int]:
        return {ends: number for number, ends in enumerate(self.dots.borders)}

    def edge(self, one: Spot, other: Spot) -> int:
        """That between two dots, as a mask; 0 if there is none."""
        number = self._numbers.get(border(one, other))
        return 0 if number is None else just(number)

    def edges_at(self, dot: Spot) -> int:
        return mask_of(self._numbers[border(dot, other)] for other in self.dots.beside(dot))

    def lines_in(self, edges: int) -> list[list[Spot]]:
        """The dots along each line that these edges make. A ring ends with its first dot, and a fork parts lines."""
        onward: dict[Spot, list[Spot]] = {}
        for one, other in map(self.dots.borders.__getitem__, bits(edges)):
            onward.setdefault(one, []).append(other)
            onward.setdefault(other, []).append(one)
        lines = []
        for start in sorted(onward, key=lambda dot: (len(onward[dot]) % 2 == 0, dot)):
            while onward[start]:
                line = [start]
                while onward[line[-1]]:
                    line.append(onward[line[-1]].pop())
                    onward[line[-1]].remove(line[-2])
                lines.append(line)
        return lines

    def dot_name(self, dot: Spot) -> Any:
        """Text or a Message."""
        return spot_name(dot)

    @cached_property
    def loop(self) -> Loop:
        return Loop("loop", Message("lines.loop"), dict(enumerate(self.dots.borders)))

    @cached_property
    def dot_rules(self) -> dict[Spot, Count]:
        """The loop says as much, but these are small enough to cite in a pattern."""
        rules = {}
        for dot in self.dots.spots:
            says = Message("lines.dot", {"dot": self.dot_name(dot), "spot": dot})
            rules[dot] = Count(f"dot:{spot_name(dot)}", says, self.edges_at(dot), 0, 2, but=[1])
        return rules

    @cached_property
    def lattice(self) -> Mapping[Spot, int]:
        return {(one[0] + other[0], one[1] + other[1]): self.edge(one, other) for one, other in self.dots.borders}

    @cached_property
    def rules_at(self) -> Mapping[Spot, Sequence[Rule]]:
        found = dict(super().rules_at)
        for (row, column), rule in self.dot_rules.items():
            point = 2 * row, 2 * column
            found[point] = [*found.get(point, ()), rule]
        return found

    def point_of(self, cell: Spot) -> Spot:
        return 2 * cell[0], 2 * cell[1]

    def cell_at(self, point: Spot) -> Spot:
        return point[0] // 2, point[1] // 2

    def say(self, form: str, thing: Any) -> Any:
        """`{field:cells}` names edges as whole lines, by their ends and their turns."""
        if form == "cells":
            return Listing(["-".join(map(spot_name, _ends_and_turns(line))) for line in self.lines_in(thing)])
        if form in ("are", "are-not"):
            return Message(f"lines.{form}", {"edges": thing})
        return super().say(form, thing)


def _ends_and_turns(line: Sequence[Spot]) -> list[Spot]:
    threes = zip(line, line[1:], line[2:], strict=False)
    turns = [cell for before, cell, after in threes if before[0] != after[0] and before[1] != after[1]]
    return [line[0], *turns, line[-1]]


def draw_lines(state: State[Lines], step: Step | None) -> Picture:
    """The clues, the line through the cells, and those crosses that a player would draw."""
    picture = draw_clues(state.puzzle, step)
    shown = state.after(step.set, step.remove) if step else state
    for ends, stroke in strokes_of(state, step).items():
        is_in_step = stroke.role and not (stroke.role == "remove" and step and step.set)
        if not stroke.crossed or is_in_step or not _goes_without_saying(shown, ends):
            picture.strokes[ends] = stroke
    picture.frame()
    return picture


def draw_clues(puzzle: Lines, step: Step | None) -> Picture:
    """The board without its lines."""
    picture = Picture(puzzle.grid.height, puzzle.grid.width)
    cited = cited_cells(puzzle, step)
    for spot in puzzle.grid.spots:
        shade = "base" if spot in cited else ""
        picture.cells[spot] = Cell(puzzle.clue_text(spot), spot_name(spot), spot in puzzle.clues, shade=shade)
    picture.number()
    return picture


def _goes_without_saying(state: State[Lines], ends: Border) -> bool:
    """Nobody puts a cross beside a cell that the loop passes, or where all is settled."""
    edges = [state.puzzle.dot_rules[end].scope for end in ends]
    return any((its & state.held).bit_count() > 1 for its in edges) or not any(its & state.open for its in edges)


def strokes_of(state: State[Lines], step: Step | None) -> dict[Border, Stroke]:
    """By their two dots: the lines, the crosses, and what a step is about to add. What the start rules out has none."""
    role = roles(step)
    shown = state.after(step.set, step.remove) if step else state
    is_finished = not step and not state.open  # then the loop alone says it all
    crosses = 0 if is_finished else state.puzzle.start.live & ~shown.live
    decided = bits(state.puzzle.loop.scope & (shown.held | crosses))
    borders = state.puzzle.dots.borders
    return {borders[edge]: Stroke(role.get(edge, ""), crossed=not contains(shown.held, edge)) for edge in decided}


def random_loop(puzzle: Lines, rng: Random) -> int:
    """The edges of a long, winding one."""
    squares = Rect(puzzle.dots.height - 1, puzzle.dots.width - 1)
    outline = 0
    for row, column in random_inside(squares, rng):
        corners = [(row, column), (row, column + 1), (row + 1, column + 1), (row + 1, column), (row, column)]
        for one, other in pairwise(corners):
            outline ^= puzzle.edge(one, other)  # an edge between two squares of the inside goes again
    return outline


def random_inside(grid: Rect, rng: Random) -> set[Spot]:
    """Cells whose outline is one winding loop that never touches itself."""
    inside = {rng.choice(grid.spots)}
    wanted = grid.area * rng.uniform(0.5, 0.65)
    for _ in range(40 * grid.area):
        if len(inside) >= wanted:
            break
        spot = rng.choice(grid.spots)
        thinness = 5 ** (1 - sum(other in inside for other in grid.beside(spot)))
        if spot not in inside and may_flip(inside, spot) and rng.random() < thinness:
            inside.add(spot)
    return inside


def may_flip(inside: set[Spot], spot: Spot) -> bool:
    """Whether the outline is still one loop with this cell on its other side."""
    row, column = spot
    ring: Sequence[Spot] = [(-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1)]
    sides = [(row + down, column + across) in inside for down, across in ring]
    changes = sum(side != sides[place - 1] for place, side in enumerate(sides))
    return changes == 2 and len(set(sides[1::2])) == 2
