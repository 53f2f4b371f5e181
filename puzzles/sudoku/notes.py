"""What is said of the rules that a sudoku has beyond the usual ones."""

from collections.abc import Sequence

from rizume.engine.bits import bits, just
from rizume.engine.late import late
from rizume.engine.message import Listing, Message
from rizume.engine.model.step import Step
from rizume.puzzles.sudoku.layout import FAMILIES, Layout, SudokuHouse
from rizume.puzzles.sudoku.puzzle import Sudoku

USUAL_FAMILIES = FAMILIES[:3]

legend = late(f"{__package__}.variants.legend.legend")
clues_between = late(f"{__package__}.variants.marking.clues_between")


def notes(puzzle: Sudoku, steps: Sequence[Step] | None) -> Sequence[Message]:
    """They stand under the puzzle, and not again under its answer."""
    if steps is not None:
        return []
    if puzzle.layout.diagonals:
        return [Message("key.diagonals")]
    lines: Sequence[Message] = legend(puzzle.layout) if puzzle.is_variant else []
    return lines


def instructions(puzzle: Sudoku) -> Listing:
    """The usual rules, and then each sort of added one."""
    added = [note for note in notes(puzzle, None) if note.key.startswith("key.")]
    return Listing([Message("instructions", {"side": puzzle.layout.side}), *added], "sentences")


def why_rivals(puzzle: Sudoku, these: int, those: int) -> Sequence[Message]:
    """A cell, a box, a row or a column goes without saying."""
    layout = puzzle.layout
    sentences = []
    if puzzle.is_variant and (clues := dict.fromkeys(clues_between(layout, these, those))):
        sentences.append(Message("clash.by-clue", {"clues": [clue.said(layout.side) for clue in clues]}))
    if houses := _added_houses(layout, these, those):
        sentences.append(Message("clash.in-house", {"houses": houses}))
    return sentences


def _added_houses(layout: Layout, these: int, those: int) -> list[SudokuHouse]:
    pairs = [just(one) | just(other) for one in bits(these) for other in bits(those) if one != other]
    alike = [layout.cells(pair) for pair in pairs if len(layout.digits_in(pair)) == 1]
    shared = [house for cells in alike for house in layout.houses_holding(cells)[:1]]
    return [house for house in shared if house.family not in USUAL_FAMILIES]
