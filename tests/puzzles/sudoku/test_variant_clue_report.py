"""The setter's report against all 288 grids of 4×4."""

from collections import Counter
from random import Random

import pytest

from rizume.engine.errors import InputError
from rizume.engine.kinds.kind import ClueReport
from rizume.engine.solving.options import SolverOptions
from rizume.jobs.clue_report import clue_report
from rizume.puzzles.sudoku.layout import usual_boxes
from rizume.puzzles.sudoku.variants.clue import VariantClue
from rizume.puzzles.sudoku.variants.clue_report import names_of
from rizume.puzzles.sudoku.variants.puzzle import with_clues
from tests.puzzles.sudoku.random_variants import DRAWN, holds, random_clue
from tests.puzzles.sudoku.test_variant_rules import every_grid
from tests.support import read

CELLS = [f"r{row}c{column}" for row in range(1, 5) for column in range(1, 5)]


def grids(clues, digits):
    kept = (grid for grid in every_grid(4) if all(want in (0, has) for want, has in zip(digits, grid, strict=True)))
    return [grid for grid in kept if all(holds(clue, grid, 4, clues) for clue in clues)]


def by_brute_force(puzzle):
    clues, digits = puzzle.clues, puzzle.digits(puzzle.givens)
    found = grids(clues, digits)
    if len(found) > 1:
        times = Counter((cell, digit) for grid in found for cell, digit in enumerate(grid))
        return 2, ClueReport(
            fixes=[f"{CELLS[cell]}={digit}" for cell, digit in sorted(times) if times[cell, digit] == 1]
        )
    without = {CELLS[at]: grids(clues, [*digits[:at], 0, *digits[at + 1 :]]) for at in range(16) if digits[at]}
    for name, clue in zip(names_of(puzzle), clues, strict=True):
        without[name] = grids([other for other in clues if other != clue], digits)
    if found:
        return 1, ClueReport(redundant=[name for name, left in without.items() if left == found])
    return 0, ClueReport(suspects=[name for name, left in without.items() if left])


def random_puzzle(rng):
    """Now and then a clue is true of another grid. Under the negative rule, every V is shown."""
    grid, other = rng.sample(every_grid(4), 2)
    clues = [random_clue(rng, sort, other if rng.random() < 0.1 else grid, 4) for sort in rng.sample(DRAWN, 5)]
    if rng.random() < 0.3:
        beside = [(at, at + step) for step in (1, 4) for at in range(16 - step) if step == 4 or at % 4 < 3]
        clues += [
            VariantClue("negative-xv"),
            *(VariantClue("xv", two, (5,)) for two in beside if grid[two[0]] + grid[two[1]] == 5),
        ]
    try:
        return with_clues(usual_boxes(4), filter(None, clues), [digit * (rng.random() < 0.12) for digit in grid])
    except InputError:
        return random_puzzle(rng)


def test_the_report_is_that_of_brute_force():
    rng, told = Random(1), Counter()
    for _ in range(30):
        puzzle = random_puzzle(rng)
        found, expected = by_brute_force(puzzle)
        assert clue_report(puzzle, found, SolverOptions()) == expected, puzzle.write()
        told[found] += any(expected)
    assert min(told[found] for found in (0, 1, 2)) >= 3


@pytest.mark.parametrize(("rules", "can_go"), [("[]", True), ("[negative-xv]", False)])
def test_under_a_negative_rule_a_mark_is_needed_though_its_digits_are_given(rules, can_go):
    marks = ["r1c2 r1c3", "r2c2 r2c3", "r3c2 r3c3", "r4c2 r4c3", "r2c1 r3c1", "r2c2 r3c2", "r2c3 r3c3", "r2c4 r3c4"]
    listed = "".join(f"\n- {mark} = v" for mark in marks)
    puzzle = read(f"kind: sudoku\ngivens: 1234 3412 2143 4321\nrules: {rules}\nxv:{listed}")
    assert ("xv:r1c2-r1c3" in clue_report(puzzle, 1, SolverOptions()).redundant) == can_go


def test_clues_that_would_share_a_name_are_written_in_full():
    puzzle = read("kind: sudoku\nrules: anti-king\ncages: [r1c1 r1c2 = 3, r1c1 r2c1, r5c5 = 5]\nrenbans: r7c1-r7c3")
    assert names_of(puzzle) == ["anti-king", "cage:r1c1-r1c2=3", "cage:r1c1-r2c1", "cage:r5c5", "renban:r7c1-r7c3"]


def test_a_position_has_no_report():
    puzzle = read("kind: sudoku\nsize: 4\nodd: r1c1")
    assert clue_report(puzzle.with_entries(1, None), 2, SolverOptions()) is None
