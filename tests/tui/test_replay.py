import threading

import pytest

from rizume.engine import clock
from rizume.engine.errors import ProofError
from rizume.settings import Settings
from rizume.tui.app import Rizume
from rizume.tui.replay import screen as replay_module
from rizume.tui.replay.live_storyboard import LiveStoryboard
from rizume.tui.replay.screen import Replay
from rizume.tui.theme import Palette
from tests.support import read
from tests.tui.driving import CHAINS, EASY, LARGE, OWN_ROWS, SMALL, X_WING, in_a_loop, lines, replay, screen, until


@in_a_loop
async def test_the_keys_walk_from_the_puzzle_to_the_verdict_and_stop_at_both_ends():
    async with replay(EASY).run_test(size=SMALL) as pilot:
        for keys, status in [
            ("left", "The puzzle"),
            ("right right right left", "Step 2/35"),
            ("end right left", "Step 35/35"),
            ("home", "The puzzle"),
            ("right s down down enter", "Step 3/35"),
            ("s down escape question_mark escape", "Step 3/35"),
            ("end", "The end · solved"),
        ]:
            await pilot.press(*keys.split())
            assert status in lines(pilot.app)[0]
        assert "Solved by logic in 35 steps" in screen(pilot.app)
        assert "Rated 1.2 (easy)" in screen(pilot.app)
        assert "728496351" in lines(pilot.app)[3].replace(" ", "").replace("│", "")
        await pilot.press("q")
    assert pilot.app.return_code == 0


@in_a_loop
async def test_space_plays_to_the_end_and_an_arrow_stops_it(monkeypatch):
    async with replay(EASY).run_test(size=SMALL) as pilot:
        await pilot.press("space")
        assert "Pause" in lines(pilot.app)[-1]
        await pilot.press("left")
        assert "Play" in lines(pilot.app)[-1]
    monkeypatch.setattr(replay_module, "PACE", 0.02)
    async with replay(EASY).run_test(size=SMALL) as pilot:
        await pilot.press("end", "left", "left", "left", "space")
        await until(pilot, "Solved by logic")
        assert "Play" in lines(pilot.app)[-1]


@pytest.mark.parametrize("language", ["en", "ja"])
@in_a_loop
async def test_at_80_by_24_every_candidate_shows_and_the_walls_stay_still(language):
    async with replay(X_WING, language=language).run_test(size=SMALL) as pilot:
        await pilot.press("p")
        view, walls = pilot.app.screen, set()
        for number in range(1, view.storyboard.last + 1, 3):
            view.go_to(number)
            board = [view.body.board.render_line(y).text for y in range(view.body.board.size.height)]
            walls.add(tuple((y, x) for y, line in enumerate(board) for x, char in enumerate(line) if char in "│─"))
            rows = [line.strip()[2:].replace("│", "") for line in board if "│" in line]
            for (row, column), cell in view.storyboard[number].picture().cells.items():
                shown = filter(str.isdigit, rows[row][8 * column : 8 * column + 8])
                assert sorted(shown) == sorted(cell.text or [mark.text for mark in cell.marks])
        assert len(walls) == 1


@in_a_loop
async def test_a_board_that_would_overflow_opens_small_with_the_steps_own_marks():
    async with replay(X_WING).run_test(size=(56, 24)) as pilot:
        await pilot.press("p", "right")
        assert "c9" in screen(pilot.app) and "3478" not in screen(pilot.app) and "[9]" in lines(pilot.app)[8]
        await pilot.press("z")
        assert "c9" not in screen(pilot.app) and "3478" in screen(pilot.app) and "Zoom" in screen(pilot.app)


@in_a_loop
async def test_lines_are_drawn_in_a_frame_that_stays_still():
    async with replay("1 0 0 2\n0 2 0 0\n0 3 0 3\n0 0 0 1", pipeline=None).run_test(size=SMALL) as pilot:
        corners, first = set(), screen(pilot.app)
        for key in "right", "right", "end":
            corners |= {(y, line.index("┘")) for y, line in enumerate(lines(pilot.app)) if "┘" in line}
            await pilot.press(key)
        assert len(corners) == 1 and "━" not in first and "━" in screen(pilot.app)
        assert "Paint" not in first


