from functools import cache
from itertools import product
from random import Random

import pytest

from rizume.engine.errors import InputError
from rizume.jobs.checking import check
from rizume.puzzles.common.geometry import Rect
from rizume.puzzles.slitherlink.puzzle import Slitherlink
from rizume.settings import Settings
from rizume.testing import assert_agrees_with_brute_force
from tests.support import read, solve, steps_of

SIDES = {"top": (-1, 0), "left": (0, -1), "right": (0, 1), "bottom": (1, 0)}


def is_one_piece(cells):
    reached = set(list(cells)[:1])
    for _ in cells:
        reached |= {(row + y, column + x) for row, column in reached for y, x in SIDES.values()} & cells
    return bool(cells) and reached == cells


@cache
def insides(height, width):
    """The cells inside hang together, and so do those outside."""
    cells = list(product(range(height), range(width)))
    around = set(product(range(-1, height + 1), range(-1, width + 1)))
    every = ({cell for n, cell in enumerate(cells) if choice >> n & 1} for choice in range(1 << len(cells)))
    return [inside for inside in every if is_one_piece(inside) and is_one_piece(around - inside)]


def lines_at(cell, inside):
    return [side for side, (y, x) in SIDES.items() if ((cell[0] + y, cell[1] + x) in inside) != (cell in inside)]


def test_the_brute_force_finds_the_known_number_of_loops():
    assert len(insides(3, 3)) == 213


@pytest.mark.parametrize("seed", range(20))
def test_a_small_board_agrees_with_brute_force(seed):
    rng, grid = Random(seed), Rect(3, 3 + seed % 2)
    planted = rng.choice(insides(grid.height, grid.width))
    clues = {cell: len(lines_at(cell, planted)) for cell in rng.sample(grid.spots, rng.randint(4, 8))}
    if seed % 5 == 0:
        clues[rng.choice(grid.spots)] = rng.randrange(4)
    puzzle = Slitherlink(grid, clues)
    fitting = [its for its in insides(grid.height, grid.width) if all(len(lines_at(c, its)) == clues[c] for c in clues)]
    loops = [sum(puzzle.sides(cell)[side] for cell in its for side in lines_at(cell, its)) for its in fitting]
    assert_agrees_with_brute_force(puzzle, loops, seed)


def test_a_link_and_a_game_id_read_as_the_grid():
    texts = "https://puzz.link/p?slither/4/3/h3310cgc", "4x3t0:b33102c2a", "Slitherlink\n..33\n102.\n..2."
    assert {read(text).write() for text in texts} == {". . 3 3\n1 0 2 .\n. . 2 ."}


def test_two_3s_alone_may_be_a_ring():
    steps = steps_of("threes-side-by-side", read("....\n.33.\n....", "slitherlink").start)
    assert [step.say for step in steps] == ["two-lines"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("7x7t2:a1b2c3a1b2c3", "other grids"),
        ("4x3t0:b33", "gives 4 cells, need 12"),
        ("4x3t0:b33102c2b", "gives 13 cells, need 12"),
        ("https://puzz.link/p?slither/f/4/3/h3310cgc", "variant rule"),
        ("https://puzz.link/p?slither/4/3/h33", "gives 4 cells, need 12"),
        ("https://puzz.link/p?slither/51/3/h33", "size limit"),
        ("Slitherlink\n1 . 2\n. 5 .\n. . 3", "r2c2 holds"),
    ],
)
def test_a_fault_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


def test_the_report_names_just_the_numbers_that_can_go():
    puzzle = read("Slitherlink\n..33\n102.\n..21")
    spare = [spot for spot in puzzle.clues if solve(without(puzzle, spot)).verdict == "solved"]
    assert 0 < len(spare) < len(puzzle.clues)
    assert check(puzzle, Settings(), clues=True).clues.redundant == [puzzle.numbers[spot].name for spot in spare]


def without(puzzle, gone):
    return puzzle.with_clues({spot: clue for spot, clue in puzzle.clues.items() if spot != gone})
