"""A puzzle is candidates and rules. Each kind subclasses this, and overrides what it does differently."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Self

from rizume.engine.bits import bits, mask_of, union
from rizume.engine.errors import InputError, ProofError, quoted
from rizume.engine.forms import in_form
from rizume.engine.groups import Groups
from rizume.engine.message import Listing
from rizume.engine.rule import scope_of
from rizume.engine.state import P_co, State

if TYPE_CHECKING:
    from rizume.engine.model import Model
    from rizume.engine.rule import Rule
    from rizume.engine.step import Step

NO_GROUPS = Groups(0)
MOST_PLACES = 4


class Puzzle(ABC):
    """Keep the constructor cheap and build tables on demand: batches send puzzles between processes."""

    kind: ClassVar[str]
    #: The number of candidates.
    size: int
    title: str = ""
    #: A section of the wording that goes before the rest, for a kind whose puzzles come in several forms.
    style: ClassVar[str] = ""
    #: Whether it is played by writing a value in each cell, with the groups as its only rules. See `played`.
    playable: ClassVar[bool] = False

    # Candidates

    @abstractmethod
    def parts(self, candidate: int) -> tuple[str, str]:
        """A candidate's variable and value, such as ("r4c7", "5"). A bare yes-or-no fact has no value."""

    def name(self, candidate: int) -> str:
        variable, value = self.parts(candidate)
        return f"{variable}={value}" if value else variable

    def names(self, candidates: int) -> list[str]:
        return [self.name(candidate) for candidate in self.in_order(candidates)]

    def variables(self, candidates: int) -> list[str]:
        return list(dict.fromkeys(self.parts(candidate)[0] for candidate in self.in_order(candidates)))

    def in_order(self, candidates: int) -> list[int]:
        """As a reader expects them listed."""
        return bits(candidates)

    def candidate(self, name: str) -> int:
        if name not in self._candidates:
            raise ProofError(f"this puzzle has no candidate {quoted(name)}")
        return self._candidates[name]

    def has_candidate(self, name: str) -> bool:
        return name in self._candidates

    @cached_property
    def _candidates(self) -> dict[str, int]:
        return {self.name(candidate): candidate for candidate in range(self.size)}

    # Rules

    @property
    def groups(self) -> Groups:
        return NO_GROUPS

    @property
    def constraints(self) -> Sequence[Rule]:
        """The rules other than the groups."""
        return []

    @cached_property
    def rules(self) -> dict[str, Rule]:
        return {rule.name: rule for rule in [*self.groups.rules, *self.constraints]}

    def lemma(self, name: str) -> Rule:
        """The rule that a name proves by the evidence in it, tested against the bare puzzle; or a ProofError."""
        raise ProofError(f"this puzzle has no rule {quoted(name)}")

    def rule(self, name: str) -> Rule:
        return self.rules.get(name) or self.lemma(name)

    def encode(self, model: Model) -> None:
        """Give the oracle the start, the bookkeeping and every rule that assumes nothing."""
        start = self.start
        model.fix(start.live, start.held)
        self.groups.encode(model, start.open)
        for rule in self.rules.values():
            if not rule.assumes:
                rule.encode(model)

    # States

    @property
    def blank(self) -> State[Self]:
        """The state in which everything is possible."""
        return State(self, (1 << self.size) - 1, 0, frozenset(), self.groups.all_packed)

    @property
    @abstractmethod
    def start(self) -> State[Self]:
        """The state that the clues give, usually `self.blank.after(set=clues)`."""

    def settle(self, state: State[P_co], set: int, remove: int) -> State[P_co]:
        """Decide candidates and do the bookkeeping, which no step cites: what is set removes its rivals."""
        live, held, packed, groups = state.live, state.held | set, state.packed, self.groups
        if remove:
            live ^= (remove := remove & live)
        if groups is not NO_GROUPS:
            if remove:
                packed ^= packed & groups.places(remove)
            while set:
                candidate = set.bit_length() - 1
                still_live, still_packed = groups.survivors[candidate]
                live, packed, set = live & still_live, packed & still_packed, set ^ 1 << candidate
        return State(state.puzzle, live, held, state.trust, packed)

    def leans_on(self, before: State[Self], after: State[Self], changed: int) -> int:
        """The earlier facts that `settle` used to reach `changed`. A what-if keeps the steps that gave them."""
        return 0

    def broken(self, state: State[Self]) -> Rule | None:
        """A rule that can no longer be met, if there is one."""
        if state.empty:
            return self.groups.rules[self.groups.flagged(state.empty)[0]]
        for rule in self.constraints:
            if rule.assumes <= state.trust and rule.broken(state):
                return rule
        return None

    def solved(self, state: State[Self]) -> bool:
        return state.live == state.held

    def promises(self, solution: int) -> frozenset[str]:
        """What the only solution bears out, besides being unique."""
        return frozenset()

    # Text

    @abstractmethod
    def write(self, solution: int | None = None) -> str:
        """The puzzle, or a solution of it, as text that the kind reads back."""

    def notes(self, steps: Sequence[Step] | None = None) -> Sequence[Any]:
        """Lines to print under the picture, which it cannot show itself; with the steps, under the answer's."""
        return []

    def link(self) -> str:
        """An address at which it can be played."""
        raise InputError(f"there is no puzz.link address for this {self.kind} puzzle", "Export it as text")

    @property
    def options(self) -> dict[str, Any]:
        """What else is needed to read that text back."""
        return {}

    @property
    def progress(self) -> dict[str, Any]:
        """Fields for the record that hold a player's position, which `resumed` takes back."""
        return {}

    def resumed(self, record: Mapping[str, Any]) -> Self:
        return self

    def played(self, entries: int, marks: int | None) -> Self:
        """A playable puzzle with a player's entries, and the candidates that the player still allows."""
        raise NotImplementedError

    @property
    def bare(self) -> Self:
        """The puzzle as it was set, without a player's position. It numbers its candidates the same way."""
        return self

    @property
    def clues(self) -> int:
        """The candidates that the setter gave."""
        return self.bare.start.held

    @property
    def clue_count(self) -> int:
        return self.clues.bit_count()

    @property
    def marked(self) -> bool:
        """Whether the player keeps pencil marks, and so can use a hint that only removes some."""
        return False

    @property
    def writable(self) -> int:
        """The candidates that a player writes in. The others, such as a line's label, only follow from those."""
        return (1 << self.size) - 1

    def whereabouts(self, state: State[Self], step: Step) -> Any:
        """Where to look for a step, without giving it away: text, a Message or a Listing."""
        supposed = mask_of(case.candidate for case in step.cases)
        looked_at = supposed or union((step.marks or {}).values()) or scope_of(step.rules) & state.open
        return Listing(self.variables(looked_at or step.set | step.remove)[:MOST_PLACES])

    def values(self, solution: int) -> dict[str, str]:
        """A solution as a map from variable to value."""
        return {variable: value for variable, value in map(self.parts, self.in_order(solution)) if value}

    def solution(self, values: Mapping[str, str]) -> int:
        """The reverse of `values`."""
        return mask_of(self.candidate(f"{variable}={value}") for variable, value in values.items())

    def solved_as(self, solution: int) -> State[Self]:
        """The state that shows a solution."""
        return State(self, solution, solution, frozenset())

    def say(self, form: str, thing: Any) -> Any:
        """What the wording's `{field:form}` stands for: text, a Message or a Listing. Kinds add forms."""
        if form == "candidates":
            return Listing(self.names(thing))
        return in_form(form, [self.parts(candidate) for candidate in self.in_order(thing)])
