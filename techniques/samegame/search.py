"""The search for a good line: many narrow beams, each with a taste of its own.

The first few start from the beginning. The rest keep the opening of the best line so far and replay its remainder,
from a point that moves later and later. That scores more than one wide beam does for the same work.
"""

import random

from rizume.puzzles.samegame.packing import Packing, points
from rizume.puzzles.samegame.survey import Result
from rizume.techniques.samegame.beam import Beam, Budget, Line, Taste, Turn

WIDTH = 24
MOST_BEAMS = 2000  # however long the time limit
#: Shares of the budget: for whole games, and the point from which a board that is not yet cleared gets the tidy taste.
OPENING, TIDY_FROM = 0.15, 0.6
GREEDY, TIDY = Taste(), Taste(saved=0.15, others=0.02, patch=40, single=40, split=20, choice=60)


def best_line(packing: Packing, start: int, budget: Budget) -> Line:
    """Always a whole game, however small the budget."""
    rng, beam = random.Random(0), Beam(packing, start, budget)
    best = _hurried(packing, start, packing.layers[beam.saved])
    for number in range(MOST_BEAMS):
        spent = max(budget.spent, number / MOST_BEAMS)
        if spent >= 1 or not best.turns:
            break
        tidy = spent > TIDY_FROM and not best.result.cleared and number % 2 == 0
        share = 0 if spent < OPENING else 0.1 + 0.5 * (spent - OPENING) / (1 - OPENING) + 0.1 * rng.random()
        kept = int(len(best.turns) * share * (rng.random() if tidy else 1))
        position, score, _ = best.turns[kept]
        line = beam.search(position, score, min(WIDTH, 4**number), (TIDY if tidy else GREEDY).varied(rng))
        if line and line.result >= best.result:
            best = Line(line.result, [*best.turns[:kept], *line.turns])
    return best


def _hurried(packing: Packing, position: int, saved: int) -> Line:
    """Any move, with the saved color last."""
    turns, score = [], 0
    while group := next(packing.groups(position & ~saved), 0) or next(packing.groups(position), 0):
        turns.append(Turn(position, score, group))
        position, score = packing.after(position, group), score + points(group.bit_count())
    return Line(Result.ending(position, score), turns)
