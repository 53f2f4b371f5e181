"""The claims that a question turns on, as candidates, and the clauses that tie them together.

fact:c      c is a fact
rule:c      a rule with values in place of its unknowns: if its conditions hold, so does c
only:c      nothing holds without a reason: c needs one of the conditions at which its rules come to a stop
"""

import math
from collections.abc import Generator, Sequence
from typing import Any

from rizume.engine.bits import bits, union
from rizume.engine.clock import tick
from rizume.engine.errors import InputError
from rizume.engine.message import Listing, Message
from rizume.engine.rules.rule import Clause
from rizume.engine.translatable import tr
from rizume.puzzles.logic.question.matching import Matcher, RuleAttempt
from rizume.puzzles.logic.question.program import ANSWER, Atom, Claim, Condition, Program
from rizume.puzzles.logic.question.recursion import cycles_in
from rizume.puzzles.logic.question.terms import Binding

MOST_CLAIMS = 5_000
MOST_ATTEMPTS_TOLD = 6
#: Works out a claim's candidate. It yields the task for each one that it needs, and is sent that candidate.
#: Plain calls would run out of stack on a long chain.
Task = Generator[Any, int, int]


class Instance(Clause):
    """Where all of `needs` hold and none of `lacks`, the claim holds; or, for an `only:`, it does not."""

    def __init__(self, name: str, says: Message, claim: int, holds: bool, needs: int = 0, lacks: int = 0) -> None:
        if holds:
            super().__init__(name, says, true=lacks | claim, false=needs)
        else:
            super().__init__(name, says, true=lacks, false=needs | claim)
        self.claim = claim
        self.holds = holds
        self.needs = needs
        self.lacks = lacks
        #: The conditions of a `rule:` as it has them: each a candidate, or the text of a test.
        self.conditions: Sequence[int | str] = ()


class _Failure:
    """What the attempts at some claims rest on, and how each is told."""

    def __init__(self) -> None:
        self.needs = self.lacks = 0
        self.stories: dict[str, list[Message]] = {}


