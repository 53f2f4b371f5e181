"""Every added rule against brute force: all 288 grids of 4×4, and those of 6×6 that keep some givens."""

from functools import cache
from itertools import permutations
from random import Random

import pytest

from rizume.engine.bits import mask_of
from rizume.engine.errors import InputError
from rizume.engine.solving import oracle
from rizume.puzzles.sudoku.layout import usual_boxes
from rizume.puzzles.sudoku.variants.clue import EVERYWHERE, VariantClue
from rizume.puzzles.sudoku.variants.puzzle import with_clues
from tests.puzzles.sudoku.random_variants import DRAWN, holds, random_clue
from tests.support import read

GIVENS = {4: "." * 16, 6: "123456" + "456123" + "2....." + "......" + "....1." + "......"}


def givens(side):
    return [int(digit) for digit in GIVENS[side].replace(".", "0")]


@cache
def every_grid(side):
    boxes, wanted, grids = usual_boxes(side), givens(side), [()]
    for top in range(0, side * side, side):
        rows = permutations(range(1, side + 1))
        rows = [row for row in rows if all(want in (0, has) for want, has in zip(wanted[top:], row, strict=False))]
        seen = [
            [at for at in range(top) if (at - cell) % side == 0 or boxes[at] == boxes[cell]]
            for cell in range(top, top + side)
        ]
        grids = [
            grid + row
            for grid in grids
            for taken in [[{grid[at] for at in cells} for cells in seen]]
            for row in rows
            if not any(digit in used for digit, used in zip(row, taken, strict=True))
        ]
    return grids


def assert_agrees(clues, side):
    def as_mask(grid):
        return mask_of((digit - 1) * side * side + cell for cell, digit in enumerate(grid))

    kept = {as_mask(grid) for grid in every_grid(side) if all(holds(clue, grid, side, clues) for clue in clues)}
    try:
        puzzle = with_clues(usual_boxes(side), clues, givens(side))
    except InputError:
        assert not kept
        return
    assert set(oracle.solutions(puzzle)) == kept
    for grid in map(as_mask, every_grid(side)[::5]):
        filled = puzzle.start.after(grid)
        assert bool(filled.clashes or puzzle.broken_in(filled)) == (grid not in kept)
    assert set(oracle.solutions(read(puzzle.write()))) == kept


def test_the_brute_force_finds_the_known_number_of_small_grids():
    assert len(every_grid(4)) == 288


@pytest.mark.parametrize("side", [4, 6])
@pytest.mark.parametrize("sort", EVERYWHERE)
def test_a_rule_that_holds_everywhere_keeps_just_the_grids_that_obey_it(sort, side):
    assert_agrees([VariantClue(sort)], side)


@pytest.mark.parametrize("side", [4, 6])
@pytest.mark.parametrize("sort", DRAWN)
def test_a_clue_keeps_just_the_grids_that_obey_it(sort, side):
    rng = Random(sort)
    found = [random_clue(rng, sort, rng.choice(every_grid(side)), side) for _ in range(3)]
    assert any(found)
    for clue in filter(None, found):
        assert_agrees([clue], side)


@pytest.mark.parametrize("seed", range(24))
def test_so_does_a_mix(seed):
    rng, side = Random(seed), 4 if seed % 3 else 6
    grid = rng.choice(every_grid(side))
    clues = [random_clue(rng, sort, grid, side) for sort in rng.sample(DRAWN, 3)]
    assert_agrees([*filter(None, clues), *map(VariantClue, rng.sample(EVERYWHERE, seed % 2))], side)


@pytest.mark.parametrize(
    ("negative", "marks"), [("non-consecutive", ["difference"]), ("negative-ratio", ["ratio"]), ("negative-xv", ["xv"])]
)
def test_a_negative_rule_spares_the_borders_that_have_a_mark(negative, marks):
    rng, grid = Random(0), every_grid(4)[100]
    clues = [*{random_clue(rng, sort, grid, 4) for sort in marks * 150}, VariantClue(negative)]
    assert all(holds(clue, grid, 4, clues) for clue in clues)
    assert_agrees(clues, 4)


def test_a_line_may_come_back_to_a_cell():
    assert_agrees([VariantClue("whisper", (0, 1, 5, 4, 0), (2,))], 4)
    assert_agrees([VariantClue("arrow", (0, 5, 6, 5), (1,))], 4)
    assert_agrees([VariantClue("palindrome", (1, 6, 9, 6, 11))], 4)
