"""Techniques, and the toolkits in which plug-ins bring them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, field, replace
from pathlib import Path
from typing import Any

from rizume.engine.frozen import frozen
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.solving.proof_shape import ProofShape

#: Takes a state and yields steps, shortest first. Its keyword-only parameters are its options in a pipeline.
Find = Callable[..., Iterator[Step]]
#: Predicts a person's work from the start and the steps.
Effort = Callable[[State[Any], Sequence[Step]], float]


@frozen
class Technique:
    """It finds steps and never applies them. Two options have a fixed meaning.

    `longest` is the greatest size worth finding; a pool lowers it once it has a step to beat.
    `inside` receives the rows that a what-if may use, as a Ladder.
    """

    name: str
    find: Find
    _: KW_ONLY
    #: A what-if: off under --no-what-if, and when the puzzle has several solutions.
    supposes: bool = False
    #: It takes a liberty, so as to reach one of several solutions.
    chooses: bool = False
    #: The values that an option may take, where they are few.
    choices: Mapping[str, Sequence[str]] = field(default_factory=dict)
    #: What the proof of each of its steps looks like. Without one, `verify` takes their names on trust and says so.
    shape: ProofShape | None = None

    @property
    def defaults(self) -> dict[str, Any]:
        """Its options. A `partial` has none."""
        return dict(getattr(self.find, "__kwdefaults__", None) or {})


def shaped(techniques: Sequence[Technique], shapes: Mapping[str, ProofShape]) -> list[Technique]:
    return [replace(technique, shape=shapes[technique.name]) for technique in techniques]


@frozen
class Toolkit:
    """What an entry point in the group `rizume.techniques` gives to the kind whose name it bears.

    The folder may hold `pipelines/NAME.yaml` and `words/LANGUAGE.yaml`.
    """

    folder: Path
    techniques: Sequence[Technique]
    _: KW_ONLY
    efforts: Mapping[str, Effort] = field(default_factory=dict)
    #: Sorts of puzzle, by the names that a row's `only` may have.
    conditions: Mapping[str, Callable[[Any], bool]] = field(default_factory=dict)
    #: The folders of wording that it shares with other kinds. The kind's own replaces theirs.
    borrows: Sequence[Path] = ()
