"""No rule, however ill-formed, crashes the kernel. Build with RIZUME_CHECK_BOUNDS=1 to have each index checked."""

import os
import random
from collections import Counter
from itertools import islice

import pytest

from rizume import plugin
from rizume.engine import clock
from rizume.engine.bits import bits
from rizume.engine.check.checker import confirm
from rizume.engine.errors import RizumeError
from rizume.engine.solving.oracle import solutions
from rizume.engine.solving.propagation import Propagation
from rizume.plugin import Clause, Connected, Count, Groups, Loop, Sum, Table
from tests.engine.small_rules import SAYS, Small
from tests.engine.wild_rules import Wild

each_seed = pytest.mark.parametrize("seed", range(int(os.environ.get("FUZZ_SEEDS", 2))))
STOCK = "counting combinations arrangements loop_dots closed_loop early_loop loop_parity connection piece_sizes trial"


def wild_puzzle(rng):
    dice = rng.random() < 0.5
    wild = Wild(rng, Small(dice).size)
    return Small(dice, *(wild.rule(f"rule:{number}") for number in range(rng.randint(0, 3))))


@each_seed
def test_wild_rules_are_refused_or_propagated(seed):
    """Also those that do not fit the groups, since a technique may hand the kernel any rule."""
    rng, outcomes = random.Random(seed), Counter()
    for _ in range(600):
        try:
            puzzle = wild_puzzle(rng)
            propagation = Propagation(puzzle, [*puzzle.groups.rules, *puzzle.constraints])
        except RizumeError:
            outcomes["refused"] += 1
            continue
        state = puzzle.position(rng, rng.choice(puzzle.ways))
        for rule in puzzle.constraints:
            found = propagation.forced(state, rule)
            assert not (found.set | found.remove) & ~(rule.scope & state.open)
            for candidate in bits(found.set):
                assert not propagation.premises(state, rule, candidate, True) & ~rule.scope
        suppositions = [(candidate, rng.random() < 0.5) for candidate in bits(state.open)]
        for supposition in propagation.doomed(state, suppositions):
            outcomes["refuted"] += propagation.refutation(state, *supposition) is not None
    assert outcomes["refused"] > 20
    assert outcomes["refuted"] > 20


@each_seed
def test_the_kernel_the_checker_and_the_oracle_agree_on_the_wild_rules_that_a_puzzle_takes(seed):
    rng, confirmed = random.Random(seed), 0
    for _ in range(150):
        try:
            puzzle = wild_puzzle(rng)
            rules = puzzle.rules.values()
        except RizumeError:
            continue
        ways = [way for way in puzzle.ways if not any(rule.broken(puzzle.solved_as(way)) for rule in rules)]
        assert sorted(solutions(puzzle)) == sorted(ways)
        state = puzzle.position(rng, rng.choice(ways or puzzle.ways))
        left = puzzle.completions(state, ways.__contains__)
        for technique in STOCK.split():
            for step in islice(getattr(plugin, technique)(state), 3):
                assert all(not step.set & ~way and not step.remove & way for way in left)
                confirm(state, step)
                confirmed += 1
    assert confirmed > 20


@pytest.mark.parametrize(
    "make",
    [
        lambda: Clause("rule", SAYS, 1 << 9),
        lambda: Count("rule", SAYS, -1, 0, 1),
        lambda: Connected("rule", SAYS, [0, 1], [(0, 2)]),
        lambda: Connected("rule", SAYS, [0, 1], [(0, 1)], sizes={2: 1}),
        lambda: Loop("rule", SAYS, {0: ("a", "a")}),
        lambda: Loop("rule", SAYS, {10**30: ("a", "b")}),
        lambda: Sum("rule", SAYS, [{-1: 1}], 1),
    ],
)
def test_a_puzzle_refuses_a_rule_about_what_is_not_there(make):
    with pytest.raises(RizumeError, match="'rule' names a candidate or a node that is not there"):
        _ = Small(False, make()).rules


@pytest.mark.parametrize(
    ("make", "why"),
    [
        (lambda: Count("rule", SAYS, 1, 0, None), "'rule' has None where a whole number belongs"),
        (lambda: Sum("rule", SAYS, [{0: 0.5}], 1), "'rule' has 0.5 where a whole number belongs"),
        (lambda: Table("rule", SAYS, 0xFF, [0x11, 0x02]), "a row of the rule 'rule' does not match"),
        (lambda: Table("rule", SAYS, 0xFF, [0x111]), "a row of the rule 'rule' does not match"),
        (lambda: Groups(4, [Clause("rule", SAYS, 0x1F)]), "`groups` names a candidate that is not there"),
        (lambda: Groups(4, exclusive=[-1]), "`groups` names a candidate that is not there"),
    ],
)
def test_an_ill_formed_rule_is_told_what_is_wrong(make, why):
    with pytest.raises(RizumeError, match=why):
        _ = Small(True, make()).rules


def test_a_supposition_that_is_no_candidate_never_reaches_the_kernel():
    puzzle = Small(False)
    with pytest.raises(IndexError):
        Propagation(puzzle, []).refutation(puzzle.blank, 9, True)


def test_huge_amounts_are_still_added_exactly():
    terms = [{4 * die + face: face * 10 ** (10 * die) for face in range(4)} for die in range(4)]
    puzzle = Small(True, rule := Sum("rule", SAYS, terms, 3 * 10**30 + 2 * 10**20 + 10**10))
    assert puzzle.names(Propagation(puzzle, [rule]).forced(puzzle.blank, rule).set) == ["d0=0", "d1=1", "d2=2", "d3=3"]


def test_a_long_call_can_be_cancelled_and_the_next_is_right():
    puzzle = Small(False)
    puzzle.size = 3600
    edges = [(cell, cell + step) for cell in range(3600) for step in (1, 30) if cell + step < 3600]
    rule = Connected("rule", SAYS, range(3600), edges, sizes={0: 2})
    propagation, state = Propagation(puzzle, [rule]), puzzle.blank.after(1, (1 << 3600) - (1 << 60))
    with pytest.raises(clock.OutOfTime), clock.limit(None, lambda: True):
        propagation.forced(state, rule)
    assert bits(state.open & ~propagation.forced(state, rule).remove) == [1, 30]
