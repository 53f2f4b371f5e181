"""The one reader: titles and rows, kinds and flags, tables, headers and other programs' files."""

import json
import random
import tracemalloc
from string import ascii_uppercase
from urllib.parse import quote

import pytest

from rizume.formats.reading import Reading
from rizume.formats.samples import samples
from rizume.puzzles.common.rows import in_rows
from rizume.puzzles.sudoku.address import address
from rizume.puzzles.sudoku.layout import regular_boxes
from tests.formats.makers import boxed, identity, packed, separated, spaced, sudoku_of, sudoku_rows
from tests.puzzles.sudoku.test_readers import LINE, ROWS, SOLUTION
from tests.support import read

GRID = "\n".join(ROWS)
LINKS = "1 0 0 0\n2 3 3 1\n0 0 0 2"
MONEY = "SEND+MORE=MONEY"
COLUMNS = "   SEND\n+  MORE\n-------\n  MONEY"
MAP = "kind: map\ncolors: [red, green]\nregions: [a, b]\nborders:\n  a: [b]"
FOUR = "2x2:4_2b1f1b2_4"


def outcomes(text, kind=None, **options):
    found = Reading(kind, options).pasted(text)
    return [entry.puzzle.write() if entry.puzzle else str(entry.error) for entry in found]


def assert_outcomes(found, wanted):
    """A wanted error is a part of its text, and starts with `!`."""
    assert len(found) == len(wanted), found
    for one, other in zip(found, wanted, strict=True):
        assert other[1:] in one if other.startswith("!") else one == other


