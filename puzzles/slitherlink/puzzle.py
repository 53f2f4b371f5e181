"""The rules."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property

from rizume.engine.bits import bits, mask_of, union
from rizume.engine.errors import ProofError
from rizume.engine.kinds.spots import Spot, spot_name
from rizume.engine.message import Message
from rizume.engine.rules.count import Count
from rizume.engine.rules.rule import Rule
from rizume.engine.translatable import tr
from rizume.puzzles.common.fences import Fences
from rizume.puzzles.common.pencil import UNKNOWN


class Slitherlink(Fences):
    kind = "slitherlink"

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

    def crossed_evenly(self, edges: int) -> Count:
        """The lemma `walk:EDGES`: the loop has an even number of the edges that a closed walk crosses."""
        name = "walk:" + ",".join(self.names(edges))
        count = edges.bit_count()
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

    def as_values(self, solution: int) -> dict[str, str]:
        """Each cell is listed too, with `yes` if it lies inside the loop."""
        inside = {}
        for row in self.grid.rows:
            is_inside = False
            for cell in row:
                if self.sides(cell)["left"] & solution:
                    is_inside = not is_inside
                inside[spot_name(cell)] = "yes" if is_inside else "no"
        return inside | super().as_values(solution)

    def from_values(self, values: Mapping[str, str]) -> int:
        cells = set(map(spot_name, self.grid.spots))
        return super().from_values({name: value for name, value in values.items() if name not in cells})
