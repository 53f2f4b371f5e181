"""Matching a claim against facts and rules, backward from the claim. It keeps the dead ends too."""

from collections.abc import Callable, Sequence
from itertools import islice
from typing import Any, NamedTuple

from rizume.engine.clock import OutOfTime, tick
from rizume.engine.errors import InputError, quoted
from rizume.engine.translatable import tr
from rizume.puzzles.logic.evaluation import numeric, predicate, variables
from rizume.puzzles.logic.question.builtin import Builtin
from rizume.puzzles.logic.question.order import in_turn, no_value
from rizume.puzzles.logic.question.program import Atom, Claim, Comparison, Condition, Key, Program, Values, Way
from rizume.puzzles.logic.question.recursion import recursive_relations
from rizume.puzzles.logic.question.terms import Binding

MOST_TRIES = 200_000


class RuleAttempt(NamedTuple):
    """A way, followed as far as it goes: the conditions that were met, and the one that was not."""

    way: Way
    binding: Binding
    met: Sequence[Condition] = ()
    unmet: Condition | None = None


class _Round:
    """The claims of one cycle of relations that are being matched. Each is tried again when one that it uses grows."""

    def __init__(self) -> None:
        self.claims: list[Claim] = []
        self.users: dict[Claim, set[int]] = {}
        #: Numbers of claims. The latest goes first, since the earlier ones wait for it.
        self.waiting: set[int] = set()
        self.current = 0


