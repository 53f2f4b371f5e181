import pytest

from rizume.batches.ordered import Workers
from rizume.engine.errors import InputError, NotFoundError
from rizume.engine.solving.counting import take_census
from rizume.jobs.generating import Request, generate, make_one
from rizume.settings import Settings
from tests.support import read, solve


def made(kind, seed=1, **wishes):
    """The puzzle is read back and graded afresh, as a user would."""
    trace = make_one(Request(kind, **wishes), seed)
    again = solve(read(trace.puzzle.write(), kind, **trace.puzzle.options))
    assert (again.verdict, again.grade) == ("solved", trace.grade)
    assert len(take_census(again.puzzle).solutions) == 1
    return again


@pytest.mark.parametrize("band", ["easy", "medium", "hard", "expert"])
def test_sudoku_by_band_with_symmetric_clues(band):
    trace = made("sudoku", band=band)
    pattern = [cell != "." for cell in trace.puzzle.write()]
    assert trace.grade.band == band and pattern == pattern[::-1]


def test_sudoku_by_rating_and_size():
    assert 4.0 <= made("sudoku", rating=(4.0, 4.4)).grade.rating <= 4.4
    assert [made("sudoku", size=(n, n), band="easy").puzzle.layout.side for n in (4, 6, 12)] == [4, 6, 12]


def test_needs_means_that_the_easier_techniques_get_stuck():
    trace = made("sudoku", needs="naked-pair")
    assert solve(trace.puzzle, up_to="claiming").verdict == "stuck"
    assert trace.grade.hardest == "naked-pair"


@pytest.mark.parametrize("seed", range(3))
def test_arithmetic_shows_at_most_half_of_its_digits(seed):
    trace = made("arithmetic", seed, size=(2, 2))
    shown, digits = (sum(map(str.isdigit, trace.puzzle.write(it))) for it in (None, trace.outcome.solutions[0]))
    assert 2 * shown <= digits


def test_the_seed_alone_decides():
    def puzzles(seed, jobs):
        return [record["puzzle"] for record in generate(Request("sudoku", (6, 6)), 5, seed, Workers(jobs))]

    assert puzzles(1, 1) == puzzles(1, 2) != puzzles(2, 1)
    assert len(set(puzzles(1, 1))) == 5


@pytest.mark.parametrize(
    ("request_", "why"),
    [
        (Request("sudoku", rating=(5, 4)), "upside down"),
        (Request("sudoku", needs="x-wign"), "The nearest is 'x-wing'"),
        (Request("sudoku", band="easy", needs="x-wing"), "exclude each other"),
        (Request("sudoku", rating=(20, 30)), "no allowed step"),
        (Request("sudoku", band="extreme", settings=Settings(what_if=False, up_to=5)), "no allowed step"),
        (Request("sudoku", size=(7, 7)), "no sudoku of 7×7"),
        (Request("numberlink", size=(99, 99)), "outside the limits"),
        (Request("magic", size=(2, 2)), "3"),
        (Request("crossword"), "unknown kind to generate"),
        (Request("logic", needs="apply-rule"), "unknown technique"),
    ],
)
def test_what_is_plainly_impossible_is_refused(request_, why):
    with pytest.raises(InputError, match=why):
        make_one(request_, 1)


def test_what_never_turns_up_ends_at_the_budget():
    with pytest.raises(NotFoundError, match="in 50 tries"):
        make_one(Request("sudoku", (4, 4), rating=(9, 9.5), tries=50), 1)


def test_running_out_of_different_puzzles_keeps_those_that_there_are():
    found = []
    with pytest.raises(NotFoundError, match="no more"):
        for record in generate(Request("magic", (3, 3)), 20, 1, Workers(1)):
            found.append(record["puzzle"])
    assert 1 < len(set(found)) == len(found) <= 8
