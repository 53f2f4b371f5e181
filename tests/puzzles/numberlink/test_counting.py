"""The oracle's count, against brute force."""

import random
from itertools import islice

import pytest

from rizume.engine import clock
from rizume.engine.bits import bits, mask_of
from rizume.engine.solving.counting import take_census
from rizume.engine.solving.options import SolverOptions
from rizume.engine.solving.oracle import SatModel
from rizume.puzzles.numberlink import counting, tautness
from rizume.puzzles.numberlink.board import LinkBoard
from rizume.puzzles.numberlink.grid import SIDES
from rizume.puzzles.numberlink.negotiation import negotiate
from rizume.puzzles.numberlink.puzzle import Numberlink
from rizume.view.text.report import Report
from tests.puzzles.numberlink.support import RULE_SETS, board, links, random_boards
from tests.support import solve, solved_and_verified, stored


@pytest.fixture(params=[True, False], ids=["kernel", "sat"])
def either_search(request, monkeypatch):
    monkeypatch.setattr(counting, "is_compiled", lambda: request.param)


def counted(puzzle):
    return sorted(counting.solutions(puzzle, SatModel))


def scattered(side, pairs, seed, rules="classic"):
    cells = random.Random(seed).sample(range(side * side), 2 * pairs)
    return Numberlink(
        LinkBoard(side, side, {str(n + 1): sorted(cells[2 * n : 2 * n + 2]) for n in range(pairs)}, rules)
    )


@pytest.mark.usefixtures("either_search")
@pytest.mark.parametrize("hidden", [False, True])
@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_count_finds_exactly_the_solutions(rules, hidden):
    for puzzle, solutions in random_boards(rules, 40, hidden):
        assert counted(puzzle) == sorted(solutions), puzzle.write()


@pytest.mark.parametrize("opening", SIDES)
def test_the_canonical_solutions_lead_to_all_whichever_way_bends_flip(opening, monkeypatch):
    monkeypatch.setattr(tautness, "best_opening", lambda _: opening)
    monkeypatch.setattr(counting, "_rigid", lambda _: [])
    monkeypatch.setattr(counting, "negotiate", lambda _: None)
    for puzzle, solutions in random_boards("classic"):
        assert counted(puzzle) == sorted(solutions), puzzle.write()


@pytest.mark.usefixtures("either_search")
@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_position_leaves_the_solutions_that_fit_it(rules):
    rng = random.Random(1)
    for puzzle, solutions in random_boards(rules):
        line, cross = (mask_of([link]) for link in rng.sample(bits(puzzle.board.grid.links), 2))
        fitting = [each for each in solutions if each & line and not each & cross]
        expected = solutions if len(fitting) == 1 else fitting
        assert counted(Numberlink(puzzle.board, line, cross)) == sorted(expected), puzzle.write()


def test_the_kernel_and_sat_agree_on_boards_too_large_for_brute_force(monkeypatch):
    puzzles, found = [scattered(8, 5, seed) for seed in range(25)], []
    monkeypatch.setattr(counting, "negotiate", lambda _: None)
    for compiled in True, False:
        monkeypatch.setattr(counting, "is_compiled", lambda compiled=compiled: compiled)
        found.append([len(list(islice(counting.solutions(puzzle, SatModel), 3))) for puzzle in puzzles])
    assert found[0] == found[1]
    assert {0, 3} <= set(found[0])


def test_negotiation_gives_only_solutions():
    found = [(puzzle, solutions, negotiate(puzzle.board)) for puzzle, solutions in random_boards("classic")]
    assert all(puzzle.with_links(routed) in solutions for puzzle, solutions, routed in found if routed is not None)
    assert sum(routed is not None for _, _, routed in found) > len(found) / 2


def test_a_roomy_board_has_two_solutions():
    assert len(set(islice(counting.solutions(scattered(25, 8, 1), SatModel), 2))) == 2


@pytest.mark.usefixtures("either_search")
def test_a_long_count_can_be_cancelled():
    asked = iter(range(5000))
    with pytest.raises(clock.OutOfTime), clock.limit(None, lambda: next(asked, None) is None):
        counted(scattered(9, 2, 1, "fill"))


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_verdict_follows_the_count_and_every_trace_verifies(rules):
    for puzzle, solutions in random_boards(rules)[:60]:
        assert solved_and_verified(puzzle).verdict == ("impossible", "solved", "ambiguous")[min(len(solutions), 2)]


@pytest.mark.parametrize(
    ("text", "counts"),
    [("11 ..", (2, 1, 0)), ("..11 ..22", (1, 0, 0)), ("1.1 ...", (4, 0, 0)), ("12 21", (0, 0, 0)), ("1..1", (1, 1, 1))],
)
def test_no_rule_is_added_silently(text, counts):
    found = [solve(board(text, rules), solver=SolverOptions(limit=100)).outcome.found for rules in RULE_SETS]
    assert tuple(found) == counts


def test_an_ambiguous_board_shows_two_solutions_and_where_they_differ():
    trace = solve(board("1. .1"))
    said = "\n".join(Report(trace).check())
    assert trace.differ == ["r1c2", "r2c1"]
    assert all(part in said for part in ("Rules: classic", "r1c2 and r2c1", "Solution 1", "Solution 2"))
    assert not trace.assumes


def test_solutions_with_the_same_labels_differ_by_their_links():
    trace = solved_and_verified(board("1.. ... ..1", "fill"))
    assert trace.verdict == "ambiguous"
    assert "r1c1-r1c2" in trace.differ
    assert len({str(values) for values in stored(trace)["solutions"]}) == 2


def test_a_full_grid_is_not_assumed_where_the_solution_leaves_cells_empty():
    trace = solved_and_verified(board("..11 ..22"))
    assert trace.verdict == "solved"
    assert "full" not in trace.assumes
    assert stored(trace)["solution"] == "0 0 1 1\n0 0 2 2"


def test_a_wrong_line_leaves_no_solution():
    puzzle = board("1... 2331 ...2")
    assert solve(Numberlink(puzzle.board, links(puzzle, "r1c2-r2c2"))).verdict == "impossible"


def test_a_players_lines_do_not_make_a_puzzle_unique():
    puzzle = board("1.1 ...")
    drawn = Numberlink(puzzle.board, links(puzzle, "r1c1-r2c1"), links(puzzle, "r2c2-r2c3"))
    assert len(take_census(drawn).solutions) == 2
    assert not solve(drawn).assumes
