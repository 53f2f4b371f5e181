"""The rules. A *run* is the white cells of a row or a column from wall to wall."""

from collections.abc import Sequence
from functools import cached_property
from itertools import groupby
from typing import Self

from rizume.engine.bits import bits, just, union
from rizume.engine.kinds.spots import Spot, spot_name
from rizume.engine.message import Message
from rizume.engine.model.groups import Groups
from rizume.engine.model.state import State
from rizume.engine.rules.count import Count
from rizume.engine.rules.rule import Clause, Rule, scope_of
from rizume.puzzles.common.pencil import UNKNOWN
from rizume.puzzles.common.shading import Shading

WALL = "x"


class Akari(Shading):
    """Each wall is a clue, UNKNOWN if it has no number. That a bulb rules out all that it lights is bookkeeping."""

    kind = "akari"
    bare_clue = UNKNOWN

    @cached_property
    def white(self) -> int:
        return self.grid.mask(spot for spot in self.grid.spots if spot not in self.clues)

    @cached_property
    def start(self) -> State[Self]:
        return self.blank.after(remove=self.grid.mask(self.clues))

    @cached_property
    def runs(self) -> list[Count]:
        found = []
        for line in *self.grid.rows, *self.grid.columns:
            for is_wall, spots in groupby(line, self.clues.__contains__):
                run = list(spots)
                if not is_wall and len(run) > 1:
                    first, last = spot_name(run[0]), spot_name(run[-1])
                    says = Message("rule.run", {"first": first, "last": last})
                    found.append(Count(f"run:{first}-{last}", says, self.grid.mask(run), 0, 1))
        return found

    @cached_property
    def numbers(self) -> dict[Spot, Count]:
        found = {}
        for spot, bulbs in self.clues.items():
            if bulbs != UNKNOWN:
                says = Message("rule.number", {"cell": spot_name(spot), "spot": spot, "bulbs": bulbs})
                beside = self.grid.mask(self.grid.beside(spot)) & self.white
                found[spot] = Count(f"number:{spot_name(spot)}", says, beside, bulbs, bulbs)
        return found

    @cached_property
    def lights(self) -> dict[int, Clause]:
        """For each white cell, that it is lit."""
        found = {}
        for cell in bits(self.white):
            spot = self.grid.spots[cell]
            says = Message("rule.light", {"cell": spot_name(spot), "spot": spot})
            found[cell] = Clause(f"light:{spot_name(spot)}", says, self.lit_from[cell])
        return found

    @cached_property
    def runs_at(self) -> list[list[Count]]:
        return self.by_cell(self.runs)

    @cached_property
    def numbers_at(self) -> list[list[Count]]:
        return self.by_cell(self.numbers.values())

    @cached_property
    def lit_from(self) -> list[int]:
        """What a bulb in each cell lights, that cell included."""
        return [scope_of(runs) | just(cell) for cell, runs in enumerate(self.runs_at)]

    def lit_by(self, bulbs: int) -> int:
        return union(self.lit_from[bulb] for bulb in bits(bulbs))

    @cached_property
    def groups(self) -> Groups:
        return Groups(self.size, exclusive=[run.scope for run in self.runs])

    @cached_property
    def clue_rules(self) -> Sequence[Rule]:
        return list(self.numbers.values())

    @cached_property
    def constraints(self) -> Sequence[Rule]:
        return [*self.runs, *self.clue_rules, *self.lights.values()]

    def clue_text(self, spot: Spot) -> str:
        return WALL if self.clues.get(spot) == UNKNOWN else super().clue_text(spot)
