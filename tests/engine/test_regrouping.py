"""Routine steps in a reader's size: fewer, no harder, and shown as they will stay."""

import pytest

from rizume.engine.errors import InputError
from rizume.engine.solving import regrouping
from rizume.formats.reading import Reading
from rizume.jobs.verifying import verify
from rizume.pipeline_file import find_pipeline
from rizume.settings import Settings
from tests.counts import Reader
from tests.support import read, stored


@pytest.mark.parametrize("name", ["garden", "switchboard", "river-delta", "link-which-side", "link-corner"])
def test_the_short_path_takes_whole_stretches_and_keeps_to_the_grade(name):
    puzzle = Reading().one(name)
    easiest, short = Settings().solve(puzzle), Settings().explain(puzzle)
    assert short.path == "short"
    assert 2 * len(short.steps) < len(easiest.steps)
    assert max(step.rating for step in short.steps) <= easiest.grade.rating
    assert short.assumes <= easiest.assumes
    verify(stored(short))


def test_steps_that_are_shown_early_are_never_swapped(monkeypatch):
    monkeypatch.setattr(regrouping, "MOST_HELD", 15)
    reader = Reader()
    trace = Settings().explain(Reading().one("old-town"), reader)
    assert not reader.withdrawn
    assert [step.set for step in reader.steps] == [step.set for step in trace.steps]


def test_steps_that_end_stuck_are_regrouped_too():
    puzzle, settings = Reading().one("old-town"), Settings(what_if=False)
    easiest, short = settings.solve(puzzle), settings.explain(puzzle)
    assert (short.verdict, short.end.held, short.end.live) == ("stuck", easiest.end.held, easiest.end.live)
    assert len(short.steps) < len(easiest.steps)
    verify(stored(short))


def test_a_contradiction_is_still_reached():
    trace = Settings().explain(read("1 2 .\n3 . 1\n2 . 3", "numberlink"))
    assert trace.verdict == "impossible"
    verify(stored(trace))


def test_a_pipeline_can_prefer_only_techniques(tmp_path):
    (tmp_path / "own.yaml").write_text("extends: standard\nprefer: [strech]\n")
    with pytest.raises(InputError, match="strech"):
        find_pipeline("numberlink", str(tmp_path / "own.yaml"))
