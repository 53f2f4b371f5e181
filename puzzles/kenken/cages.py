"""A cage, its rule, and the ways to fill it."""

from collections.abc import Sequence
from functools import lru_cache
from math import prod
from typing import Any, NamedTuple

from rizume.engine.bits import contains, just
from rizume.engine.clock import tick
from rizume.engine.kinds.spots import Spot, spot_name
from rizume.engine.message import Listing, Message
from rizume.engine.model.state import State
from rizume.engine.rules import sequence
from rizume.engine.rules.table import Table
from rizume.puzzles.common.digits import Combination
from rizume.puzzles.common.latin import Latin
from rizume.puzzles.common.total import Total
from rizume.puzzles.kenken.signs import ADD, DIVIDE, MULTIPLY, OPERATIONS, SUBTRACT

JOINERS = {ADD: "plus", SUBTRACT: "minus", MULTIPLY: "times", DIVIDE: "over"}
#: A cage with more ways to fill its first few cells is not listed.
MOST_FILLINGS = 12_000


class Tally(NamedTuple):
    """The sum, the product and the largest of some digits. One that is of no more use is 0."""

    total: int
    product: int
    largest: int


class CageClue(NamedTuple):
    """A difference or a quotient is of the largest digit and all the others. The operation may be hidden."""

    target: int
    operation: str
    spots: tuple[Spot, ...]

    def __str__(self) -> str:
        return f"{self.target}{self.operation}"

    @property
    def printed(self) -> str:
        return str(self).replace(SUBTRACT, "−")

    @property
    def operations(self) -> Sequence[str]:
        """Those that it may have."""
        if self.operation:
            return [self.operation]
        return OPERATIONS if len(self.spots) == 2 else (ADD, MULTIPLY)

    def operation_of(self, digits: Sequence[int]) -> str:
        """One that makes the target of these, if there is any."""
        return self._operation_at(Tally(sum(digits), prod(digits), max(digits)))

    def _operation_at(self, tally: Tally) -> str:
        total, product, largest = tally
        makes = {
            ADD: total == self.target,
            MULTIPLY: product == self.target,
            SUBTRACT: total and 2 * largest - total == self.target,
            DIVIDE: product and largest * largest == product * self.target,
        }
        return next((operation for operation in self.operations if makes[operation]), "")

    def as_automaton(self, name: str, says: Message, terms: Sequence[dict[int, int]]) -> sequence.Sequence:
        """It does not know which cells must differ."""
        operations = self.operations
        side = len(terms[0])
        most_total = max(self.target if ADD in operations else 0, 2 * side if SUBTRACT in operations else 0)
        needs_largest = SUBTRACT in operations or DIVIDE in operations
        start = Tally(0, 1, -1)  # no other has such a largest

        def is_useful(product: int) -> bool:
            divides_target = MULTIPLY in operations and self.target % product == 0
            return divides_target or (DIVIDE in operations and product <= side * side)

        def move(so_far: Tally, digit: int) -> Tally | None:
            total = product = 0
            if (so_far.total or so_far == start) and so_far.total + digit <= most_total:
                total = so_far.total + digit
            if so_far.product and is_useful(so_far.product * digit):
                product = so_far.product * digit
            if not (total or product):
                return None
            return Tally(total, product, max(so_far.largest, digit) if needs_largest else 0)

        return sequence.Sequence(name, says, terms, start, move, lambda tally: bool(self._operation_at(tally)))


def _fillings(puzzle: Latin, rule: sequence.Sequence, live: int) -> list[int] | None:
    """Each as the mask of its candidates. None if they are too many."""
    rivals = puzzle.groups.rivals
    partial = [(0, 0)]  # each is a node of the automaton, and the candidates that led there
    for layer in rule.layers:
        tick()
        moves: dict[int, list[tuple[int, int]]] = {}
        for source, candidate, target in layer:
            if contains(live, candidate):
                moves.setdefault(source, []).append((candidate, target))
        partial = [
            (target, filled | just(candidate))
            for node, filled in partial
            for candidate, target in moves.get(node, ())
            if not rivals[candidate] & filled
        ]
        if len(partial) > MOST_FILLINGS:
            return None
    return [filled for _, filled in partial]


class KenKenCage(Total):
    """Its rule is a table of its fillings, or for a large one an automaton."""

    def __init__(self, puzzle: Latin, clue: CageClue) -> None:
        self._puzzle = puzzle
        self.clue = clue
        self.spots = clue.spots
        cell = spot_name(clue.spots[0])
        self.says = Message("cage", {"clue": clue.printed, "cell": cell})
        says = Message("rule.cage", {"place": self.says, "target": clue.target})
        self._automaton = clue.as_automaton(f"cage:{cell}", says, list(map(puzzle.term, clue.spots)))
        scope = self._automaton.scope
        self._all = _fillings(puzzle, self._automaton, scope)
        self.is_exact = self._all is not None
        self.rule = self._automaton if self._all is None else Table(f"cage:{cell}", says, scope, self._all)
        self._within = lru_cache(maxsize=64)(self._find)
        self._digits = lru_cache(maxsize=MOST_FILLINGS)(self._digits_of)

    def _find(self, live: int) -> list[int]:
        if self._all is None:
            return _fillings(self._puzzle, self._automaton, live) or []
        gone = self.scope & ~live
        return [filling for filling in self._all if not filling & gone]

    def _digits_of(self, candidates: int) -> Combination:
        return tuple(sorted(self._puzzle.digits_in(candidates, self.spots)))

    def fillings(self, state: State[Any]) -> list[int]:
        """Those that are left, each as the mask of its candidates. Empty if they are too many."""
        return self._within(state.live & self.scope)

    def as_combinations(self, state: State[Any], fillings: Sequence[int]) -> list[Combination]:
        return sorted({self._digits(filling & ~state.held) for filling in fillings})

    def combinations(self, state: State[Any]) -> Sequence[Combination]:
        empty = self._puzzle.on(self._puzzle.choices(state.open, self.spots))
        return self.as_combinations(state, self._within(empty | state.held & self.scope))

    def fitting(self, state: State[Any]) -> Sequence[Combination]:
        return self.as_combinations(state, self.fillings(state))

    def needs(self, state: State[Any]) -> Message:
        placed = self._puzzle.digits_in(state.held, self.spots)
        args = {"cage": self.says, "placed": placed, "count": len(self.spots) - len(placed)}
        return Message("needs.rest" if placed else "needs.all", args)

    def spelled(self, state: State[Any], combination: Combination) -> Listing:
        """With the digits that it has."""
        digits = [*combination, *self._puzzle.digits_in(state.held, self.spots)]
        operation = self.clue.operation_of(digits)
        return Listing(sorted(digits, reverse=operation in (SUBTRACT, DIVIDE)), JOINERS[operation])
