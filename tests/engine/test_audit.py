"""`verify` holds names, ratings and the summary to the proofs. Each forgery here is stopped by one guard."""

import json
from collections import Counter
from copy import deepcopy
from dataclasses import replace
from functools import cache
from itertools import count

import pytest

from rizume.cli.main import main
from rizume.engine import clock
from rizume.engine.check import outcome
from rizume.engine.check.claims import StepClaims
from rizume.engine.errors import ProofError
from rizume.engine.kinds import registry
from rizume.engine.solving.options import SolverOptions
from rizume.formats.reading import Reading
from rizume.formats.samples import samples_of
from rizume.jobs import lessons
from rizume.jobs.verifying import Unfinished, verify
from rizume.pipeline_file import find_pipeline
from rizume.settings import Settings
from rizume.view.record import UNGRADED
from tests.support import read, solve, stored

KINDS = "sudoku", "numberlink", "map", "logic", "arithmetic", "magic", "samegame"
TWO_WAYS = ".29.73865.68.25739573869142612348597857691324934257681385912476796584213241736958"
EMPTY = "." * 81
NO_SOLUTION = "12345678." + "........9" + "." * 63
TIMEOUT = {"verdict": "timeout", "count": None, "solution": None, "solutions": [], **UNGRADED}


@cache
def _record(puzzle, **settings):
    return stored(solve(Reading().one(puzzle), **settings))


def record_of(puzzle, **settings):
    return deepcopy(_record(puzzle, **settings))


def step_of(record, technique):
    return next(step for step in record["steps"] if step["technique"] == technique)


def summed_up(record):
    """With a summary that follows from its steps, as a careful forger leaves it."""
    steps = record["steps"]
    record["techniques"] = dict(Counter(step["technique"] for step in steps))
    record["what_if"] = max((step["what_if"] for step in steps), default=0)
    record["assumes"] = sorted({assumed for step in steps for assumed in step["assumes"]})
    if record["rating"] is not None:
        hardest = max(steps, key=lambda step: step["rating"])
        record |= {"rating": hardest["rating"], "hardest": hardest["technique"]}
    return record


def cut_short(record, steps):
    return summed_up(record | TIMEOUT | {"steps": record["steps"][:steps]})


def refused(record, why, **arguments):
    with pytest.raises(ProofError, match=why):
        verify(record, **arguments)


def unchecked(record, **arguments):
    return [message.key.removeprefix("verify.") for message in verify(record, **arguments).unchecked]


@pytest.fixture
def slow_count(monkeypatch):
    """Every count runs out of time."""

    def endless(puzzle, backend):
        raise clock.OutOfTime

    slow = replace(registry.kind("sudoku"), solutions=endless)
    monkeypatch.setattr(registry, "kind", lambda name: slow)


# Names and ratings


@pytest.mark.parametrize("kind", KINDS)
def test_every_shipped_technique_has_a_shape(kind):
    assert [name for name, technique in registry.techniques(kind).items() if not technique.shape] == []


@pytest.mark.parametrize("kind", KINDS)
def test_no_kind_s_hardest_steps_pass_for_its_easiest(kind):
    easiest, *_, hardest = (name for name in lessons.taught(kind) if name not in ("what-if", "nested-chain"))
    sample = next(sample for sample in samples_of(kind).values() if sample.shows == hardest)
    record = stored(Settings().explain(sample.read()))
    step_of(record, hardest).update(technique=easiest, rating=1.0, what_if=0)
    refused(summed_up(record), r"^step \d+ ")


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("dynamic-chain", "hidden-single"),
        ("dynamic-chain", "forcing-chain"),
        ("naked-single", "hidden-single"),
        ("hidden-single", "full-house"),
        ("hidden-single", "aic"),
        ("finned-x-wing", "x-wing"),
        ("skyscraper", "x-wing"),
        ("x-wing", "hidden-pair"),
        ("xy-wing", "naked-triple"),
        ("xyz-wing", "xy-wing"),
        ("aic", "x-chain"),
        ("als-xz", "aligned-pair"),
        ("bug", "unique-rectangle"),
        ("hidden-rectangle", "unique-rectangle"),
    ],
)
def test_a_step_under_another_name(true, false):
    record = record_of(true)
    step_of(record, true)["technique"] = false
    refused(summed_up(record), f"its proof is not that of '{false}'")


def test_one_single_that_fills_the_grid():
    record = record_of("first-steps")
    placed = [name for step in record["steps"] for name in step["set"]]
    cells = [f"cell:{name.partition('=')[0]}" for name in placed]
    record["steps"] = [
        record["steps"][0] | {"technique": "naked-single", "rating": 2.3, "set": placed, "because": cells}
    ]
    refused(summed_up(record), "its proof is not that of 'naked-single'")


