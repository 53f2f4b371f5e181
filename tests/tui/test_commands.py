import json
import subprocess
import sys

import pytest

from rizume.cli import screens
from rizume.cli.main import main
from tests.support import read, solve, stored
from tests.tui.driving import EASY, SMALL, in_a_loop, screen

HEADLESS = """
import sys
from rizume.cli.main import main
puzzle = sys.argv[1]
commands = [[], ["samples"], ["techniques"], *([name, puzzle] for name in ("watch", "solve", "grade", "check"))]
assert [main(command) for command in commands] == [0] * len(commands)
assert "textual" not in sys.modules
"""


@pytest.fixture
def trace_file(tmp_path):
    path = tmp_path / "trace.json"
    path.write_text(json.dumps(stored(solve(read(EASY), pipeline="paint"))))
    return path


def test_headless_commands_never_import_textual():
    done = subprocess.run([sys.executable, "-c", HEADLESS, EASY], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_without_a_terminal_a_piped_trace_is_printed(trace_file):
    command = [sys.executable, "-m", "rizume", "watch", "-"]
    done = subprocess.run(command, input=trace_file.read_text(), capture_output=True, text=True)
    assert done.returncode == 0 and "On layer" in done.stdout and "Solved by logic" in done.stdout


def test_a_saved_trace_opens_in_its_own_style(trace_file, monkeypatch):
    seen = []

    @in_a_loop
    async def run(app):
        async with app.run_test(size=SMALL) as pilot:
            await pilot.press("right")
            seen.append(screen(app))

    monkeypatch.setattr(screens, "take_terminal", lambda: True)
    monkeypatch.setattr("rizume.tui.app.Rizume.run", run)
    assert main(["watch", str(trace_file)]) == 0
    assert all(text in seen[0] for text in ("trace.json", "Step 1/35", "Layer", "On layer"))


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda text: text[:-5], "not JSON"),
        (lambda text: f"{text}\n{text}", "more than one trace"),
        (lambda text: "", "no puzzle"),
    ],
)
def test_a_bad_file_is_refused_before_the_screen_opens(trace_file, capsys, spoil, said):
    trace_file.write_text(spoil(trace_file.read_text()))
    assert main(["watch", str(trace_file)]) == 2
    error = capsys.readouterr().err
    assert said in error and trace_file.name in error
