"""The Python API. Each function takes what its command takes; `docs/api.md` is the manual."""

import json
import secrets
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any, Literal, TypedDict, Unpack

from rizume.api.arguments import is_path, option_value, vetted
from rizume.api.results import Check, Hint, Result, Solution
from rizume.batches.ordered import Workers
from rizume.engine import registry
from rizume.engine.errors import InputError, NotFoundError, RizumeError, unknown
from rizume.engine.kind import Option
from rizume.engine.source import UTF_8, Entry, read_file
from rizume.generators.order import TRIES
from rizume.inputs.files import is_file, read_encoding
from rizume.jobs import advice, generating, hints, verifying
from rizume.reading import Reading
from rizume.settings import SETTINGS, Settings, read_settings
from rizume.stored import traces

#: A file, the puzzle's own text, a link, a sample's name, rows of cells, or an earlier result.
Given = str | PathLike[str] | Sequence[Sequence[int | str | None]] | Result


class Flags(TypedDict, total=False):
    """The flags that the commands share. `options` holds those of a plug-in's kind."""

    kind: str | None
    lang: Literal["en", "ja"]
    pipeline: str | PathLike[str] | None
    up_to: str | float | None
    no_what_if: bool
    time_limit: float | None
    assume: str
    oracle: Literal["sat", "ilp"]
    encoding: str
    rules: str
    colors: int
    ask: str
    marks: str
    options: Mapping[str, Any]


def _split(flags: Mapping[str, Any], known: Mapping[str, Option], limit: int = 2) -> tuple[Settings, dict[str, Any]]:
    """The settings, and the options that are left for a kind or its generator."""
    given = {name: value for name, value in {**(flags.get("options") or {}), **flags}.items() if value is not None}
    shared, options = (*SETTINGS, "kind", "encoding", "options"), {}
    for name, value in given.items():
        if name in known:
            options[name] = option_value(known[name], value)
        elif name not in shared or name not in flags:
            raise unknown("keyword", str(name), [*shared, *known])
    return read_settings(**{name: given[name] for name in SETTINGS if name in given}, limit=limit), options


def _prepare(flags: Flags, limit: int = 2) -> tuple[Reading, Settings]:
    settings, options = _split(flags, registry.options(), limit)
    return Reading(flags.get("kind"), options, read_encoding(flags.get("encoding") or UTF_8)), settings


def _text(given: Any) -> str | Path:
    if isinstance(given, Result):
        return json.dumps({name: value for name, value in given.record.items() if name != "steps"})
    if isinstance(given, str):
        return given
    if is_path(given):
        return Path(given)
    if not isinstance(given, Mapping):
        with suppress(TypeError, ValueError):
            return json.dumps([[cell if cell is None else str(cell) for cell in row] for row in given])
    raise InputError(f"a puzzle cannot be this {type(given).__name__}", "Give text, a path or rows")


def _entries(reading: Reading, inputs: Iterable[Any]) -> Iterator[Entry]:
    for given in inputs:
        try:
            yield from reading.entries(_text(given))
        except InputError as error:
            yield Entry(error=error)


@vetted
def solve(puzzle: Given, *, limit: int = 100, **flags: Unpack[Flags]) -> Solution:
    """Every step, then the solution, or all solutions up to the limit."""
    reading, settings = _prepare(flags, limit)
    return Solution(settings.solve(reading.one(_text(puzzle))), settings)


@vetted
def grade(puzzle: Given, **flags: Unpack[Flags]) -> Result:
    """How hard the puzzle is."""
    reading, settings = _prepare(flags)
    return Result(settings.solve(reading.one(_text(puzzle))), settings)


@vetted
def check(puzzle: Given, *, clues: bool = False, **flags: Unpack[Flags]) -> Check:
    """Whether logic alone solves the puzzle, and if not, why not."""
    reading, settings = _prepare(flags)
    return Check(reading.one(_text(puzzle)), settings, clues)


@vetted
def hint(
    puzzle: Given,
    *,
    level: int | None = None,
    all: bool = False,
    technique: str | Sequence[str] = (),
    givens: Given | None = None,
    **flags: Unpack[Flags],
) -> Hint:
    """The mistake in a position, or else its next step."""
    reading, settings = _prepare(flags)
    position = reading.one(_text(puzzle)) if givens is None else reading.position(_text(puzzle), _text(givens))
    names = technique.replace(",", " ").split() if isinstance(technique, str) else technique
    level = level or (advice.RESULT if all else advice.WHERE)
    return Hint(hints.hint(position, settings, all, names), level, settings.language)


@vetted
def verify(trace: Solution | Mapping[str, Any] | str | PathLike[str], *, oracle: str = "sat") -> Solution:
    """The trace, once every step and the verdict are confirmed. Raises ProofError at the first that is not."""
    settings, record = read_settings(oracle=oracle), trace.record if isinstance(trace, Result) else trace
    if not isinstance(record, Mapping):
        text = record if isinstance(record, str) and not is_file(record) else read_file(Path(record))
        record, *more = traces.records(text)
        if more:
            raise InputError("there is more than one trace", "Give one at a time")
    return Solution(verifying.verify(dict(record), settings.terms), settings)


@dataclass(frozen=True)
class _Grading:
    settings: Settings

    def __call__(self, entry: Entry) -> Result | RizumeError:
        if entry.puzzle is None:
            return entry.error or InputError("no puzzle found")
        try:
            result = Result(self.settings.solve(entry.puzzle), self.settings)
        except Exception as error:
            return InputError(f"solving it raised {error!r}", place=entry.place)
        return Result._stored(result.record, str(result), self.settings.language)


@vetted
def grade_all(
    puzzles: Given | Iterable[Given], *, jobs: int | None = 1, scheduler: str | None = None, **flags: Unpack[Flags]
) -> Iterator[Result | RizumeError]:
    """Every puzzle of one input or of several, in order, as they are read. A faulty entry gives its error."""
    reading, settings = _prepare(flags)
    inputs: Iterable[Any] = [puzzles] if isinstance(puzzles, str | PathLike | Result) else puzzles
    entries = settings.vetted(_entries(reading, inputs))

    def lost(entry: Entry) -> Result | RizumeError:
        return InputError("every worker that tried this puzzle died", place=entry.place)

    return Workers(jobs, scheduler).map(_Grading(settings), entries, lost)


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
    tries: int = TRIES,
    jobs: int | None = 1,
    scheduler: str | None = None,
    **flags: Any,
) -> list[Result]:
    """Different puzzles, each with one solution that logic reaches. `size` is columns by rows.

    When the budget runs out it raises NotFoundError, whose `made` has the puzzles so far.
    """
    settings, options = _split(flags, generating.options())
    sides = (size, size) if isinstance(size, int) else size and (size[0], size[1])
    ratings = (rating, rating) if isinstance(rating, int | float) else rating and (rating[0], rating[1])
    request, made = generating.Request(kind, sides, band, ratings, needs, settings, options, tries), list[Result]()
    seed = secrets.randbelow(10**9) if seed is None else seed
    try:
        for record in generating.generate(request, count, seed, Workers(jobs, scheduler)):
            made.append(Result._stored(record, record["puzzle"], settings.language))
    except NotFoundError as error:
        error.made = made
        raise
    return made
