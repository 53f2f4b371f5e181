"""Each technique fires, has a near miss, and is sound."""

import json
import random
from itertools import combinations

import pytest

from rizume.engine.bits import mask_of
from rizume.puzzles.magic.construct import construct
from rizume.puzzles.magic.lines import plain_lines
from rizume.puzzles.magic.puzzle import MagicSquare
from rizume.settings import Settings
from rizume.techniques.magic.combining import combinations_leaving
from rizume.view.words import Words
from tests.support import assert_sound, random_position, read, shared, solve, solved_and_verified, steps_of


def square(*rows, without=()):
    """The rows that are left out are empty."""
    order = len(rows[0].split())
    puzzle = read("\n".join([*rows, *["0 " * order] * (order - len(rows))]), "magic")
    return puzzle.start.after(remove=mask_of(map(puzzle.candidate, without)))


def said(technique, state):
    return [Words("en", state.puzzle).step(step) for step in steps_of(technique, state)]


def test_last_cell():
    assert said("last-cell", square("16 3 2 0")) == [
        "Row 1 has 21 so far and one empty cell. 34 − 21 = 13, so r1c4 is 13."
    ]
    assert not said("last-cell", square("16 3 0 0"))
    assert not said("last-cell", square("16 3 2 0", "13 0 0 0"))


def test_only_number():
    others = [f"r1c1={number}" for number in range(1, 9)]
    assert said("only-number", square("0 0 0", without=others))[0].endswith("so r1c1 is 9.")
    assert not said("only-number", square("0 0 0", without=others[1:]))


def test_used_once():
    others = [f"r{row}c{column}=9" for row in "123" for column in "123"][1:]
    assert said("used-once", square("0 0 0", without=others))[0].endswith("so r1c1 is 9.")
    assert not said("used-once", square("0 0 0", without=others[1:]))


def test_a_pair_cannot_use_a_placed_number_or_one_number_twice():
    text = "Row 1 needs 10 from r1c1 and r1c4. That can only be 2 + 8 or 4 + 6, so r1c1 and r1c4 are 2, 4, 6 or 8."
    state = square("0 15 9 0", "3 0 0 0")
    assert said("combinations", state)[0] == text
    assert text not in said("combinations", state.after(remove=steps_of("combinations", state)[0].remove))


def test_three_cells_are_listed_only_when_the_list_is_short():
    few = square("1 0 0 0", "0 0 16 0", "0 15 0 0")
    assert any(
        text.startswith("Row 1 needs 33") and "be 6 + 13 + 14, 7 + 12 + 14" in text
        for text in said("combinations", few)
    )
    assert not said("combinations", square("9 0 0 0"))


def test_sum_bounds():
    high = "Row 1 needs 18 from r1c2, r1c3 and r1c4. Any 2 of them take at least 2 + 3 = 5, so none can be above 13."
    assert high in said("sum-bounds", square("16 0 0 0", "0 0 1 0"))
    assert any(text.endswith("none can be below 4.") for text in said("sum-bounds", square("1 0 0 0", "0 0 16 0")))
    assert not said("sum-bounds", square("16 0 0 0"))


def test_magic_sum():
    full = "The diagonal from the top right is full: 19 + 17 + (−15) = 21. So the magic sum is 21."
    assert said("magic-sum", square("23 0 19", "0 17 0", "-15 0 0")) == [full]
    assert not said("magic-sum", square("23 0 19", "0 17 0"))


def test_hidden_line():
    assert said("hidden-line", square("0 0 0"))[0].endswith("give 3 × r2c2 = 15. So r2c2 is 5.")
    assert said("hidden-line", square("0 9 19", "13 0 0"))[0] == (
        "From column 1, take away row 1: the sums cancel, and so do the shared cells, which leaves r3c1 + 13 = 9 + 19."
        " So r3c1 is 15."
    )
    corners = square("16 0 0 13", "0 0 0 0", "0 0 0 0", "4 0 0 0")
    assert any(text.endswith("So r4c4 is 1.") for text in said("hidden-line", corners))
    assert not said("hidden-line", square("25 0 0 0 0"))


