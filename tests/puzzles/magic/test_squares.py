"""Reading, building and judging magic squares."""

import random

import pytest

from rizume.engine.errors import InputError, ProofError
from rizume.engine.solving.counting import take_census
from rizume.engine.solving.options import SolverOptions
from rizume.formats.reading import Reading
from rizume.jobs.clue_report import clue_report
from rizume.jobs.verifying import verify
from rizume.puzzles.magic.construct import construct, is_magic
from rizume.puzzles.magic.lines import NAMED_SETS
from rizume.puzzles.magic.puzzle import MagicSquare
from tests.support import read, solve, solved_and_verified, stored

SQUARE = "0 15 9 0\n3 0 12 0\n0 0 0 0\n0 0 0 0"


def numbers_of(order, seed=0):
    return [number for row in construct(order, random.Random(seed)) for number in row]


@pytest.mark.parametrize(
    "text",
    [
        ". 15 9 .\n3 . 12 .\n. . . .\n. . . .",
        "Puzzle 4\n\n# from a book\n_ 15  9 _\n3  _ 12 _\n_  _  _ _\n_  _  _ _\n",
        ",15,9,\r\n3,,12,\r\n,,,\r\n,,,\r\n",
        ";15;9;;\n3;;12;;\n;;;;\n;;;;",
        "\t15\t9\t\n3\t\t12\t\n\t\t\t\n\t\t\t\n\t\t\t",
        "+--+--+--+--+\n|  |15| 9|  |\n+--+--+--+--+\n| 3|  |12|  |\n|  |  |  |  |\n|  |  |  |  |\n+--+--+--+--+",
        "□　１５　９　□\n３　□　１２　□\n□　□　□　□\n□　□　□　□",
        "square = [[0, 15, 9, 0], [3, None, 12, 0], [0, 0, 0, 0], [0, 0, 0, 0]]",
    ],
)
def test_a_square_is_detected_as_people_write_it(text):
    assert read(text).write() == SQUARE


def test_a_file_may_hold_several_and_a_faulty_one_costs_only_itself():
    entries = list(Reading().pasted(f"{SQUARE}\n\n1 2 3\n4 5\n6 7 8\n\n...\n.51\n2.."))
    assert [entry.puzzle and entry.puzzle.order for entry in entries] == [4, None, 3]
    assert "line 7: the row has 2 cells, need 3" in str(entries[1].error)


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("numbers: 1 to 16\n" + SQUARE.replace("12", "17"), "line 3: r2c3 holds '17'"),
        (SQUARE.replace("12", "l2"), "line 2: r2c3 holds 'l2'"),
        (SQUARE.replace("12", "15"), "line 2: the number 15 appears twice, at r1c2 and r2c3"),
        (SQUARE + "\n0 0 0 0", "4 wide and 5 high"),
        ("[[]]", "0 wide and 1 high"),
        ("1 2\n3 4", "smaller than 3×3"),
        ("0 0 0 0 0 0 0\n" * 7, "49 blanks, and the limit is 36"),
        (("0 " * 10 + "\n") * 10, "100 blanks, and the limit is 16"),
        (("0 " * 71 + "\n") * 71, "limit of 70×70"),
    ],
)
def test_a_fault_gets_its_place_and_cause(text, says):
    with pytest.raises(InputError, match=says):
        read(text, "magic")


def test_a_sudoku_with_few_clues_is_no_magic_square():
    assert read("1 2 3 0 0 0 0 0 0\n" + "0 0 0 0 0 0 0 0 0\n" * 8).kind == "sudoku"


@pytest.mark.parametrize("order", range(3, 71))
def test_every_order_is_built(order):
    square = construct(order, random.Random(order))
    diagonals = [[row[n] for n, row in enumerate(rows)] for rows in (square, square[::-1])]
    assert {sum(line) for line in [*square, *zip(*square, strict=True), *diagonals]} == {order * (order**2 + 1) // 2}
    assert sorted(number for row in square for number in row) == list(range(1, order**2 + 1))


def test_the_seed_varies_the_square_and_repeats_it():
    assert len({tuple(numbers_of(3, seed)) for seed in range(60)}) == 8
    assert len({tuple(numbers_of(10, seed)) for seed in range(10)}) == 10
    assert numbers_of(7, 1) == numbers_of(7, 1)
    assert not is_magic([[1, 2, 3], [4, 5, 6], [7, 8, 9]])


@pytest.mark.parametrize("order", [0, 2, 71])
def test_other_orders_are_refused(order):
    with pytest.raises(InputError, match="from 3 to 70"):
        construct(order, random.Random(0))


@pytest.mark.parametrize("order", [3, 9, 70])
def test_a_full_square_is_read_back_and_judged_by_its_sums(order):
    numbers = numbers_of(order)
    puzzle = read(MagicSquare.usual(numbers).write())
    assert puzzle.size == (81 if order == 3 else 0)
    assert solved_and_verified(puzzle).verdict == "solved"
    numbers[:2] = numbers[1], numbers[0]
    assert solved_and_verified(MagicSquare.usual(numbers)).outcome.breaks.name == "col:1"


def test_a_large_square_has_candidates_for_its_blanks_only():
    numbers = numbers_of(20)
    puzzle = MagicSquare.usual([0 if cell % 37 == 0 else number for cell, number in enumerate(numbers)])
    record = stored(solved_and_verified(puzzle))
    assert puzzle.size == 11 * 11 and record["solution"] == MagicSquare.usual(numbers).write()
    assert clue_report(puzzle, 1, SolverOptions()) is None
    record["solutions"][0]["r1c2"] = "0"
    with pytest.raises(ProofError, match="r1c2"):
        verify(record)


def test_the_setters_report_finds_a_spare_clue():
    puzzle = read("0 0 0\n0 5 1\n2 0 0")
    assert clue_report(puzzle, 1, SolverOptions()).redundant == ["r2c2"]


@pytest.mark.parametrize("order", [3, 4])
def test_the_sets_that_stored_traces_cite_follow_from_the_lines(order):
    puzzle = MagicSquare.usual([0] * order**2)
    rules = [puzzle.rule_named(f"hidden:{name}") for name in NAMED_SETS[order]]
    for solution in take_census(puzzle, SolverOptions(limit=25)).solutions:
        assert not any(rule.broken(puzzle.solved_as(solution)) for rule in rules)
    with pytest.raises(ProofError, match="no rule"):
        read("23 . 19\n. 17 .\n15 . .").rule_named("hidden:middle")


def test_verify_refuses_a_step_that_cites_the_wrong_line_or_concludes_too_much():
    for field, value in ("because", ["row:4"]), ("remove", ["r1c1=2"]):
        record = stored(solve(read(SQUARE)))
        record["steps"][0][field] = value
        with pytest.raises(ProofError, match="step 1"):
            verify(record)
