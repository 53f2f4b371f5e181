"""The board, its runs and their rules."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from rizume.engine.kinds.spots import Spot, spot_name
from rizume.engine.message import Message
from rizume.engine.rules.rule import Rule
from rizume.puzzles.common.digits import Digits, House
from rizume.puzzles.common.geometry import DOWN, RIGHT, Rect
from rizume.puzzles.common.pencil import UNKNOWN
from rizume.puzzles.kakuro.runs import DIGITS, Run


class Black(NamedTuple):
    """A black cell, with the sums of the runs that begin after it. 0 is none, and a run may have UNKNOWN."""

    down: int = 0
    across: int = 0

    def __str__(self) -> str:
        return "\\".join(self.texts)

    @property
    def texts(self) -> list[str]:
        return ["?" if total == UNKNOWN else str(total or "") for total in self]


class Stretch(NamedTuple):
    """The white cells that follow a black one. There may be none."""

    clue: Spot
    way: str
    total: int
    spots: list[Spot]


class Kakuro(Digits):
    """Its clues are the black cells, and any given digits."""

    kind = "kakuro"

    def __init__(self, grid: Rect, clues: Mapping[Spot, Black | int]) -> None:
        self.blacks = {spot: clue for spot, clue in sorted(clues.items()) if isinstance(clue, Black)}
        super().__init__(grid, clues, [spot for spot in grid.spots if spot not in self.blacks], DIGITS)

    def stretches(self) -> Iterator[Stretch]:
        for spot, black in self.blacks.items():
            for way, direction, total in ("across", RIGHT, black.across), ("down", DOWN, black.down):
                spots = takewhile(lambda other: other not in self.blacks, self.grid.ray(spot, direction))
                yield Stretch(spot, way, total, list(spots))

    @cached_property
    def houses(self) -> Sequence[House]:
        found = []
        for clue, way, total, spots in self.stretches():
            if spots:
                args = {"cell": spot_name(clue), "total": total, "way": Message(f"way.{way}")}
                says = Message("run" if total > 0 else "bare-run", args)
                found.append(House(f"{way}:{spot_name(clue)}", says, spots, self.on(spots)))
        return found

    @cached_property
    def totals(self) -> Sequence[Run]:
        return [Run(self, house, total) for house in self.houses if (total := house.says.args["total"]) > 0]

    @cached_property
    def runs_at(self) -> dict[Spot, list[Run]]:
        """Those that have a sum, the one across first."""
        found: dict[Spot, list[Run]] = {spot: [] for spot in self.cells}
        for run in sorted(self.totals, key=lambda run: not run.is_across):
            for spot in run.spots:
                found[spot].append(run)
        return found

    @cached_property
    def constraints(self) -> Sequence[Rule]:
        return [run.rule for run in self.totals]

    @property
    def clue_rules(self) -> Sequence[Rule]:
        return self.constraints

    def count_clues(self) -> int:
        return len(self.totals) + len(self.givens)
