"""Running the app by its keys, and reading its screen."""

import asyncio
from functools import wraps

from rizume.settings import Settings
from rizume.tui.app import Rizume
from rizume.tui.reel import Reel
from rizume.tui.replay import Replay
from tests.support import read

EASY = "72.......4.9537.825...1......1.2.56335.68.1.9976...42.6.724183...5978.4.28.36591."
#: Under `paint`, it opens with a pointing pair and an X-Wing.
X_WING = "1.....569492.561.8.561.924...964.8.1.64.1....218.356.4.4.5...169.5.614.2621.....5"
SMALL, LARGE = (80, 24), (140, 45)


def in_a_loop(test):
    @wraps(test)
    def run(*args, **fixtures):
        asyncio.run(test(*args, **fixtures))

    return run


def replay(text, title="", **settings):
    """Solved beforehand, so that no picture depends on the solver's speed; by `paint`, whose rows stay as they are."""
    chosen = Settings(**{"pipeline": "paint", **settings})
    return Rizume(lambda: Replay(Reel(chosen.solve(read(text)), chosen), title))


def lines(app):
    return [strip.text for strip in app.screen._compositor.render_strips()]


def screen(app):
    return "\n".join(lines(app))


async def until(pilot, text):
    for _ in range(400):
        await pilot.pause(0.05)
        if text in screen(pilot.app):
            return
    raise AssertionError(f"{text!r} never showed:\n{screen(pilot.app)}")
