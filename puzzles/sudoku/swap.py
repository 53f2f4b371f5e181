"""The lemma behind every uniqueness argument.

A *swap* is a set of candidates that the clues allow, with none or two in every group:

    12 ┄┄ 12      Were each of these cells to take one of its two, each could take the other instead,
    12 ┄┄ 12      and that would be a second solution. So some cell takes a digit outside the swap.

Rectangles, loops and BUG are all swaps.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from rizume.engine.bits import bits, mask_of
from rizume.engine.errors import ProofError
from rizume.engine.message import Message
from rizume.engine.rules.rule import UNIQUE, Clause
from rizume.engine.translatable import tr

if TYPE_CHECKING:
    from rizume.puzzles.sudoku.puzzle import Sudoku


def flaw(puzzle: Sudoku, candidates: int) -> str | None:
    """Why the candidates are no swap."""
    if not candidates or candidates & ~puzzle.start.open:
        return tr("the clues do not allow it")
    groups = puzzle.groups
    for group in {group for candidate in bits(candidates) for group in groups.of[candidate]}:
        if (groups.masks[group] & candidates).bit_count() != 2:
            return tr("it does not have two candidates in {rule}", rule=groups.rules[group].name)
    return None if puzzle.keeps_its_rules(candidates) else tr("swapping it could break an added rule")


def swap(puzzle: Sudoku, candidates: int) -> Clause:
    """The rule that a swap gives. Ask `flaw` first."""
    outside = puzzle.layout.in_cells(puzzle.layout.cells(candidates)) & ~candidates
    name = "swap:" + ",".join(puzzle.names(candidates))
    return Clause(name, Message("rule.swap", {"swap": candidates}), true=outside, assumes=UNIQUE)


def read_swap(puzzle: Sudoku, evidence: str) -> Clause:
    candidates = mask_of(map(puzzle.candidate, evidence.split(",")))
    if why := flaw(puzzle, candidates):
        raise ProofError(tr("the swap is false: {why}", why=why))
    return swap(puzzle, candidates)
