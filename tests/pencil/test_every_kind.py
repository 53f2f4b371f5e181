"""What holds of every pencil puzzle."""

from itertools import islice
from random import Random

import pytest

from rizume.engine.errors import InputError
from rizume.engine.kinds import registry
from rizume.engine.solving.options import SolverOptions
from rizume.formats.samples import samples_of
from rizume.formats.writing import TextWriter
from rizume.jobs import lessons
from rizume.jobs.generating import Request, make_one
from rizume.playing.game import Game
from rizume.settings import Settings
from rizume.testing import lucky_position
from tests.support import assert_sound, random_position, read, solve

KINDS = [name for name, kind in registry.kinds().items() if kind.drafting]


def first_sample(kind):
    return next(iter(samples_of(kind).values())).read()


@pytest.mark.parametrize(("kind", "technique"), [(kind, name) for kind in KINDS for name in lessons.taught(kind)])
def test_a_technique_is_sound_alone(kind, technique):
    _, example, _ = lessons.example(kind, technique)
    start, (_, truth) = example.puzzle.start, random_position(example.puzzle, 0)
    positions = [example, start, *(lucky_position(start, truth, Random(seed)) for seed in range(4))]
    rows = [row for row in Settings().pipeline_for(kind).rows if row.technique.name == technique]
    found = [(state, step) for state in positions for row in rows for step in islice(row.steps(state), 4)]
    assert found
    for state, step in found:
        assert_sound(state, step, truth)


@pytest.mark.parametrize("kind", KINDS)
def test_the_samples_go_from_easy_to_expert(kind):
    assert {sample.band for sample in samples_of(kind).values()} >= {"easy", "medium", "hard", "expert"}


@pytest.mark.parametrize("kind", KINDS)
def test_a_puzzle_reads_back_from_its_text_and_its_link(kind):
    for sample in samples_of(kind).values():
        puzzle, link = sample.read(), registry.kind(kind).link
        for text in TextWriter().text(puzzle), *([link(puzzle)] if link else []):
            assert (read(text).kind, read(text).write()) == (kind, puzzle.write())


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("title", ["{}", "# {} 12", "{} (easy)\n"])
def test_a_title_names_the_kind(kind, title):
    puzzle = first_sample(kind)
    for name in kind.title(), *registry.kind(kind).titles:
        assert read(f"{title.format(name)}\n{puzzle.write()}").write() == puzzle.write()


@pytest.mark.parametrize("kind", KINDS)
def test_an_easy_one_is_made_to_order_and_the_seed_decides_which(kind):
    first, again = (make_one(Request(kind, (5, 5), "easy"), 1).puzzle for _ in range(2))
    assert first.write() == again.write()
    assert solve(read(first.write(), kind)).grade.band == "easy"


@pytest.mark.parametrize("kind", KINDS)
def test_a_size_past_the_limit_is_refused(kind):
    with pytest.raises(InputError, match="limit"):
        make_one(Request(kind, (51, 51)), 1)


@pytest.mark.parametrize("kind", KINDS)
def test_it_can_be_played(kind):
    assert Game.of(first_sample(kind)).sheet.fields


@pytest.mark.parametrize("kind", KINDS)
def test_there_is_a_verdict_when_the_time_is_up_before_the_rules_are_built(kind):
    assert Settings(solver=SolverOptions(seconds=1e-9)).solve(first_sample(kind)).verdict == "timeout"


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("https://puzz.link/p?mashu/27/9/" + "0" * 72 + "123456789", "masyu"),
        ("https://puzz.link/p?hitori/9/9/" + "123456789" * 9, "hitori"),
        ("https://example.org/singles.html#9x9:" + "123456789" * 9, "hitori"),
        ("9x9:" + "123456789" * 9, "hitori"),
        ("9x9:" + "0" * 72 + "123456789", "sudoku"),
    ],
)
def test_cells_in_a_link_or_a_game_id_do_not_pass_for_a_sudoku(text, kind):
    assert read(text).kind == kind
