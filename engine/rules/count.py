"""So many of some candidates hold."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING

from rizume.engine.bits import bits
from rizume.engine.rules.rule import NOTHING_ASSUMED, Linear, Rule

if TYPE_CHECKING:
    from rizume.engine.message import Message
    from rizume.engine.model.encoding import Model
    from rizume.engine.model.state import State


class Count(Rule):
    """From `low` to `high` of the candidates hold, `but` for some numbers. It lapses if one of `unless` holds."""

    def __init__(
        self,
        name: str,
        says: Message,
        scope: int,
        low: int,
        high: int,
        *,
        but: Collection[int] = (),
        unless: int = 0,
        assumes: frozenset[str] = NOTHING_ASSUMED,
    ) -> None:
        super().__init__(name, scope | unless, says, assumes)
        self.counted = scope
        self.unless = unless
        self.low = low
        self.high = high
        self.but = but
        self.vet_numbers([low, high, *but])

    def broken(self, state: State) -> bool:
        if state.live & self.unless:
            return False
        least = max(self.low, (state.held & self.counted).bit_count())
        most = min(self.high, (state.live & self.counted).bit_count())
        while least in self.but:
            least += 1
        return least > most

    def undecided(self, state: State) -> int:
        """A mere limit asks for nothing, so it can break only through what other rules ask for."""
        is_limit = self.low <= 0 and not self.but and not self.unless
        return 0 if is_limit or state.held & self.unless else self.scope & state.open

    def linear(self) -> Linear | None:
        return None if self.unless else Linear(dict.fromkeys(bits(self.counted), 1), self.low, self.high)

    def encode(self, model: Model) -> None:
        literals = model.literals(self.counted)
        unless = model.literals(self.unless)
        if unless:
            model.count_unless(literals, self.low, self.high, unless)
        else:
            model.count(literals, self.low, self.high)
        for number in self.but:
            more = model.fresh()
            model.count_unless(literals, 0, number - 1, [more, *unless])
            model.count_unless(literals, number + 1, len(literals), [-more, *unless])
