"""The kernel and the plain check of a `Connected` with sizes, on grids that are too large for brute force."""

from random import Random

import pytest

from rizume.engine.bits import bits
from rizume.engine.solving.propagation import Propagation
from rizume.plugin import Connected
from rizume.puzzles.common.geometry import Rect
from tests.engine.small_rules import SAYS, Small

GRID = Rect(6, 7)


def planted(rng):
    """A puzzle, its rule, and a way to meet that."""
    way = GRID.mask(spot for spot in GRID.spots if rng.random() < 0.45)
    pieces = [GRID.mask(piece) for piece in GRID.pieces(GRID.spots_in(way))]
    sizes = {rng.choice(bits(piece)): piece.bit_count() if rng.random() < 0.95 else None for piece in pieces}
    rule = Connected("rule", SAYS, range(GRID.area), GRID.joins, sizes=sizes)
    puzzle = Small(False, rule)
    puzzle.size = GRID.area
    return puzzle, rule, way


@pytest.mark.parametrize("seed", range(4))
def test_what_it_forces_is_true_and_both_checks_fail_without_it(seed):
    rng, forced, broken = Random(seed), 0, 0
    for _ in range(25):
        puzzle, rule, way = planted(rng)
        propagation, state = Propagation(puzzle, [rule]), puzzle.position(rng, way)
        _, set, remove = propagation.forced(state, rule)
        assert not rule.broken(state) and not set & ~way and not remove & way
        for candidate in bits(state.open):
            for holds, decided in (True, remove), (False, set):
                supposed = state.supposing(candidate, holds)
                is_broken = rule.broken(supposed)
                assert is_broken == (propagation.first_broken(supposed) is rule)
                assert is_broken or not decided >> candidate & 1
                if is_broken and supposed.open:
                    assert rule.broken(supposed.supposing(rng.choice(bits(supposed.open)), rng.random() < 0.5))
                broken += is_broken
        forced += (set | remove).bit_count()
    assert forced > 0.8 * broken > 100
