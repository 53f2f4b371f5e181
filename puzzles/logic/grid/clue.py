"""A grid's clue, as the ways in which the boxes that it speaks of can be filled.

`age(Ben) == age(dog) + 2` speaks of Ben's line against the ages, of the dog's, and of the box that the two share.
A *way* is the boxes among those that are ticked. What a clue joins with `and` is listed apart, as its *parts*.
"""

import ast
from collections.abc import Iterator, Sequence
from copy import copy
from functools import cached_property, reduce
from itertools import combinations, islice, permutations, product
from math import prod
from operator import and_
from typing import NamedTuple

from rizume.engine.bits import bits, union
from rizume.engine.clock import tick
from rizume.engine.message import Message
from rizume.engine.model.encoding import Model
from rizume.engine.model.state import State
from rizume.engine.rules.rule import Rule
from rizume.engine.rules.table import MOST_REMEMBERED
from rizume.puzzles.logic.evaluation import predicate, variables
from rizume.puzzles.logic.grid.staircase import Staircase
from rizume.puzzles.logic.written_clue import WrittenClue

#: In place of a category: the item's row itself, which can only be the same as another's or not.
ROW = -1
#: So many ways a person can compare at a glance.
FEW_WAYS = 24


class GridTerm(NamedTuple):
    """What an item has in a category."""

    item: int
    category: int = ROW

    def node(self) -> ast.Name:
        return ast.Name(f"{self.item}:{self.category}")

    @classmethod
    def named(cls, variable: str) -> "GridTerm":
        return cls(*map(int, variable.split(":")))


def conjuncts(tree: ast.expr) -> list[ast.expr]:
    if isinstance(tree, ast.BoolOp) and isinstance(tree.op, ast.And):
        return [part for value in tree.values for part in conjuncts(value)]
    return [tree]


