"""A step is a small proof. One class serves every technique of every kind."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from itertools import accumulate
from typing import Any, NamedTuple

from rizume.engine.model.proof import Proof
from rizume.engine.model.state import State
from rizume.engine.rules.rule import NOTHING_ASSUMED, Rule


class Case(NamedTuple):
    """Suppose that a candidate holds, or does not. The steps then break a rule, or reach the conclusion."""

    candidate: int
    holds: bool
    steps: Sequence[Step] = ()
    breaks: Rule | None = None

    def states(self, state: State) -> list[State]:
        """Inside the case, when it is begun in this state: the state before each step, and the one after the last."""
        return replay(state.supposing(self.candidate, self.holds), self.steps)


@dataclass(slots=True)
class Step:
    #: The conclusions.
    set: int = 0
    remove: int = 0
    #: The rules that it rests on, apart from those that only its cases use.
    because: Sequence[Rule] = ()
    #: The key of its wording under the technique's name, and the fields that are not conclusions or marks.
    say: str = "text"
    args: Mapping[str, Any] | None = None
    #: Candidates by their role in the picture.
    marks: Mapping[str, int] | None = None
    _: KW_ONLY
    #: The nodes of a chain, in the order in which it is read.
    chain: Sequence[int] = ()
    #: The step as the kind's solvers write it to each other, such as a chain in Eureka notation.
    notation: str = ""
    cases: Sequence[Case] = ()
    #: Candidates on which its words, name or rating depend, though its proof and its marks do not.
    reads: int = 0
    #: For what no case covers. Without one, the checker splits cases over the cited rules.
    proof: Proof | None = None
    #: How long the argument is, for the pipeline to rate.
    size: int = 0
    #: How deeply it supposes. A pattern that is merely laid out in cases stays at 0.
    depth: int = 0
    #: The pipeline fills these in.
    technique: str = ""
    rating: float = 0.0

    @property
    def rules(self) -> Sequence[Rule]:
        """Every rule that it rests on, its cases included."""
        if not self.cases:
            return self.because
        found = list(self.because)
        for case in self.cases:
            for step in case.steps:
                found += step.rules
            if case.breaks:
                found.append(case.breaks)
        return list({rule.name: rule for rule in found}.values())

    @property
    def assumes(self) -> frozenset[str]:
        """Exactly what its rules assume."""
        assumed = NOTHING_ASSUMED
        for rule in self.rules:
            if rule.assumes:
                assumed |= rule.assumes
        return assumed

    @property
    def inner_steps(self) -> list[Step]:
        """Those of its cases, one level down."""
        return [step for case in self.cases for step in case.steps]

    @property
    def length(self) -> int:
        """How many steps a reader must follow: this one and all inside it."""
        return 1 + sum(step.length for case in self.cases for step in case.steps)


def assumed_by(steps: Iterable[Step]) -> frozenset[str]:
    return NOTHING_ASSUMED.union(*(step.assumes for step in steps))


def replay(start: State, steps: Sequence[Step]) -> list[State]:
    """The state before each step, and the one after the last."""
    return list(accumulate(steps, lambda state, step: state.after(step.set, step.remove), initial=start))


def with_states(start: State, steps: Sequence[Step]) -> list[tuple[State, Step]]:
    """Each step, after the state in which it is taken."""
    return list(zip(replay(start, steps), steps, strict=False))


def shortest_first(steps: Iterable[Step]) -> Iterator[Step]:
    return iter(sorted(steps, key=lambda step: step.size))
