"""The rules, and how edges and dots are named."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from rizume.engine.bits import bits, mask_of, union
from rizume.engine.errors import ProofError
from rizume.engine.kinds.spots import Spot, spot_name
from rizume.engine.message import Listing, Message
from rizume.engine.rules.count import Count
from rizume.engine.rules.rule import Rule
from rizume.engine.translatable import tr
from rizume.puzzles.common.geometry import Border, Rect
from rizume.puzzles.common.lines import Lines
from rizume.puzzles.common.pencil import UNKNOWN

#: The two dots of each side of the cell whose upper left dot is (0, 0).
SIDES = {"top": ((0, 0), (0, 1)), "left": ((0, 0), (1, 0)), "right": ((0, 1), (1, 1)), "bottom": ((1, 0), (1, 1))}


class Slitherlink(Lines):
    """An edge is named as a side of a cell: `r2c3-top` or `r2c3-left`, and at the rim `-bottom` or `-right`."""

    kind = "slitherlink"

    def __init__(self, grid: Rect, clues: Mapping[Spot, int]) -> None:
        super().__init__(grid, clues, Rect(grid.height + 1, grid.width + 1))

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

    @cached_property
    def numbers(self) -> dict[Spot, Count]:
        found = {}
        for cell, lines in self.clues.items():
            if lines != UNKNOWN:
                says = Message("rule.clue", {"cell": spot_name(cell), "spot": cell, "lines": lines})
                found[cell] = Count(f"clue:{spot_name(cell)}", says, union(self.sides(cell).values()), lines, lines)
        return found

    @cached_property
    def clue_rules(self) -> Sequence[Rule]:
        return list(self.numbers.values())

    @cached_property
    def constraints(self) -> Sequence[Rule]:
        return [*self.clue_rules, *self.dot_rules.values(), self.loop]

    @cached_property
    def rules_at(self) -> Mapping[Spot, Sequence[Rule]]:
        at_dots = {(2 * row, 2 * column): [rule] for (row, column), rule in self.dot_rules.items()}
        return at_dots | {self.point_of(cell): [rule] for cell, rule in self.numbers.items()}

    def crossed_evenly(self, edges: int) -> Count:
        """The lemma `walk:EDGES`: the loop has an even number of the edges that a closed walk crosses."""
        name, count = "walk:" + ",".join(self.names(edges)), edges.bit_count()
        return Count(name, Message("rule.walk"), edges, 0, count, but=range(1, count + 1, 2))

    def lemma(self, name: str) -> Rule:
        sort, _, evidence = name.partition(":")
        if sort != "walk":
            return super().lemma(name)
        edges = mask_of(map(self.candidate, evidence.split(",")))
        entered = Counter(cell for edge in bits(edges) for cell in self.parted_by(edge) if cell in self.grid)
        if any(times % 2 for times in entered.values()):
            raise ProofError(tr("the walk does not come back to where it began"))
        return self.crossed_evenly(edges)

    def point_of(self, cell: Spot) -> Spot:
        return 2 * cell[0] + 1, 2 * cell[1] + 1

    def cell_at(self, point: Spot) -> Spot:
        return point[0] // 2, point[1] // 2

    def as_values(self, solution: int) -> dict[str, str]:
        """Each cell is listed too, with `yes` if it lies inside the loop."""
        inside = {}
        for row in self.grid.rows:
            crossings = 0
            for cell in row:
                crossings += bool(self.sides(cell)["left"] & solution)
                inside[spot_name(cell)] = "yes" if crossings % 2 else "no"
        return inside | super().as_values(solution)

    def from_values(self, values: Mapping[str, str]) -> int:
        cells = set(map(spot_name, self.grid.spots))
        return super().from_values({name: value for name, value in values.items() if name not in cells})

    # Words

    def dot_name(self, dot: Spot) -> Message:
        cell = min(dot[0], self.grid.height - 1), min(dot[1], self.grid.width - 1)
        corner = f"{'top' if dot[0] == cell[0] else 'bottom'}-{'left' if dot[1] == cell[1] else 'right'}"
        return Message("dot-at", {"corner": Message(f"corner.{corner}"), "cell": spot_name(cell)})

    def say(self, form: str, thing: Any) -> Any:
        if form == "cells":
            return Listing(self._by_cell(thing), "sides")
        if form in ("are", "are-not"):
            return Message(f"{form}-so", {"edges": thing, "count": thing.bit_count()})
        return super().say(form, thing)

    def _by_cell(self, edges: int) -> list[Message]:
        """As the sides of few cells, and of those with a clue if it can be."""
        told = []
        while edges:
            shares = Counter(cell for edge in bits(edges) for cell in self.parted_by(edge) if cell in self.grid)
            cell = max(shares, key=lambda cell: (shares[cell], cell in self.clues))
            sides = [Message(f"side.{side}") for side, edge in self.sides(cell).items() if edge & edges]
            told.append(
                Message("sides-of" if len(sides) < 4 else "all-sides", {"sides": sides, "cell": spot_name(cell)})
            )
            edges &= ~union(self.sides(cell).values())
        return told
