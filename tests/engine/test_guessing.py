"""Nearly empty boards, on which clauses alone find no solution in any time."""

from itertools import islice

import pytest

from rizume.engine.solving import oracle
from rizume.engine.solving.guessing import from_either_end, guessed_solutions
from rizume.puzzles.common.geometry import Rect
from tests.support import read, solve

ISLANDS = {(row, column): "?" for row in range(0, 20, 2) for column in range(0, 20, 2)}


def board(kind, side, clues):
    return read(Rect(side, side).as_text(lambda spot: clues.get(spot, ".")), kind)


@pytest.mark.parametrize(
    ("kind", "clues"),
    [
        ("nurikabe", {(10, 10): "?"}),
        ("nurikabe", {(10, 10): "200"}),
        ("slitherlink", {(10, 10): "3"}),
        ("masyu", {(2, 2): "b", (10, 10): "w"}),
        ("hashi", ISLANDS),
    ],
)
def test_a_nearly_empty_board_is_ambiguous_without_a_model(kind, clues, monkeypatch):
    monkeypatch.delattr(oracle.SatModel, "clause")
    puzzle = board(kind, 20, clues)
    trace = solve(puzzle)
    assert trace.verdict == "ambiguous"
    for solution in trace.outcome.solutions[:2]:
        assert not puzzle.broken_in(puzzle.blank.after(solution, puzzle.blank.live & ~solution))


@pytest.mark.parametrize(("kind", "clue"), [("nurikabe", "?"), ("slitherlink", "2"), ("masyu", "w")])
def test_guesses_add_no_solution_and_hide_none(kind, clue):
    puzzle = board(kind, 3 if kind != "masyu" else 4, {(1, 1): clue})
    by_clauses = sorted(oracle.solutions_after([], puzzle, oracle.SatModel))
    guessed = list(islice(guessed_solutions(puzzle, from_either_end(puzzle)), 3))
    assert len(guessed) == 3
    assert sorted(oracle.solutions_after(guessed, puzzle, oracle.SatModel)) == by_clauses
    assert sorted(oracle.solutions(puzzle)) == by_clauses
