"""Users' text, and our Japanese, in CSV, SVG and PDF."""

import csv
from io import StringIO
from xml.etree import ElementTree

import pytest

from rizume.cli.rows import Printout
from rizume.cli.sinks import Spreadsheet
from rizume.formats.reading import Reading
from rizume.jobs.booklets import instructions
from rizume.view.pdf import typesetter
from rizume.view.pdf.system_fonts import Face
from rizume.view.words import Words
from tests.fonts import HEBREW, box_font, drawn_glyphs, streams

NOT_XML = [*range(9), 11, 12, *range(14, 32), 0xD800, 0xDFFF, 0xFFFE, 0xFFFF]
LABELS = "解答初級 .0123456789"


def test_svg_holds_nothing_that_xml_forbids(rizume):
    title = "a" + "".join(map(chr, NOT_XML)) + "b"
    picture = ElementTree.fromstring(rizume("export", "four-by-four", "--to", "svg", "--title", title).out)
    assert "a" + "\ufffd" * len(NOT_XML) + "b" in picture.itertext()


def test_csv_keeps_line_breaks_and_no_other_control_character(capsys):
    Spreadsheet().write(
        Printout({"verdict": "solved", "title": "a\x1b[2J\0\x9b"}, "", {"no\x07te": "one\ntwo\r\nthree\tfour\x08"})
    )
    (row,) = csv.DictReader(StringIO(capsys.readouterr().out, newline=""))
    assert row["title"] == "a\ufffd[2J\ufffd\ufffd"
    assert row["no\ufffdte"] == "one\ntwo\r\nthree\tfour\ufffd"


@pytest.fixture
def booklet(rizume, tmp_path):
    def export(*flags):
        assert rizume("export", "four-by-four", "--to", "pdf", "-o", tmp_path / "book.pdf", *flags).status == 0
        return (tmp_path / "book.pdf").read_bytes()

    return export


@pytest.mark.parametrize(
    ("title", "drawn"), [(HEBREW, "םולש"), (f"{HEBREW} ab", "ab םולש"), (f"ab {HEBREW}", "ab םולש")]
)
def test_a_title_runs_in_the_direction_of_its_script(booklet, tmp_path, title, drawn):
    font = box_font(tmp_path / "own.ttf", HEBREW + " ab")
    assert drawn_glyphs(booklet("--title", title, "--font", font)) == drawn


def test_japanese_labels_take_the_first_font_of_the_system_that_has_them(booklet, tmp_path, monkeypatch):
    puzzle = Reading().one("four-by-four")
    labels = LABELS + instructions(puzzle, Words("ja", puzzle))
    paths = [tmp_path / "gone.ttf", box_font(tmp_path / "latin.ttf", "a"), box_font(tmp_path / "ja.ttf", labels)]
    monkeypatch.setattr(typesetter, "japanese_faces", lambda: map(Face, paths))
    drawn = drawn_glyphs(booklet("--lang", "ja"))
    assert drawn.startswith("初級 1.") and drawn.endswith("解答")


def test_with_no_japanese_font_the_labels_are_english_and_it_says_so(booklet, monkeypatch, caplog):
    monkeypatch.setattr(typesetter, "japanese_faces", list)
    pages = b"".join(streams(booklet("--lang", "ja")))
    assert b"(Answers)" in pages and b"(easy 1." in pages
    assert "--font" in caplog.text and "フォント" in caplog.text
