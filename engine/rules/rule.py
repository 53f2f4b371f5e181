"""Rules: what a solution must meet, and all that a step may cite."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from rizume.engine.bits import bits, mask_of, union
from rizume.engine.errors import RizumeError, quoted
from rizume.engine.translatable import tr

if TYPE_CHECKING:
    from rizume.engine.message import Message
    from rizume.engine.model.encoding import Model
    from rizume.engine.model.state import State

NOTHING_ASSUMED = frozenset[str]()
#: There is just one solution.
UNIQUE = frozenset({"unique"})
#: The solution leaves no cell empty.
FULL = frozenset({"full"})
#: Values that nothing tells apart, such as a map's unused colors, may be given out in any order.
NAMING = frozenset({"naming"})
#: One of several solutions is picked.
CHOICE = frozenset({"choice"})
#: What a setter vouches for.
PROMISES = UNIQUE | FULL
#: What a solver may take without anyone's word. It narrows which solution is reached, and proves nothing.
LIBERTIES = NAMING | CHOICE
MOST_CANDIDATES = 1 << 26  # far more than any puzzle has, and few enough to make a mask of


class Linear(NamedTuple):
    """The weights of the candidates that hold add up to a total from `low` to `high`."""

    weights: Mapping[int, int]
    low: int
    high: int


class Rule(ABC):
    """A named condition on the candidates in `scope`. It holds provided that what it `assumes` does."""

    def __init__(self, name: str, scope: int, says: Message, assumes: frozenset[str] = NOTHING_ASSUMED) -> None:
        if isinstance(says, str):
            raise TypeError(f"the rule {name} says a str. Give it a Message")
        self.name = name
        self.scope = scope
        self.says = says
        self.assumes = assumes

    def __repr__(self) -> str:
        return f"<{self.name}>"

    @abstractmethod
    def broken(self, state: State) -> bool:
        """True only if no completion of the state meets the rule, and exact once its scope is decided."""

    def broken_part(self, state: State) -> Rule:
        """Where it is broken: itself, or a lemma that is broken too and tells a reader the place."""
        return self

    def undecided(self, state: State) -> int:
        """The candidates worth a case split. Only the checker's speed depends on this."""
        return self.scope & state.open

    def fits(self, groups: Sequence[int]) -> bool:
        """Whether a puzzle with these exactly-one groups gives it what it takes for granted."""
        return True

    def vet(self, sound: bool) -> None:
        """Refuse the rule, unless the candidates and nodes that it names are there."""
        if not sound:
            raise _not_there(self.name)

    def vet_numbers(self, numbers: Iterable[object]) -> None:
        for number in numbers:
            if not isinstance(number, int):
                raise _not_whole(self.name, number)

    def linear(self) -> Linear | None:
        """What it adds to a weighted sum of rules, if it can be part of one."""
        return None

    @abstractmethod
    def encode(self, model: Model) -> None:
        """Give the rule to the oracle."""


class Clause(Rule):
    """At least one of `true` holds, or one of `false` does not."""

    def __init__(
        self, name: str, says: Message, true: int = 0, false: int = 0, *, assumes: frozenset[str] = NOTHING_ASSUMED
    ) -> None:
        super().__init__(name, true | false, says, assumes)
        self.true = true
        self.false = false

    def broken(self, state: State) -> bool:
        return not state.live & self.true and state.held & self.false == self.false

    def undecided(self, state: State) -> int:
        met = state.held & self.true or self.false & ~state.live
        return 0 if met else self.scope & state.open

    def linear(self) -> Linear:
        weights = dict.fromkeys(bits(self.true), 1)
        for candidate in bits(self.false):
            weights[candidate] = weights.get(candidate, 0) - 1
        return Linear(weights, 1 - self.false.bit_count(), self.true.bit_count())

    def encode(self, model: Model) -> None:
        model.clause(model.literals(self.true) + model.denials(self.false))


def scope_of(rules: Iterable[Rule]) -> int:
    return union([rule.scope for rule in rules])


def vetted_rules(kind: str, rules: Sequence[Rule]) -> Sequence[Rule]:
    """The constraints of a puzzle of this kind. A generator would be empty the second time that it is read."""
    if not isinstance(rules, Collection):
        raise _no_rules(kind, rules)
    for rule in rules:
        if not isinstance(rule, Rule):
            raise _no_rules(kind, rule)
    return rules


def vetted_mask(name: str, candidates: Collection[int]) -> int:
    """The mask of candidates that were given for the rule of this name."""
    if not all(isinstance(candidate, int) and 0 <= candidate < MOST_CANDIDATES for candidate in candidates):
        raise _not_there(name)
    return mask_of(candidates)


def _no_rules(kind: str, found: object) -> RizumeError:
    return RizumeError(
        tr("the `constraints` of {kind} must list rules, but give {found}.", kind=kind, found=type(found).__name__)
    )


def _not_whole(name: str, found: object) -> RizumeError:
    return RizumeError(
        tr("the rule {name} has {found} where a whole number belongs.", name=quoted(name), found=repr(found))
    )


def _not_there(name: str) -> RizumeError:
    return RizumeError(tr("the rule {name} names a candidate or a node that is not there.", name=quoted(name)))
