"""What the commands and the Python API give back. Each result is its JSON record, typed, and can show itself."""

from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, Never, Self, TypeVar, overload

from rizume.engine.model.state import State
from rizume.engine.solving.trace import Trace
from rizume.formats.stored.records import load_puzzle
from rizume.settings import Settings
from rizume.view import record as records
from rizume.view.record import Record
from rizume.view.words import printable

if TYPE_CHECKING:  # imported late, since a grade needs none of them
    from rizume.api.deductions import Deduction
    from rizume.jobs import checking, hints
    from rizume.view.text.report import Report

T = TypeVar("T")


class _Field(Generic[T]):
    """An attribute that is the record's field of the same name, and None where the record has none."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    @overload
    def __get__(self, result: None, owner: type) -> Self: ...
    @overload
    def __get__(self, result: "_Shown", owner: type) -> T: ...
    def __get__(self, result: "_Shown | None", owner: type) -> Any:
        return self if result is None else result.record.get(self._name)

    def __set__(self, result: "_Shown", value: Never) -> None:
        raise AttributeError(f"{self._name} cannot be changed")


class _Shown:
    """What it says and draws is worked out when first wanted. A copy or a pickle holds only that, and no trace."""

    _language: str

    @cached_property
    def record(self) -> Record:
        """What the command writes with --json."""
        return self._record()

    @cached_property
    def _lines(self) -> list[str]:
        return list(self._said())

    @cached_property
    def _pictures(self) -> str:
        from rizume.jobs.exporting import drawing
        from rizume.view.vector.svg import svg

        return "".join(svg([(drawing(state, self._language), "")]) for state in self._states())

    def _record(self) -> Record:
        raise NotImplementedError

    def _said(self) -> Iterable[str]:
        raise NotImplementedError

    def _states(self) -> list[State]:
        raise NotImplementedError

    def __getstate__(self) -> dict[str, Any]:
        kept = {"record": self.record, "_lines": self._lines, "_language": self._language}
        draws_from_record = type(self) in (Result, Solution)
        return kept if draws_from_record else kept | {"_pictures": self._pictures}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and isinstance(self, type(other)) and self.record == other.record

    def __hash__(self) -> int:
        return hash(self.record.get("puzzle"))

    def __str__(self) -> str:
        return printable("\n".join(self._lines))

    def _repr_html_(self) -> str:
        """For a notebook: the pictures side by side, and the words without their boards."""
        from html import escape

        words = "\n".join(line for line in self._lines if "\n" not in line).strip()
        return f'<div>{self._pictures}<pre style="white-space: pre-wrap">{escape(printable(words))}</pre></div>'


class Result(_Shown):
    """A puzzle's verdict and grade."""

    kind = _Field[str]()
    puzzle = _Field[str]()
    options = _Field[dict[str, Any]]()
    pipeline = _Field[str]()
    verdict = _Field[str]()
    count = _Field[int | None]()
    solution = _Field[str | None]()
    assumes = _Field[list[str]]()
    what_if = _Field[int]()
    rating = _Field[float | None]()
    band = _Field[str | None]()
    hardest = _Field[str | None]()
    effort = _Field[float | None]()
    techniques = _Field[dict[str, int]]()
    breaks = _Field[str | None]()
    score = _Field[int | None]()
    row = _Field[int | None]()
    same_as = _Field[int | None]()

    def __init__(self, trace: Trace, settings: Settings) -> None:
        self._trace = trace
        self._language = settings.language
        self._limit = settings.solver.limit

    @property
    def _report(self) -> "Report":
        from rizume.view.text.report import Report

        return Report(self._trace, self._language, self._limit)

    def _record(self) -> Record:
        return records.summary(self._trace)

    def _said(self) -> Iterable[str]:
        return [self._report.grade() or self._report.verdict()]

    def _states(self) -> list[State]:
        return [load_puzzle(self.record).start]

    def __repr__(self) -> str:
        grade = f", {self.rating} {self.band}" if self.band else ""
        return f"<rizume.{type(self).__name__}: {self.kind}, {self.verdict}{grade}>"


def made_result(record: Record, language: str) -> Result:
    """For a puzzle that a generator made. It prints as its text."""
    result = Result.__new__(Result)
    vars(result).update(record=record, _lines=[record["puzzle"]], _language=language)
    return result


class Solution(Result):
    """A result with its steps, and every solution that was found."""

    solutions = _Field[list[dict[str, str]]]()
    path = _Field[str | None]()
    key_step = _Field[int | None]()

    def __init__(self, trace: Trace, settings: Settings, steps: bool = True, fold: bool = False) -> None:
        super().__init__(trace, settings)
        self._with_steps = steps
        self._fold = fold

    @cached_property
    def steps(self) -> "list[Deduction]":
        from rizume.api.deductions import deduction

        return [deduction(step) for step in self.record.get("steps", ())]

    def _record(self) -> Record:
        return records.full(self._trace, self._language, self._with_steps)

    def _said(self) -> Iterable[str]:
        return self._report.walk_through(self._with_steps, self._fold)

    def _repr_html_(self) -> str:
        """For a notebook: the player of `export --to html`. A copy, which has no trace, plays its record."""
        from rizume.formats.stored.traces import load_trace
        from rizume.view.page.document import framed
        from rizume.view.walkthrough import Walkthrough

        if "_trace" not in vars(self):
            return framed(Walkthrough(load_trace(self.record), language=self._language))
        return framed(Walkthrough(self._trace, language=self._language, limit=self._limit))


class Check(Result):
    """A result that says why logic does not solve the puzzle, and if asked, what is true of its clues."""

    differ = _Field[list[str] | None]()
    redundant = _Field[list[str] | None]()
    fixes = _Field[list[str] | None]()
    suspects = _Field[list[str] | None]()
    next = _Field[dict[str, Any] | None]()

    def __init__(self, check: "checking.Checked", settings: Settings) -> None:
        super().__init__(check.trace, settings)
        self._check = check

    def __bool__(self) -> bool:
        return self.verdict == "solved"

    def _record(self) -> Record:
        return self._check.record

    def _said(self) -> Iterable[str]:
        return self._check.lines(self._language)

    def _states(self) -> list[State]:
        start = self._trace.puzzle.start
        return [start] if self.verdict == "solved" else [start, self._trace.states[-1]]


class Hint(_Shown):
    """The mistakes in a position, or else its next steps. Level and number limit only what is printed."""

    mistakes = _Field[list[str]]()
    count = _Field[int | None]()
    suspects = _Field[list[str]]()
    holds = _Field[bool | None]()

    def __init__(self, hint: "hints.Hinted", level: int, language: str, number: int = 1) -> None:
        self._hint = hint
        self._level = level
        self._language = language
        self._number = number

    @cached_property
    def steps(self) -> "list[Deduction]":
        from rizume.api.deductions import deduction

        return [deduction(step) for step in self.record["steps"]]

    def _record(self) -> Record:
        from rizume.jobs import hint_text

        return hint_text.hint_record(self._hint, self._language)

    def _said(self) -> Iterable[str]:
        from rizume.jobs import hint_text

        board = hint_text.hint_board(self._hint, self._level, self._number, self._language)
        return [board, *hint_text.hint_lines(self._hint, self._level, self._language, self._number)]

    def _states(self) -> list[State]:
        return [self._hint.state]

    def __repr__(self) -> str:
        return f"<rizume.Hint: {len(self.mistakes)} mistakes, {len(self.steps)} steps>"
