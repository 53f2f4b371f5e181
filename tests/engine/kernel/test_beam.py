"""SameGame's beam, against the plain rules of play."""

import random

import pytest

from rizume.engine import clock
from rizume.engine.kernel.beam import Beam
from rizume.puzzles.samegame.every_line import best_payoffs
from rizume.puzzles.samegame.packing import Packing, points
from rizume.techniques.samegame.weights import EARLY, Weights

NO_WEIGHTS = Weights(*[0] * len(EARLY))


def columns_of(seed, width, height, colors):
    rng = random.Random(seed)
    return [[rng.randint(1, colors) for _ in range(height)] for _ in range(width)]


def searched(columns, width, weights=EARLY, to_beat=-1):
    levels = sum(map(len, columns)) + 1
    beam = Beam(columns, [width] * levels, [list(weights)] * levels, 0, 1000)
    beam.run(to_beat)
    return beam


@pytest.mark.parametrize("shape", [(30, 1, 2), (1, 30, 2), (5, 30, 3), (7, 20, 5), (9, 15, 4), (30, 3, 3), (12, 7, 10)])
def test_its_game_is_legal_and_whole_and_scores_what_it_says(shape):
    columns = columns_of(0, *shape)
    beam, packing = searched(columns, 2), Packing(30, 30, 11)
    position, score = packing.pack(columns), 0
    for column, height in beam.best_moves():
        group = packing.group_at(position, column, height)
        position = packing.after(position, group)
        score += points(group.bit_count())
    assert not list(packing.groups(position))
    assert beam.best == score + 1000 * (not position)


@pytest.mark.parametrize("seed", range(12))
def test_with_room_for_every_line_it_finds_the_best_and_nothing_to_beat_that(seed):
    columns, packing = columns_of(seed, 5, 4, 3), Packing(4, 5, 4)
    start = packing.pack(columns)
    best = best_payoffs(packing, start)[start].score
    beam = searched(columns, 500)
    assert (beam.best, beam.has_pruned) == (best, False)
    assert searched(columns, 500, to_beat=best - 1).best_moves()
    assert not searched(columns, 500, to_beat=best).best_moves()


def test_a_narrow_beam_follows_its_weights():
    boards = [columns_of(seed, 8, 8, 4) for seed in range(8)]
    guided = sum(searched(columns, 4).best for columns in boards)
    assert guided > sum(searched(columns, 4, NO_WEIGHTS).best for columns in boards)


@pytest.mark.parametrize("columns", [[], [[1], []], [[0, 1]], [[16, 1]], [[1] * 31], [[1]] * 31])
def test_a_board_out_of_range_is_refused(columns):
    with pytest.raises(ValueError):
        searched(columns, 1)


def test_a_search_out_of_range_is_refused():
    for width, weights in (0, EARLY), (1 << 20, EARLY), (1, EARLY[1:]):
        with pytest.raises(ValueError):
            searched([[1, 1]], width, weights)
    with pytest.raises(ValueError):
        searched([[1, 1]], 1).run(-1)


def test_it_can_be_stopped():
    with clock.limit(None, lambda: True), pytest.raises(clock.OutOfTime):
        searched(columns_of(0, 10, 10, 4), 10)
