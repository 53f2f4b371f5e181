"""One line's numbers from their text, and a puzzle from those of all lines."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rizume.engine.errors import InputError, quoted
from rizume.engine.regex import regex
from rizume.engine.translatable import tr
from rizume.puzzles.common.geometry import checked_rect
from rizume.puzzles.nonogram.puzzle import Blocks, Nonogram, as_text, room_for

NUMBERS = regex(r"[0-9]{1,9}(?: [0-9]{1,9})*")
COLORED = regex(r"[0-9]:?[a-zA-Z#]")
NO_BLOCKS = "", "-", "_", "–"
IN_COLOR = InputError(tr("this is a color nonogram, and only those in black and white are supported"))


class TypedClue(NamedTuple):
    """A line's clue as it was typed, and where."""

    text: str
    place: str = ""

    @property
    def blocks(self) -> Blocks:
        """Zeros may pad it to the length of the others."""
        text = " ".join(re.sub(r"""[][(),;.|"'、・]""", " ", self.text).split())
        if text in NO_BLOCKS:
            return ()
        if NUMBERS.fullmatch(text):
            return tuple(filter(None, map(int, text.split())))
        if "?" in text:
            raise InputError(tr("a ? clue is not supported"), tr("Give each clue its number"), self.place)
        cause = tr("cannot read {text}", text=quoted(self.text.strip()))
        if COLORED.search(text):
            raise InputError(cause, tr("A block is a bare number. Color nonograms are not supported"), self.place)
        raise InputError(cause, tr("Write the lengths of the blocks, such as 2 1 3, or 0 for none"), self.place)


def nonogram(rows: Sequence[TypedClue], columns: Sequence[TypedClue]) -> Nonogram:
    """A slip in one number nearly always shows in the totals."""
    checked_rect(len(rows), len(columns))
    puzzle = Nonogram([clue.blocks for clue in rows], [clue.blocks for clue in columns])
    _vet_room(rows, len(columns), "r")
    _vet_room(columns, len(rows), "c")
    across, down = (sum(map(sum, clues)) for clues in (puzzle.rows, puzzle.columns))
    if across != down:
        cause = tr(
            "the {height} rows shade {across} cells, but the {width} columns shade {down}",
            height=len(rows),
            across=across,
            width=len(columns),
            down=down,
        )
        raise InputError(cause, tr("Look for a number that is mistyped or missing"))
    return puzzle


def _vet_room(clues: Sequence[TypedClue], length: int, letter: str) -> None:
    for number, clue in enumerate(clues, 1):
        if room_for(clue.blocks) > length:
            cause = tr(
                "the clue {clue} of {line} needs {need} cells, and there are {length}",
                clue=quoted(as_text(clue.blocks)),
                line=f"{letter}{number}",
                need=room_for(clue.blocks),
                length=length,
            )
            raise InputError(cause, tr("Check it, and that no row or column is missing"), clue.place)
