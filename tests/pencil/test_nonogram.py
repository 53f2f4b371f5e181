import json
from itertools import groupby, product
from random import Random

import pytest

from rizume.engine.errors import InputError
from rizume.engine.kinds.source import Source
from rizume.formats.asked import Asked
from rizume.formats.samples import samples_of
from rizume.formats.sections import entries_in
from rizume.playing.game import Game
from rizume.puzzles.nonogram.puzzle import Nonogram
from rizume.settings import Settings
from rizume.testing import assert_agrees_with_brute_force
from rizume.view.words import Words
from tests.support import read, solve

SMALL = "rows: 2 1, 1\ncolumns: 2, 1, 0, 1"


def clue_of(cells):
    return tuple(len(list(run)) for shaded, run in groupby(cells) if shaded)


def ways(clue, length):
    return [cells for cells in product((0, 1), repeat=length) if clue_of(cells) == clue]


def as_mask(cells):
    return sum(1 << 2 * number + 1 - shaded for number, shaded in enumerate(cells))


def one_row(clue, cells):
    """Its columns say nothing of use, and no step is asked of them."""
    puzzle = Nonogram([clue], [()] * len(cells))
    known = sum(1 << 2 * number + (sign == "x") for number, sign in enumerate(cells) if sign != ".")
    return puzzle.start.after(known)


def steps_in_the_row(state):
    rows = [row for row in Settings().pipeline_for("nonogram").rows if not row.technique.supposes]
    return [step for row in rows for step in row.steps(state) if step.because[0].name == "row:1"]


@pytest.mark.parametrize("seed", range(24))
def test_a_small_board_agrees_with_brute_force(seed):
    rng, width = Random(seed), 4 + seed % 3
    planted = [[int(rng.random() < 0.45) for _ in range(width)] for _ in range(4)]
    rows, columns = list(map(clue_of, planted)), list(map(clue_of, zip(*planted, strict=True)))
    if seed % 4 == 0:
        rng.shuffle(columns)
    boards = product(*(ways(clue, width) for clue in rows))
    fitting = [board for board in boards if list(map(clue_of, zip(*board, strict=True))) == columns]
    assert_agrees_with_brute_force(Nonogram(rows, columns), [as_mask(sum(board, ())) for board in fitting], seed)


def test_the_arguments_find_all_that_a_line_decides_and_no_more():
    rng, by_clue = Random(0), {}
    for cells in product((0, 1), repeat=13):
        by_clue.setdefault(clue_of(cells), []).append(as_mask(cells))
    for _ in range(700):
        planted, shown = [int(rng.random() < 0.5) for _ in range(13)], rng.uniform(0.1, 0.5)
        state = one_row(clue_of(planted), ["x#"[cell] if rng.random() < shown else "." for cell in planted])
        certain, found = state.open, 0
        for way in by_clue[clue_of(planted)]:
            certain &= way if way & state.held == state.held else -1
        for step in steps_in_the_row(state):
            found |= step.set
            assert all(Words(language, state.puzzle).step(step) for language in ("en", "ja"))
        assert found == certain


@pytest.mark.parametrize(
    ("clue", "cells", "technique", "said"),
    [
        ((4,), "......", "overlap", "the 4 stays within r1c1–r1c6"),
        ((1, 3), "....###...", "finished-block", "r1c4 and r1c8 are empty"),
        ((4, 1), ".#........", "from-the-edge", "a part of the 4"),
        ((2,), "....#....", "one-block-left", "r1c1–r1c3 and r1c7–r1c9 are empty"),
        ((2, 2), "...x.x....x...", "gaps-too-small", "the gap at r1c5"),
        ((2, 2), "....#.#....", "joining-and-splitting", "a run of 3"),
        ((3, 4), ".....x.#.........", "glue", "the 3 or the 4"),
    ],
)
def test_a_line_gets_the_easiest_name_that_fits(clue, cells, technique, said):
    state = one_row(clue, cells)
    step = steps_in_the_row(state)[0]
    assert step.technique == technique
    assert said in Words("en", state.puzzle).step(step)


