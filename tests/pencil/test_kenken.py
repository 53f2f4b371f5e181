from math import prod
from random import Random

import pytest

from rizume.engine.errors import InputError, ProofError
from rizume.puzzles.common.geometry import Rect
from rizume.puzzles.common.latin import random_square
from rizume.puzzles.kenken import cages
from rizume.puzzles.kenken.cages import CageClue
from rizume.puzzles.kenken.puzzle import KenKen
from rizume.testing import assert_agrees_with_brute_force
from tests.pencil.squares import as_mask, squares
from tests.support import read, solve

DIGITS = 1, 2, 3, 4
SMALL = "3x . 1-\n1- 8+ .\n. . .\n\nA A B\nC D B\nC D D"


def results(digits):
    *others, largest = sorted(digits)
    return {"+": sum(digits), "×": prod(digits), "-": largest - sum(others), "÷": largest / prod(others)}


def is_met(clue, square):
    made = results([square[row][column] for row, column in clue.spots])
    return any(made[sign] == clue.target for sign in clue.operation or ("+×-÷" if len(clue.spots) == 2 else "+×"))


def test_the_brute_force_finds_the_known_number_of_squares():
    assert len(squares(DIGITS)) == 576


@pytest.mark.parametrize("seed", range(24))
def test_a_small_board_agrees_with_brute_force(seed, monkeypatch):
    if seed % 4 == 0:
        monkeypatch.setattr(cages, "MOST_FILLINGS", 8)  # so that most cages count as large
    rng, grid = Random(seed), Rect(4, 4)
    planted, labels, clues = rng.choice(squares(DIGITS)), {spot: rng.randrange(3) for spot in grid.spots}, []
    for spots in grid.pieces(grid.spots, lambda one, other: labels[one] == labels[other]):
        made = results([planted[row][column] for row, column in spots])
        sign = rng.choice([sign for sign, target in made.items() if target == int(target) >= 0])
        is_hidden = seed % 3 == 0 and (sign in "+×" or len(spots) == 2)
        clues.append(CageClue(int(made[sign]), "" if is_hidden else sign, tuple(spots)))
    if seed % 5 == 0:
        clues[0] = clues[0]._replace(target=clues[0].target + 1)
    puzzle = KenKen(grid, clues)
    every = [as_mask(puzzle, square) for square in squares(DIGITS) if all(is_met(clue, square) for clue in clues)]
    assert_agrees_with_brute_force(puzzle, every, seed)


@pytest.mark.parametrize("side", [3, 6, 16])
def test_a_random_square_is_latin(side):
    square, grid = random_square(side, Random(side)), Rect(side, side)
    assert all(sorted(map(square.get, line)) == list(range(1, side + 1)) for line in grid.rows + grid.columns)


@pytest.mark.parametrize(
    "text",
    [
        "3:a_3aab_,m3s1s1a8",
        "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/keen.html#3:a_3aab_%2Cm3s1s1a8",
        "3 3\n3* . 1-\n1- 8+ .\n. . .\n1 1 2\n3 4 2\n3 4 4",
        "KenKen\n. 3× 1−\n1− . .\n. . 8+\n\naab\nbcb\nbcc",
        SMALL.replace(" ", ","),
        SMALL.replace(".", "0"),
    ],
)
def test_each_format_reads_as_the_grids(text):
    assert read(text).write() == read(SMALL).write()


def test_hidden_operations_read_under_a_title():
    puzzle = read("KenKen\n" + SMALL.translate(str.maketrans("", "", "x+-")))
    assert {clue.operation for clue in puzzle.clues.values()} == {""}


def test_a_cage_of_two_whole_rows_is_not_listed():
    grid = Rect(9, 9)
    singles = [CageClue((row + column) % 9 + 1, "", ((row, column),)) for row, column in grid.spots[18:]]
    assert solve(KenKen(grid, [CageClue(90, "+", tuple(grid.spots[:18])), *singles])).verdict == "ambiguous"


@pytest.mark.parametrize("name", ["sum:row:0-1", "sum:row:3-4", "sum:row:2-1", "product:col:1-3"])
def test_a_lemma_about_lines_that_are_not_there_is_refused(name):
    with pytest.raises(ProofError):
        read(SMALL).rule_named(name)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SMALL.replace("8+", "."), "the cage at r2c2 has 0 clues"),
        (SMALL.replace("3x .", "3x 2"), "the cage at r1c1 has 2 clues"),
        (SMALL.replace("8+", "8%"), "r2c2 holds"),
        (SMALL.partition("\n\n")[0], "not two squares"),
        ("3:a_3aab_,m3s1s1", "has 4 cages"),
        ("3:a_999999999aab_,m3s1s1a8", "walls"),
        ("6du:zzj,a126", "36 cells, which is past the limit"),
        ("17:a_3aab_,m3s1s1a8", "size limit"),
    ],
)
def test_a_fault_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text, "kenken")
