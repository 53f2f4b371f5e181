"""Every technique, on random calculations in random positions, against the oracle and the checker."""

import random
from itertools import islice

import pytest

from rizume.engine.bits import bits, mask_of
from rizume.engine.solving.counting import take_census
from rizume.engine.solving.options import SolverOptions
from rizume.puzzles.arithmetic.layout import BLANK, PaperLayout, PaperRow
from rizume.settings import Settings
from tests.support import assert_sound, read, solved_and_verified

OPERATIONS = ["sum", "difference", "product", "long product", "division"]


def calculation(rng, operation):
    a, b = rng.randrange(12, 1000), rng.randrange(12, rng.choice([100, 400]))
    digits = [(shift, int(digit)) for shift, digit in enumerate(str(b)[::-1]) if digit != "0"]
    if operation != "division":
        partials = [(a * digit, shift) for shift, digit in digits] if operation == "long product" else []
        return {
            "sum": ("+", [(a, 0), (b, 0), (a + b, 0)]),
            "difference": ("-", [(a + b, 0), (b, 0), (a, 0)]),
        }.get(operation, ("×", [(a, 0), (b, 0), *partials, (a * b, 0)]))
    rest = dividend = a * b + rng.choice([0, rng.randrange(a)])
    working = []
    for shift, digit in reversed(digits):
        working += (rest // 10**shift, shift), (a * digit, shift)
        rest -= a * digit * 10**shift
    return "÷", [(b, 0), (a, 0), (dividend, 0), *working[1:], (rest, 0)]


def hidden(rng, operation):
    operator, numbers = calculation(rng, operation)
    letters = dict(zip(rng.sample("0123456789", rng.choice([0, 0, 3, 10])), "ABCDEFGHJK", strict=False))

    def cell(digit):
        return letters.get(digit) or (digit if rng.random() < 0.4 else BLANK)

    rows = [PaperRow("".join(map(cell, str(number))), shift) for number, shift in numbers]
    puzzle = read(PaperLayout(operator, tuple(rows)).write())
    return puzzle, PaperLayout(operator, tuple(PaperRow(str(number), shift) for number, shift in numbers)).write()


@pytest.mark.parametrize("operation", OPERATIONS)
@pytest.mark.parametrize("seed", range(8))
def test_no_step_loses_a_solution(operation, seed):
    rng = random.Random(f"{operation} {seed}")
    puzzle, answer = hidden(rng, operation)
    solutions = take_census(puzzle, SolverOptions(limit=2000)).solutions
    assert len(solutions) == 2000 or answer in map(puzzle.write, solutions)
    for erased in 0, 0.4, 0.8:
        kept = rng.choice(solutions)
        state = puzzle.start.after(remove=mask_of(c for c in bits(puzzle.start.open & ~kept) if rng.random() < erased))
        left = [solution for solution in solutions if not solution & ~state.live]
        for row in Settings().pipeline_for("arithmetic").rows:
            if not row.technique.supposes or (erased == 0.8 and row.rating < 5):
                for step in islice(row.steps(state), 3):
                    assert_sound(state, step, left)


@pytest.mark.parametrize("operation", OPERATIONS)
@pytest.mark.parametrize("seed", range(4))
def test_a_misprinted_puzzle_gets_a_verdict_that_verifies(operation, seed):
    rng = random.Random(f"misprint {operation} {seed}")
    text = hidden(rng, operation)[0].write()
    place = rng.choice([place for place, cell in enumerate(text) if cell.isalnum() or cell == BLANK])
    trace = solved_and_verified(read(text[:place] + rng.choice("123456789") + text[place + 1 :]))
    assert trace.outcome.found == len(take_census(trace.puzzle).solutions)
