"""Run `pytest` here, once the plug-in is installed."""

from functools import cache
from itertools import groupby
from random import Random

import pytest
from rizume_heyawake.kind import KIND, empty_board, numbers_for
from rizume_heyawake.puzzle import Heyawake
from rizume_heyawake.techniques import TECHNIQUES

import rizume
from rizume.plugin import Rect, Spot
from rizume.testing import assert_agrees_with_brute_force, assert_sound

GRIDS = Rect(4, 4), Rect(3, 4), Rect(2, 6), Rect(1, 5)


def hangs_together(cells: set[Spot]) -> bool:
    reached = sorted(cells)[:1]
    for row, column in reached:
        beside = {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}
        reached += beside & cells - set(reached)
    return len(reached) == len(cells)


@cache
def shadings(grid: Rect) -> list[set[Spot]]:
    """Every way to shade cells apart from each other that leaves the white ones in one piece."""
    found: list[set[Spot]] = [set()]
    for row, column in grid.spots:
        found += [{*shaded, (row, column)} for shaded in found if not shaded & {(row - 1, column), (row, column - 1)}]
    return [shaded for shaded in found if hangs_together(set(grid.spots) - shaded)]


def solves(puzzle: Heyawake, shaded: set[Spot]) -> bool:
    room_of = {spot: room[0] for room in puzzle.rooms for spot in room}
    for line in puzzle.grid.rows + puzzle.grid.columns:
        for is_shaded, run in groupby(line, shaded.__contains__):
            if not is_shaded and len(list(groupby(run, room_of.get))) > 2:
                return False
    return all(sum(room_of[spot] == room for spot in shaded) == number for room, number in puzzle.clues.items())


def random_board(grid: Rect, rng: Random) -> Heyawake:
    """Its rooms are rectangles, or of any shape. Some numbers are left out, and not all boards have a solution."""
    board = empty_board(grid, rng)
    if rng.random() < 0.3:
        colors = {spot: rng.random() < 0.5 for spot in grid.spots}
        board = Heyawake(grid, {}, grid.pieces(grid.spots, lambda one, other: colors[one] == colors[other]))
    possible = [shaded for shaded in shadings(grid) if solves(board, shaded)]
    planted = max(rng.choices(possible or shadings(grid), k=5), key=len)
    numbers = numbers_for(board, grid.mask(planted))
    kept = [room for room in numbers if rng.random() < 0.9]
    return board.with_clues({room: numbers[room] + rng.choices([0, 1], [19, 1])[0] for room in kept})


@pytest.mark.parametrize("seed", range(20))
def test_a_small_board_agrees_with_brute_force(seed: int) -> None:
    grid = GRIDS[seed % len(GRIDS)]
    puzzle = random_board(grid, Random(seed))
    solutions = [grid.mask(shaded) for shaded in shadings(grid) if solves(puzzle, shaded)]
    assert_agrees_with_brute_force(puzzle, solutions, seed)


@pytest.mark.parametrize("technique", [technique.name for technique in TECHNIQUES])
def test_a_technique_is_sound(technique: str) -> None:
    assert_sound("heyawake", technique, ["heyawake-easy", "heyawake-hard"], positions=2)


@pytest.mark.parametrize("band", ["easy", "hard", "expert"])
def test_a_sample_is_graded_as_its_name_says_and_its_trace_verifies(band: str) -> None:
    solution = rizume.solve(f"heyawake-{band}")
    assert (solution.verdict, solution.band) == ("solved", band)
    rizume.verify(solution.record)


@pytest.mark.parametrize(
    "text",
    [
        "https://puzz.link/p?heyawake/3/2/mcg1h",
        "Heyawake\na b b=1\na c d",
        "へやわけ 1\r\n\r\n1,2:1,2\r\n1,3,4\r\n",
        "# Heyawake\n| A | B1 | B |\n| A | C | A |",
    ],
)
def test_it_is_read_as_people_share_it(text: str) -> None:
    assert rizume.check(text).puzzle.split() == ["A", "B=1", "B", "A", "C", "D"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Heyawake\nA=1 A=2\nB B", "r1c1 and r1c2 number one room"),
        ("Heyawake\nA=1 A\nB .", "r2c2 holds"),
        ("https://puzz.link/p?heyawake/3/2/mcg1", "gives 2 cells, need 4"),
        ("https://puzz.link/p?heyawake/3/2/mcg1h2", "follows the end"),
    ],
)
def test_a_fault_is_named(text: str, cause: str) -> None:
    with pytest.raises(rizume.InputError, match=cause):
        rizume.solve(text)


def test_its_address_is_written() -> None:
    rooms = [[(0, 0), (1, 0)], [(0, 1), (0, 2)], [(1, 1)], [(1, 2)]]
    assert KIND.link and KIND.link(Heyawake(Rect(2, 3), {(0, 1): 1}, rooms)) == "https://puzz.link/p?heyawake/3/2/mcg1h"


def test_a_mirrored_or_turned_board_is_a_copy() -> None:
    boards = [f"Heyawake\n{rows}" for rows in ("A=1 A B\nC C C", "B A=1 A\nC C C", "B=1 A A\nC C C", "C B\nC A\nC A=1")]
    assert [getattr(result, "same_as", 0) for result in rizume.grade_all(boards, duplicates=True)] == [None, 1, None, 1]


def test_one_is_made_to_order() -> None:
    (made,) = rizume.generate("heyawake", size=5, band="easy", seed=1)
    assert rizume.grade(made.puzzle, kind="heyawake").band == "easy"
