from functools import cache
from itertools import combinations
from random import Random

import pytest

from rizume.engine.errors import InputError
from rizume.puzzles.common.geometry import Rect
from rizume.puzzles.hitori.formats import link
from rizume.puzzles.hitori.puzzle import Hitori
from rizume.testing import assert_agrees_with_brute_force
from tests.pencil.shaded import pieces_of
from tests.support import read, steps_of

GRIDS = Rect(4, 4), Rect(3, 4), Rect(4, 4), Rect(2, 5), Rect(1, 5)


@cache
def keepable(grid):
    """Each set of cells in one piece that leaves no two shaded cells side by side."""
    pairs = [grid.mask(border) for border in grid.borders]
    apart = (choice for choice in range(1 << grid.area) if all(pair & ~choice for pair in pairs))
    every = (set(grid.spots) - set(grid.spots_in(choice)) for choice in apart)
    return [kept for kept in every if len(pieces_of(kept)) == 1]


def repeats_none(kept, numbers):
    pairs = combinations(kept, 2)
    return not any(numbers[one] == numbers[other] for one, other in pairs if one[0] == other[0] or one[1] == other[1])


@pytest.mark.parametrize("seed", range(40))
def test_a_small_board_agrees_with_brute_force(seed):
    rng, grid = Random(seed), GRIDS[seed % len(GRIDS)]
    numbers = {(row, column): (row + column) % 5 + 1 for row, column in grid.spots}
    planted = min(rng.sample(keepable(grid), 4), key=len)
    for cell in sorted(set(grid.spots) - planted) + rng.sample(grid.spots, seed % 3 // 2):
        numbers[cell] = numbers[
            rng.choice([other for other in grid.spots if cell[0] == other[0] or cell[1] == other[1]])
        ]
    every = [grid.mask(set(grid.spots) - kept) for kept in keepable(grid) if repeats_none(kept, numbers)]
    assert_agrees_with_brute_force(Hitori(grid, numbers), every, seed)


def test_a_link_a_game_id_and_jankos_text_read_as_the_grid():
    texts = "https://puzz.link/p?hitori/3/2/112233", "3x2:112233", "3x2de:112233", "Hitori\n2 3\n1 1 2\n2 3 3"
    assert {read(text).write() for text in texts} == {"1 1 2\n2 3 3"}


def test_large_numbers_are_letters_in_a_link_and_a_game_id():
    puzzle = read("3x2:123azB", "hitori")
    assert list(puzzle.clues.values()) == [1, 2, 3, 10, 35, 37]
    assert link(puzzle).endswith("/123az-11")
    assert read(link(puzzle)).clues == puzzle.clues


@pytest.mark.parametrize(("text", "circled"), [("1 1 2\n2 3 4\n3 4 5", "r2c1"), ("1 3 2 4\n2 3 4 1\n4 1 5 2", "r2c1")])
def test_a_pair_at_a_corner_keeps_its_way_out(text, circled):
    puzzle = read(text, "hitori")
    assert [puzzle.names(step.remove) for step in steps_of("corner", puzzle.start)] == [[circled]]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("https://puzz.link/p?hitori/3/2/11223", "ends too soon"),
        ("https://puzz.link/p?hitori/3/2/1122334", "follows the end"),
        ("https://puzz.link/p?hitori/3/2/11.233", "blank or a \\?"),
        ("https://puzz.link/p?hitori/3/2/11_233", "unexpected character"),
        ("https://puzz.link/p?hitori/51/2/112233", "size limit"),
        ("4x4dk:11223344112233", "gives 14 cells, need 16"),
        ("Hitori\n1 1 2\n2 . 3\n3 2 1", "r2c2 holds"),
    ],
)
def test_a_fault_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


@pytest.mark.parametrize("rows", ["1 2 3 4\n2 2 4 1\n4 1 1 3\n3 4 2 2", "1 2 4 4\n2 2 3 1\n3 1 1 2\n4 3 2 2"])
def test_below_a_header_cells_that_count_up_are_no_labels(rows):
    assert read(f"# rizume: kind: hitori\n{rows}").write() == rows
