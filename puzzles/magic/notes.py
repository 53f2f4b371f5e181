"""What a picture cannot show: which numbers the square was read to have."""

from collections.abc import Sequence
from random import Random

from rizume.engine.message import Listing, Message
from rizume.engine.model.step import Step
from rizume.puzzles.magic.lattice import fillings, lattice_of, numbers_in_cells
from rizume.puzzles.magic.lines import in_lines
from rizume.puzzles.magic.puzzle import MagicSquare


def instructions(puzzle: MagicSquare) -> Message:
    if puzzle.is_usual:
        return Message("instructions", {"last": len(puzzle.givens), "total": puzzle.total})
    return Message("instructions-other")


def rules(puzzle: MagicSquare, steps: Sequence[Step] | None = None) -> list[Message]:
    """To stand under the puzzle, and not under its answer."""
    if puzzle.is_usual or steps is not None:
        return []
    if puzzle.total is None:
        total = Message("note.sum-unknown")
    else:
        fields = {"total": puzzle.show(puzzle.total), "whole": puzzle.show(puzzle.total * puzzle.order)}
        total = Message("note.sum-follows" if puzzle.uses_all else "note.sum-stated", {**fields, "rows": puzzle.order})
    return [Message("note.both", {"numbers": _numbers(puzzle), "sum": total})]


def _numbers(puzzle: MagicSquare) -> Message:
    pool = puzzle.pool
    step = puzzle.pool_step
    if pool is None:
        return Message("note.any-whole" if puzzle.unit.scale == 1 else "note.any")
    numbers: object = Listing(list(map(puzzle.show, pool)))
    if step is not None:
        fields = {"first": puzzle.show(pool[0]), "last": puzzle.show(pool[-1]), "step": puzzle.show(step)}
        numbers = Message("note.range" if step == puzzle.unit.scale else "note.steps", fields)
    return Message("note.all-of" if puzzle.uses_all else "note.some-of", {"numbers": numbers})


def reading(puzzle: MagicSquare) -> list[Message]:
    """To stand beside the verdict. Of 1 to n² there is nothing to say, unless other numbers would do better."""
    if not puzzle.is_usual:
        return rules(puzzle)
    if _suits_only_other_numbers(puzzle):
        return [Message("note.try-any", {"last": len(puzzle.givens)})]
    return []


def _suits_only_other_numbers(puzzle: MagicSquare) -> bool:
    givens = puzzle.givens
    sums = {sum(filter(None, line)) for line in in_lines(givens) if None not in line}
    if len(sums) == 1 and sums != {puzzle.total} and None in givens:
        return True
    lattice = lattice_of(givens, None)
    if lattice is None or lattice.shifts:
        return False
    only_filling = next(fillings(givens, None, Random(0)), {})
    return any(not 0 < number <= len(givens) for number in numbers_in_cells(only_filling))
