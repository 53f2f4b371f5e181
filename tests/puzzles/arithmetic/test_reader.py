import pytest

from rizume.engine.errors import InputError
from rizume.formats.reading import Reading
from rizume.puzzles.arithmetic.blank_layouts import blank_layout
from rizume.puzzles.arithmetic.layout import PaperRow
from tests.support import read, solve

PRODUCT = "  □1\n× □□\n────\n □□□\n□□□\n────\n9□□□"
DIVISION = "    □□□\n12)1□□8\n   12\n     □8\n     □8\n      0"


@pytest.mark.parametrize(
    "text",
    [
        "  *1\n* **\n ***\n***\n9***",
        "  ?1\nx ??\n____\n ???\n???\n____\n9???",
        "  .1\n *..\n ...\n...\n9...",
        "    # 1\n×)  # #\n  # # #\n# # #\n9 # # #",
        "    * 1\n  * * *\n  * * *\n* * *\n9 * * *",
        "　　〇１\n×　〇〇\nーーーー\n　〇〇〇\n〇〇〇\n――――\n９〇〇〇",
        "⬜\ufe0f1\n×⬜⬜\n⬜⬜⬜\n⬜⬜⬜\n9⬜⬜⬜",
        "Puzzle of the week\n\n  □1\n× □□\n\n □□□\n□□□\n\n9□□□\n",
        "  □1\n× □□\n □□□\n□□□0\n9□□□",
    ],
)
def test_a_product_reads_alike_however_it_is_typed(text):
    assert read(text).layout == read(PRODUCT).layout


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("SEND + MORE == MONEY", "SEND+MORE=MONEY"),
        ("ＭＯＮＥＹ＝ＳＥＮＤ＋ＭＯＲＥ", "SEND+MORE=MONEY"),
        ("AB*C=DEF", "AB×C=DEF"),
        ("*1 * ** = 9***", "□1×□□=9□□□"),
        ("?7 x 3 = ?1", "□7×3=□1"),
        ("1?? / 7 = ?5", "1□□÷7=□5"),
        ("大空−大=小川", "大空-大=小川"),
    ],
)
def test_one_line(text, written):
    assert read(text).write() == written


def test_a_star_or_an_x_can_be_a_cell():
    assert read(" 12\n*34\n346", "arithmetic").layout.operator == "+"
    assert read(" AB\nXYZ\n+CD\nEFG").layout.rows[1] == PaperRow("XYZ")


def shifts(text):
    return [row.shift for row in read(text).layout.rows[3::2]]


def test_indentation_places_the_zeros_of_a_quotient():
    assert shifts(DIVISION) == [2, 0]
    assert shifts("    □□□\n12)1□□0\n   12\n    □□\n    □□\n      0") == [2, 1]
    assert shifts("　　　商□□\n除数）１□□８\n　　　１２\n　　　　　□８\n　　　　　□８\n０") == [2, 0]


def test_row_order_is_enough_where_the_zeros_are_known():
    assert shifts("□0□\n12)1□□8\n12\n□8\n□8\n0") == [2, 0]


def test_a_zero_in_the_multiplier_may_have_a_row_or_none():
    for text in "  123\n× 1□2\n  246\n123\n□□□□□", "  123\n× 1□2\n  246\n   0\n123\n□□□□□":
        assert solve(read(text)).puzzle.write(solve(read(text)).outcome.solutions[0]).endswith("12546")


@pytest.mark.parametrize("text", [PRODUCT, DIVISION, " 花火\n+ 花\n夏空", "□5\n-□\n~9", "AB\n-C\n-D\nE"])
def test_what_is_written_reads_back(text):
    puzzle = read(text)
    assert read(puzzle.write()).layout == puzzle.layout


def test_a_fault_costs_one_puzzle_of_several():
    entries = list(Reading().pasted(f"{PRODUCT}\n\n 1□\n+2!\n 46\n\nA+A=B\nB+B=CA\n"))
    assert [entry.error.place if entry.error else entry.line for entry in entries] == [1, "line 10", 13, 14]


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        (" 12\n+3%\n 46", "line 2", "'%' is no digit"),
        (" 12\n+03\n 15", "line 2", "starts with 0"),
        (" 12\n+34", "line 2", "two numbers and a result"),
        (" 12\n+34\n-11\n □□", "line 3", "- follows +"),
        ("SEND+MORE", "line 1", "`=` and a result"),
        ("ABCDE+FGHIJ=KA", "line 1", "11 letters"),
        (" 12\n×34\n□□\n□□\n□□\n□□□", "line 5", "3 products"),
        ("□□□\n12)1□□8\n12\n□8\n□8\n0", "line 3", "nothing shows which"),
        ("  □\n3)□\n  □", "line 3", "remainder is missing"),
        ("3)□\n  □\n  0", "line 1", "not on the second line"),
        (" 12\n×34\n□□□□\n□□\n□□□", "line 3", "partial product has 4 digits"),
        ("  □\n3)□\n □□\n  0", "line 3", "further left than the dividend"),
        ("A+" * 9000 + "A=B", "line 1", "more than 200"),
        (" ~\n+1\n ~", "line 1", "nothing limits"),
        (" 1~\n+1\n 12", "line 1", "inside a number"),
        ("1" * 21 + "+1=□", "line 1", "limit is 20"),
        ("  A\n" + "+ A\n" * 400, "line 202", "more than 200"),
        ("1234+" * 199 + "1=□", "line 1", "more than 600"),
    ],
    ids=lambda text: text[:20],
)
def test_a_fault_has_its_line_and_cause(text, place, cause):
    with pytest.raises(InputError) as refusal:
        read(text)
    assert refusal.value.place == place
    assert cause in refusal.value.cause


@pytest.mark.parametrize(
    "text",
    [
        "+-------+-------+\n| 1 . . | . 2 . |\n| . 3 . | . . 4 |\n+-------+-------+",
        "53..7....\n6..195...\n---+---+---\n.98....6.",
        "* * 3 * 2\n* 1 * * *\n4 * * * 1\n* * 2 * *\n* 5 * * *",
        "xx3x2\nx1xxx\n4xxx1",
        "kind: logic\nclues:\n- a + b == c",
        "- red\n- blue\n- green",
        "12\n34\n46",
    ],
)
def test_other_grids_are_not_claimed(text):
    for entry in Reading().pasted(text):
        assert entry.puzzle.kind != "arithmetic" if entry.puzzle else "As arithmetic" not in str(entry.error)


def filled(text, digits):
    for digit in digits:
        text = text.replace("□", digit, 1)
    trace = solve(read(text))
    return trace.puzzle.write(trace.outcome.solutions[0]).replace("-", "").split()


def test_a_blank_layout_takes_any_numbers_of_its_shape():
    assert blank_layout("×", 2, 2).split("\n") == ["    □□", "×   □□", "------", "     ~", "    ~", "------", "     ~"]
    assert filled(blank_layout("×", 2, 2), "1290") == ["12", "×", "90", "0", "108", "1080"]
    assert filled(blank_layout("+", 2, 1), "991") == ["99", "+", "1", "100"]
    assert filled(blank_layout("-", 3, 2), "10099") == ["100", "99", "1"]
    assert filled(blank_layout("÷", 3, 1), "1073322") == ["107", "3)322", "3", "2", "0", "22", "21", "1"]


@pytest.mark.parametrize("shape", [("^", 2, 2), ("×", 0, 2), ("×", 15, 15), ("÷", 2, 3), ("÷", 4, 2, 1)])
def test_an_impossible_shape_is_refused(shape):
    with pytest.raises(InputError):
        blank_layout(*shape)
