"""Reading boards, playing on them, and refusing spoiled games."""

import random

import pytest

from rizume.engine.errors import InputError, ProofError
from rizume.formats.reading import Reading
from rizume.jobs.verifying import verify
from rizume.puzzles.samegame.judging import moves
from rizume.puzzles.samegame.puzzle import SameGame
from rizume.view.text.steps import board
from tests.support import read, solve, stored

BOARD = "gbr\nggr\nrbb"


@pytest.mark.parametrize(
    "text",
    [
        "Level 1\n\ng b r\ng g r\nr b b\n",
        "+-+-+-+\n|g|b|r|\n+-+-+-+\n|g|g|r|\n+-+-+-+\n|r|b|b|\n+-+-+-+",
        "┌───┐\n│gbr│\n│ggr│\n│rbb│\n└───┘",
        "g,b,r,\r\ng,g,r,\r\nr,b,b,\r\n,,,\r\n",
        "sep=,\nMy first board,,\n,,\ng,b,r\ng,g,r\nr,b,b",
        "gbr\n\nggr\n\nrbb",
        "ｇｂｒ\nｇｇｒ\nｒｂｂ",
        "[[g,b,r],[g,g,r],[r,b,b]]",
        '["gbr", "ggr", "rbb"]',
    ],
)
def test_a_board_is_detected_as_people_write_it(text):
    assert read(text).write() == BOARD


def test_ids_digits_and_color_names():
    assert read("3x2c3s2:1,2,2,1,3,3").write() == read("122\n133", "samegame").write() == "122\n133"
    assert read("Board 3 x 2\n1.0,2.0,2.0\n1.0,3.0,3.0", "samegame").write() == "122\n133"
    named = read('[["red", "blue"], ["red", "blue"], ["red", "blue"]]')
    assert read(named.write()).color_names == ["blue", "red"]


@pytest.mark.parametrize("text", ["1120\n1122", "aab.\naabb", "11x2\n11x2", "hello\nworld"])
def test_a_board_with_a_blank_is_not_offered(text):
    assert all(not entry.puzzle or entry.puzzle.kind != "samegame" for entry in Reading().pasted(text))


def test_nine_by_nine_digits_are_told_from_a_sudoku():
    full = ["".join(str((3 * row + row // 3 + column) % 9 + 1) for column in range(9)) for row in range(9)]
    assert read("\n".join(full)).kind == "sudoku"
    assert read("123123123\n" * 9).kind == "samegame"


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("gbr\ngg\nrbb", "line 2: the row has 2 cells, need 3"),
        ("121\n1.2", "line 2: r2c2 holds '.'"),
        ("NaN,2,2,1\n1,1,2,2\n1,1,2,2", "line 1: r1c1 holds 'NaN'"),
        ("#REF!,2,2,1\n1,1,2,2\n1,1,2,2", "line 1: r1c1 holds '#REF!'"),
        ("ab\n" * 31, "limit of 30×30"),
        ("abcdef\nghijkl", "12 colors, and the limit is 10"),
        ("3x2c3s2:1,2,2,1,3", "found 5 tiles, need 3×2 = 6"),
        ("3x2c3s2:1,2,2,1,3,4", "'4' is not between 1 and 3"),
        ("99999x99999c3s2:1", "limit of 30×30"),
    ],
)
def test_a_fault_gets_its_place_and_cause(text, says):
    with pytest.raises(InputError, match=says):
        read(text, "samegame")


@pytest.mark.parametrize("seed", range(30))
def test_the_packed_board_plays_as_the_tiles_do(seed):
    rng = random.Random(seed)
    colors, width = "abcde"[: rng.randint(1, 5)], rng.randint(1, 9)
    puzzle = SameGame([rng.choices(colors, k=width) for _ in range(rng.randint(1, 9))])
    state, packing = puzzle.start, puzzle.packing
    position = puzzle.position(state.live)
    while groups := list(packing.groups(position)):
        assert sorted(puzzle.tiles_of(group, state.live) for group in groups) == sorted(moves(state))
        group = rng.choice(groups)
        position, state = packing.after(position, group), state.after(remove=puzzle.tiles_of(group, state.live))
        assert position == puzzle.position(state.live)
    assert not moves(state)


def test_the_picture_shows_the_tiles_fallen_and_the_columns_closed():
    state = read("abc\nabb").start
    state = state.after(remove=max(moves(state), key=int.bit_count)).after(remove=0b001001)
    assert [line.strip(" │12") for line in board(state).splitlines()[2:4]] == ["", "c"]
    assert board(state).splitlines()[3].startswith("2│ c")


def spoil_move(**fields):
    return lambda record: record["steps"][0].update(fields)


@pytest.mark.parametrize(
    ("spoil", "says"),
    [
        (spoil_move(remove=["r1c1", "r2c1"]), "not one whole group"),
        (spoil_move(remove=["r3c1"]), "not one whole group"),
        (spoil_move(remove=["r1c1", "r2c1", "r2c2", "r1c3", "r2c3"]), "not one whole group"),
        (spoil_move(remove=["r1c3", "r2c3"]), "another move is better"),
        (spoil_move(technique="only-move"), "3 moves, not one"),
        (spoil_move(technique="searched-move", rating=5.0), "`optimal` is False"),
        (lambda record: record["steps"].insert(0, record["steps"][0]), "gone already"),
        (lambda record: record["steps"].pop(), "the verdict is stuck"),
        (lambda record: record.update(score=1004), "`score` is 1003"),
        (lambda record: record.update(verdict="impossible"), "the verdict is solved"),
    ],
)
def test_verify_refuses_a_spoiled_game(spoil, says):
    record = stored(solve(read(BOARD)))
    verify(record)
    spoil(record)
    with pytest.raises(ProofError, match=says):
        verify(record)