@pytest.mark.parametrize(
    "text",
    [
        "https://puzz.link/p?nonogram/4/2/21g1121g",
        "4x2:2/1//1/2.1/1",
        "2 4\n2\n1\n0\n1\n2 1\n1",
        "My cat\n\nColumns: 2 / 1 / - / 1\nRows: 2,1 / 1\n\nHave fun!",
        "rows: 2.1 1; cols: 2 1 0 1",
        "rows: 2 1,\n  1\ncolumns: 2, 1,\n  0, 1",
        "Row clues:\n1. 2 1\n2. 1\n\nColumn clues:\nc1: 2\nc2: 1\nc3: 0\nc4: 1",
        "rows: 2\ncolumns: 4\nrows:\n2 1\n1\ncolumns:\n2\n1\n0\n1",
        "rows:\n  - [2, 1]  # the top\n  - [1]\ncolumns: [[2], 1, [], [1]]",
        json.dumps({"rows": [[2, 1], [1]], "columns": [[2], [1], [], [1]]}),
        json.dumps({"title": "A", "rows": [[2, 1], [1]], "columns": [[2], [1], [0], [1]]}, indent=1),
        'catalogue "a"\ntitle "B"\nwidth 4\nheight 2\n\nrows\n2,1\n1\n\ncolumns\n2\n1\n\n1\n\ngoal "11011000"',
        "rows,,\n2,1,\n1,,\n,,\ncolumns,,\n2,,\n1,,\n0,,\n1,,",
        "横：２　１、１\n縦：２、１、０、１",
    ],
)
def test_a_format_reads_as_the_lists(text):
    assert read(text).write() == SMALL


def test_several_in_a_file_are_kept_apart():
    texts = [SMALL, "2 2\n1\n2\n2\n1", "Second\nrows:\n1\n1\ncolumns:\n2\n0", "rows: 1 1,\ncolumns: 1, 0, 1"]
    puzzles = [entry.take() for entry in entries_in(Source("\n\n".join(texts)), Asked())]
    assert [puzzle.write() for puzzle in puzzles] == [read(text).write() for text in texts]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("rows: 2 1, 2\ncolumns: 2, 1, 0, 1", "rows shade 5 cells, but the 4 columns shade 4"),
        ("rows:\n2 2\n0\ncolumns: 1, 1, 1, 1", "line 2.*needs 5 cells"),
        ("rows:\n2 1\nl\ncolumns: 2, 1, 0, 1", "line 3.*cannot read"),
        ("rows: 2 1,1\ncolumns: 2,1,0,1", "commas or spaces"),
        ("rows: 2 1, 1\ncolumns:\n2\n1\n\n1", "line 5.*blank line"),
        ("rows: 2 1, 1\ncolumns:\n1: 2\n2: 1\n4: 1", "labeled 4"),
        ("width 5\nrows: 2 1, 1\ncolumns: 2, 1, 0, 1", "4 clues, need 5"),
        ("rows: 2 ?, 1\ncolumns: 2, 1, 0, 1", r"\? clue"),
        ("rows\n2a,1b\n1a\ncolumns\n2a\n1a\n0\n1b", "Color nonograms"),
        ("color a #ff0000\nrows\n2a\n1a\ncolumns\n2a\n1a", "color nonogram"),
        ("Nonogram\nrows: 2 1, 1", "`columns` is missing"),
        ("Nonogram\n2 4\n2\n1\n1\n2 1\n1", "5 clues, need 6"),
        ("Nonogram\n999999999999 4\n2\n1", "size limit"),
        (f"rows: {'0, ' * 51}\ncolumns: 0, 0", "size limit"),
        ("4x2:2/1//1/2.1/1,aBg", "cells that are given"),
        ("https://puzz.link/p?nonogram/4/2/21g11", "need 8"),
    ],
)
def test_a_fault_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


def test_shading_the_picture_wins_the_game():
    puzzle = samples_of("nonogram")["nonogram"].read()
    game, (solution,) = Game.of(puzzle), solve(puzzle).outcome.solutions
    first, *others = game.sheet.fields_with(solution & puzzle.all_shaded)
    game.draw(others, 1)
    assert not game.won
    game.draw([first], 1)
    assert game.won
