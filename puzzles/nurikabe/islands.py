"""One rule for all islands, since each is in the others' way, and its parts, which tell a reader the place."""

from collections.abc import Mapping
from functools import cached_property

from rizume.engine.bits import contains, just, lowest
from rizume.engine.kinds.spots import Spot, spot_name
from rizume.engine.message import Message
from rizume.engine.model.encoding import Model
from rizume.engine.model.state import State
from rizume.engine.rules.connected import Connected
from rizume.engine.rules.rule import Rule
from rizume.puzzles.common.geometry import Rect
from rizume.puzzles.common.pencil import UNKNOWN


class Islands(Connected):
    def __init__(self, grid: Rect, clues: Mapping[Spot, int]) -> None:
        sizes = {grid.number(spot): None if size == UNKNOWN else size for spot, size in clues.items()}
        super().__init__("islands", Message("rule.islands"), range(grid.area), grid.joins, sizes=sizes, denied=True)
        self.grid = grid

    @cached_property
    def ranges(self) -> dict[int, int]:
        """For each number, the cells that it would reach on a board of its own."""
        found = {}
        for seed, size in self.sizes.items():
            found[seed] = just(seed)
            for _ in range(min((size or self.grid.area) - 1, self.grid.height + self.grid.width)):
                found[seed] |= self.adjacency.beside(found[seed])
        return found

    def broken_part(self, state: State) -> Rule:
        for seed in self.sizes:
            island = Island(self, seed)
            if island.broken(state):
                return island
        lost = self.survey(state).lost
        return Land(self, lowest(lost)) if lost else self


class Island(Rule):
    """A number's island has that many cells, and no other number."""

    def __init__(self, whole: Islands, seed: int) -> None:
        cell = spot_name(whole.grid.spots[seed])
        size = whole.sizes[seed]
        says = Message("rule.island" if size else "rule.any-island", {"cell": cell, "size": size})
        super().__init__(f"island:{cell}", whole.scope, says)
        self._whole = whole
        self.seed = seed

    def broken(self, state: State) -> bool:
        survey = self._whole.survey(state)
        return survey.is_overgrown(self.seed) or survey.lacks_room(self.seed, survey.reach(self.seed))

    def undecided(self, state: State) -> int:
        survey = self._whole.survey(state)
        return survey.exits(survey.piece(self.seed))

    def encode(self, model: Model) -> None:
        """The whole rule says it."""


class Land(Rule):
    """Unless a cell is shaded, it belongs to some number's island."""

    def __init__(self, whole: Islands, cell: int) -> None:
        name = spot_name(whole.grid.spots[cell])
        super().__init__(f"land:{name}", whole.scope, Message("rule.land", {"cell": name}))
        self._whole = whole
        self.cell = cell

    def broken(self, state: State) -> bool:
        return contains(self._whole.survey(state).lost, self.cell)

    def encode(self, model: Model) -> None:
        """The whole rule says it."""
