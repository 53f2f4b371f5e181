"""Magic squares as puzzles."""

import pytest

from rizume.engine.errors import InputError
from rizume.jobs.generating import Request, make_one
from tests.support import read, solved_and_verified


@pytest.mark.parametrize(
    ("order", "band", "options", "most_clues"),
    [
        (3, "medium", {}, 3),
        (4, "hard", {}, 6),
        (4, "medium", {"numbers": "any"}, 8),
        (5, "easy", {"sum": "100"}, 15),
        (5, "medium", {"numbers": "-12 to 12"}, 14),
        (3, "easy", {"numbers": "5 17 29 47 59 71 89 101 113"}, 4),
        (12, "medium", {}, 140),
    ],
)
def test_a_puzzle_has_few_clues_and_its_band_when_read_back(order, band, options, most_clues):
    made = make_one(Request("magic", (order, order), band, options=options), 1)
    trace = solved_and_verified(read(made.puzzle.write(), "magic"))
    assert (trace.verdict, trace.grade.band) == ("solved", band)
    assert trace.puzzle.count_clues() <= most_clues


@pytest.mark.parametrize("technique", ["magic-sum", "used-once", "hidden-line"])
def test_a_technique_can_be_asked_for(technique):
    assert technique in make_one(Request("magic", needs=technique), 1).techniques


def test_with_nothing_asked_for_the_square_is_full():
    assert make_one(Request("magic", (6, 6)), 1).puzzle.count_clues() == 36


@pytest.mark.parametrize(
    ("order", "band", "options", "says"),
    [
        (4, "expert", {"numbers": "any"}, "never rated above"),
        (3, None, {"sum": "50"}, "no magic square has"),
        (3, None, {"numbers": "1 2 3 4 5 6 7 8 12"}, "no magic square has"),
        (5, None, {"numbers": "1 to 30"}, "in equal steps"),
    ],
)
def test_what_cannot_be_is_refused_at_once(order, band, options, says):
    with pytest.raises(InputError, match=says):
        make_one(Request("magic", (order, order), band, options=options), 1)
