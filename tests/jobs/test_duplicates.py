from copy import copy

import pytest

from rizume.engine.canonical.pictures import picture_form
from rizume.engine.kinds import registry
from rizume.engine.kinds.picture import Cell, Picture
from rizume.formats.samples import samples_of
from rizume.jobs.duplicates import key_of
from tests.support import read

GRIDS = "akari", "hashi", "hitori", "masyu", "nurikabe", "shikaku", "skyscrapers", "slitherlink", "numberlink", "magic"
ZEBRA = "kind: logic\npositions: 3\ncategories: {{{}}}\nclues: [{}]"
LOGIC_GRID = "kind: logic\ncategories: {{{}}}\nclues: [{}]"


def first_sample(kind):
    return next(iter(samples_of(kind).values())).read()


def turns(text):
    rows = [line.split() for line in text.splitlines()]
    for _ in range(4):
        rows = list(zip(*rows[::-1], strict=True))
        yield "\n".join(map(" ".join, rows))
        yield "\n".join(map(" ".join, rows[::-1]))


@pytest.mark.parametrize("kind", GRIDS)
def test_a_grid_is_the_same_in_all_eight_turns(kind):
    puzzle = first_sample(kind)
    assert {key_of(read(text, kind, **puzzle.options)) for text in turns(puzzle.write())} == {key_of(puzzle)}


@pytest.mark.parametrize("kind", registry.kind_names())
def test_samples_differ_and_titles_do_not_count(kind):
    puzzles = [sample.read() for sample in list(samples_of(kind).values())[:6]]
    texts = {(puzzle.write(), str(puzzle.options), str(puzzle.position_fields)) for puzzle in puzzles}
    assert len(set(map(key_of, puzzles))) == len(texts)
    renamed = copy(puzzles[0])
    renamed.title = "Another"
    assert key_of(renamed) == key_of(puzzles[0])


@pytest.mark.parametrize(
    ("kind", "original", "disguised", "other"),
    [
        ("numberlink", "1 2 0\n0 0 0\n1 0 2", "B 0 A\n0 0 0\n0 B A", "1 2 0\n0 0 0\n2 0 1"),
        ("hitori", "1 1 2\n2 3 1\n3 2 2", "3 3 1\n1 2 3\n2 1 1", "1 1 2\n2 3 1\n3 2 3"),
        ("samegame", "AAB\nBCC", "CCA\nABB", "BCC\nAAB"),
        ("magic", "0 0 0\n0 5 1\n2 0 0", "2 0 0\n0 5 1\n0 0 0", "0 0 0\n0 5 9\n8 0 0"),
        (
            "kakuro",
            "\\ 3\\ 7\\\n\\4 . .\n\\6 . .",
            "\\ 6\\ 4\\\n\\3 . .\n\\7 . .",
            "\\ 3\\ 7\\\n\\5 . .\n\\5 . .",
        ),
        (
            "kenken",
            "3+ . 3\n5+ 3+ .\n. 4+ .\n\nA A B\nC D D\nC E E",
            "3 3+ .\n3+ . 5+\n4+ . .\n\nX Y Y\nZ Z W\nV V W",
            "3+ . 3\n6× 3+ .\n. 4+ .\n\nA A B\nC D D\nC E E",
        ),
        (
            "nonogram",
            "rows\n2 1\n1\ncolumns\n2\n1\n0\n1",
            "rows\n1\n0\n1\n2\ncolumns\n1 2\n1",
            "rows\n1 2\n1\ncolumns\n2\n1\n0\n1",
        ),
        (
            "star-battle",
            "Stars: 1\nA A B B\nA C C B\nA C D B\nD D D B",
            "Stars: 1\nA A D D\nA B B D\nA C B D\nA C C C",
            "Stars: 1\nA A B B\nA C C B\nA D D B\nD D D B",
        ),
        ("arithmetic", "SEND+MORE=MONEY", "ABCDE=ABFD+GDCH", "SEND+MORE=MONYE"),
        ("arithmetic", "AB*C=DE\nwhere A < C", "Z*XY=VW\nwhere X < Z", "AB*C=DE\nwhere C < A"),
        ("arithmetic", "AB-C+D=EF", "D+XY-Z=EF", "AB+C+D=EF"),
        (
            "map",
            "kind: map\ncolors: 3\nborders: {a: [b], b: [c], c: [d]}\ngiven: {a: red, c: red}",
            "kind: map\ncolors: 3\nborders: {w: [z, y], x: [z]}\ngiven: {y: blue, z: blue}",
            "kind: map\ncolors: 3\nborders: {a: [b], b: [c], c: [d]}\ngiven: {a: red, c: blue}",
        ),
        (
            "logic",
            ZEBRA.format("who: [a, b, c], pet: [x, y, z]", "a + 1 == x, b == 1"),
            ZEBRA.format("drink: [p, q, r], name: [k, l, m]", "k == 3, m - q == 1"),
            ZEBRA.format("who: [a, b, c], pet: [x, y, z]", "a + 1 == x, b == 3"),
        ),
        (
            "logic",
            LOGIC_GRID.format("who: [a, b, c], age: [7, 8, 9]", "age(a) > age(b), c != 8"),
            LOGIC_GRID.format("cost: [10, 20, 30], what: [x, y, z]", "x != 20, cost(y) < cost(z)"),
            LOGIC_GRID.format("who: [a, b, c], age: [7, 8, 9]", "age(a) > age(b), c != 9"),
        ),
    ],
)
def test_a_disguise_is_seen_through_and_a_change_is_noticed(kind, original, disguised, other):
    assert key_of(read(disguised, kind)) == key_of(read(original, kind)) != key_of(read(other, kind))


def test_kinds_and_options_count():
    text = "1 2 0\n0 0 0\n1 0 2"
    assert key_of(read(text, "numberlink")) != key_of(read(text, "numberlink", rules="fill"))
    assert key_of(read("2 .\n. 2", "shikaku")) != key_of(read("2 .\n. 2", "nurikabe"))


def test_a_clue_that_points_turns_with_the_picture():
    def form(spot, text):
        return picture_form(Picture(3, 3, {spot: Cell(text)}))

    assert form((0, 1), "2→") == form((1, 2), "2↓") == form((0, 1), "2<") != form((0, 1), "2↓")


def test_out_of_time_a_key_is_that_of_the_text():
    puzzle = first_sample("map")
    assert key_of(puzzle, 1e-9) == key_of(first_sample("map"), 1e-9) != key_of(puzzle)
