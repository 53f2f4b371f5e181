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
from rizume.puzzles.samegame.every_line import Payoff, best_payoffs, move_payoffs
from rizume.puzzles.samegame.packing import BONUS, points
from rizume.puzzles.samegame.puzzle import SameGame
from rizume.techniques.samegame.budget import SearchBudget
from rizume.techniques.samegame.search import best_line

FEW = 3  # so few tiles of a color can only go all at once
SHARE_OF_PROOF, SHARE_OF_SEARCH = 0.3, 0.9  # of the time left
BUDGET = 5_000_000 if is_compiled() else 100_000  # moves


def only_move(state: State[SameGame]) -> Iterator[Step]:
    groups = list(state.puzzle.packing.groups(state.puzzle.position(state.live)))
    if len(groups) == 1:
        yield _move(state, groups[0])


def best_move(state: State[SameGame]) -> Iterator[Step]:
    """On a board small enough to try every line. A step's size is the number of moves that would be worse."""
    best = _tried_in_time(state.puzzle, clock.deadline())
    if best is None:
        return
    position = state.puzzle.position(state.live)
    payoffs = move_payoffs(state.puzzle.packing, position, best)
    top = best[position]
    worse = sum(payoff < top for payoff in payoffs.values())
    say = ("clears" if top.cleared else "leaves") + ("" if worse else "-any")
    for group, payoff in payoffs.items():
        if payoff == top:
            yield _move(state, group, say, depth=1, size=worse, choices=len(payoffs), gain=top.score)


@lru_cache(maxsize=1)  # once for a solve, which its deadline tells from the next
def _tried_in_time(puzzle: SameGame, deadline: float) -> dict[int, Payoff] | None:
    try:
        with clock.limit(clock.seconds_left() * SHARE_OF_PROOF):
            return best_payoffs(puzzle.packing, puzzle.position(puzzle.start.live))
    except clock.OutOfTime:
        if deadline == math.inf:
            raise
        return None


def searched_move(state: State[SameGame], *, budget: int = BUDGET) -> Iterator[Step]:
    """The search runs once, and the later steps follow its line. Without a time limit it tries `budget` moves."""
    position = state.puzzle.position(state.live)
    plans = _plans(state.puzzle, budget, clock.deadline())
    if position not in plans:
        line = best_line(state.puzzle.packing, position, SearchBudget(budget, clock.seconds_left() * SHARE_OF_SEARCH))
        for turn in line.turns:
            plans[turn.position] = turn.group, Payoff(line.payoff.cleared, line.payoff.score - turn.score)
    if position in plans:
        group, payoff = plans[position]
        yield _move(state, group, "clears" if payoff.cleared else "leaves", depth=1, gain=payoff.score)


@lru_cache(maxsize=1)
def _plans(puzzle: SameGame, budget: int, deadline: float) -> dict[int, tuple[int, Payoff]]:
    """For each position on a line that this solve has found: the group to remove, and where the line leads."""
    return {}


def _move(
    state: State[SameGame], group: int, say: str = "text", *, depth: int = 0, size: int = 0, **args: object
) -> Step:
    tiles = state.puzzle.tiles_of(group, state.live)
    return Step(remove=tiles, say=say, args={"move": _described(state, tiles), **args}, depth=depth, size=size)


def _described(state: State[SameGame], tiles: int) -> Message:
    puzzle = state.puzzle
    color = puzzle.colors[lowest(tiles)]
    count = tiles.bit_count()
    if tiles == state.live:
        sort = "clears"
    elif tiles == state.live & puzzle.color_rules[color].scope:
        sort = "few" if count <= FEW else "last"
    else:
        sort = "plain"
    spots = puzzle.spots(state.live)
    row, column = min(spots[tile] for tile in bits(tiles))
    about = {"count": count, "color": puzzle.color_said(color), "row": row + 1, "column": column + 1}
    return Message(f"move.{sort}", {**about, "points": points(count), "bonus": BONUS})
