"""Files as people save and type them. Each reads like a clean one, or gets an error that says how to choose."""

import json

import pytest

from rizume.formats.reading import Reading
from tests.formats.test_reader import COLUMNS, GRID, LINKS, MONEY, assert_outcomes, outcomes
from tests.puzzles.sudoku.test_readers import LINE, ROWS, SOLUTION
from tests.support import read

OTHER = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3.."
LETTERS, LETTERS_READ = "R...\nGBBR\n...G", "R 0 0 0\nG B B R\n0 0 0 G"
SUM = "□5+3□=91"
NUMBERS = [[int(cell) for cell in row.replace(".", "0")] for row in ROWS]
MARKDOWN = ["| " + " | ".join(row.replace(".", " ")) + " |" for row in ROWS]


def labeled(pattern, labels="123456789"):
    return "\n".join(pattern.format(label, row) for label, row in zip(labels, ROWS, strict=True))


CASES = {
    "a point after a list's number": (f"1.{SUM}", ["!a decimal point, or end a list's number"]),
    "and in full width": ("１．□５＋３□＝９１", ["!the point in '1.□5'"]),
    "and in columns": ("1.□5\n+ 3□\n----\n  91", ["!the point in '1.□5'"]),
    "marked numbers": (f"問1.{SUM}\nQ2.{SUM}\n1. {SUM}\n(a) {SUM}\nb) {SUM}\n#6 {SUM}", [SUM] * 6),
    "a number with no end": ("問1□□+□=100", ["!'問1□□' may be one number"]),
    "decimals": ("12.5+□.□=20.0\n3.14×□=□.□□\nA.B+C.D=E.F\n3.5×A=B.C", ["!a decimal point"] * 4),
    "points as blanks": ("1.5+2.=.4", ["1□5+2□=□4"]),
    "bold": (f"**{MONEY}**\n**{SUM}**.\n`{MONEY}`", [MONEY, SUM, MONEY]),
    "stars that may be bold": ("**A+BC=D**", ["!may be blanks, or only emphasis"]),
    "stars as blanks": ("**+*5=1**", ["□□+□5=1□□"]),
    "an ellipsis": (f"{SUM}...\n{MONEY}...\n{MONEY}??", [SUM, *["!may be blanks, or only punctuation"] * 2]),
    "a condition": (f"{MONEY}, O=0\n{MONEY}; O=0", ["!may be a remark, or a condition"] * 2),
    "one below": (f"{MONEY}\nwhere O=0", [f"{MONEY}\nwhere O = 0"]),
    "one beside columns": (f"{COLUMNS} (where O=0)", ["!line 4"]),
    "one in a comment": (f"{MONEY} # O=0", [MONEY]),
    "numbers with a hash": (f"#1 {OTHER}\n#2 {LINE}\n# {OTHER}", [OTHER, LINE]),
    "two puzzles behind one": (f"#1 {OTHER} {LINE}", ["!several puzzles share this line"]),
    "two kinds on a line": (f"{LINE} {MONEY}\n{LINE} AB×C=DEF", ["!several puzzles share this line"] * 2),
    "a column named #": (f"#,puzzle\n1,{LINE}\n#2,{OTHER}", [LINE, OTHER]),
    "two columns of puzzles": (f"date,easy,hard\n2024-01-01,{LINE},{OTHER}", ["!'easy' and 'hard' each hold"]),
    "one past the header": (f"name,puzzle\na,{LINE},{OTHER}", ["!line 2: the columns 'puzzle' and 'column 3'"]),
    "one that the header chooses": (f"draft,puzzle\n{OTHER},{LINE}", [LINE]),
    "a solution is no second puzzle": (f"before,after\n{LINE},{SOLUTION}", [LINE]),
    "a slip in an option's column": ("puzzle,rules\nR.../GBBR/...G,fil", ["!The nearest is 'fill'"]),
    "psql": (f" id | puzzle\n----+------\n  1 | {LINE}\n(1 row)", [LINE]),
    "a grid below a table": (f"name,puzzle\na,{OTHER}\n\nBonus\n{GRID}", [OTHER, LINE]),
    "a gap in a table": (f"name,puzzle\na,{OTHER}\n\nb\nc,{LINE}", [OTHER, "!line 4", LINE]),
    "JSON lines": (f'{{"puzzle": "{LINE}"}}\n{{"puzzle": "{OTHER}", "tags": ["a"]}}', [LINE, OTHER]),
    "JSON objects": (json.dumps({"all": [{"id": 1, "q": LINE}, {"id": 2, "q": LINKS}]}, indent=1), [LINE, LINKS]),
    "a list for each row": ("\n".join(map(str, NUMBERS)), [LINE]),
    "-1 as the blank": ("[[8,-1,-1],[-1,5,-1],[4,-1,-1]]", ["8 0 0\n0 5 0\n4 0 0"]),
    "-1 beside 0": ("[[8,-1,0],[0,5,0],[4,0,0]]", ["!no puzzle found"]),
    "rows labeled by letters": (OTHER + "\n" + labeled("Row {}: {}", "ABCDEFGHI"), [OTHER, LINE]),
    "a grid of words": (f"{LINE}\n\ncat dog cat\ndog dog pig\ncat pig pig", [LINE, "!line 3: no puzzle found"]),
    "a footer that may be a row": (f"{LETTERS}\n\n2020", ["!line 5: '2020' may be a title, or a row"]),
    "a name that may be one": (f"{LETTERS}\n\nANNA", ["!line 5: 'ANNA' may be a title, or a row"]),
    "a title that may be one": (f"2020\n\n{LETTERS}", ["!line 1: '2020' may be a title, or a row"]),
    "a footer that is none": (f"{LETTERS}\n\n2021", [LETTERS_READ]),
    "a last row that makes a word": ("faed\nbcbe\ndacf\nxyzw", ["!line 4: 'xyzw' may be a title, or a row"]),
    "Nurikabe": ("2 - - - -\n- - - 3 -\n- - - - -\n- 4 - - -\n- - - - 1", ["!magic | nurikabe"]),
    "Shikaku": ("- 4 - -\n- - - 9\n3 - - -\n- - - -", ["!can be read with --kind magic"]),
    "Akari": ("- - x -\n1 - - -\n- - - 2\n- x - -", ["!no puzzle found"]),
    "pairs that count up": ("1 . . 1\n2 . . 2\n3 . . 3", ["1 0 0 1\n2 0 0 2\n3 0 0 3"]),
    "tiles in kanji": ("赤青赤\n青青赤\n緑緑赤", ["赤青赤\n青青赤\n緑緑赤"]),
    "under a title in kanji": ("問題一\n赤青赤\n青青赤", ["赤青赤\n青青赤"]),
    "tiles whose last rows pair up": ("abc\nabb\ncca", ["abc\nabb\ncca"]),
    "Markdown's empty header": ("\n".join(["|   " * 9 + "|", "|---" * 9 + "|", *MARKDOWN]), [LINE]),
    "one that may be a row": ("| | | |\n|---|---|---|\n|1| |1|\n|2| |2|", ["!may belong to the grid"]),
    "Markdown's centered columns": ("\n".join([MARKDOWN[0], "|:-:" * 9 + "|", *MARKDOWN[1:]]), [LINE]),
    "the size of the boxes": ("3 3\n" + "\n".join(" ".join(map(str, row)) for row in NUMBERS), [LINE]),
    "a Japanese keyboard": (f"{GRID}\n\n「{LINE}」".replace(".", "ー"), [LINE, LINE]),
    "a link in a sentence": ("See https://puzz.link/p?numlin/4/3/1i2331i2.", [LINKS]),
    "a word in the first row": ("1,,,,,easy\n2,3,3,1,,\n,,,2,,", ["!line 1: the label 'easy'"]),
    "an ID of Range": ("9x6:d7b3e8e5c7a7c13e4e8b4d", ["!may be of another game"]),
    "a comment of many words": ("# " + "word " * 5000 + f"\n{LINE}", [LINE]),
    "a comment that names us": (f"# Rizume puzzles: week 1\n{LINE}", [LINE]),
}


