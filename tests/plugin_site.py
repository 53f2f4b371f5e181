"""Plug-ins, from outside: each is installed into a folder of its own, and used by a fresh process."""

import json
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from textwrap import dedent

EXAMPLES = Path(__file__).parents[1] / "examples"
#: Runs a command with no terminal, presses keys, and prints the screen.
HEADLESS = """
    import sys
    from rizume.cli import screens
    from rizume.cli.main import main
    from rizume.tui.app import Rizume

    async def drive(pilot):
        await pilot.app.workers.wait_for_complete()
        for key in {keys!r}:
            await pilot.pause()
            await pilot.press(key)
        await pilot.pause()
        shown.extend(strip.text for strip in pilot.app.screen._compositor.render_strips())
        pilot.app.exit()

    shown, run = [], Rizume.run
    screens.take_terminal = lambda: True
    Rizume.run = lambda app: run(app, headless=True, size=(100, 30), auto_pilot=drive)
    status = main({args!r})
    print(*shown, sep="\\n")
    sys.exit(status)
"""


class Site:
    """A folder on the path, as pip leaves it."""

    def __init__(self, folder):
        self.folder = folder

    def register(self, name, groups):
        lines = [line for group, its in groups.items() for line in [f"[{group}]", *map(" = ".join, its.items())]]
        self.write(f"{name}-1.dist-info/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: 1\n")
        self.write(f"{name}-1.dist-info/entry_points.txt", "\n".join(lines))

    def write(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(dedent(text), encoding="utf-8")

    def run(self, *args, status=0):
        path = os.pathsep.join(filter(None, [str(self.folder), os.environ.get("PYTHONPATH")]))
        env = {**os.environ, "PYTHONPATH": path, "XDG_DATA_HOME": str(self.folder / "data")}
        done = subprocess.run([sys.executable, *args], cwd=self.folder, env=env, capture_output=True, encoding="utf-8")
        assert done.returncode == status and "Traceback" not in done.stderr, done.stdout + done.stderr
        return done

    def rizume(self, *args, status=0):
        return self.run("-m", "rizume", *args, status=status)

    def records(self, *args, status=0):
        return [json.loads(line) for line in self.rizume(*args, "--json", status=status).stdout.splitlines()]

    def python(self, code):
        return self.run("-c", dedent(code)).stdout

    def screen(self, *args, keys=()):
        return self.python(HEADLESS.format(args=list(args), keys=list(keys)))

    def install(self, pyproject):
        """Its entry points alone. The package must be in this folder."""
        project = tomllib.loads(pyproject.read_text(encoding="utf-8"))["project"]
        self.register(project["name"].replace("-", "_"), project["entry-points"])

    def install_example(self, name):
        shutil.copytree(EXAMPLES / name / f"rizume_{name}", self.folder / f"rizume_{name}")
        self.install(EXAMPLES / name / "pyproject.toml")
        return self
