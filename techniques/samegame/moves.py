"""Three grounds for a move: there is no other; every line was tried; or it begins the best line that was found."""

import math
from collections.abc import Iterator
from functools import lru_cache

from rizume.engine import clock
from rizume.engine.bits import bits, lowest
from rizume.engine.kernel.compiled import is_compiled
from rizume.engine.message import Message
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.samegame.packing import BONUS, points
from rizume.puzzles.samegame.puzzle import SameGame
from rizume.puzzles.samegame.survey import Payoff, survey
from rizume.techniques.samegame.budget import Budget
from rizume.techniques.samegame.search import best_line

Board = State[SameGame]
FEW = 3  # so few tiles of a color can only go all at once
SHARE_OF_SURVEY, SHARE_OF_SEARCH = 0.3, 0.9  # of the time left
BUDGET = 5_000_000 if is_compiled() else 100_000  # moves


def _move(state: Board, group: int, say: str = "text", depth: int = 0, size: int = 0, **args: object) -> Step:
    puzzle = state.puzzle
    tiles, spots = puzzle.tiles_of(group, state.live), puzzle.spots(state.live)
    color, count = puzzle.colors[lowest(tiles)], tiles.bit_count()
    row, column = min(spots[tile] for tile in bits(tiles))
    all_of_them = tiles == state.live & puzzle.companies[color].scope
    sort = "clears" if tiles == state.live else "plain" if not all_of_them else "few" if count <= FEW else "last"
    about = {"count": count, "color": puzzle.color_said(color), "row": row + 1, "column": column + 1}
    move = Message(f"move.{sort}", {**about, "points": points(count), "bonus": BONUS})
    return Step(remove=tiles, say=say, args={"move": move, **args}, depth=depth, size=size)


def only_move(state: Board) -> Iterator[Step]:
    groups = list(state.puzzle.packing.groups(state.puzzle.position(state.live)))
    if len(groups) == 1:
        yield _move(state, groups[0])


@lru_cache(maxsize=1)  # once for a solve, which its deadline tells from the next
def _survey(puzzle: SameGame, deadline: float) -> dict[int, Payoff] | None:
    try:
        with clock.limit(clock.seconds_left() * SHARE_OF_SURVEY):
            return survey(puzzle.packing, puzzle.position(puzzle.start.live))
    except clock.OutOfTime:
        if deadline == math.inf:
            raise
        return None


def best_move(state: Board) -> Iterator[Step]:
    """On a board small enough to try every line. A step's size is the number of moves that would be worse."""
    packing, position = state.puzzle.packing, state.puzzle.position(state.live)
    if best := _survey(state.puzzle, clock.deadline()):
        results = {group: best[packing.after(position, group)].plus(group) for group in packing.groups(position)}
        top = best[position]
        worse = sum(result < top for result in results.values())
        say = ("clears" if top.cleared else "leaves") + ("" if worse else "-any")
        for group, result in results.items():
            if result == top:
                yield _move(state, group, say, 1, worse, choices=len(results), gain=top.score)


@lru_cache(maxsize=1)
def _plans(puzzle: SameGame, budget: int, deadline: float) -> dict[int, tuple[int, Payoff]]:
    """For each position on a line that this solve has found: the group to remove, and where the line leads."""
    return {}


def searched_move(state: Board, *, budget: int = BUDGET) -> Iterator[Step]:
    """The search runs once, and the later steps follow its line. Without a time limit it tries `budget` moves."""
    packing, position = state.puzzle.packing, state.puzzle.position(state.live)
    plans = _plans(state.puzzle, budget, clock.deadline())
    if position not in plans:
        line = best_line(packing, position, Budget(budget, clock.seconds_left() * SHARE_OF_SEARCH))
        for turn in line.turns:
            plans[turn.position] = turn.group, Payoff(line.result.cleared, line.result.score - turn.score)
    if position in plans:
        group, result = plans[position]
        yield _move(state, group, "clears" if result.cleared else "leaves", 1, gain=result.score)
