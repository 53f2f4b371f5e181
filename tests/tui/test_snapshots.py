"""After a change that is meant, look at the report and run `pytest tests/tui --snapshot-update`."""

import pytest

from rizume.jobs import lessons
from tests.tui.driving import CHAINS, EASY, LARGE, SMALL, TWO_WAYS, X_WING, library, replay, solved, watching

#: Each is taken small, dark and in one language; and large, light and in the other.
SCENES = {
    "board": (lambda language: replay(X_WING, language=language), "p right"),
    "layers": (lambda language: replay(EASY, language=language), "right"),
    "chain": (lambda language: watching(solved(CHAINS), language), "n"),
    "what-if": (lambda language: watching(solved(CHAINS), language), "h enter right"),
    "solutions": (lambda language: watching(solved(TWO_WAYS), language), "end enter"),
    "steps": (lambda language: watching(solved(CHAINS), language), "n s"),
    "lesson": (lambda language: watching(solved(CHAINS), language), "n l"),
    "help": (lambda language: replay(EASY, language=language), "question_mark"),
    "library": (library, "down"),
    "open": (library, "o down"),
}


@pytest.mark.parametrize("size", [SMALL, LARGE], ids=["small", "large"])
@pytest.mark.parametrize("scene", SCENES)
def test_screen(snap_compare, monkeypatch, scene, size):
    trace = solved(CHAINS)
    monkeypatch.setattr(lessons, "example", lambda *_: ("chains", trace.states[19], trace.steps[19]))
    monkeypatch.setattr("rizume.tui.open_dialog.completions", lambda _: ["../", "books/", "monday.txt"])
    build, keys = SCENES[scene]

    async def press(pilot):
        await pilot.press(*["t"] * (size == LARGE), *keys.split())
        await pilot.app.workers.wait_for_complete()
        for line in pilot.app.screen.query("Input"):
            line.cursor_blink = False

    japanese = (list(SCENES).index(scene) + (size == LARGE)) % 2
    assert snap_compare(build("ja" if japanese else "en"), run_before=press, terminal_size=size)
