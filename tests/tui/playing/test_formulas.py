"""A formula with a condition, played."""

from tests.tui.driving import SMALL, in_a_loop, until
from tests.tui.playing.apps import playing, press, said


@in_a_loop
async def test_a_formula_shows_its_condition_and_is_played():
    async with playing("□^2+1=□□\nwhere □ in 1, 4, 7").run_test(size=SMALL) as pilot:
        await until(pilot, "3 to go")
        assert "blank is 1, 4 or 7" in said(pilot)
        await press(pilot, "4 right right right 1")
        await until(pilot, "1 to go")
        await press(pilot, "right 7")
        assert "to go" not in said(pilot)


@in_a_loop
async def test_a_hint_names_a_dead_end_though_a_formula_has_no_model():
    async with playing("A×B+C=DA").run_test(size=SMALL) as pilot:
        await until(pilot, "4 to go")
        await press(pilot, "1 right 2 h")
        assert "A is wrong" in said(pilot)
