import random

import pytest

from rizume.engine.bits import mask_of
from rizume.engine.solving.counting import take_census
from rizume.formats.reading import Reading
from rizume.puzzles.logic.zebra.puzzle import Zebra
from rizume.techniques.logic.toolkit import FOR_QUESTIONS, FOR_ZEBRAS
from rizume.view.words import Words
from tests.support import assert_sound, random_position, read, solve, solved_and_verified, steps_of

HEAD = "categories:\n  x: [a, b, c, d]\n  y: [e, f, g, h]\n  z: [i, j, k, l]\nclues: "


def position(*clues, **left):
    """Clues, and for some names the positions that are left. The positions have an order, whatever the clues."""
    grid = read(HEAD + str(list(clues)))
    grid = getattr(grid, "in_positions", grid)
    puzzle = Zebra(grid.positions, grid.categories, grid.written)
    gone = [f"{name}={place}" for name, places in left.items() for place in "1234" if place not in str(places)]
    return puzzle.start.after(remove=mask_of(map(puzzle.candidate, gone)))


def conclusions(technique, state):
    names = set()
    for step in steps_of(technique, state):
        assert_sound(state, step, [])
        names |= {*state.puzzle.names(step.set), *(f"-{name}" for name in state.puzzle.names(step.remove))}
    return " ".join(sorted(names))


@pytest.mark.parametrize(
    ("technique", "fires", "expected", "near_miss"),
    [
        ("direct-clue", position("a == 2", "b in (1, 4)"), "-b=2 -b=3 a=2", position("a == e + 3")),
        ("last-position", position(a=3), "a=3", position(a=34)),
        ("last-name", position(a=234, b=234, c=234), "d=1", position(a=234, b=234)),
        ("clue-placement", position("abs(a - e) == 1", a=1), "e=2", position("abs(a - e) == 1", a=2)),
        ("narrowing", position("a < e"), "-a=4 -e=1", position("a <= e")),
        ("narrowing", position("a <= b"), "-a=4 -b=1", position("a != e")),
        ("elimination", position("a > e", "b > f", "c > g"), "d=1 h=4", position("a > e", "b > f")),
        ("locked-names", position(a=12, b=12), "-c=1 -c=2 -d=1 -d=2", position(a=12, b=13)),
        ("taken-position", position("a + 1 == b", a=23), "-c=3 -d=3", position("a + 1 == e", a=23)),
        ("two-clues", position("a <= e", "a != e"), "-a=4 -e=1", position("a <= e", "a != f")),
    ],
)
def test_a_technique_fires_and_has_a_near_miss(technique, fires, expected, near_miss):
    assert conclusions(technique, fires) == expected
    assert not conclusions(technique, near_miss)


def test_a_spare_row_is_not_skipped():
    start = read("positions: 4\ncategories: {x: [a, b], y: [c, d]}").start
    assert conclusions("spare-row", start) == "-c=4"
    assert conclusions("spare-row", start.after(remove=1 << start.puzzle.candidate("c=3"))) == "-c=4 -d=4"


def test_a_what_if_follows_several_clues_to_a_break():
    state = position("a == e", "e == i", "(i != 1) or (a != 1)")
    step = next(step for step in steps_of("what-if", state) if state.puzzle.names(step.remove) == ["a=1"])
    assert_sound(state, step, [])
    assert "clue 3" in Words("en", state.puzzle).ending(step.cases[0])


def test_a_step_names_only_the_knowledge_that_it_needs():
    state = position("e == a + 1", a=134, e=123)
    text = Words("en", state.puzzle).step(steps_of("narrowing", state)[0])
    assert text.startswith("Clue 1 (e == a + 1) puts a directly before e. Since a cannot be in position 2, e cannot")


def test_each_question_technique_takes_only_its_own_sort_of_step():
    trace = solve(Reading().one("sweet-sausage"))
    firing = [[name for name in [*FOR_QUESTIONS, *FOR_ZEBRAS] if steps_of(name, state)] for state in trace.states]
    assert firing == [["no-fact"], ["no-way"], ["answer"], []]
    assert [name for name in FOR_QUESTIONS if steps_of(name, Reading().one("savory-foods").start)] == ["apply-rule"]


def test_the_zebra_puzzle_opens_as_a_book_does_and_quotes_its_clues():
    trace = solve(Reading().one("zebra"))
    placed = [name for step in trace.steps[:7] for name in trace.puzzle.names(step.set)]
    assert placed == ["milk=3", "norwegian=1", "blue=2", "yellow=1", "kakuro=1", "horse=2", "water=1"]
    for step in trace.steps:
        for clue in (rule for rule in step.because if rule.name.startswith("clue")):
            assert (clue.written.text or clue.written.rule) in Words("ja", trace.puzzle).step(step)


FORMS = ["{} == {}", "{} != {}", "{} < {}", "{} <= {}", "{} + 1 == {}", "abs({} - {}) == 1", "({} - {}) % 2 == 0"]
FORMS += ["{0} < {1} < {2} or {2} < {1} < {0}", "({0} == {1}) != ({0} == {2})", "{} in (1, 4)"]


def random_puzzle(seed):
    """Clues are added for as long as there are several solutions, unless they leave none."""
    rng, clues = random.Random(seed), []
    while True:
        more = [*clues, rng.choice(FORMS).format(*rng.sample("abcdefghijkl", 3))]
        puzzle = read(HEAD + str(more))
        if (found := len(take_census(puzzle).solutions)) == 1:
            return puzzle
        clues = more if found else clues


def test_every_step_in_random_positions_is_sound():
    fired = set()
    for seed in range(8):
        puzzle = random_puzzle(seed)
        assert solved_and_verified(puzzle).verdict == "solved"
        state, solutions = random_position(puzzle, seed)
        for technique in [*FOR_ZEBRAS, "locked-names"]:
            for step in steps_of(technique, state):
                assert_sound(state, step, solutions)
                fired.add(technique)
    assert fired == FOR_ZEBRAS.keys() - {"spare-row"} | {"locked-names"}
