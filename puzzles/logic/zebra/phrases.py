"""The forms that a zebra puzzle's wording may ask for, as in `{clue:gist}`."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from rizume.engine.bits import several
from rizume.engine.message import Listing, Message
from rizume.puzzles.logic.zebra.clue import Grounds
from rizume.puzzles.logic.zebra.gist import gist


class Speaker(Protocol):
    """What these forms need of the puzzle."""

    @property
    def positions(self) -> int: ...

    def say(self, form: str, thing: Any) -> Any: ...

    def as_values(self, solution: int) -> dict[str, str]: ...


def _effects(puzzle: Speaker, grounds: Grounds) -> Listing:
    return Listing([_effect(puzzle, grounds, name) for name in grounds.clue.names if name & grounds.gone], "sentences")


def _effect(puzzle: Speaker, grounds: Grounds, name: int) -> Message:
    """What a clue does to one of its names, and why."""
    gone = grounds.gone & name
    left = grounds.live & name & ~gone
    result = puzzle.say("are", left) if grounds.places else puzzle.say("are-not", gone)
    return Message("effect", {"why": grounds._replace(gone=gone), "result": result})


def _grounds(puzzle: Speaker, grounds: Grounds) -> Message:
    """For each name that matters: where it is, or else where it cannot be if that is shorter."""
    needed = grounds.needed()
    facts = []
    for name in grounds.clue.names:
        if missing := needed & name:
            left = grounds.live & name
            shorter = several(left) and missing.bit_count() < left.bit_count()
            facts.append(puzzle.say("are-not", missing) if shorter else puzzle.say("are", left))
    if not facts:
        return Message("grounds.none", {"positions": puzzle.positions})
    return Message("grounds.some", {"facts": facts})


def _ways(puzzle: Speaker, ways: Sequence[int]) -> Listing:
    return Listing([f"({', '.join(puzzle.as_values(way).values())})" for way in ways], "or")


FORMS: dict[str, Callable[[Speaker, Any], Any]] = {
    "quote": lambda puzzle, clue: clue.quote,
    "gist": lambda puzzle, clue: gist(clue.written, puzzle.positions),
    "grounds": _grounds,
    "effects": _effects,
    "ways": _ways,
}
