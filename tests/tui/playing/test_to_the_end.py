"""Each kind is played to the end on the screen, by keys or with the mouse."""

import pytest
from textual.events import Key

from rizume.tui.help import Help
from tests.playing.games import BRIDGES, FENCES, FUTOSHIKI, LINES, SHADES, entries, solution_of
from tests.tui.driving import SMALL, X_WING, in_a_loop, screen
from tests.tui.playing.apps import drag, playing, press, said

pytestmark = pytest.mark.usefixtures("plug_ins")
BY_KEYS = {
    "numberlink": (
        LINES,
        "space down down down right right right up space left left up space up right right",
    ),
    "skeleton": ("□7\n×□\n□53", "1 tab 9 tab 1"),
    "letters": ("send-more-money", "9 tab 5 tab 6 tab 7 tab 1 tab 0 tab 8 tab 2"),
    "map without givens": ("five-states", "B right 1 right G r e e n down B left 2"),
    "futoshiki": (FUTOSHIKI, "3 tab 2 tab 1 tab 1 tab 3 tab 2 tab 2 tab 1 tab 3"),
    "magic": ("magic-3x3", "4 tab 3 tab 8 tab 9 tab 7 tab 6"),
    "magic with a sum to find": ("23 . 19\n. 17 .\n15 . .", "9 tab 5 1 tab 1 3 tab 2 1 tab 2 5 tab 1 1"),
    "magic below 0": ("magic-negative", "- 4 tab 1 tab - 2 tab 0 tab - 1 tab 4 tab - 3"),
    "magic in decimals": ("magic-decimals", "2 . 2 tab 0 . 6 tab 1 tab 1 . 5 tab 2 tab 1 . 3 tab 0 . 8"),
    "fences": (FENCES, "space right down right down down left left up up up"),
    "shades": (SHADES, "shift+right shift+right space down right space right m down space left space"),
    "bridges": (BRIDGES, "1 e shift+up shift+left shift+right left left shift+down shift+up"),
}


async def type_fast(pilot, keys):
    for key in keys.split():
        pilot.app.post_message(Key(key, " " if key == "space" else key if len(key) == 1 else None))
        if key == "e":  # it may change the screen
            await pilot.pause()
    await pilot.pause()


@pytest.mark.parametrize("name", BY_KEYS)
@in_a_loop
async def test_by_keys(name, saves):
    text, keys = BY_KEYS[name]
    *before, last = keys.split()
    async with playing(text).run_test(size=SMALL) as pilot:
        await type_fast(pilot, " ".join(before))
        assert "Well done" not in said(pilot) and "clash" not in said(pilot)
        await press(pilot, last)
        assert "Well done" in said(pilot), screen(pilot.app)
    assert len(list(saves.folder.iterdir())) == 1 and not list(saves.unfinished())


@pytest.mark.parametrize("sample", ["logic-bake-sale", "map-first-colors"])
@in_a_loop
async def test_names_are_typed_or_chosen_from_the_list(sample):
    async with playing(sample).run_test(size=SMALL) as pilot:
        page = pilot.app.screen
        solution = solution_of(page.game)
        for turn in range(page.game.review.left):
            name = page.field.value_in(solution)
            number = page.values.index(name) + 1
            assert f"{number} {name}" in said(pilot) and not page.game.won
            assert sample != "logic-bake-sale" or "9. plum < ginger" in said(pilot)
            await type_fast(pilot, f"{number if turn % 2 else ' '.join(name.capitalize())} tab")
        assert "Well done" in said(pilot) and page.game.at == turn + 1


@in_a_loop
async def test_a_drag_is_one_move_and_going_back_takes_the_line_back():
    async with playing(LINES).run_test(size=SMALL) as pilot:
        await pilot.pause()
        page = pilot.app.screen
        game, cell = page.game, page.board_layout.cell
        await drag(pilot, *map(cell, [(0, 0), (1, 0), (1, 1), (1, 0), (3, 0), (3, 3)]))
        assert (len(entries(game)), game.at, "2 to go" in said(pilot)) == (6, 1, True)
        await drag(pilot, cell((1, 2)), cell((1, 3)), button=3)
        await drag(pilot, page.board_layout.border(((1, 2), (2, 2))), button=3)
        assert game.puzzle.names(game.now.crosses) == ["r2c3-r2c4", "r2c3-r3c3"]
        await drag(pilot, cell((3, 0)), cell((3, 1)))
        assert len(entries(game)) == 5
        await drag(pilot, page.board_layout.border(((3, 0), (3, 1))))
        await drag(pilot, cell((2, 1)), cell((2, 3)))
        await drag(pilot, cell((1, 1)), cell((0, 1)), cell((0, 3)))
        assert "Well done" in said(pilot)
        await press(pilot, "d")
        assert len(entries(game)) == 8


@in_a_loop
async def test_fences_are_dragged_from_dot_to_dot_and_cells_are_painted():
    async with playing(FENCES).run_test(size=SMALL) as pilot:
        await pilot.pause()
        page = pilot.app.screen
        await drag(pilot, page.board_layout.border(((-1, 0), (0, 0))))
        assert entries(page.game) == ["r1c1-top"]
        await drag(pilot, *map(page.board_layout.corner, [(0, 1), (1, 1), (1, 2), (3, 2)]))
        assert sorted(entries(page.game)) == ["r1c1-top", "r1c2-left", "r2c2-right", "r2c2-top", "r3c2-right"]
    async with playing(SHADES).run_test(size=SMALL) as pilot:
        await pilot.pause()
        game, cell = pilot.app.screen.game, pilot.app.screen.board_layout.cell
        await drag(pilot, *map(cell, [(0, 0), (0, 1), (0, 2)]))
        await drag(pilot, cell((1, 1)), cell((1, 2)), button=3)
        assert (game.at, len(entries(game)), screen(pilot.app).count("•")) == (2, 3, 2)


@in_a_loop
async def test_a_wrong_cross_is_named_and_a_line_can_be_asked_about():
    async with playing("first-lines").run_test(size=SMALL) as pilot:
        await press(pilot, "m down h")
        assert "There is a mistake" in said(pilot) and "r1c1-r2c1" in said(pilot) and "no line" not in said(pilot)
        await press(pilot, "y down")
        assert "r1c1-r2c1 is linked, as" in said(pilot)
        await press(pilot, "enter")
        game = pilot.app.screen.game
        assert (entries(game), game.now.crosses) == (["r1c1-r2c1"], 0)


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("text", [X_WING, LINES, SHADES, BRIDGES])
@in_a_loop
async def test_the_help_fits_a_small_terminal(text, language):
    async with playing(text, language=language).run_test(size=SMALL) as pilot:
        await press(pilot, "question_mark")
        assert isinstance(pilot.app.screen, Help) and "tui.help" not in screen(pilot.app)
        assert pilot.app.screen.query_one("VerticalScroll").max_scroll_y == 0, screen(pilot.app)


@in_a_loop
async def test_a_name_in_two_places_clashes_and_the_palette_can_undo_it():
    async with playing("logic-bake-sale").run_test(size=SMALL) as pilot:
        await type_fast(pilot, "A right A")
        assert "A clash: Ada is in position 1, and Ada is in position 2." in said(pilot)
        await next(command for command in pilot.app.screen.commands() if command.title == "Undo").callback()
        assert "clash" not in said(pilot) and entries(pilot.app.screen.game) == ["Ada=1"]
