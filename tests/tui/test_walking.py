"""Into chains, what-ifs and solutions, and on to the interesting steps."""

import re
from dataclasses import replace

from rizume.engine.bits import bits
from rizume.engine.model.step import Case
from rizume.formats.stored import traces
from rizume.settings import Settings
from rizume.techniques.common.what_if import refutation
from rizume.tui.replay.live_storyboard import LiveStoryboard
from rizume.tui.replay.playhead import Playhead
from tests import support
from tests.tui.driving import CHAINS, EASY, LARGE, SMALL, TWO_WAYS, in_a_loop, lines, screen, solved, until, watching


def place_of(app, text):
    y, line = next((y, line) for y, line in enumerate(lines(app)) if text in line)
    return line.index(text), y


def nested():
    """The solve's what-if, put inside another that supposes something true."""
    trace = solved(CHAINS)
    inner, (solution,) = trace.steps[21], trace.outcome.solutions
    true = bits(solution & trace.states[21].open)[-1]
    outer = refutation(Case(true, True, [inner], inner.cases[0].breaks))
    return replace(trace, steps=[*trace.steps[:21], replace(outer, technique="what-if", rating=9.0)])


@in_a_loop
async def test_a_chain_grows_a_link_at_a_time_and_leads_back_to_its_step():
    async with watching(solved(CHAINS)).run_test(size=SMALL) as pilot:
        await pilot.press("n")
        assert all(text in screen(pilot.app) for text in ("Step 20/56", "(6)", "₆", "⁶"))
        await pilot.press("enter", "right")
        assert "Links 2/7" in screen(pilot.app) and "²" in screen(pilot.app) and "³" not in screen(pilot.app)
        await pilot.press("end")
        assert "Either way" in screen(pilot.app)
        await pilot.press("right")
        assert "Step 20/56" in screen(pilot.app) and "/7" not in screen(pilot.app)


@in_a_loop
async def test_the_trail_shows_every_supposition_and_a_click_on_it_steps_out():
    async with watching(nested()).run_test(size=SMALL) as pilot:
        await pilot.press("h", "enter", "n", "enter", "end")
        breadcrumbs = next(line for line in lines(pilot.app) if "└ If" in line)
        assert breadcrumbs.count("If r") == 2 and "2/3" in breadcrumbs and "4/4" in breadcrumbs
        assert "this case is impossible" in screen(pilot.app)
        await pilot.click(offset=place_of(pilot.app, "If r"))
        assert "2/3" in screen(pilot.app) and "4/4" not in screen(pilot.app)
        await pilot.press("escape")
        assert "└ If" not in screen(pilot.app) and "Step 22/22" in screen(pilot.app)


def test_a_case_replays_its_own_positions_up_to_the_broken_rule_also_from_a_saved_trace():
    for trace in solved(CHAINS), traces.load_trace(support.stored(solved(CHAINS))):
        playhead = Playhead(LiveStoryboard(trace, Settings()))
        playhead.go_to(22)
        (case,), before = playhead.frame.step.cases, playhead.frame.state
        playhead.enter()
        first, *_, last = playhead.level.frames
        assert first.state is before and not case.breaks.broken(before) and case.breaks.broken(last.state)
        assert {"suppose", "broken"} <= {cell.shade for cell in last.picture().cells.values()}


@in_a_loop
async def test_a_saved_chain_is_walked_in_plain_words():
    async with watching(traces.load_trace(support.stored(solved(CHAINS)))).run_test(size=SMALL) as pilot:
        await pilot.press("n", "enter", "right")
        assert re.search(r"Then r\dc\d cannot be \d, so r\dc\d is \d\.", screen(pilot.app))


