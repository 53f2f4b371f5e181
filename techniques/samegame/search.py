"""The search for a good line: many beams in the kernel, each with weights of its own.

The first ones play whole games. Each later one keeps the opening of such a game and replays its remainder, from a point
that moves later and later, while the weaker games drop out. That scores more than one wide beam does for the same work.
"""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from rizume.engine import clock
from rizume.engine.kernel.beam import Beam
from rizume.puzzles.samegame.every_line import Payoff
from rizume.puzzles.samegame.packing import BONUS, Packing, points
from rizume.techniques.samegame.budget import SearchBudget
from rizume.techniques.samegame.weights import CROWDING, varied_weights

SACRIFICE = 500  # the most points that are given up for the sake of clearing the board
BEAMS = 25  # share the budget, as far as their widths allow
MOST_BEAMS = 2000  # however long the time limit
MOST_POSITIONS = 120_000  # in one beam, which bounds the memory
TILES_A_MOVE = 11  # roughly, a board has one move in an average position for so many tiles that it begins with
WIDENING = 8  # late positions have few moves and decide the game, so a beam grows by up to so many times its width
OPENING = 0.25  # the share of the budget for whole games
MOST_KEPT = 8  # games that are replayed
NEARLY_AS_COMMON = 0.88  # a color with this share of the commonest one's tiles may be saved instead
FIRST_CUT, LAST_CUT, CUT_SPREAD = 0.05, 0.45, 0.2  # a replay keeps such a share of the moves, and up to so much more


class Turn(NamedTuple):
    """A position, the score so far, and the group that goes next."""

    position: int
    score: int
    group: int


class LineOfPlay(NamedTuple):
    payoff: Payoff
    turns: Sequence[Turn]
    #: The color that it saves for last.
    saved: int


def merit(payoff: Payoff) -> int:
    """A line that clears the board is preferred, unless another scores far more."""
    return payoff.score + SACRIFICE if payoff.cleared else payoff.score


def best_line(packing: Packing, start: int, budget: SearchBudget) -> LineOfPlay:
    """Always a whole game, however small the budget."""
    search = _Beams(packing, start, budget)
    try:
        with clock.limit(budget.seconds):
            search.run()
    except clock.OutOfTime:
        if budget.spent < 1:  # it was not the budget that stopped it
            raise
    return search.lines[0]


class _Beams:
    def __init__(self, packing: Packing, start: int, budget: SearchBudget) -> None:
        self.packing = packing
        self.start = start
        self.budget = budget
        self.rng = Random(0)
        self.counts = [(start & layer).bit_count() for layer in packing.layers]
        #: The best first.
        self.lines = [self._hurried()]
        #: Whether a beam had room for every line, so that there is no more to find.
        self.is_complete = not self.lines[0].turns

    def run(self) -> None:
        for number in range(MOST_BEAMS):
            spent = max(self.budget.spent, number / MOST_BEAMS)
            if spent >= 1 or self.is_complete:
                break
            if spent < OPENING:
                self._open()
            else:
                self._replay((spent - OPENING) / (1 - OPENING))
            self.lines.sort(key=lambda line: merit(line.payoff), reverse=True)
            del self.lines[MOST_KEPT:]

    def _open(self) -> None:
        """Add a whole game, unless it is worse than all that are kept."""
        if line := self._beam(self.start, 0, self._color_to_save(), merit(self.lines[-1].payoff)):
            self.lines.append(line)

    def _color_to_save(self) -> int:
        """The commonest in at least half the games."""
        most = max(self.counts)
        if self.rng.random() < 0.5:
            return self.counts.index(most)
        return self.rng.choice([color for color, count in enumerate(self.counts) if count >= NEARLY_AS_COMMON * most])

    def _replay(self, progress: float) -> None:
        """Give one of the lines a new ending, if a better one turns up."""
        chosen = self.rng.randrange(round(len(self.lines) ** (1 - progress)))
        line = self.lines[chosen]
        share = FIRST_CUT + (LAST_CUT - FIRST_CUT) * progress + CUT_SPREAD * self.rng.random()
        kept = int(len(line.turns) * share)
        position, score, _ = line.turns[kept]
        if ending := self._beam(position, score, line.saved, merit(line.payoff)):
            self.lines[chosen] = ending._replace(turns=[*line.turns[:kept], *ending.turns])

    def _beam(self, position: int, score: int, saved: int, to_beat: int) -> LineOfPlay | None:
        """The best line that one beam finds from a position that has a move, if its merit is more than `to_beat`."""
        tiles = position.bit_count()
        weights = varied_weights(tiles, sum(self.counts) - self.counts[saved], self.rng)
        columns = _ranked(self.packing.unpack(position), saved)
        beam = Beam(columns, self._widths(tiles), weights, CROWDING, BONUS + SACRIFICE)
        beam.run(to_beat - score)
        self.budget.tried += beam.tried
        self.is_complete = position == self.start and not beam.has_pruned
        turns = []
        for column, height in beam.best_moves():
            group = self.packing.group_at(position, column, height)
            turns.append(Turn(position, score, group))
            position = self.packing.after(position, group)
            score += points(group.bit_count())
        return LineOfPlay(Payoff.ending(position, score), turns, saved) if turns else None

    def _widths(self, tiles: int) -> list[int]:
        """For each number of tiles that are left, from so many down to none."""
        at_first = sum(self.counts)
        shape = [1 + WIDENING * min(1, 1.4 * (1 - left / at_first)) ** 2 for left in range(tiles, -1, -1)]
        positions = min(MOST_POSITIONS, self.budget.moves / BEAMS / max(1, tiles / TILES_A_MOVE))
        scale = positions / sum(shape)
        return [1 + int(scale * part) for part in shape]

    def _hurried(self) -> LineOfPlay:
        """Any move, with the commonest color last."""
        saved = self.counts.index(max(self.counts))
        position = self.start
        score = 0
        turns = []
        while group := self._any_group(position, saved):
            turns.append(Turn(position, score, group))
            position = self.packing.after(position, group)
            score += points(group.bit_count())
        return LineOfPlay(Payoff.ending(position, score), turns, saved)

    def _any_group(self, position: int, saved: int) -> int:
        """Of another color than the saved one, if there is one. 0 once the game is over."""
        unsaved = position & ~self.packing.layers[saved]
        return next(self.packing.groups(unsaved), 0) or next(self.packing.groups(position), 0)


def _ranked(columns: list[list[int]], saved: int) -> list[list[int]]:
    """With the kernel's colors: 1 for the saved one, and then from the commonest down."""
    counts = Counter(color for column in columns for color in column if color != saved)
    ranks = {saved: 1} | {color: rank for rank, (color, _) in enumerate(counts.most_common(), 2)}
    return [[ranks[color] for color in column] for column in columns]
