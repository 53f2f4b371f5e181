"""The choices that every job shares."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from os import PathLike, fspath

from rizume.engine import progress
from rizume.engine.audience import Audience
from rizume.engine.errors import InputError, unknown
from rizume.engine.frozen import frozen
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.rules.rule import PROMISES
from rizume.engine.solving.options import DEFAULT_OPTIONS, SolverOptions
from rizume.engine.solving.oracle import BACKENDS
from rizume.engine.solving.pipeline import PATHS, Pipeline
from rizume.engine.solving.solver import solve
from rizume.engine.solving.trace import Trace
from rizume.engine.translatable import tr
from rizume.pipeline_file import find_pipeline
from rizume.view.words import LANGUAGES

SETTINGS = ("lang", "pipeline", "up_to", "no_what_if", "time_limit", "assume", "oracle")


@frozen
class Settings:
    """Plain values only, so that they can be sent to another process."""

    pipeline: str | None = None
    up_to: str | float | None = None
    what_if: bool = True
    solver: SolverOptions = DEFAULT_OPTIONS
    language: str = "en"
    #: None for the pipeline's own.
    path: str | None = None

    def with_limit(self, solutions: int) -> "Settings":
        """The count stops at so many."""
        return replace(self, solver=replace(self.solver, limit=solutions))

    def pipeline_for(self, kind: str) -> Pipeline:
        return _pipeline(kind, self.pipeline, self.up_to, self.what_if)

    def path_for(self, kind: str) -> str:
        return self.path or self.pipeline_for(kind).path

    def solve(self, puzzle: Puzzle) -> Trace:
        """By the easiest path, as for a grade."""
        return solve(puzzle, self.pipeline_for(puzzle.kind), self.solver, progress.feed_for(puzzle))

    def explain(self, puzzle: Puzzle, audience: Audience | None = None) -> Trace:
        """By the path that a reader is shown. The audience gets each step as soon as it is chosen."""
        from rizume.engine.solving.short_path import explain  # a grade needs none of it

        return explain(puzzle, self.pipeline_for(puzzle.kind), self.solver, self.path_for(puzzle.kind), audience)


def read_settings(
    lang: str = "en",
    pipeline: str | PathLike[str] | None = None,
    up_to: str | float | None = None,
    no_what_if: bool = False,
    time_limit: float | None = None,
    assume: str | Sequence[str] = "unique,full",
    oracle: str = "sat",
    limit: int = 2,
    path: str | None = None,
) -> Settings:
    """From the flags, under the names that the commands and the API give them."""
    listed = assume.split(",") if isinstance(assume, str) else assume
    assumed = {word.strip() for word in listed} - {"none"}
    _require_known(tr("language"), {lang}, LANGUAGES)
    _require_known(tr("assumption"), assumed, PROMISES)
    _require_known(tr("oracle"), {oracle}, BACKENDS)
    if path:
        _require_known(tr("path"), {path}, PATHS)
    if not (limit > 0 and (time_limit is None or time_limit > 0)):
        raise InputError(tr("a limit must be above 0"))
    solver = SolverOptions(frozenset(assumed), time_limit, limit, oracle)
    return Settings(None if pipeline is None else fspath(pipeline), up_to, not no_what_if, solver, lang, path)


def _require_known(what: str, chosen: Iterable[str], known: Collection[str]) -> None:
    for name in sorted(chosen):
        if name not in known:
            raise unknown(what, name, known)


@lru_cache(maxsize=32)
def _pipeline(kind: str, name: str | None, up_to: str | float | None, what_if: bool) -> Pipeline:
    pipeline = find_pipeline(kind, name)
    if up_to is not None:
        pipeline = pipeline.up_to(up_to)
    return pipeline if what_if else pipeline.without_what_ifs()
