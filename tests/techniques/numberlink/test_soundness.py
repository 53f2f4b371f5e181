"""Every technique alone, from the first step, on random boards under every rule set, against brute force."""

import random
from collections import Counter
from itertools import islice

import pytest

from rizume.engine.bits import bits, mask_of, union
from rizume.engine.rules.rule import UNIQUE
from rizume.engine.solving.regrouping import preferred_rows
from rizume.puzzles.numberlink.overview import overview_of
from rizume.puzzles.numberlink.whole_lines import tangle
from rizume.settings import Settings
from rizume.techniques.numberlink.moves import moves
from rizume.techniques.numberlink.pairs import is_tangled
from rizume.techniques.numberlink.sieve import doomed
from tests.puzzles.numberlink.support import RULE_SETS, random_boards
from tests.support import assert_sound

PIPELINE = Settings().pipeline_for("numberlink")
REROUTES = {"corner", "no-u-turn", "no-self-touch", "diagonal-chain", "stretch", "diagonal-wall"}
RARE = {"no-loop", "dead-end", "two-for-two"}  # too rare on random boards to turn up under each rule set


def positions(rules):
    """Each board's start, with what its solutions bear out; and positions on the way, reached by luck."""
    rng = random.Random(1)
    for puzzle, solutions in random_boards(rules) + random_boards(rules, 20, hidden=True):
        start = puzzle.start.trusting(UNIQUE | puzzle.promises(solutions[0]) if len(solutions) == 1 else frozenset())
        yield start, solutions
        if not solutions:
            continue
        undecided = start.open & puzzle.board.grid.links
        always = undecided & ~union(~solution & undecided for solution in solutions)
        never = undecided & ~union(solutions)
        for share in 0.3, 0.6:
            drawn, crossed = (mask_of(n for n in bits(links) if rng.random() < share) for links in (always, never))
            yield start.after(drawn, crossed), solutions


@pytest.mark.parametrize("rules", RULE_SETS)
def test_each_technique_alone_is_sound(rules):
    fired = Counter()
    for number, (first, solutions) in enumerate(positions(rules)):
        for row in PIPELINE.rows:
            if row.technique.supposes and (number % 10 or len(solutions) > 1 or "depth" in row.options):
                continue
            state = first
            for _ in range(2):
                steps = [] if state.puzzle.broken_in(state) else list(islice(row.steps(state), 2))
                for step in steps:
                    assert_sound(state, step, solutions)
                    fired[row.technique.name] += 1
                if steps:
                    state = state.after(steps[0].set, steps[0].remove)
    silent = set(PIPELINE.techniques) - set(fired)
    assert silent - RARE == (REROUTES - RARE if rules == "fill" else set()), fired


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_kernel_finds_a_tangle_just_where_the_lemma_does(rules):
    found = Counter()
    for state, _ in positions(rules):
        overview = overview_of(state)
        for move in moves(state):
            diagram = move.drawn_on(overview)
            labels = [label for label in diagram.tips if not diagram.can_link_at_once(label)]
            if all(
                diagram.grid.beyond(1 << tip, diagram.open) & diagram.free for n in labels for tip in diagram.tips[n]
            ):
                assert is_tangled(diagram) == bool(tangle(diagram, labels))
                found[is_tangled(diagram)] += 1
    assert min(found[True], found[False]) > 20


@pytest.mark.parametrize("rules", RULE_SETS)
def test_lines_side_by_side_are_sound(rules):
    abreast = 0
    for state, solutions in positions(rules):
        for row in preferred_rows(PIPELINE, 3.0).rows:
            if row.choosing and (step := row.first(state)):
                assert_sound(state, step, solutions)
                abreast += step.say == "abreast"
    assert abreast > 20


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_sieve_dooms_no_supposition_that_a_solution_bears_out(rules):
    found = 0
    for state, solutions in positions(rules):
        links = bits(state.open & state.puzzle.board.grid.links)
        for link, holds in doomed(state, [(link, holds) for link in links for holds in (True, False)]):
            assert not any(solution >> link & 1 == holds for solution in solutions)
            found += 1
    assert found > 1000
