"""The Python API. Each function takes what its command takes; `docs/api.md` is the manual."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any, Literal, TypedDict, Unpack

from rizume.api.arguments import (
    as_counts,
    as_drawing,
    as_input,
    as_pair,
    several_inputs,
    split_flags,
    vetted,
    workers_of,
)
from rizume.api.collection import Grading
from rizume.api.results import Check, Hint, Result, Solution, made_result
from rizume.engine.errors import InputError, NotFoundError, RizumeError, inapplicable
from rizume.engine.kinds import registry
from rizume.engine.kinds.source import Entry
from rizume.engine.translatable import tr
from rizume.formats.exact import only_entry
from rizume.formats.files import is_file, read_encoding
from rizume.formats.reading import Reading
from rizume.formats.stored import traces
from rizume.generators.order import TRIES
from rizume.jobs import checking, generating, hint_text, hints, verifying
from rizume.jobs.selection import Selection
from rizume.settings import Settings, read_settings
from rizume.text_files import UTF_8, read_file

#: A file, the puzzle's own text, a link, a sample's name, rows of cells, or an earlier result or its record.
Given = str | PathLike[str] | Sequence[Sequence[int | str | None]] | Result | Mapping[str, Any]
PathName = Literal["short", "easiest"]


class Flags(TypedDict, total=False):
    """The flags that the commands share. None stands for the default, and `options` holds a plug-in's."""

    kind: str | None
    lang: Literal["en", "ja"] | None
    pipeline: str | PathLike[str] | None
    up_to: str | float | None
    no_what_if: bool | None
    time_limit: float | None
    assume: str | Sequence[str] | None
    oracle: Literal["sat", "ilp"] | None
    encoding: str | None
    rules: str | None
    colors: int | None
    ask: str | None
    marks: str | None
    options: Mapping[str, Any] | None


def _prepare(flags: Flags, limit: int = 2, path: str | None = None) -> tuple[Reading, Settings]:
    settings, options = split_flags(flags, registry.options, ("kind", "encoding"), limit, path)
    return Reading(flags.get("kind"), options, read_encoding(flags.get("encoding") or UTF_8)), settings


def _entries(reading: Reading, inputs: Iterable[Any]) -> Iterator[Entry]:
    for given in inputs:
        try:
            yield from reading.entries(as_input(given))
        except InputError as error:
            yield Entry(error=error)


@vetted
def solve(
    puzzle: Given, *, limit: int = 100, path: PathName | None = None, fold: bool = False, **flags: Unpack[Flags]
) -> Solution:
    """Every step, then the solution, or all solutions up to the limit."""
    reading, settings = _prepare(flags, limit, path)
    return Solution(settings.explain(reading.one(as_input(puzzle))), settings, fold=fold)


@vetted
def grade(puzzle: Given, **flags: Unpack[Flags]) -> Result:
    """How hard the puzzle is."""
    reading, settings = _prepare(flags)
    return Result(settings.solve(reading.one(as_input(puzzle))), settings)


@vetted
def check(puzzle: Given, *, clues: bool = False, **flags: Unpack[Flags]) -> Check:
    """Whether logic alone solves the puzzle, and if not, why not."""
    reading, settings = _prepare(flags)
    return Check(checking.check(reading.one(as_input(puzzle)), settings, clues), settings)


@vetted
def hint(
    puzzle: Given,
    *,
    level: int | None = None,
    all: bool = False,
    technique: str | Sequence[str] = (),
    givens: Given | None = None,
    step: int | None = None,
    why: str | None = None,
    path: PathName | None = None,
    **flags: Unpack[Flags],
) -> Hint:
    """The mistake in a position, or else its next step."""
    reading, settings = _prepare(flags, path=path)
    if why is not None:
        _refuse("--why", level=level, all=all, technique=technique, step=step)
    if all or technique:
        _refuse("--all" if all else "--technique", step=step, path=path)
    if givens is None:
        entry = only_entry(reading.entries(as_input(puzzle)))
        position = entry.take()
        played = entry.played
    else:
        position = reading.position(as_input(puzzle), as_input(givens))
        played = None
    names = technique.replace(",", " ").split() if isinstance(technique, str) else technique
    asked_about = None if why is None else hints.candidate_named(position, why)
    found = hints.hint(position, settings, all, names, asked_about, played)
    if step and found.steps and step > len(found.steps):
        cause = tr("this hint ends with step {last}", last=len(found.steps))
        raise InputError(cause, tr("Write its result in, and ask again"), "--step")
    return Hint(found, hint_text.level_for(level, all or why is not None), settings.language, step or 1)


def _refuse(subject: str, **flags: object) -> None:
    for flag, value in flags.items():
        if value:
            raise inapplicable(flag, subject)


@vetted
def verify(
    trace: Solution | Mapping[str, Any] | str | PathLike[str],
    *,
    oracle: str = "sat",
    lang: Literal["en", "ja"] = "en",
    pipeline: str | PathLike[str] | None = None,
    time_limit: float | None = None,
) -> Solution:
    """The trace, once every step and the verdict are confirmed. Raises ProofError at the first that is not."""
    settings = read_settings(lang, pipeline, time_limit=time_limit, oracle=oracle)
    record = trace.record if isinstance(trace, Result) else trace
    if not isinstance(record, Mapping):
        text = record if isinstance(record, str) and not is_file(record) else read_file(Path(record))
        record, *more = traces.records(text)
        if more:
            raise InputError(tr("there is more than one trace"), tr("Give one at a time"))
    return Solution(verifying.verify(dict(record), settings.solver, settings.pipeline).trace, settings)


@vetted
def grade_all(
    puzzles: Given | Iterable[Given],
    *,
    jobs: int | None = 1,
    scheduler: str | None = None,
    duplicates: bool = False,
    distinct: bool = False,
    band: str | None = None,
    rating: float | tuple[float, float] | None = None,
    needs: str | None = None,
    **flags: Unpack[Flags],
) -> Iterator[Result | RizumeError]:
    """Every puzzle of one input or of several, in order, as they are read. A faulty entry gives its error."""
    reading, settings = _prepare(flags)
    selection = Selection(band, as_pair(rating), needs, distinct, duplicates)
    selection.vet(settings, flags.get("kind"))
    entries = _entries(reading, several_inputs(puzzles))
    return Grading(settings, selection).results(entries, workers_of(jobs, scheduler))


@vetted
def generate(
    kind: str,
    *,
    count: int = 1,
    seed: int | None = None,
    size: int | tuple[int, int] | None = None,
    band: str | None = None,
    rating: float | tuple[float, float] | None = None,
    needs: str | None = None,
    clues: int | tuple[int, int] | str | None = None,
    pattern: str | PathLike[str] | Sequence[Sequence[object]] | None = None,
    tries: int = TRIES,
    jobs: int | None = 1,
    scheduler: str | None = None,
    **flags: Any,
) -> list[Result]:
    """Different puzzles, each with one solution that logic reaches. `size` is columns by rows.

    `clues` is a count, or the fewest and the most. `pattern` is a drawing of the clue cells, its path, or its rows.

    When the budget runs out it raises NotFoundError, whose `made` has the puzzles so far.
    """
    placement = {"clues": as_counts(clues), "pattern": as_drawing(pattern)}
    settings, options = split_flags(flags | placement, generating.options)
    request = generating.Request(kind, as_pair(size), band, as_pair(rating), needs, settings, options, tries)
    made: list[Result] = []
    try:
        for record in generating.generate(request, count, seed, workers_of(jobs, scheduler)):
            made.append(made_result(record, settings.language))
    except NotFoundError as error:
        error.made = made
        raise
    return made
