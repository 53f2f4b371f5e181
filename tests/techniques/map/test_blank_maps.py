import random
from itertools import combinations, product

import pytest

from rizume.engine.errors import ProofError
from rizume.formats.reading import Reading
from rizume.jobs.hints import hint
from rizume.jobs.verifying import verify
from rizume.puzzles.map.exact_count import count_colorings
from rizume.puzzles.map.fewest import with_fewest_colors
from rizume.puzzles.map.obstacles import SORTS, Obstacle
from rizume.puzzles.map.palette import palette
from rizume.puzzles.map.puzzle import Map
from rizume.settings import Settings
from rizume.techniques.map.trial import Split, from_clique
from rizume.view.text.report import Report
from tests.support import read, solve, solved_and_verified, stored

NAMES = "ABCDEFG"
#: It needs four colors, and has neither four regions that all touch nor an odd wheel.
SPINDLE = "A: B C D E\nB: C F\nC: F\nD: E G\nE: G\nF: G"


def random_borders(seed):
    rng = random.Random(seed)
    density = rng.uniform(0.25, 0.6)
    return [pair for pair in combinations(range(len(NAMES)), 2) if rng.random() < density]


def proper(borders, colors):
    every = product(range(colors), repeat=len(NAMES))
    return [its for its in every if all(its[one] != its[other] for one, other in borders)]


@pytest.mark.parametrize("seed", range(30))
def test_the_fewest_colors_their_count_and_the_free_choices_are_those_of_brute_force(seed):
    borders = random_borders(seed)
    puzzle = with_fewest_colors(NAMES, borders)
    colors = len(puzzle.colors)
    left = proper(borders, colors)
    assert not proper(borders, colors - 1)
    assert count_colorings(puzzle) == len(left)
    assert count_colorings(Map(NAMES, borders, puzzle.colors, {3: 0})) == sum(its[3] == 0 for its in left)
    trace = solved_and_verified(puzzle)
    for step in trace.steps:
        placed = puzzle.coloring(step.set).items()
        kept = [its for its in left if all(its[region] == color for region, color in placed)]
        assert kept == left if not step.assumes else kept
        if (step.technique, step.say) == ("choose-color", "text"):
            assert kept != left
        left = kept
    assert trace.end.held == trace.outcome.solutions[0]
    assert "no fewer will do" in Report(trace).verdict()
    assert solved_and_verified(Map(NAMES, borders, palette(colors - 1), {})).verdict == "impossible"


def test_no_evidence_holds_against_a_map_that_can_be_colored():
    rng, held = random.Random(0), set()
    for seed in range(60):
        borders = random_borders(seed)
        puzzle = with_fewest_colors(NAMES, borders)
        fewer = len(puzzle.colors) - 1
        for sort in SORTS * 150:
            regions = rng.choices(range(len(NAMES)), k=rng.randint(2, 6))
            obstacle = Obstacle(sort, rng.randint(1, 4), regions, rng.randint(0, 2))
            if obstacle.holds(puzzle.neighbors):
                assert obstacle.colors <= fewer
                held.add(sort)
        assert isinstance(from_clique(puzzle, fewer), Split) or len(puzzle.clique) > fewer
    assert held == set(SORTS)


@pytest.mark.parametrize(
    ("text", "lemma", "words"),
    [
        ("A: B E\nB: C\nC: D\nD: E", "odd-ring:A,B,C,D,E", "form a ring of 5."),
        ("A: B E H\nB: C H\nC: D H\nD: E H\nE: H", "odd-wheel:H,A,B,C,D,E", "a ring of 5 around H"),
        (SPINDLE, "cases:3:3:", "no color. So no fewer than 4"),
    ],
)
def test_the_first_step_says_why_fewer_fail_and_verify_tests_its_evidence(text, lemma, words):
    record = stored(solve(read(text)))
    first = record["steps"][0]
    assert first["because"][1].startswith(lemma)
    assert words in first["text"]
    verify(record)
    first["because"][1] = first["because"][1][:-2]
    with pytest.raises(ProofError, match="does not show that fewer colors fail"):
        verify(record)


def test_an_obstacle_does_not_pass_for_a_larger_palette():
    with pytest.raises(ProofError, match="does not show"):
        read("A: B C\nB: C", colors=4).rule_named("odd-ring:A,B,C")


@pytest.mark.parametrize(
    "spoiled",
    [
        {"technique": "last-color"},
        {"technique": "last-color", "because": ["region:Tasmania"], "assumes": []},
        {"because": ["choice:Tasmania=red", "region:Tasmania"]},
        {"assumes": []},
    ],
)
def test_a_choice_cannot_pass_for_a_deduction(spoiled):
    record = stored(solve(Reading().one("australia")))
    assert record["steps"][-1]["assumes"] == ["choice"]
    record["steps"][-1] |= spoiled
    with pytest.raises(ProofError):
        verify(record)


def test_a_forced_color_cannot_pass_for_a_choice():
    record = stored(solve(Reading().one("australia")))
    forced = record["steps"][1]
    forced |= {"technique": "choose-color", "because": [f"choice:{forced['set'][0]}"], "assumes": ["choice"]}
    with pytest.raises(ProofError, match="one of several colors"):
        verify(record)


def test_with_a_given_nothing_is_chosen_and_the_colorings_are_counted_in_one_line():
    puzzle = read("colors: 3\nborders: {a: [b], b: [c]}\ngiven: {a: red}")
    lines = list(Report(solved_and_verified(puzzle)).walk_through(steps=False))
    assert (len(lines), lines[-1][:22]) == (3, "Ambiguous: 4 colorings")
    with pytest.raises(ProofError, match="no color may be chosen"):
        puzzle.rule_named("choice:b=green")


def test_a_choice_is_no_proof_of_a_candidate():
    puzzle = Reading().one("australia")
    assert not hint(puzzle, Settings(), why=puzzle.candidate("Tasmania=red")).steps
