"""Whether logic alone solves a puzzle, and what a setter would ask next."""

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
        trace, record = self.trace, summary(self.trace)
        if trace.verdict == "ambiguous":
            record["differ"] = trace.differ
        if self.onward:
            record["next"] = {"technique": self.onward.technique, "rating": self.onward.rating}
        if clues := self.clues:
            record |= {field: list(names) for field, names in clues._asdict().items()}
        elif self.asked_for_clues:
            record |= dict.fromkeys(ClueReport._fields)
        return record


ONWARD_SECONDS = 2.0  # naming the next technique is a courtesy, and the hardest steps take far longer


def check(puzzle: Puzzle, settings: Settings, clues: bool = False) -> Checked:
    onward = report = None
    with clock.limit(settings.solver.seconds):
        trace = settings.solve(puzzle)
        with suppress(clock.OutOfTime):
            if clues and trace.outcome.found is not None:
                report = clue_report(puzzle, trace.outcome.found, settings.solver)
        with suppress(clock.OutOfTime), clock.limit(ONWARD_SECONDS):
            if trace.verdict == "stuck" and trace.outcome.found:
                state, ladder = trace.states[-1].trusting(PROMISES), Settings().pipeline_for(puzzle.kind).ladder
                onward = next(iter(Reasoning(state, ladder, take_census(puzzle, settings.solver))), None)
    return Checked(trace, onward, report, clues)
