"""A beam search: play every move in the most promising positions, keep the most promising results, and go on."""

import math
from collections.abc import Sequence
from functools import lru_cache
from operator import itemgetter
from time import monotonic
from typing import Any, NamedTuple

from rizume.engine.clock import tick
from rizume.puzzles.samegame.packing import Packing, points
from rizume.puzzles.samegame.puzzle import LONGEST_SIDE
from rizume.puzzles.samegame.survey import Payoff
from rizume.techniques.samegame.taste import Style, Taste

MOST_SIBLINGS = 8  # of the moves from one position
PLENTY = 6  # with more groups of the other colors than this, the saved color is not worth a look
WIDENING = 16  # late positions have few moves and decide the game, so the beam grows by up to so many times its width
#: What so many tiles of a color would score if they went at once.
HOPE = [0, 0, *map(points, range(2, LONGEST_SIDE**2 + 1))]
REMEMBERED = 10_000  # positions: one beam often comes where another has been
SACRIFICE = 500  # the most points that are given up for the sake of clearing the board


def merit(result: Payoff) -> int:
    """A line that clears the board is preferred, unless another scores far more."""
    return result.score + SACRIFICE * result.cleared


class Turn(NamedTuple):
    """A position, the score so far, and the group that goes next."""

    position: int
    score: int
    group: int


class Line(NamedTuple):
    result: Payoff
    turns: Sequence[Turn]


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
        self.saved = max(packing.layers, key=lambda layer: (start & layer).bit_count())
        self._others = max(1, (start & ~self.saved).bit_count())
        self._moves, self._shape = lru_cache(REMEMBERED)(self._measure), lru_cache(REMEMBERED)(self._look)

    def search(self, start: int, score: int, width: int, style: Style) -> Line | None:
        """The best line from a position; None if the budget runs out before any has ended."""
        level: list[Node] = [(0, start, score, None, 0)]
        best: tuple[Payoff, Node] | None = None
        while level and self.budget.spent < 1:
            tick()
            progress = 1 - (level[0][1] & ~self.saved).bit_count() / self._others
            taste = style.at(progress)
            reached: dict[int, Node] = {}
            for node in level:
                children = sorted(self._children(node, taste), reverse=True)
                for rank, (worth, position, total, group) in enumerate(children[:MOST_SIBLINGS]):
                    worth -= taste.crowding * rank
                    if position not in reached or worth > reached[position][0]:
                        reached[position] = worth, position, total, node, group
                if not children:
                    result = Payoff.ending(node[1], node[2])
                    best = (result, node) if best is None or merit(result) > merit(best[0]) else best
            room = round(width * (1 + WIDENING * progress**2))
            level = sorted(reached.values(), key=itemgetter(0), reverse=True)[:room]
        return Line(best[0], _turns(best[1])) if best else None

    def _children(self, node: Node, taste: Taste) -> list[tuple[float, int, int, int]]:
        """For each move: how promising its position is, that position, the score, and the group."""
        _, position, score, _, _ = node
        moves = self._moves(position)
        self.budget.tried += len(moves)
        saved, others, lone, split, tile, patch, single, buried, remote, slanted, _ = taste
        children = []
        for child, group, gain, kept, rest, last, tiles, apart, (patches, singles, low, far, slants) in moves:
            worth = score + gain + saved * kept + others * rest + slanted * slants - lone * last - split * apart
            worth -= tile * tiles + patch * patches + single * singles + buried * low + remote * far
            children.append((worth, child, score + gain, group))
        return children

    def _measure(self, position: int) -> list[tuple[Any, ...]]:
        """Each move with its position, its points, and the measures that a taste weighs."""
        packing, saved, shape = self.packing, self.saved, self._shape
        after, colors = packing.after, len(packing.layers)
        counts = [(position & layer).bit_count() for layer in packing.layers]
        hoard = counts[packing.color(saved)]
        kept, tiles, lone = HOPE[hoard], sum(counts) - hoard, counts.count(1)
        rest = sum([HOPE[count] for count in counts]) - kept
        groups = list(packing.groups(position & ~saved))
        if len(groups) <= PLENTY:
            groups += packing.groups(position & saved)
        moves = []
        for group in groups:
            child, size, count = after(position, group), group.bit_count(), counts[(group.bit_length() - 1) % colors]
            change, last = HOPE[count - size] - HOPE[count], lone + (count - size == 1)
            if group & saved:
                moves.append((child, group, HOPE[size], kept + change, rest, last, tiles, *shape(child)))
            else:
                moves.append((child, group, HOPE[size], kept, rest + change, last, tiles - size, *shape(child)))
        return moves

    def _look(self, position: int) -> tuple[int, tuple[int, ...]]:
        """The patches of the saved color, and how the other colors lie."""
        kept = position & self.saved
        return self.packing.patches(kept), self.packing.scatter(position ^ kept)


def _turns(node: Node) -> list[Turn]:
    turns = []
    while before := node[3]:
        turns.append(Turn(before[1], before[2], node[4]))
        node = before
    return turns[::-1]