def test_a_step_that_is_taken_twice():
    record = record_of("x-wing")
    record["steps"].insert(0, record["steps"][0])
    refused(summed_up(record), "^step 2 .*concludes nothing new")


@pytest.mark.parametrize(
    ("technique", "rating"),
    [("x-wing", 3.1), ("aic", 7.9), ("unique-rectangle", 4.9), ("dynamic-chain", 10.5), ("x-wing", float("nan"))],
)
def test_a_rating_that_the_pipeline_does_not_give(technique, rating):
    record = record_of(technique)
    step_of(record, technique)["rating"] = rating
    refused(summed_up(record), "does not rate such a step")


def test_a_single_in_a_line_is_not_rated_as_one_in_a_box():
    record = record_of("x-wing")
    next(step for step in record["steps"] if step["rating"] == 1.5)["rating"] = 1.2
    refused(record, "does not rate such a step 1.2")


def test_a_technique_that_the_pipeline_lacks():
    refused(record_of("skyscraper") | {"pipeline": "se"}, "the pipeline 'se' has no such technique")
    record = record_of("x-wing")
    step_of(record, "x-wing")["technique"] = "hunch"
    refused(summed_up(record), "the pipeline 'standard' has no such technique")


def test_a_what_if_that_hides_its_depth():
    record = record_of("nishio")
    step_of(record, "nishio")["what_if"] = 0
    refused(summed_up(record), "`what_if` is 1, not 0")


@pytest.mark.parametrize(
    ("technique", "fields", "why"),
    [
        ("nishio", {"technique": "pointing"}, "its proof is not that of 'nishio'"),
        ("nishio", {"technique": "naked-single"}, "its proof is not that of 'naked-single'"),
        ("dynamic-chain", {"technique": "hunch"}, "does not rate such a step"),
        ("dynamic-chain", {"rating": 1.2}, "does not rate such a step"),
    ],
)
def test_a_false_step_inside_a_case(technique, fields, why):
    record = record_of(technique)
    next(inner for case in step_of(record, technique)["cases"] for inner in case["steps"]).update(fields)
    refused(record, why)


def test_a_link_supposes_nothing():
    record = record_of("x-wing")
    step = step_of(record, "x-wing")
    link = step | {"technique": "link", "rating": 0, "what_if": 1}
    cases = [{"if": f"{sign}".join(step["remove"][0].split("=")), "steps": [link]} for sign in ("=", "!=")]
    step.update(technique="medusa", rating=7.0, cases=cases, what_if=1)
    refused(summed_up(record), "its proof is not that of 'link'")


def test_a_pipeline_of_one_s_own_is_checked_once_it_is_given(tmp_path):
    path = tmp_path / "club.yaml"
    path.write_text("extends: standard\nrows:\n  - {technique: x-wing, rating: 9, before: pointing}\n")
    record = record_of("x-wing", pipeline=str(path))
    assert "ratings" in unchecked(record)
    assert "ratings" not in unchecked(record, pipeline=str(path))
    step_of(record, "x-wing")["rating"] = 9.5
    refused(summed_up(record), "does not rate such a step", pipeline=str(path))
    step_of(record, "x-wing")["technique"] = "naked-pair"
    refused(summed_up(record), "its proof is not that of")


def test_a_name_with_no_shape_is_said_to_be_unchecked():
    record = record_of("x-wing") | {"pipeline": "club"}
    step_of(record, "x-wing")["technique"] = "hunch"
    assert unchecked(summed_up(record))[:2] == ["names", "ratings"]


# The summary


@pytest.mark.parametrize(
    ("puzzle", "fields", "why"),
    [
        ("x-wing", {"assumes": ["unique"]}, "the record says"),
        ("x-wing", {"rating": 3.0}, "not that of the hardest step"),
        ("x-wing", {"hardest": "pointing"}, "`hardest` is x-wing"),
        ("x-wing", {"band": "easy"}, "`band` is hard"),
        ("x-wing", UNGRADED, "has a grade if"),
        ("x-wing", {"techniques": {"x-wing": 1}}, "`techniques` is"),
        ("x-wing", {"what_if": 1}, "`what_if` is 0"),
        ("x-wing", {"clues": 17}, "`clues` is"),
        ("x-wing", {"scale": "explainer"}, "`scale` is standard"),
        ("x-wing", {"solution": None}, "not the solution"),
        ("x-wing", {"solutions": []}, "does not list each solution"),
        ("x-wing", {"count": None}, "the count is 1"),
        ("x-wing", {"verdict": "stuck", **UNGRADED}, "the verdict is solved"),
        ("x-wing", TIMEOUT, "the verdict is solved"),
        ("x-wing", {"breaks": "cell:r1c1"}, "do not break"),
        (TWO_WAYS, {"band": "easy"}, "`band` is None"),
        (TWO_WAYS, {"rating": 0, "band": "easy", "hardest": "", "effort": 0}, "has a grade if"),
        (TWO_WAYS, {"solutions": []}, "does not list each solution"),
        (TWO_WAYS, {"count": 3}, "does not list each solution"),
        (NO_SOLUTION, {"breaks": None}, "`breaks` is"),
        (NO_SOLUTION, {"breaks": "cell:r9c9"}, "do not break"),
    ],
)
def test_a_false_field(puzzle, fields, why):
    refused(record_of(puzzle) | fields, why)


