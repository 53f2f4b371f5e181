import json
import random
from itertools import combinations

import pytest

from rizume.engine.bits import mask_of
from rizume.engine.rules.rule import NAMING
from rizume.engine.solving.counting import take_census
from rizume.formats.reading import Reading
from rizume.puzzles.map.palette import palette
from rizume.puzzles.map.puzzle import Map
from rizume.view.words import Words
from tests.support import assert_sound, random_position, read, shared, solve, solved_and_verified, steps_of

TECHNIQUES = ("last-color", "color-pair", "color-chain", "what-if")


def position(borders, **left):
    """Borders as pairs of letters, and for some regions the colors that are left."""
    pairs = [("abcdef".index(one), "abcdef".index(other)) for one, other in borders.split()]
    puzzle = Map("abcdef", pairs, "rgby", {})
    gone = [f"{region}={color}" for region, colors in left.items() for color in "rgby" if color not in colors]
    return puzzle.start.after(remove=mask_of(map(puzzle.candidate, gone)))


def conclusions(technique, state):
    steps = steps_of(technique, state)
    for step in steps:
        assert_sound(state, step, [])
    return {name for step in steps for name in state.puzzle.names(step.set | step.remove)}


def test_naming_colors_the_largest_clique_of_a_blank_map_only():
    text = "colors: [red, green, blue]\nborders: {a: [b], b: [c, d], c: [d]}"
    assert conclusions("name-colors", read(text).start.trusting(NAMING)) == {"b=red", "c=green", "d=blue"}
    assert not conclusions("name-colors", read(text + "\ngiven: {a: red}").start.trusting(NAMING))
    assert not conclusions("name-colors", read(text).start)


def test_the_last_color_points_to_the_neighbors_that_took_the_others():
    text = "colors: [red, green, blue]\nborders: {a: [b, c]}\ngiven: {b: red, c: %s}"
    state = read(text % "blue").start
    (step,) = steps_of("last-color", state)
    assert Words("en", state.puzzle).step(step) == "Since a touches b (red) and c (blue), it must be green."
    assert not conclusions("last-color", read(text % "red").start)


def test_a_pair_must_touch_and_share_both_colors():
    assert conclusions("color-pair", position("ab ac bc ad", a="rg", b="rg")) == {"c=r", "c=g"}
    assert not conclusions("color-pair", position("ac bc", a="rg", b="rg"))
    assert not conclusions("color-pair", position("ab ac bc", a="rg", b="rb"))


def test_a_chain_must_end_in_the_color_with_which_it_began():
    assert conclusions("color-chain", position("ab bc ad cd", a="rg", b="gb", c="br")) == {"d=r"}
    assert not conclusions("color-chain", position("ab bc ad cd", a="rg", b="gb", c="by"))


def test_a_what_if_needs_a_region_to_run_out_of_colors():
    assert "d=r" in conclusions("what-if", position("ab bc ac ad bd cd", a="rgb", b="rgb", c="rgb"))
    assert not conclusions("what-if", position("ab bc ad bd cd", a="rgb", b="rgb", c="rgb"))


def test_without_what_ifs_a_map_that_needs_one_is_stuck():
    assert solve(Reading().one("map-what-if"), what_if=False).verdict == "stuck"


def random_map(seed):
    """A graph around a hidden coloring, with no given that it could do without."""
    rng = random.Random(seed)
    hidden = [rng.randrange(4) for _ in range(16)]
    borders = [(a, b) for a, b in combinations(range(16), 2) if hidden[a] != hidden[b] and rng.random() < 0.5]
    names, given = [f"r{n}" for n in range(16)], dict(enumerate(hidden))
    for region in range(16):
        fewer = {other: color for other, color in given.items() if other != region}
        if len(take_census(Map(names, borders, palette(4), fewer)).solutions) == 1:
            given = fewer
    return Map(names, borders, palette(4), given)


def test_every_step_in_random_positions_is_sound():
    fired = set()
    for seed in range(25):
        state, solutions = random_position(random_map(seed), seed)
        for technique in TECHNIQUES[: 4 if seed < 4 else 3]:
            for step in steps_of(technique, state)[:8]:
                assert_sound(state, step, solutions)
                fired.add(technique)
    assert fired == set(TECHNIQUES)


@pytest.mark.parametrize(
    ("sample", "band"),
    [("map-first-colors", "easy"), ("map-pair", "medium"), ("map-chain", "hard"), ("map-what-if", "expert")],
)
def test_each_technique_opens_a_band(sample, band):
    assert solved_and_verified(Reading().one(sample)).grade.band == band


@pytest.mark.parametrize(
    ("level", "band"), [("easy", "easy"), ("normal", "medium"), ("hard", "hard"), ("unreasonable", "expert")]
)
def test_tathams_levels_are_the_bands(level, band):
    cases = map(json.loads, shared("corpora/maps.jsonl").read_text().splitlines())
    assert solved_and_verified(read(next(case["id"] for case in cases if case["level"] == level))).grade.band == band
