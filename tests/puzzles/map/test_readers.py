import json

import pytest

from rizume.engine.errors import InputError
from rizume.formats.samples import samples_of
from tests.support import read, shared, solved_and_verified

TRIANGLE = "c a triangle\np edge 3 3\ne 1 2\ne 2 3\ne 1 3\n"


def test_a_game_id_gives_the_squares_borders_and_clues():
    puzzle = read("2x2n3:bc,0a1")
    assert (puzzle.shape.owners, puzzle.borders, puzzle.given) == ([0, 1, 0, 2], [(0, 1), (0, 2), (1, 2)], {0: 0, 2: 1})


@pytest.mark.parametrize(
    "text",
    [
        "# a comment\n\n 2x2n3dh:bc,0a1 \r\n",
        "https://example.org/map.html#2x2n3%3Abc%2C0a1",
        '"２ｘ２ｎ３：ｂｃ，０ａ１"',
    ],
)
def test_a_game_id_reads_however_it_was_copied(text):
    assert read(text).write() == "2x2n3:bc,0a1"


@pytest.mark.parametrize("text", ["25x1n1:y,a", "26x1n1:za,0", "28x1n28:azb,za1"])
def test_long_runs_are_written_as_they_are_read(text):
    assert read(text).write() == text


@pytest.mark.parametrize("name", ["map-first-colors", "map-pair", "map-chain", "map-what-if"])
def test_the_samples_ids_are_written_back_unchanged(name):
    text = samples_of("map")[name].text
    assert read(text).write() == text


def test_published_ids_are_written_back_unchanged():
    ids = [json.loads(line)["id"] for line in shared("corpora/maps.jsonl").read_text().splitlines()][::6]
    assert [read(text).write() for text in ids] == ids


@pytest.mark.parametrize(
    "text",
    [TRIANGLE, "p edge 3 6\ne 1 2\ne 2 1\ne 2 3\ne 3 2\ne 1 3\ne 3 1", "p col 3 3\n\ne\t1 2\ne 2 1\ne 2 3\ne 1 3"],
)
def test_dimacs_edges_may_be_listed_twice(text):
    puzzle = read(text, colors=3)
    assert (puzzle.borders, puzzle.options) == ([(0, 1), (0, 2), (1, 2)], {"colors": 3})


def test_the_colors_option_shortens_or_extends_a_files_list():
    text = "colors: [teal, red, tan]\nborders: {a: [b]}"
    assert read(text, colors=2).colors == ["teal", "red"]
    assert read(text, colors=4).colors == ["teal", "red", "tan", "green"]


def test_yaml_reads_as_it_was_pasted_from_a_chat():
    assert read("```yaml\nkind:\xa0ｍａｐ\ncolors: 2\nborders:\n\u3000a: b, c\n```").regions == ["a", "b", "c"]


def test_odd_names_stay_names_through_a_stored_trace():
    text = """kind: map
colors: [on, "{off}", "x=1"]
regions: [NO, "[b]", "a=b,c!", 東京, "007", "!null", 100%2C]
borders: {NO: ["[b]", "a=b,c!"], "[b]": ["a=b,c!", 東京], 東京: ["a=b,c!", "007"]}
"""
    trace = solved_and_verified(read(text))
    assert trace.puzzle.regions == ["NO", "[b]", "a=b,c!", "東京", "007", "!null", "100%2C"]
    again = read(trace.puzzle.write(trace.outcome.solutions[0]))
    assert (again.colors, again.start.held) == (["on", "{off}", "x=1"], trace.outcome.solutions[0])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("kind: map\ncolors: 3\nborders:\n  a: [b]\n  b: [c, b]", "line 5: 'b' borders itself"),
        ("kind: map\ncolors: 3\nborders: {Utah: [b]}\ngiven: {Utha: red}", "line 4: unknown region 'Utha'.*'Utah'"),
        ("kind: map\ncolors: 3\nborders: {a: [b]}\ngiven: {a: pink}", "line 4: unknown color 'pink'"),
        ("kind: map\ncolors: 3\nregions: [a]\nborders: {a: [b]}", "line 4: unknown region 'b'"),
        ("kind: map\ncolors: 3\nborders: {a: [b]}\ngiven: {a: red, b: red}", "line 4: 'a' and 'b' share a border"),
        ("kind: map\ncolors: [x, x]\nborders: {a: [b]}", "line 2: the color 'x' appears twice"),
        ("kind: map\nborders: {a: [b]}\ngiven: {a: red}", "no colors"),
        ("kind: map\ncolors: 3\nborders: {a: [[b]]}", "line 3: .* must be a name"),
        ("kind: map\ncolors: 3", "no region"),
        ("kind: map\ncolors: 0\nborders: {a: [b]}", "line 2: '0' is not a number of colors"),
        ("kind: mpa\ncolors: 2\nborders: {a: [b]}", "line 1: .*not 'mpa'"),
        ("2x2n3:bb,0a1", "the walls cover 3 places, and the map has 4"),
        ("2x2n2:bc,0a", "3 regions, not 2"),
        ("2x2n3:bc,0a", "the clues cover 2 regions"),
        ("2x2n3:bc,0a7", "region 2 is given the color 7"),
        ("2x2n3#12345", "random seed"),
        ("99999x99999n3:bc,0a1", "between 1 and 100"),
    ],
)
def test_a_fault_is_named(text, message):
    with pytest.raises(InputError, match=message):
        read(text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("p edge 2 1\ne 1 3", "line 2: there is no vertex 3"),
        ("p edge 2 1\ne 0 1", "line 2: there is no vertex 0"),
        ("p edge 2 1\ne 1", "line 2: 'e 1' is no edge"),
        ("p edge 3 3\ne 1 2", "line 1: this line counts 3 edges, and 1 follow"),
        ("p edge 999999999 1\ne 1 2", "line 1: .*the limit is 1,000"),
        ("p edge\ne 1 2", "line 1: the graph does not start with its size"),
    ],
)
def test_a_fault_in_a_graph_is_named(text, message):
    with pytest.raises(InputError, match=message):
        read(text, colors=3)