@in_a_loop
async def test_cell_names_wear_the_colors_of_their_roles():
    async with replay(X_WING).run_test(size=SMALL) as pilot:
        await pilot.press("right")
        text, palette = pilot.app.screen.body.prose.text, Palette(pilot.app.current_theme)
        styles = {text.plain[span.start : span.end]: span.style for span in text.spans}
        assert styles == {"r5c4": palette.text("base"), "r6c4": palette.text("base"), "r9c4": palette.text("remove")}


@in_a_loop
async def test_paint_opens_in_the_layers_and_follows_the_step_unless_one_is_chosen():
    async with replay(X_WING).run_test(size=SMALL) as pilot:
        await pilot.press("right")
        assert "Layer 9" in screen(pilot.app) and "Layer 2" not in screen(pilot.app)
        await pilot.press("2")
        assert "Layer 9" in screen(pilot.app) and "Layer 2" in screen(pilot.app)
        await pilot.resize_terminal(*LARGE)
        await until(pilot, "Layer 5")
        assert all(f"Layer {digit}" in screen(pilot.app) for digit in range(1, 10))
        await pilot.press("p")
        assert "Layer 9" not in screen(pilot.app)


@pytest.mark.parametrize(
    ("text", "settings", "said"),
    [(X_WING, {"up_to": 2.0}, "Stuck after 0 steps"), ("123456789" + "." * 72, {}, "Two of them differ at")],
)
@in_a_loop
async def test_a_puzzle_that_logic_leaves_unsolved_ends_on_its_verdict_and_no_grade(text, settings, said):
    async with replay(text, **settings).run_test(size=SMALL) as pilot:
        await pilot.press("end")
        assert said in screen(pilot.app) and "Rated" not in screen(pilot.app)


@in_a_loop
async def test_a_title_shows_as_typed_and_no_size_breaks_the_screen():
    async with replay(EASY, "[bold]x[/]\x1b").run_test(size=SMALL) as pilot:
        for size in (20, 6), (1, 1), (200, 12), SMALL:
            await pilot.resize_terminal(*size)
            await pilot.press("right", "p")
        assert "[bold]x[/]\ufffd" in lines(pilot.app)[0]


def held_back(then=None, puzzle=EASY, pipeline="paint"):
    """An app whose solver waits after its third step, until it is let go or cancelled."""
    go, stopped = threading.Event(), threading.Event()

    class Slow(Settings):
        def explain(self, puzzle, audience):
            try:
                return super().explain(puzzle, audience)
            finally:
                stopped.set()

    class Waiting(LiveStoryboard):
        shown = 0

        def show(self, step):
            super().show(step)
            self.shown += 1
            while self.shown == 3 and not go.wait(0.01):
                clock.tick()
            if then and go.is_set():
                raise then

    storyboard = Waiting(read(puzzle), Slow(pipeline))
    return Rizume(lambda: Replay(storyboard)), go, stopped


@in_a_loop
async def test_keys_answer_while_it_solves_and_quitting_stops_the_solver():
    app, _, stopped = held_back()
    async with app.run_test(size=SMALL) as pilot:
        await pilot.press("end")
        await until(pilot, "Step 3/3+")
        await pilot.press("left")
        assert "Step 2/3+" in screen(app) and "solving" in screen(app) and not stopped.is_set()
        await pilot.press("q")
    assert stopped.wait(20)


@pytest.mark.parametrize(("fault", "said"), [(None, "Solved by logic"), (ProofError("a faulty step"), "a faulty step")])
@in_a_loop
async def test_end_keeps_up_with_the_solver_until_its_verdict_or_its_error(fault, said):
    app, go, _ = held_back(fault)
    async with app.run_test(size=SMALL) as pilot:
        await pilot.press("end")
        await until(pilot, "Step 3/3+")
        go.set()
        await until(pilot, said)


@in_a_loop
async def test_the_key_step_shows_as_soon_as_it_is_known_unless_the_viewer_has_moved_on():
    for keys in ["k"], ["k", "right"]:
        app, go, _ = held_back(puzzle=CHAINS, pipeline=OWN_ROWS)
        async with app.run_test(size=SMALL) as pilot:
            await pilot.press(*keys)
            go.set()
            await until(pilot, "Step ")
            await pilot.app.workers.wait_for_complete()
            await until(pilot, "Step 1/" if "right" in keys else "This is the key step")
            assert app.screen.storyboard.key_step > 1
            assert app.screen.playhead.number == (app.screen.storyboard.key_step if keys == ["k"] else 1)
