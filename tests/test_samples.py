"""Every kind's samples, lessons and wording."""

import pytest

from rizume.engine.kinds import registry
from rizume.formats.reading import Reading
from rizume.formats.samples import samples, samples_of
from rizume.jobs import lessons
from rizume.view.text.report import Report
from rizume.view.wording_files import wording
from rizume.view.words import LANGUAGES, Words
from tests.support import solved_and_verified

TECHNIQUES = [(kind, name) for kind in registry.kinds() for name in lessons.taught(kind)]


@pytest.mark.parametrize("name", samples())
def test_a_sample_has_its_listed_grade_and_a_trace_that_verifies_and_reads(name):
    trace = solved_and_verified(Reading().one(name))
    assert (trace.grade[:2] if trace.grade else (None, None)) == (samples()[name].rating, samples()[name].band)
    for language in LANGUAGES:
        assert "{" not in "".join(Report(trace, language).walk_through())


def test_no_two_kinds_use_one_sample_name():
    assert len(samples()) == sum(len(samples_of(kind)) for kind in registry.kinds())


@pytest.mark.parametrize(("kind", "name"), TECHNIQUES)
def test_a_technique_has_a_name_a_lesson_and_an_example(kind, name):
    for language in LANGUAGES:
        assert {f"{name}.name", f"{name}.lesson"} <= wording(kind, language).keys()
    _, state, step = lessons.example(kind, name)
    assert step.technique == name
    assert Words("ja", state.puzzle).step(step) != Words("en", state.puzzle).step(step)


@pytest.mark.parametrize("kind", registry.kinds())
def test_japanese_has_every_english_entry(kind):
    assert not wording(kind, "en").keys() - wording(kind, "ja").keys()
