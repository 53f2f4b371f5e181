"""Boards that can be cleared, to order."""

import pytest

from rizume.engine.errors import InputError
from rizume.engine.solving.options import SolverOptions
from rizume.jobs.generating import Request, make_one
from rizume.settings import Settings
from tests.support import read, solved_and_verified


@pytest.mark.parametrize("band", ["easy", "medium", "hard"])
def test_a_board_reads_back_and_is_cleared_in_its_band(band):
    made = make_one(Request("samegame", band=band), 1)
    again = solved_and_verified(read(made.puzzle.write()))
    assert (again.verdict, again.grade.band, again.outcome.extras["optimal"]) == ("solved", band, True)


@pytest.mark.parametrize(("size", "colors"), [((2, 2), 2), ((6, 3), 4), ((4, 6), 8)])
def test_a_board_has_its_size_and_every_color(size, colors):
    made = make_one(Request("samegame", size, options={"colors": colors}), 2)
    assert (made.puzzle.width, made.puzzle.height, len(made.puzzle.symbols)) == (*size, colors)
    assert not made.states[-1].live


def test_a_time_limit_changes_neither_the_board_nor_its_game(tmp_path):
    (tmp_path / "search.yaml").write_text("rows: [{technique: searched-move, rating: 5, budget: 5000}]")
    settings = [
        Settings(pipeline=str(tmp_path / "search.yaml"), solver=each)
        for each in (SolverOptions(), SolverOptions(seconds=600))
    ]
    free, limited = (make_one(Request("samegame", (9, 8), settings=each), 3) for each in settings)
    assert free.puzzle.rows == limited.puzzle.rows
    assert [step.remove for step in free.steps] == [step.remove for step in limited.steps]


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        (Request("samegame", (31, 5)), "outside the limits"),
        (Request("samegame", (9, 9), "easy"), "always expert"),
        (Request("samegame", (3, 3), options={"colors": 5}), "from 2 to 4 colors"),
        (Request("samegame", options={"colors": 0}), "from 2 to 10 colors"),
    ],
)
def test_what_cannot_be_made_is_refused(request_, cause):
    with pytest.raises(InputError, match=cause):
        make_one(request_, 0)
