"""Every scan on random positions. To fuzz for longer with the indices checked, see `docs/architecture.md`."""

import os
import random
from dataclasses import replace
from itertools import islice

import pytest

from rizume.engine import clock
from rizume.engine.check.checker import confirm
from rizume.engine.model.state import State
from rizume.engine.rules.rule import UNIQUE
from rizume.engine.solving.ladder import Ladder
from rizume.engine.solving.row import Row
from rizume.engine.solving.scanner import Scanner
from rizume.engine.solving.technique import Technique
from rizume.formats.reading import Reading
from rizume.settings import Settings
from rizume.view.text.report import Report
from tests.engine.kernel.positions import LAYOUTS, random_sudoku
from tests.support import solve

SEEDS = int(os.environ.get("FUZZ_SEEDS", 2))
ROWS = Settings().pipeline_for("sudoku").rows


def rows_of(*names):
    return [next(row for row in ROWS if row.technique.name == name) for name in names]


@pytest.mark.parametrize("name", LAYOUTS)
def test_every_finding_is_a_step_that_the_checker_confirms(name):
    quick_rows = [row for row in ROWS if row.rating < 9.5]
    confirmed = 0
    for seed in range(SEEDS):
        rng = random.Random(seed)
        puzzle = random_sudoku(LAYOUTS[name], rng, sound=seed % 2 == 0, most_marks=rng.randint(2, 6))
        state = puzzle.start.trusting(UNIQUE)
        if puzzle.broken_in(state):
            continue
        for row in quick_rows:
            for step in islice(row.steps(state), 2):
                confirm(state, step)
                confirmed += 1
    assert confirmed


@pytest.mark.parametrize("sample", ["x-wing", "w-wing", "unique-rectangle", "als-xz", "nishio", "dynamic-chain"])
@pytest.mark.parametrize("pipeline", ["standard", "se"])
def test_runs_and_skipped_scans_give_the_steps_of_a_fresh_look_at_each_state(sample, pipeline):
    trace = solve(Reading().one(sample), pipeline=pipeline)
    ladder = Settings(pipeline).pipeline_for("sudoku").ladder
    for state, step in trace.turns:
        fresh = ladder.first(State(state.puzzle, state.live, state.held, UNIQUE, state.packed))
        assert (fresh.technique, fresh.rating, fresh.set, fresh.remove) == (
            step.technique,
            step.rating,
            step.set,
            step.remove,
        )
    assert trace.end.held == trace.states[-1].held


def test_a_grade_makes_no_step(monkeypatch):
    monkeypatch.setattr(Scanner, "step", lambda *_: pytest.fail("a step was made"))
    trace = solve(Reading().one("dynamic-chain"))
    assert (trace.grade.hardest, trace.what_if) == ("dynamic-chain", 1)
    assert trace.techniques.total() == len(trace.steps)
    assert "Dynamic chain, at step" in Report(trace).grade() and "Dynamic chain ×" in " ".join(Report(trace).check())


def test_a_technique_in_plain_python_serves_inside_a_what_if():
    native = rows_of("pointing", "claiming", "naked-pair")
    plain = [replace(row, technique=Technique(row.technique.name, _in_python(row))) for row in native]
    state = solve(Reading().one("nested-chain"), up_to=8.4).end
    dynamic = rows_of("dynamic-chain")[0].technique
    steps = [list(Row(dynamic, 9, {"inside": Ladder(rows)}).steps(state)) for rows in (native, plain)]
    assert any(inner.technique == "pointing" for step in steps[1] for case in step.cases for inner in case.steps)
    assert [(step.remove, step.set, step.size) for step in steps[0]] == [
        (step.remove, step.set, step.size) for step in steps[1]
    ]
    for step in steps[1]:
        confirm(state, step)


def _in_python(row):
    return lambda state: row.steps(state)


def test_a_long_search_in_the_kernel_looks_at_the_clock():
    state = solve(Reading().one("nested-chain"), up_to=9.0).end
    with clock.limit(None, lambda: True), pytest.raises(clock.OutOfTime):
        rows_of("dynamic-chain")[0].first(state)