def rank(rows):
    rows = [row for row in rows if any(row)]
    if not rows:
        return 0
    first, *others = rows
    at = next(place for place, each in enumerate(first) if each)
    return 1 + rank([[a * first[at] - b * row[at] for a, b in zip(row, first, strict=True)] for row in others])


@pytest.mark.parametrize("seed", range(12))
def test_a_cell_that_the_lines_fix_is_found_with_the_fewest_lines(seed):
    rng = random.Random(seed)
    order = rng.choice([3, 4])
    empty = sorted(rng.sample(range(order**2), order**2 // 2 + 1))
    lines = [[cell in line.cells for cell in empty] for line in plain_lines(order)]

    def fix(chosen, cell):
        rows = [lines[line] for line in chosen]
        return rank(rows) == rank([*rows, [each == cell for each in empty]])

    found = {next(iter(each.weights)): len(each.factors) for each in combinations_leaving(order, tuple(empty), 1)}
    for cell in empty:
        if not fix(range(len(lines)), cell):
            assert cell not in found
        elif not any(fix([line], cell) for line in range(len(lines))):
            assert not any(fix(fewer, cell) for fewer in combinations(range(len(lines)), found[cell] - 1))


def test_a_what_if_is_used_only_where_patterns_run_out_and_the_solution_is_unique():
    puzzle = square("0 0 0 2", "0 1 0 0", "10 0 0 0", "0 0 4 0").puzzle
    assert solve(puzzle).what_if == 1
    assert solve(puzzle, what_if=False).verdict == "stuck"
    loose = solved_and_verified(square("0 15 9 0").puzzle)
    assert (loose.verdict, loose.what_if) == ("ambiguous", 0)


def test_an_impossible_square_is_refuted_step_by_step():
    trace = solved_and_verified(square("1 0 0").puzzle)
    assert trace.verdict == "impossible" and trace.outcome.breaks


def test_nested_what_ifs_finish_what_weaker_rows_cannot(tmp_path):
    rows = "[{technique: last-cell, rating: 1}, {technique: only-number, rating: 1}, "
    rows += "{technique: what-if, rating: 5, inside: [last-cell]}, "
    rows += "{technique: what-if, rating: 7, depth: 0, inside: [last-cell, only-number]}]"
    (tmp_path / "weak.yaml").write_text(f"rows: {rows}")
    puzzle = square("0 15 9 0", "3 0 12 0").puzzle
    trace = solved_and_verified(puzzle, pipeline=str(tmp_path / "weak.yaml"))
    assert trace.verdict == "solved" and trace.what_if > 1


@pytest.mark.parametrize("seed", range(18))
def test_every_step_is_sound(seed):
    rng = random.Random(seed)
    order, blanks = rng.choice([(3, 8), (4, 11), (4, 12), (5, 14), (7, 16)])
    numbers = [number for row in construct(order, rng) for number in row]
    for cell in rng.sample(range(order**2), blanks):
        numbers[cell] = 0
    state, solutions = random_position(MagicSquare.usual(numbers), seed)
    for row in Settings().pipeline_for("magic").rows[:-1]:
        for step, _ in zip(row.steps(state), range(4), strict=False):
            assert_sound(state, step, solutions)


@pytest.mark.parametrize("seed", range(8))
def test_every_step_is_sound_where_numbers_are_to_spare_and_the_sum_is_unknown(seed):
    rng = random.Random(seed)
    numbers = [number - 3 for row in construct(3, rng) for number in row]
    for cell in rng.sample(range(9), rng.choice([7, 8])):
        numbers[cell] = None
    state, solutions = random_position(MagicSquare(numbers, range(-3, 10)), seed)
    for row in Settings().pipeline_for("magic").rows[:-1]:
        for step, _ in zip(row.steps(state), range(4), strict=False):
            assert_sound(state, step, solutions)


def test_the_shared_squares_are_solved():
    for line in shared("corpora/magic.jsonl").read_text().splitlines():
        case = json.loads(line)
        trace = solved_and_verified(read(case["text"]))
        assert (trace.verdict, trace.puzzle.write(trace.outcome.solutions[0])) == ("solved", case["solution"])
