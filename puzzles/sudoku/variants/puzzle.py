"""A sudoku with added rules."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, Self

from rizume.engine.bits import bits, just, lowest, mask_of, union
from rizume.engine.errors import InputError
from rizume.engine.model.state import State
from rizume.engine.rules.rule import Rule
from rizume.engine.solving.proof_shape import sort_of
from rizume.engine.translatable import tr
from rizume.puzzles.sudoku.layout import Layout, candidates_of, layout
from rizume.puzzles.sudoku.puzzle import Sudoku
from rizume.puzzles.sudoku.variants import as_yaml, phrases
from rizume.puzzles.sudoku.variants.clue import BOTH_DIAGONALS, VariantClue
from rizume.puzzles.sudoku.variants.layout import VariantLayout, variant_layout
from rizume.puzzles.sudoku.variants.leftovers import Leftovers
from rizume.puzzles.sudoku.variants.memory import breaks
from rizume.puzzles.sudoku.variants.rules import rules_of
from rizume.puzzles.sudoku.variants.vetting import vetted


class Variant(Sudoku):
    layout: VariantLayout
    is_variant = True

    @property
    def clues(self) -> Sequence[VariantClue]:
        return self.layout.clues

    @cached_property
    def leftovers(self) -> Leftovers:
        return Leftovers(self.layout)

    @cached_property
    def clue_rules(self) -> Sequence[Rule]:
        return list(rules_of(self.layout))

    @cached_property
    def constraints(self) -> Sequence[Rule]:
        """The small sums that follow from the cages are among them."""
        return [*self.clue_rules, *self.leftovers.listed()]

    @cached_property
    def constraints_by_sort(self) -> Mapping[str, Sequence[Rule]]:
        found: dict[str, list[Rule]] = {}
        for rule in self.constraints:
            found.setdefault(sort_of(rule), []).append(rule)
        return found

    def count_clues(self) -> int:
        return self.givens.bit_count() + sum(bool(clue.cells) for clue in self.clues)

    def lemma(self, name: str) -> Rule:
        sort, _, evidence = name.partition(":")
        return self.leftovers.read(evidence) if sort == "45" else super().lemma(name)

    def broken_in(self, state: State[Self]) -> Rule | None:
        if state.empty:
            return super().broken_in(state)
        return next((rule for rule in self.constraints if breaks(state, rule)), None)

    def keeps_its_rules(self, swapped: int) -> bool:
        """No clue but a cage may touch it, and a cage must have each of its digits twice or not at all."""
        grid = self.layout
        cells = grid.cells(swapped)
        layers = grid.layers(swapped)
        for clue, pairs in zip(self.clues, grid.pairs, strict=True):
            touched = mask_of(clue.cells) | union(just(one) | just(other) for one, other, _ in pairs)
            if clue.sort in ("cage", "extra-region"):
                if any((layer & touched).bit_count() not in (0, 2) for layer in layers):
                    return False
            elif touched & cells:
                return False
        return True

    def write(self, solution: int | None = None) -> str:
        if solution is None:
            return as_yaml.write(self.layout, self.digits(self.givens))
        return Sudoku(layout(self.layout.boxes, False), solution).write()

    def say(self, form: str, thing: Any) -> Any:
        return phrases.FORMS[form](self.layout, thing) if form in phrases.FORMS else super().say(form, thing)


def clues_of(puzzle: Sudoku) -> Sequence[VariantClue]:
    """Of any sudoku: a plain one may have its diagonals."""
    if isinstance(puzzle, Variant):
        return puzzle.clues
    return _diagonals(puzzle.layout)


def _diagonals(grid: Layout) -> list[VariantClue]:
    return [VariantClue(sort) for sort in BOTH_DIAGONALS] if grid.diagonals else []


def with_clues(boxes: Sequence[int], clues: Iterable[VariantClue], digits: Sequence[int]) -> Sudoku:
    """A plain sudoku where that will do. Refuses a clue that is ill-formed, and givens that break one."""
    side = max(boxes) + 1
    kept = tuple(vetted(clues, side))
    if {clue.sort for clue in kept} in (set(), set(BOTH_DIAGONALS)):
        return Sudoku.from_digits(digits, layout(tuple(boxes), bool(kept)))
    grid = variant_layout(tuple(boxes), kept)
    givens = candidates_of(digits)
    for given in bits(givens):
        if rivals := grid.conflicts[given] & givens:
            first, second = (grid.cell_names[each % grid.area] for each in (given, lowest(rivals)))
            rule = grid.clue_between(given, lowest(rivals)).sort
            cause = tr(
                "the digits at {first} and {second} break the rule `{rule}`", first=first, second=second, rule=rule
            )
            raise InputError(cause, tr("Correct one"))
    return Variant.from_digits(digits, grid)


def killer(grid: Layout, cages: Iterable[tuple[Sequence[int], int]], digits: Sequence[int]) -> Sudoku:
    """Each cage is its cells and its sum."""
    clues = [VariantClue("cage", cells, (total,)) for cells, total in cages]
    return with_clues(grid.boxes, clues + _diagonals(grid), digits)
