"""A list of the arrangements that are allowed."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from rizume.engine.bits import bits, union
from rizume.engine.clock import tick
from rizume.engine.errors import RizumeError, quoted
from rizume.engine.rules.rule import Rule
from rizume.engine.translatable import tr

if TYPE_CHECKING:
    from rizume.engine.message import Message
    from rizume.engine.model.encoding import Model
    from rizume.engine.model.state import State


MOST_REMEMBERED = 20_000


class Table(Rule):
    """One of the rows holds in full. A row is a mask with one candidate of each variable in scope."""

    def __init__(self, name: str, says: Message, scope: int, rows: Sequence[int]) -> None:
        super().__init__(name, scope, says)
        self.rows = rows

    def ways(self, live: int) -> list[int]:
        """The rows that are still possible."""
        gone = self.scope & ~live
        return [row for row in self.rows if not row & gone]

    def allows(self, live: int) -> int:
        """The candidates that one of those rows has. What-ifs ask about the same few positions again and again."""
        live &= self.scope
        allowed = self._allowed.get(live)
        if allowed is None:
            if len(self._allowed) > MOST_REMEMBERED:
                self._allowed.clear()
            allowed = self._allowed[live] = union(self.ways(live))
        return allowed

    @cached_property
    def _allowed(self) -> dict[int, int]:
        return {}

    def broken(self, state: State) -> bool:
        return not self.allows(state.live) and 0 not in self.rows

    def fits(self, groups: Sequence[int]) -> bool:
        whole = [group for group in groups if group & self.scope == group]
        if union(whole) != self.scope:
            return False
        for row in self.rows:
            if row | union([group for group in whole if group & row]) != self.scope:
                name = quoted(self.name)
                raise RizumeError(tr("a row of the rule {name} does not match the groups in its scope.", name=name))
        return True

    def encode(self, model: Model) -> None:
        tick()
        chosen = [model.fresh() for _ in self.rows]
        model.clause(chosen)
        supports: dict[int, list[int]] = {candidate: [] for candidate in bits(self.scope)}
        for choice, row in zip(chosen, self.rows, strict=True):
            for candidate in bits(row):
                model.clause([-choice, candidate + 1])
                supports[candidate].append(choice)
        for candidate, choices in supports.items():
            model.clause([-candidate - 1, *choices])
