"""What is proved, what is merely found, and that the two stay apart."""

import random

import pytest

from rizume.engine import clock
from rizume.engine.solving.options import SolverOptions
from rizume.puzzles.samegame.every_line import Payoff
from rizume.puzzles.samegame.judging import moves
from rizume.puzzles.samegame.puzzle import SameGame
from rizume.techniques.samegame import budget, search
from rizume.view.text.report import Report
from rizume.view.words import Words
from tests.support import assert_sound, read, solve, solved_and_verified, steps_of, stored


def board(seed, width, height, colors="rgb"):
    rng = random.Random(seed)
    return SameGame([rng.choices(colors, k=width) for _ in range(height)])


@pytest.fixture
def searching(tmp_path):
    """A pipeline of search alone, on a small budget."""
    (tmp_path / "search.yaml").write_text("rows: [{technique: searched-move, rating: 5, budget: 15000}]")
    return str(tmp_path / "search.yaml")


def best_by_hand(state):
    results = [(best_by_hand(state.after(remove=move)), (move.bit_count() - 2) ** 2) for move in moves(state)]
    ending = not state.live, 1000 * (not state.live)
    return max([(cleared, score + points) for (cleared, score), points in results], default=ending)


def test_only_move():
    state = read("ab\nac", "samegame").start
    assert [state.puzzle.names(step.remove) for step in steps_of("only-move", state)] == [["r1c1", "r2c1"]]
    assert Words("en", state.puzzle).result(steps_of("only-move", state)[0]) == "2 “a” tiles go"
    assert not steps_of("only-move", read("ab\nab", "samegame").start)


def test_best_move_passes_over_a_move_that_strands_a_tile_and_claims_nothing_of_a_large_board():
    state = read("gbr\nggr\nrbb").start
    assert [state.puzzle.names(step.remove) for step in steps_of("best-move", state)] == [["r1c1", "r2c1", "r2c2"]]
    assert not steps_of("best-move", board(0, 10, 10).start)


@pytest.mark.parametrize("seed", range(20))
def test_a_proved_game_is_the_best_of_all(seed):
    trace = solved_and_verified(board(seed, 4, 4))
    cleared, score = best_by_hand(trace.puzzle.start)
    assert (trace.verdict, trace.outcome.extras["score"]) == ("solved" if cleared else "impossible", score)
    assert trace.outcome.extras["optimal"] and "Proved" in Report(trace).verdict()
    for state, step in trace.turns:
        assert_sound(state, step, [])


@pytest.mark.parametrize("seed", range(6))
def test_search_finds_the_best_game_of_a_small_board_and_does_not_call_it_proved(seed, searching):
    trace = solved_and_verified(board(seed, 4, 4), pipeline=searching)
    assert (trace.verdict == "solved", trace.outcome.extras["score"]) == best_by_hand(trace.puzzle.start)
    assert not trace.outcome.extras["optimal"] and "found" in Report(trace).verdict()
    assert trace.verdict != "impossible" or trace.outcome.breaks


def test_a_lone_tile_proves_a_large_board_unclearable_and_play_goes_on(searching):
    rows = board(1, 10, 10).rows
    rows[4][4] = "y"
    trace = solved_and_verified(SameGame(rows), pipeline=searching)
    assert (trace.verdict, trace.outcome.breaks.name) == ("impossible", "color:y")
    assert trace.outcome.extras["score"] > 300 and not moves(trace.states[-1])
    assert "just one yellow tile" in Report(trace).verdict()


def test_a_board_with_no_move_is_proved_unclearable():
    assert solved_and_verified(read("ab\nba", "samegame")).verdict == "impossible"


def test_without_a_time_limit_the_search_repeats(searching):
    first, second = (stored(solved_and_verified(board(2, 12, 12, "rgbyp"), pipeline=searching)) for _ in range(2))
    assert first == second and first["what_if"] == 1
    assert all("not proved" in step["text"] for step in first["steps"])


def test_with_a_time_limit_the_game_is_played_to_its_end(monkeypatch):
    """On a clock that moves a millisecond whenever it is read."""
    ticks = (n / 1000 for n in range(10**9))
    for module in clock, budget:
        monkeypatch.setattr(module, "monotonic", lambda: next(ticks))
    trace = solve(board(3, 10, 10, "rgbyp"), solver=SolverOptions(seconds=1))
    assert trace.verdict in ("solved", "stuck") and not moves(trace.states[-1])
    assert 0.8 < next(ticks) < 1.1


def test_without_what_ifs_only_forced_moves_are_played():
    assert solve(read("gbr\nggr\nrbb"), what_if=False).steps == []


def test_search_gives_up_some_points_to_clear_the_board_but_not_many():
    close, cleared, far = Payoff(False, 3400), Payoff(True, 3000), Payoff(False, 4400)
    assert sorted([far, cleared, close], key=search.merit) == [close, cleared, far]