class Grounding:
    """Each claim comes after those that it rests on, and has one rule that decides it."""

    def __init__(self, program: Program, allowance: float = math.inf) -> None:
        self.claims: dict[Claim, int] = {}
        self.rules: list[Instance] = []
        self.facts = 0
        self._matcher = Matcher(program, allowance)
        #: For each claim that fails: those that it could only have from each other.
        self._cycles: dict[Claim, frozenset[Claim]] = {}
        question = program.ways[ANSWER][0].head.claim({})
        found = self._matcher.matches(question)
        answers = [_run(self._prove(Claim(ANSWER, row), attempt)) for row, attempt in found.items()]
        #: The candidate of each answer; or the one which says that there is some answer, if that fails.
        self.goals = union(answers) or _run(self._refute(question))
        del self._matcher, self._cycles

    def facts_among(self, candidates: int) -> Sequence[Instance]:
        return [self.rules[fact] for fact in bits(candidates & self.facts)]

    def _add(self, sort: str, claim: Claim, says: Message, needs: int = 0, lacks: int = 0) -> int:
        tick()
        if len(self.claims) == MOST_CLAIMS:
            cause = tr("the answer rests on more than {most:,} claims", most=MOST_CLAIMS)
            raise InputError(cause, tr("Ask a narrower question"))
        candidate = self.claims[claim] = 1 << len(self.claims)
        self.rules.append(Instance(f"{sort}:{claim}", says, candidate, sort != "only", needs, lacks))
        if sort == "fact":
            self.facts |= candidate
        return candidate

    def _prove(self, claim: Claim, attempt: RuleAttempt | None) -> Task:
        if claim in self.claims:
            return self.claims[claim]
        if attempt is None:
            return self._add("fact", claim, Message("rule.fact", {"claim": claim.said}))
        needs = lacks = 0
        conditions: list[int | str] = []
        for condition in attempt.met:
            if not isinstance(condition, Atom):
                conditions.append(condition.said(attempt.binding))
            elif condition.denied:
                failed = yield self._refute(condition.claim(attempt.binding))
                lacks |= failed
                conditions.append(failed)
            else:
                shown = yield self._witness(condition.claim(attempt.binding))
                needs |= shown
                conditions.append(shown)
        met = [self._met(condition, attempt.binding) for condition in attempt.met]
        says = Message("rule.instance", {"claim": claim.said, "quote": attempt.way.quote, "met": met})
        candidate = self._add("rule", claim, says, needs, lacks)
        self.rules[-1].conditions = conditions
        return candidate

    def _witness(self, claim: Claim) -> Task:
        return self._prove(*self._matcher.witness(claim))

    def _refute(self, claim: Claim) -> Task:
        """Claims that could only come from each other fail together, for what stops the attempts at any of them."""
        if claim in self.claims:
            return self.claims[claim]
        cycle = {other for other in self._cycle_of(claim) if other not in self.claims}
        failure = _Failure()
        members = [claim]
        for member in members:
            for attempt in self._matcher.attempts(member):
                tick()
                yield self._tell(member, attempt, cycle, failure)
            members += [wanted for wanted in self._lacked_by(member) if wanted in cycle and wanted not in members]
        key = "tried.question" if claim.relation == ANSWER else "tried.rule"
        tried = [Message(key, {"quote": quote, "attempts": _the_first(its)}) for quote, its in failure.stories.items()]
        is_circular = any(wanted in cycle for wanted in self._lacked_by(claim))
        says = Message("rule.only", {"claim": claim.said, "tried": tried, "circular": is_circular})
        return self._add("only", claim, says, failure.needs, failure.lacks)

    def _tell(self, claim: Claim, attempt: RuleAttempt, cycle: set[Claim], failure: _Failure) -> Task:
        unmet = attempt.unmet
        binding = attempt.binding
        assert unmet is not None, "it would have given a match"
        if not isinstance(unmet, Atom):
            stop = Message("unmet.test", {"claim": unmet.said(binding)})
        elif (wanted := unmet.claim(binding)) in cycle:
            stop = Message("unmet.circular", {"claim": wanted.said})
        elif not self._matcher.matches(wanted):
            failure.lacks |= yield self._refute(wanted)
            stop = Message("unmet.fails", {"claim": wanted.said})
        elif unmet.denied:
            failure.needs |= yield self._witness(wanted)
            stop = Message("unmet.holds", {"claim": wanted.said, "witness": self._matcher.witness(wanted)[0].said})
        else:
            stop = Message("unmet.unlike", {"claim": wanted.said})
        found = [met.claim(binding) for met in attempt.met if isinstance(met, Atom) and not met.denied]
        for each in found:
            failure.needs |= yield self._witness(each)
        key = ("attempt.after" if found else "attempt.first") + ("-for" if len(cycle) > 1 else "")
        args = {"claim": claim.said, "found": [each.said for each in found], "stop": stop}
        failure.stories.setdefault(attempt.way.quote, []).append(Message(key, args))
        return 0

    def _lacked_by(self, claim: Claim) -> list[Claim]:
        """The claims of its own cycle of relations at which its attempts come to a stop."""
        cycle = self._matcher.cycles.get(claim.key, frozenset())
        stops = [(attempt.unmet, attempt.binding) for attempt in self._matcher.attempts(claim)] if cycle else []
        wanted = [unmet.claim(binding) for unmet, binding in stops if isinstance(unmet, Atom) and unmet.key in cycle]
        return [each for each in dict.fromkeys(wanted) if not self._matcher.matches(each)]

    def _cycle_of(self, claim: Claim) -> frozenset[Claim]:
        if claim not in self._cycles and self._lacked_by(claim):
            graph: dict[Claim, set[Claim]] = {}
            waiting = [claim]
            while waiting:
                each = waiting.pop()
                if each not in graph and each not in self._cycles:
                    graph[each] = set(self._lacked_by(each))
                    waiting += graph[each]
            self._cycles |= dict.fromkeys(graph, frozenset()) | cycles_in(graph)
        return self._cycles.get(claim, frozenset())

    def _met(self, condition: Condition, binding: Binding) -> Message:
        if not isinstance(condition, Atom):
            return Message("met.test", {"claim": condition.said(binding)})
        claim = condition.claim(binding)
        if condition.denied:
            return Message("met.denied", {"claim": claim.said})
        return Message("met.fact" if self.claims[claim] & self.facts else "met.shown", {"claim": claim.said})


def _run(task: Task) -> int:
    tasks = [task]
    result = None
    while tasks:
        try:
            tasks.append(tasks[-1].send(result))  # type: ignore[arg-type]  # a new task is sent None
            result = None
        except StopIteration as done:
            tasks.pop()
            result = done.value
    return result or 0


def _the_first(stories: list[Message]) -> Listing:
    more = len(stories) - MOST_ATTEMPTS_TOLD
    told = [*stories[:MOST_ATTEMPTS_TOLD], Message("attempt.more", {"more": more})] if more > 1 else stories
    return Listing(told, "sentences")
