from pathlib import Path
from threading import Event

from textual.events import Key

from rizume.engine import clock
from rizume.jobs import hints
from rizume.playing.pictures import picture_of
from rizume.playing.saves import HOME_VARIABLE
from tests.playing.games import entries
from tests.tui.driving import LARGE, SMALL, X_WING, in_a_loop, lines, screen, until
from tests.tui.playing.apps import drag, playing, press, said

EMPTY_16 = "4x4:" + "z" * 9 + "v"


def forever(stopped):
    """A job that ends only when it is cancelled."""

    def job(*_, **__):
        try:
            while not stopped.wait(0.01):
                clock.tick()
        finally:
            stopped.set()

    return job


@in_a_loop
async def test_a_hint_goes_up_four_levels_and_only_the_last_is_drawn():
    async with playing(X_WING).run_test(size=SMALL) as pilot:
        app = pilot.app
        await pilot.pause()
        board = lines(app)[1:15]
        for told, untold in ("rows 2 and 6", "X-Wing"), ("X-Wing", "columns"), ("columns 4 and 8", "r1c4"):
            await press(pilot, "h")
            assert told in " ".join(screen(app).split()) and untold not in screen(app)
            assert lines(app)[1:15] == board
        await press(pilot, "h")
        assert "r1c4" in screen(app) and "-7" in lines(app)[3]
        await press(pilot, "enter")
        assert len(entries(app.screen.game)) == 1 and "Hint 4/4" not in screen(app)


@in_a_loop
async def test_the_mistake_comes_first_and_every_move_is_on_disk(saves):
    async with playing(X_WING, "[bold]x[/]").run_test(size=SMALL) as pilot:
        await press(pilot, "3 h")
        assert "r1c2 is wrong" in screen(pilot.app) and "[bold]x[/]" in screen(pilot.app)
        assert [entries(game) for _, game in saves.unfinished()] == [["r1c2=3"]]
        await press(pilot, "u")
    async with playing(X_WING).run_test(size=SMALL) as pilot:
        await press(pilot, "r")
        assert entries(pilot.app.screen.game) == ["r1c2=3"]


@in_a_loop
async def test_a_click_finds_the_cell_at_both_sizes():
    async with playing(X_WING).run_test(size=SMALL) as pilot:
        for size, row in (SMALL, "r9"), (LARGE, "r5"):
            await pilot.resize_terminal(*size)
            await pilot.pause()
            shown = lines(pilot.app)
            await pilot.click(
                offset=(shown[1].index("c7"), next(y for y, line in enumerate(shown) if y and row in line[:8]))
            )
            assert lines(pilot.app)[0].split()[0] == f"{row}c7"


@in_a_loop
async def test_keys_typed_in_a_burst_keep_their_order():
    async with playing(X_WING).run_test(size=SMALL) as pilot:
        for key in "8", "right", "３", "right", "m", "2":
            pilot.app.post_message(Key(key, key if len(key) == 1 else None))
        await until(pilot, "(2)")
        assert entries(pilot.app.screen.game) == ["r1c2=8", "r1c3=3"]


@in_a_loop
async def test_a_large_grid_takes_two_digit_numbers_as_one_move():
    async with playing(EMPTY_16).run_test(size=SMALL) as pilot:
        await press(pilot, "1 0 up left 1 6")
        assert entries(pilot.app.screen.game) == ["r1c1=10", "r16c16=16"]
        await until(pilot, "16│ ·")
        await press(pilot, "u")
        assert entries(pilot.app.screen.game) == ["r1c1=10"]


@in_a_loop
async def test_a_move_stops_a_hint_that_is_still_being_sought(monkeypatch):
    monkeypatch.setattr(hints, "hint", forever(stopped := Event()))
    async with playing(X_WING).run_test(size=SMALL) as pilot:
        await pilot.press("h")
        assert "Looking for a hint" in screen(pilot.app) and not stopped.is_set()
        await pilot.press("8")
        assert stopped.wait(10) and "Looking for a hint" not in screen(pilot.app)


@in_a_loop
async def test_a_game_that_cannot_be_saved_says_so(monkeypatch):
    Path("file").touch()
    monkeypatch.setenv(HOME_VARIABLE, "file/games")
    async with playing(X_WING).run_test(size=SMALL) as pilot:
        await press(pilot, "8")
        assert "Not saved" in screen(pilot.app)


@in_a_loop
async def test_several_cells_take_marks_and_colors_which_are_saved(saves):
    async with playing(X_WING).run_test(size=SMALL) as pilot:
        await press(pilot, "shift+right 3 k n j 7")
        page = pilot.app.screen
        game, cell = page.game, page.board_layout.cell
        assert "2 selected" in said(pilot)
        await drag(pilot, cell((0, 3)), cell((0, 4)))
        await drag(pilot, cell((1, 3)), ctrl=True)
        await press(pilot, "7 escape")
        assert len(page.selected) == 1 and not game.now.entries
        ((_, saved),) = saves.unfinished()
        assert " ".join(game.puzzle.names(saved.marks)) == "r1c2=3 r1c2=7 r1c3=3 r1c3=7 r1c4=7 r1c5=7 r2c4=7"
        assert saved.now.cell_colors == {"r1c2": "teal", "r1c3": "teal"}
        assert [mark.role for mark in picture_of(saved).cells[0, 1].marks] == ["", "off"]
        await press(pilot, "z")
        assert not game.now.cell_colors and not game.now.mark_colors and game.marks == saved.marks


@in_a_loop
async def test_a_highlighted_digit_stands_out_in_the_marks():
    async with playing(X_WING).run_test(size=SMALL) as pilot:
        await press(pilot, "a f 8")
        assert "[8]" in lines(pilot.app)[3] and not pilot.app.screen.game.now.entries
        await press(pilot, "f")
        assert "[8]" not in screen(pilot.app)
        await press(pilot, "left f")
        assert pilot.app.screen.highlight == "1"


@in_a_loop
async def test_why_not_proves_a_value_or_an_entry_wrong_a_step_at_a_time():
    async with playing(X_WING).run_test(size=SMALL) as pilot:
        await press(pilot, "y 1")
        assert "r1c2 cannot be 1, because r1c1 is 1" in said(pilot)
        await press(pilot, "3 y")
        assert "r1c2 cannot be 3, as" in said(pilot) and "step 1 of" in said(pilot)
        await press(pilot, "h")
        assert "step 2 of" in said(pilot)
        await press(pilot, "left_square_bracket")
        assert "step 1 of" in said(pilot)
        await press(pilot, "enter")
        assert entries(pilot.app.screen.game) == []


@in_a_loop
async def test_the_timer_counts_only_while_the_game_is_on_screen_and_is_saved(saves):
    async with playing(X_WING).run_test(size=SMALL) as pilot:
        page = pilot.app.screen
        await press(pilot, "8")
        page.count_second()
        await press(pilot, "question_mark")
        page.count_second()
        await press(pilot, "escape")
        page.count_second()
        await until(pilot, "0:02")
    assert [game.seconds for _, game in saves.unfinished()] == [2]
