"""Every cell has one number, and every number is used once."""

from collections.abc import Iterator

from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.magic.puzzle import MagicSquare
from rizume.techniques.common.singles import singles


def only_number(state: State[MagicSquare]) -> Iterator[Step]:
    """A cell with one number left takes it. Where any number may stand, that is never so."""
    if state.puzzle.pool is None:
        return iter(())
    return singles(state, state.puzzle.groups.families.get("cell", 0))


def used_once(state: State) -> Iterator[Step]:
    """A number with one place left goes there."""
    return singles(state, state.puzzle.groups.families.get("number", 0))
