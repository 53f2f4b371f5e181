"""The clues that a step reads, for its picture and for a hint."""

from collections.abc import Iterator
from itertools import pairwise

from rizume.engine.bits import bits, union
from rizume.engine.kinds.picture import Picture
from rizume.engine.model.step import Step
from rizume.puzzles.sudoku.layout import SudokuHouse
from rizume.puzzles.sudoku.variants.clue import VariantClue
from rizume.puzzles.sudoku.variants.figures import add_clues
from rizume.puzzles.sudoku.variants.layout import VariantLayout


def add_marked_clues(picture: Picture, layout: VariantLayout, step: Step | None, placed: int, gone: int) -> None:
    """`placed` are the digits that the picture points to, for ruling out the candidates that are `gone`."""
    roles = dict.fromkeys(clues_between(layout, placed, gone), "link")
    if step and not step.depth:
        for one, other in pairwise(step.chain):
            roles |= dict.fromkeys(clues_between(layout, one, other), "link")
        for rule in step.because:
            roles |= dict.fromkeys(rule.says.args.get("taken", ()), "link")
        roles |= dict.fromkeys(clues_read(step), "base")
        for place in bits(union(house.cells for house in houses_added_up(step))):
            cell = picture.cells[divmod(place, layout.side)]
            cell.shade = cell.shade or "cover"
    add_clues(picture, layout, roles)


def clues_read(step: Step) -> list[VariantClue]:
    return list(dict.fromkeys(rule.says.args["of"] for rule in step.because if "of" in rule.says.args))


def houses_added_up(step: Step) -> list[SudokuHouse]:
    """Those of the rule of 45."""
    return [house for rule in step.because for house in rule.says.args.get("houses", ())]


def clues_between(layout: VariantLayout, these: int, those: int) -> Iterator[VariantClue]:
    """The clues that make some of these and some of those rivals, where no cell or house does."""
    for one in bits(these):
        for other in bits(those & layout.conflicts[one] & ~layout.rivals_in_groups[one]):
            yield layout.clue_between(one, other)
