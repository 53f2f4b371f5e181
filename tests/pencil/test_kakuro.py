from itertools import groupby
from random import Random

import pytest

from rizume.engine.errors import InputError
from rizume.engine.kinds import registry
from rizume.testing import assert_agrees_with_brute_force
from tests.support import read, solve, steps_of

SHAPES = ["..#/.../#..", "../..", ".../...", "..#/...", "..##/..../##.."]
SQUARE = "\\ 16\\ 17\\\n\\17 . .\n\\16 . ."


def runs_of(whites):
    """Each by the cell before it, and 0 for down or 1 for across."""
    found = {}
    for way in 0, 1:
        for line in range(6):
            spots = [(line, place) if way else (place, line) for place in range(6)]
            for run in (list(run) for is_white, run in groupby(spots, whites.__contains__) if is_white):
                found[spots[spots.index(run[0]) - 1], way] = run
    return found


def fillings(whites, runs, sums, digits):
    for key, run in runs.items():
        its = [digits[spot] for spot in run if spot in digits]
        if len(set(its)) < len(its) or (len(its) == len(run) and sums.get(key, sum(its)) != sum(its)):
            return
    if len(digits) == len(whites):
        yield digits
        return
    for digit in range(1, 10):
        yield from fillings(whites, runs, sums, digits | {whites[len(digits)]: digit})


@pytest.mark.parametrize("seed", range(20))
def test_a_small_board_agrees_with_brute_force(seed):
    rng, rows = Random(seed), SHAPES[seed % len(SHAPES)].split("/")
    whites = [(y, x) for y, row in enumerate(rows, 1) for x, sign in enumerate(row, 1) if sign == "."]
    runs = runs_of(whites)
    while not list(fillings(whites, runs, {}, planted := {spot: rng.choice([1, 2, 3, 4, 9]) for spot in whites})):
        pass
    sums = {key: sum(planted[spot] for spot in run) for key, run in runs.items()}
    if seed % 6 == 0:
        sums[rng.choice(list(sums))] += 1
    if seed % 7 == 0:
        del sums[rng.choice(list(sums))]

    def cell(spot):
        return "." if spot in whites else "\\".join(str(sums.get((spot, w), "?" * ((spot, w) in runs))) for w in (0, 1))

    text = "\n".join(" ".join(cell((y, x)) for x in range(len(rows[0]) + 1)) for y in range(len(rows) + 1))
    puzzle = read(text, "kakuro")
    every = [sum(puzzle.on([spot], [digit]) for spot, digit in its.items()) for its in fillings(whites, runs, sums, {})]
    assert_agrees_with_brute_force(puzzle, every, seed)


@pytest.mark.parametrize(
    "text",
    [
        "https://puzz.link/p?kakuro/2/2/nghhg",
        "3 3\n- 16, 17,\n,17 0 0\n,16 0 0",
        "X 16\\ 17\\\n\\17 _ _\n\\16 _ _",
        "Kakuro\n# 16\\ 17\\\n\\17 . .\n\\16 . .",
        "\\,16\\,17\\\n\\17,,\n\\16,,",
        "＼ 16＼ 17＼\n＼17 . .\n＼16 . .",
    ],
)
def test_each_format_reads_as_the_grid(text):
    assert read(text).write() == read(SQUARE).write()


def test_a_sum_that_is_not_given_survives_a_link():
    puzzle = read(SQUARE.replace("\\17", "\\?"), "kakuro")
    assert read(registry.kind("kakuro").link(puzzle)).write() == puzzle.write()
    assert solve(puzzle).verdict == "solved"


def test_a_given_digit_counts_and_no_link_drops_it():
    puzzle = read("\\ 4\\ 6\\\n\\3 . 2\n\\7 . .")
    assert puzzle.names(puzzle.start.held) == ["r2c3=2"]
    assert registry.kind("kakuro").link(puzzle) is None


def test_an_area_gives_the_cell_that_joins_it_to_the_rest():
    puzzle = read("\\ 9\\ 11\\ \\ \\\n\\8 . . 14\\ \\\n\\17 . . . 9\\\n\\ \\ \\12 . .\n\\ \\ \\6 . .")
    assert puzzle.names(steps_of("area-sum", puzzle.start)[0].set) == ["r3c4=5"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SQUARE.replace("\\16", "\\"), "from r3c2 to r3c3 has no sum"),
        (SQUARE.replace("\\16", "16\\16"), "a sum at r3c1 has no white cell"),
        (SQUARE.replace("\\16", "\\61"), "r3c1 has the sum 61"),
        (SQUARE.replace("\\16", "."), "r3c1 is white"),
        (SQUARE.replace("\\16 .", "\\16 a"), "r3c2 holds"),
        ("https://puzz.link/p?kakuro/10/1/t1234567891Z", "has 10 cells"),
        ("https://puzz.link/p?kakuro/2/2/ngh", "ends too soon"),
        ("https://puzz.link/p?kakuro/2/2/oghhg", "gives 5 cells, need 4"),
        ("https://puzz.link/p?kakuro/51/2/n", "size limit"),
    ],
)
def test_a_fault_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text, "kakuro")


HASHED = r"""# 7\ 3\ # # # #
\4 . . 12\ 29\ 4\ 16\
\22 . . . . . .
# 17\ 7\23 . . . .
\20 . . . . 3\ 4\
\30 . . . . . .
# # # # \3 . ."""


@pytest.mark.parametrize("above", ["", "Kakuro 3\n", "7 7\n", "7 7\n# 12\n"])
@pytest.mark.parametrize("between", [" ", "\t", ","])
def test_a_black_cell_may_be_a_hash_anywhere(above, between):
    typed = above + HASHED.replace(" ", between)
    assert read(typed, "kakuro").write() == read(HASHED.replace("#", "X"), "kakuro").write()
