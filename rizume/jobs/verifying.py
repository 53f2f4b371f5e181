"""Verifying a stored record."""

from dataclasses import replace
from typing import NamedTuple

from rizume.engine import clock
from rizume.engine.check.audit import audit
from rizume.engine.errors import ProofError
from rizume.engine.message import Message
from rizume.engine.solving.options import DEFAULT_OPTIONS, SolverOptions
from rizume.engine.solving.pipeline import Pipeline
from rizume.engine.solving.trace import Trace
from rizume.engine.translatable import tr
from rizume.formats.stored.traces import load_trace
from rizume.pipeline_file import find_pipeline, shipped
from rizume.view.record import UNGRADED, Record, summary

NEVER_CHECKED = Message("verify.wording"), Message("verify.effort"), Message("verify.easiest")


class Unfinished(ProofError):
    """The time limit came first, so the record is neither confirmed nor refused."""


class Confirmed(NamedTuple):
    trace: Trace
    #: What is left to the record's own word.
    unchecked: list[Message]


def verify(record: Record, options: SolverOptions = DEFAULT_OPTIONS, pipeline: str | None = None) -> Confirmed:
    """Raise ProofError at the first step, or else the first field, that does not hold.

    The ratings are held to `pipeline`, or else to the one that the record names, if that is shipped.
    """
    try:
        with clock.limit(options.seconds):
            trace = load_trace(record)
            rated_by = _pipeline(trace, pipeline)
            unchecked = audit(trace, rated_by, options)
    except clock.OutOfTime:
        raise Unfinished(tr("the time limit came before everything was checked")) from None
    _compare_summary(record, trace, rated_by)
    return Confirmed(trace, [*unchecked, *NEVER_CHECKED])


def _pipeline(trace: Trace, given: str | None) -> Pipeline | None:
    """A record never makes us open a file of its choosing."""
    kind = trace.puzzle.kind
    if given is None and trace.pipeline not in shipped(kind):
        return None
    return find_pipeline(kind, given or trace.pipeline)


def _compare_summary(record: Record, trace: Trace, pipeline: Pipeline | None) -> None:
    """The fields that the trace does not hold, but that follow from it."""
    true = summary(replace(trace, outcome=trace.outcome._replace(extras={})))  # its extras are the record itself
    if record.get("solution") != true["solution"]:
        raise ProofError(tr("`solution` is not the solution"))
    expected = {field: true[field] for field in ("what_if", "techniques", *UNGRADED)}
    if "clues" in record:
        expected["clues"] = trace.puzzle.count_clues()
    if pipeline:
        expected |= {"pipeline": pipeline.name, "scale": pipeline.scale or pipeline.name}
    for field, value in expected.items():
        if record.get(field) != value:
            raise ProofError(
                tr("`{field}` is {value}, not {stated}", field=field, value=value, stated=record.get(field))
            )
