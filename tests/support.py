"""What the tests of every kind share."""

import json
import random
from pathlib import Path

import pytest

from rizume.engine.solving.counting import take_census
from rizume.engine.solving.options import SolverOptions
from rizume.engine.solving.promises import granted
from rizume.formats.exact import only_puzzle
from rizume.formats.reading import Reading
from rizume.jobs.verifying import verify
from rizume.settings import Settings
from rizume.testing import check_step, lucky_position
from rizume.view import record
from rizume.view.words import LANGUAGES, Words

SHARED = Path(__file__).parents[2] / "shared"


def shared(name):
    """A file of the shared data, which a plain clone lacks."""
    if not (SHARED / name).exists():
        pytest.skip(f"no shared data: {name}")
    return SHARED / name


def read(text, kind=None, **options):
    return only_puzzle(Reading(kind, options).pasted(text))


def solve(puzzle, **settings):
    return Settings(**settings).solve(puzzle)


def stored(trace):
    """The trace as `solve --json` writes it."""
    return json.loads(json.dumps(record.full(trace)))


def solved_and_verified(puzzle, **settings):
    trace = solve(puzzle, **settings)
    verify(stored(trace))
    return trace


def trusting_start(puzzle):
    return puzzle.start.trusting(granted(puzzle, take_census(puzzle)))


def steps_of(technique, state):
    """Every step of one technique, under each of its rows in the default pipeline."""
    rows = [row for row in Settings().pipeline_for(state.puzzle.kind).rows if row.technique.name == technique]
    assert rows, technique
    return [step for row in rows for step in row.steps(state)]


def assert_sound(state, step, solutions):
    check_step(state, step, solutions)
    assert all("{" not in Words(language, state.puzzle).step(step) for language in LANGUAGES)


def random_position(puzzle, seed):
    """A state on the way to the puzzle's solutions, reached by luck instead of logic; and those solutions."""
    solutions = take_census(puzzle, SolverOptions(limit=200)).solutions
    return lucky_position(trusting_start(puzzle), solutions, random.Random(seed)), solutions


def examples_in(page):
    """The Python blocks of a page of the manual."""
    text = (Path(__file__).parents[1] / "docs" / page).read_text(encoding="utf-8")
    return [block.partition("```")[0] for block in text.split("```python\n")[1:]]
