"""A player's position, apart from its puzzle."""

from typing import NamedTuple

from rizume.engine.translatable import tr

#: Said where a saved game is read and its position is not.
FROM_THE_START = tr("The solve starts from the puzzle as it was set, without the game's moves.")


class Played(NamedTuple):
    """The candidates that the player has written in and ruled out, and all that could be written."""

    entries: int
    removed: int
    writable: int
    #: Whether the player keeps every candidate as a pencil mark, and so can use a step that only removes some.
    has_marks: bool
    #: The candidates whose removal can be written in too: a single line says that its field is not empty.
    deniable: int = 0

    @property
    def has_moves(self) -> bool:
        return bool(self.entries or self.removed)
