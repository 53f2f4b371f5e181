"""The search for a good line: many narrow beams, each with a style of its own.

The first ones play whole games. Each later one keeps the opening of such a game and replays its remainder, from a point
that moves later and later, while the weaker games drop out. That scores more than one wide beam does for the same work.
"""

import random

from rizume.puzzles.samegame.packing import Packing, points
from rizume.puzzles.samegame.survey import Payoff
from rizume.techniques.samegame.beam import Beam, Budget, Line, Turn, merit
from rizume.techniques.samegame.taste import HOARDER, Style

WIDTH = 4  # at the first move
MOST_RIVALS = 8
MOST_BEAMS = 2000  # however long the time limit
OPENING = 0.2  # the share of the budget for whole games


def best_line(packing: Packing, start: int, budget: Budget) -> Line:
    """Always a whole game, however small the budget."""
    rng, beam = random.Random(0), Beam(packing, start, budget)
    lines = [_hurried(packing, start, beam.saved)]
    for number in range(MOST_BEAMS):
        spent = max(budget.spent, number / MOST_BEAMS)
        if spent >= 1 or not lines[0].turns:
            break
        if spent < OPENING:
            lines += filter(None, [beam.search(start, 0, WIDTH, HOARDER.varied(rng))])
        else:
            progress = (spent - OPENING) / (1 - OPENING)
            chosen = rng.randrange(round(min(len(lines), MOST_RIVALS) ** (1 - progress)))
            share = 0.15 + 0.45 * progress + 0.2 * rng.random()
            lines[chosen] = _replayed(lines[chosen], share, beam, HOARDER.varied(rng))
        lines.sort(key=lambda line: merit(line.result), reverse=True)
    return lines[0]


def _replayed(line: Line, share: float, beam: Beam, style: Style) -> Line:
    """The line with a new ending after that share of its moves, unless that is worse."""
    kept = int(len(line.turns) * share)
    position, score, _ = line.turns[kept]
    rest = beam.search(position, score, WIDTH, style)
    if rest and merit(rest.result) >= merit(line.result):
        return Line(rest.result, [*line.turns[:kept], *rest.turns])
    return line


def _hurried(packing: Packing, position: int, saved: int) -> Line:
    """Any move, with the saved color last."""
    turns, score = [], 0
    while group := next(packing.groups(position & ~saved), 0) or next(packing.groups(position), 0):
        turns.append(Turn(position, score, group))
        position, score = packing.after(position, group), score + points(group.bit_count())
    return Line(Payoff.ending(position, score), turns)