CASES = {
    "kinds in one file": (
        f"{LINE}\n{MONEY}\n\nBoard\n{LINKS}\n\n{MAP}\n\n{COLUMNS}\n".replace(f"\n\n{COLUMNS}", f"\n---\n{COLUMNS}"),
        [LINE, MONEY, LINKS, MAP, COLUMNS],
    ),
    "two documents": (f"{MAP}\n\n{MAP}", [MAP, MAP]),
    "a clue that lost its dash": (f"{MAP}\n\nAnn < Bob", [MAP, "!line 7: no puzzle found"]),
    "a stack of grids": (f"{GRID}\n{GRID}", [LINE, LINE]),
    "a long stack": (f"{GRID}\n" * 30, [LINE] * 30),
    "a stack that lost a row": (f"{GRID}\n" * 29 + "\n".join(ROWS[1:]), ["!more than 160 rows"]),
    "a short stack that lost a row": (f"{GRID}\n" + "\n".join(ROWS[1:]), ["!a grid of 17 rows"]),
    "a title as wide as the grid": (f"{GRID}\nWednesday\n{GRID}", [LINE, LINE]),
    "a short first row": ("rrg\nbbrr\nggbb", ["!line 1: the row has 3 cells"]),
    "a short last row": ("bbrr\nggbb\nrrgg\ngg", ["!line 4: the row has 2 cells"]),
    "a word that is a row too": ("easy\naabb\nccaa\nbbcc\naacc", ["!'easy' may be a title, or a row"]),
    "and as a row": ("# rizume: kind: samegame\neasy\naabb\nccaa", ["easy\naabb\nccaa"]),
    "and as a title": ("# easy\naabb\nccaa\nbbaa", ["aabb\nccaa\nbbaa"]),
    "a label over a sum": ("A\n SEND\n+MORE\n-----\nMONEY", ["!'A' may be a title, or a row"]),
    "a number over a product": ("1\n  12\n× □4\n----\n □□□", ["   12\n×  □4\n-----\n  □□□"]),
    "a number before the first row": ("1.  SEND\n   +MORE\n   -----\n   MONEY", [COLUMNS]),
    "stars over a sum": ("***\n SEND\n+MORE\n-----\nMONEY", [COLUMNS]),
    "a word under a sum": (" SEND\n+MORE\n-----\nMONEY\nGood", [COLUMNS]),
    "a full stop under a sum": (" SEND\n+MORE\n-----\nMONEY.", [COLUMNS]),
    "two sums with no gap": (" 1□\n+□4\n---\n 62\n 2□\n+□1\n---\n 53", ["!more than a result stands below"]),
    "words around an equation": (f"Solve {MONEY} please\nQ3: {MONEY}\n(4) {MONEY}!\n- {MONEY}", [MONEY] * 4),
    "a word that may be a number": (f"DEMO {MONEY}", ["!'DEMO SEND' may be one number"]),
    "a star among letters": ("S*ND+MORE=MONEY", ["!may be a blank, or a times sign"]),
    "a power": (f"{MONEY}\nAB^2=CAB", [MONEY, "AB^2=CAB"]),
    "x in a plain sum": ("x1x+2x=3xx", ["!x may be a blank, or a letter"]),
    "words with an equals sign": (f"x-wing = hard\n{LINE}", [LINE]),
    "a rule under a title over dashes": ("Flow\n----\nA--A\nB--B", ["!may belong to the grid"]),
    "two walls": ("1 # 1\n. # .", ["!--kind akari | numberlink"]),
    "a link of a kind that we do not know": (f"{LINE}\nhttps://puzz.link/p?heyawake/4/3/h3310cgc", [LINE, "!line 2"]),
    "an ID of one": (f"5x5w:9a2c4e1b3d5f7a9c2e4b6d8f1\n{LINE}", ["!line 1: no puzzle found", LINE]),
    "a file of one": ("pzprv3\nhitori\n3\n3\n1 1 2\n2 2 1\n1 2 2", ["!puzz.link's 'hitori'"]),
    "Hitori": ("3 3 1 4\n4 3 2 2\n1 3 4 2\n3 4 3 2", ["!no puzzle found. Tried magic, numberlink, samegame, sudoku"]),
    "Star Battle": ("AABB\nCCBB\nCCBD\nCCDD", ["!no puzzle found"]),
    "Nurikabe": ("5 5\n- - - - 3\n- 1 - - -\n- - - - -\n- - 4 - -\n2 - - - -", ["!no puzzle found"]),
    "a grid of letters": (f"CATS\nDOGX\nEELZ\n\n{LINE}", ["!line 1: no puzzle found", LINE]),
    "a small grid of two kinds": (". 1 . .\n. 3 2 .\n. 2 . .\n3 . . 1", ["!as sudoku and as numberlink"]),
    "a credit": (f"Source: https://example.org/sudoku/12\n{LINE}", [LINE]),
    "qqwing's times": (f"{LINE}\nTime: 9.3 milliseconds\n{LINE}\n2 puzzles generated in 0.02 seconds.", [LINE, LINE]),
    "qqwing's table": (f"Puzzle,Time (milliseconds),\n{LINE},5.9,\n1 puzzle generated in 0.01 seconds.", [LINE]),
    "a row with no puzzle": (f"name,puzzle\nMonday\nTuesday,{LINE}", ["!line 2: the puzzle's column is empty", LINE]),
    "quotes that close each other": (f'puzzle,note\n{LINE},"a\n{LINE},b"', ["!a quote is not closed"]),
    "rows parted by slashes": ("id;board\n1;1 0 0 0/2 3 3 1/0 0 0 2", [LINKS]),
    "a table of no named column": (f"who,what\nAoi,{MONEY}\nRen,2x2n3:bc\n".replace("2x2n3:bc", LINE), [MONEY, LINE]),
    "records in a list": (
        json.dumps([{"format": "rizume/1", "kind": "sudoku", "puzzle": LINE}] * 2, indent=2),
        [LINE, LINE],
    ),
    "two lists": ("a = [[1, 0, 1], [2, 0, 2]]\nb = [[1, 0, 1], [2, 0, 2]]", ["1 0 1\n2 0 2"] * 2),
    "NumPy's print": ("[[1 0 0 0]\n [2 3 3 1]\n [0 0 0 2]]", [LINKS]),
    "pzprv3 on one line": ("pzprv3/sudoku/4/4 2 . . /1 . . . /. . . 1 /. . 2 4 /", [FOUR]),
    "pzprv3 in a link": ("https://puzz.link/p?" + quote("pzprv3/numlin/3/4/1 . . ./2 3 3 1/. . . 2/"), [LINKS]),
    "pzprv3 with its author": ('pzprv3\nnumlin\n1\n3\n1 . 1\n0 0\n\ninfo:{\n "metadata": {\n }\n}', ["1 0 1"]),
    "Solo's link, escaped": ("https://example.org/solo.html#2x2%3A4_2b1f1b2_4", [FOUR]),
    "Solo's seed": ("https://example.org/solo.html#3x3%23123456789", ["!random seed"]),
    "puzz.link's side of 8": ("https://puzz.link/p?sudoku/8/8/1zzzi", ["!boxes do not have 8 cells"]),
    "Flow Free, not square": ("3:2,0,1,2;0,1,2;3,4,5", ["1 0 1\n2 0 2"]),
    "Flow Free's bridges": ("3,0,1,2,4;3,4,5;1,4,7", ["!bridges"]),
    "a header with a slip": (f"# rizume: rule: fill\n{LINKS}\n\n{LINE}", ["!line 1: unknown option 'rule'", LINE]),
    "a header with nothing below": ("# rizume: rules: fill", ["!no puzzle follows"]),
}


