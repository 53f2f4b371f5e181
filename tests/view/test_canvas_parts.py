"""Each part of a scene as plain text, which has no color to lean on."""

from dataclasses import replace
from textwrap import dedent

import pytest
from rich.cells import cell_len

from rizume.plugin import Cage, Cell, Clue, Mark, Route, Stroke
from rizume.view.terminal import sizing
from rizume.view.terminal.canvas import Canvas, plain
from rizume.view.text.steps import board
from tests.support import read
from tests.view import scenes


def assert_drawn(picture, expected, shape=None):
    lines = ["".join(span.text for span in line).rstrip() for line in Canvas(picture, layout=shape).lines()]
    assert "\n".join(lines) == dedent(expected).strip("\n")


def framed(height, width, **fields):
    picture = scenes.blank(height, width, **fields)
    picture.row_labels = picture.column_labels = ()
    picture.frame()
    return picture


def digits(text):
    return [Mark(digit, int(digit) - 1) for digit in text]


def test_a_cage_is_a_solid_outline_with_its_label_and_a_wall_inside_it_is_dashed():
    picture = framed(2, 4, cages=[Cage([(0, 1), (0, 2)], "12"), Cage([(0, 0), (1, 0), (1, 1)], "240×", "base")])
    picture.enclose([(0, 0), (0, 1), (1, 0), (1, 1)])
    assert_drawn(
        picture,
        """
        ┏[240×]━12━┳━━━━━━━┓
        ┃   ·  │ · ╏ · │ · ┃
        ┃      └───┃───┘   ┃
        ┃   ·    · ┃ ·   · ┃
        ┗━━━━━━━━━━┻━━━━━━━┛
        """,
    )


def test_routes_bend_slant_and_cross_and_show_their_ends():
    routes = [
        Route([(0, 0), (0, 2), (1, 2)], "bulb", style="wide"),
        Route([(1, 0), (2, 1), (2, 3)], "circle", "head"),
        Route([(2, 0), (1, 1)], end="head"),
        Route([(0, 3), (1, 3)], "head", style="dashed"),
    ]
    assert_drawn(
        framed(3, 4, routes=routes),
        """
        ┌───────────────┐
        │ ●━━━━━━━┓   ↑ │
        │         ┃   ╎ │
        │ ○   ↗   ╹   ╵ │
        │   ╳           │
        │ •   •───────→ │
        └───────────────┘
        """,
    )


def test_a_routes_ends_leave_room_for_what_is_in_their_cells():
    picture = framed(2, 3, slots=4, routes=[Route([(0, 0), (0, 2)], "circle", "head"), Route([(1, 0), (1, 2)], "bulb")])
    picture.cells[0, 0].marks, picture.cells[0, 2].marks = digits("34"), digits("12")
    picture.cells[1, 0].text = picture.cells[1, 1].text = "1"
    assert_drawn(
        picture,
        """
        ┌─────────────┐
        │ (34)─────→12│
        │             │
        │ ◖1◗───1───╴ │
        └─────────────┘
        """,
    )
    assert_drawn(
        picture,
        """
        ┏━━━━━━━━━━━━━━━━━━━━━━━┓
        ┃(     )────────→ 1  2  ┃
        ┃  3 4  │       │       ┃
        ┃───────┼───────┼───────┃
        ┃  ◖1◗──────1───────╴   ┃
        ┃       │       │       ┃
        ┗━━━━━━━━━━━━━━━━━━━━━━━┛
        """,
        next(sizing.choices([picture])),
    )


def test_dots_and_signs_stand_on_edges():
    signs = {((0, 0), (0, 1)): "○", ((0, 0), (1, 0)): "●", ((1, 0), (1, 1)): "<"}
    assert_drawn(
        framed(2, 2, signs=signs),
        """
        ┌───────┐
        │ · ○ · │
        │ ●     │
        │ · < · │
        └───────┘
        """,
    )


