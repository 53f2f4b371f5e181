"""Verifying what came of a trace's steps: the verdict, the count and the solutions. Where needed, it counts again."""

from dataclasses import replace
from functools import reduce

from rizume.engine import clock
from rizume.engine.check.claims import confirm_field
from rizume.engine.errors import ProofError
from rizume.engine.kinds import registry
from rizume.engine.message import Message
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.model.state import State
from rizume.engine.rules.rule import PROMISES
from rizume.engine.solving.counting import take_census
from rizume.engine.solving.options import SolverOptions
from rizume.engine.solving.promises import granted
from rizume.engine.solving.trace import Trace
from rizume.engine.solving.verdict import NO_CENSUS, Census, Ending, Outcome
from rizume.engine.translatable import tr

#: For the count of a trace that says it had no time for one, and so claims nothing about it.
BRIEF_SECONDS = 4


def confirm_outcome(trace: Trace, end: State | None, options: SolverOptions) -> list[Message]:
    """`end` is the state after the last step, if there is a step. Returns what it could not check."""
    claimed = trace.outcome
    census = take_census(trace.puzzle, replace(options, limit=max(len(claimed.solutions), options.limit)))
    uncounted = claimed.found is None and claimed.verdict in ("timeout", "unconfirmed")
    try:
        with clock.limit(BRIEF_SECONDS if uncounted else None):
            end = end or trace.puzzle.start
            _confirm_promises(trace, census)
            true = _judged(trace, end, census)
    except clock.OutOfTime:
        if not uncounted or trace.steps:
            raise
        true = Outcome("timeout")  # even the start takes that long to work out
    if census.cut_short and not uncounted and len(census.solutions or ()) < max(claimed.found or 0, 2):
        raise clock.OutOfTime
    _compare_verdict(claimed, true, uncounted)
    _compare_breaks(claimed, true, end)
    _compare_solutions(trace.puzzle, claimed, true)
    for field, value in true.extras.items():
        confirm_field(field, value, claimed.extras.get(field))
    unchecked = [Message("verify.stuck")] if claimed.verdict == "stuck" else []
    if trace.assumes & PROMISES and census.solutions is None:
        unchecked.append(Message("verify.assumptions"))
    return unchecked


def _confirm_listing(claimed: Outcome) -> None:
    """Each solution that was counted is listed, once. Only `--limit 1` lists fewer: one of two."""
    listed = len(claimed.solutions)
    if len(set(claimed.solutions)) != listed or not listed or claimed.found != max(listed, 2):
        raise ProofError(tr("`solutions` does not list each solution that is counted"))


def _confirm_promises(trace: Trace, census: Census) -> None:
    if not trace.assumes & PROMISES:
        return
    if false := trace.assumes - granted(trace.puzzle, census):
        names = reduce(lambda first, second: tr("{first} and {second}", first=first, second=second), sorted(false))
        raise ProofError(tr("the steps assume {names}, which is not true of this puzzle", names=names))


def _gave_up(claimed: Outcome) -> bool:
    """Whether it has neither a count nor a solution."""
    return claimed.verdict in ("timeout", "unconfirmed") and claimed.found is None and not claimed.is_reached


def _judged(trace: Trace, end: State, census: Census) -> Outcome:
    """A trace that gave up is judged with no count."""
    out_of_time = _gave_up(trace.outcome)
    ending = Ending(end, trace.steps, trace.assumes, out_of_time)
    return registry.kind(trace.puzzle.kind).judge(ending, NO_CENSUS if out_of_time else census)


def _compare_verdict(claimed: Outcome, true: Outcome, uncounted: bool) -> None:
    """More time may turn `unconfirmed` into `solved`, and `timeout` into any verdict but that."""
    if claimed.verdict == "timeout":
        fits = true.verdict not in ("solved", "unconfirmed") or not true.solutions
    elif _gave_up(claimed):
        fits = true.verdict == "timeout"
    else:
        fits = true.verdict == claimed.verdict or (claimed.verdict, true.verdict) == ("unconfirmed", "solved")
    if not fits:
        raise ProofError(tr("the verdict is {verdict}, not {stated}", verdict=true.verdict, stated=claimed.verdict))
    if claimed.verdict == "ambiguous":
        _confirm_listing(claimed)
    if claimed.found != true.found and not uncounted:
        raise ProofError(tr("the count is {count}, not {stated}", count=true.found, stated=claimed.found))


def _compare_breaks(claimed: Outcome, true: Outcome, end: State | None) -> None:
    if claimed.breaks and not (end and claimed.breaks.broken(end) and true.verdict in ("impossible", "ambiguous")):
        raise ProofError(tr("the steps do not break {rule}", rule=claimed.breaks.name))
    if true.breaks and not claimed.breaks and claimed.verdict == "impossible":
        confirm_field("breaks", true.breaks.name, None)


def _compare_solutions(puzzle: Puzzle, claimed: Outcome, true: Outcome) -> None:
    """Of several solutions, another oracle may have met others first."""
    for solution in claimed.solutions:
        if solution not in true.solutions and not (true.verdict == "ambiguous" and _solves(puzzle, solution)):
            raise ProofError(tr("a listed solution does not solve the puzzle"))
    if claimed.verdict != "ambiguous" and not _gave_up(claimed) and len(set(claimed.solutions)) != len(true.solutions):
        raise ProofError(tr("`solutions` does not list each solution that is counted"))


def _solves(puzzle: Puzzle, solution: int) -> bool:
    """What a player writes is tested first and alone, since the rest, such as a line's label, must follow from it."""
    state = puzzle.start
    for decided in puzzle.writable, puzzle.blank.live:
        state = state.after(decided & solution, decided & ~solution)
        if state.clashes or puzzle.broken_in(state):
            return False
    return state.held == solution
