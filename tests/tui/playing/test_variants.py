import pytest

from rizume.formats.reading import Reading
from tests.playing.games import entries
from tests.tui.driving import SMALL, in_a_loop, screen
from tests.tui.playing.apps import playing, press, said
from tests.view.variants import KILLER, LINES, SIGNS

ONE_CAGE = "kind: sudoku\ncages: r1c1 r1c2 = 5"


@pytest.mark.parametrize(
    ("clues", "keys", "told"),
    [
        ("rules: [anti-king]", "right right 5 right down 5", "That follows from the king's move rule."),
        ("rules: [falling-diagonal]", "5 down down down right right right 5", "They share diagonal 1."),
        ("thermometers: r1c1-r1c3", "5 right 4", "That follows from the thermometer from r1c1 to r1c3."),
        ("cages: r1c1-r1c3 = 8", "9", "A rule is broken: the 8 cage at r1c1 cannot be filled."),
    ],
)
@in_a_loop
async def test_a_clash_names_its_rule(clues, keys, told):
    async with playing(f"kind: sudoku\n{clues}").run_test(size=SMALL) as pilot:
        await press(pilot, keys)
        assert told in said(pilot)


@in_a_loop
async def test_the_rule_of_45_is_left_for_the_player_to_find():
    async with playing(KILLER).run_test(size=SMALL) as pilot:
        await press(pilot, "down 3")
        assert not pilot.app.screen.game.review.clashing
        await press(pilot, "h")
        assert "r2c2 is wrong" in said(pilot)


@in_a_loop
async def test_a_board_with_cages_stays_whole_as_its_marks_grow():
    async with playing(ONE_CAGE).run_test(size=SMALL) as pilot:
        await press(pilot, "space 1 2 3")
        assert "r9" in screen(pilot.app) and "123" in screen(pilot.app)
        await press(pilot, "5 7")
        assert all(text in screen(pilot.app) for text in ("12357", "c9", "r9"))


@in_a_loop
async def test_a_board_with_all_its_marks_is_whole_until_a_hint_needs_the_room():
    async with playing("thermometers-and-arrows").run_test(size=SMALL) as pilot:
        await press(pilot, "a h h")
        assert pilot.app.screen.board.max_scroll_x == pilot.app.screen.board.max_scroll_y == 0
        await press(pilot, "h")
        assert pilot.app.screen.query_one("#said").size.height > 2


@pytest.mark.parametrize("text", [KILLER, LINES, SIGNS], ids=["killer", "lines", "signs"])
@in_a_loop
async def test_hints_lead_to_the_end(text):
    async with playing(text).run_test(size=SMALL) as pilot:
        game = pilot.app.screen.game
        for _ in range(16):
            if not game.won:
                await press(pilot, "h h h h enter")
        assert game.won


@in_a_loop
async def test_a_saved_game_keeps_its_clues(saves):
    async with playing(LINES).run_test(size=SMALL) as pilot:
        await press(pilot, "1")
        assert "Thermometer: digits rise from the bulb." in said(pilot)
    ((_, game),) = saves.unfinished()
    assert entries(game) == ["r1c1=1"] and game.puzzle.clues == Reading().one(LINES).clues
