"""A beam search: play every move in the most promising positions, keep the most promising results, and go on."""

import math
import random
from collections.abc import Iterator, Sequence
from heapq import nlargest
from time import monotonic
from typing import NamedTuple

from rizume.engine.clock import tick
from rizume.puzzles.samegame.packing import Packing
from rizume.puzzles.samegame.survey import Result

LONE_TILE = 500  # what it costs to give up clearing the board
MOST_SIBLINGS = 8  # of the moves from one position
PLENTY = 6
LATE = 0.65  # the share of the other colors' tiles from which the saved ones should be drawing together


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
            level = nlargest(width, reached.values())
        return Line(best[0], _turns(best[1])) if best else None

    def _children(self, node: Node, taste: Taste) -> Iterator[tuple[float, int, int, int]]:
        """For each move: how promising its position is, that position, the score, and the group."""
        packing, (_, position, score, _, _) = self.packing, node
        after, scatter, saved = packing.after, packing.scatter, packing.layers[self.saved]
        groups = list(packing.groups(position))
        counts = [(position & layer).bit_count() for layer in packing.layers]
        weights = [taste.saved if color == self.saved else taste.others for color in range(len(counts))]
        hopes = list(map(_hope, weights, counts))
        hope, others = sum(hopes), sum(counts) - counts[self.saved]
        split, choice = taste.split * (1 - others / self._late), taste.choice * min(1, others / 30)
        if len(spending := [group for group in groups if not group & saved]) > PLENTY:
            groups = spending  # with so many other moves, the saved color is not worth a look
        self.budget.tried += len(groups)
        for group in groups:
            child, size = after(position, group), group.bit_count()
            total = score + (size - 2) ** 2
            color = packing.color(group)
            patches, singles = scatter(child)
            worth = total + hope - hopes[color] + _hope(weights[color], counts[color] - size)
            worth += choice * math.sqrt(abs(patches - singles)) - taste.patch * patches - taste.single * singles
            if split > 0:
                worth -= split * packing.patches(child & saved)
            yield worth, child, total, group


def _hope(weight: float, tiles: int) -> float:
    return weight * (tiles - 2) ** 2 if tiles > 1 else -LONE_TILE * tiles


def _turns(node: Node) -> list[Turn]:
    turns = []
    while before := node[3]:
        turns.append(Turn(before[1], before[2], node[4]))
        node = before
    return turns[::-1]
