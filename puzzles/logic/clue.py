"""A zebra puzzle's clue: as it was written, and as the table of the arrangements that it allows."""

import ast
from collections.abc import Callable, Sequence
from copy import copy
from functools import cached_property
from itertools import permutations, product
from typing import NamedTuple

from rizume.engine.bits import bits, union
from rizume.engine.clock import tick
from rizume.engine.message import Message
from rizume.engine.rules.rule import Rule
from rizume.engine.rules.table import Table
from rizume.puzzles.logic.formula import predicate, variables

#: Some names of a clue in their places: as candidates, and as positions.
Arrangement = tuple[int, tuple[int, ...]]
#: Relations that have plain words. A clue gets those of the first that means the same, however it is written.
RELATIONS: dict[str, Callable[..., bool]] = {
    "same": lambda a, b: a == b,
    "apart": lambda a, b: a != b,
    "just-before": lambda a, b: a + 1 == b,
    "next-to": lambda a, b: abs(a - b) == 1,
    "before": lambda a, b: a < b,
    "not-after": lambda a, b: a <= b,
    "not-next-to": lambda a, b: abs(a - b) != 1,
    "two-apart": lambda a, b: abs(a - b) == 2,
    "same-parity": lambda a, b: (a - b) % 2 == 0,
    "other-parity": lambda a, b: (a - b) % 2 == 1,
    "between": lambda a, b, c: b < a < c or c < a < b,
    "in-order": lambda a, b, c: a < b < c,
    "flanked": lambda a, b, c: abs(a - b) == abs(a - c) == 1 and b != c,
    "either": lambda a, b, c: a in (b, c),
    "just-one": lambda a, b, c: (a == b) != (a == c),
    "not-both": lambda a, b, c: a != b or a != c,
}


class Written(NamedTuple):
    rule: str
    #: The sentence that explanations quote, if it has one.
    text: str
    tree: ast.expr

    def gist(self, positions: int) -> Message:
        names, holds = variables(self.tree), predicate(self.tree)
        for key, relation in RELATIONS.items():
            for order in permutations(names) if relation.__code__.co_argcount == len(names) else ():
                places = product(range(1, positions + 1), repeat=len(names))
                if all(relation(*at) == holds([at[order.index(name)] for name in names]) for at in places):
                    return Message(f"gist.{key}", dict(zip("abc", order, strict=False)))
        places = product(range(1, positions + 1), repeat=len(names))
        if len(names) > 1 and all(holds(at) == (len(set(at)) == len(at)) for at in places):
            return Message("gist.different", {"names": names})
        return Message("gist.other")


class Clue(Table):
    """`names` has the candidates of each name in it. No row puts two of one category in the same position."""

    def __init__(self, number: int, written: Written, names: Sequence[int], rivals: Sequence[int]) -> None:
        self.written, self.names = written, names
        self._rivals = rivals
        self.quote = Message("quote.text" if written.text else "quote.rule", {"number": number, **written._asdict()})
        Rule.__init__(self, f"clue:{number}", union(names), Message("rule.clue", {"quote": self.quote}))

    @cached_property
    def rows(self) -> Sequence[int]:  # type: ignore[override]
        """Listed when first needed, which is under the time limit."""
        *others, last = [list(enumerate(bits(name), 1)) for name in self.names]
        begun: list[Arrangement] = [(0, ())]
        for options in others:
            begun = [wider for its in begun for wider in self._wider(its, options)]
        holds = predicate(self.written.tree)
        return [row for its in begun for row, places in self._wider(its, last) if holds(places)]

    def fits(self, groups: Sequence[int]) -> bool:
        """Its rows do, and are not listed for this."""
        return all(name in groups for name in self.names)

    def _wider(self, begun: Arrangement, options: Sequence[tuple[int, int]]) -> list[Arrangement]:
        """Each way to add a name, whose options are a position with its candidate."""
        tick()
        row, places = begun
        return [(row | 1 << its, (*places, place)) for place, its in options if not self._rivals[its] & row]

    def failing(self, live: int) -> "Clue":
        """The same rule, able to say why it is broken in this position."""
        told = copy(self)
        told.says = Message("rule.failing", {"clue": self, "why": Grounds(self, live, self.scope)})
        return told


class Grounds(NamedTuple):
    """In the position `live`, the clue leaves no room for the candidates `gone`."""

    clue: Clue
    live: int
    gone: int
    #: Whether that is told as where the names are, instead of where they are not.
    places: bool = False

    def needed(self) -> int:
        """As few of the earlier removals as it takes to see that."""
        needed = self.clue.scope & ~self.live
        names = sorted(self.clue.names, key=lambda name: not name & self.gone)
        for forgotten in [*names, *(1 << candidate for candidate in bits(needed))]:
            if needed & forgotten and not self.clue.allows(~(needed & ~forgotten)) & self.gone:
                needed &= ~forgotten
        return needed
