from itertools import product
from random import Random

import pytest

from rizume.engine.errors import InputError
from rizume.formats.samples import samples_of
from rizume.puzzles.common.geometry import Rect
from rizume.puzzles.common.pencil import UNKNOWN
from rizume.puzzles.shikaku import drafts
from rizume.puzzles.shikaku.puzzle import Shikaku
from rizume.testing import assert_agrees_with_brute_force
from tests.support import read, solve


def divisions(free, clues):
    """The first cell that is free is a rectangle's upper left corner."""
    if not free:
        yield []
        return
    top, left = min(free)
    for bottom, right in free:
        cells = set(product(range(top, bottom + 1), range(left, right + 1)))
        if cells <= free and [clues[cell] for cell in cells & clues.keys()] in ([len(cells)], [UNKNOWN]):
            for others in divisions(free - cells, clues):
                yield [f"r{top + 1}c{left + 1}:r{bottom + 1}c{right + 1}", *others]


@pytest.mark.parametrize("seed", range(60))
def test_a_small_board_agrees_with_brute_force(seed):
    rng, grid = Random(seed), Rect(5, 5 + seed % 3)
    while not (draft := drafts.begin(grid.width, grid.height, {}, rng)):
        continue
    clues = dict(draft.puzzle.clues)
    one, other, third = rng.sample(list(clues), 3)
    if seed % 5 == 0:
        clues[one], clues[other] = clues[other], clues[one]
    if seed % 2:
        clues[one] = clues[third] = UNKNOWN
    puzzle = Shikaku(grid, clues)
    every = [sum(1 << puzzle.candidate(name) for name in names) for names in divisions(set(grid.spots), clues)]
    assert_agrees_with_brute_force(puzzle, every, seed)


def test_each_format_reads_as_the_grid():
    texts = (
        "https://puzz.link/p?shikaku/3/2/g2h22",
        "3x2:a2b2_2",
        "Shikaku\n2 3\n- 2 -\n- 2 2",
        "四角に切れ\n0,2,0\n0,2,2",
    )
    assert {read(text).write() for text in texts} == {". 2 .\n. 2 2"}


def test_a_grid_is_told_by_its_total():
    text = samples_of("shikaku")["shikaku"].read().write()
    assert read(text).kind == "shikaku"


def test_a_hidden_number_takes_what_is_left():
    puzzle = read("https://puzz.link/p?shikaku/3/2/.j2")
    assert puzzle.write() == "? . .\n. . 2"
    assert puzzle.names(*solve(puzzle).outcome.solutions) == ["r1c1:r2c2", "r1c3:r2c3"]


def test_a_number_without_room_makes_it_impossible():
    assert solve(read("5 . .\n. . 1", "shikaku")).verdict == "impossible"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Shikaku\n. 2 .\n. 3 2", "need 7 cells, but the board has 6"),
        ("Shikaku\n. 2 .\n. . 2", "need 4 cells, but the board has 6"),
        ("Shikaku\n. 2 .\n. b 2\n3 . .", "r2c2 holds"),
        ("https://puzz.link/p?shikaku/3/2/02h22", "r1c1 holds 0"),
        ("https://puzz.link/p?shikaku/3/2/g2h2", "gives 5 cells, need 6"),
        ("https://puzz.link/p?shikaku/51/2/g2h2", "size limit"),
        (f"https://puzz.link/p?shikaku/50/50/{'z' * 61}.{'z' * 63}y", "so many rectangles"),
    ],
)
def test_a_fault_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)
