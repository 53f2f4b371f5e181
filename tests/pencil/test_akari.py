from itertools import product
from random import Random

import pytest

from rizume.engine.errors import InputError
from rizume.engine.solving.options import DEFAULT_OPTIONS
from rizume.engine.solving.oracle import SatModel
from rizume.jobs.clue_report import clue_report
from rizume.playing.game import Game
from rizume.puzzles.akari import counting
from rizume.puzzles.akari.puzzle import Akari
from rizume.puzzles.common.geometry import Rect
from rizume.puzzles.common.pencil import UNKNOWN
from rizume.testing import assert_agrees_with_brute_force
from tests.support import read, solve, steps_of

WAYS = (-1, 0), (1, 0), (0, -1), (0, 1)


def seen_from(cell, white):
    for down, across in WAYS:
        row, column = cell
        while (row := row + down, column := column + across) in white:
            yield row, column


def lightings(white):
    """Each set of bulbs that lights all, and in which none sees another."""
    sight, found = {cell: set(seen_from(cell, white)) for cell in white}, [set()]
    for cell in sorted(white):
        found += [bulbs | {cell} for bulbs in found if not bulbs & sight[cell]]
    return [bulbs for bulbs in found if all(cell in bulbs or bulbs & sight[cell] for cell in white)]


def beside(wall, bulbs):
    return sum((wall[0] + down, wall[1] + across) in bulbs for down, across in WAYS)


def test_the_brute_force_finds_the_rooks_of_an_empty_board():
    assert len(lightings(set(product(range(4), range(4))))) == 24


@pytest.mark.parametrize("seed", range(40))
def test_a_small_board_agrees_with_brute_force(seed):
    rng, grid = Random(seed), Rect(4 + seed % 2, 5)
    walls = rng.sample(grid.spots, rng.randint(4, 7))
    every = lightings(set(grid.spots) - set(walls))
    planted = rng.choice(every)
    numbers = {wall: beside(wall, planted) for wall in walls[: rng.randint(3, 7)]}
    if seed % 8 == 0:
        numbers[walls[0]] = rng.randrange(5)
    fitting = [bulbs for bulbs in every if all(beside(wall, bulbs) == numbers[wall] for wall in numbers)]
    puzzle = Akari(grid, dict.fromkeys(walls, UNKNOWN) | numbers)
    assert_agrees_with_brute_force(puzzle, list(map(grid.mask, fitting)), seed)


def test_every_format_reads_as_the_grid():
    texts = "https://puzz.link/p?akari/4/3/i.ld", "4x3:cBf3a", "4x3b20s4d0:cBf3a", "Light Up\n...#\n....\n..3."
    assert {read(text).write() for text in texts} == {". . . x\n. . . .\n. . 3 ."}
    assert read("3 4\n- - - x\n- - - -\n- - 3 -", "akari").write() == read(texts[0]).write()


@pytest.mark.parametrize(
    ("technique", "rows", "bulbs", "dots"),
    [
        ("diagonal", "... .3. ...", "", "r1c1 r1c3 r3c1 r3c3"),
        ("diagonal", "... .2. ...", "", ""),
        ("two-numbers", ".... .3.. ..1. ....", "r1c2 r2c1", "r3c4 r4c3"),
        ("two-numbers", ".... .2.. ..1. ....", "", ""),
        ("two-numbers", "...... .3..2. ......", "r2c1 r2c6", "r1c3 r1c4 r3c3 r3c4"),
    ],
)
def test_a_pattern_decides_what_solvers_know_it_to(technique, rows, bulbs, dots):
    puzzle = read(rows.replace(" ", "\n"), "akari")
    found = [(puzzle.names(step.set), puzzle.names(step.remove)) for step in steps_of(technique, puzzle.start)]
    assert found == ([(bulbs.split(), dots.split())] if bulbs or dots else [])


def test_a_wrong_number_is_among_the_suspects():
    puzzle = read("...1\n....\n..3.", "akari")
    assert clue_report(puzzle, 0, DEFAULT_OPTIONS).suspects == ["r1c4", "r3c3"]


def test_a_game_is_won_by_bulbs_alone_and_two_that_see_each_other_clash():
    game = Game.of(read("4x3:cBf3a"))
    fields = {field.name: field for field in game.sheet.fields}
    game.draw([fields["r1c1"], fields["r1c2"]], 1)
    assert game.puzzle.names(game.review.clashing) == ["r1c1", "r1c2"]
    game.draw([fields["r1c2"]], 0)
    game.draw([fields[name] for name in ("r2c3", "r3c2", "r3c4")], 1)
    assert game.won


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("https://puzz.link/p?akari/4/3/i.l", "gives 10 cells, need 12"),
        ("https://puzz.link/p?akari/f/4/3/i.ld", "variant rule"),
        ("https://puzz.link/p?akari/4/51/i.ld", "size limit"),
        ("https://example.org/lightup.html#4x3q9:cBf3a", "no setting"),
        pytest.param("Akari\n3 80\n" + ("- x " * 40 + "\n") * 3, "size limit", id="rows as long as a sudoku"),
        ("Akari\n. . x\n. 5 .\n. . 1", "r2c2 holds"),
    ],
)
def test_a_fault_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


def test_an_open_board_is_found_ambiguous():
    assert solve(Akari(Rect(16, 16), {(3, 4): 2, (9, 9): UNKNOWN})).verdict == "ambiguous"


def test_the_solutions_of_an_open_board_are_each_listed_once():
    puzzle = Akari(Rect(1, 20), {})
    assert sorted(counting.solutions(puzzle, SatModel)) == [1 << cell for cell in range(20)]
