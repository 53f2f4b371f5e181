"""`export -o` never replaces what it reads."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.fonts import box_font
from tests.tui.driving import EASY

GAME = Path(__file__).parents[1] / "fixtures/game-1.json"
REFUSAL = "also an input"


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = Path("game.json")
    path.write_bytes(GAME.read_bytes())
    yield path
    assert path.read_bytes() == GAME.read_bytes()


@pytest.mark.parametrize("name", ["game.json", "./game.json", "none/../game.json", "game.json/", "soft", "hard"])
def test_an_input_is_known_by_any_name(rizume, game, name):
    Path("soft").symlink_to(game)
    os.link(game, "hard")
    run = rizume("export", "x-wing", game.absolute(), "--to", "text", "-o", name)
    assert run.status == 2 and REFUSAL in run.err


@pytest.mark.parametrize("given", ["-", "/dev/stdin"])
def test_standard_input_is_an_input(game, given):
    command = [sys.executable, "-m", "rizume", "export", given, "--to", "svg", "-o", game]
    with game.open() as stream:
        done = subprocess.run(command, stdin=stream, capture_output=True, text=True)
    assert done.returncode == 2 and REFUSAL in done.stderr


def test_a_pipeline_and_a_font_are_inputs(rizume, tmp_path):
    pipeline = tmp_path / "own.yaml"
    pipeline.write_text("extends: standard")
    for flag, path in ("--pipeline", pipeline), ("--font", box_font(tmp_path / "own.ttf", "a")):
        before = path.read_bytes()
        assert REFUSAL in rizume("export", "x-wing", "--to", "pdf", flag, path, "-o", path).err
        assert path.read_bytes() == before


def test_another_file_is_replaced(rizume, game):
    Path("old.txt").write_text("old")
    assert rizume("export", EASY, game, "--to", "text", "-o", "old.txt").status == 0
    assert EASY in Path("old.txt").read_text()
