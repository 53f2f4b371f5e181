"""What the tests of the pencil puzzles share."""

from itertools import islice
from random import Random

from rizume.engine.kinds import registry
from rizume.engine.solving.oracle import solutions
from rizume.settings import Settings
from rizume.testing import lucky_position
from tests.support import assert_sound, solve

KINDS = [name for name, kind in registry.kinds().items() if kind.drafting]


def assert_agrees_with_brute_force(puzzle, every, seed=0):
    """`every` has the mask of each solution, found from the rules as a player reads them and with none of our code."""
    assert sorted(solutions(puzzle)) == sorted(every)
    trace = solve(puzzle)
    assert trace.verdict == {0: "impossible", 1: "solved"}.get(len(every), "ambiguous")
    for state, step in trace.turns:
        assert_sound(state, step, every)
    for state in [puzzle.start, lucky_position(puzzle.start, every[:1], Random(seed))] if every else []:
        within = [each for each in every if not each & ~state.live and not state.held & ~each]
        for row in Settings().pipeline_for(puzzle.kind).rows:
            for step in islice(row.steps(state), 0 if row.technique.supposes else 3):
                assert_sound(state, step, within)