@in_a_loop
async def test_solutions_are_paged_with_the_cells_that_differ_marked():
    async with watching(solved(TWO_WAYS)).run_test(size=SMALL) as pilot:
        marked = []
        for keys in ("end", "right"), ("right", "right"):
            await pilot.press(*keys)
            marked.append(re.findall(r"<(\d)>", "".join(lines(pilot.app)[:15])))
        assert len(marked[0]) == len(marked[1]) == 4 and all(map(str.__ne__, *marked))
        assert "Solutions 2/2" in screen(pilot.app)


@in_a_loop
async def test_hard_steps_are_found_by_key_and_by_a_click_on_the_profile():
    async with watching(solved(CHAINS)).run_test(size=SMALL, notifications=True) as pilot:
        for keys, number in ("n n", 22), ("N", 20), ("end h", 22), ("end N", 28):
            await pilot.press(*keys.split())
            assert f"Step {number}/" in lines(pilot.app)[0]
        await pilot.click(offset=(lines(pilot.app)[-2].index("█"), SMALL[1] - 2))
        assert "Step 22/" in lines(pilot.app)[0]
        await pilot.click(offset=place_of(pilot.app, "Next hard"))
        assert "Step 23/" in lines(pilot.app)[0]
        await pilot.press("end", "n")
        await until(pilot, "No hard step comes after")


@in_a_loop
async def test_a_key_goes_to_the_key_step_which_says_what_it_opens():
    trace = solved(CHAINS)
    async with watching(trace).run_test(size=LARGE) as pilot:
        await pilot.press("k")
        assert f"Step {trace.key_step}/" in lines(pilot.app)[0]
        assert "This is the key step. After this," in screen(pilot.app) and "★" in screen(pilot.app)
    async with watching(solved(EASY)).run_test(size=SMALL, notifications=True) as pilot:
        await pilot.press("k")
        await until(pilot, "no key step")


@in_a_loop
async def test_a_run_of_singles_is_folded_until_the_viewer_is_in_it():
    async with watching(solved(CHAINS)).run_test(size=LARGE) as pilot:
        await pilot.pause()
        await pilot.click(offset=place_of(pilot.app, "19 routine steps"))
        assert "Step 1/" in screen(pilot.app) and "19 routine steps" not in screen(pilot.app)


@in_a_loop
async def test_the_speed_of_play_can_be_chosen():
    async with watching(solved(CHAINS)).run_test(size=SMALL) as pilot:
        await pilot.press("space", "minus")
        assert "×0.5" in lines(pilot.app)[-1]
        await pilot.press(*["plus"] * 6)
        assert "×8" in lines(pilot.app)[-1]


@in_a_loop
async def test_the_other_steps_are_listed_and_each_can_be_looked_at():
    async with watching(solved(CHAINS)).run_test(size=SMALL) as pilot:
        await pilot.press("right", "a")
        await until(pilot, "r5c9 is 9")
        await pilot.press("down", "enter")
        assert "Steps possible here 2/" in screen(pilot.app)
        frames = pilot.app.screen.playhead.level.frames
        assert len({(frame.step.set, frame.step.remove) for frame in frames}) == len(frames)
        await pilot.press("escape")
        assert "Step 1/" in screen(pilot.app) and "possible here" not in screen(pilot.app)


@in_a_loop
async def test_the_lesson_is_that_of_the_step_and_brings_its_example():
    async with watching(solved(CHAINS)).run_test(size=LARGE) as pilot:
        await pilot.press("right", "l")
        assert "Lesson · Hidden single" in lines(pilot.app)[0]
        await until(pilot, "Example, from the sample")
        await pilot.press("escape")
        assert "Step 1/" in screen(pilot.app)


@in_a_loop
async def test_no_color_means_none_and_the_signs_still_tell(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with watching(solved(CHAINS)).run_test(size=SMALL) as pilot:
        await pilot.press("t", "h", "enter", "right")
        styles = [piece.style for strip in pilot.app.screen._compositor.render_strips() for piece in strip]
        assert all(color is None or color.is_default for style in styles for color in (style.color, style.bgcolor))
        assert all(sign in "".join(lines(pilot.app)[:15]) for sign in "?=")
