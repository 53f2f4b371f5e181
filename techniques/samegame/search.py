"""The search for a good line: many narrow beams, each with a taste of its own.

The first ones play whole games. Each later one keeps the opening of such a game and replays its remainder, from a point
that moves later and later, while the weaker games drop out. That scores more than one wide beam does for the same work.
"""

import random

from rizume.puzzles.samegame.packing import Packing, points
from rizume.puzzles.samegame.survey import Result
from rizume.techniques.samegame.beam import Beam, Budget, Line, Taste, Turn

WIDTH = 24
MOST_RIVALS = 8
MOST_BEAMS = 2000  # however long the time limit
#: Shares of the budget: for whole games, and the point from which a board that is not yet cleared gets the tidy taste.
OPENING, TIDY_FROM = 0.25, 0.6
GREEDY, TIDY = Taste(), Taste(saved=0.15, others=0.02, patch=40, single=40, split=20, choice=60)


def best_line(packing: Packing, start: int, budget: Budget) -> Line:
    """Always a whole game, however small the budget."""
    rng, beam = random.Random(0), Beam(packing, start, budget)
    lines = [_hurried(packing, start, packing.layers[beam.saved])]
    for number in range(MOST_BEAMS):
        spent = max(budget.spent, number / MOST_BEAMS)
        if spent >= 1 or not lines[0].turns:
            break
        if spent < OPENING:
            lines += filter(None, [beam.search(start, 0, min(WIDTH, 4 ** (number + 1)), GREEDY.varied(rng))])
        else:
            progress = (spent - OPENING) / (1 - OPENING)
            chosen = rng.randrange(round(min(len(lines), MOST_RIVALS) ** (1 - progress)))
            tidy = spent > TIDY_FROM and not lines[0].result.cleared and number % 3 == 0
            share = rng.uniform(0, 0.7) if tidy else 0.15 + 0.35 * progress + 0.2 * rng.random()
            lines[chosen] = _replayed(lines[chosen], share, beam, (TIDY if tidy else GREEDY).varied(rng))
        lines.sort(key=lambda line: line.result, reverse=True)
    return lines[0]


def _replayed(line: Line, share: float, beam: Beam, taste: Taste) -> Line:
    """The line with a new ending after that share of its moves, unless that is worse."""
    kept = int(len(line.turns) * share)
    position, score, _ = line.turns[kept]
    rest = beam.search(position, score, WIDTH, taste)
    return Line(rest.result, [*line.turns[:kept], *rest.turns]) if rest and rest.result >= line.result else line


def _hurried(packing: Packing, position: int, saved: int) -> Line:
    """Any move, with the saved color last."""
    turns, score = [], 0
    while group := next(packing.groups(position & ~saved), 0) or next(packing.groups(position), 0):
        turns.append(Turn(position, score, group))
        position, score = packing.after(position, group), score + points(group.bit_count())
    return Line(Result.ending(position, score), turns)
