"""Reading back what `solve --json` wrote."""

import json
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rizume.engine.bits import mask_of
from rizume.engine.errors import InputError, ProofError, unknown
from rizume.engine.kinds import registry
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.model.step import Case, Step
from rizume.engine.rules.rule import Rule
from rizume.engine.solving.pipeline import PATHS, Grade
from rizume.engine.solving.tiers import BY_RATING
from rizume.engine.solving.trace import Trace
from rizume.engine.solving.verdict import Outcome
from rizume.engine.translatable import tr
from rizume.formats.stored.fields import REMEDY, field_of, names_of, parsing, strings
from rizume.formats.stored.proofs import load_proof
from rizume.formats.stored.records import load_puzzle
from rizume.pipeline_file import find_pipeline, shipped
from rizume.view.record import Record
from rizume.view.words import STORED

DEEPEST_CASE = 50


def is_trace(text: str) -> bool:
    return text.lstrip().startswith("{") and '"rizume/' in text and '"steps"' in text


def records(text: str) -> Iterator[Record]:
    """JSON objects one after another, a line each or pretty-printed."""
    decoder = json.JSONDecoder()
    text = text.rstrip()
    position = 0
    if not text:
        raise InputError(tr("there is no trace"), REMEDY)
    while position < len(text):
        while text[position].isspace():
            position += 1
        with parsing(REMEDY):
            record, position = decoder.raw_decode(text, position)
        yield record


def load_trace(record: Record) -> Trace:
    """Raises InputError for what is no trace, and ProofError for a step that does not belong to its puzzle."""
    puzzle = load_puzzle(record)
    steps = []
    for number, step in enumerate(field_of(record, "steps", list), 1):
        try:
            steps.append(_step(step, puzzle, 0))
        except ProofError as error:
            raise ProofError(
                tr("step {number} ({technique}): {error}", number=number, technique=step["technique"], error=error)
            ) from None
        except InputError as error:
            raise error.at(tr("step {number}", number=number)) from None
    found = None if record.get("count") is None else field_of(record, "count", int)
    breaks = _broken_rule(record, puzzle)
    solutions = [_solution(values, puzzle) for values in field_of(record, "solutions", list, [])]
    outcome = Outcome(field_of(record, "verdict", str), found, solutions, breaks, record)
    grade = None
    if record.get("rating") is not None:
        band, hardest = (field_of(record, key, str) for key in ("band", "hardest"))
        grade = Grade(field_of(record, "rating", float), band, hardest, field_of(record, "effort", float))
    pipeline, scale, style = (field_of(record, key, str, "") for key in ("pipeline", "scale", "style"))
    trace = Trace(puzzle, steps, outcome, frozenset(names_of(record, "assumes")), grade, pipeline, scale, style)
    return _with_path(trace, record)


def _with_path(trace: Trace, record: Record) -> Trace:
    """A record that names no path has the easiest, and one that lacks the key step gets it worked out."""
    kind = trace.puzzle.kind
    path = field_of(record, "path", str, "easiest")
    if path not in PATHS:
        raise unknown(tr("path"), path, PATHS)
    tiers = find_pipeline(kind, trace.pipeline).tiers if trace.pipeline in shipped(kind) else BY_RATING
    if "key_step" not in record:
        key_step = tiers.key_step(trace.steps) if trace.grade and registry.kind(kind).deduces else None
    else:
        key_step = None if record["key_step"] is None else field_of(record, "key_step", int)
    if key_step is not None and not 0 < key_step <= len(trace.steps):
        raise ProofError(tr("`key_step` is not the number of a step"))
    return replace(trace, tiers=tiers, path=path, key_step=key_step)


def _solution(values: Any, puzzle: Puzzle) -> int:
    if not isinstance(values, dict) or not all(isinstance(value, str) for value in values.values()):
        raise InputError(tr("a solution is no map from variables to values"), REMEDY)
    return puzzle.from_values(values)


def _step(record: Any, puzzle: Puzzle, depth: int) -> Step:
    def mask(names: list[str]) -> int:
        return mask_of(map(puzzle.candidate, names))

    if depth > DEEPEST_CASE:
        raise InputError(tr("cases are nested more than {most} deep", most=DEEPEST_CASE), REMEDY)
    marks = field_of(record, "marks", dict, {})
    step = Step(
        technique=field_of(record, "technique", str),
        rating=field_of(record, "rating", float, 0.0),
        set=mask(names_of(record, "set")),
        remove=mask(names_of(record, "remove")),
        because=[puzzle.rule_named(name) for name in names_of(record, "because")],
        say=STORED,
        args={"text": field_of(record, "text", str, "")},
        marks={role: mask(names_of(marks, role)) for role in marks if role != "chain"},
        chain=[mask(strings(node, "chain")) for node in field_of(marks, "chain", list, [])],
        notation=field_of(record, "notation", str, ""),
        cases=[_case(case, puzzle, depth + 1) for case in field_of(record, "cases", list, [])],
        proof=None if record.get("proof") is None else load_proof(record["proof"], puzzle),
        depth=field_of(record, "what_if", int, 0),
    )
    if hidden := {rule.name for rule in step.rules} - {rule.name for rule in step.because}:
        raise ProofError(tr("its cases use {rule}, which it does not cite", rule=min(hidden)))
    if "assumes" in record and set(names_of(record, "assumes")) != step.assumes:
        raise ProofError(
            tr(
                "its rules assume {assumed}, but it says {stated}",
                assumed=sorted(step.assumes),
                stated=record["assumes"],
            )
        )
    return step


def _case(record: Any, puzzle: Puzzle, depth: int) -> Case:
    supposed = field_of(record, "if", str)
    variable, denied, value = supposed.rpartition("!=")
    name = f"{variable}={value}" if denied else supposed.removeprefix("!")
    name = supposed if puzzle.has_candidate(supposed) else name  # the user's own names may hold a `!`
    steps = [_step(step, puzzle, depth) for step in field_of(record, "steps", list)]
    return Case(puzzle.candidate(name), name == supposed, steps, _broken_rule(record, puzzle))


def _broken_rule(record: Any, puzzle: Puzzle) -> Rule | None:
    name = field_of(record, "breaks", str, "")
    return puzzle.rule_named(name) if name else None
