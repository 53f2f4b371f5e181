"""The picture reads without color."""

import pytest

from rizume.jobs.lessons import example
from rizume.puzzles.numberlink.picture import draw
from tests.puzzles.numberlink.support import position
from tests.support import steps_of

STATE = position("1... .... 2..2 ...1", "r1c1-r1c2-r1c3 r4c1-r4c2", "r2c2-r2c3")


def test_a_line_has_its_pairs_hue_and_its_label_at_the_tip():
    picture = draw(STATE, None)
    assert [(picture.cells[0, n].text, picture.cells[0, n].given) for n in range(3)] == [
        ("1", True),
        ("", False),
        ("1", False),
    ]
    assert picture.strokes[(0, 0), (0, 1)].hue == picture.cells[3, 3].hue != picture.cells[2, 0].hue


def test_a_piece_whose_label_is_not_known_has_no_hue():
    assert draw(STATE, None).strokes[(3, 0), (3, 1)].hue is None


def test_only_the_crosses_that_tell_something_are_drawn():
    assert [edge for edge, stroke in draw(STATE, None).strokes.items() if stroke.crossed] == [((1, 1), (1, 2))]


def test_a_step_shows_its_new_links_in_the_hue_that_they_will_have():
    step = next(step for step in steps_of("fill", STATE) if step.args["cell"] == 3)
    picture = draw(STATE, step)
    assert picture.strokes[(0, 3), (1, 3)][:2] == ("set", picture.cells[0, 0].hue)
    assert picture.cells[0, 3].shade == "base"


@pytest.mark.parametrize(("technique", "pairs"), [("crossing", 2), ("which-side", 3)])
def test_the_pairs_that_would_cross_get_routes_of_which_only_the_last_meets_another(technique, pairs):
    _, state, step = example("numberlink", technique)
    *fence, last = (set(route.spots) for route in draw(state, step).routes)
    assert len(fence) == pairs - 1
    assert sum(map(len, fence)) == len(set().union(*fence))
    assert last & set().union(*fence)
