"""Verifying a whole trace: every step's proof, name and rating, then the grade and the outcome."""

from rizume.engine import clock, progress
from rizume.engine.check.claims import StepClaims, confirm_field
from rizume.engine.check.outcome import confirm_outcome
from rizume.engine.errors import ProofError
from rizume.engine.kinds import registry
from rizume.engine.message import Message
from rizume.engine.model.state import State
from rizume.engine.model.step import Step, assumed_by
from rizume.engine.solving.options import DEFAULT_OPTIONS, SolverOptions
from rizume.engine.solving.pipeline import Grade, Pipeline
from rizume.engine.solving.proof_shape import ANY
from rizume.engine.solving.trace import Trace
from rizume.engine.translatable import tr


def audit(trace: Trace, pipeline: Pipeline | None, options: SolverOptions = DEFAULT_OPTIONS) -> list[Message]:
    """Raise ProofError at the first thing that does not hold. Returns what it could not check in this trace."""
    assumes = assumed_by(trace.steps)
    claims = StepClaims(registry.techniques(trace.puzzle.kind), pipeline)
    end = _confirm_steps(trace, assumes, claims) if trace.steps else None
    if assumes != trace.assumes:
        raise ProofError(
            tr(
                "the steps assume {assumed}, but the record says {stated}",
                assumed=sorted(assumes),
                stated=sorted(trace.assumes),
            )
        )
    unchecked = confirm_outcome(trace, end, options)
    unchecked += _confirm_grade(trace, pipeline)
    if claims.shapeless:
        unchecked.append(Message("verify.names", {"names": sorted(claims.shapeless)}))
    if pipeline is None:
        unchecked.append(Message("verify.ratings", {"pipeline": trace.pipeline}))
    return unchecked


def _confirm_steps(trace: Trace, assumes: frozenset[str], claims: StepClaims) -> State:
    """Returns the state after the last."""
    state = trace.puzzle.start.trusting(assumes)
    for number, step in enumerate(trace.steps, 1):
        clock.tick()
        try:
            state = _confirm_step(state, step, claims)
        except ProofError as error:
            raise ProofError(
                tr("step {number} ({technique}): {error}", number=number, technique=step.technique, error=error)
            ) from None
        progress.reach(number, number / len(trace.steps))
    return state


def _confirm_step(state: State, step: Step, claims: StepClaims) -> State:
    registry.kind(state.puzzle.kind).confirm(state, step)
    after = state.after(step.set, step.remove)
    if (after.live, after.held) == (state.live, state.held):
        raise ProofError(tr("it concludes nothing new"))
    claims.confirm(state, step)
    return after


def _confirm_grade(trace: Trace, pipeline: Pipeline | None) -> list[Message]:
    """Returns what it could not check."""
    grade = trace.grade
    if (grade is not None) != trace.outcome.is_reached:
        raise ProofError(tr("a trace has a grade if logic reached a solution, and only then"))
    if grade is None:
        return []
    unchecked = _confirm_hardest(trace, grade, pipeline)
    if pipeline:
        confirm_field("band", pipeline.band_of(grade.rating, grade.effort), grade.band)
    return unchecked


def _confirm_hardest(trace: Trace, grade: Grade, pipeline: Pipeline | None) -> list[Message]:
    """The grade is that of the easiest path. A short one may go round its hardest step, but stays in its band."""
    hardest = max(trace.steps, key=lambda step: step.rating, default=Step())
    if (grade.rating, grade.hardest) == (hardest.rating, hardest.technique):
        return []
    if trace.path == "short" and hardest.rating <= grade.rating:
        if any((step.rating, step.technique) == (grade.rating, grade.hardest) for step in trace.steps):
            return []
        if pipeline is None or (pipeline.bears_out(grade, trace.steps) and _can_give(pipeline, grade)):
            return [Message("verify.grade")]
    if grade.rating != hardest.rating:
        raise ProofError(tr("the rating {rating} is not that of the hardest step", rating=grade.rating))
    confirm_field("hardest", hardest.technique, grade.hardest)
    return []


def _can_give(pipeline: Pipeline, grade: Grade) -> bool:
    """A technique with no shape may give its steps any name."""
    rows = [row for row in pipeline.rows if row.technique.name == grade.hardest or not row.technique.shape]
    return any(grade.rating in row.ratings_of(ANY) for row in rows)
