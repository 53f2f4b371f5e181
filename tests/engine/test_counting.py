"""Reasoning beside a count that is slow. No test waits for the clock: a `HeldCount` answers when it is told to."""

import math
from dataclasses import replace

import pytest

import rizume
from rizume.engine import clock
from rizume.engine.errors import ProofError, RizumeError
from rizume.engine.kinds import registry
from rizume.engine.solving import counting, short_path, solver
from rizume.engine.solving.options import SolverOptions
from rizume.engine.solving.row import Row
from rizume.engine.solving.technique import Technique
from rizume.formats.reading import Reading
from rizume.jobs.verifying import verify
from rizume.settings import Settings
from rizume.view.text.report import Report
from rizume.view.walkthrough import Walkthrough
from tests.counts import AMBIGUOUS, SOUND, WITH_A_GAP, HeldCount, Reader
from tests.support import read, stored

RECTANGLE = Reading().one("unique-rectangle").write()
BOARDS = {
    "sound": SOUND,
    "gap": WITH_A_GAP,
    "ambiguous": AMBIGUOUS,
    "sudoku": RECTANGLE,
    "open": "." * 9 + RECTANGLE[9:],
}
STANDARD = Settings().pipeline_for("numberlink")


@pytest.fixture
def held(monkeypatch):
    monkeypatch.setattr(counting, "HEAD_START", 0)
    return HeldCount(monkeypatch)


@pytest.fixture
def late(held, monkeypatch):
    """It answers, at the latest, when the solver has nothing else to do."""
    wait = counting.Counting._wait

    def let_go(self, is_enough):
        held.go.set()
        wait(self, is_enough)

    monkeypatch.setattr(counting.Counting, "_wait", let_go)
    return held


def with_first_row(find, supposes=False):
    technique = replace(Technique("probe", find), supposes=supposes)
    return replace(STANDARD, rows=[Row(technique, 9.0), *STANDARD.rows])


def endless(state):
    while True:
        clock.tick()


def conclusions(steps):
    return [(step.technique, step.set, step.remove) for step in steps]


@pytest.mark.parametrize("path", ["short", "easiest"])
@pytest.mark.parametrize("answer_at", [1, 6, None])
@pytest.mark.parametrize("name", BOARDS)
def test_the_trace_is_the_same_whenever_the_count_answers(name, answer_at, path, request, monkeypatch):
    puzzle, settings = read(BOARDS[name]), Settings(path=path, what_if=False)
    monkeypatch.setattr(counting, "HEAD_START", None)
    count_first = settings.explain(puzzle)
    count = request.getfixturevalue("late")
    reader = Reader(lambda shown: shown == answer_at and count.go.set())
    trace = settings.explain(puzzle, reader)
    assert stored(trace) == stored(count_first)
    assert conclusions(reader.steps) == conclusions(trace.steps)


def test_every_step_is_shown_before_the_count_answers_and_none_is_withdrawn(late):
    answered = []
    reader = Reader(lambda _: answered.append(late.go.is_set()))
    trace = Settings().explain(read(SOUND), reader)
    assert trace.verdict == "solved" and trace.assumes and not trace.unconfirmed
    assert answered == [False] * len(trace.steps)
    assert (reader.withdrawn, len(reader.answer)) == ([], 1)


@pytest.mark.parametrize(("text", "failed"), [(WITH_A_GAP, {"full"}), (AMBIGUOUS, {"unique", "full"})])
def test_steps_are_withdrawn_from_the_first_that_leaned_on_what_failed(text, failed, late):
    reader = Reader()
    trace = Settings(what_if=False, path="easiest").explain(read(text), reader)
    assert reader.withdrawn[0].assumes & failed
    assert not any(step.assumes & failed for step in reader.steps)
    verify(stored(trace))


def test_a_what_if_is_broken_off_when_the_board_turns_out_ambiguous(held):
    def suppose(state):
        held.go.set()
        return endless(state)

    assert solver.solve(read(AMBIGUOUS), with_first_row(suppose, supposes=True)).verdict == "ambiguous"


def test_a_large_ambiguous_board_is_answered_though_no_step_asks_for_the_count(monkeypatch):
    monkeypatch.setattr(solver, "LARGE", 0)
    monkeypatch.setattr(solver, "UNASKED_AFTER", 0)
    trace = solver.solve(read(AMBIGUOUS), with_first_row(endless))
    assert (trace.verdict, trace.assumes) == ("ambiguous", frozenset())


def test_a_contradiction_with_no_count_only_drops_the_promise(held):
    held.give_up.set()
    reader = Reader()
    trace = Settings(path="easiest").explain(read(WITH_A_GAP), reader)
    assert reader.withdrawn and "full" not in trace.assumes
    assert trace.outcome.is_reached
    held.go.set()
    verify(stored(trace))


