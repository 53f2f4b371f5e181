"""A killer as two grids, as Janko has it: each cage's sum in one of its cells, and a map of the cages."""

from collections.abc import Sequence
from math import isqrt

from rizume.engine.errors import InputError, quoted
from rizume.engine.kinds.spots import spot_name
from rizume.engine.translatable import tr
from rizume.puzzles.common.tatham import regions
from rizume.puzzles.sudoku import tatham
from rizume.puzzles.sudoku.puzzle import Sudoku
from rizume.puzzles.sudoku.readers.cells import usual_layout
from rizume.puzzles.sudoku.readers.symbols import meanings
from rizume.puzzles.sudoku.variants.puzzle import killer


def from_layers(sums: Sequence[str], labels: Sequence[str]) -> Sudoku:
    """A label may serve again for a cage that does not touch the first."""
    side = isqrt(len(labels))
    remedy = tr("This was read as a killer sudoku. Write each cage's sum in one of its cells")
    gaps = [(one, other) for one, other in tatham.borders(side) if labels[one] == labels[other]]
    cage_of = regions(len(labels), gaps)
    numbers = [_sum(text, cell, side, remedy) for cell, text in enumerate(sums)]
    cages = tatham.with_sums(cage_of, numbers, remedy)
    need = side * sum(range(side + 1))
    if sum(numbers) != need:
        cause = tr("the cages add up to {found}, and a killer sudoku's to {need}", found=sum(numbers), need=need)
        raise InputError(cause, tr("Correct the sums"))
    return killer(usual_layout(side), cages, [0] * len(labels))


def _sum(text: str, cell: int, side: int, remedy: str) -> int:
    if meanings((), side).get(text) == 0:
        return 0
    if not (text.isascii() and text.isdigit() and len(text) <= 3):
        cause = tr("unexpected {text} at {cell}", text=quoted(text), cell=spot_name(divmod(cell, side)))
        raise InputError(cause, remedy)
    return int(text)
