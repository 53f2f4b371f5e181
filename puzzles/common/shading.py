"""Puzzles in which each cell has something or has not: a shade, a bulb, a star."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any, TypeVar

from rizume.engine.bits import bits, contains, just, union
from rizume.engine.kinds.picture import Cell, Mark, Picture, roles
from rizume.engine.kinds.spots import Spot, spot_name
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.graph import GraphRule
from rizume.engine.rules.rule import Rule
from rizume.puzzles.common.geometry import Rect
from rizume.puzzles.common.pencil import Pencil

DOT, NEW_DOT, SHADED = "•", "×", "■"
R = TypeVar("R", bound=Rule)


class Shading(Pencil):
    """A cell's number is its candidate, so `grid.mask` and `grid.spots_in` serve for both.

    Its wording says what holds and what does not, under `are-so` and `are-not-so`.
    """

    def __init__(self, grid: Rect, clues: Mapping[Spot, Any]) -> None:
        super().__init__(grid, clues)
        self.size = grid.area

    def parts(self, candidate: int) -> tuple[str, str]:
        return spot_name(self.grid.spots[candidate]), ""

    def say(self, form: str, thing: Any) -> Any:
        """`{field:first}` names one cell of many."""
        return spot_name(self.grid.spots_in(thing)[0]) if form == "first" else super().say(form, thing)

    @cached_property
    def lattice(self) -> Mapping[Spot, int]:
        return {spot: just(number) for number, spot in enumerate(self.grid.spots)}

    def by_cell(self, rules: Iterable[R]) -> list[list[R]]:
        """For each cell, those that it is in."""
        found: list[list[R]] = [[] for _ in range(self.size)]
        for rule in rules:
            for cell in bits(rule.scope):
                found[cell].append(rule)
        return found

    def cells_of(self, rule: Rule) -> int:
        """Those that a picture shades where a step cites this rule, or a case breaks it."""
        if cell := self.anchor(rule):
            return self.grid.mask([cell])
        return 0 if isinstance(rule, GraphRule) else rule.scope


def draw_shading(state: State[Shading], step: Step | None, sign: str = "") -> Picture:
    """A cell that holds is black, or has the sign. One that does not has a dot, or a circle around its clue.

    A step's conclusions are drawn already, on a ground of their role. A finished board has no dots.
    """
    puzzle = state.puzzle
    cited = union(map(puzzle.cells_of, step.because)) if step and not step.cases else 0
    role = dict.fromkeys(bits(cited), "base") | roles(step)
    shown = state.after(step.set, step.remove) if step else state
    dotted = puzzle.start.live & ~shown.live if step or state.open else 0
    picture = Picture(puzzle.grid.height, puzzle.grid.width)
    for number, spot in enumerate(puzzle.grid.spots):
        cell = Cell(puzzle.clue_text(spot), spot_name(spot), spot in puzzle.clues, shade=role.get(number, ""))
        if contains(shown.held, number):
            _shade(cell, sign)
        elif contains(dotted, number):
            _dot(cell)
        if cell.shade in ("set", "remove") and not cell.shape:
            cell.role = cell.shade
        picture.cells[spot] = cell
    if step and len(step.cases) == 1:
        _pencil_in(picture, puzzle, step.cases[0].states(state)[-1].held & shown.open, sign)
    picture.number()
    picture.frame()
    return picture


def _shade(cell: Cell, sign: str) -> None:
    if sign:
        cell.text = sign
    else:
        cell.shape = "black"


def _dot(cell: Cell) -> None:
    if cell.text:
        cell.shape = "circle"
    else:
        cell.text = NEW_DOT if cell.shade == "remove" else DOT


def _pencil_in(picture: Picture, puzzle: Shading, cells: int, sign: str) -> None:
    """What holds only in the case of a what-if."""
    picture.slots = 1
    for spot in puzzle.grid.spots_in(cells):
        cell = picture.cells[spot]
        cell.shade = "on"
        cell.marks = [] if cell.text else [Mark(sign or SHADED, 0, tint=1)]