@pytest.mark.parametrize("name", CASES)
def test_every_line_is_accounted_for(name):
    text, wanted = CASES[name]
    assert_outcomes(outcomes(text), wanted)


@pytest.mark.parametrize(
    ("text", "kind", "options", "wanted"),
    [
        (LINE, None, {"rules": "fill"}, ["!--rules does not apply to this puzzle, whose kind is sudoku"]),
        (GRID, None, {"colors": 3}, ["!--colors does not apply"]),
        (f"{MONEY}\n{LINE}", "sudoku", {}, ["!of the kind arithmetic, not sudoku", LINE]),
        (". 1 . .\n. 3 2 .\n. 2 . .\n3 . . 1", None, {"rules": "fill"}, ["0 1 0 0\n0 3 2 0\n0 2 0 0\n3 0 0 1"]),
        ("3 2\n1 2\n1 3", None, {"colors": 2}, ["!may count the vertices and the edges, or be an edge"]),
        ("My graph\na b\nb c", None, {"colors": 2}, ["!'My graph' may be a title, or an edge"]),
    ],
)
def test_a_flag_is_evidence_and_is_never_ignored(text, kind, options, wanted):
    assert_outcomes(outcomes(text, kind, **options), wanted)


def test_a_flag_that_cannot_apply_is_refused_on_a_sample():
    assert "--rules does not apply" in str(next(Reading(options={"rules": "fill"}).entries("x-wing")).error)


@pytest.mark.parametrize(
    ("text", "regions", "borders"),
    [
        ("source,target\na,b\nb,c", ["a", "b", "c"], [(0, 1), (1, 2)]),
        ("0 1 {}\n1 2 {}", ["0", "1", "2"], [(0, 1), (1, 2)]),
        ("4 2\n1 2\n1 3", ["1", "2", "3", "4"], [(0, 1), (0, 2)]),
        ("p edge 2 2\ne 1 2\ne 2 2", ["1", "2"], [(0, 1)]),
    ],
)
def test_a_list_of_edges(text, regions, borders):
    puzzle = read(text, colors=2)
    assert (puzzle.regions, puzzle.borders) == (regions, borders)


def test_a_header_speaks_of_one_puzzle_and_a_flag_goes_before_it():
    text = f"# rizume: rules: fill\nMonday\n\n{LINKS}\n\n{LINKS}"
    assert [entry.puzzle.options["rules"] for entry in Reading().pasted(text)] == ["fill", "classic"]
    assert {entry.puzzle.options["rules"] for entry in Reading(options={"rules": "flow"}).pasted(text)} == {"flow"}


def test_a_column_may_give_an_option():
    table = f'puzzle,rules\n"{LINKS}",fill\n"{LINKS}",'
    assert [entry.puzzle.options["rules"] for entry in Reading().pasted(table)] == ["fill", "classic"]


ALPHABETS = {
    "numbers": lambda digit, side: str(digit),
    "digits, then letters": lambda digit, side: ("123456789" + ascii_uppercase)[digit - 1],
    "letters": lambda digit, side: ascii_uppercase[digit - 1],
    "hex": lambda digit, side: ("0123456789" + ascii_uppercase)[digit % side if side > 9 else digit],
}


@pytest.mark.parametrize("alphabet", ALPHABETS)
@pytest.mark.parametrize("side", [4, 6, 8, 9, 10, 12, 15, 16, 20, 25])
def test_sudoku_of_every_size_and_alphabet(side, alphabet):
    digits = sudoku_rows(random.Random(side), side, share=0.6)
    rows = [[ALPHABETS[alphabet](digit, side) if digit else 0 for digit in row] for row in digits]
    texts = [spaced(rows, "."), separated(rows, blank=""), boxed(rows), spaced(rows, ".").replace("\n", " ")]
    if alphabet != "numbers":
        line = packed(rows).replace("\n", "")
        texts += [packed(rows), line, f"id,puzzle\n1,{line}", f"{line}  # easy"]
    assert {identity(read(text))[1] for text in texts} == {sudoku_of(digits).write()}


