"""One puzzle as people save it, and as they spoil it."""

import json

import pytest

from rizume.formats.reading import Reading
from tests.support import read, shared

LINE = "72.......4.9537.825...1......1.2.56335.68.1.9976...42.6.724183...5978.4.28.36591."
SOLUTION = "728496351419537682563812794841729563352684179976153428697241835135978246284365917"
ROWS = [LINE[n : n + 9] for n in range(0, 81, 9)]
NUMBERS = [[int(cell) for cell in row.replace(".", "0")] for row in ROWS]
ZEROS = LINE.replace(".", "0")


def boxed(blank=".", bar="|", rule="+-------+-------+-------+", label=lambda n: ""):
    lines = [rule]
    for n, row in enumerate(ROWS):
        cells = f" {bar} ".join(" ".join(row[c : c + 3]) for c in (0, 3, 6)).replace(".", blank)
        lines += [f"{label(n)}{bar} {cells} {bar}", *[rule] * (n % 3 == 2)]
    return "\n".join(lines)


def entries(text):
    return list(Reading().pasted(text))


FORMS = {
    "spaces for blanks": LINE.replace(".", " "),
    "hash and rating": f"301948572610 {ZEROS}  1.2",
    "quoted": f'puzzle = "{LINE}"',
    "cells apart": " ".join(LINE),
    "rows apart": " ".join(ROWS),
    "commas": ",".join(ZEROS),
    "full-width": "\n".join(ROWS).translate(str.maketrans("123456789.", "１２３４５６７８９・")),
    "dashes": "\n".join(ROWS).replace(".", "-"),
    "bands apart": "\n\n".join("\n".join(ROWS[n : n + 3]) for n in (0, 3, 6)),
    "empty rows between": "\n\n".join(ROWS),
    "dashed rules": "\n---------\n".join("\n".join(ROWS[n : n + 3]) for n in (0, 3, 6)),
    "title with digits": "Daily 2026-12-25, no. 123456\n2026-12-25\n" + "\n".join(ROWS),
    "code fence": "Can anyone solve this?\n```\n" + boxed() + "\n```\nThanks!",
    "boxed spaces": boxed(" "),
    "unicode frame": boxed("·", "│", "├───────┼───────┼───────┤"),
    "numbered": "    1 2 3   4 5 6   7 8 9\n" + boxed(label=lambda n: f"{n + 1} "),
    "lettered": "    A B C   D E F   G H I\n" + boxed(label=lambda n: f"{'abcdefghi'[n]} "),
    "our own board": "   c1 c2 c3  c4 c5 c6  c7 c8 c9\n" + boxed("·", "│", "┌─┬─┐", lambda n: f"r{n + 1}"),
    "tabs": "\n".join("\t".join(row).replace(".", "") for row in ROWS),
    "semicolons": "\r\n".join(";".join(row).replace(".", "") for row in ROWS),
    "from pandas": "\n".join(",".join(f"{n}.0" if n else "" for n in row) for row in NUMBERS),
    "margins of a table": "Week 12,,,,,,,,,\n,,,,,,,,,\n"
    + "\n".join(",".join(row).replace(".", "") + "," for row in ROWS),
    "table": f"Week 12\n\nID\tSolution\tPUZZLE\n7\t{SOLUTION}\t'{ZEROS}\n\t\t\n",
    "table without a header": f"{SOLUTION},{LINE}",
    "solution after it": f"{LINE}\n{SOLUTION}\n",
    "json": json.dumps({"level": "easy", "board": NUMBERS}, indent=1),
    "strings": json.dumps([list(row) for row in ROWS]),
    "rows as strings": json.dumps(ROWS),
    "java": "int[][] board = " + str(NUMBERS).replace("[", "{").replace("]", "}") + ";",
    "xml": f'<?xml version="1.0"?>\n<opensudoku>\n<game data="{ZEROS}"/>\n</opensudoku>',
    "sections": "[Puzzle]\n" + "\n".join(ROWS) + "\n[State]\n" + "\n".join(ROWS) + "\n[Colours]\n123456789",
    "sudoku.coach": f"https://sudoku.coach/en/solver/{ZEROS}",
    "game ID": "3x3:7_2g4a9_5_3_7a8_2_5c1f1a2a5_6_3_3_5a6_8a1a9_9_7_6c4_2a6a7_2_4_1_8_3c5_9_7_8a4a2_8a3_6_5_9_1a",
}


