"""A grid's clue, as the ways in which the boxes that it speaks of can be filled.

`age(Ben) == age(dog) + 2` speaks of Ben's line against the ages, of the dog's, and of the box that the two share.
A *way* is the boxes among those that are ticked. What a clue joins with `and` is listed apart, as its *parts*.
"""

import ast
from collections.abc import Iterator, Sequence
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
from rizume.puzzles.logic.formula import predicate, variables
from rizume.puzzles.logic.grid.cast import Cast

#: In place of a category: the item's row itself, which can only be the same as another's or not.
ROW = -1
#: So many ways a person can compare at a glance.
FEW_WAYS = 24


class Term(NamedTuple):
    """What an item has in a category."""

    item: int
    category: int = ROW

    def node(self) -> ast.Name:
        return ast.Name(f"{self.item}:{self.category}")


class Stated(NamedTuple):
    """A clue as it was written, and as a tree whose variables are terms."""

    rule: str
    text: str
    tree: ast.expr
    #: For what a knight or a knave says: who speaks, and the attribute that tells which they are.
    speaker: Term | None = None


def conjuncts(tree: ast.expr) -> list[ast.expr]:
    if isinstance(tree, ast.BoolOp) and isinstance(tree.op, ast.And):
        return [part for value in tree.values for part in conjuncts(value)]
    return [tree]


class Part:
    def __init__(self, cast: Cast, tree: ast.expr) -> None:
        self.cast, self.tree = cast, tree
        self.terms = [Term(*map(int, name.split(":"))) for name in variables(tree)]
        self.items = list(dict.fromkeys(term.item for term in self.terms))
        #: The terms that are lines of the grid.
        self.lines = [term for term in self.terms if term.category not in (ROW, cast.category_of[term.item])]
        self._pairs = [pair for pair in combinations(self.items, 2) if pair[1] in cast.boxes[pair[0]]]
        self.scope = union(cast.boxes[one][other] for one, other in self._pairs)
        self.scope |= union(cast.lines[item][category] for item, category in self.lines)
        self._yields: dict[tuple[int, int], tuple[int, int] | None] = {}

    def arrangements(self, most: int) -> int:
        """How many `rows` must try, at most. The count stops once it is past `most`."""
        values = prod(len(self.cast.items[term.category]) for term in self.lines)
        return values * sum(1 for _ in islice(self._seatings({}), most // values + 1))

    def _seatings(self, rows: dict[int, int]) -> Iterator[dict[int, int]]:
        """Each way to say which of its items share a row."""
        if len(rows) == len(self.items):
            yield rows
            return
        item, category_of = self.items[len(rows)], self.cast.category_of
        taken = {row for other, row in rows.items() if category_of[other] == category_of[item]}
        for row in range(1, min(max(rows.values(), default=0) + 1, self.cast.rows) + 1):
            if row not in taken:
                yield from self._seatings(rows | {item: row})

    def _fillings(self, rows: dict[int, int], category: int) -> list[dict[tuple[int, int], int]]:
        """Each way to give a name of the category to the rows that it is read in, by row and category."""
        cast = self.cast
        fixed = {(row, category): item for item, row in rows.items() if cast.category_of[item] == category}
        wanted = sorted({(rows[item], its) for item, its in self.terms if its == category} - fixed.keys())
        free = [item for item in cast.items[category] if item not in rows]
        repeats = cast.categories[category].repeats
        choices = product(free, repeat=len(wanted)) if repeats else permutations(free, len(wanted))
        return [fixed | dict(zip(wanted, chosen, strict=True)) for chosen in choices]

    @cached_property
    def rows(self) -> list[int]:
        """All its ways. They are listed when first needed, which is under the time limit."""
        cast, holds, ways = self.cast, predicate(self.tree), []
        read = sorted({term.category for term in self.terms} - {ROW})
        for rows in self._seatings({}):
            together = union(cast.boxes[one][other] for one, other in self._pairs if rows[one] == rows[other])
            for fillings in product(*(self._fillings(rows, category) for category in read)):
                tick()
                has = {place: item for filling in fillings for place, item in filling.items()}
                values = [rows[item] if its == ROW else cast.amounts[has[rows[item], its]] for item, its in self.terms]
                if holds(values):
                    ways.append(together | union(cast.boxes[item][has[rows[item], its]] for item, its in self.lines))
        return ways

    def ways(self, live: int, held: int) -> list[int]:
        gone, held = self.scope & ~live, self.scope & held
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
        beyond = reduce(and_, map(self.cast.beside, ways)) if len(ways) <= FEW_WAYS else 0
        return self.scope & ~union(ways) | beyond


class GridClue(Rule):
    def __init__(self, number: int, stated: Stated, cast: Cast) -> None:
        self.stated = stated
        self.parts = [Part(cast, tree) for tree in conjuncts(stated.tree)]
        fields = {"number": number, "rule": stated.rule, "text": stated.text}
        self.quote = Message("quote.text" if stated.text else "quote.rule", fields)
        scope = union(part.scope for part in self.parts)
        super().__init__(f"clue:{number}", scope, Message("rule.clue", {"quote": self.quote}))

    def broken(self, state: State) -> bool:
        return any(part.yields(state.live, state.held) is None for part in self.parts)

    def encode(self, model: Model) -> None:
        self.encode_unless(model, [])

    def encode_unless(self, model: Model, unless: Sequence[int]) -> None:
        """The clue holds, or else one of these literals does."""
        for part in self.parts:
            chosen = [model.fresh() for _ in part.rows]
            model.clause([*chosen, *unless])
            lines = union(part.cast.lines[item][category] for item, category in part.lines)
            for choice, way in zip(chosen, part.rows, strict=True):
                tick()
                for literal in model.literals(way) + model.denials(part.scope & ~lines & ~way):
                    model.clause([-choice, literal])


class Known(NamedTuple):
    """Some ticks and crosses."""

    ticks: int
    crosses: int


class Grounds(NamedTuple):
    """In a position, a part of a clue gives these ticks and crosses; or with none, it cannot be met."""

    part: Part
    known: Known
    gives: Known

    def needed(self, kept: int = 0) -> Known:
        """As little of what is known as it takes to see that. A tick stays rather than the crosses beside it."""
        ticks, crosses = self.known.ticks & self.part.scope, self.known.crosses & self.part.scope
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
