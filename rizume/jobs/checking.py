"""Whether logic alone solves a puzzle, and what a setter would ask next."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from rizume.engine import clock
from rizume.engine.kinds.kind import ClueReport
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import PROMISES
from rizume.engine.solving.counting import take_census
from rizume.engine.solving.reasoning import Reasoning
from rizume.engine.solving.trace import Trace
from rizume.jobs.clue_report import clue_report
from rizume.settings import Settings
from rizume.view.record import Record, summary
from rizume.view.text.report import Report

ONWARD_SECONDS = 2.0  # naming the next technique is a courtesy, and the hardest steps take far longer
#: What the report on the clues tells, by the number of solutions. Of more it tells the `fixes`.
CLUES_BY_COUNT: dict[int | None, str] = {0: "suspects", 1: "redundant"}


@dataclass(frozen=True)
class Checked:
    trace: Trace
    #: Where it is stuck: the easiest step that the kind's whole default pipeline has there.
    onward: Step | None = None
    #: None if it was not asked for, ran out of time, or means nothing for this puzzle.
    clues: ClueReport | None = None
    asked_for_clues: bool = False

    @property
    def record(self) -> Record:
        record = summary(self.trace)
        if self.trace.verdict == "ambiguous":
            record["differ"] = self.trace.differ
        if self.onward:
            record["next"] = {"technique": self.onward.technique, "rating": self.onward.rating}
        if self.clues:
            record |= {field: list(names) for field, names in self.clues._asdict().items()}
        elif self.asked_for_clues:
            record |= dict.fromkeys(ClueReport._fields)
        return record

    def lines(self, language: str = "en") -> Iterator[str]:
        report = Report(self.trace, language)
        words = report.words
        yield from report.check()
        if self.onward:
            yield words("check.onward", technique=words.title(self.onward), rating=f"{self.onward.rating:.1f}")
        if self.clues:
            field = CLUES_BY_COUNT.get(self.trace.outcome.found, "fixes")
            them = getattr(self.clues, field)
            yield words(f"check.{field}" if them else f"check.no-{field}", them=them)
        elif self.asked_for_clues:
            yield words("check.no-report")


def check(puzzle: Puzzle, settings: Settings, clues: bool = False) -> Checked:
    onward = report = None
    with clock.limit(settings.solver.seconds):
        trace = settings.solve(puzzle)
        with suppress(clock.OutOfTime):
            if clues and trace.outcome.found is not None:
                report = clue_report(puzzle, trace.outcome.found, settings.solver)
        with suppress(clock.OutOfTime), clock.limit(ONWARD_SECONDS):
            if trace.verdict == "stuck" and trace.outcome.found:
                onward = _onward(trace, settings)
    return Checked(trace, onward, report, clues)


def _onward(trace: Trace, settings: Settings) -> Step | None:
    state = trace.states[-1].trusting(PROMISES)
    ladder = Settings().pipeline_for(trace.puzzle.kind).ladder
    return next(iter(Reasoning(state, ladder, take_census(trace.puzzle, settings.solver))), None)
