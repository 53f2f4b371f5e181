"""The search for a technique."""

from itertools import combinations
from random import Random

import pytest

from rizume.engine.bits import bits, mask_of
from rizume.engine.errors import InputError, NotFoundError
from rizume.generators.need import Need
from rizume.generators.sudoku.digger import Digger
from rizume.jobs.generating import Request, make_one
from rizume.puzzles.sudoku.layout import layout, usual_boxes
from rizume.puzzles.sudoku.puzzle import Sudoku
from rizume.settings import Settings
from tests.generators.test_generate import made
from tests.support import solve


def test_a_rare_fish():
    trace = made("sudoku", needs="swordfish")
    assert trace.grade.hardest == "swordfish"
    assert solve(trace.puzzle, up_to="naked-triple").verdict == "stuck"


def test_a_puzzle_is_the_nearer_the_harder_the_step_that_goes_before_the_technique():
    need = Need(Settings().pipeline_for("sudoku"), "jellyfish")
    singles, swordfish = made("sudoku", band="easy"), made("sudoku", needs="swordfish")
    far, near = (need.distance(trace.puzzle.start, trace.steps) for trace in (singles, swordfish))
    assert far > near > 0


@pytest.mark.parametrize(
    ("side", "technique"), [(9, "direct-claiming"), (6, "jellyfish"), (6, "hidden-triple"), (4, "pointing")]
)
def test_what_an_easier_technique_always_does_is_refused(side, technique):
    with pytest.raises(InputError, match=f"no {side}×{side} sudoku needs {technique}"):
        make_one(Request("sudoku", (side, side), needs=technique), 1)


def test_singles_solve_the_least_clued_puzzles_of_four_by_four():
    grid = layout(usual_boxes(4))
    digger = Digger(grid, Random(1))
    fours = map(mask_of, combinations(bits(digger.full_grid()), 4))
    puzzles = [clues for clues in fours if len(digger.solutions(clues, 2)) == 1]
    assert {solve(Sudoku(grid, clues), up_to="naked-single").verdict for clues in puzzles} == {"solved"}


def test_a_search_in_vain_tells_what_went_first():
    with pytest.raises(NotFoundError, match="where hidden-quad applied, an easier step always went first"):
        make_one(Request("sudoku", needs="hidden-quad", tries=5), 1)
