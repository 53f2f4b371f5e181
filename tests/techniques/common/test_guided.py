"""Nested guided what-ifs, on random clauses that are too wide for a plain one."""

import random

import pytest

from rizume.engine.bits import bits, mask_of
from rizume.engine.check.checker import confirm
from rizume.engine.rules.rule import Clause
from rizume.engine.solving.ladder import NO_ROWS
from rizume.engine.solving.propagation import Propagation
from rizume.techniques.common.guided import doomed_by_what_ifs, guided_what_ifs
from tests.engine.small_rules import SAYS, Small, mixed


def random_clauses(seed, width, count):
    """A puzzle and its solutions. The clauses are chosen so that it has one at least."""
    rng = random.Random(seed)
    planted = rng.getrandbits(9)
    clauses = []
    while len(clauses) < count:
        scope = mask_of(rng.sample(range(9), width))
        true = scope & rng.getrandbits(9)
        if (planted & scope) != scope & ~true:
            clauses.append(Clause(f"rule:{len(clauses)}", SAYS, true, scope & ~true))
    puzzle = Small(False, *clauses)
    return puzzle, [way for way in puzzle.ways if not any(rule.broken(puzzle.solved_as(way)) for rule in clauses)]


def both_ways(state):
    return [(candidate, holds) for candidate in bits(state.open) for holds in (True, False)]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("width", "count", "depth"), [(3, 45, 2), (4, 110, 3)])
def test_a_nested_what_if_is_a_proof(seed, width, count, depth):
    puzzle, solutions = random_clauses(seed, width, count)
    steps = list(guided_what_ifs(puzzle.start, NO_ROWS, depth=0, tries=3))
    assert {step.depth for step in steps} == {depth}
    for step in steps:
        confirm(puzzle.start, step)
        assert all(not step.set & ~solution and not step.remove & solution for solution in solutions)


@pytest.mark.parametrize("seed", range(3))
def test_skipping_the_harmless_suppositions_loses_none_that_is_doomed(seed):
    state = random_clauses(seed, 3, 45)[0].start
    one_by_one = [each for each in both_ways(state) if list(doomed_by_what_ifs(state, [each]))]
    assert one_by_one
    assert list(doomed_by_what_ifs(state, both_ways(state))) == one_by_one


def test_a_closure_that_is_carried_on_is_the_one_that_is_found_anew():
    rng = random.Random(1)
    compared = 0
    for _ in range(60):
        puzzle, _ = mixed(rng)
        carried, anew = (Propagation(puzzle, puzzle.rules.values()) for _ in range(2))
        here = carried.closure(puzzle.start)
        while here and here.open:
            supposition = rng.choice(both_ways(here))
            expected = anew.closure(here.supposing(*supposition))
            decided = carried.count_decided(here, *supposition)
            after = carried.closure_supposing(here, *supposition)
            assert (after and (after.live, after.held)) == (expected and (expected.live, expected.held))
            assert not after or decided == (here.open & ~after.open).bit_count()
            here = after
            compared += 1
    assert compared > 50
