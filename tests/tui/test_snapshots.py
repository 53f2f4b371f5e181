"""After a change that is meant, look at the report and run `pytest tests/tui --snapshot-update`."""

import pytest

from rizume.settings import Settings
from rizume.tui.app import Rizume
from rizume.tui.library import Library
from rizume.tui.shelf import of_samples
from tests.tui.driving import EASY, LARGE, SMALL, X_WING, replay
from tests.tui.test_replay import SAMPLES

SCENES = {
    "board": (X_WING, "en", SMALL, "p right"),
    "board-ja": (X_WING, "ja", SMALL, "p right"),
    "layers": (EASY, "en", SMALL, "right"),
    "roomy-light": (X_WING, "en", LARGE, "t p right"),
    "help-ja": (EASY, "ja", SMALL, "question_mark"),
}


@pytest.mark.parametrize("scene", SCENES)
def test_replay(snap_compare, scene):
    text, language, size, keys = SCENES[scene]
    assert snap_compare(replay(text, language=language), press=keys.split(), terminal_size=size)


def test_library(snap_compare):
    assert snap_compare(Rizume(lambda: Library(of_samples(SAMPLES), Settings())), press=["down"], terminal_size=SMALL)
