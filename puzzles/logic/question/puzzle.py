"""A question to facts and rules. Its answers are its solutions."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any, Self

from rizume.engine.bits import lowest
from rizume.engine.clock import OutOfTime
from rizume.engine.errors import ProofError
from rizume.engine.message import Listing, Message
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.model.state import State
from rizume.engine.rules.rule import Rule
from rizume.engine.translatable import tr
from rizume.puzzles.common import document
from rizume.puzzles.logic.question.grounding import MOST_CLAIMS, Grounding
from rizume.puzzles.logic.question.program import ANSWER, Claim, Program
from rizume.puzzles.logic.question.terms import shown

#: The matching that is done on reading. A question that takes more is matched when it is solved, under the time limit.
WORK_ON_READING = 50_000
ANY_CLAIM = (1 << MOST_CLAIMS) - 1


class Question(Puzzle):
    """A candidate is a claim, such as `flavor(savory, meat)`. `?(spam)` says that spam is an answer."""

    kind = "logic"
    clue_rules = ()
    wording_style = "question"

    def __init__(self, program: Program, written_rules: Mapping[str, list[str]]) -> None:
        self.program = program
        self.written_rules = written_rules
        question = program.ways[ANSWER][0]
        self.ask = question.quote
        self.unknowns = question.head.unknowns
        self._grounding: Grounding | None = None
        with suppress(OutOfTime):
            self._grounding = Grounding(program, WORK_ON_READING)

    @property
    def grounding(self) -> Grounding:
        if self._grounding is None:
            self._grounding = Grounding(self.program)
        return self._grounding

    @property
    def grounded(self) -> bool:
        return self._grounding is not None

    @cached_property
    def claims(self) -> list[Claim]:
        return list(self.grounding.claims)

    @cached_property
    def size(self) -> int:  # type: ignore[override]
        return len(self.claims)

    def parts(self, candidate: int) -> tuple[str, str]:
        return str(self.claims[candidate]), ""

    @property
    def constraints(self) -> list[Rule]:
        return [*self.grounding.rules]

    @property
    def start(self) -> State[Self]:
        """Until the claims are known, there is room for as many as there may be."""
        return self.blank if self.grounded else State(self, ANY_CLAIM, 0, frozenset())

    @property
    def writable(self) -> int:
        return ANY_CLAIM

    def broken_in(self, state: State[Self]) -> Rule | None:
        """Facts and rules cannot contradict each other, and nothing is supposed."""
        return None

    def solved_in(self, state: State[Self]) -> bool:
        return self.grounded and not state.open & self.grounding.goals

    def as_values(self, solution: int) -> dict[str, str]:
        return dict(zip(self.unknowns, map(str, self.claims[lowest(solution)].values), strict=True))

    def from_values(self, values: Mapping[str, str]) -> int:
        answer = self.grounding.claims.get(Claim(ANSWER, tuple(values.get(name, "") for name in self.unknowns)))
        if not answer or len(values) != len(self.unknowns):
            raise ProofError(tr("a listed solution does not answer the question"))
        return answer

    def write(self, solution: int | None = None) -> str:
        """An answer is written as the question, narrowed to it."""
        narrowed = [f"{name} == {shown(value)}" for name, value in self.as_values(solution).items()] if solution else []
        ask = " and ".join([f"({self.ask})", *narrowed]) if narrowed else self.ask
        facts = {relation: [list(row) for row in rows] for relation, rows in self.program.facts.items()}
        rules = {head: list(bodies) if bodies[1:] else bodies[0] for head, bodies in self.written_rules.items()}
        return document.write(self, facts=facts, rules=rules, ask=ask)

    @property
    def rule_lines(self) -> list[str]:
        """The rules and the question, to print."""
        rules = [f"{head}: {body}" for head, bodies in self.written_rules.items() for body in bodies]
        return [*rules, f"{self.ask}?"]

    @property
    def options(self) -> dict[str, Any]:
        return {"ask": self.ask}

    def say(self, form: str, thing: Any) -> Any:
        """Adds `answer`: "What = spam"."""
        if form == "answer":
            return Listing([f"{name} = {value}" for name, value in self.as_values(thing).items()], "comma")
        if form == "are" and thing & self.grounding.goals:
            return Message("answer-is" if self.unknowns else "answer-yes", {"values": self.say("answer", thing)})
        if form == "are-not" and thing & self.grounding.goals:
            return Message("answer-none")
        return super().say(form, thing)
