import pytest

from tests.playing.conftest import plug_ins, saves

__all__ = ["plug_ins", "saves"]


@pytest.fixture(autouse=True)
def stopped_timer(monkeypatch):
    """A test counts the seconds itself."""
    monkeypatch.setattr("rizume.tui.playing.play_screen.BEAT", 10**6)
