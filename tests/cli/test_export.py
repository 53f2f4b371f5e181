import csv
import re
import zlib
from xml.etree import ElementTree

import pytest

from rizume.engine.kinds import registry
from rizume.formats.reading import Reading
from rizume.formats.samples import samples_of
from rizume.jobs.booklets import instructions
from rizume.view.words import Words
from tests.support import read

FIRST_SAMPLES = [next(iter(samples_of(kind))) for kind in registry.kinds()]


def pages(path):
    streams = re.findall(rb"stream\n(.*?)\nendstream", path.read_bytes(), re.DOTALL)
    return [zlib.decompress(stream).decode("cp1252") for stream in streams]


def test_a_booklet_has_the_puzzles_with_their_grades_then_the_answers(rizume, tmp_path):
    made, book = tmp_path / "made.jsonl", tmp_path / "book.pdf"
    made.write_text(rizume("generate", "sudoku", "--count", 3, "--size", 4, "--seed", 1, "--json", "--jobs", 1).out)
    assert rizume("export", made, "--to", "pdf", "--per-page", 2, "--title", "Café <b>", "-o", book).status == 0
    first, second, answers = pages(book)
    assert "(Café <b>)" in first and first.count("(easy 1.") == 2 and second.count("(easy 1.") == 1
    assert "(Answers)" in answers and len(re.findall(r"\([1-4]\) Tj", answers)) == 3 * 16 + 1


def test_every_kind_can_be_printed_and_drawn(rizume, tmp_path):
    assert rizume("export", *FIRST_SAMPLES, "--to", "pdf", "--per-page", 1, "-o", tmp_path / "all.pdf").status == 0
    assert len(pages(tmp_path / "all.pdf")) > len(FIRST_SAMPLES)
    picture = ElementTree.fromstring(rizume("export", "zebra", "--to", "svg", "--title", "<script>&").out)
    assert {"<script>&", "3. spanish == dog"} <= set(picture.itertext())


@pytest.mark.parametrize("kind", registry.kind_names())
def test_every_kind_has_its_rules_in_both_languages(kind):
    puzzle = next(iter(samples_of(kind).values())).read()
    english, japanese = (instructions(puzzle, Words(language, puzzle)) for language in ("en", "ja"))
    assert english.endswith(".") and japanese.endswith("。") and "instructions" not in english + japanese


def test_the_rules_are_those_of_the_puzzle():
    def rules(text, kind, **options):
        puzzle = read(text, kind, **options)
        return instructions(puzzle, Words("en", puzzle))

    assert re.search("1 to 4 .* Thermometer: ", rules("kind: sudoku\nsize: 4\nthermometers: [r1c1-r1c2]", "sudoku"))
    assert "every cell is used" in rules("1 0 1\n2 0 2", "numberlink", rules="fill")
    assert "may stay empty" in rules("1 0 1\n2 0 2", "numberlink")


def test_a_page_tells_each_kind_s_rules_and_shared_ones_once(rizume, tmp_path):
    book = tmp_path / "book.pdf"
    rizume("export", "first-steps", "x-wing", "four-by-four", "stars-easy", "--to", "pdf", "--per-page", 2, "-o", book)
    same, mixed, _ = pages(book)
    assert same.count("Sudoku: Put 1 to 9") == 1
    assert "Sudoku: Put 1 to 4" in mixed and mixed.count("has 1 star") == 1


def test_many_clues_share_their_lines_only_where_room_is_short(rizume, tmp_path):
    book = tmp_path / "book.pdf"
    for per_page, is_a_list in (1, True), (6, False):
        rizume("export", "zebra", "--to", "pdf", "--per-page", per_page, "-o", book)
        assert ("(8. milk == 3)" in pages(book)[0]) == is_a_list


@pytest.mark.parametrize("args", [["x-wing", "--title", "数独"], ["x-wing", "--font", __file__], ["x-wing", "no.txt"]])
def test_a_failed_export_leaves_the_file_untouched(rizume, tmp_path, args):
    path = tmp_path / "book.pdf"
    path.write_text("old")
    run = rizume("export", *args, "--to", "pdf", "-o", path)
    assert run.status == 2 and ("--font" in run.err or "no.txt" in run.err)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize("to", ["url", "text"])
@pytest.mark.parametrize(("kind", "size"), [("sudoku", "9"), ("sudoku", "6"), ("numberlink", "6x5")])
def test_links_and_text_read_back_as_the_same_puzzles(rizume, tmp_path, to, kind, size):
    made = tmp_path / "made.txt"
    made.write_text(rizume("generate", kind, "--size", size, "--count", 2, "--seed", 3, "--jobs", 1).out)
    before = [entry.puzzle.write() for entry in Reading().entries(made)]
    assert len(before) == 2
    assert [entry.puzzle.write() for entry in Reading().pasted(rizume("export", made, "--to", to).out)] == before


def test_what_a_link_cannot_hold_is_refused(rizume):
    assert "no link for this" in rizume("export", "SEND+MORE=MONEY", "--to", "url").err


def test_the_model_is_written_for_other_solvers(rizume):
    assert "Binaries" in rizume("export", "four-by-four", "--to", "lp").out


def test_generate_says_when_it_falls_short(rizume):
    run = rizume("generate", "sudoku", "--size", 4, "--rating", 9, "--tries", 20)
    assert (run.status, run.out) == (1, "") and "made 0 of 1" in run.err


TITLES = [
    "Tuesday",
    "",
    "Nurikabe 12",
    "",
    "17",
    "朝のパズル　１",
    "Sum: 51",
    'a, "b": {c} #d',
    "rizume: kind: map",
    "\x1b[2J",
    "A+B=C",
]


@pytest.mark.parametrize(
    "sample", ["x-wing", "first-lines", "akari", "killer-small", "send-more-money", "magic-3x3", "zebra"]
)
def test_text_keeps_each_title_with_its_puzzle(rizume, tmp_path, sample):
    puzzle, path = Reading().one(sample), tmp_path / "in.csv"
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(
            [["title", "kind", "puzzle"], *([title, puzzle.kind, puzzle.write()] for title in TITLES)]
        )
    entries = Reading().pasted(rizume("export", path, "--to", "text").out)
    expected = [(title or puzzle.title, puzzle.kind, puzzle.write()) for title in TITLES]
    assert [(entry.title, entry.take().kind, entry.take().write()) for entry in entries] == expected


def test_a_titled_line_stays_one_line_and_a_sample_is_bare(rizume):
    line = Reading().one("x-wing").write()
    assert rizume("export", "x-wing", f"Tuesday\n{line}", "--to", "text").out == f"{line}\n{line}  # Tuesday\n"


def test_a_row_with_no_link_is_named(rizume, tmp_path):
    (tmp_path / "in.txt").write_text(Reading().one("x-wing").write() + "\nSEND+MORE=MONEY\n")
    assert "in.txt, line 2: there is no link" in rizume("export", tmp_path / "in.txt", "--to", "url").err


def test_a_booklet_is_the_same_from_two_processes(rizume, tmp_path):
    def printed(jobs):
        path = tmp_path / f"{jobs}.pdf"
        samples = "x-wing", "five-states", "grid-market", "killer-small", "first-lines", "samegame-3x3"
        assert rizume("export", *samples, "--to", "pdf", "--jobs", jobs, "-o", path).status == 0
        return re.findall(rb"stream\n(.*?)endstream", path.read_bytes(), re.DOTALL)

    assert printed(1) == printed(2) != []


def test_a_map_names_its_colors_in_the_booklets_language():
    puzzle = Reading().one("map-pair")
    assert "赤" in instructions(puzzle, Words("ja", puzzle))
