"""The board with pictures of no kind at all."""

from rich.text import Text
from textual.screen import Screen

from rizume.engine.kinds.picture import Cell, Picture
from rizume.tui.app import Rizume
from rizume.tui.widgets.board_view import BoardPanel, BoardView
from rizume.tui.widgets.prose import fitted, wrapped
from rizume.view.terminal import sizing
from tests.tui.driving import SMALL, in_a_loop, screen, until


async def show(pilot, picture):
    board = BoardView()
    await pilot.app.screen.mount(board)
    await pilot.pause()
    board.show([BoardPanel(picture)], sizing.bare([picture]))
    return board


@in_a_loop
async def test_a_board_larger_than_the_screen_scrolls_to_the_conclusion():
    picture = Picture(60, 60, {(row, column): Cell() for row in range(60) for column in range(60)})
    picture.number()
    picture.cells[0, 0], picture.cells[55, 57] = Cell("A", role="base"), Cell("Z", role="set")
    async with Rizume(Screen).run_test(size=SMALL) as pilot:
        await show(pilot, picture)
        await until(pilot, "Z")
        assert "A" not in screen(pilot.app)
        assert "r56" in screen(pilot.app) and "c58" in screen(pilot.app)


@in_a_loop
async def test_filled_cells_take_the_colors_that_the_puzzle_names():
    cells = {(0, hue): Cell(text, hue=hue, filled=True) for hue, text in enumerate("BRX")}
    async with Rizume(Screen).run_test(size=SMALL) as pilot:
        board = await show(pilot, Picture(1, 3, cells, hue_names=["blue", "red", "no such color"]))
        grounds = {piece.text: piece.style.bgcolor.triplet for piece in board.render_line(0)}
        assert grounds["B"].blue > grounds["B"].red and grounds["R"].red > grounds["R"].blue
        assert len({grounds[text] for text in "BRX"}) == 3


def test_japanese_wraps_between_characters_but_not_in_a_name_or_before_a_comma():
    assert [line.plain for line in wrapped(Text("ですからr1c4、r2c4です。"), 12)] == [
        "ですから",
        "r1c4、r2c4で",
        "す。",
    ]


def test_text_that_is_too_long_loses_whole_paragraphs_and_then_says_that_it_was_cut():
    text = Text("one two three four\n\nfive")
    assert [fitted(text, 10, lines).plain for lines in (3, 1)] == ["one two\nthree four", "one two…"]


def test_an_indented_line_wraps_under_its_indent():
    assert [line.plain for line in wrapped(Text("If:\n  one two three"), 10)] == ["If:", "  one two", "  three"]
