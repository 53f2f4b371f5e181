"""A zebra puzzle's clue, as the table of the arrangements that it allows."""

from collections.abc import Sequence
from copy import copy
from functools import cached_property
from typing import NamedTuple

from rizume.engine.bits import bits, union
from rizume.engine.clock import tick
from rizume.engine.message import Message
from rizume.engine.model.state import State
from rizume.engine.rules.rule import Rule
from rizume.engine.rules.table import Table
from rizume.puzzles.logic.evaluation import predicate
from rizume.puzzles.logic.written_clue import WrittenClue

#: Some names of a clue in their places: as candidates, and as positions.
Arrangement = tuple[int, tuple[int, ...]]


class ZebraClue(Table):
    """`names` has the candidates of each name in it. No row puts two of one category in the same position."""

    def __init__(self, number: int, written: WrittenClue, names: Sequence[int], rivals: Sequence[int]) -> None:
        self.written = written
        self.names = names
        self._rivals = rivals
        self.quote = written.quote(number)
        Rule.__init__(self, f"clue:{number}", union(names), Message("rule.clue", {"quote": self.quote}))

    @cached_property
    def rows(self) -> Sequence[int]:  # type: ignore[override]
        """Listed when first needed, which is under the time limit."""
        *others, last = [list(enumerate(bits(name), 1)) for name in self.names]
        begun: list[Arrangement] = [(0, ())]
        for options in others:
            begun = [wider for its in begun for wider in self._wider(its, options)]
        holds = predicate(self.written.tree)
        return [row for its in begun for row, places in self._wider(its, last) if holds(places)]

    def fits(self, groups: Sequence[int]) -> bool:
        """Its rows do, and are not listed for this."""
        return all(name in groups for name in self.names)

    def _wider(self, begun: Arrangement, options: Sequence[tuple[int, int]]) -> list[Arrangement]:
        """Each way to add a name, whose options are a position with its candidate."""
        tick()
        row, places = begun
        return [(row | 1 << its, (*places, place)) for place, its in options if not self._rivals[its] & row]

    def failing(self, state: State) -> "ZebraClue":
        """The same rule, able to say why it is broken in this position."""
        told = copy(self)
        told.says = Message("rule.failing", {"clue": self, "why": Grounds(self, state.live, self.scope)})
        return told


class Grounds(NamedTuple):
    """In the position `live`, the clue leaves no room for the candidates `gone`."""

    clue: ZebraClue
    live: int
    gone: int
    #: Whether that is told as where the names are, instead of where they are not.
    places: bool = False

    def needed(self) -> int:
        """As few of the earlier removals as it takes to see that."""
        needed = self.clue.scope & ~self.live
        names = sorted(self.clue.names, key=lambda name: not name & self.gone)
        for forgotten in [*names, *(1 << candidate for candidate in bits(needed))]:
            if needed & forgotten and not self.clue.allows(~(needed & ~forgotten)) & self.gone:
                needed &= ~forgotten
        return needed
