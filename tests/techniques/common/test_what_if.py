"""The what-if that serves every kind, tried on Numberlink's plainest rows."""

from dataclasses import replace
from itertools import islice

import pytest

from rizume.engine.bits import bits
from rizume.engine.check.checker import confirm
from rizume.engine.errors import ProofError
from rizume.engine.solving.ladder import Ladder
from rizume.formats.samples import samples_of
from rizume.settings import Settings
from rizume.techniques.common.what_if import broken, what_if, what_ifs
from rizume.techniques.numberlink.breaks import broken_rule
from tests.puzzles.numberlink.support import brute_force, position

PLAIN = Ladder(Settings(up_to=1.4).pipeline_for("numberlink").rows)
STATE = position("1...2 342.. ...1. ..... 3...4", trust=[])


def links(state):
    return [(link, holds) for link in bits(state.open & state.puzzle.board.grid.links) for holds in (True, False)]


def test_refutations_come_shortest_first_and_each_is_a_proof():
    steps = list(what_ifs(STATE, links, PLAIN))
    sizes, solutions = [step.size for step in steps], brute_force(STATE.puzzle)
    assert sizes == sorted(sizes) and sizes[0] < sizes[-1]
    for step in steps:
        confirm(STATE, step)
        assert all(not step.set & ~solution and not step.remove & solution for solution in solutions)


def test_steps_that_do_not_lead_to_the_break_are_left_out():
    """The first step of the plain rows stands in every case as it is followed, and few cases need it."""
    first = PLAIN.first(STATE)
    cases = [step.cases[0] for step in what_ifs(STATE, links, PLAIN) if step.cases[0].steps]
    assert any(all(inner.set != first.set for inner in case.steps) for case in cases)


def test_a_case_without_its_last_step_is_no_proof():
    step = max(what_ifs(STATE, links, PLAIN), key=lambda step: step.size)
    case = step.cases[0]
    with pytest.raises(ProofError, match="is not broken"):
        confirm(STATE, replace(step, cases=[case._replace(steps=case.steps[:-1])]))


def test_longest_and_tries_bound_the_search():
    assert {step.size for step in what_ifs(STATE, links, PLAIN, longest=1)} == {0, 1}
    assert len(list(what_ifs(STATE, links, PLAIN, tries=2))) == 2


def test_a_kind_may_end_cases_that_the_plain_rules_do_not():
    state = position("1.1 ... 2.2", crosses="r1c2-r1c3 r2c1-r2c2", trust=[])
    plain, looked = (list(what_ifs(state, links, Ladder(), breaks=look)) for look in (broken, broken_rule))
    assert len(looked) > len(plain)
    assert any(step.cases[0].breaks.name.startswith("cut:") for step in looked)


@pytest.mark.parametrize("depth", [2, 0])
def test_a_what_if_stands_inside_another(depth):
    state = position("1.2 2.1", trust=[])
    nested = [step for step in what_ifs(state, links, Ladder(), depth) if step.depth == 2]
    assert nested
    for step in nested:
        confirm(state, step)


def test_without_rows_or_groups_it_tries_each_candidate_both_ways():
    state = position("1.1", trust=[])
    assert {state.puzzle.names(step.set)[0] for step in what_if(state) if step.set} == {"r1c1-r1c2", "r1c2-r1c3"}


def states_before_what_ifs(form):
    for sample in samples_of("logic").values():
        puzzle = sample.read()
        if type(puzzle).__name__ == form:
            yield from (state for state, step in Settings().solve(puzzle).turns if step.depth)


@pytest.mark.parametrize("form", ["Zebra", "LogicGrid"])
def test_the_sieve_loses_no_refutation(form):
    row = next(row for row in Settings().pipeline_for("logic").rows if row.options.get("sieve"))
    states = list(islice(states_before_what_ifs(form), 2))
    assert states
    for state in states:
        plain = row.technique.find(state, inside=row.options["inside"], sieve=False)
        sieved = row.technique.find(state, inside=row.options["inside"], sieve=True)
        assert [(each.remove, each.size) for each in sieved] == [(each.remove, each.size) for each in plain]
