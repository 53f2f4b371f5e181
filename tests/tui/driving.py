"""Running the app by its keys, and reading its screen."""

import asyncio
from functools import cache, wraps
from pathlib import Path

from rizume.engine.solving.options import SolverOptions
from rizume.formats.puzzle_list import of_samples
from rizume.formats.samples import Sample
from rizume.settings import Settings
from rizume.tui.app import Rizume
from rizume.tui.library import Library
from rizume.tui.replay.live_storyboard import LiveStoryboard
from rizume.tui.replay.screen import Replay
from tests.support import read

EASY = "72.......4.9537.825...1......1.2.56335.68.1.9976...42.6.724183...5978.4.28.36591."
#: Under `paint`, it opens with a pointing pair and an X-Wing.
X_WING = "1.....569492.561.8.561.924...964.8.1.64.1....218.356.4.4.5...169.5.614.2621.....5"
#: Under OWN_ROWS, step 20 is a chain of six links and step 22 a what-if.
CHAINS = ".812..9..7....1..85..3...4.3..1..4.2..8...3..1.2..4..5.7...2..32..8....4..4..952."
#: Its four blanks can be filled in two ways.
TWO_WAYS = "7.849635.4.953768.563812794841729563352684179976153428697241835135978246284365917"
OWN_ROWS = str(Path(__file__).with_name("pipeline.yaml"))
SAMPLES = [
    Sample("gentle", "sudoku", EASY, 1.2, "easy", "hidden-single", {}),
    Sample("wings", "sudoku", X_WING, 3.2, "hard", "x-wing", {}),
    Sample("lines", "numberlink", "1 0 0 2\n0 2 0 0\n0 3 0 3\n0 0 0 1", 1.0, "easy", "", {}),
]
SMALL, LARGE = (80, 24), (140, 45)


def in_a_loop(test):
    @wraps(test)
    def run(*args, **fixtures):
        asyncio.run(test(*args, **fixtures))

    return run


def replay(text, title="", **settings):
    """Solved beforehand, so that no picture depends on the solver's speed; by `paint`, whose rows stay as they are."""
    chosen = Settings(**{"pipeline": "paint", **settings})
    return Rizume(lambda: Replay(LiveStoryboard(chosen.explain(read(text)), chosen), title))


@cache
def solved(text):
    return Settings(OWN_ROWS, solver=SolverOptions(limit=24)).explain(read(text, "sudoku"))


def watching(trace, language="en"):
    return Rizume(lambda: Replay(LiveStoryboard(trace, Settings(OWN_ROWS, language=language))))


def library(language="en"):
    return Rizume(lambda: Library(of_samples(SAMPLES), Settings(language=language)))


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
