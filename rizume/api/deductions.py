"""The steps of a result, typed."""

from dataclasses import dataclass
from typing import Any

from rizume.view.record import Record
from rizume.view.words import printable


@dataclass(frozen=True)
class Deduction:
    """One step. `set` and `remove` name candidates, and `because` the rules that it rests on."""

    technique: str
    rating: float
    set: list[str]
    remove: list[str]
    because: list[str]
    assumes: list[str]
    what_if: int
    cases: list["Supposition"]
    marks: dict[str, Any]
    text: str
    #: As `verify` replays it, if the step carries one.
    proof: dict[str, Any] | None = None
    #: A sudoku chain in Eureka notation, or an answer's proof tree.
    notation: str | None = None

    def __str__(self) -> str:
        return printable(self.text)


@dataclass(frozen=True)
class Supposition:
    """One case of a step: what is supposed, what follows, and the rule that breaks, if one does."""

    supposed: str
    steps: list[Deduction]
    breaks: str | None


def deduction(step: Record) -> Deduction:
    cases = [Supposition(case["if"], list(map(deduction, case["steps"])), case["breaks"]) for case in step["cases"]]
    return Deduction(**{**step, "cases": cases})
