"""A run of white cells, and the ways to make its sum."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations
from typing import Any

from rizume.engine.message import Listing, Message
from rizume.engine.model.encoding import Model
from rizume.engine.model.state import State
from rizume.engine.rules.sum import Sum, combinations_of
from rizume.puzzles.common.digits import Combination, Digits, House
from rizume.puzzles.common.total import Total

DIGITS = range(1, 10)


@cache
def ways_to_make(total: int, length: int, without: frozenset[int] = frozenset()) -> list[Combination]:
    digits = [digit for digit in DIGITS if digit not in without]
    return [way for way in combinations(digits, length) if sum(way) == total]


@lru_cache(maxsize=1 << 14)
def _fitting(total: int, choices: tuple[Combination, ...]) -> list[Combination]:
    """Those whose digits can be handed out, one to a cell."""
    return sorted(map(tuple, combinations_of(choices, total, total, different=True)))


class RunSum(Sum):
    def encode(self, model: Model) -> None:
        """By its combinations, from which the oracle sees far more than from partial sums."""
        chosen = {way: model.fresh() for way in ways_to_make(self.total, len(self.terms))}
        model.clause(list(chosen.values()))
        for digit in DIGITS:
            places = [candidate + 1 for term in self.terms for candidate in term if term[candidate] == digit]
            used = model.fresh()
            model.clause([-used, *places])
            model.clause([-used, *(literal for way, literal in chosen.items() if digit in way)])
            for place in places:
                model.clause([-place, used])
            for way, literal in chosen.items():
                model.clause([-literal, used if digit in way else -used])


class Run(Total):
    """One that has a sum."""

    rule: Sum

    def __init__(self, puzzle: Digits, house: House, total: int) -> None:
        self._puzzle = puzzle
        self.says, self.spots = house.says, house.spots
        self.is_across = house.name.startswith("across")
        says = Message("rule.run", {"place": house.says, "spots": house.spots, "total": total})
        self.rule = RunSum(house.name, says, list(map(puzzle.term, house.spots)), total, different=True)

    def rest(self, state: State[Any]) -> int:
        """What its open cells must add up to."""
        return self.rule.total - sum(self._puzzle.digits_in(state.held, self.spots))

    def combinations(self, state: State[Any]) -> Sequence[Combination]:
        placed = self._puzzle.digits_in(state.held, self.spots)
        return ways_to_make(self.rule.total - sum(placed), len(self.spots) - len(placed), frozenset(placed))

    def fitting(self, state: State[Any]) -> Sequence[Combination]:
        return _fitting(self.rest(state), tuple(self._puzzle.choices(state.open, self.spots).values()))

    def needs(self, state: State[Any]) -> Message:
        placed = self._puzzle.digits_in(state.held, self.spots)
        empty = list(self._puzzle.choices(state.open, self.spots))
        args = {"run": self.says, "placed": Listing(placed, "plus"), "rest": self.rest(state), "empty": empty}
        return Message("needs.rest" if placed else "needs.all", args | {"count": len(empty)})

    def spelled(self, state: State[Any], combination: Combination) -> Listing:
        return Listing(combination, "plus")
