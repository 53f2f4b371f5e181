"""A kind of puzzle, as one record. An entry point in the group `rizume.kinds` gives it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from rizume.engine import checker, oracle, verdict
from rizume.engine.blank import Blank
from rizume.engine.picture import Picture
from rizume.engine.source import Reader
from rizume.engine.state import State
from rizume.engine.step import Step

#: The flags of the commands that read puzzles, which no option may take.
TAKEN = """
    all answer assume clues csv encoding font givens help jobs json kind lang level limit no-what-if oracle output
    paper per-page pipeline resume save scheduler technique time-limit title to up-to
"""


class Option(NamedTuple):
    """A setting that the kind's readers take. It becomes the flag `--name`."""

    name: str
    help: str
    choices: Sequence[str] = ()
    type: Callable[[str], Any] = str


@dataclass(frozen=True)
class Kind:
    name: str
    #: May hold `samples.yaml` and `words/LANGUAGE.yaml`.
    folder: Path
    readers: Sequence[Reader]
    #: Draws a state, with the step that is about to be taken in it.
    draw: Callable[[State[Any], Step | None], Picture]
    pipeline: str = "standard"
    options: Sequence[Option] = ()
    #: Draws one layer for each value: where it cannot go.
    layers: Callable[[State[Any], Step | None], Sequence[Picture]] | None = None
    #: An empty board, in the shapes that a person can type a puzzle into.
    blank: type[Blank] | None = None
    #: How the verdict is reached: every solution in turn, and what follows from those and the steps.
    #: A kind with nothing to count has None for the first, and its count stays unknown.
    solutions: Callable[[Any, oracle.Backend], Iterator[int]] | None = oracle.solutions
    judge: Callable[[verdict.Ending, verdict.Census], verdict.Outcome] = verdict.judge
    #: How a step is confirmed. Raises ProofError.
    confirm: Callable[[State[Any], Step], None] = checker.confirm

    def __post_init__(self) -> None:
        if taken := [option.name for option in self.options if option.name in TAKEN.split()]:
            raise ValueError(f"the option {taken[0]!r} is one of rizume's own flags")