def test_the_budget_ends_a_what_if_and_the_verdict_says_how_to_go_on(held, monkeypatch):
    monkeypatch.setattr(counting, "COUNT_BUDGET", 0)
    trace = solver.solve(read(SOUND), with_first_row(endless, supposes=True))
    assert (trace.verdict, trace.outcome.found, trace.grade) == ("unconfirmed", None, None)
    assert all("--time-limit" in Report(trace, language).verdict() for language in ("en", "ja"))
    held.go.set()
    verify(stored(trace))


@pytest.mark.parametrize("seconds", [600, math.inf])
def test_a_time_limit_takes_the_place_of_the_budget(seconds, late, monkeypatch):
    monkeypatch.setattr(counting, "COUNT_BUDGET", -1)
    assert rizume.solve(SOUND, time_limit=seconds).verdict == "solved"


def test_the_count_has_all_of_the_time_limit(monkeypatch):
    kind, left = registry.kind("numberlink"), []

    def solutions(puzzle, backend):
        left.append(clock.seconds_left())
        return kind.solutions(puzzle, backend)

    puzzle = read(SOUND)
    monkeypatch.setattr(registry, "kind", lambda _: replace(kind, solutions=solutions))
    Settings(solver=SolverOptions(seconds=10_000)).explain(puzzle)
    assert len(left) == 1 and left[0] > 9000


def test_planning_that_has_no_time_beside_the_count_is_done_after_it(late, monkeypatch):
    monkeypatch.setattr(short_path, "SHARE_BESIDE_COUNT", -1)
    trace = Settings(solver=SolverOptions(seconds=600)).explain(read(RECTANGLE))
    assert (trace.verdict, trace.path) == ("solved", "short")


def test_a_large_board_shows_its_first_basic_steps_before_planning(monkeypatch):
    reader, at_planning, plan = Reader(), [], short_path._short_steps
    monkeypatch.setattr(short_path, "LARGE", 0)
    monkeypatch.setattr(short_path, "FIRST_STEPS", 1000)
    monkeypatch.setattr(short_path, "_short_steps", lambda *args: at_planning.extend(reader.steps) or plan(*args))
    trace = Settings().explain(Reading().one("x-wing"), reader)
    assert not all(map(trace.tiers.is_routine, at_planning))
    assert (at_planning, reader.withdrawn) == (trace.steps, [])


def test_unconfirmed_steps_are_marked_wherever_they_are_told(held):
    held.give_up.set()
    trace = Settings().explain(read(RECTANGLE))
    walkthrough = Walkthrough(trace)
    leaning = next(step for step in trace.steps if step.assumes)
    assert "[unique?]" in "\n".join(Report(trace).walk_through())
    assert "［唯一解？］" in "\n".join(Report(trace, "ja").walk_through())
    assert "[unique?]" in walkthrough.words.step(leaning) and "marked with ?" in walkthrough.ending()[0]
    assert "[unique?]" in str(stored(trace))


def test_a_hint_says_that_its_promise_is_unconfirmed(held, monkeypatch):
    monkeypatch.setattr(counting, "COUNT_BUDGET", 0)
    hint = rizume.hint(SOUND, all=True)
    assert hint.count is None and "[unique?]" in str(hint) and "--time-limit" in str(hint)


def test_a_count_that_is_cut_short_among_several_says_at_least(monkeypatch):
    kind, puzzle = registry.kind("numberlink"), read(AMBIGUOUS)

    def two(puzzle, backend):
        solutions = kind.solutions(puzzle, backend)
        yield from (next(solutions), next(solutions))
        raise clock.OutOfTime

    monkeypatch.setattr(registry, "kind", lambda _: replace(kind, solutions=two))
    assert "at least 2" in Report(Settings(solver=SolverOptions(limit=100)).solve(puzzle), limit=100).verdict()


def test_an_error_in_the_count_reaches_the_caller(monkeypatch):
    def faulty(puzzle, backend):
        raise RizumeError("no solver")

    kind, puzzle = registry.kind("numberlink"), read(SOUND)
    monkeypatch.setattr(registry, "kind", lambda _: replace(kind, solutions=faulty))
    with pytest.raises(RizumeError, match="no solver"):
        Settings().solve(puzzle)


def test_a_solved_trace_cannot_pass_for_one_that_gave_up():
    record = stored(Settings().solve(read(RECTANGLE)))
    nothing = dict.fromkeys(("count", "solution", "rating", "band", "hardest", "effort"))
    with pytest.raises(ProofError, match="the verdict is"):
        verify(record | nothing | {"verdict": "unconfirmed", "solutions": []})
