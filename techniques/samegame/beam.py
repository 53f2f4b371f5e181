"""A beam search: play every move in the most promising positions, keep the most promising results, and go on."""

import math
import random
from collections.abc import Sequence
from functools import lru_cache
from operator import itemgetter
from time import monotonic
from typing import Any, NamedTuple

from rizume.engine.clock import tick
from rizume.puzzles.samegame.packing import Packing, points
from rizume.puzzles.samegame.puzzle import LONGEST_SIDE
from rizume.puzzles.samegame.survey import Result

LONE_TILE = 500  # what it costs to give up clearing the board
MOST_SIBLINGS = 8  # of the moves from one position
PLENTY = 6
LATE = 0.65  # the share of the other colors' tiles from which the saved ones should be drawing together
FEW_OTHERS = 30
#: What so many tiles of a color would score if they went at once.
HOPE = [0, 0, *map(points, range(2, LONGEST_SIDE**2 + 1))]
REMEMBERED = 10_000  # positions: one beam often comes where another has been


class Turn(NamedTuple):
    """A position, the score so far, and the group that goes next."""

    position: int
    score: int
    group: int


class Line(NamedTuple):
    result: Result
    turns: Sequence[Turn]


class Taste(NamedTuple):
    """What makes a position promising, in points beside its score."""

    #: How far to count on removing a color all at once: the one that is saved for last, and each of the others.
    saved: float = 0.75
    others: float = 0.1
    #: The cost of each patch of one color, more for a single tile, and late in the game more for the saved color.
    patch: float = 26
    single: float = 22
    split: float = 80
    #: The worth of having groups to choose from, by the square root of their number.
    choice: float = 100
    #: The cost of each better move from the same position. Without it, one position's children fill the beam.
    crowding: float = 25

    def varied(self, rng: random.Random) -> "Taste":
        return Taste(*(weight * math.exp(rng.uniform(-0.7, 0.7)) for weight in self))


class Budget:
    """Seconds where there is a time limit, and otherwise a number of moves to try, so that the search repeats."""

    def __init__(self, moves: int, seconds: float) -> None:
        self.tried, self._moves, self._seconds, self._began = 0, max(moves, 1), max(seconds, 1e-9), monotonic()

    @property
    def spent(self) -> float:
        """From 0 to 1, and beyond."""
        return self.tried / self._moves if self._seconds == math.inf else (monotonic() - self._began) / self._seconds


#: How promising it is, the position, the score, and the way there: the node before, and the group removed in it.
Node = tuple[float, int, int, "Node | None", int]


class Beam:
    def __init__(self, packing: Packing, start: int, budget: Budget) -> None:
        self.packing, self.budget = packing, budget
        counts = [(start & layer).bit_count() for layer in packing.layers]
        self.saved = counts.index(max(counts))
        self._late = max(1.0, LATE * (sum(counts) - max(counts)))
        self._moves = lru_cache(REMEMBERED)(self._measure)

    def search(self, start: int, score: int, width: int, taste: Taste) -> Line | None:
        """The best line from a position; None if the budget runs out before any has ended."""
        level: list[Node] = [(0, start, score, None, 0)]
        best: tuple[Result, Node] | None = None
        while level and self.budget.spent < 1:
            tick()
            reached: dict[int, Node] = {}
            for node in level:
                children = sorted(self._children(node, taste), reverse=True)
                for rank, (worth, position, total, group) in enumerate(children[:MOST_SIBLINGS]):
                    worth -= taste.crowding * rank
                    if position not in reached or worth > reached[position][0]:
                        reached[position] = worth, position, total, node, group
                if not children:
                    result = Result.ending(node[1], node[2])
                    best = (result, node) if best is None or result > best[0] else best
            level = sorted(reached.values(), key=itemgetter(0), reverse=True)[:width]
        return Line(best[0], _turns(best[1])) if best else None

    def _children(self, node: Node, taste: Taste) -> list[tuple[float, int, int, int]]:
        """For each move: how promising its position is, that position, the score, and the group."""
        _, position, score, _, _ = node
        moves = self._moves(position)
        self.budget.tried += len(moves)
        saved, others, patch, single, split, choice, _ = taste
        children = []
        for child, group, gain, sure, kept, rest, free, patches, singles, apart in moves:
            worth = score + sure + saved * kept + others * rest + choice * free
            worth -= patch * patches + single * singles + split * apart
            children.append((worth, child, score + gain, group))
        return children

    def _measure(self, position: int) -> list[tuple[Any, ...]]:
        """Each move with its position, its points, its worth to any taste, and the measures that a taste weighs."""
        packing, saved = self.packing, self.packing.layers[self.saved]
        after, scatter, colors = packing.after, packing.scatter, len(packing.layers)
        counts = [(position & layer).bit_count() for layer in packing.layers]
        others = sum(counts) - counts[self.saved]
        late, early = max(0.0, 1 - others / self._late), min(1.0, others / FEW_OTHERS)
        kept = HOPE[counts[self.saved]]
        rest, penalty = sum([HOPE[count] for count in counts]) - kept, LONE_TILE * counts.count(1)
        groups = list(packing.groups(position & ~saved))
        if len(groups) <= PLENTY:  # with more, the saved color is not worth a look
            groups += packing.groups(position & saved)
        moves = []
        for group in groups:
            child, size, count = after(position, group), group.bit_count(), counts[(group.bit_length() - 1) % colors]
            patches, singles = scatter(child)
            gain, change = (size - 2) ** 2, HOPE[count - size] - HOPE[count]
            sure = gain - penalty - LONE_TILE * (count - size == 1)
            hopes = (kept + change, rest) if group & saved else (kept, rest + change)
            apart = late and late * packing.patches(child & saved)
            moves.append(
                (child, group, gain, sure, *hopes, early * abs(patches - singles) ** 0.5, patches, singles, apart)
            )
        return moves


def _turns(node: Node) -> list[Turn]:
    turns = []
    while before := node[3]:
        turns.append(Turn(before[1], before[2], node[4]))
        node = before
    return turns[::-1]
