"""The square and its cages."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from string import ascii_uppercase

from rizume.engine.rules.rule import Rule
from rizume.puzzles.common.geometry import Rect
from rizume.puzzles.common.latin import Latin
from rizume.puzzles.kenken.cages import CageClue, KenKenCage
from rizume.puzzles.kenken.shares import lines_named

LARGEST_SIDE = 16


class KenKen(Latin):
    """A clue belongs to the first cell of its cage."""

    kind = "kenken"

    def __init__(self, grid: Rect, cages: Iterable[CageClue]) -> None:
        super().__init__(grid, {clue.spots[0]: clue for clue in cages})

    @cached_property
    def totals(self) -> Sequence[KenKenCage]:
        return [KenKenCage(self, clue) for clue in self.clues.values()]

    @cached_property
    def constraints(self) -> Sequence[Rule]:
        return [cage.rule for cage in self.totals]

    @property
    def clue_rules(self) -> Sequence[Rule]:
        return self.constraints

    def lemma(self, name: str) -> Rule:
        return lines_named(self, self.totals, name) or super().lemma(name)

    def write(self, solution: int | None = None) -> str:
        """The clues, and below them a letter for each cage."""
        if solution is not None:
            return super().write(solution)
        labels = {spot: _label(number) for number, clue in enumerate(self.clues.values()) for spot in clue.spots}
        return f"{super().write()}\n\n{self.grid.as_text(labels.__getitem__)}"


def _label(number: int) -> str:
    """A to Z, then AA, AB and so on."""
    before, last = divmod(number, len(ascii_uppercase))
    return (ascii_uppercase[before - 1] if before else "") + ascii_uppercase[last]