def test_a_shape_stands_around_a_value_or_alone():
    picture = framed(2, 3)
    for column, shape in enumerate(["circle", "disc", "square"]):
        picture.cells[0, column], picture.cells[1, column] = Cell(shape=shape), Cell("12", shape=shape)
    assert_drawn(
        picture,
        """
        ┌────────────┐
        │  ○   ●   ■ │
        │(12)◖12◗▒12▒│
        └────────────┘
        """,
    )


def test_black_cells_bear_numbers_and_split_clues():
    picture = scenes.kakuro()
    assert_drawn(
        picture,
        """
             c1    c2    c3
          ┌─────────────────┐
        r1│█████ 16╲██ ██2██│
        r2│██╲17   ·     ·  │
        r3│11╲4█   ·     ·  │
          └─────────────────┘
        """,
    )
    picture.cells[2, 2].marks = digits("139")
    assert_drawn(
        picture,
        """
              c1      c2      c3
          ┏━━━━━━━━━━━━━━━━━━━━━━━┓
          ┃███████│███████│███████┃
        r1┃███████│███╲███│███2███┃
          ┃███████│█16████│███████┃
          ┃───────┼───────┼───────┃
          ┃████17█│       │       ┃
        r2┃███╲███│       │       ┃
          ┃███████│       │       ┃
          ┃───────┼───────┼───────┃
          ┃████4██│       │ 1   3 ┃
        r3┃███╲███│       │       ┃
          ┃█11████│       │     9 ┃
          ┗━━━━━━━━━━━━━━━━━━━━━━━┛
        """,
        next(sizing.choices([picture])),
    )


def test_outside_clues_stand_on_any_side_to_any_depth():
    picture = scenes.nonogram()
    picture.outside |= {(-2, 0): Clue("11"), (3, 2): Clue("7"), (1, 4): Clue("9", "base"), (-1, -1): Clue("8")}
    assert_drawn(
        picture,
        """
                c1 c2 c3
                11
             8  2
              ┌─────────┐
        r1 1 1│███ ·  · │
        r2   3│ ·  ·  · │ [9]
              └─────────┘

                      7
        """,
    )


def test_a_clue_on_a_corner_keeps_clear_of_a_cages_label():
    corners = {(1, 1): Clue("123"), (1, 2): Clue("4", "base")}
    assert_drawn(
        framed(2, 3, corners=corners, cages=[Cage([(1, 1)], "5")]),
        """
        ┏━━━━━━━━━━━━━━━━━┓
        ┃  ·     ·     ·  ┃
        ┃   (123)5─[4]    ┃
        ┃  ·  │  ·  │  ·  ┃
        ┗━━━━━━━━━━━━━━━━━┛
        """,
    )


def test_fences_join_dots():
    assert_drawn(
        scenes.slitherlink(),
        """
            c1  c2  c3
          ┏━━━╸   ·   ·
        r1┃ 3 ╳
          ┗━+━╸   ·   ·
        r2
          ·   ·   ·   ·
        """,
    )


def test_bridges_are_single_or_double_and_a_new_one_bears_a_sign():
    picture = scenes.bridges()
    picture.strokes |= {((0, 2), (1, 2)): Stroke("set", double=True), ((1, 2), (2, 2)): Stroke("set", double=True)}
    picture.cells[2, 2] = Cell("2", shape="circle")
    assert_drawn(
        picture,
        """
            c1  c2  c3
          ┌───────────┐
        r1│(3)═════(2)│
          │ ┃       + │
        r2│ ┃   ·   ║ │
          │ ┃       + │
        r3│ ●   ·  (2)│
          └───────────┘
        """,
    )


def test_a_sets_cells_bear_its_letter():
    picture = framed(1, 3, slots=4)
    for column, (text, tints) in enumerate([("12", [1]), ("123", [1, 2]), ("34", [])]):
        picture.cells[0, column].marks, picture.cells[0, column].tints = digits(text), tints
    assert_drawn(
        picture,
        """
        ┌───────────────┐
        │ A:12 AB:123 34│
        └───────────────┘
        """,
    )
    assert_drawn(
        picture,
        """
        ┏━━━━A━━━━AB━━━━━━┓
        ┃ 1 2 │ 1 2 │     ┃
        ┃     │ 3   │ 3 4 ┃
        ┗━━━━━━━━━━━━━━━━━┛
        """,
        next(sizing.choices([picture])),
    )


