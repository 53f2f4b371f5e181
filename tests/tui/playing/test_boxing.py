"""Rectangles are dragged out, by keys or with the mouse."""

from rizume.formats.stored import games
from tests.tui.driving import SMALL, in_a_loop
from tests.tui.playing.apps import drag, playing, press, said

BOARD = "Shikaku\n. 2 .\n. 2 2"


def drawn(pilot):
    game = pilot.app.screen.game
    return game.puzzle.names(game.now.entries)


@in_a_loop
async def test_by_keys(saves):
    async with playing(BOARD).run_test(size=SMALL) as pilot:
        await press(pilot, "space down space")
        assert "no number in it" in said(pilot)
        await press(pilot, "up right shift+right space")
        assert drawn(pilot) == ["r1c2:r1c3"]
        await press(pilot, "h")
        assert "mistake" in said(pilot)
        await press(pilot, "space down space")
        assert drawn(pilot) == ["r1c3:r2c3"]
        await press(pilot, "u")
        assert drawn(pilot) == ["r1c2:r1c3"]
        await press(pilot, "r left space left space h h h h enter")
        assert "Well done" in said(pilot)
        assert games.read(games.write(pilot.app.screen.game)).won


@in_a_loop
async def test_with_the_mouse(saves):
    async with playing(BOARD).run_test(size=SMALL) as pilot:
        cell = pilot.app.screen.board_layout.cell
        await drag(pilot, cell((0, 0)), cell((0, 2)))
        assert "has 3 cells, which does not fit the 2 at r1c2" in said(pilot)
        await drag(pilot, cell((0, 1)), cell((1, 1)), cell((0, 0)))
        await drag(pilot, cell((0, 0)))
        assert drawn(pilot) == ["r1c1:r1c2"]
        await press(pilot, "y")
        assert "the 2 at r1c2 takes r1c1:r1c2" in said(pilot).lower()
        await drag(pilot, cell((0, 0)), button=3)
        assert drawn(pilot) == []
