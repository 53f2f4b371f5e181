"""The square, and the clues around it."""

from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Self

from rizume.engine.kinds.spots import Spot
from rizume.engine.message import Message
from rizume.engine.rules.rule import Rule
from rizume.puzzles.common.geometry import DOWN, LEFT, RIGHT, UP, Direction, Rect, in_columns
from rizume.puzzles.common.latin import Latin
from rizume.puzzles.skyscrapers.views import PARK, Seeing, View

LARGEST_SIDE = 9
#: The sides in the order in which all formats list them, and which way their clues look.
SIDES: dict[str, Direction] = {"top": DOWN, "bottom": UP, "left": RIGHT, "right": LEFT}


def rim(side: int) -> dict[str, list[Spot]]:
    """The spots of each side's clues, from the left or from the top."""
    return {
        "top": [(-1, place) for place in range(side)],
        "bottom": [(side, place) for place in range(side)],
        "left": [(place, -1) for place in range(side)],
        "right": [(place, side) for place in range(side)],
    }


class Skyscrapers(Latin):
    """A clue inside the square is a given height. With `parks`, each line has one empty lot, written as 0."""

    kind = "skyscrapers"

    def __init__(self, grid: Rect, clues: Mapping[Spot, int], parks: bool = False, diagonals: bool = False) -> None:
        super().__init__(grid, clues, PARK if parks else 1, diagonals)
        self.parks = parks
        self.top = self.digits[-1]

    def with_clues(self, clues: Mapping[Spot, int]) -> Self:
        return type(self)(self.grid, clues, self.parks, self.diagonals)

    @cached_property
    def views(self) -> Sequence[View]:
        places = ((side, place, spot) for side, spots in rim(self.side).items() for place, spot in enumerate(spots))
        return [
            _view(self.side, self.parks, side, place, self.clues[spot])
            for side, place, spot in places
            if spot in self.clues
        ]

    @cached_property
    def constraints(self) -> Sequence[Rule]:
        return [view.rule for view in self.views]

    @property
    def clue_rules(self) -> Sequence[Rule]:
        return self.constraints

    def write(self, solution: int | None = None) -> str:
        """With the clues around it. Only Janko's text can tell of parks and diagonals."""
        if solution is not None:
            return super().write(solution)
        if self.parks or self.diagonals:
            header = f"{self.side} {self.side} {self.top}" + (" D" if self.diagonals else "")
            rows = [*rim(self.side).values(), *self.grid.rows]
            return f"{header}\n" + in_columns([[self.clue_text(spot) or "-" for spot in row] for row in rows])
        framed = Rect(self.side + 2, self.side + 2)
        return framed.as_text(lambda spot: self.clue_text((spot[0] - 1, spot[1] - 1)) or ".")


@lru_cache(maxsize=256)
def _view(size: int, parks: bool, side: str, place: int, seen: int) -> View:
    """Puzzles of one size share them, since each takes a while to unroll."""
    square = Skyscrapers(Rect(size, size), {}, parks)
    clue = rim(size)[side][place]
    line = square.lines["col" if side in ("top", "bottom") else "row"][place]
    spots = list(square.grid.ray(clue, SIDES[side]))
    says = Message(f"clue.{side}", {"seen": seen, "line": line.says})
    rule_says = Message("rule.view", {"place": says, "seen": seen})
    rule = Seeing(f"view:{side}:{place + 1}", rule_says, list(map(square.term, spots)), seen)
    return View(clue, seen, line, spots, says, rule)
