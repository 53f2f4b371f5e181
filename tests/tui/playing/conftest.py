import pytest

from rizume.playing.saves import HOME_VARIABLE, Saves


@pytest.fixture(autouse=True)
def saves(tmp_path, monkeypatch):
    """A relative folder, so that its name is the same in every picture."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv(HOME_VARIABLE, "games")
    return Saves()
