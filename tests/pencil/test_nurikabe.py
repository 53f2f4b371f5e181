from functools import cache
from itertools import product
from random import Random

import pytest

from rizume.engine.errors import InputError, ProofError
from rizume.puzzles.common.geometry import Rect
from rizume.puzzles.common.pencil import UNKNOWN
from rizume.puzzles.nurikabe.puzzle import Nurikabe
from rizume.testing import assert_agrees_with_brute_force
from rizume.view.words import Words
from tests.pencil.shaded import pieces_of
from tests.support import read, solve, steps_of

GRID = Rect(4, 4)


@cache
def walls():
    """Each that is in one piece and has no pool, with the islands that it leaves."""
    blocks = [{(row + y, column + x) for y in (0, 1) for x in (0, 1)} for row, column in product(range(3), repeat=2)]
    masks = [GRID.mask(block) for block in blocks]
    every = (set(GRID.spots_in(choice)) for choice in range(1 << 16) if all(mask & ~choice for mask in masks))
    return [(wall, pieces_of(set(GRID.spots) - wall)) for wall in every if len(pieces_of(wall)) <= 1]


def fits(islands, clues):
    numbers = [[clues[cell] for cell in island if cell in clues] for island in islands]
    is_right = all(its in ([len(island)], [UNKNOWN]) for its, island in zip(numbers, islands, strict=True))
    return is_right and len(islands) == len(clues)


@pytest.mark.parametrize("seed", range(40))
def test_a_small_board_agrees_with_brute_force(seed):
    rng = Random(seed)
    islands = rng.choice([islands for _, islands in walls() if len(islands) == 1 + seed % 4])
    clues = {rng.choice(sorted(island)): len(island) for island in islands}
    if seed % 3 == 0:
        clues[rng.choice(list(clues))] = rng.choice([UNKNOWN, rng.randint(1, 6)])
    every = [GRID.mask(wall) for wall, islands in walls() if fits(islands, clues)]
    assert_agrees_with_brute_force(Nurikabe(GRID, clues), every, seed)


def test_a_link_and_jankos_text_read_as_the_grid():
    texts = "https://puzz.link/p?nurikabe/3/2/2j.", "Nurikabe\n2..\n..?", "Nurikabe\n2 3\n2 - -\n- - ?"
    assert {read(text).write() for text in texts} == {"2 . .\n. . ?"}


def test_an_island_that_must_fetch_some_land_cannot_go_the_other_way():
    puzzle = read(". . . . . . .\n. . . 4 . . .", "nurikabe")
    state = puzzle.start.after(remove=puzzle.grid.mask([(1, 6)]))
    steps = {step.say: step for step in steps_of("only-owner", state)}
    assert puzzle.names(steps["way"].remove) == ["r2c5", "r2c6"]
    assert "r2c1" in puzzle.names(steps["too-far"].set)


@pytest.mark.parametrize(
    ("shaded", "land", "said"),
    [
        ([(0, 1), (1, 0)], [], "the 2 at r1c1 cannot have an island of its own with just 2 cells"),
        ([], [(0, 3)], "r1c4 is land that no number can reach"),
    ],
)
def test_a_break_is_told_at_its_place(shaded, land, said):
    puzzle = read("2 . . .\n. . . .\n. . 2 .", "nurikabe")
    part = puzzle.islands.broken_part(puzzle.start.after(puzzle.grid.mask(shaded), puzzle.grid.mask(land)))
    assert Words("en", puzzle).broken(puzzle.rule_named(part.name)) == said


def test_a_blank_cell_has_no_island_to_cite():
    with pytest.raises(ProofError, match="no rule"):
        read("2 . .\n. . 1", "nurikabe").rule_named("island:r1c2")


@pytest.mark.parametrize("text", ["2500 . .\n. . .", "1 1 .\n. . ."])
def test_numbers_that_cannot_be_met_make_it_impossible(text):
    assert solve(read(text, "nurikabe")).verdict == "impossible"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("https://puzz.link/p?nurikabe/3/2/2j", "gives 5 cells, need 6"),
        ("https://puzz.link/p?nurikabe/3/2/2j0", "r2c3 holds 0"),
        ("https://puzz.link/p?nurikabe/3/2/l", "no number"),
        ("https://puzz.link/p?nurikabe/51/2/2j1", "size limit"),
        ("Nurikabe\n1 . 2\n. y .\n. . 3", "r2c2 holds"),
        ("Nurikabe\n1 . 2\n. 9999 .\n. . 3", "r2c2 holds"),
    ],
)
def test_a_fault_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)