@pytest.mark.parametrize("form", FORMS)
def test_a_form_reads_as_the_one_puzzle(form):
    assert [entry.puzzle and entry.puzzle.write() for entry in entries(FORMS[form])] == [LINE]


def test_a_row_of_dashes_is_a_row_where_dashes_are_blanks():
    assert read("\n".join(["." * 9, *ROWS[1:]]).replace(".", "-")).write() == "." * 9 + LINE[9:]


def test_entries_and_marks_are_kept_apart_from_the_clues():
    puzzle = read(f":0000:x:{LINE[:2]}+8{LINE[3:]}:414::")
    assert (puzzle.write(), puzzle.position_fields["entries"]) == (LINE, ["r1c3=8"])
    assert puzzle.position_fields["candidates"].split()[:5] == ["7", "2", "8", "0", "9"]
    assert read(LINE).with_position(puzzle.position_fields).start.live == puzzle.start.live


def test_titles_and_lines_say_where_a_puzzle_came_from():
    found = entries("Grid 01\n" + "\n".join(ROWS) + f"\n\n{LINE} # Tuesday\n")
    assert [(entry.title, entry.line) for entry in found] == [("Grid 01", 2), ("Tuesday", 12)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("11" + "." * 79, "the digit 1 appears twice"),
        (LINE + ".", "line 1: found 82 cells, need 81"),
        (LINE[:30] + "O" + LINE[31:], "unexpected 'O' at r4c4"),
        (LINE[:30] + "²" + LINE[31:], "unexpected '²' at r4c4"),
        ("\n".join(ROWS[:8]), "a grid of 8 rows"),
        ("\n".join([*ROWS[:3], ROWS[3][1:], *ROWS[4:8], ROWS[8] + "."]), "line 4: the row has 8 cells"),
        ("puzzle,n\n7.2E+80,1", "line 2: a spreadsheet"),
        ("puzzle\n" + ZEROS[:15] + "0" * 66, "line 2: a spreadsheet"),
        (f"{ZEROS[3:].replace('0', '4', 1)},{SOLUTION}", "zeros"),
        (f"{LINE} {LINE}", "several puzzles share this line"),
        (str(NUMBERS[:8]), "8 rows"),
        (str(NUMBERS).replace("7", "print(7)", 1), "only numbers, names and strings"),
        ("https://sudoku.coach/en/s/abc1", "never fetched"),
        ("X9B" + "01" * 81, "variant X9B"),
        ("3x3k:a,b", "no game ID of Solo"),
        ("30x30:a", "outside the limit"),
        ('<!DOCTYPE a [<!ENTITY b "c">]>\n<opensudoku/>', "entities"),
        (f":0000:x:{LINE}:45::", "no removed candidate"),
    ],
)
def test_a_fault_is_named_and_nothing_is_guessed(text, message):
    (entry,) = entries(text)
    assert entry.puzzle is None and message in str(entry.error)


def test_a_faulty_entry_does_not_stop_or_shift_the_others():
    found = entries(f"{LINE}\n{LINE[:50]}\n{LINE}\n" + "\n".join(ROWS[:8]) + "\n\n" + "\n".join(ROWS))
    assert [(entry.line, entry.puzzle is not None) for entry in found] == [
        *((1, True), (2, False), (3, True), (4, False), (13, True))
    ]


def test_an_empty_row_does_not_complete_a_grid_that_a_title_has_cut():
    rows, empty = [",".join(row).replace(".", "") for row in ROWS], "," * 8
    cut = entries("\n".join([rows[0], f"Tuesday{empty}", empty, *rows[1:]]))
    assert [entry.puzzle for entry in cut] == [None, None] and "a grid of 8 rows" in str(cut[1].error)
    (whole,) = entries("\n".join([f"Tuesday{empty}", empty, *rows[1:]]))
    assert (whole.title, whole.puzzle.write()) == ("Tuesday", "." * 9 + LINE[9:])


def test_the_shared_files():
    folder = shared("corpora/inputs")
    for name, wanted in json.loads((folder / "expected.json").read_text()).items():
        if "numberlink" not in name and "flags" not in wanted:
            found = list(Reading().entries(folder / name))
            assert [entry.puzzle.write() for entry in found if entry.puzzle] == wanted["puzzles"], name
            assert any(entry.error for entry in found) == ("error" in wanted), name
