"""Properties of all readers together."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rizume.engine.bits import bits, mask_of
from rizume.engine.solving.oracle import solutions
from rizume.formats.reading import Reading
from rizume.formats.samples import samples
from rizume.puzzles.common import puzzlink
from rizume.puzzles.sudoku.puzzle import Sudoku
from tests.puzzles.sudoku.test_readers import FORMS, LINE
from tests.support import read

TEXTS = [*FORMS.values(), *(sample.text for sample in samples().values() if len(sample.text) != 81)]
SEEDED = settings(derandomize=True, deadline=None, database=None, max_examples=400)


@pytest.mark.parametrize("name", samples())
def test_what_we_write_reads_back(name):
    puzzle = Reading().one(name)
    again = read(puzzle.write(), puzzle.kind, **puzzle.options)
    assert (again.write(), again.size) == (puzzle.write(), puzzle.size)


@pytest.mark.parametrize("grid", ["x-wing", "four-by-four", "six-by-six", "diagonal", "jigsaw"])
def test_random_sudoku_read_back_as_text_as_a_position_and_as_a_link(grid):
    rng, sample = random.Random(grid), Reading().one(grid)
    full, layout = bits(next(solutions(sample))), sample.layout
    for _ in range(20):
        share = rng.random()
        puzzle = Sudoku(layout, mask_of(clue for clue in full if rng.random() < share))
        again = read(puzzle.write())
        assert (again.givens, again.layout.boxes, again.layout.diagonals) == (
            puzzle.givens,
            layout.boxes,
            layout.diagonals,
        )
        played = Sudoku(layout, puzzle.givens, 1 << full[0] & ~puzzle.givens, rng.getrandbits(puzzle.size))
        assert again.with_position(played.position_fields).start.live == played.start.live
        if grid not in ("diagonal", "jigsaw"):
            assert read(puzzlink.write("sudoku", layout.side, puzzle.digits(puzzle.givens))).write() == puzzle.write()


@SEEDED
@given(st.sampled_from(TEXTS), st.randoms(use_true_random=False))
def test_a_damaged_file_gives_a_puzzle_or_a_clear_error(text, rng):
    for _ in range(rng.randint(1, 4)):
        at = rng.randint(0, len(text))
        junk = rng.choice(["", "\n", text[at : at + 30], *"0 9.,;:|+-[]{}\"'<&#=\t²あ\0", "99999999999"])
        text = text[:at] + junk + text[at + rng.choice([0, 1, 1, 20, 10_000]) :]
    found = list(Reading().pasted(text))
    assert found
    for entry in found:
        assert entry.puzzle.write() if entry.puzzle else 10 < len(str(entry.error)) < 600


def test_bytes_become_text_in_one_way(tmp_path):
    path = tmp_path / "puzzle.txt"
    path.write_text(LINE + "\r\n", encoding="utf-8-sig")
    assert Reading().one(path).write() == Reading(encoding="utf-8").one(path).write() == LINE
    path.write_text(LINE, encoding="utf-16")
    assert "--encoding" in str(next(Reading().entries(path)).error)
    assert Reading(encoding="utf-16").one(path).write() == LINE


def test_two_valid_readings_ask_for_the_kind():
    grid = "\n".join(["1 0 0 0 0 0 0 0 0", "0 0 0 1 0 0 0 0 0", *["0 0 0 0 0 0 0 0 0"] * 7])
    error = str(next(Reading().pasted(grid)).error)
    assert all(word in error for word in ("sudoku", "numberlink", "--kind"))
    assert [read(grid, kind).kind for kind in ("sudoku", "numberlink")] == ["sudoku", "numberlink"]


@pytest.mark.parametrize(
    ("text", "limit"), [("1" * 2_000_000, "longer than"), ("[" * 200_000, "nested more than")], ids=["long", "deep"]
)
def test_input_past_a_limit_is_refused(text, limit):
    assert limit in str(next(Reading().pasted(text)).error)
