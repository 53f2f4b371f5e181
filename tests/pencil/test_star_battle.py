from collections import Counter
from functools import cache
from itertools import combinations, pairwise
from random import Random

import pytest

from rizume.engine.errors import InputError
from rizume.jobs.generating import Request, make_one
from rizume.puzzles.common.geometry import Rect
from rizume.puzzles.star_battle.drafts import begin
from rizume.puzzles.star_battle.formats import link
from rizume.puzzles.star_battle.puzzle import StarBattle
from rizume.testing import assert_agrees_with_brute_force
from tests.support import read, solve, steps_of

LETTERS = "AABB\nCCBB\nCCBD\nCCDD"
NUMBERS = "1 1 2 2\n3 3 2 2\n3 3 2 4\n3 3 4 4"


@cache
def placings(side, stars):
    """Each way to meet the rows and the columns, as the columns of each row's stars."""
    rows = [row for row in combinations(range(side), stars) if all(b - a > 1 for a, b in pairwise(row))]
    below = {row: [other for other in rows if all(abs(a - b) > 1 for a in row for b in other)] for row in rows}

    def continued(above, wanted):
        if len(above) == side:
            yield above
        elif 2 * max(wanted) <= side - len(above) + 1:
            for row in below[above[-1]] if above else rows:
                if all(wanted[column] for column in row):
                    yield from continued([*above, row], [n - (column in row) for column, n in enumerate(wanted)])

    return [[(y, x) for y, row in enumerate(way) for x in row] for way in continued([], [stars] * side)]


def assert_agrees(puzzle, seed):
    owners = {spot: number for number, area in enumerate(puzzle.areas) for spot in area}
    wanted = Counter(dict.fromkeys(owners.values(), puzzle.stars))
    every = [way for way in placings(puzzle.grid.height, puzzle.stars) if Counter(map(owners.get, way)) == wanted]
    assert_agrees_with_brute_force(puzzle, list(map(puzzle.grid.mask, every)), seed)


def test_the_brute_force_finds_the_known_numbers():
    assert [len(placings(*each)) for each in [(6, 1), (8, 2), (9, 2)]] == [90, 2, 664]


@pytest.mark.parametrize("seed", range(20))
def test_random_regions_agree_with_brute_force(seed):
    rng, (side, stars) = Random(seed), [(5, 1), (6, 1), (7, 1), (9, 2)][seed % 4]
    grid = Rect(side, side)
    owners = {spot: number for number, spot in enumerate(rng.sample(grid.spots, side))}
    while len(owners) < grid.area - seed % 3:  # what is left is black
        spot = rng.choice(list(owners))
        owners.setdefault(rng.choice(grid.beside(spot)), owners[spot])
    areas = grid.pieces(owners, lambda one, other: owners[one] == owners[other])
    assert_agrees(StarBattle(grid, areas, stars), seed)


@pytest.mark.parametrize("seed", range(8))
def test_a_draft_agrees_with_brute_force(seed):
    rng, (side, stars) = Random(seed), [(7, 1), (9, 2)][seed % 2]
    draft = None
    while not draft:
        draft = begin(side, side, {"stars": stars}, rng)
    assert_agrees(draft.puzzle, seed)


def test_every_format_reads_as_the_grid():
    texts = [
        "https://puzz.link/p?starbattle/4/4/1/96go4g",
        f"4 4 1\n{NUMBERS}",
        f"4 4 1\n{LETTERS}",
        f"Star Battle\n{NUMBERS}",
        f"Star Battle (1★)\n{LETTERS}",
        f"{LETTERS}\n1 star",
        f"Star Battle\n{LETTERS.replace('D', 'A')}",
    ]
    assert {read(text).write() for text in texts} == {"Stars: 1\nA A B B\nC C B B\nC C B D\nC C D D"}
    assert link(read(texts[1])) == texts[0]


def test_a_black_cell_has_no_star_and_no_link():
    puzzle = read("4 4 1\n# 1 2 2\n3 3 2 2\n3 3 2 4\n@ 3 4 4")
    assert puzzle.names(puzzle.black) == ["r1c1", "r4c1"]
    assert read(puzzle.write()).black == puzzle.black
    assert link(puzzle) is None


def test_a_rating_in_stars_stays_a_title_of_another_kind():
    assert read("3 stars\n1.3.\n..2.\n.1..\n.3.2", "sudoku").kind == "sudoku"
    assert read("Slitherlink\n3 stars\n..33\n102.\n..2.").kind == "slitherlink"


def test_a_line_of_four_has_a_star_in_each_half():
    rows = "AAAAAAAAA ABBBBCCCC AAAAACCCC DDDDDDDDD EEEEEEEEE FFFFFFFFF GGGGGGGGG HHHHHHHHH IIIIIIIII"
    puzzle = read("Stars: 2\n" + rows.replace(" ", "\n"))
    step = next(step for step in steps_of("blocks", puzzle.start) if step.because[0].name == "region:r2c2")
    assert puzzle.names(step.remove) == [f"r{row}c{column}" for row in (1, 3) for column in (2, 3, 4, 5)]


def test_the_generator_takes_the_stars():
    puzzle = make_one(Request("star-battle", (9, 9), options={"stars": 2}), 1).puzzle
    assert solve(puzzle).outcome.solutions[0].bit_count() == 18
    with pytest.raises(InputError, match="too small for 3 stars"):
        make_one(Request("star-battle", (9, 9), options={"stars": 3}), 1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("https://puzz.link/p?starbattle/4/4/1/96go", "ends too soon"),
        ("https://puzz.link/p?starbattle/4/4/96go4g", "stars is not given"),
        ("https://puzz.link/p?starbattle/4/5/1/96go4g", "not square"),
        ("https://puzz.link/p?starbattle/4/4/1/900000", "regions, need 4"),
        ("https://puzz.link/p?starbattle/51/51/1/9", "size limit"),
        ("Star Battle\n" + "\n".join(letter * 8 for letter in "ABCDEFGH"), "stars is not given"),
        (f"Stars: 0\n{LETTERS}", "past the limit"),
        (f"Stars: 1\nD{LETTERS[1:]}", "r1c1 is cut off from the rest of region D"),
        (f"Stars: 1\n{LETTERS[:-1]}?", "r4c4 holds"),
        (f"Star Battle\n5 5 1\n{NUMBERS}", "the size is given as 5×5"),
        (f"Star Battle\n4 4 1\n{NUMBERS[:-2]}", "the row has 3 cells"),
    ],
)
def test_a_fault_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)
