"""Verifying a whole trace: every step by the checker, then the verdict, counting again unless the steps prove it."""

from rizume.engine import registry
from rizume.engine.errors import ProofError
from rizume.engine.rule import PROMISES
from rizume.engine.solver import DEFAULT_TERMS, Terms, granted, take_census
from rizume.engine.state import State
from rizume.engine.trace import Trace
from rizume.engine.verdict import Census, Ending, Outcome


def audit(trace: Trace, terms: Terms = DEFAULT_TERMS) -> None:
    """Raise ProofError at the first thing that does not hold."""
    kind = registry.kind(trace.puzzle.kind)
    assumes = frozenset[str]().union(*(step.assumes for step in trace.steps))
    state = trace.puzzle.start.trusting(assumes)
    for number, step in enumerate(trace.steps, 1):
        try:
            kind.confirm(state, step)
        except ProofError as error:
            raise ProofError(f"step {number} ({step.technique}): {error}") from None
        state = state.after(step.set, step.remove)
    if assumes != trace.assumes:
        raise ProofError(f"the steps assume {sorted(assumes)}, but the record says {sorted(trace.assumes)}")
    if trace.grade and trace.grade.rating != max((step.rating for step in trace.steps), default=0):
        raise ProofError(f"the rating {trace.grade.rating} is not that of the hardest step")
    limit = max(trace.outcome.found or 0, terms.limit)
    census = take_census(trace.puzzle, Terms(limit=limit, oracle=terms.oracle))
    if assumes & PROMISES and (false := assumes - granted(trace.puzzle, census)):
        raise ProofError(f"the steps assume {' and '.join(sorted(false))}, which is not true of this puzzle")
    _compare(trace.outcome, kind.judge(Ending(state, trace.steps, assumes), census), state, census)


def _compare(claimed: Outcome, true: Outcome, state: State, census: Census) -> None:
    """A timeout claims nothing, and `unconfirmed` only a solution."""
    if claimed.verdict != "timeout" and claimed.verdict.replace("unconfirmed", "solved") != true.verdict:
        raise ProofError(f"the verdict is {true.verdict}, not {claimed.verdict}")
    if claimed.found is not None and claimed.found != true.found:
        raise ProofError(f"the count is {true.found}, not {claimed.found}")
    if claimed.breaks and not claimed.breaks.broken(state):
        raise ProofError(f"the steps do not break {claimed.breaks.name}")
    for field, value in true.extras.items():
        if claimed.extras.get(field) != value:
            raise ProofError(f"`{field}` is {value}, not {claimed.extras.get(field)}")
    for solution in claimed.solutions:
        if solution not in true.solutions:
            raise ProofError("a listed solution does not solve the puzzle")
