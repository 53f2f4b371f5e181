"""The choices that every job shares."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from rizume.engine.pipeline import Pipeline
from rizume.engine.pipeline_file import find_pipeline
from rizume.engine.puzzle import Puzzle
from rizume.engine.solver import DEFAULT_TERMS, Terms, solve
from rizume.engine.step import Step
from rizume.engine.trace import Trace


@dataclass(frozen=True)
class Settings:
    """Plain values only, so that they can be sent to another process."""

    pipeline: str | None = None
    up_to: str | float | None = None
    what_if: bool = True
    terms: Terms = DEFAULT_TERMS
    language: str = "en"

    def pipeline_for(self, kind: str) -> Pipeline:
        return _pipeline(kind, self.pipeline, self.up_to, self.what_if)

    def solve(self, puzzle: Puzzle, report: Callable[[Step], object] | None = None) -> Trace:
        return solve(puzzle, self.pipeline_for(puzzle.kind), self.terms, report)


@lru_cache(maxsize=32)
def _pipeline(kind: str, name: str | None, up_to: str | float | None, what_if: bool) -> Pipeline:
    pipeline = find_pipeline(kind, name)
    if up_to is not None:
        pipeline = pipeline.up_to(up_to)
    return pipeline if what_if else pipeline.without_what_ifs()
