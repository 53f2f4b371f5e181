"""Large boards at 80×24."""

import re
from functools import cache

from rizume.settings import Settings
from rizume.view.terminal import pencil_marks
from tests.support import read
from tests.tui.driving import SMALL, in_a_loop, lines, screen, watching

SIXTEEN = (
    "4x4:d15_3b8a11b13b1_16i14c9a12c4_10_2_7_13b5_1b13a7b8_1a12a9_2_3b10_9a15_16c12_6b4b3b11_8b9e3_7b14_2_13a1_14_6"
    "c7_15c4a4a12_14c3a10a8_15f7_3a6a13c16_14a1a14c16_12c2_5_8a10_13_10b12_2e3b7_6b3b9b4_1c2_5a12_15b6_8_7a1a14_4b1"
    "2a2b16_13b15_6_10_2_12c1a3c12i11_4b2b14a10b5_1d"
)


@cache
def solved(text, kind):
    return Settings().explain(read(text, kind))


def nested_lines():
    """A 15×15 Numberlink of fifteen pairs, most of which turn once on the diagonal."""
    grid = [[0] * 15 for _ in range(15)]
    grid[0][:2] = grid[1][:2] = 1, 2
    for place in range(2, 15):
        grid[0][place] = grid[place][0] = place + 1
    return "\n".join(" ".join(map(str, row)) for row in grid)


def twenty_five():
    """Its few blanks lie all over the board."""
    rows = [[(5 * row + row // 5 + column) % 25 + 1 for column in range(25)] for row in range(25)]
    for row in range(0, 25, 2):
        rows[row][7 * row % 25] = 0
    return "\n".join(" ".join(map(str, row)) for row in rows)


def board_lines(app):
    board = app.screen.body.board
    return [line[board.region.x : board.region.right] for line in lines(app)[board.region.y : board.region.bottom]]


def assert_whole(app, side):
    board, body = board_lines(app), app.screen.body
    assert re.findall(r"\d+", board[0]) == [str(number + 1) for number in range(side)]
    assert [int(row[1]) for line in board if (row := re.match(r" *r?(\d+)│.*│ *$", line))] == list(range(1, side + 1))
    assert body.board.max_scroll_x == body.board.max_scroll_y == 0


def said(app):
    """The explanation, as far as it is on the screen."""
    region = app.screen.body.reading.region
    return " ".join(" ".join(line[region.x : region.right] for line in lines(app)[region.y : region.bottom]).split())


def assert_all_is_said(app):
    assert said(app) == " ".join(app.screen.body.prose.text.plain.split())


@in_a_loop
async def test_a_15_by_15_numberlink_opens_whole_and_stays_so():
    trace = solved(nested_lines(), "numberlink")
    async with watching(trace).run_test(size=SMALL) as pilot:
        app, layout = pilot.app, pilot.app.screen.body.plan.layout
        assert_whole(app, 15)
        for number in *range(1, len(trace.steps), len(trace.steps) // 6), len(trace.steps):
            app.screen.go_to(number)
            await pilot.pause()
            assert_whole(app, 15)
            assert_all_is_said(app)
            strokes = app.screen.playhead.frame.picture().strokes.values()
            new = sum(stroke.role == "set" for stroke in strokes)
            assert len(re.findall("[+₊]", "".join(board_lines(app)))) == new
            assert app.screen.body.plan.layout == layout


@in_a_loop
async def test_a_16_by_16_sudoku_opens_whole_and_each_steps_own_candidates_are_seen():
    trace = solved(SIXTEEN, "sudoku")
    hard = [number for number, step in enumerate(trace.steps, 1) if not trace.tiers.is_routine(step)]
    async with watching(trace).run_test(size=SMALL) as pilot:
        app, listed = pilot.app, 0
        assert_whole(app, 16)
        for number in 1, *hard, len(trace.steps):
            app.screen.go_to(number)
            await pilot.pause()
            assert_whole(app, 16)
            assert_all_is_said(app)
            board = board_lines(app)
            for spot, cell in app.screen.playhead.frame.picture().cells.items():
                if own := sorted(mark.text for mark in pencil_marks.own_marks(cell)):
                    area = app.screen.body.plan.layout.cell(spot)
                    shown = board[area.ys.start][area.xs.start : area.xs.stop]
                    if pencil_marks.MORE in shown:
                        shown = re.search(rf"{cell.name}(?: r\d+c\d+)*: (\S+)", said(app))[1]
                        listed += 1
                    assert sorted(re.findall(r"\d+", shown)) == own
        assert hard and listed


@in_a_loop
async def test_a_25_by_25_sudoku_scrolls_to_each_step():
    trace = solved(twenty_five(), "sudoku")
    async with watching(trace).run_test(size=SMALL) as pilot:
        offsets = set()
        for step in trace.steps:
            await pilot.press("right")
            await pilot.pause()
            row, digit = re.fullmatch(r"r(\d+)c\d+=(\d+)", trace.puzzle.names(step.set)[0]).groups()
            assert any(re.match(rf" *r?{row}\D.*={digit}\D", line) for line in board_lines(pilot.app))
            offsets.add(pilot.app.screen.body.board.scroll_offset)
        assert len(offsets) > 3


@in_a_loop
async def test_zoom_goes_from_the_small_board_to_all_candidates_and_back():
    async with watching(solved(SIXTEEN, "sudoku")).run_test(size=SMALL) as pilot:
        await pilot.press("n")
        assert "Zoom" in screen(pilot.app)
        await pilot.press("z")
        await pilot.pause()
        assert pilot.app.screen.body.board.max_scroll_x and not pilot.app.screen.body.board.crowded
        await pilot.press("z")
        await pilot.pause()
        assert_whole(pilot.app, 16)
