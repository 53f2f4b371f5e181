from dataclasses import replace

import pytest

from rizume.engine import clock
from rizume.engine.audience import Feed
from rizume.engine.errors import ProofError
from rizume.engine.model.step import Step
from rizume.engine.solving import oracle, solver
from rizume.engine.solving.options import SolverOptions
from rizume.engine.solving.row import Row
from rizume.engine.solving.technique import Technique
from rizume.formats.reading import Reading
from rizume.settings import Settings
from tests.counts import Reader
from tests.support import read, solve, solved_and_verified

EASY = Reading().one("first-steps").write()
STANDARD = Settings().pipeline_for("sudoku")


def test_an_impossible_puzzle_is_reasoned_to_its_broken_rule():
    trace = solved_and_verified(read("723" + EASY[3:]))
    assert (trace.verdict, trace.outcome.found, trace.grade) == ("impossible", 0, None)
    assert trace.outcome.breaks.broken(trace.states[-1])


def test_several_solutions_get_steps_that_assume_nothing_and_no_grade():
    clues = Reading().one("unique-rectangle").write()
    trace = solved_and_verified(read("." * 9 + clues[9:]), solver=SolverOptions(limit=5))
    assert (trace.verdict, trace.grade, trace.assumes, trace.what_if) == ("ambiguous", None, frozenset(), 0)
    assert all(not solution & ~trace.states[-1].live for solution in trace.outcome.solutions)


def test_steps_that_assume_nothing_never_ask_the_oracle(monkeypatch):
    monkeypatch.setattr(oracle, "Search", lambda *_: pytest.fail("the oracle was asked"))
    assert solve(Reading().one("x-wing")).outcome.found == 1


def test_without_the_oracles_answer_an_assuming_solve_is_unconfirmed(monkeypatch):
    def too_slow(*_):
        raise clock.OutOfTime

    monkeypatch.setattr(oracle, "MOST_GUESSES", -1)
    monkeypatch.setattr(oracle.SatModel, "solve", too_slow)
    trace = solve(Reading().one("unique-rectangle"))
    assert (trace.verdict, trace.outcome.found) == ("unconfirmed", None)
    assert trace.grade.hardest == "unique-rectangle"


def test_a_solve_that_is_stopped_keeps_its_steps():
    reader = Reader()
    seen = reader.steps
    with clock.limit(None, lambda: len(seen) == 3):
        trace = solver.solve(read(EASY), STANDARD, feed=Feed(reader))
    assert (trace.verdict, trace.steps, trace.grade) == ("timeout", seen, None)
    assert len(seen) == 3


def test_a_technique_that_changes_nothing_is_named_instead_of_looping():
    idle = Row(Technique("idle", lambda state: iter([Step(set=state.held)])), 1.0)
    with pytest.raises(ProofError, match="idle gave a step that changes nothing"):
        solver.solve(read(EASY), replace(STANDARD, rows=[idle]))


def test_up_to_takes_a_rating_or_a_technique():
    puzzle = Reading().one("x-wing")
    assert [solve(puzzle, up_to=limit).verdict for limit in ("3.1", "naked-pair", 3.2, "x-wing")] == [
        *("stuck", "stuck", "solved", "solved")
    ]
