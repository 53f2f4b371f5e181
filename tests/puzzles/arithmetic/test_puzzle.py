import random
from itertools import product

import pytest

from rizume.engine.errors import ProofError
from rizume.engine.solving.counting import take_census
from rizume.engine.solving.options import SolverOptions
from rizume.jobs.verifying import verify
from rizume.view.text.steps import board
from tests.support import read, solve, solved_and_verified, stored


def answers(text):
    puzzle = read(text)
    return {puzzle.write(solution) for solution in take_census(puzzle, SolverOptions(limit=500)).solutions}


def test_a_solution_names_letters_and_blanks_and_no_carries():
    assert stored(solve(read("SEND+MORE=MONEY")))["solutions"] == [dict(zip("SENDMORY", "95671082", strict=True))]
    assert stored(solve(read(" □7\n+2□\n 63")))["solutions"] == [{"r1c1": "3", "r2c2": "6"}]


def test_every_blank_of_a_division_is_listed():
    values = stored(solved_and_verified(read("  13\n7)□□\n  □\n  □□\n  □□\n   0")))["solutions"][0]
    assert values == {"r2c2": "9", "r2c3": "1", "r3c2": "7", "r4c2": "2", "r4c3": "1", "r5c2": "2", "r5c3": "1"}


def test_several_answers_are_all_shown_and_none_is_said():
    assert len(solved_and_verified(read("TWO+TWO=FOUR"), solver=SolverOptions(limit=100)).outcome.solutions) == 7
    for text in "□5×□=□□2", "AB+AB=AB", "12+34=47", "  2\n3)9\n  6\n  3":
        assert solved_and_verified(read(text)).verdict == "impossible"


def test_the_oracle_finds_what_plain_counting_does():
    pairs = list(product(range(10, 100), repeat=2))
    assert answers("□□×□7=1□□1") == {
        f"{a}×{b}={a * b}" for a, b in pairs if (b % 10, a * b // 1000, a * b % 10) == (7, 1, 1)
    }
    assert answers("□□-□7=□") == {f"{a}-{b}={a - b}" for a, b in pairs if b % 10 == 7 and 0 <= a - b < 10}
    assert answers("~□3+~8=111") == {f"{a}+{111 - a}=111" for a in range(13, 111, 10)}
    assert len(answers("   □\n1□)□□\n   □□\n    7".replace("   □\n", "    □\n"))) == sum(
        divisor * digit + 7 < 100 for divisor in range(10, 20) for digit in range(1, 10)
    )


def test_a_tall_sum_is_counted():
    assert answers("AB+" * 12 + "C=DEFG") == {
        f"{n}+" * 12 + f"{c}={12 * n + c}"
        for n, c in product(range(10, 100), range(1, 10))
        if len(set(f"{n}{c}{12 * n + c}")) == 7
    }


def test_bounds_keep_exactly_the_digits_of_the_numbers_between_them():
    rng, puzzle = random.Random(1), read("□□□+1=□□□")
    number = puzzle.working.rows[0]
    for _ in range(300):
        live = sum(1 << digit.first + value for digit in number.digits for value in rng.sample(range(10), 4))
        low = rng.randrange(-20, 1000)
        high = low + rng.choice([3, 30, 300])
        fitting = [f"{value:03}" for value in number.values(live) if low <= value <= high]
        digits = [sum({1 << int(digit) for digit in place}) for place in zip(*fitting, strict=True)]
        assert number.within(live, low, high) == (digits or None)


def spoil_digit(record):
    record["steps"][1]["set"] = ["O=2"]


def spoil_citation(record):
    record["steps"][1]["because"] = ["column:r3c5"]


def spoil_lemma(record):
    record["steps"][1]["because"] = ["column:r3c2 + value:M"]


def spoil_answer(record):
    record["solutions"][0]["Y"] = "3"


@pytest.mark.parametrize("spoil", [spoil_digit, spoil_citation, spoil_lemma, spoil_answer])
def test_verify_refuses_a_spoiled_sum(spoil):
    record = stored(solved_and_verified(read("SEND+MORE=MONEY")))
    spoil(record)
    with pytest.raises(ProofError):
        verify(record)


def test_verify_refuses_a_product_digit_that_the_ending_does_not_force():
    record = stored(solved_and_verified(read("□7×□=□41")))
    assert record["steps"][0]["because"] == ["product:last-1"]
    record["steps"][0]["set"].append("r1c2=4")
    with pytest.raises(ProofError, match="step 1"):
        verify(record)


def test_the_picture_shows_the_carries_and_what_each_letter_can_be():
    trace = solve(read("SEND+MORE=MONEY"))
    lines = [" ".join(line.split()) for line in board(trace.states[2], trace.steps[2]).split("\n")]
    assert lines[1] == "↰ 1 =0 S │ 8 9"
    assert lines[3].startswith("r2 + 1 0 R E N │ 2 3")
