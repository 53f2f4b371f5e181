"""The staircase's techniques, and the grids that are made for them."""

import random

import pytest

import rizume
from rizume.engine.errors import InputError
from rizume.engine.solving.counting import take_census
from rizume.engine.solving.options import SolverOptions
from rizume.techniques.logic.toolkit import FOR_GRIDS
from tests.support import assert_sound, read, solved_and_verified, steps_of

HEAD = "categories: {x: [a, b, c, d], n: [5, 6, 7, 9], y: [e, f, g, h]}\nattributes: {t: [knight, knave]}\nclues: "
FORMS = ["{} == {}", "different({}, {}, {})", "either({}, {}, {})", "paired(({}, {}), ({}, {}))", "n({}) > n({})"]
FORMS += ["n({}) == n({}) + 1", "says({}, {} == knave)", "says({}, {} != {})", "t({}) != t({})", "{} == knight"]


def random_grid(rng):
    """Clues are added until few solutions are left, unless they leave none."""
    clues = []
    while True:
        more = [*clues, rng.choice(FORMS).format(*rng.sample("abcdefgh5679", 4))]
        puzzle = read(HEAD + str(more))
        if 0 < len(solutions := take_census(puzzle, SolverOptions(limit=7)).solutions) < 7:
            return puzzle, solutions
        clues = more if solutions else clues


def test_every_step_on_the_way_is_sound():
    fired = set()
    for seed in range(6):
        rng = random.Random(seed)
        puzzle, solutions = random_grid(rng)
        assert solved_and_verified(puzzle).verdict == ("solved" if len(solutions) == 1 else "ambiguous")
        state = puzzle.start
        while found := [(name, step) for name in [*FOR_GRIDS, "locked-names"] for step in steps_of(name, state)[:2]]:
            for name, step in found:
                assert_sound(state, step, solutions)
                fired.add(name)
            _, step = rng.choice(found)
            state = state.after(step.set, step.remove)
    assert fired == {*FOR_GRIDS, "locked-names"}


@pytest.mark.parametrize(("band", "language"), [("easy", "en"), ("medium", "ja"), ("hard", "en"), ("expert", "ja")])
def test_a_made_grid_is_as_ordered_and_needs_every_clue(band, language):
    (made,) = rizume.generate("logic", size=(3, 4), band=band, lang=language, seed=1)
    puzzle = read(made.puzzle)
    assert solved_and_verified(puzzle).grade.band == band
    assert (len(puzzle.staircase.categories), puzzle.staircase.rows) == (3, 4)
    assert rizume.check(made.puzzle, clues=True).redundant == []
    assert all(clue.text.isascii() == (language == "en") and "_" not in clue.text for clue in puzzle.written)


def test_a_size_beyond_the_stories_is_refused():
    with pytest.raises(InputError, match="3 to 5 categories"):
        rizume.generate("logic", size=(6, 4))
