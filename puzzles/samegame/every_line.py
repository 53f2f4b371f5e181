"""Every line of play on a small board, so that what is said of the best one is proved."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from rizume.engine.clock import tick
from rizume.puzzles.samegame.packing import Packing, bonus, points

MOST_TILES, MOST_POSITIONS = 64, 20_000
#: The techniques whose moves are proved to be the best.
ONLY_MOVE, BEST_MOVE = "only-move", "best-move"
SEARCHED_MOVE = "searched-move"


class Payoff(NamedTuple):
    """What a line comes to. In a proof, one that clears the board is better than any that does not."""

    cleared: bool
    score: int

    @classmethod
    def ending(cls, position: int, score: int = 0) -> "Payoff":
        return cls(not position, score + bonus(position.bit_count()))

    def plus(self, group: int) -> "Payoff":
        return Payoff(self.cleared, self.score + points(group.bit_count()))


class _TooMany(Exception):
    pass


def best_payoffs(packing: Packing, start: int) -> dict[int, Payoff] | None:
    """The best that can be made of each position that play can reach; None if there are too many."""
    best: dict[int, Payoff] = {}

    def visit(position: int) -> Payoff:
        if position not in best:
            tick()
            if len(best) > MOST_POSITIONS:
                raise _TooMany
            results = [visit(packing.after(position, group)).plus(group) for group in packing.groups(position)]
            best[position] = max(results, default=Payoff.ending(position))
        return best[position]

    if start.bit_count() > MOST_TILES:
        return None
    try:
        visit(start)
    except _TooMany:
        return None
    return best


#: For checking the moves of one game in turn.
cached_best_payoffs = lru_cache(maxsize=1)(best_payoffs)


def move_payoffs(packing: Packing, position: int, best: Mapping[int, Payoff]) -> dict[int, Payoff]:
    """For each group of a position, the best that can be made of removing it."""
    return {group: best[packing.after(position, group)].plus(group) for group in packing.groups(position)}
