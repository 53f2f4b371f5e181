"""The rules. A cell that holds is shaded, and a part of the *wall*; the others are *land*."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, Self

from rizume.engine.bits import bits, just
from rizume.engine.errors import InputError
from rizume.engine.kinds.spots import Spot, spot_name
from rizume.engine.message import Listing, Message
from rizume.engine.model.state import State
from rizume.engine.rules.connected import Connected
from rizume.engine.rules.rule import Clause, Rule
from rizume.engine.translatable import tr
from rizume.puzzles.common.geometry import Rect
from rizume.puzzles.common.shading import Shading
from rizume.puzzles.nurikabe.islands import Island, Islands, Land


class Nurikabe(Shading):
    kind = "nurikabe"
    is_probed = True

    def __init__(self, grid: Rect, clues: Mapping[Spot, int]) -> None:
        if not clues:
            raise InputError(tr("the board has no number"), tr("Give each island its size"))
        super().__init__(grid, clues)

    @cached_property
    def start(self) -> State[Self]:
        return self.blank.after(remove=self.grid.mask(self.clues))

    @cached_property
    def islands(self) -> Islands:
        return Islands(self.grid, self.clues)

    @cached_property
    def wall(self) -> Connected:
        return Connected("wall", Message("rule.wall"), range(self.size), self.grid.joins)

    @cached_property
    def pools(self) -> dict[int, Clause]:
        """By the first cell of each block of 2×2 that has no number."""
        found = {}
        for square in self.grid.squares:
            if self.clues.keys().isdisjoint(square):
                says = Message("rule.pool", {"first": spot_name(square[0]), "last": spot_name(square[-1])})
                pool = Clause(f"pool:{spot_name(square[0])}", says, false=self.grid.mask(square))
                found[self.grid.number(square[0])] = pool
        return found

    def pools_in(self, shaded: int) -> list[Clause]:
        pairs = shaded & (shaded >> 1)
        blocks = pairs & (pairs >> self.grid.width)
        return [self.pools[first] for first in bits(blocks) if first in self.pools]

    @cached_property
    def constraints(self) -> Sequence[Rule]:
        return [*self.pools.values(), self.islands, self.wall]

    def lemma(self, name: str) -> Rule:
        sort, _, cell = name.partition(":")
        if self.has_candidate(cell):
            number = self.candidate(cell)
            if sort == "island" and number in self.islands.sizes:
                return Island(self.islands, number)
            if sort == "land":
                return Land(self.islands, number)
        return super().lemma(name)

    def cells_of(self, rule: Rule) -> int:
        if isinstance(rule, Island):
            return just(rule.seed)
        if isinstance(rule, Land):
            return just(rule.cell)
        return rule.scope if isinstance(rule, Clause) else 0

    def say(self, form: str, thing: Any) -> Any:
        """`{field:numbers}` names the clues among some cells, as "the 5 at r2c3"."""
        if form == "numbers":
            spots = [spot for spot in self.grid.spots_in(thing) if spot in self.clues]
            return Listing([Message("number", {"size": self.clue_text(its), "cell": spot_name(its)}) for its in spots])
        return super().say(form, thing)
