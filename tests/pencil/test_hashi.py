from itertools import combinations
from random import Random

import pytest

from rizume.engine.errors import InputError
from rizume.formats.samples import samples_of
from rizume.jobs.hints import hint
from rizume.playing.game import Game
from rizume.puzzles.common.geometry import Rect
from rizume.puzzles.common.pencil import UNKNOWN
from rizume.puzzles.hashi.drafts import begin
from rizume.puzzles.hashi.puzzle import Hashi
from rizume.settings import Settings
from rizume.testing import assert_agrees_with_brute_force
from tests.support import read, solve, steps_of

GRID = "1 . . .\n. . . .\n3 . . 2"


def between(one, other):
    box = {(row, column) for row in range(one[0], other[0] + 1) for column in range(one[1], other[1] + 1)}
    return box - {one, other}


def is_joined(islands, built):
    reached = {min(islands)}
    for _ in islands:
        reached |= {end for pair, count in built.items() if count and reached & set(pair) for end in pair}
    return reached == set(islands)


def networks(islands):
    """Each solution, as the number of bridges for each pair in sight."""
    in_line = [
        (one, other) for one, other in combinations(sorted(islands), 2) if one[0] == other[0] or one[1] == other[1]
    ]
    pairs = [pair for pair in in_line if not between(*pair) & set(islands)]

    def build(built, water):
        for island, number in islands.items():
            has = sum(count for pair, count in built.items() if island in pair)
            to_come = sum(2 for pair in pairs[len(built) :] if island in pair)
            if number != UNKNOWN and not has <= number <= has + to_come:
                return
        if len(built) == len(pairs):
            yield from [built] * is_joined(islands, built)
            return
        pair = pairs[len(built)]
        yield from build(built | {pair: 0}, water)
        for count in () if between(*pair) & water else (1, 2):
            yield from build(built | {pair: count}, water | between(*pair))

    return list(build({}, set()))


@pytest.mark.parametrize("seed", range(30))
def test_a_small_board_agrees_with_brute_force(seed):
    rng, draft = Random(seed), None
    while not draft:
        draft = begin(6, 5 + seed % 2, {}, rng)
    grid, islands = draft.puzzle.grid, dict(draft.puzzle.clues)
    if seed % 3 == 0:
        islands[rng.choice(list(islands))] = UNKNOWN
    if seed % 5 == 0:
        islands[rng.choice(grid.spots)] = rng.randint(1, 4)
    puzzle = Hashi(grid, islands)
    names = [
        [f"r{a + 1}c{b + 1}-r{c + 1}c{d + 1}={n}" for ((a, b), (c, d)), n in its.items()] for its in networks(islands)
    ]
    assert_agrees_with_brute_force(puzzle, [sum(1 << puzzle.candidate(name) for name in its) for its in names], seed)


@pytest.mark.parametrize(
    "text",
    [
        "https://puzz.link/p?hashi/4/3/1m3h2",
        "4x3m2:1g3b2",
        "4x3i30e10m2d1:1g3b2",
        "Hashiwokakero\n3 4\n1 - - -\n- - - -\n3 - - 2",
        "橋をかけろ\n1000\n0000\n3002",
    ],
)
def test_each_format_reads_as_the_grid(text):
    assert (read(text).kind, read(text).write()) == ("hashi", GRID)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("7x7m3:1g3b2zkA", "setting m3"),
        ("7x7m4:1g3b2zkG", "setting m4"),
        ("Hashi\n3 4 3\n1 - - -\n- - - -\n3 - - 2", "variant rule"),
        ("4x3m2L:1g3b2", "setting L"),
        ("https://puzz.link/p?hashi/4/3/1m9h2", "r3c1 holds"),
        ("https://puzz.link/p?hashi/4/3/1m3", "gives 9 cells, need 12"),
        ("https://puzz.link/p?hashi/51/3/1m3h2", "size limit"),
        ("Hashi\n1 . 2\n. 9 .\n. . 3", "r2c2 holds"),
        ("Hashi\n1 . .\n. 1 .\n. . .", "no bridge to build"),
    ],
)
def test_a_fault_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


def test_an_island_in_sight_of_none_makes_it_impossible():
    assert solve(Hashi(Rect(3, 3), {(0, 0): 1, (0, 2): 1, (2, 1): 1})).verdict == "impossible"


def test_a_pair_may_finish_each_other_only_if_it_is_all_there_is():
    assert not steps_of("isolated-pair", read("2 . 2\n. . .", "hashi").start)
    puzzle = read("2 . 2\n. . .\n3 . 3", "hashi")
    assert [puzzle.names(step.remove) for step in steps_of("isolated-pair", puzzle.start)] == [["r1c1-r1c3=2"]]


def hint_in(game):
    puzzle, played = game.for_solver()
    return hint(puzzle, Settings(), played=played)


def test_a_single_bridge_where_two_belong_is_no_mistake():
    game = Game.of(read(GRID, "hashi"))
    game.draw(game.sheet.fields, 1)
    assert not game.review.clashing and not game.won
    assert not hint_in(game).mistakes
    game.draw(game.sheet.fields, 2)
    assert game.review.clashing and hint_in(game).mistakes == ["r1c1-r3c1"]


def test_each_hint_draws_a_bridge_until_the_game_is_won():
    game = Game.of(samples_of("hashi")["hashi-easy"].read())
    while not game.won:
        before = game.now.entries
        game.take(hint_in(game).steps)
        assert game.now.entries != before
