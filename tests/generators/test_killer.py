from random import Random

import pytest

from rizume.batches.ordered import Workers
from rizume.engine.bits import bits
from rizume.engine.errors import InputError, NotFoundError
from rizume.engine.kinds.placement import Placement
from rizume.generators.sudoku.killer import MIXED
from rizume.jobs.generating import Request, generate, make_one
from rizume.puzzles.common.cages import Cutter
from rizume.puzzles.common.rows import count_areas
from tests.generators.test_generate import made
from tests.support import solve

KILLER = {"variant": "killer"}
SIX = (6, 6)


def turned(cages, area):
    return {frozenset(area - 1 - cell for cell in cage) for cage in cages}


def cages_of(puzzle):
    return {frozenset(clue.cells) for clue in puzzle.clues}


@pytest.mark.parametrize(("side", "band"), [(4, "medium"), (6, "medium"), (6, "hard"), (9, "hard")])
def test_by_band_with_symmetric_cages_and_no_given(side, band):
    trace = made("sudoku", size=(side, side), band=band, options=KILLER)
    cages = cages_of(trace.puzzle)
    assert (trace.grade.band, trace.puzzle.givens) == (band, 0)
    assert cages == turned(cages, side * side) and min(map(len, cages)) > 1
    assert sorted(cell for cage in cages for cell in cage) == list(range(side * side))


def test_digits_are_given_where_the_band_has_no_way_to_open_a_cage():
    trace = made("sudoku", size=SIX, band="easy", options=KILLER)
    assert trace.grade.band == "easy" and 0 < trace.puzzle.givens.bit_count() < 12


def test_by_rating_and_without_symmetry():
    trace = made("sudoku", size=SIX, rating=(2.5, 3.1), options=KILLER | {"symmetry": "none"})
    assert 2.5 <= trace.grade.rating <= 3.1
    assert cages_of(trace.puzzle) != turned(cages_of(trace.puzzle), 36)


def test_by_a_technique_that_is_needed():
    trace = made("sudoku", size=SIX, needs="must-hold", options=KILLER)
    assert trace.grade.hardest == "must-hold"
    assert solve(trace.puzzle, up_to="pointing").verdict == "stuck"


@pytest.mark.parametrize("symmetry", ["none", "turn", "mirror", "all"])
def test_cages_stay_in_one_piece_with_no_digit_twice(symmetry):
    digits, rng = [(3 * row + row // 3 + column) % 9 for row in range(9) for column in range(9)], Random(1)

    def has_no_digit_twice(cage):
        return len({digits[cell] for cell in bits(cage)}) == cage.bit_count()

    cutter = Cutter(Placement(range(9), range(9), symmetry), rng, 7, has_no_digit_twice)
    cages = cutter.cut(MIXED)
    for _ in range(30):
        cages = cutter.cut_again(cages, rng.randrange(81), MIXED)
        owners = {cell: str(cage) for cage in cages for cell in bits(cage)}
        assert count_areas([owners[cell] for cell in range(81)], 9) == len(cages)
        assert sum(len({digits[cell] for cell in bits(cage)}) for cage in cages) == 81


def test_the_seed_alone_decides():
    def puzzles(seed, jobs):
        request = Request("sudoku", (4, 4), options=KILLER)
        return [record["puzzle"] for record in generate(request, 3, seed, Workers(jobs))]

    assert puzzles(1, 1) == puzzles(1, 2) != puzzles(2, 1)


@pytest.mark.parametrize(
    ("request_", "why"),
    [
        (Request("sudoku", (12, 12), options=KILLER), "up to a side of 9"),
        (Request("sudoku", needs="thermometer", options=KILLER), "no killer needs thermometer"),
        (Request("sudoku", needs="innies"), "add --variant killer"),
    ],
)
def test_what_is_plainly_impossible_is_refused(request_, why):
    with pytest.raises(InputError, match=why):
        make_one(request_, 1)


def test_what_never_turns_up_ends_at_the_budget():
    with pytest.raises(NotFoundError, match="in 20 tries"):
        make_one(Request("sudoku", (4, 4), rating=(9, 9.5), tries=20, options=KILLER), 1)
