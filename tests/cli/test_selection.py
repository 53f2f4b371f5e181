import csv
import io
import json
import sys
from itertools import permutations
from pathlib import Path

import jsonschema
import pytest

import rizume as api
from rizume.engine.kinds import registry
from rizume.formats.reading import Reading
from rizume.formats.samples import samples_of
from tests.cli.test_export import pages

EASY, X_WING = (Reading().one(name).write() for name in ("first-steps", "x-wing"))
ROWS = {"one": EASY, "two": X_WING, "cut": EASY[1:], "back": X_WING[::-1], "open": "." * 81, "again": EASY[::-1]}
SAME_AS = [None, None, None, 2, None, 1]
SCHEMA = json.loads((Path(api.__file__).parent / "schema" / "rizume-1.json").read_text())


@pytest.fixture
def collection(tmp_path):
    path = tmp_path / "in.csv"
    path.write_text("name,puzzle\n" + "".join(f"{name},{puzzle}\n" for name, puzzle in ROWS.items()))
    return path


def table(text):
    return list(csv.DictReader(io.StringIO(text)))


@pytest.mark.parametrize("jobs", [1, 2])
def test_json_names_the_first_row_that_is_the_same(rizume, collection, jobs):
    records = rizume("grade", collection, "--duplicates", "--json", "--jobs", jobs).records
    assert [(record["row"], record["same_as"]) for record in records] == list(enumerate(SAME_AS, 1))
    for record in records:
        jsonschema.validate(record, SCHEMA)


def test_csv_a_pipe_and_a_terminal_name_it_too(rizume, collection, monkeypatch):
    expected = [str(row or "") for row in SAME_AS]
    assert [row["same_as"] for row in table(rizume("grade", collection, "--duplicates", "--csv").out)] == expected
    assert [line.split("\t")[-1] for line in rizume("grade", collection, "--duplicates").out.splitlines()] == expected
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    lines = rizume("grade", collection, "--duplicates").out.splitlines()
    assert lines[4].split()[:3] == ["4", "2", "back"] and "Copies of an earlier row: 2." in lines


@pytest.mark.parametrize(
    ("flags", "kept"),
    [
        (["--band", "easy"], ["one", "again"]),
        (["--rating", "3.."], ["two", "back"]),
        (["--needs", "x-wing", "--distinct"], ["two"]),
        (["--needs", "x-wing", "--band", "easy"], []),
        (["--distinct"], ["one", "two", "open"]),
    ],
)
def test_rows_are_kept_and_faulty_ones_reported(rizume, collection, flags, kept):
    run = rizume("grade", collection, *flags)
    assert [row["name"] for row in table(run.out)] == kept
    assert run.status == 2 and "in.csv, line 4: found 80 cells" in run.err and f"kept {len(kept)} of 6" in run.err
    assert ("in.csv:6: " in run.err) == ("open" not in kept)


@pytest.mark.parametrize(
    ("flags", "said"),
    [(["--band", "hrad"], "'hard'"), (["--needs", "xwing"], "'x-wing'"), (["--rating", "4..3"], "upside down")],
)
def test_a_wish_that_nothing_could_meet_is_refused(rizume, flags, said):
    run = rizume("grade", "x-wing", "--kind", "sudoku", *flags)
    assert (run.status, run.out) == (2, "") and said in run.err


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_kept_rows_of_every_kind_read_back_with_titles_and_options(rizume, tmp_path, flags):
    samples = [next(iter(samples_of(kind).values())) for kind in registry.kind_names() if kind != "samegame"]
    given, kept = tmp_path / "given.csv", tmp_path / "kept"
    with given.open("w", newline="", encoding="utf-8") as file:
        rows = [[f"No. {sample.name}", sample.kind, "flow", sample.read().write()] for sample in samples]
        csv.writer(file).writerows([["title", "kind", "rules", "puzzle"], *rows])
    kept.write_text(rizume("grade", given, "--distinct", "--jobs", 1, *flags).out, encoding="utf-8")

    def contents(path):
        return [(entry.title, entry.take().write(), entry.take().options) for entry in Reading().entries(path)]

    assert contents(kept) == contents(given) and len(contents(kept)) == len(samples)


def test_kept_rows_make_a_booklet(rizume, collection, tmp_path):
    kept, book = tmp_path / "kept.csv", tmp_path / "book.pdf"
    kept.write_text(rizume("grade", collection, "--needs", "x-wing", "--distinct").out)
    assert rizume("export", kept, "--to", "pdf", "-o", book).status == 0
    assert "(1. two)" in pages(book)[0] and "back" not in pages(book)[0]


def test_the_api_names_copies_and_gives_errors_for_faulty_rows(collection):
    results = list(api.grade_all(collection, duplicates=True))
    assert [getattr(result, "same_as", None) for result in results] == SAME_AS
    kept, unreadable, ambiguous = api.grade_all(collection, rating=(3, 4), distinct=True, duplicates=True)
    assert (kept.row, kept.same_as) == (2, None)
    assert unreadable.place.endswith("line 4") and ambiguous.place.endswith("line 6")


def titled(text):
    return [(entry.title, entry.take().write()) for entry in Reading().pasted(text)]


@pytest.mark.parametrize("order", permutations(["a.txt", "b.csv", "c.csv"], 2), ids="+".join)
def test_kept_rows_of_unlike_files_read_back_with_their_titles(rizume, tmp_path, order):
    files = {
        "a.txt": (f"Monday\n{EASY}\n", ("Monday", EASY)),
        "b.csv": (f"Name,Grid\n-5 below,{X_WING[::-1].replace('.', '-')}\n", ("-5 below", X_WING[::-1])),
        "c.csv": (f"title;puzzle\n=1+1;{X_WING}\n", ("=1+1", X_WING)),
    }
    for name in order:
        (tmp_path / name).write_text(files[name][0])
    kept = rizume("grade", *[tmp_path / name for name in order], "--rating", "0..", "--jobs", 1).out
    assert titled(kept) == [files[name][1] for name in order]


def test_a_table_stops_growing_when_it_is_sifted_again(rizume, collection):
    headers = []
    for _ in range(3):
        collection.write_text(rizume("grade", collection, "--band", "easy", "--jobs", 1).out)
        headers.append(collection.read_text().splitlines()[0].split(","))
    assert sorted(set(headers[1])) == sorted(headers[2])
    assert titled(collection.read_text()) == [("one", EASY), ("again", EASY[::-1])]


def test_a_faulty_row_is_named_by_its_title(rizume, collection):
    told = rizume("grade", collection, "--band", "easy", "--jobs", 1).err
    assert f"cut: {collection}, line 4: found 80" in told and f"open: {collection}:6: Ambiguous" in told
