"""What the techniques share: each looks at one part of the calculation at a time, and narrows its digits."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from math import log2
from typing import Any, Protocol, TypeVar

from rizume.engine.bits import mask_of, several
from rizume.engine.message import Message
from rizume.engine.model.proof import Inference, Propagated
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import Rule
from rizume.engine.solving.technique import Find
from rizume.puzzles.arithmetic.numbers import Number, Variable, spelled
from rizume.puzzles.arithmetic.phrases import Finding
from rizume.puzzles.arithmetic.puzzle import Arithmetic

#: Variables, each with the choice of values that it keeps. A variable may come more than once.
Narrowed = Iterable[tuple[Variable, int]]
#: One value for each of some variables.
Way = Mapping[Variable, int]
#: An explanation lists no more ways than this.
MOST_WAYS = 4
#: A step that shows that nothing fits goes before any other.
DECISIVE = 1000.0


class Part(Protocol):
    @property
    def scope(self) -> int: ...

    def __hash__(self) -> int: ...


P = TypeVar("P", bound=Part)


def looks_at(parts: Callable[[Arithmetic], Iterable[P]]) -> Callable[[Callable[[P, int], Iterable[Step | None]]], Find]:
    """Make a technique of a function that takes one part and its live candidates. Most parts are as they were a
    step ago, so its answers are kept.

    The step that tells the most comes first. Without `narrowing`, only steps that settle something are taken.
    """

    def technique(look: Callable[[P, int], Iterable[Step | None]]) -> Find:
        @lru_cache(maxsize=1 << 12)
        def remembered(part: P, live: int) -> list[tuple[float, Step]]:
            return [(_gain(step), step) for step in look(part, live) if step]

        def find(state: State[Arithmetic], *, narrowing: bool = False) -> Iterator[Step]:
            live, undecided = state.live, state.open
            found = [
                (gain, step)
                for part in parts(state.puzzle)
                if part.scope & undecided
                for gain, step in remembered(part, live & part.scope)
                if narrowing or step.set or gain == DECISIVE
            ]
            found.sort(key=lambda pair: -pair[0])
            return (replace(step) for _, step in found)

        find.__doc__ = look.__doc__
        return find

    return technique


def _gain(step: Step) -> float:
    """In bits. What is learned of a digit counts for more than what is learned of a carry."""
    found: Sequence[Finding] = (step.args or {})["found"]
    if not found[0].after:
        return DECISIVE
    return sum(log2(before.bit_count() / after.bit_count()) / (4 if v.into else 1) for v, before, after in found)


def conclude(live: int, narrowed: Narrowed, because: Sequence[Rule], say: str = "text", **args: Any) -> Step | None:
    """The step that narrows these variables, if that is anything new."""
    choices: dict[Variable, int] = {}
    for variable, choice in narrowed:
        choices[variable] = choices.get(variable, variable.choice(live)) & choice
    if not all(choices.values()):
        return nothing_fits(live, choices, because, say, **args)
    found, set, remove, taken = [], 0, 0, 0
    for variable, after in choices.items():
        if after != (before := variable.choice(live)):
            found.append(Finding(variable, before, after))
            if several(after) or (variable.differs and after & taken):
                remove |= (before ^ after) << variable.first
            else:
                set |= after << variable.first
                taken |= after if variable.differs else 0
    return Step(set, remove, because, say, {"found": found, **args}) if found else None


def nothing_fits(live: int, among: Iterable[Variable], because: Sequence[Rule], say: str, **args: Any) -> Step | None:
    """The step that shows a contradiction, by leaving one of these variables without a value."""
    undecided = [variable for variable in among if several(variable.choice(live))]
    if not undecided:
        return None
    variable = min(undecided, key=lambda variable: (bool(variable.into), variable.choice(live).bit_count()))
    found = [Finding(variable, variable.choice(live), 0)]
    return Step(0, variable.scope & live, because, say, {"found": found, **args})


def in_any(ways: Sequence[Way], variables: Iterable[Variable]) -> Narrowed:
    """Each variable keeps the values that it has in some way."""
    return [(variable, sum({1 << way[variable] for way in ways})) for variable in variables]


def letters_differ(way: Way) -> bool:
    digits = [value for variable, value in way.items() if variable.differs]
    return len(set(digits)) == len(digits)


def fitting(digits: Iterable[tuple[Variable | None, int]], live: int) -> Way | None:
    """These values as one way, if the digits can take them. A digit that is not written can only be 0."""
    way: dict[Variable, int] = {}
    for digit, value in digits:
        if value if digit is None else not digit.choice(live) >> value & 1 or way.setdefault(digit, value) != value:
            return None
    return (
        way if letters_differ({digit: value for digit, value in way.items() if several(digit.choice(live))}) else None
    )


def written_in(numbers: Iterable[tuple[Number, int]], live: int) -> Way | None:
    digits: list[tuple[Variable | None, int]] = []
    for number, value in numbers:
        digits += (None, value // 10 ** len(number)), *zip(number.digits, spelled(value, len(number)), strict=True)
    return fitting(digits, live)


def bounded(number: Number, live: int, low: int, high: int) -> Narrowed:
    choices = number.within(live, low, high) or [0] * len(number)
    return zip(number.digits, choices, strict=True)


def limit(least: int, most: int, low: int, high: int) -> Message:
    """Those of the bounds `low` and `high` that are news for something between `least` and `most`."""
    if low == high:
        return Message("limit.exactly", {"low": low})
    key = "both" if low > high or (low > least) == (high < most) else "low" if low > least else "high"
    return Message(f"limit.{key}", {"low": low, "high": high})


def supposed(live: int, variable: Variable, value: int, others: Iterable[Variable]) -> int:
    """The live candidates if the variable has this value, which then no other that differs from it can have."""
    taken = mask_of(other.first + value for other in others if other.differs and variable.differs)
    return live & ~variable.scope & ~taken | 1 << variable.first + value


def ruling_out(live: int, variable: Variable, values: Iterable[int], rule: Rule, say: str, **args: Any) -> Step | None:
    """The step for values of which each breaks the rule at once. Its proof spares the checker a search."""
    gone = mask_of(values)
    step = conclude(live, [(variable, ~gone)], [rule], say, **args)
    if step:
        step.proof = Propagated([Inference(rule, remove=gone << variable.first)])
    return step