def test_a_frame_tells_the_shape_of_the_boxes():
    rows = [
        ". . | . 1 | 2 .",
        "3 . | . . | . .",
        ". 4 | . . | . 5",
        ". . | 6 . | . .",
        ". 1 | . . | . .",
        "2 . | . . | . 3",
    ]
    assert read("\n".join(rows)).layout.boxes == regular_boxes(3, 2)


@pytest.mark.parametrize("gap", ["\n", "\n\n", "\n\nRegions:\n"])
@pytest.mark.parametrize("style", [packed, spaced, separated, boxed])
def test_a_jigsaw_with_a_map_of_its_regions(style, gap):
    jigsaw = samples()["jigsaw"].read()
    clues = in_rows(jigsaw.digits(jigsaw.givens), 9)
    regions = in_rows([ascii_uppercase[box] for box in jigsaw.layout.boxes], 9)
    line, map_line = (packed(rows).replace("\n", "") for rows in (clues, regions))
    texts = [style(clues) + gap + style(regions), style(regions) + gap + style(clues), json.dumps([clues, regions])]
    texts += [f"{line} {map_line}", f"{line}\n{map_line}", f"puzzle,regions\n{line},{map_line}"]
    assert {read(text).write() for text in texts} == {jigsaw.write()}


def test_a_solution_that_follows_is_no_second_puzzle():
    (entry,) = Reading().pasted(f"{GRID}\n\nSolution\n" + "\n".join(SOLUTION[n : n + 9] for n in range(0, 81, 9)))
    assert (entry.puzzle.write(), entry.solution) == (LINE, SOLUTION)


@pytest.mark.parametrize(("version", "notes"), [(1, "1,2,"), (2, "3|"), (3, "3"), (4, "3|0"), (5, "3|0|1")])
def test_opensudoku_keeps_the_players_entries(version, notes):
    cells = [f"{digit}|{notes}|0|" if digit != "." else f"{8 * (n == 2)}|{notes}|1|" for n, digit in enumerate(LINE)]
    puzzle = read(f'<opensudoku version="2"><game data="version: {version}&#10;{"".join(cells)}"/></opensudoku>')
    assert (puzzle.write(), puzzle.names(puzzle.entries), puzzle.has_marks) == (LINE, ["r1c3=8"], False)


@pytest.mark.parametrize(("side", "shares"), [(4, True), (6, True), (8, False), (10, False), (12, False), (16, True)])
def test_puzz_link_gets_only_the_grids_whose_boxes_it_shares(side, shares):
    puzzle = sudoku_of(sudoku_rows(random.Random(1), side))
    assert ("puzz.link" in address(puzzle)) == shares
    assert read(address(puzzle)).write() == puzzle.write()


@pytest.mark.parametrize("filler", ["\n", "# note\n", "\t\n"])
def test_lines_before_the_first_puzzle_are_not_kept(filler, tmp_path):
    (tmp_path / "long.txt").write_text(filler * 40_000 + GRID)
    read(GRID)
    tracemalloc.start()
    (entry,) = Reading().entries(tmp_path / "long.txt")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (entry.puzzle.write(), entry.line) == (LINE, 40_001) and peak < 500_000


YAML_SUDOKU = "kind: sudoku\nsize: 4\n\n# the cages\ncages:\n- r1c1 r1c2 = 7\n\n# one more\n- r2c1 r2c2 = 3"
NONOGRAM = "rows: 2, 1\ncolumns: 2, 1"
INDENTED_GRID = " 1 0 0 0\n 2 3 3 1\n 0 0 0 2"


@pytest.mark.parametrize(
    ("texts", "kinds"),
    [
        ([YAML_SUDOKU, LINE, YAML_SUDOKU], ["sudoku"] * 3),
        ([NONOGRAM, INDENTED_GRID, YAML_SUDOKU], ["nonogram", "numberlink", "sudoku"]),
    ],
)
def test_a_comment_after_keys_and_a_gap_is_the_next_puzzles_title(texts, kinds):
    titles = ["Monday", "Tuesday", "Friday"]
    text = "\n\n".join(f"# {title}\n{text}" for title, text in zip(titles, texts, strict=True))
    entries = list(Reading().pasted(text))
    assert [(entry.title, entry.take().kind) for entry in entries] == list(zip(titles, kinds, strict=True))
    assert "r2c1 r2c2 = 3" in entries[-1].take().write()
