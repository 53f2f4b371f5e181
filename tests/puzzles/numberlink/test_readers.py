"""Every format, read with no kind given; and faulty input, refused by place and cause."""

import pytest

from rizume.formats.reading import Reading
from tests.support import read, solved_and_verified, stored

NUMBERS = "1 0 0 0\n2 3 3 1\n0 0 0 2"
LETTERS = "A 0 0 0\nB C C A\n0 0 0 B"
CONTEST = "SIZE 4X3\nLINE_NUM 3\nLINE#1 (0,0)-(3,1)\nLINE#2 (0,1)-(3,2)\nLINE#3 (1,1)-(2,1)"
PZPR = "pzprv3\nnumlin\n3\n4\n1 . . .\n2 3 3 1\n. . . 2\n"


def entries(text, kind=None):
    return list(Reading(kind).pasted(text))


@pytest.mark.parametrize(
    ("text", "written"),
    [
        (NUMBERS, NUMBERS),
        ("3 4\n" + NUMBERS, NUMBERS),
        ("4 3\n" + NUMBERS, NUMBERS),
        ("3 4\n1 - - -\n2 3 3 1\n- - - 2", NUMBERS),
        ("1,0,0,0\n2,3,3,1\n0,0,0,2", NUMBERS),
        ("1;;;\n2;3;3;1\n;;;2", NUMBERS),
        ("1;;;;\n2;3;3;1;\n;;;2;\n;;;;", "1 0 0 0 0\n2 3 3 1 0\n0 0 0 2 0\n0 0 0 0 0"),
        ("Sunday puzzle,,,,,\n,,,,,\n,1,0,0,0,\n,2,3,3,1,\n,0,0,0,2,\n,,,,,", NUMBERS),
        ("sep=,\n1.0,0.0,0.0,0.0\n2.0,3.0,3.0,1.0\n0.0,0.0,0.0,2.0", NUMBERS),
        (NUMBERS.replace("\n", "\n\n"), NUMBERS),
        ("Sunday\n" + NUMBERS, NUMBERS),
        ("Sunday,,,\n1,0,1,\n2,0,2,", "1 0 1\n2 0 2"),
        ("1\t\t\t1\n\t\t\t\n2\t\t\t2", "1 0 0 1\n0 0 0 0\n2 0 0 2"),
        ("\t\t\t\n1\t\t\t1\n2\t\t\t2", "0 0 0 0\n1 0 0 1\n2 0 0 2"),
        (f"\t\n{NUMBERS}\n\n\t\t\n", NUMBERS),
        ("01,00,00,00\n02,03,03,01\n00,00,00,02", NUMBERS),
        ("１　０　０　０\n２　３　３　１\n０　０　０　２", NUMBERS),
        ("Sunday puzzle\n\n```\n  1000\n  2331\n  0002\n```\n", NUMBERS),
        ("const board = [\n  [1, 0, 0, 0],\n  [2, 3, 3, 1],\n  [0, 0, 0, 2],\n];", NUMBERS),
        ('["A...", "BCCA", "...B"]', LETTERS),
        ("A...\nBCCA\n...B", LETTERS),
        ("# a comment\n4 3\nA...\nBCCA\n...B\n0 0\nnot read", LETTERS),
        ("aA.\naA.", "a A 0\na A 0"),
        ("3 3\n0.0\n*.*\nA.A", "1 0 1\n2 0 2\nA 0 A"),
        ("1 2\n0 0\n1 2", "1 2\n0 0\n1 2"),
        ("10 0 10\n99 0 99", "10 0 10\n99 0 99"),
        (CONTEST, NUMBERS),
        ("SIZE 2X1X1\nLINE_NUM 1\nLINE#7 (0,0,1) (1,0,1)", "7 7"),
        (PZPR, NUMBERS),
        (PZPR.replace("\n", "/"), NUMBERS),
        ("https://puzz.link/p?numlin/4/3/1i2331i2", NUMBERS),
        ("http://pzv.jp/p.html?numlin_edit/v:/3/1/-10g-10", "16 0 16"),
    ],
)
def test_a_format_is_read_and_what_is_written_reads_back(text, written):
    puzzle = read(text)
    assert (puzzle.kind, puzzle.write(), puzzle.options) == ("numberlink", written, {"rules": "classic"})
    assert read(written, "numberlink").write() == written


