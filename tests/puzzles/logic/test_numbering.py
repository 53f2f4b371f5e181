"""Grids with no order."""

import json
import random
from itertools import permutations, product
from pathlib import Path

import pytest

import rizume
from rizume.engine.solving.counting import take_census
from rizume.engine.solving.options import SolverOptions
from rizume.jobs.verifying import verify
from rizume.puzzles.logic.grid.puzzle import LogicGrid
from rizume.puzzles.logic.readers import parse
from rizume.view.text.report import Report
from tests.support import read, solve, solved_and_verified, stored

JOBS = """kind: logic
categories:
  person: [Ann, Bob, Cy, Di]
  job: [baker, cook, nurse, pilot]
  town: [Bath, Ely, Leeds, York]
clues:
  - (Ann == Ely and pilot == York) or (Ann == York and pilot == Ely)
  - (nurse == Bob) != (nurse == Bath)
  - Cy == Leeds
  - Di != pilot and Di != York
  - cook == Ely
"""
KEPT = Path(__file__).parents[2] / "fixtures" / "trace-1-grid-no-order.json"


def test_the_first_category_numbers_the_rows_and_the_report_says_why():
    trace = solved_and_verified(read(JOBS))
    assert (trace.verdict, trace.outcome.found, trace.assumes) == ("solved", 1, frozenset())
    assert "".join(trace.puzzle.as_values(trace.outcome.solutions[0]).values()) == "1234" + "3142" + "4132"
    assert "as the first category lists them" in "".join(Report(trace).walk_through())


def test_the_puzzle_and_its_solution_read_back():
    trace = solve(read(JOBS))
    puzzle, (solution,) = trace.puzzle, trace.outcome.solutions
    for again in read(puzzle.write()), parse(puzzle.write(), puzzle.options):
        assert (again.start.live, again.position_fields) == (puzzle.start.live, {"numbering": "first"})
    assert solve(read(puzzle.write(solution))).outcome.solutions == [solution]


@pytest.mark.parametrize(
    ("clue", "has_order"),
    [
        ("a < d or d < a", False),
        ("abs(a - d) > 0", False),
        ("a - d == 0", False),
        ("a in (d, e)", False),
        ("a in (1, 2, 3)", False),
        ("a + b + c == 6", False),
        ("(a == d) + (b == e) == 1", False),
        ("a != b or a == 1", False),
        ("a == 1", True),
        ("a != d or a == 1", True),
        ("a <= d", True),
        ("abs(a - d) == 1", True),
        ("(a - d) % 2 == 0", True),
    ],
)
def test_order_is_told_by_what_a_clue_means(clue, has_order):
    puzzle = read(f"positions: 3\ncategories: {{x: [a, b, c], y: [d, e, f]}}\nclues: ['b != f', '{clue}']")
    assert isinstance(puzzle, LogicGrid) != has_order


def test_a_first_category_that_is_not_full_gives_way_to_one_that_is():
    trace = solved_and_verified(read("categories: {x: [a], y: [b, c, d]}\nclues: [a == c]"))
    assert trace.puzzle.as_values(trace.outcome.solutions[0]) == {"a": "2", "b": "1", "c": "2", "d": "3"}
    assert "the largest category numbers them" in "".join(Report(trace).check())


@pytest.mark.parametrize("seed", range(30))
def test_each_way_to_group_the_names_is_one_solution(seed):
    rng = random.Random(seed)
    positions = rng.randint(2, 4)
    categories = {letter: [f"{letter}{n}" for n in range(rng.randint(1, min(positions, 3)))] for letter in "xyz"}
    everyone = [name for names in categories.values() for name in names]
    clues = [(*rng.sample(everyone, 2), rng.random() < 0.3) for _ in range(rng.randint(0, 6))]
    written = [f"{one} {'==' if same else '!='} {other}" for one, other, same in clues]
    puzzle = read(f"positions: {positions}\ncategories: {categories}\nclues: {written}")

    def grouping(places):
        return tuple(map(places.index, places))

    expected = set()
    for parts in product(*(permutations(range(positions), len(names)) for names in categories.values())):
        places = sum(parts, ())
        if all((places[everyone.index(one)] == places[everyone.index(other)]) == same for one, other, same in clues):
            expected.add(grouping(places))
    solutions = take_census(puzzle, SolverOptions(limit=1000)).solutions
    assert sorted(grouping([*puzzle.as_values(its).values()]) for its in solutions) == sorted(expected)
    assert solved_and_verified(puzzle).verdict == ("impossible", "solved", "ambiguous")[min(len(expected), 2)]


def test_the_numbering_is_no_clue():
    def check(*clues):
        return rizume.check(f"categories:\n  x: [a, b]\n  y: [c, d]\nclues: {list(clues)}", clues=True)

    assert read(JOBS).count_clues() == 5
    assert check("a == c").redundant == []
    assert check("a == c", "b == d").redundant == ["clue:1", "clue:2"]
    assert check("a == c", "b == c").suspects == ["clue:1", "clue:2"]
    assert check().fixes == ["y(a)=c", "y(a)=d", "y(b)=c", "y(b)=d"]


def test_a_hint_ticks_a_box():
    hint = rizume.hint(JOBS)
    assert (hint.count, hint.mistakes, hint.steps[-1].set) == (1, [], ["town(Cy)=Leeds"])


def test_a_kept_trace_without_a_numbering_still_has_every_order():
    record = json.loads(KEPT.read_text(encoding="utf-8"))
    trace = verify(record).trace
    assert (trace.verdict, trace.puzzle.write(), trace.puzzle.options) == ("ambiguous", record["puzzle"], {})


def test_a_record_cannot_claim_a_numbering_for_clues_with_an_order():
    record = stored(solve(read("categories: {x: [a, b, c]}\nclues: [a < b]"))) | {"numbering": "first"}
    assert verify(record).trace.verdict == "ambiguous"
