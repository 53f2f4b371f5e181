"""After a change that is meant, look at the report and run `pytest tests/tui/playing --snapshot-update`."""

from functools import partial

import pytest

from rizume.settings import Settings
from rizume.tui.app import Rizume
from rizume.tui.playing.new_puzzle import NewPuzzleDialog
from tests.tui.driving import LARGE, SMALL, X_WING
from tests.tui.playing.apps import playing, press, typing_in

SCENES = {
    "playing": (partial(playing, X_WING), "a 8 h h h h"),
    "typing": (partial(typing_in, "sudoku"), "5 3 0 5 enter"),
    "shapes": (partial(typing_in, "arithmetic"), "s down right"),
    "ordering": (lambda language: Rizume(lambda: NewPuzzleDialog("sudoku", Settings(language=language))), "down right"),
}


@pytest.mark.parametrize("scene", SCENES)
@pytest.mark.parametrize("look", ["small", "large-light-ja"])
def test_screen(snap_compare, scene, look):
    (app, keys), small = SCENES[scene], look == "small"
    keys = partial(press, keys=keys if small else f"t {keys}")
    assert snap_compare(app(language="en" if small else "ja"), run_before=keys, terminal_size=SMALL if small else LARGE)