def test_a_false_score():
    record = record_of(next(iter(samples_of("samegame"))))
    refused(record | {"score": record["score"] + 1}, "`score` is")


def test_a_solution_that_is_listed_twice():
    record = record_of(TWO_WAYS)
    refused(record | {"solutions": record["solutions"][:1] * 2}, "does not list each solution")


@pytest.mark.parametrize("puzzle", ["x-wing", EMPTY])
def test_a_listed_solution_that_breaks_a_rule(puzzle):
    record = record_of(puzzle)
    record["solutions"][0]["r1c1"] = record["solutions"][0]["r1c2"]
    refused(record, "does not solve the puzzle")


def test_any_true_solutions_may_be_listed():
    record = record_of(EMPTY)
    assert verify(record | {"solutions": record_of(TWO_WAYS)["solutions"]}).trace.verdict == "ambiguous"


def test_a_promise_that_the_puzzle_breaks():
    swap = "swap:" + ",".join(f"r{row}c{column}={digit}" for row in (1, 2) for column in (1, 4) for digit in (1, 4))
    step = {"technique": "hunch", "remove": ["r1c1=1"], "because": [swap], "assumes": ["unique"], "what_if": 0}
    refused(summed_up(record_of(TWO_WAYS) | {"steps": [step], "pipeline": "club"}), "not true of this puzzle")


# Time


def test_a_timeout_that_assumes_nothing_is_not_counted(slow_count):
    assert unchecked(cut_short(record_of("x-wing"), 5)) == ["wording", "effort", "easiest"]


def test_an_unconfirmed_trace_is_counted_only_briefly(monkeypatch):
    record = record_of("unique-rectangle") | {"verdict": "unconfirmed", "count": None}
    assert "assumptions" not in unchecked(record)
    monkeypatch.setattr(outcome, "BRIEF_SECONDS", -1)
    assert "assumptions" in unchecked(record)


def test_a_count_that_does_not_finish_refuses_nothing(request):
    record = record_of("unique-rectangle")
    request.getfixturevalue("slow_count")
    with pytest.raises(Unfinished):
        verify(record)


@pytest.mark.parametrize("steps", [None, 5])
def test_a_verdict_that_is_not_reached_in_time_refuses_nothing(steps, monkeypatch):
    def late(ending, census):
        raise clock.OutOfTime

    record = cut_short(record_of("x-wing"), steps) if steps else record_of(EMPTY)
    slow = replace(registry.kind("sudoku"), judge=late)
    monkeypatch.setattr(registry, "kind", lambda name: slow)
    with pytest.raises(Unfinished):
        verify(record)


def test_the_time_limit_ends_the_steps(monkeypatch):
    record = record_of("x-wing")
    monkeypatch.setattr(clock, "monotonic", count().__next__)
    with pytest.raises(Unfinished):
        verify(record, SolverOptions(seconds=5))


def test_the_command_says_what_it_left_unchecked(tmp_path, capsys):
    path = tmp_path / "trace.json"
    path.write_text(json.dumps(stored(solve(read(record_of("x-wing")["puzzle"]), up_to=2))))
    assert main(["verify", str(path)]) == 0
    assert (
        "Not checked: whether any step is left; the stored sentences, marks and key step; the effort"
        in capsys.readouterr().out
    )
    assert main(["verify", str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["unchecked"] == ["stuck", "wording", "effort", "easiest"]
    assert main(["verify", str(path), "--time-limit", "1e-9"]) == 1
    assert capsys.readouterr().out.startswith("Not confirmed: the time limit")
    assert main(["verify", str(path), "--time-limit", "1e-9", "--json"]) == 1
    assert json.loads(capsys.readouterr().out)["valid"] is None


@pytest.mark.parametrize("kind", KINDS)
def test_any_name_on_any_step_is_refused_or_accepted_and_never_a_crash(kind):
    labels, refusals = StepClaims(registry.techniques(kind), find_pipeline(kind)), 0
    for sample in list(samples_of(kind))[:8]:
        turns = solve(Reading().one(sample), what_if=kind == "samegame").turns
        for state, step in {step.technique: (state, step) for state, step in turns}.values():
            labels.confirm(state, step)
            for name in registry.techniques(kind):
                try:
                    labels.confirm(state, replace(step, technique=name))
                except ProofError:
                    refusals += 1
    assert refusals
