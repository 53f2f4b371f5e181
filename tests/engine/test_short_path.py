"""The short path: shorter than the easiest, within its grade, and proved."""

from dataclasses import replace

import pytest

import rizume
from rizume.engine import clock
from rizume.engine.errors import ProofError
from rizume.engine.model.step import Step, replay
from rizume.engine.solving import short_path
from rizume.engine.solving.choosing import cost, open_moves
from rizume.engine.solving.row import Row
from rizume.engine.solving.technique import Technique
from rizume.engine.solving.tiers import Tiers
from rizume.formats.reading import Reading
from rizume.formats.samples import samples
from rizume.formats.stored.traces import load_trace
from rizume.jobs.verifying import verify
from rizume.settings import Settings
from rizume.view.text.report import Report
from tests.counts import Reader
from tests.support import read, solve, stored

#: Made by `generate sudoku --seed 3`, and rated from 7.1 to 8.5.
HARD = [
    "....3.7..7....61..9......3228...9......368......7...9863......5..41....3..1.2....",
    "8...7..9...2.1.7.6.5.6.4...1.8....6...9...2...2....1.7...2.3.7.7.3.8.9...8..5...3",
    ".....5.384..9..6........4..8.357.....1.468.5.....198.2..2........5..1..394.6.....",
    ".7.59.........1.4...3.8..95...8....7.5.3.6.8.1....9...76..3.8...1.9.........47.5.",
]
GRADED = [name for name, sample in samples().items() if sample.band and sample.kind != "samegame"]


def explain(puzzle, **settings):
    return Settings(**settings).explain(puzzle)


def hard_steps(trace):
    return [step for step in trace.steps if trace.tiers.is_hard(step)]


@pytest.mark.parametrize("name", GRADED)
def test_it_keeps_within_the_easiest_path_and_is_proved(name):
    puzzle = Reading().one(name)
    easiest, short = solve(puzzle), explain(puzzle)
    assert (short.path, short.grade, short.outcome) == ("short", easiest.grade, easiest.outcome)
    assert all(step.rating <= easiest.grade.rating for step in short.steps)
    assert short.what_if <= easiest.what_if and short.assumes <= easiest.assumes
    assert cost(hard_steps(short)) <= cost(hard_steps(easiest))
    assert (short.key_step is None) == all(map(short.tiers.is_routine, short.steps))
    verify(stored(short))


def test_hard_puzzles_take_far_fewer_hard_steps():
    easiest, short = ([len(hard_steps(way(read(text)))) for text in HARD] for way in (solve, explain))
    assert sum(short) < 0.7 * sum(easiest)


@pytest.mark.parametrize("text", HARD)
def test_no_conclusion_is_old_and_no_step_but_a_routine_one_can_be_left_out(text):
    trace = explain(read(text))
    verify(stored(trace))
    assert all(not (step.set | step.remove) & ~state.open for state, step in trace.turns)
    for place, step in enumerate(trace.steps):
        if not trace.tiers.is_routine(step):
            without = replace(trace, steps=[*trace.steps[:place], *trace.steps[place + 1 :]], key_step=None)
            with pytest.raises(ProofError):
                verify(stored(without))


@pytest.mark.parametrize("seed", range(3))
def test_a_step_keeps_its_name_and_rating_when_earlier_ones_are_dropped(seed):
    for made in rizume.generate("sudoku", count=8, seed=seed, rating=(5.4, 8.5)):
        verify(stored(explain(read(made.puzzle))))


def test_what_ifs_that_go_through_the_same_cases_become_one():
    shared = [step for step in explain(read(HARD[0])).steps if step.say == "shared-cases"]
    assert shared and all((step.set | step.remove).bit_count() > 1 for step in shared)


def test_steps_that_differ_only_in_what_they_remove_become_one():
    state = read(HARD[0]).start
    rule, other = state.puzzle.groups.rules[:2]
    steps = [Step(remove=1, because=[rule]), Step(remove=2, because=[other]), Step(remove=4, because=[rule])]
    row = Row(Technique("any", lambda _: iter(steps)), 5, ceiling=5)
    assert sorted(move.remove for move in open_moves(state, [row], 0)) == [2, 5]


@pytest.mark.parametrize(
    ("ratings", "key"),
    [
        ([1.2, 1.2], None),
        ([1.2, 3.2, 2.6, 1.2], 2),
        ([7.2, 1.2, 4.2, 3.0], 1),
        ([7.2, 7.1, 3.6], 2),
        ([9.0, 8.5, 4.2], 2),
        ([4.0, 3.6, 1.2], 1),
    ],
)
def test_the_key_step_is_the_one_after_which_the_rest_is_easier_by_most(ratings, key):
    assert Tiers(basic=3.6).key_step([Step(rating=rating) for rating in ratings]) == key


def test_a_famous_pattern_is_the_key_step_though_harder_steps_follow():
    trace = explain(Reading().one("loki"))
    assert trace.steps[trace.key_step - 1].technique == "tridagon"
    assert len(" ".join(Report(trace).walk_through()).split()) < 5000


def test_the_opening_is_reported_before_the_rest_is_planned(monkeypatch):
    reader, at_planning = Reader(), []
    reported, plan = reader.steps, short_path._short_steps
    monkeypatch.setattr(short_path, "_short_steps", lambda *args: at_planning.append(len(reported)) or plan(*args))
    trace = Settings().explain(read(HARD[0]), reader)
    assert reported == list(trace.steps) and stored(trace) == stored(explain(read(HARD[0])))
    assert at_planning[0] > 0 and all(map(trace.tiers.is_routine, reported[: at_planning[0]]))


def test_when_time_runs_out_in_planning_the_easiest_path_stands(monkeypatch):
    def late(*_):
        raise clock.OutOfTime

    monkeypatch.setattr(short_path, "open_moves", late)
    trace = explain(read(HARD[0]))
    assert stored(trace) == stored(explain(read(HARD[0]), path="easiest"))


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("x-wing", {"pipeline": "se"}),
        ("x-wing", {"path": "easiest"}),
        ("x-wing", {"up_to": 2.6}),
        ("samegame-easy", {}),
    ],
)
def test_where_the_easiest_path_is_shown(name, settings):
    puzzle = Reading().one(name)
    trace = explain(puzzle, **settings)
    assert (trace.path, trace.steps) == ("easiest", solve(puzzle, **settings).steps)


def test_a_path_that_is_easier_than_its_grade_is_held_to_the_band_and_the_pipeline():
    record = stored(explain(read(HARD[2])))
    assert "verify.grade" in [
        note.key for note in verify(record | {"rating": 8.9, "hardest": "dynamic-chain"}).unchecked
    ]
    for lie in (
        {"rating": 8.9, "hardest": "dynamic-chain", "path": "easiest"},
        {"rating": 8.9, "hardest": "x-wing"},
        {"rating": 9.0, "hardest": "dynamic-chain", "band": "extreme"},
        {"rating": 6.2, "hardest": "aligned-pair"},
        {"key_step": 1000},
    ):
        with pytest.raises(ProofError):
            verify(record | lie)


def test_a_record_without_a_key_step_gets_it_worked_out():
    trace = explain(Reading().one("x-wing"), path="easiest")
    record = {field: value for field, value in stored(trace).items() if field not in ("path", "key_step")}
    loaded = load_trace(record)
    assert (loaded.path, loaded.key_step) == ("easiest", trace.key_step)
    assert loaded.steps[loaded.key_step - 1].technique == "x-wing"
    assert replay(loaded.puzzle.start, loaded.steps)[-1].held == trace.end.held