class CluePart:
    def __init__(self, staircase: Staircase, tree: ast.expr) -> None:
        self.staircase = staircase
        self.tree = tree
        self.terms = [GridTerm.named(name) for name in variables(tree)]
        self.items = list(dict.fromkeys(term.item for term in self.terms))
        #: The terms that are lines of the grid.
        self.lines = [term for term in self.terms if term.category not in (ROW, staircase.category_of[term.item])]
        self._pairs = [pair for pair in combinations(self.items, 2) if pair[1] in staircase.boxes[pair[0]]]
        self.scope = union(staircase.boxes[one][other] for one, other in self._pairs)
        self.scope |= union(staircase.lines[item][category] for item, category in self.lines)
        self._yields: dict[tuple[int, int], tuple[int, int] | None] = {}

    def arrangements(self, most: int) -> int:
        """How many `rows` must try, at most. The count stops once it is past `most`."""
        values = prod(len(self.staircase.items[term.category]) for term in self.lines)
        return values * sum(1 for _ in islice(self._seatings({}), most // values + 1))

    def _seatings(self, rows: dict[int, int]) -> Iterator[dict[int, int]]:
        """Each way to say which of its items share a row."""
        if len(rows) == len(self.items):
            yield rows
            return
        item = self.items[len(rows)]
        category_of = self.staircase.category_of
        taken = {row for other, row in rows.items() if category_of[other] == category_of[item]}
        for row in range(1, min(max(rows.values(), default=0) + 1, self.staircase.rows) + 1):
            if row not in taken:
                yield from self._seatings(rows | {item: row})

    def _fillings(self, rows: dict[int, int], category: int) -> list[dict[tuple[int, int], int]]:
        """Each way to give a name of the category to the rows that it is read in, by row and category."""
        staircase = self.staircase
        fixed = {(row, category): item for item, row in rows.items() if staircase.category_of[item] == category}
        wanted = sorted({(rows[item], its) for item, its in self.terms if its == category} - fixed.keys())
        free = [item for item in staircase.items[category] if item not in rows]
        repeats = staircase.categories[category].repeats
        choices = product(free, repeat=len(wanted)) if repeats else permutations(free, len(wanted))
        return [fixed | dict(zip(wanted, chosen, strict=True)) for chosen in choices]

    @cached_property
    def rows(self) -> list[int]:
        """All its ways. They are listed when first needed, which is under the time limit."""
        staircase = self.staircase
        holds = predicate(self.tree)
        ways = []
        read = sorted({term.category for term in self.terms} - {ROW})
        for rows in self._seatings({}):
            together = union(staircase.boxes[one][other] for one, other in self._pairs if rows[one] == rows[other])
            for fillings in product(*(self._fillings(rows, category) for category in read)):
                tick()
                has = {place: item for filling in fillings for place, item in filling.items()}
                values = [
                    rows[item] if its == ROW else staircase.amounts[has[rows[item], its]] for item, its in self.terms
                ]
                if holds(values):
                    ways.append(
                        together | union(staircase.boxes[item][has[rows[item], its]] for item, its in self.lines)
                    )
        return ways

    def ways(self, live: int, held: int) -> list[int]:
        gone = self.scope & ~live
        held &= self.scope
        return [way for way in self.rows if not way & gone and way & held == held]

    def yields(self, live: int, held: int) -> tuple[int, int] | None:
        """The boxes that every way left ticks, and those that every way crosses out. None if no way is left."""
        key = live & self.scope, held & self.scope
        if key not in self._yields:
            if len(self._yields) > MOST_REMEMBERED:
                self._yields.clear()
            ways = self.ways(*key)
            self._yields[key] = (reduce(and_, ways), self._crossed_by(ways)) if ways else None
        return self._yields[key]

    def _crossed_by(self, ways: Sequence[int]) -> int:
        """Who is from Ely or from York is from no other town, though the clue names none."""
        beyond = reduce(and_, map(self.staircase.beside, ways)) if len(ways) <= FEW_WAYS else 0
        return self.scope & ~union(ways) | beyond


class GridClue(Rule):
    def __init__(self, number: int, written: WrittenClue, staircase: Staircase) -> None:
        self.written = written
        self.parts = [CluePart(staircase, tree) for tree in conjuncts(written.tree)]
        self.quote = written.quote(number)
        scope = union(part.scope for part in self.parts)
        super().__init__(f"clue:{number}", scope, Message("rule.clue", {"quote": self.quote}))

    def broken(self, state: State) -> bool:
        return any(part.yields(state.live, state.held) is None for part in self.parts)

    def failing(self, state: State) -> "GridClue":
        """The same rule, able to say why it is broken in this position."""
        told = copy(self)
        for part in self.parts:
            if part.yields(state.live, state.held) is None:
                reading = ClueReading(part, known_in(state), NOTHING_KNOWN)
                told.says = Message("rule.failing", {"clue": self, "failing": (self, reading)})
        return told

    def encode(self, model: Model) -> None:
        self.encode_unless(model, [])

    def encode_unless(self, model: Model, unless: Sequence[int]) -> None:
        """The clue holds, or else one of these literals does."""
        for part in self.parts:
            chosen = [model.fresh() for _ in part.rows]
            model.clause([*chosen, *unless])
            lines = union(part.staircase.lines[item][category] for item, category in part.lines)
            for choice, way in zip(chosen, part.rows, strict=True):
                tick()
                for literal in model.literals(way) + model.denials(part.scope & ~lines & ~way):
                    model.clause([-choice, literal])


class Known(NamedTuple):
    """Some ticks and crosses."""

    ticks: int
    crosses: int


NOTHING_KNOWN = Known(0, 0)


class ClueReading(NamedTuple):
    """In a position, a part of a clue gives these ticks and crosses; or with none, it cannot be met."""

    part: CluePart
    known: Known
    gives: Known

    def needed(self, kept: int = 0) -> Known:
        """As little of what is known as it takes to see that. A tick stays rather than the crosses beside it."""
        ticks = self.known.ticks & self.part.scope
        crosses = self.known.crosses & self.part.scope
        for candidate in bits(crosses):
            if self._follows(ticks, crosses ^ 1 << candidate):
                crosses ^= 1 << candidate
        for candidate in bits(ticks & ~kept):
            if self._follows(ticks ^ 1 << candidate, crosses):
                ticks ^= 1 << candidate
        return Known(ticks, crosses)

    def _follows(self, ticks: int, crosses: int) -> bool:
        found = self.part.yields(~crosses, ticks)
        if found is None or not any(self.gives):
            return found is None
        return not (self.gives.ticks & ~found[0] or self.gives.crosses & ~found[1])


def known_in(state: State) -> Known:
    return Known(state.held, ~state.live)