@pytest.mark.parametrize("name", CASES)
def test_it_reads_like_a_clean_file_or_asks(name):
    text, wanted = CASES[name]
    assert_outcomes(outcomes(text), wanted)


@pytest.mark.parametrize("pattern", ["Row {}: {}", "{}行目 {}", "{}: {}", "R{} {}", "row{}={}", "Zeile {}: {}"])
def test_labeled_rows_are_a_grid(pattern):
    assert outcomes(f"{OTHER}\n{labeled(pattern)}") == [OTHER, LINE]


def test_rows_whose_labels_are_out_of_order_are_refused():
    assert {entry.puzzle for entry in Reading().pasted(labeled("Row {}: {}", "124356789"))} == {None}


@pytest.mark.parametrize("title", ["★★★☆☆", "Q.5", "Vol.2 p.14", "- 3 -", "No.5 ★★", "3/10", "【1】", "A-1"])
def test_a_title_with_no_words(title):
    assert outcomes(f"{title}\n{GRID}") == [LINE]


@pytest.mark.parametrize("title", ["puzzle({}).", "No({})", "grid[{}]", "Sudoku(9x9)", "問題({})。"])
def test_a_title_with_brackets_is_no_row_and_no_prolog(title):
    first, second = title.format(1), title.format(2)
    entries = list(Reading().pasted(f"{first}\n{GRID}\n\n{second}\n{LINKS}"))
    assert [(entry.title, entry.take().kind) for entry in entries] == [(first, "sudoku"), (second, "numberlink")]


