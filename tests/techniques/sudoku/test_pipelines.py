import csv
import random

import pytest

from rizume.engine.model.step import Step
from rizume.engine.solving.options import SolverOptions
from rizume.formats.reading import Reading
from rizume.settings import Settings
from rizume.techniques.sudoku.effort import hard_work, open_singles
from rizume.view.text.report import Report
from tests.support import read, shared, solve, solved_and_verified


def shuffled(puzzle, rng):
    rows, columns = ([3 * band + n for band in rng.sample(range(3), 3) for n in rng.sample(range(3), 3)] for _ in "rc")
    names, text = dict(zip("123456789", rng.sample("123456789", 9), strict=True)), puzzle.write()
    return read("".join(names.get(text[row + 9 * column], ".") for row in rows for column in columns))


def test_se_gives_sudoku_explainers_ratings():
    with shared("corpora/sudoku-se.csv").open() as file:
        cases = [case for case in csv.DictReader(file) if float(case["se"]) < 8.5][::12]
    agree = [solve(read(case["puzzle"]), pipeline="se").grade.rating == float(case["se"]) for case in cases]
    assert sum(agree) >= 0.95 * len(cases)


@pytest.mark.parametrize(
    ("sample", "rating"),
    [("pointing", 2.6), ("x-wing", 3.2), ("swordfish", 3.8), ("xy-wing", 4.2), ("unique-rectangle", 4.5), ("bug", 5.6)],
)
def test_se_rates_a_sample_as_sudoku_explainer_rates_its_technique(sample, rating):
    grade = solve(Reading().one(sample), pipeline="se").grade
    assert (grade.hardest, grade.rating) == (sample, rating)


@pytest.mark.parametrize("sample", ["naked-pair", "w-wing", "aic", "als-xz"])
def test_a_shuffled_copy_rates_the_same(sample):
    puzzle = Reading().one(sample)
    assert solve(shuffled(puzzle, random.Random(1))).grade.rating == solve(puzzle).grade.rating


def test_se_and_paint_use_the_standard_techniques_and_no_others():
    standard = set(Settings().pipeline_for("sudoku").techniques)
    assert all(set(Settings(name).pipeline_for("sudoku").techniques) < standard for name in ("se", "paint"))


def test_paint_speaks_of_layers_under_its_own_names():
    trace = solved_and_verified(Reading().one("x-wing"), pipeline="paint")
    english, japanese = ("\n".join(Report(trace, language).walk_through()) for language in ("en", "ja"))
    assert "Hash elimination" in english and "On layer" in english and "X-Wing" not in english
    assert all(name in japanese for name in ("ライン排除", "＃排除"))


def test_without_assumptions_a_rectangle_is_reasoned_around():
    puzzle = Reading().one("unique-rectangle")
    assert solve(puzzle).assumes == {"unique"}
    trace = solved_and_verified(puzzle, solver=SolverOptions(assume=frozenset()))
    assert (trace.verdict, trace.assumes) == ("solved", frozenset())


def test_a_puzzle_that_needs_supposing_says_so_and_is_stuck_without():
    puzzle = Reading().one("forcing-chain")
    assert solve(puzzle).what_if == 1
    assert solve(puzzle, what_if=False).verdict == "stuck"
    assert solve(Reading().one("aic")).what_if == 0


def test_nested_chains_deepen_until_something_breaks(tmp_path):
    path = tmp_path / "bare.yaml"
    path.write_text("rows:\n- {technique: nested-chain, rating: 9, tries: 1, deepening: true}\n")
    puzzle = Reading().one("nested-chain")
    step = Settings(str(path)).pipeline_for("sudoku").ladder.first(solve(puzzle, up_to=9.0).states[-1])
    assert step.depth >= 1 and step.cases[0].breaks


def test_effort_rises_when_fewer_moves_are_open():
    roomy, tight = (solve(Reading().one(name)).grade for name in ("first-steps", "hidden-single"))
    assert roomy.rating == tight.rating and roomy.effort < tight.effort


def test_effort_grows_with_hard_work():
    efforts = [solve(Reading().one(name)).grade.effort for name in ("x-wing", "als-xz", "nested-chain")]
    assert efforts[0] * 1.3 < efforts[1] < efforts[2] / 1.3
    assert hard_work([1.2, 3.6]) == 0 < hard_work([7.0]) < hard_work([7.0, 7.0]) < hard_work([9.0])


def test_effort_takes_a_step_that_places_several_digits():
    trace = solve(Reading().one("x-wing"))
    start = trace.puzzle.start
    assert open_singles(start, [Step(set=trace.states[-1].held & ~start.held, rating=3)]) > 0
