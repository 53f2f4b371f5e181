"""`?` clues: ends whose label is not shown."""

import pytest

from rizume.engine.errors import InputError
from rizume.engine.solving.options import SolverOptions
from rizume.puzzles.numberlink.address import address
from rizume.puzzles.numberlink.picture import draw
from tests.puzzles.numberlink.support import RULE_SETS, board, random_boards
from tests.support import read, solved_and_verified


@pytest.mark.parametrize("rules", RULE_SETS)
def test_count_and_steps_agree_with_brute_force(rules):
    verdicts = set()
    for puzzle, solutions in random_boards(rules, 40, hidden=True):
        trace = solved_and_verified(puzzle, solver=SolverOptions(limit=10_000))
        assert sorted(trace.outcome.solutions) == sorted(solutions), puzzle.write()
        assert trace.verdict == ("impossible", "solved", "ambiguous")[min(len(solutions), 2)], puzzle.write()
        assert all(not trace.end.held & ~solution and not solution & ~trace.end.live for solution in solutions)
        verdicts.add(trace.verdict)
    assert "solved" in verdicts and len(verdicts) > 1


def test_a_line_between_two_hidden_clues_is_named_after_the_first():
    trace = solved_and_verified(board("1.1 ?.? 2.2"))
    assert trace.puzzle.write() == "1 0 1\n? 0 ?\n2 0 2"
    assert trace.puzzle.write(trace.end.held) == "1 1 1\n?1 ?1 ?1\n2 2 2"


def test_they_are_drawn_as_clues_and_take_their_label():
    trace = solved_and_verified(board("1.? 2.2"))
    before, after = (draw(state, None).cells[0, 2] for state in (trace.puzzle.start, trace.end))
    assert (before.text, before.shape, after.text, after.shape) == ("?", "circle", "1", "circle")


@pytest.mark.parametrize(
    "text",
    ["1 . ?\n2 . 2", "１．？\n２．２", "https://puzz.link/p?numlin/3/2/1g.2g2", "pzprv3\nnumlin\n2\n3\n1 . -\n2 . 2"],
)
def test_each_format_reads_them(text):
    puzzle = read(text, None)
    assert puzzle.write() == "1 0 ?\n2 0 2"
    assert read(address(puzzle), None).write() == puzzle.write()


@pytest.mark.parametrize(
    ("text", "cause"),
    [("1.? 2.3", "3 labels appear once, and 1 are ?"), ("1.1 ?..", "do not pair off"), ("1?? 221", "may be an empty")],
)
def test_clues_that_do_not_pair_off_are_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        board(text)
