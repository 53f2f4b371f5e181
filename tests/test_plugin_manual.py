"""The manual's plug-ins are written and run straight from its pages."""

import re
import shlex
from pathlib import Path

from tests.plugin_site import Site
from tests.support import examples_in

DOCS = Path(__file__).parents[1] / "docs"
#: A fenced block, with the paragraph before it.
BLOCK = re.compile(r"((?:[^\n]+\n)*)\n```(\w+)\n(.*?)```", re.DOTALL)
FILE_NAME = re.compile(r"`([\w/-]+\.(?:py|yaml|toml|txt))`")
#: Keys to press, and what the screen then shows.
ON_SCREEN = {"watch": (["end"], "Solved"), "play": (["space", "h"], "Mine")}


def follow(site, page):
    """A block is the file that was last named before it, or commands with some lines of their output."""
    for paragraph, language, text in BLOCK.findall(page):
        if language == "shellsession":
            for session in text.split("$ ")[1:]:
                command, *shown = session.splitlines()
                output = " ".join(run(site, *shlex.split(command)).split())
                assert [line for line in shown if " ".join(line.strip("…").split()) not in output] == [], output
        else:
            site.write(FILE_NAME.findall(paragraph)[-1], text)


def run(site, program, *args):
    if program == "pip":
        site.write("mines/__init__.py", "")
        site.install(site.folder / "pyproject.toml")
        return ""
    if program == "rizume" and args[0] in ON_SCREEN:
        keys, expected = ON_SCREEN[args[0]]
        screen = site.screen(*args, keys=keys)
        assert expected in screen, screen
        return screen
    return site.run("-m", program, *args).stdout


def test_minesweeper_is_built_as_the_page_says_and_takes_the_lemma_of_the_reference(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    site = Site(tmp_path)
    follow(site, (DOCS / "plugins.md").read_text(encoding="utf-8"))
    site.write("lemmas.py", examples_in("plugin-reference.md")[0])
    said = site.python("""
        from lemmas import ProofError, WithLemmas
        from rizume.plugin import Rect

        puzzle = WithLemmas(Rect(3, 3), {(0, 0): 1})
        print(puzzle.names(puzzle.lemma("at-most:r1c1:r1c2,r2c1").scope))
        try:
            puzzle.lemma("at-most:r1c1:r1c2,r3c3")
        except ProofError as error:
            print(error)
    """)
    assert said.splitlines() == ["['r1c2', 'r2c1']", "r1c2,r3c3 do not lie around a number at r1c1"]


def test_the_reference_s_technique_for_sudoku_is_sound_and_gives_hints(tmp_path):
    site = Site(tmp_path)
    _, technique, use = examples_in("plugin-reference.md")
    site.write("last_place.py", technique)
    site.register("last_place", {"rizume.techniques": {"sudoku": "last_place:TOOLKIT"}})
    assert site.python(use).startswith("We know that row ")
