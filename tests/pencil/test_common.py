"""What an author is told who gets a kind or a pattern wrong."""

import pytest

from rizume.plugin import InputError, Latin, Pattern, ProofError, Rect, matching
from rizume.testing import assert_agrees_with_brute_force
from tests.support import read


@pytest.mark.parametrize(
    ("bulbs", "fault"),
    [
        ([0b100, 0b010], r"the rules allow \['r1c1'\], which is no"),
        ([0b001, 0b100, 0b010, 0b101], "the rule run:r1c1-r1c3 forbids"),
    ],
)
def test_brute_force_names_what_the_rules_get_wrong(bulbs, fault):
    with pytest.raises(AssertionError, match=fault):
        assert_agrees_with_brute_force(read("3x1:c", "akari"), bulbs)


def test_a_pattern_that_does_not_follow_is_named():
    find = matching(Pattern("hasty", "+ 2"))
    with pytest.raises(ProofError, match="the pattern 'hasty' is wrong"):
        next(find(read(". . .\n. 2 .\n. . .", "akari").start))


def test_a_pattern_needs_a_clue():
    with pytest.raises(ValueError, match="no clue"):
        Pattern("loose", "o o /")


@pytest.mark.parametrize(("grid", "cause"), [(Rect(2, 3), "not square"), (Rect(2, 2), "r1c2 holds 3")])
def test_a_latin_square_refuses_what_it_has_no_candidates_for(grid, cause):
    with pytest.raises(InputError, match=cause):
        Latin(grid, {(0, 1): 3})
