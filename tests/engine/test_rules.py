"""Each type of rule against brute force: its plain check, its clauses, what the kernel draws from it, and why."""

import random
from itertools import islice

import pytest

from rizume.engine.bits import bits
from rizume.engine.check.checker import confirm
from rizume.engine.model.state import State
from rizume.engine.solving.oracle import backend, solutions
from rizume.engine.solving.propagation import propagation_of
from rizume.plugin import (
    arrangements,
    closed_loop,
    combinations,
    connection,
    counting,
    early_loop,
    loop_dots,
    loop_parity,
    piece_sizes,
    trial,
)
from rizume.view.words import LANGUAGES, Words
from tests.engine import small_rules
from tests.engine.small_rules import TYPES, mixed, small

each_type = pytest.mark.parametrize("make", TYPES)


def positions(make, rules=20, each=25):
    """Mostly on the way to a solution."""
    for seed in range(rules):
        rng = random.Random(seed)
        puzzle, rule, ways = small(make, rng)
        for _ in range(each):
            way = rng.choice(sorted(ways) if ways and rng.random() < 0.7 else puzzle.ways)
            state = puzzle.position(rng, way)
            yield state, rule, ways


def is_true_of(step, ways):
    return all(not step.set & ~way and not step.remove & way for way in ways)


@each_type
def test_a_rule_is_broken_only_without_a_completion_and_exactly_once_decided(make):
    for state, rule, ways in positions(make):
        assert not rule.broken(state) or not state.puzzle.completions(state, ways.__contains__)
    for seed in range(8):
        puzzle, rule, ways = small(make, random.Random(seed))
        assert {way for way in puzzle.ways if not rule.broken(puzzle.solved_as(way))} == ways


@each_type
def test_sat_finds_just_the_ways_that_meet_a_rule(make):
    for seed in range(12):
        puzzle, _, ways = small(make, random.Random(seed))
        assert sorted(solutions(puzzle)) == sorted(ways)


@each_type
def test_the_integer_program_agrees(make):
    for state, rule, ways in positions(make, rules=4, each=3):
        model = backend("ilp")(state.puzzle.size)
        state.puzzle.fill_model(model)
        model.fix(state.live, state.held)
        assert model.solve() in (state.puzzle.completions(state, ways.__contains__) or [None]), rule


@each_type
def test_what_a_rule_forces_is_true_and_its_premises_are_enough(make):
    seen = 0
    for state, rule, ways in positions(make):
        puzzle, propagation = state.puzzle, propagation_of(state)
        found = propagation.forced(state, rule)
        assert is_true_of(found, puzzle.completions(state, ways.__contains__))
        for candidate in bits(found.set | found.remove):
            holds = bool(found.set >> candidate & 1)
            premises = propagation.premises(state, rule, candidate, holds)
            assert not premises & state.open
            bare = State(puzzle, puzzle.blank.live & ~(premises & ~state.live), premises & state.held, state.trust)
            assert all(bool(way >> candidate & 1) == holds for way in puzzle.completions(bare, ways.__contains__))
            assert rule.broken(bare.supposing(candidate, not holds))
            seen += 1
    assert seen > 10


@pytest.mark.parametrize("make", [small_rules.total, small_rules.table, small_rules.sequence])
def test_a_rule_over_groups_removes_all_that_no_completion_has(make):
    for state, rule, ways in positions(make):
        if left := state.puzzle.completions(state, ways.__contains__):
            unused = [each for each in bits(state.open) if not any(way >> each & 1 for way in left)]
            assert bits(propagation_of(state).forced(state, rule).remove) == unused


@pytest.mark.parametrize(
    ("technique", "make", "says"),
    [
        (counting, small_rules.clause, "last-way"),
        (counting, small_rules.count, "last-way enough all-needed too-few-left"),
        (combinations, small_rules.total, "ways-to-add out-of-range"),
        (arrangements, small_rules.table, "every-way"),
        (arrangements, small_rules.sequence, "every-way"),
        (lambda state: arrangements(state, family="rule"), small_rules.odd, "every-way"),
        (connection, small_rules.one_piece, "only-link cut-off"),
        (connection, small_rules.loop, "only-link cut-off"),
        (piece_sizes, small_rules.sized_pieces, "finished between-seeds way-out no-piece"),
        (loop_dots, small_rules.loop, "no-fork goes-on blind-end"),
        (early_loop, small_rules.loop, "closes-early"),
        (closed_loop, small_rules.loop, "ring-closed"),
        (loop_parity, small_rules.loop, "odd-rim even-rim"),
    ],
)
def test_a_stock_technique_is_sound_confirmed_and_worded(technique, make, says):
    said = set()
    for state, _, ways in positions(make, rules=40, each=30):
        left = state.puzzle.completions(state, ways.__contains__)
        for step in technique(state):
            assert is_true_of(step, left)
            assert (step.set | step.remove) & state.open
            confirm(state, step)
            if step.say not in said:
                english, japanese = (Words(language, state.puzzle) for language in LANGUAGES)
                assert english.template(f"step.{step.say}")
                assert english.step(step) != japanese.step(step)
            said.add(step.say)
    assert said == set(says.split())


def test_a_trial_among_mixed_rules_is_sound_and_its_slice_replays():
    longest = 0
    for seed in range(150):
        rng = random.Random(seed)
        puzzle, ways = mixed(rng)
        state = puzzle.position(rng, rng.choice(sorted(ways))) if ways else puzzle.blank
        left = puzzle.completions(state, ways.__contains__)
        for step in islice(trial(state), 12):
            assert is_true_of(step, left)
            confirm(state, step)
            assert all("{" not in Words(language, puzzle).step(step) for language in LANGUAGES)
            longest = max(longest, step.size)
    assert longest >= 4