@pytest.mark.parametrize(
    "text",
    [
        *(f"{mark} rules: fill\n{LETTERS}" for mark in ("#rizume:", "# Rizume:", " // rizume :", "＃rizume：")),
        "問題,ルール\nR.../GBBR/...G,fill",
        json.dumps({"board": [[1, 0, 1], [2, 0, 2]], "rules": "fill"}),
    ],
)
def test_stated_rules_are_kept(text):
    assert read(text).options == {"rules": "fill"}


def test_a_jigsaw_as_two_lists():
    clues, regions = ["1...", "2...", "....", ".3.."], ["AAAB", "CABB", "CCDB", "CDDD"]
    text = f"grid = {list(map(list, clues))}\n\n# its map\nregions = {list(map(list, regions))}"
    assert outcomes(text) == outcomes("\n".join([*clues, "", *regions])) == [read(text).write()]


@pytest.mark.parametrize(
    ("text", "regions"),
    [
        ("Ohio,West Virginia\nOhio,Indiana\nOhio,Kentucky", ["Ohio", "West Virginia", "Indiana", "Kentucky"]),
        ("Ohio\tWest Virginia\nOhio\tIndiana", ["Ohio", "West Virginia", "Indiana"]),
        ('source,target\n"St. Louis",New York\nNew York,Boston', ["St. Louis", "New York", "Boston"]),
        ("Borders of Ohio\nOhio,Indiana\nOhio,Kentucky", ["Ohio", "Indiana", "Kentucky"]),
        ("WA NT\nWA SA\nNT SA\nSA NSW", ["WA", "NT", "SA", "NSW"]),
        ("borders:\n  Ohio: West Virginia\n  Virginia: West Virginia", ["Ohio", "West Virginia", "Virginia"]),
        ("borders:\n  A: ['B C', 'None']", ["A", "B C", "None"]),
    ],
)
def test_the_regions_of_a_map(text, regions):
    assert [entry.take().regions for entry in Reading(options={"colors": 3}).pasted(text)] == [regions]


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("1 2 3\n2 3\n3 4", "line 1: '1 2 3' is no edge"),
        ("A,B,C\nB,C\nC,D", "line 1: 'A,B,C' is no edge"),
        ("West Virginia Ohio\nOhio Indiana\nOhio Kentucky", "line 1: 'West Virginia Ohio' is no edge"),
        ("Graph 1\n1 2\n2 3\n\nGraph 2\n1 2\n1 3", "line 1: 'Graph 1' may be a title, or an edge"),
        ("1 2\n2 3\n\nWeek 2\n1 2\n1 3", "line 4: 'Week 2' may be a title, or an edge"),
        ("Map A\nA B\nB C", "line 1: 'Map A' may be a title, or an edge"),
        ("borders:\n  A: B C\n  B: C", "line 2: 'B C' may be one region, or several"),
        ("borders:\n  北: [東・南]\n  東: [南]", "line 2: '東・南' may be one region, or several"),
        ("borders:\n  A: [B]\n  B: None", "line 3: 'None' may be a region, or mean no border"),
    ],
)
def test_a_map_neither_loses_nor_invents_a_region(text, error):
    assert_outcomes(outcomes(text, colors=3), [f"!{error}"])