def test_a_format_may_state_its_rules_and_the_user_may_overrule_it():
    assert read("https://puzz.link/p?arukone/3/1/1g1").board.rules == "fill"
    assert read("https://puzz.link/p?arukone/e/3/1/1g1").board.rules == "classic"
    assert read("https://puzz.link/p?arukone/3/1/1g1", rules="flow").board.rules == "flow"


@pytest.mark.parametrize("one", ["4 3\nA...\nBCCA\n...B\n", "A...\nBCCA\n...B\n\n", CONTEST + "\n"])
def test_a_faulty_board_costs_only_its_own_entry(one):
    faulty = one.replace("CC", "C.").replace("(2,1)", "(9,1)")
    assert [entry.error is None for entry in entries(one + faulty + one)] == [True, False, True]


def test_a_half_drawn_board_is_solved_from_its_lines_and_survives_its_trace():
    puzzle = read(PZPR + "1 1 0\n0 0 0\n0 0 0\n0 -1 0 0\n0 0 0 0")
    record = stored(solved_and_verified(puzzle))
    assert (record["lines"], record["crosses"]) == (["r1c1-r1c2", "r1c2-r1c3"], ["r1c2-r2c2"])
    assert not any("r1c1-r1c2" in step["set"] for step in record["steps"])
    assert (record["verdict"], puzzle.without_position.position_fields) == ("solved", {})


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("R..R\nGBBR\n...G", "line 1: the label 'R' appears 3 times, at r1c1, r1c4, r2c4"),
        ("1 0 0 0\n2 3 3 0\n0 0 0 2", "the label '1' appears once, at r1c1"),
        ("1 0 0 0\n2 3 3 1\n0 0 2", "line 3: the row has 3 cells, need 4"),
        ("4 5\nA...\nBCCA\n...B", "the size is given as 4 by 5, but 3 rows of 4 follow"),
        ("1 1" + " 0" * 68 + ("\n" + "0 " * 70) * 99, "100 rows and 70 columns. The limit is 64×64"),
        ("https://puzz.link/p?numlin/100000/100000/1g1", "The limit is 64×64"),
        ("https://puzz.link/p?numlin/4/3/1i23", "gives 6 cells, need 12"),
        (CONTEST.replace("4X3", "4X3X2"), "2 layers"),
        (CONTEST.replace("(3,2)", "(4,2)"), "line 4: (4,2) is outside the board"),
        (CONTEST.replace("(3,2)", "(0,0)"), "line 4: (0,0) is an end of line 1 already"),
        (CONTEST.replace("NUM 3", "NUM 4"), "LINE_NUM is 4, but 3 pairs follow"),
        (PZPR + "1 1 0\n0 0", "found 2 rows, need 3"),
        ("pzprv3\nnumlin\nthree", "the size is missing"),
    ],
    ids=lambda value: value[:30],
)
def test_faulty_input_is_refused_by_place_and_cause(text, said):
    (entry,) = entries(text)
    assert said in str(entry.error)


def test_a_title_parts_two_boards_of_one_row():
    assert [entry.puzzle.write() for entry in entries("7 0 7\nSecond board\n8 0 8")] == ["7 0 7", "8 0 8"]


def test_a_board_needs_a_pair():
    assert "no labels" in str(entries("0 0 0\n0 0 0", "numberlink")[0].error)


def test_the_largest_board_is_read():
    rows = [[f"{row + 1}", *"0" * 62, f"{row + 1}"] for row in range(64)]
    assert read("\n".join(map(" ".join, rows))).board.grid.area == 64 * 64


def test_a_size_with_an_x_is_no_row_of_a_narrow_board():
    assert read("2x3\n1 2\n0 0\n1 2", "numberlink").write() == read("1 2\n0 0\n1 2", "numberlink").write()
