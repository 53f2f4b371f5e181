"""Drafts for a kind that only says which clues a solution has. The solution is planted at random on an empty board."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any, TypeVar, final

from rizume.engine.bits import bits, contains, just, lowest
from rizume.engine.clock import tick
from rizume.engine.errors import RizumeError, quoted
from rizume.engine.kinds.kind import Drafting
from rizume.engine.kinds.placement import CLUES, PLACEMENT, Placement
from rizume.engine.kinds.source import Options
from rizume.engine.kinds.spots import Spot
from rizume.engine.model.state import State
from rizume.engine.rules.graph import GraphRule
from rizume.engine.rules.rule import scope_of
from rizume.engine.solving.propagation import Propagation
from rizume.engine.translatable import tr
from rizume.puzzles.common.geometry import Rect, checked_rect
from rizume.puzzles.common.lines import Lines, random_loop
from rizume.puzzles.common.pencil import Pencil
from rizume.puzzles.common.pencil_draft import FullyClued

P = TypeVar("P", bound=Pencil)
#: From an empty board and a solution of it.
CluesFor = Callable[[P, int], Mapping[Spot, Any]]
#: A search that takes more decisions than this, for each open candidate, is lost in a dead end.
MOST_DECISIONS = 8


def planting(
    empty: Callable[[Rect, Random], P],
    clues_for: CluesFor[P],
    size: tuple[int, int],
    *,
    share: float = 0.5,
    smallest: int = 3,
    anywhere: bool = True,
) -> Drafting:
    """`share` is the chance that a candidate holds where the rules leave the choice.

    Unless a clue may stand `anywhere`, no symmetry or pattern of clues can be asked for.
    """
    usual_columns, usual_rows = size

    def begin(columns: int, rows: int, options: Options, rng: Random) -> Planted | None:
        grid = checked_rect(rows, columns, smallest)
        placement = Placement.of(columns, rows, options).with_count_checked()
        planter = Planter(empty(grid, rng), clues_for, share, placement)
        draft = planter.draft_of(planter.first_solution(rng))
        if draft:
            draft.vet()
        return draft

    return Drafting(begin, (usual_columns, usual_rows), PLACEMENT if anywhere else [CLUES])


class Planter:
    """Finds random solutions of one empty board."""

    def __init__(self, board: P, clues_for: CluesFor[P], share: float, placement: Placement) -> None:
        self._board = board
        self._clues_for = clues_for
        self._share = share
        self._placement = placement
        self._propagation = Propagation(board, board.rules.values())

    def draft_of(self, solution: int | None) -> "Planted | None":
        """With the clues that stand as asked. None if there is no solution, or it lacks a clue of the pattern."""
        if solution is None:
            return None
        clues = self._clues_for(self._board, solution)
        placed = self._placement.kept_of(clues)
        if self._placement.pattern not in (None, placed):
            return None
        puzzle = self._board.with_clues(self._board.clues | {spot: clues[spot] for spot in placed})
        return Planted(puzzle, self, solution)

    def first_solution(self, rng: Random) -> int | None:
        """Edges that are decided one by one would soon close a small loop, so a long one is tried first."""
        board = self._board
        if isinstance(board, Lines):
            loop = random_loop(board, rng)
            solution = self._completed(board.start.after(loop, board.loop.scope & ~loop), rng)
            if solution is not None:
                return solution
        return self._completed(board.start, rng)

    def changed(self, solution: int, candidate: int, free: int, rng: Random) -> int | None:
        """One that differs at the candidate, and else only among the `free` ones and its neighbors."""
        start = self._board.start
        kept = start.open & ~(just(candidate) | free | self._propagation.near(just(candidate)))
        state = start.after(kept & solution, kept & ~solution)
        return self._completed(state.supposing(candidate, not contains(solution, candidate)), rng)

    def _completed(self, start: State[Any], rng: Random) -> int | None:
        """By deciding each open candidate in turn, and going back where a rule breaks."""
        untried = [] if start.clashes else [start]
        for _ in range(MOST_DECISIONS * start.open.bit_count() + 1):
            tick()
            if not untried:
                break
            state = self._propagation.closure(untried.pop())
            if state and state.open:
                candidate = lowest(state.open)
                holds = rng.random() < self._share
                untried += [state.supposing(candidate, not holds), state.supposing(candidate, holds)]
            elif state and not state.puzzle.broken_in(state):
                return state.held
        return None


@final
class Planted(FullyClued):
    def __init__(self, puzzle: Pencil, planter: Planter, solution: int) -> None:
        super().__init__(puzzle)
        self._planter = planter
        self._solution = solution
        self._all_clues = set(self.spare())

    def vet(self) -> None:
        """Clues that are false of their own solution would only make every try fail."""
        if rule := self.puzzle.broken_in(self.puzzle.solved_as(self._solution)):
            text = tr(
                "the clues of a planted {kind} solution break its rule {name}.",
                kind=self.puzzle.kind,
                name=quoted(rule.name),
            )
            raise RizumeError(text)

    def varied(self, unsettled: int, rng: Random) -> "Planted | None":
        """The solution changes around one candidate. The clues that were taken away stay away."""
        candidate = rng.choice(bits(unsettled))
        local_rules = [rule for rule in self.puzzle.constraints if not isinstance(rule, GraphRule)]
        free = scope_of(rule for rule in local_rules if contains(rule.scope, candidate))
        other = self._planter.draft_of(self._planter.changed(self._solution, candidate, free, rng))
        return other.without(self._all_clues - set(self.spare())) if other else None
