"""Reading back what `solve --json` wrote."""

import json
from collections.abc import Iterator
from typing import Any, TypeVar

from rizume.engine import registry
from rizume.engine.bits import mask_of
from rizume.engine.errors import InputError, ProofError, quoted
from rizume.engine.pipeline import Grade
from rizume.engine.puzzle import Puzzle
from rizume.engine.step import Case, Step
from rizume.engine.trace import Trace
from rizume.engine.verdict import Outcome
from rizume.output.record import FORMAT, Record
from rizume.output.words import STORED
from rizume.reading import Reading, only_puzzle

T = TypeVar("T")
REMEDY = "Give what `rizume solve --json` wrote"
DEEPEST_CASE = 50


def is_trace(text: str) -> bool:
    return text.lstrip().startswith("{") and '"rizume/' in text and '"steps"' in text


def records(text: str) -> Iterator[Record]:
    """JSON objects one after another, a line each or pretty-printed."""
    decoder, text, position = json.JSONDecoder(), text.rstrip(), 0
    if not text:
        raise InputError("there is no trace", REMEDY)
    while position < len(text):
        while text[position].isspace():
            position += 1
        try:
            record, position = decoder.raw_decode(text, position)
        except json.JSONDecodeError as error:
            raise InputError(f"this is not JSON ({error.msg})", REMEDY, f"line {error.lineno}") from None
        except (RecursionError, ValueError):
            raise InputError("this JSON is too deeply nested, or holds too long a number", REMEDY) from None
        yield record


def _field(record: Any, name: str, shape: type[T], default: T | None = None) -> T:
    value = record.get(name) if isinstance(record, dict) else None
    value = default if value is None else float(value) if shape is float and type(value) is int else value
    if not isinstance(value, shape):
        raise InputError(f"`{name}` is missing, or is no {shape.__name__}", REMEDY)
    return value


def _strings(values: Any, name: str) -> list[str]:
    if not isinstance(values, list) or not all(isinstance(value, str) for value in values):
        raise InputError(f"`{name}` is no list of names", REMEDY)
    return values


def _names(record: Any, name: str) -> list[str]:
    return _strings(_field(record, name, list, []), name)


def load_puzzle(record: Record) -> Puzzle:
    if (found := _field(record, "format", str)) != FORMAT:
        raise InputError(f"the format is {quoted(found)}, and this version reads {FORMAT}", "Upgrade rizume")
    reading = Reading(registry.kind(_field(record, "kind", str)).name, _field(record, "options", dict, {}))
    return only_puzzle(reading.pasted(_field(record, "puzzle", str))).resumed(record)


def load_trace(record: Record) -> Trace:
    """Raises InputError for what is no trace, and ProofError for a step that does not belong to its puzzle."""
    puzzle = load_puzzle(record)
    steps = []
    for number, step in enumerate(_field(record, "steps", list), 1):
        try:
            steps.append(_step(step, puzzle, 0))
        except ProofError as error:
            raise ProofError(f"step {number} ({step['technique']}): {error}") from None
        except InputError as error:
            raise error.at(f"step {number}") from None
    found = None if record.get("count") is None else _field(record, "count", int)
    breaks = puzzle.rule(name) if (name := _field(record, "breaks", str, "")) else None
    solutions = [_solution(values, puzzle) for values in _field(record, "solutions", list, [])]
    outcome = Outcome(_field(record, "verdict", str), found, solutions, breaks, record)
    grade = None
    if record.get("rating") is not None:
        band, hardest = (_field(record, key, str) for key in ("band", "hardest"))
        grade = Grade(_field(record, "rating", float), band, hardest, _field(record, "effort", float))
    pipeline, scale, style = (_field(record, key, str, "") for key in ("pipeline", "scale", "style"))
    return Trace(puzzle, steps, outcome, frozenset(_names(record, "assumes")), grade, pipeline, scale, style)


def _solution(values: Any, puzzle: Puzzle) -> int:
    if not isinstance(values, dict) or not all(isinstance(value, str) for value in values.values()):
        raise InputError("a solution is no map from variables to values", REMEDY)
    return puzzle.solution(values)


def _step(record: Any, puzzle: Puzzle, depth: int) -> Step:
    def mask(names: list[str]) -> int:
        return mask_of(map(puzzle.candidate, names))

    if depth > DEEPEST_CASE:
        raise InputError(f"cases are nested more than {DEEPEST_CASE} deep", REMEDY)
    marks = _field(record, "marks", dict, {})
    step = Step(
        technique=_field(record, "technique", str),
        rating=_field(record, "rating", float, 0.0),
        set=mask(_names(record, "set")),
        remove=mask(_names(record, "remove")),
        because=[puzzle.rule(name) for name in _names(record, "because")],
        say=STORED,
        args={"text": _field(record, "text", str, "")},
        marks={role: mask(_names(marks, role)) for role in marks if role != "chain"},
        chain=[mask(_strings(node, "chain")) for node in _field(marks, "chain", list, [])],
        cases=[_case(case, puzzle, depth + 1) for case in _field(record, "cases", list, [])],
        depth=_field(record, "what_if", int, 0),
    )
    if hidden := {rule.name for rule in step.rules} - {rule.name for rule in step.because}:
        raise ProofError(f"its cases use {min(hidden)}, which it does not cite")
    if "assumes" in record and set(_names(record, "assumes")) != step.assumes:
        raise ProofError(f"its rules assume {sorted(step.assumes)}, but it says {record['assumes']}")
    return step


def _case(record: Any, puzzle: Puzzle, depth: int) -> Case:
    supposed = _field(record, "if", str)
    variable, denied, value = supposed.rpartition("!=")
    name = f"{variable}={value}" if denied else supposed.removeprefix("!")
    name = supposed if puzzle.has_candidate(supposed) else name  # the user's own names may hold a `!`
    breaks = _field(record, "breaks", str, "")
    steps = [_step(step, puzzle, depth) for step in _field(record, "steps", list)]
    return Case(puzzle.candidate(name), name == supposed, steps, puzzle.rule(breaks) if breaks else None)
