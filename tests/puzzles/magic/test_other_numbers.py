"""Squares of other numbers than 1 to n²: how they are stated, and that their count is exact."""

import random
from itertools import product

import pytest

from rizume.engine.check.checker import confirm
from rizume.engine.errors import InputError, ProofError
from rizume.engine.model.proof import AT_ONCE
from rizume.engine.model.step import Step
from rizume.formats.reading import Reading
from rizume.puzzles.magic import judging
from rizume.puzzles.magic.puzzle import MagicSquare
from rizume.view.text.report import Report
from tests.support import read, solve, solved_and_verified, stored

TWO = "23 . 19\n. . .\n. . ."
NINE = "9 . .\n. . 8\n. . ."
SUDOKU = "1 . . .\n. . 2 .\n. 3 . .\n. . . 4"


@pytest.mark.parametrize(
    ("text", "top_row"),
    [
        ("23 0 19\n0 17 0\n15 0 0", "23 9 19"),
        (f"Magic sum: 51\n{TWO}", "23 9 19"),
        (f"{TWO}\nTotal = 51", "23 9 19"),
        (f"Puzzle 3\nEach row, column and diagonal adds up to 51.\n\n{TWO}", "23 9 19"),
        ("Sum,51,\n23,,19\n,,\n,,", "23 9 19"),
        ("sum: 51\n[[23, null, 19], [0, 0, 0], [0, 0, 0]]", "23 9 19"),
        (f"Use the numbers 2 to 10, so that each line adds up to 18\n{NINE}", "9 2 7"),
        (f"使う数：２から１０まで\n和は１８です\n{NINE}", "9 2 7"),
        ("numbers: 2, 4, ..., 18\n16 . .\n. . 14\n. . .", "16 2 12"),
        ("Use the odd numbers from 1 to 17\n15 . .\n. . 13\n. . .", "15 1 11"),
        ("numbers: 5 17 29 47 59 71 89 101 113\n17 . .\n. . 5\n. . .", "17 89 71"),
        ("numbers: 1 to 20\n. . .\n. . 13\n8 11 .", "12 3 6"),
        ("−1 . .\n. 0 (-4)\n. . 1", "-1 -2 3"),
        ("3 8 1\n2 4 6\n7 0 5", "3 8 1"),
        ("0,8;;0,6\n;0,5;\n0,4;;", "0.8 0.1 0.6"),
        (". 0.1 .\n. . 0.7\n. 0.8 .", "0.75 0.1 0.5"),
        ("1/2 . 1/6\n. 5/12 .\n. . 1/3", "1/2 7/12 1/6"),
        ("230000 . 190001\n. 170000 .\n. . .\nsum: 510000", "230000 89999 190001"),
    ],
)
def test_a_square_is_read_as_a_worksheet_has_it_and_reads_back(text, top_row):
    puzzle = read(text)
    trace = solved_and_verified(puzzle)
    assert trace.verdict == "solved"
    assert puzzle.write(trace.outcome.solutions[0]).splitlines()[0] == top_row
    assert read(puzzle.write()).write() == puzzle.write()


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (f"numbers: primes\n{NINE}", "line 1: the numbers 'primes' are not supported"),
        (f"{NINE}\nMagic product: 216", "line 4: squares with the rule 'Magic product' are not supported"),
        (f"numbers: 1 1 2 3 4 5 6 8 9\n{NINE}", "Numbers that repeat are not supported"),
        (f"sum: 15\nsum: 16\n{NINE}", "line 2: `sum` is stated twice"),
        (f"sum: many\n{NINE}", "line 1: the sum is given as 'many'"),
        (f"numbers: 3 to 9\n{NINE}", "7 numbers are stated for 9 cells"),
        (f"numbers: 1 2 3 4 5 6 8 9 11\n{NINE}", "add up to 49, which 3 rows cannot share"),
        (f"numbers: 2 to 10\nsum: 15\n{NINE}", "the sum can only be 18"),
        (f"numbers: 1 to 500\n{NINE}", "more than 100 numbers"),
        (f"numbers: 1 to 999999999\n{NINE}", "too long"),
        (f"numbers: 1 to 9\n{TWO}", "line 2: r1c1 holds '23'. It is not one of the stated numbers"),
        ("1,500;;7\n;12;\n;;", "without a comma"),
        ("sum: 51", "states something of no grid"),
    ],
)
def test_what_is_not_supported_is_refused_by_name(text, says):
    with pytest.raises(InputError, match=says):
        read(text, "magic")


@pytest.mark.parametrize(
    "text",
    [
        f"sum: 51\n{TWO}\nsum: 54\n{TWO}",
        f"{TWO}\nsum: 51\n{TWO}\nsum: 54",
        f"sum: 51\n{TWO}\n\nsum: 54\n\n{TWO}",
        f"{TWO}\nsum: 51\n\n{TWO}\n\nsum: 54\n",
    ],
)
def test_a_statement_between_two_squares_goes_to_its_own(text):
    assert [entry.take().total for entry in Reading().pasted(text)] == [51, 54]


def test_beside_another_kind_a_statement_is_a_title():
    (entry,) = Reading().pasted(f"Numbers: 1-4\n{SUDOKU}\nTotal: 4")
    assert entry.take().kind == "sudoku"


def test_the_result_says_which_reading_was_taken():
    trace = solve(read(f"sum: 51\n{TWO}"))
    assert stored(trace)["numbers"] == "any-whole"
    assert "any different whole numbers" in Report(trace).options()[0]
    assert "`numbers: any`" in Report(solve(read("9 2 7\n. 6 .\n. . .", "magic"))).options()[0]
    assert not Report(solve(read("0 0 0\n0 5 1\n2 0 0"))).options()


def test_a_square_that_the_lines_do_not_fix_has_no_end_of_solutions():
    trace = solved_and_verified(read("23 . .\n. 17 .\n. . ."))
    assert (trace.verdict, stored(trace)["endless"]) == ("ambiguous", True)
    assert "no end of solutions" in Report(trace, limit=1000).verdict()


def test_a_step_that_holds_only_within_the_window_is_refused():
    state = read(f"sum: 51\n{TWO}").start
    step = Step(remove=1 << state.puzzle.candidate("r2c2=0"), because=[state.puzzle.rules["row:2"]], proof=AT_ONCE)
    narrowed = state.after(remove=sum(1 << state.puzzle.candidate_at(3, n) for n in state.puzzle.numbers if n > 20))
    confirm(narrowed, step)
    with pytest.raises(ProofError, match="any numbers"):
        judging.confirm(narrowed, step)


def squares_of_order_3(reach):
    """Each is a center with two steps away from it."""
    for c, a, b in product(range(-reach, reach + 1), repeat=3):
        square = c + a, c - a - b, c + b, c - a + b, c, c + a - b, c - b, c + a + b, c - a
        if len(set(square)) == 9:
            yield square


def test_the_count_is_that_of_brute_force():
    rng, squares, verdicts = random.Random(0), list(squares_of_order_3(16)), set()
    for _ in range(80):
        clues = dict(zip(rng.sample(range(9), rng.randint(1, 4)), rng.sample(range(-2, 4), 4), strict=False))
        total = rng.choice([None, None, 3, 4])
        fitting = [each for each in squares if all(each[cell] == number for cell, number in clues.items())]
        count = sum(total in (None, sum(each[:3])) for each in fitting)
        trace = solved_and_verified(MagicSquare([clues.get(cell) for cell in range(9)], None, total))
        assert trace.verdict == ("impossible", "solved", "ambiguous")[min(count, 2)]
        verdicts.add(trace.verdict)
    assert len(verdicts) == 3
