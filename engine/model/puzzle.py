"""A puzzle is candidates and rules. Each kind subclasses this, and overrides what it does differently."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property
from types import FunctionType
from typing import TYPE_CHECKING, Any, ClassVar, Self

from rizume.engine.bits import bits, mask_of
from rizume.engine.errors import ProofError, RizumeError, quoted
from rizume.engine.message import Listing
from rizume.engine.model.forms import in_form
from rizume.engine.model.groups import Groups
from rizume.engine.model.state import P_co, State
from rizume.engine.rules.rule import vetted_rules
from rizume.engine.translatable import tr

if TYPE_CHECKING:
    from rizume.engine.model.encoding import Model
    from rizume.engine.rules.rule import Rule

NO_GROUPS = Groups(0)
PROPERTIES = "size", "start", "groups", "constraints", "clue_rules", "options"


class Puzzle(ABC):
    """Keep the constructor cheap and build tables on demand: batches send puzzles between processes.

    Plug-ins subclass this, so every name here is one that their own attributes cannot have. Put a new hook on `Kind`.
    """

    kind: ClassVar[str]
    #: The number of candidates.
    size: int
    title: str = ""
    #: A section of the wording that goes before the rest, for a kind whose puzzles come in several forms.
    wording_style: ClassVar[str] = ""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        for name in PROPERTIES:
            if isinstance(vars(cls).get(name), FunctionType):
                raise TypeError(f"{cls.__name__}.{name} is read, not called. Put @cached_property above it")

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
        if name not in self._candidates_by_name:
            raise ProofError(tr("this puzzle has no candidate {name}", name=quoted(name)))
        return self._candidates_by_name[name]

    def has_candidate(self, name: str) -> bool:
        return name in self._candidates_by_name

    @cached_property
    def _candidates_by_name(self) -> dict[str, int]:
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
        rules: dict[str, Rule] = {}
        for rule in *self.groups.rules, *self._vetted_constraints:
            if rules.setdefault(rule.name, rule) is not rule:
                raise RizumeError(tr("two {kind} rules have the name {name}.", kind=self.kind, name=quoted(rule.name)))
        return rules

    @cached_property
    def _vetted_constraints(self) -> Sequence[Rule]:
        """A rule that does not fit the groups would mislead the checker and the oracle alike."""
        constraints = vetted_rules(self.kind, self.constraints)
        for rule in constraints:
            rule.vet(0 <= rule.scope < 1 << self.size)
            if not rule.fits(self.groups.masks):
                raise RizumeError(
                    tr(
                        "each variable of the {kind} rule {name} must be one of `groups`.",
                        kind=self.kind,
                        name=quoted(rule.name),
                    )
                )
        return constraints

    def lemma(self, name: str) -> Rule:
        """The rule that a name proves by the evidence in it, tested against the bare puzzle; or a ProofError."""
        raise ProofError(tr("this puzzle has no rule {name}", name=quoted(name)))

    def rule_named(self, name: str) -> Rule:
        return self.rules.get(name) or self.lemma(name)

    def fill_model(self, model: Model) -> None:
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
        live = state.live
        held = state.held | set
        packed = state.packed
        groups = self.groups
        if remove:
            remove &= live
            live ^= remove
        if groups is not NO_GROUPS:
            if remove:
                packed ^= packed & groups.places(remove)
            while set:
                candidate = set.bit_length() - 1
                set ^= 1 << candidate
                still_live, still_packed = groups.survivors[candidate]
                live &= still_live
                packed &= still_packed
        return State(state.puzzle, live, held, state.trust, packed)

    def broken_in(self, state: State[Self]) -> Rule | None:
        """A rule that can no longer be met, if there is one."""
        if state.empty:
            return self.groups.rules[self.groups.flagged(state.empty)[0]]
        for rule in self._vetted_constraints:
            if rule.assumes <= state.trust and rule.broken(state):
                return rule
        return None

    def solved_in(self, state: State[Self]) -> bool:
        return state.live == state.held

    def promises(self, solution: int) -> frozenset[str]:
        """What the only solution bears out, besides being unique."""
        return frozenset()

    # Text

    @abstractmethod
    def write(self, solution: int | None = None) -> str:
        """The puzzle, or a solution of it, as text that the kind reads back."""

    @property
    def options(self) -> dict[str, Any]:
        """What else is needed to read that text back."""
        return {}

    @property
    def position_fields(self) -> dict[str, Any]:
        """Fields for the record that hold a player's position, which `with_position` takes back."""
        return {}

    def with_position(self, record: Mapping[str, Any]) -> Self:
        return self

    @property
    def without_position(self) -> Self:
        """The puzzle as it was set, without a player's position. It numbers its candidates the same way."""
        return self

    @property
    def clue_candidates(self) -> int:
        """The candidates that the setter gave."""
        return self.without_position.start.held

    @property
    def clue_rules(self) -> Sequence[Rule] | None:
        """The constraints that are clues, and not rules of the game. None where the kind has not said."""
        return None if self.constraints else ()

    def count_clues(self) -> int | None:
        rules = self.clue_rules
        return None if rules is None else self.clue_candidates.bit_count() + len(rules)

    @property
    def has_marks(self) -> bool:
        """Whether the player keeps pencil marks, and so can use a hint that only removes some."""
        return False

    @property
    def writable(self) -> int:
        """The candidates that a player writes in. The others, such as a line's label, only follow from those."""
        return (1 << self.size) - 1

    def as_values(self, solution: int) -> dict[str, str]:
        """A solution as a map from variable to value. A bare fact is `yes` or `no`."""
        held = {variable: value or "yes" for variable, value in map(self.parts, self.in_order(solution))}
        return dict.fromkeys(self._bare_facts, "no") | held

    def from_values(self, values: Mapping[str, str]) -> int:
        """The reverse of `as_values`."""
        facts = [name for name in self._bare_facts if values.get(name) == "yes"]
        others = [f"{name}={value}" for name, value in values.items() if name not in self._bare_facts]
        return mask_of(map(self.candidate, facts + others))

    @cached_property
    def _bare_facts(self) -> dict[str, None]:
        return dict.fromkeys(name for name, value in map(self.parts, range(self.size)) if not value)

    def solved_as(self, solution: int) -> State[Self]:
        """The state that shows a solution."""
        return State(self, solution, solution, frozenset())

    def say(self, form: str, thing: Any) -> Any:
        """What the wording's `{field:form}` stands for: text, a Message or a Listing. Kinds add forms."""
        if form == "candidates":
            return Listing(self.names(thing))
        return in_form(form, [self.parts(candidate) for candidate in self.in_order(thing)])
