import pytest

from rizume.engine.errors import InputError
from rizume.jobs.generating import Request, make_one
from tests.support import read, solved_and_verified


@pytest.mark.parametrize("band", ["easy", "medium", "hard", "expert"])
def test_a_map_has_its_band_and_reads_back(band):
    request = Request("map", size=(12, 9), band=band, options={"regions": 24})
    made = make_one(request, 1).puzzle
    again = read(made.write())
    assert (again.shape, again.given) == (made.shape, made.given)
    assert (again.shape.width, again.shape.height, len(again.regions)) == (12, 9, 24)
    trace = solved_and_verified(again)
    assert (trace.verdict, trace.grade.band, trace.assumes) == ("solved", band, set())


def test_the_seed_alone_decides_and_the_paper_suits_the_regions():
    request = Request("map", options={"regions": 7})
    one, other = (make_one(request, 5).puzzle for _ in range(2))
    assert (one.write(), len(one.regions)) == (other.write(), 7)


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({"size": (2, 9)}, "4 to 50 squares"),
        ({"options": {"regions": 0}}, "5 to 300 regions"),
        ({"size": (6, 5), "options": {"regions": 11}}, "room for 10 regions"),
        ({"needs": "choose-color"}, "only for maps with no givens"),
    ],
)
def test_what_cannot_be_made_is_refused(asked, message):
    with pytest.raises(InputError, match=message):
        make_one(Request("map", **asked), 1)
