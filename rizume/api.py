"""The Python API. Each function takes what its command takes; `docs/api.md` is the manual."""

import json
import secrets
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any, Literal, TypedDict, Unpack

from rizume import advice, generating, hints, stored, verifying
from rizume.batches.ordered import Workers
from rizume.engine import registry
from rizume.engine.errors import InputError, NotFoundError, RizumeError, unknown
from rizume.engine.kind import Option
from rizume.engine.source import UTF_8, Entry, read_file
from rizume.generators.order import TRIES
from rizume.reading import Reading, is_file, load_puzzle, read_encoding
from rizume.results import Check, Hint, Result, Solution
from rizume.settings import SETTINGS, Settings, read_settings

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
    rest = {name: value for name, value in flags.items() if name not in (*SETTINGS, "kind", "encoding", "options")}
    options = {name: value for name, value in {**rest, **flags.get("options", {})}.items() if value is not None}
    for name, value in options.items():
        if name not in known:
            raise unknown("keyword", name, [*SETTINGS, "kind", "encoding", *known])
        if known[name].choices and value not in known[name].choices:
            raise unknown(f"value of {name}:", str(value), known[name].choices)
    return read_settings(**{name: flags[name] for name in SETTINGS if name in flags}, limit=limit), options


def _prepare(flags: Flags, limit: int = 2) -> tuple[Reading, Settings]:
    settings, options = _split(flags, registry.options(), limit)
    return Reading(flags.get("kind"), options, read_encoding(flags.get("encoding", UTF_8))), settings


def _text(given: Given) -> str | Path:
    if isinstance(given, Result):
        return json.dumps({name: value for name, value in given.record.items() if name != "steps"})
    if isinstance(given, str):
        return given
    if isinstance(given, PathLike):
        return Path(given)
    try:
        return json.dumps([[cell if cell is None else str(cell) for cell in row] for row in given])
    except TypeError:
        raise InputError(f"a puzzle cannot be this {type(given).__name__}", "Give text, a path or rows") from None


def solve(puzzle: Given, *, limit: int = 100, **flags: Unpack[Flags]) -> Solution:
    """Every step, then the solution, or all solutions up to the limit."""
    reading, settings = _prepare(flags, limit)
    return Solution(settings.solve(reading.one(_text(puzzle))), settings)


def grade(puzzle: Given, **flags: Unpack[Flags]) -> Result:
    """How hard the puzzle is."""
    reading, settings = _prepare(flags)
    return Result(settings.solve(reading.one(_text(puzzle))), settings)


def check(puzzle: Given, *, clues: bool = False, **flags: Unpack[Flags]) -> Check:
    """Whether logic alone solves the puzzle, and if not, why not."""
    reading, settings = _prepare(flags)
    return Check(reading.one(_text(puzzle)), settings, clues)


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
    if level not in (None, *range(advice.WHERE, advice.RESULT + 1)):
        raise InputError(f"there is no level {level}", "Choose 1 to 4")
    position = reading.position(_text(puzzle), _text(givens)) if givens else reading.one(_text(puzzle))
    names = technique.replace(",", " ").split() if isinstance(technique, str) else technique
    level = level or (advice.RESULT if all else advice.WHERE)
    return Hint(hints.hint(position, settings, all, names), level, settings.language)


def verify(trace: Solution | Mapping[str, Any] | str | PathLike[str], *, oracle: str = "sat") -> Solution:
    """The trace, once every step and the verdict are confirmed. Raises ProofError at the first that is not."""
    settings, record = read_settings(oracle=oracle), trace.record if isinstance(trace, Result) else trace
    if not isinstance(record, Mapping):
        text = record if isinstance(record, str) and not is_file(record) else read_file(Path(record))
        record, *more = stored.records(text)
        if more:
            raise InputError("there is more than one trace", "Give one at a time")
    return Solution(verifying.verify(dict(record), settings.terms), settings)


class _Stored(Result):
    """A result that was worked out elsewhere, and came back as its record and its sentence."""

    def __init__(self, record: dict[str, Any], text: str, language: str) -> None:
        self.record, self._text, self._language = record, text, language

    def _lines(self) -> Iterable[str]:
        return [self._text]

    def _states(self) -> list[Any]:
        return [load_puzzle(self.record).start]

    def __repr__(self) -> str:
        return super().__repr__().replace("_Stored", "Result")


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
        return _Stored(result.record, str(result), self.settings.language)


def grade_all(
    puzzles: Given | Iterable[Given], *, jobs: int | None = 1, scheduler: str | None = None, **flags: Unpack[Flags]
) -> Iterator[Result | RizumeError]:
    """Every puzzle of one input or of several, in order, as they are read. A faulty entry gives its error."""
    reading, settings = _prepare(flags)
    inputs: Iterable[Any] = [puzzles] if isinstance(puzzles, str | PathLike | Result) else puzzles
    entries = settings.vetted(entry for given in inputs for entry in reading.entries(_text(given)))

    def lost(entry: Entry) -> Result | RizumeError:
        return InputError("every worker that tried this puzzle died", place=entry.place)

    return Workers(jobs, scheduler).map(_Grading(settings), entries, lost)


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
    sides = (size, size) if isinstance(size, int) else size
    ratings = (rating, rating) if isinstance(rating, int | float) else rating
    request, made = generating.Request(kind, sides, band, ratings, needs, settings, options, tries), list[Result]()
    seed = secrets.randbelow(10**9) if seed is None else seed
    try:
        for record in generating.generate(request, count, seed, Workers(jobs, scheduler)):
            made.append(_Stored(record, record["puzzle"], settings.language))
    except NotFoundError as error:
        error.made = made
        raise
    return made
