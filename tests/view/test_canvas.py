import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len

from rizume.engine.kinds.picture import Cell, Mark, Picture, Stroke
from rizume.view.terminal import pencil_marks, sizing
from rizume.view.terminal.canvas import Canvas, plain


def marks(digits, **roles):
    role_of = {digit: role for role, some in roles.items() for digit in some}
    return [Mark(digit, int(digit) - 1, role_of.get(digit, "")) for digit in digits]


def written(pieces):
    return "".join(piece.text for piece in pieces)


def lines(picture, shape):
    return ["".join(span.text for span in line) for line in Canvas(picture, layout=shape).lines()]


def framed(height, width, cells=(), **more):
    blank = {(row, column): Cell() for row in range(height) for column in range(width)}
    picture = Picture(height, width, blank | dict(cells), **more)
    picture.frame()
    return picture


@pytest.mark.parametrize(
    ("cell", "room", "expected"),
    [
        (marks("2479", base="29", remove="4"), None, "[2]7[9]-4"),
        (marks("2479", base="29", remove="4"), 7, "279-4"),
        (marks("1235679", remove="5"), 7, "1235679"),
        (marks("123456789"), 7, "1~9"),
        (marks("13579", remove="9"), 3, "91…"),
        (marks("13579", remove="9"), 2, "-…"),
        ([Mark("12", 11, "base")], 3, "[12"),
        (marks("5"), 7, "(5)"),
        (marks("5", set="5"), 7, "=5"),
        ([Mark("9", 8), Mark("10", 9, "base"), Mark("11", 10)], None, "9,[10],11"),
    ],
)
def test_marks_give_up_their_signs_before_they_give_up_a_digit(cell, room, expected):
    assert written(pencil_marks.in_line(cell, room)) == expected


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    st.dictionaries(st.sampled_from("123456789"), st.sampled_from(["", *pencil_marks.SIGNS]), min_size=1, max_size=7)
)
def test_seven_marks_always_show_in_a_narrow_cell_and_in_a_roomy_one(roles):
    cell = [Mark(digit, int(digit) - 1, role) for digit, role in sorted(roles.items())]
    narrow = written(pencil_marks.in_line(cell, sizing.NARROW_CELL - 1))
    roomy = [written(line) for line in pencil_marks.in_block(cell, 9, 7, 3)]
    assert len(narrow) < sizing.NARROW_CELL and set(map(len, roomy)) == {7}
    for text in narrow, "".join(roomy):
        assert sorted(filter(str.isdigit, text)) == sorted(roles)


def test_where_marks_run_past_ten_commas_part_even_the_short_ones():
    assert "4,6" in plain(framed(1, 1, {(0, 0): Cell(marks=marks("46"))}, slots=16))


def test_a_chains_marks_bear_their_links_number_low_where_it_starts_and_high_where_it_ends():
    cell = [Mark("2", 1, "off", 3), Mark("5", 4), Mark("9", 8, "on", 4)]
    assert written(pencil_marks.in_line(cell)) == "2₂59²"
    assert [written(line) for line in pencil_marks.in_block(cell, 9, 7, 3)] == ["   2₂  ", "   5   ", "     9²"]


def test_cases_that_are_supposed_side_by_side_each_keep_their_letter():
    cell = [Mark("2", 1, "suppose", tint=1), Mark("3", 2, "suppose", tint=2)]
    assert written(pencil_marks.in_block(cell, 9, 7, 3)[0]) == "  ?2ᵃ3ᵇ"


def test_a_roomy_cell_keeps_each_mark_in_its_place():
    block = pencil_marks.in_block(marks("12579", base="12", remove="9"), 9, 7, 3)
    assert [written(line) for line in block] == ["[1 2]  ", "   5   ", " 7  -9 "]


def test_words_take_a_line_each_in_a_roomy_cell():
    words = [Mark("tea", 0), Mark("water", 2, "remove")]
    picture = framed(1, 1, {(0, 0): Cell(marks=words)}, slots=3)
    assert lines(picture, next(sizing.choices([picture])))[1:4] == ["┃ tea   ┃", "┃       ┃", "┃-water ┃"]


def test_a_filled_cell_shows_its_role_by_a_sign():
    tiles = {(0, 0): Cell("A", hue=0, filled=True, role="remove"), (0, 1): Cell("B", hue=1, filled=True)}
    assert plain(framed(1, 2, tiles)).splitlines()[1] == "│ -A B │"


def test_strokes_join_cells_and_a_cross_parts_them():
    strokes = {((0, 0), (0, 1)): Stroke(), ((0, 1), (1, 1)): Stroke(), ((1, 0), (1, 1)): Stroke(crossed=True)}
    picture = framed(2, 2, {(0, 0): Cell("1"), (1, 1): Cell("1")}, strokes=strokes)
    assert plain(picture).splitlines() == ["┌───────┐", "│ 1━━━┓ │", "│     ┃ │", "│ · × 1 │", "└───────┘"]


def test_a_stroke_that_the_step_draws_bears_a_plus():
    strokes = {((0, 0), (0, 1)): Stroke(), ((0, 1), (1, 1)): Stroke("set")}
    picture = framed(2, 2, {(0, 0): Cell("1")}, strokes=strokes)
    assert plain(picture).splitlines()[1:4] == ["│ 1━━━┓ │", "│     + │", "│ ·   ╹ │"]


def test_plain_text_can_leave_the_marks_out():
    picture = framed(1, 2, {(0, 0): Cell("4"), (0, 1): Cell(marks=marks("12"))})
    assert "12" in plain(picture)
    assert plain(picture, marks=False).splitlines()[1] == "│ 4  · │"


def test_wide_characters_keep_the_walls_in_line():
    picture = framed(2, 2, {(0, 0): Cell("日本人"), (1, 1): Cell(marks=[Mark("赤", 0), Mark("緑色", 1, "remove")])})
    picture.row_labels, picture.column_labels = ["国", "色"], ["一軒目", "2"]
    drawn = plain(picture).splitlines()
    assert len({cell_len(line) for line in drawn[1:]}) == 1
    assert "赤,-緑色" in drawn[3]


def test_pictures_that_share_a_geometry_have_one_size():
    before = framed(2, 2, {(0, 0): Cell(marks=marks("1234"))}, slots=4)
    after = framed(2, 2, {(0, 0): Cell("3")}, strokes={((0, 0), (1, 0)): Stroke()}, slots=4)
    shapes = [*sizing.choices([before, after]), *sizing.choices([before])]
    assert {shape.lines for shape in shapes} == {1, 2}
    for shape in shapes:
        for picture in before, after:
            drawn = lines(picture, shape)
            assert (len(drawn), set(map(cell_len, drawn))) == (shape.height, {shape.width})
