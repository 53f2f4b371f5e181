"""`export` to a page, to Markdown and to a PDF walkthrough."""

import json

import pytest

from rizume.formats import puzzle_list
from tests.cli.test_export import FIRST_SAMPLES, pages

FORMATS = [["html"], ["markdown"], ["pdf", "--walkthrough"]]


@pytest.fixture
def exported(rizume, tmp_path):
    """The text of the file that is written."""

    def export(*args):
        path = tmp_path / "out"
        run = rizume("export", *args, "-o", path)
        assert (run.status, run.out, run.err) == (0, "", "")
        return "".join(pages(path)) if "pdf" in args else path.read_text(encoding="utf-8")

    return export


@pytest.mark.parametrize("to", FORMATS)
def test_every_kind_is_told_and_no_puzzle_is_dropped(exported, tmp_path, to):
    two = tmp_path / "two.txt"
    two.write_text("1.3..4.22.4..3.1  # one of two\n.2.43.1..1.34.2.  # the other\n")
    text = exported(*FIRST_SAMPLES, two, "--to", *to)
    assert "one of two" in text and "the other" in text and "Who keeps the zebra?" in text


@pytest.mark.parametrize("to", FORMATS)
def test_a_saved_trace_is_told_in_its_own_sentences(rizume, exported, tmp_path, to):
    (record,) = rizume("solve", "magic-3x3", "--json").records
    record["steps"][0]["text"] = "Just so <marquee>."
    (trace := tmp_path / "trace.json").write_text(json.dumps(record))
    text = exported(trace, "--to", *to)
    assert "Just so" in text and ("pdf" in to or "<marquee>" not in text)
    assert "--path does not apply to a saved trace" in rizume("export", trace, "--to", *to, "--path", "short").err


def test_a_page_and_markdown_go_to_standard_output_in_either_language(rizume):
    page = rizume("export", "four-by-four", "--to", "html", "--lang", "ja", "--title", "a & b").out
    assert page.startswith('<!doctype html>\n<html lang="ja">') and "<title>a &amp; b</title>" in page
    assert "content=\"default-src 'none';" in page
    assert "## 手順" in rizume("export", "four-by-four", "--to", "markdown", "--lang", "ja").out


@pytest.mark.parametrize("path", ["short", "easiest"])
def test_the_path_is_that_of_solve(rizume, path):
    (record,) = rizume("solve", "xy-chain", "--json", "--path", path).records
    assert f"in {len(record['steps'])} steps" in rizume("export", "xy-chain", "--to", "markdown", "--path", path).out


def test_a_puzzle_that_cannot_be_told_stops_the_export_and_is_named(rizume, tmp_path, monkeypatch):
    (file := tmp_path / "list.txt").write_text("1.3..4.22.4..3.1\n11...4.22.4..3.1\n")
    run = rizume("export", file, "--to", "html")
    assert (run.status, run.out) == (2, "") and "list.txt, line 2" in run.err
    monkeypatch.setattr(puzzle_list, "MOST_ITEMS", 1)
    assert "too many" in rizume("export", file, "--to", "markdown").err
