"""The replay while the count is pending, and when it confirms, fails or gives up."""

import pytest

from rizume.settings import Settings
from rizume.tui.app import Rizume
from rizume.tui.replay.live_storyboard import LiveStoryboard
from rizume.tui.replay.screen import Replay
from tests.counts import AMBIGUOUS, SOUND, HeldCount
from tests.support import read
from tests.tui.driving import LARGE, in_a_loop, lines, screen, until


@pytest.fixture
def held(monkeypatch):
    return HeldCount(monkeypatch)


def watch(text, language="en"):
    storyboard = LiveStoryboard(read(text), Settings(language=language))
    return Rizume(lambda: Replay(storyboard)), storyboard


async def to_first_doubted(pilot, storyboard):
    await until(pilot, "? unconfirmed, counting")
    await pilot.press(*["right"] * storyboard.first_doubted)


@in_a_loop
async def test_steps_are_marked_until_the_count_confirms_them(held):
    app, storyboard = watch(SOUND)
    async with app.run_test(size=LARGE) as pilot:
        await to_first_doubted(pilot, storyboard)
        number = storyboard.first_doubted
        assert f"›{number:>3}?" in screen(app) and "?]" in screen(app) and "has not confirmed" in screen(app)
        await pilot.press("c")
        assert storyboard.settings.solver.seconds is None
        held.go.set()
        await until(pilot, f"›{number:>3} ")
        assert "unconfirmed" not in screen(app) and "?]" not in screen(app) and "has not" not in screen(app)
        assert f"Step {number}/" in lines(app)[0]


@pytest.mark.parametrize("keys", [[], ["end"], ["s"], ["a"]])
@in_a_loop
async def test_withdrawn_steps_vanish_with_a_notice(keys, held):
    app, storyboard = watch(AMBIGUOUS)
    async with app.run_test(size=LARGE, notifications=True) as pilot:
        await to_first_doubted(pilot, storyboard)
        replay, first = app.screen, storyboard.first_doubted
        await pilot.press(*keys)
        held.go.set()
        await until(pilot, "There are several")
        assert app.screen is replay and not replay.playhead.depth
        assert keys == ["end"] or replay.playhead.number == first - 1
        await pilot.press("end")
        await until(pilot, "The end · ambiguous")
        assert not any(step.assumes for step in storyboard.steps) and len(storyboard.steps) == len(
            storyboard.trace.steps
        )


@pytest.mark.parametrize(
    ("language", "offer", "solved"), [("en", "Press c", "The end · solved"), ("ja", "c を押すと", "ほかに解は")]
)
@in_a_loop
async def test_a_key_goes_on_with_a_count_that_gave_up(language, offer, solved, held):
    held.give_up.set()
    app, storyboard = watch(SOUND, language)
    async with app.run_test(size=LARGE) as pilot:
        await pilot.press("end")
        await until(pilot, offer)
        steps = list(storyboard.steps)
        assert storyboard.trace.verdict == "unconfirmed" and "?" in lines(app)[0]
        held.go.set()
        await pilot.press("c")
        await until(pilot, solved)
        assert storyboard.steps == steps and "?" not in lines(app)[0]
