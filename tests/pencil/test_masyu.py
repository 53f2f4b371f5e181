from functools import cache
from itertools import pairwise, product
from random import Random

import pytest

from rizume.engine.errors import InputError
from rizume.engine.kinds import registry
from rizume.engine.solving.options import SolverOptions
from rizume.jobs.clue_report import clue_report
from rizume.puzzles.common.geometry import Rect
from rizume.puzzles.masyu.puzzle import Masyu
from rizume.testing import assert_agrees_with_brute_force
from rizume.view.words import Words
from tests.support import read, steps_of

GRID = "b . w .\n. . . .\n. . . b"


@cache
def rings(height, width):
    """Each loop once, as its cells in order, from its least."""
    cells, found = set(product(range(height), range(width))), []

    def go_on(path):
        row, column = path[-1]
        for cell in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            if cell == path[0] and len(path) > 2 and path[1] < path[-1]:
                found.append(path)
            elif cell in cells and cell > path[0] and cell not in path:
                go_on([*path, cell])

    for start in sorted(cells):
        go_on([start])
    return [(ring, pearls_on(ring)) for ring in found]


def pearls_on(ring):
    after = ring[1:] + ring[:1]
    turns = [ring[at - 1][0] != after[at][0] and ring[at - 1][1] != after[at][1] for at in range(len(ring))]
    beside = [turns[at - 1] or turns[(at + 1) % len(ring)] for at in range(len(ring))]
    return {cell: "b" if turn else "w" for cell, turn, near in zip(ring, turns, beside, strict=True) if turn != near}


def test_the_brute_force_finds_the_known_number_of_loops():
    assert len(rings(4, 4)) == 213


@pytest.mark.parametrize("seed", range(20))
def test_a_small_board_agrees_with_brute_force(seed):
    rng, grid = Random(seed), Rect(4, 4 + seed % 2)
    every = rings(grid.height, grid.width)
    planted = max((pearls for _, pearls in rng.sample(every, 5)), key=len)
    clues = dict(rng.sample(sorted(planted.items()), min(len(planted), rng.randint(3, 7))))
    if seed % 5 == 0:
        clues[rng.choice(grid.spots)] = rng.choice("wb")
    puzzle = Masyu(grid, clues)
    fitting = [ring for ring, pearls in every if clues.items() <= pearls.items()]
    loops = [sum(puzzle.edge(*ends) for ends in pairwise(ring + ring[:1])) for ring in fitting]
    assert_agrees_with_brute_force(puzzle, loops, seed)


@pytest.mark.parametrize(
    "text",
    [
        "https://puzz.link/p?mashu/4/3/j002",
        "4x3:BaWhB",
        "●・○・\n・・・・\n・・・●",
        "3 4\nb - w -\n- - - -\n- - - b",
        "Masyu\n3 4\n2 - 1 -\n- - - -\n- - - 2",
        "ましゅ\n*.o.\n....\n...*",
    ],
)
def test_each_format_reads_as_the_grid(text):
    assert (read(text).kind, read(text).write()) == ("masyu", GRID)


def test_two_pairs_of_letters_are_still_a_numberlink():
    assert read("B . W\n. . .\nB . W").kind == "numberlink"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("https://puzz.link/p?mashu/f/4/3/j002", "variant rule"),
        ("https://puzz.link/p?mashu/4/3/j0", "ends too soon"),
        ("https://puzz.link/p?mashu/4/3/j00z", "unexpected character"),
        ("https://puzz.link/p?mashu/999999/3/j002", "size limit"),
        ("10x10:BaWhBaWWaB", "need 100"),
        ("Masyu\nb . w\n. g .\n. . b", "r2c2 holds"),
    ],
)
def test_a_fault_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


def position(text, drawn="", crossed=""):
    puzzle = read(text, "masyu")
    return puzzle.start.after(*(sum(1 << puzzle.candidate(name) for name in its.split()) for its in (drawn, crossed)))


def test_a_line_with_one_way_on_goes_all_the_way_in_one_step():
    state = position(GRID, "r1c1-r1c2", "r1c2-r2c2 r1c3-r2c3")
    texts = [Words("en", state.puzzle).step(step) for step in steps_of("one-way-on", state)]
    assert texts[1].endswith("So the loop takes r1c2-r1c4-r2c4.")


def test_a_cell_that_the_loop_passes_gets_no_cross():
    state = position(GRID)
    (step,) = (step for step in steps_of("at-the-border", state) if step.say == "white")
    assert state.puzzle.names(step.remove) == ["r1c3-r2c3"]
    for shown in (state, step), (state.after(step.set, step.remove), None):
        assert [stroke.crossed for stroke in registry.kind("masyu").draw(*shown).strokes.values()] == [False] * 2


def test_the_only_line_may_close_once_it_has_every_pearl():
    drawn = "r1c1-r1c2 r1c2-r1c3 r1c3-r2c3 r2c2-r2c3 r2c1-r2c2"
    assert not steps_of("early-loop", position(". w .\n. . .\n. . .", drawn))
    assert steps_of("early-loop", position(". w .\n. . .\n. w .", drawn))[0].say == "pearl-left-out"


def test_the_setter_is_told_which_pearls_could_go():
    assert clue_report(read("Masyu\nb w .\n. . .\n. . b"), 1, SolverOptions()).redundant == ["r1c1", "r1c2"]
