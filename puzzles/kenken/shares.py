"""Whole lines have a known sum and a known product, and each cage that reaches into them has its share of that."""

import re
from collections.abc import Collection, Sequence
from math import prod
from typing import Any

from rizume.engine.clock import tick
from rizume.engine.message import Message
from rizume.engine.model.encoding import Model
from rizume.engine.model.state import State
from rizume.engine.rules.rule import Rule, scope_of
from rizume.puzzles.common.latin import Latin
from rizume.puzzles.kenken.cages import KenKenCage
from rizume.puzzles.kenken.signs import ADD, MULTIPLY

MOST_LINES = {"sum": 4, "product": 2}
#: The share of a cage with more ways to be filled counts as unknown.
MOST_FILLINGS = 400
NAME = re.compile(r"(sum|product):(row|col):([1-9][0-9]?)-([1-9][0-9]?)")


class WholeLines(Rule):
    """A lemma about some neighboring rows or columns, from `first` to `last`."""

    def __init__(
        self, puzzle: Latin, cages: Sequence[KenKenCage], measure: str, sort: str, first: int, last: int
    ) -> None:
        self._puzzle = puzzle
        self.is_sum = measure == "sum"
        self.count = last - first + 1
        spots = {spot for line in puzzle.lines[sort][first - 1 : last] for spot in line.spots}
        #: The cells that each cage has inside.
        self.parts = {cage: inside for cage in cages if (inside := [spot for spot in cage.spots if spot in spots])}
        self.whole = self.of([*puzzle.digits] * self.count)
        lines = Message(f"houses.{sort}", {"numbers": list(range(first, last + 1))})
        says = Message(f"rule.{measure}", {"place": lines, "count": self.count, "whole": self.whole})
        super().__init__(f"{measure}:{sort}:{first}-{last}", scope_of(cage.rule for cage in self.parts), says)
        self._known: dict[tuple[KenKenCage, int], dict[int, int]] = {}

    def of(self, numbers: Collection[int]) -> int:
        return sum(numbers) if self.is_sum else prod(numbers)

    def left_by(self, shares: Collection[int]) -> int:
        """What the other cells must make."""
        return self.whole - sum(shares) if self.is_sum else self.whole // prod(shares)

    def shares(self, state: State[Any], cage: KenKenCage) -> dict[int, int]:
        """What its cells inside can make, each with the candidates of the fillings that do. Empty if unknown."""
        key = cage, state.live & cage.scope
        if key not in self._known:
            self._known[key] = self._find_shares(state, cage)
        return self._known[key]

    def _find_shares(self, state: State[Any], cage: KenKenCage) -> dict[int, int]:
        is_inside = len(self.parts[cage]) == len(cage.spots)
        if is_inside and cage.clue.operation == (ADD if self.is_sum else MULTIPLY):
            return {cage.clue.target: cage.scope}
        fillings = cage.fillings(state)
        if len(fillings) > MOST_FILLINGS:
            return {}
        found: dict[int, int] = {}
        for filling in fillings:
            share = self.of(self._puzzle.digits_in(filling, self.parts[cage]))
            found[share] = found.get(share, 0) | filling
        return found

    def broken(self, state: State) -> bool:
        if any(cage.rule.broken(state) for cage in self.parts):
            return True
        reached = {self.of([])}
        for cage, spots in self.parts.items():
            tick()
            shares = self.shares(state, cage)
            terms = [list(shares)] if shares else [self._puzzle.digits_at(state.live, spot) for spot in spots]
            for choices in terms:
                reached = {self.of([so_far, more]) for so_far in reached for more in choices}
                reached = {each for each in reached if self.is_sum or self.whole % each == 0}
        return self.whole not in reached

    def encode(self, model: Model) -> None:
        """It follows from the puzzle's rules."""


def lines_named(puzzle: Latin, cages: Sequence[KenKenCage], name: str) -> WholeLines | None:
    match = NAME.fullmatch(name)
    if not match:
        return None
    measure, sort, first, last = match[1], match[2], int(match[3]), int(match[4])
    is_there = first <= last <= puzzle.side and last - first < MOST_LINES[measure]
    return WholeLines(puzzle, cages, measure, sort, first, last) if is_there else None
