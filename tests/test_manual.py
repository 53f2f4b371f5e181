"""The manual's examples run, its links lead somewhere, and its generated page is current."""

import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from rizume.formats.reading import Reading
from rizume.pipeline_file import find_pipeline
from tests.support import read, solve

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(language, pages=PAGES):
    return [block for page in pages for block in re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.DOTALL)]


@pytest.mark.parametrize(
    "command", [line[2:] for b in blocks("console") for line in b.splitlines() if line[:2] == "$ "]
)
def test_a_command_runs(command, tmp_path):
    script = f'set -o pipefail; rizume() {{ "{sys.executable}" -m rizume "$@"; }}; {command}'
    done = subprocess.run(["bash", "-c", script], cwd=tmp_path, capture_output=True, stdin=subprocess.DEVNULL)
    assert (done.returncode, done.stderr) == (0, b"")
    assert done.stdout or list(tmp_path.iterdir())


@pytest.mark.parametrize("text", blocks("puzzle"))
def test_a_format_reads_and_is_solved(text):
    assert solve(read(text)).verdict == "solved"


@pytest.mark.parametrize("text", blocks("yaml", [ROOT / "docs/grading.md"]))
def test_a_pipeline_loads_and_solves(text, tmp_path):
    (tmp_path / "own.yaml").write_text(text)
    assert find_pipeline("sudoku", str(tmp_path / "own.yaml")).name == "own"
    assert solve(Reading().one("first-steps"), pipeline=str(tmp_path / "own.yaml")).verdict == "solved"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_headings(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#([^)]+)\)", page.read_text()):
        assert anchor in anchors(page.parent / file if file else page)


def test_the_page_of_techniques_is_made_from_the_lessons():
    assert runpy.run_path(str(ROOT / "docs/catalog.py"))["page"]() == (ROOT / "docs/techniques.md").read_text()
