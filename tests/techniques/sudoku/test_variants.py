"""Every technique alone, classic or not, in random mixes of added rules."""

from functools import cache
from itertools import islice
from random import Random

import pytest

from rizume import testing
from rizume.engine.solving.oracle import solutions
from rizume.jobs import lessons
from rizume.puzzles.sudoku.variants.clue import VariantClue
from rizume.settings import Settings
from tests.puzzles.sudoku.random_variants import DRAWN, random_clue, random_grid, with_few_givens
from tests.support import assert_sound, read, solve, solved_and_verified, trusting_start

#: Each has a side at which a grid can keep all of its rules.
MIXES = [
    (6, []),
    (6, ["anti-king"]),
    (6, ["anti-knight"]),
    (6, ["falling-diagonal"]),
    (6, ["non-consecutive"]),
    (6, ["disjoint-groups"]),
    (9, []),
    (9, ["anti-king"]),
    (9, ["disjoint-groups", "rising-diagonal"]),
]
#: In a mix of rules these take seconds a position, and are made of what the others use.
SLOW = "nested-chain", "what-if", "msls", "exocet", "mutant-fish"


@cache
def random_variant(seed):
    rng, (side, everywhere) = Random(seed), MIXES[seed % len(MIXES)]
    grid = random_grid(rng, side, everywhere)
    sorts = [DRAWN[(2 * seed + n) % len(DRAWN)] for n in range(3)] + ["cage"] * (seed % 2 * 5)
    clues = [random_clue(rng, sort, grid, side) for sort in sorts]
    return with_few_givens(rng, [*filter(None, clues), *map(VariantClue, everywhere)], grid, side)


@cache
def positions():
    found = []
    for seed in range(2 * len(MIXES)):
        puzzle = random_variant(seed)
        truth, start = list(solutions(puzzle)), trusting_start(puzzle)
        hardest, _ = max(solve(puzzle, up_to=4.0).turns, key=lambda turn: turn[1].rating, default=(start, None))
        lucky = testing.lucky_position(start, truth, Random(seed))
        found += [(state.trusting(start.trust), truth) for state in (hardest, lucky)]
    return found


@pytest.mark.parametrize("technique", lessons.taught("sudoku"))
def test_no_step_is_false_in_a_mix_of_rules(technique):
    row = next(row for row in Settings().pipeline_for("sudoku").rows if row.technique.name == technique)
    for state, truth in positions()[: 4 if technique in SLOW else None]:
        for step in islice(row.steps(state), 2):
            assert_sound(state, step, truth)


@pytest.mark.parametrize("seed", range(7))
def test_a_mix_is_solved_and_its_trace_verifies(seed):
    assert solved_and_verified(random_variant(seed)).verdict == "solved"


RECTANGLE = "kind: sudoku\ngivens: .4.1 .1.4 4213 1342\n"


@pytest.mark.parametrize(
    ("clue", "may_swap"),
    [
        ("cages: [r3c1 r3c2 = 6]", True),
        ("cages: [r1c1 r1c2 r1c3 = 9]", True),
        ("cages: [r1c1 r1c2 = 6]", False),
        ("thermometers: [r1c1 r2c1]", False),
        ("even: [r1c1]", False),
    ],
)
def test_a_rectangle_is_deadly_only_if_its_swap_keeps_the_added_rules(clue, may_swap):
    puzzle = read(RECTANGLE + clue)
    assert puzzle.keeps_its_rules(puzzle.layout.in_cells(0b0101_0101, [1, 2])) == may_swap
    assert len(list(solutions(puzzle))) == 1 + may_swap
