"""Traces as the JSON record `rizume/1`."""

from collections.abc import Sequence
from typing import Any

from rizume.engine.model.proof import Cut, Proof, Weighted
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.model.step import Case, Step
from rizume.engine.solving.trace import Trace
from rizume.view.words import Words, with_stated

FORMAT = "rizume/1"
Record = dict[str, Any]
UNGRADED = {"rating": None, "band": None, "hardest": None, "effort": None}


def summary(trace: Trace) -> Record:
    """The fields that every command shares. It needs no words."""
    puzzle = trace.puzzle
    outcome = trace.outcome
    has_one_solution = outcome.solutions and trace.verdict != "ambiguous"
    record = {
        "format": FORMAT,
        "kind": puzzle.kind,
        "puzzle": puzzle.write(),
        **puzzle.position_fields,
        "options": puzzle.options,
        "pipeline": trace.pipeline,
        "scale": trace.scale or trace.pipeline,
        "verdict": trace.verdict,
        "count": outcome.found,
        "solution": puzzle.write(outcome.solutions[0]) if has_one_solution else None,
        "assumes": sorted(trace.assumes),
        "what_if": trace.what_if,
        **(trace.grade._asdict() if trace.grade else UNGRADED),
        "techniques": dict(trace.techniques),
        **outcome.extras,
    }
    if outcome.breaks:
        record["breaks"] = outcome.breaks.name
    return record


def unreadable(error: str) -> Record:
    nothing = dict.fromkeys(("kind", "puzzle", "pipeline", "count", "solution", "what_if"))
    empty: Record = {"options": {}, "assumes": [], "techniques": {}}
    return {"format": FORMAT, "verdict": "unreadable", "error": error, **nothing, **empty, **UNGRADED}


def full(trace: Trace, language: str = "en", steps: bool = True) -> Record:
    """With the steps and the solutions."""
    record = summary(trace) | {"solutions": [trace.puzzle.as_values(solution) for solution in trace.outcome.solutions]}
    if steps:
        words = Words(language, trace.puzzle, trace.style, trace.unconfirmed)
        record |= {"style": trace.style, "path": trace.path, "key_step": trace.key_step}
        record["steps"] = step_records(trace.steps, trace.puzzle, words)
    return record


def step_records(steps: Sequence[Step], puzzle: Puzzle, words: Words) -> list[Record]:
    return [_step_record(step, puzzle, words, stated) for step, stated in with_stated(steps)]


def _step_record(step: Step, puzzle: Puzzle, words: Words, stated: frozenset[str]) -> Record:
    marks: Record = {role: puzzle.names(candidates) for role, candidates in (step.marks or {}).items()}
    if step.chain:
        marks["chain"] = [puzzle.names(node) for node in step.chain]
    record = {
        "technique": step.technique,
        "rating": step.rating,
        "set": puzzle.names(step.set),
        "remove": puzzle.names(step.remove),
        "because": [rule.name for rule in step.rules],
        "assumes": sorted(step.assumes),
        "what_if": step.depth,
        "cases": [_case_record(case, puzzle, words) for case in step.cases],
        "marks": marks,
        "text": words.step(step, stated),
    }
    if step.notation:
        record["notation"] = step.notation
    if step.proof is not None:
        record["proof"] = _proof_record(step.proof, puzzle)
    return record


def _proof_record(proof: Proof, puzzle: Puzzle) -> Record:
    if isinstance(proof, Weighted):
        return {"by": "sum", "rules": [{"rule": rule.name, "factor": factor} for rule, factor in proof.factors]}
    if isinstance(proof, Cut):
        return {"by": "cut", "rule": proof.rule.name, "region": sorted(proof.region)}
    inferences = [
        {"rule": rule.name, "set": puzzle.names(set), "remove": puzzle.names(remove)}
        for rule, set, remove in proof.inferences
    ]
    return {"by": "propagation", "inferences": inferences}


def _case_record(case: Case, puzzle: Puzzle, words: Words) -> Record:
    name = puzzle.name(case.candidate)
    return {
        "if": name if case.holds else denial(name),
        "steps": [_step_record(step, puzzle, words, step.assumes) for step in case.steps],
        "breaks": case.breaks.name if case.breaks else None,
    }


def denial(name: str) -> str:
    """`r1c2!=5` denies `r1c2=5`, and `!r1c1-r1c2` a candidate that has no value."""
    variable, equals, value = name.rpartition("=")
    return f"{variable}!={value}" if equals else f"!{name}"