class Matcher:
    """Raises OutOfTime once it has used up its allowance. Each try costs as much as its rule is long."""

    def __init__(self, program: Program, allowance: float) -> None:
        self.program = program
        self._tries = 0
        self._allowance = allowance
        self.cycles = recursive_relations(program.ways)
        self._tests: dict[Comparison, tuple[Callable[[Sequence[Any]], bool], list[str]]] = {}
        self._attempts: dict[Claim, list[RuleAttempt]] = {}
        self._matches: dict[Claim, dict[Values, RuleAttempt | None]] = {}
        self._indexes: dict[tuple[str, tuple[bool, ...]], dict[tuple[str | None, ...], list[Values]]] = {}
        self._rounds: dict[frozenset[Key], _Round] = {}
        #: For the claims of recursive relations: the first attempt that gave each. It rests only on earlier ones.
        self._first: dict[Claim, RuleAttempt | None] = {}

    def matches(self, claim: Claim) -> dict[Values, RuleAttempt | None]:
        """The values of which it holds, each with the first attempt that gives it, or with None for a fact."""
        cycle = self.cycles.get(claim.key)
        if cycle in self._rounds:
            self._note_use(claim, self._rounds[cycle])
        elif claim not in self._matches and cycle:
            self._match_in_cycle(claim, cycle)
        elif claim not in self._matches:
            self._begin(claim)
            self._try_ways(claim)
        return self._matches[claim]

    def attempts(self, claim: Claim) -> list[RuleAttempt]:
        self.matches(claim)
        return self._attempts[claim]

    def witness(self, claim: Claim) -> tuple[Claim, RuleAttempt | None]:
        """One that matches a claim which holds, and how it comes about."""
        if claim in self._first:
            return claim, self._first[claim]
        row, attempt = next(iter(self.matches(claim).items()))
        found = Claim(claim.relation, row)
        return found, self._first.get(found, attempt)

    def _begin(self, claim: Claim) -> None:
        self._matches[claim] = {}
        for row in self._facts(claim):
            self._add(claim, row, None)

    def _add(self, claim: Claim, row: Values, attempt: RuleAttempt | None) -> None:
        self._matches[claim].setdefault(row, attempt)
        if claim.key in self.cycles:
            self._first.setdefault(Claim(claim.relation, row), attempt)

    def _try_ways(self, claim: Claim) -> None:
        attempts = []
        for way in self.program.ways.get(claim.relation, ()):
            if way.head.key == claim.key and (binding := way.head.fitted(claim.values, {})) is not None:
                attempts += self._follow(way, binding)
        self._attempts[claim] = attempts
        for attempt in attempts:
            if attempt.unmet is None:
                head = attempt.way.head
                if loose := [name for name in head.unknowns if name not in attempt.binding]:
                    raise no_value(loose[0], attempt.way)
                self._add(claim, tuple(map(str, head.claim(attempt.binding).values)), attempt)

    def _match_in_cycle(self, claim: Claim, cycle: frozenset[Key]) -> None:
        """Until no claim gains a match. So a ring in the facts, or a rule that begins with itself, comes to an end."""
        going = self._rounds[cycle] = _Round()
        self._note_use(claim, going)
        going.users[claim].clear()
        while going.waiting:
            going.current = max(going.waiting)
            going.waiting.remove(going.current)
            current = going.claims[going.current]
            before = len(self._matches[current])
            self._try_ways(current)
            if len(self._matches[current]) > before:
                going.waiting |= going.users[current]
        del self._rounds[cycle]

    def _note_use(self, claim: Claim, going: _Round) -> None:
        if claim not in self._matches:
            self._begin(claim)
            going.waiting.add(len(going.claims))
            going.claims.append(claim)
        going.users.setdefault(claim, set()).add(going.current)

    def _facts(self, claim: Claim) -> list[Values]:
        key = claim.relation, tuple(value is not None for value in claim.values)
        if key not in self._indexes:
            index = self._indexes[key] = {}
            for row in self.program.facts.get(claim.relation, ()):
                if len(row) == len(claim.values):
                    pattern = tuple(value if known else None for value, known in zip(row, key[1], strict=True))
                    index.setdefault(pattern, []).append(row)
        return self._indexes[key].get(claim.values, [])

    def _follow(self, way: Way, start: Binding) -> list[RuleAttempt]:
        order = in_turn(way, set(start), self.program.ways)
        bindings = [start]
        ended = []
        for number, condition in enumerate(order):
            onward = []
            for binding in bindings:
                wider = self._meet(condition, binding, way)
                onward += wider
                if not wider:
                    ended.append(RuleAttempt(way, binding, order[:number], condition))
                self._count(1 + len(wider), way)
            bindings = onward
        return ended + [RuleAttempt(way, binding, way.conditions) for binding in bindings]

    def _count(self, tries: int, way: Way) -> None:
        tick()
        self._tries += tries
        if self._tries > MOST_TRIES:
            cause = tr("the question takes more than {most:,} matches", most=MOST_TRIES)
            if way.head.key in self.cycles:
                raise InputError(cause, tr("Check that the recursion ends"), way.place)
            raise InputError(cause, tr("Ask a narrower one, or use fewer facts"), way.place)
        self._allowance -= tries * len(way.quote)
        if self._allowance < 0:
            raise OutOfTime

    def _passes(self, test: Comparison, binding: Binding) -> bool:
        if test not in self._tests:
            self._tests[test] = predicate(test.tree), variables(test.tree)
        holds, unknowns = self._tests[test]
        return holds([numeric(binding[name]) for name in unknowns])

    def _work_out(self, condition: Comparison | Builtin, binding: Binding, way: Way) -> list[Binding]:
        try:
            if isinstance(condition, Comparison):
                return [binding] if self._passes(condition, binding) else []
            return list(islice(condition.met(binding), MOST_TRIES))
        except TypeError:
            cause = tr("{test} takes a word for a number", test=quoted(condition.said(binding)))
        except OverflowError:
            cause = tr("{test} comes to too large a number", test=quoted(condition.said(binding)))
        except (ZeroDivisionError, ValueError):
            cause = tr("{test} has no value", test=quoted(condition.said(binding)))
        raise InputError(cause, tr("Check the facts that it draws on"), way.place)

    def _meet(self, condition: Condition, binding: Binding, way: Way) -> list[Binding]:
        if not isinstance(condition, Atom):
            return self._work_out(condition, binding, way)
        rows = self.matches(condition.claim(binding))
        if condition.denied:
            return [] if rows else [binding]
        wider = [fit for row in rows if (fit := condition.fitted(row, binding)) is not None]
        self._count(len(rows) - len(wider), way)
        return wider