def test_what_a_case_writes_in_or_draws_bears_its_letter():
    picture = framed(2, 3, slots=4, tints={1: "one", 2: "other"})
    picture.cells[0, 0].marks = [Mark("1", 0, "suppose", tint=1), Mark("2", 1, "suppose", tint=2)]
    picture.cells[0, 1].marks = [Mark("3", 2, "on", tint=2), Mark("4", 3, "remove")]
    picture.strokes |= {((1, 0), (1, 1)): Stroke(tint=1), ((1, 1), (1, 2)): Stroke(tint=2)}
    assert_drawn(
        picture,
        """
        ┌─────────────────┐
        │ ?1ᵃ?2ᵇ  3ᵇ-4  · │
        │                 │
        │   ╶───ᵃ─────ᵇ─╴ │
        └─────────────────┘
        """,
    )


def lines_with_tips():
    picture = framed(3, 3, slots=1)
    for spot, text in ((0, 0), "3"), ((0, 2), "12"), ((2, 0), "3"):
        picture.cells[spot] = Cell(text, given=True, shape="circle")
    picture.cells[1, 1].text, picture.cells[1, 2].text = "3", "12"
    picture.strokes |= dict.fromkeys([((0, 0), (0, 1)), ((0, 1), (1, 1)), ((0, 2), (1, 2))], Stroke())
    picture.strokes |= {((1, 0), (2, 0)): Stroke(crossed=True), ((1, 2), (2, 2)): Stroke("set")}
    return picture


def test_a_clue_has_a_circle_and_the_tip_of_its_line_has_none():
    assert_drawn(
        lines_with_tips(),
        """
        ┌──────────────┐
        │ (3)━━━┓  (12)│
        │       ┃    ┃ │
        │  ·    3   12 │
        │  ×         + │
        │ (3)   ·    ╹ │
        └──────────────┘
        """,
    )


def test_a_numberlink_reads_back_as_it_is_printed_before_its_first_line():
    puzzle = read("1 0 0 2\n0 2 0 0\n0 3 0 3\n0 0 0 1", "numberlink")
    printed = board(puzzle.start, marks=False)
    assert "(" not in printed
    assert read(printed, "numberlink").start.live == puzzle.start.live


def test_squeezed_the_tips_are_small_and_each_cell_tells_what_lies_below_it():
    picture = lines_with_tips()
    assert_drawn(
        picture,
        """
        ┌───────────┐
        │ 3━━━┓  ╻12│
        │ₓ·   ₃  ₊₁₂│
        │ 3   ·   ╹ │
        └───────────┘
        """,
        sizing.bare([picture], least=2, squeezed=True),
    )


@pytest.mark.parametrize("name", scenes.SCENES)
def test_in_every_geometry_a_scene_fills_its_size_and_each_cell_lies_where_the_geometry_says(name):
    picture = scenes.SCENES[name]()
    for shape in *sizing.choices([picture]), *sizing.small_choices([picture]):
        lines = Canvas(picture, layout=shape).lines()
        cells = [[span.cell for span in line for _ in range(cell_len(span.text))] for line in lines]
        assert (len(cells), set(map(len, cells))) == (shape.height, {shape.width})
        for spot, cell in picture.cells.items():
            area = shape.cell(spot)
            assert area and all(cells[y][x] is cell for y in area.ys for x in area.xs)


@pytest.mark.parametrize("name", scenes.SCENES)
def test_a_scene_that_has_outgrown_its_geometry_is_cut_to_it(name):
    shape = sizing.bare([framed(2, 2)])
    lines = Canvas(scenes.SCENES[name](), layout=shape).lines()
    assert [sum(cell_len(span.text) for span in line) for line in lines] == [shape.width] * shape.height


def test_wide_characters_in_clues_keep_the_walls_in_line():
    picture = replace(framed(2, 2), cages=[Cage([(0, 0)], "和７")], corners={(1, 1): Clue("奇")})
    assert len(set(map(cell_len, plain(picture).splitlines()))) == 1
