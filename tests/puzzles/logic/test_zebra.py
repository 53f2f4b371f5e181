import pickle

import pytest

from rizume.engine.errors import InputError, ProofError
from rizume.engine.solving.counting import take_census
from rizume.engine.solving.options import SolverOptions
from rizume.formats.reading import Reading
from rizume.jobs.clue_report import clue_report
from rizume.jobs.verifying import verify
from rizume.puzzles.logic.picture import layers
from rizume.view.text.report import Report
from rizume.view.text.steps import board
from tests.support import read, solve, solved_and_verified, stored

HEAD = "kind: logic\npositions: 3\ncategories:\n  x: [a, b, c]\nclues:\n"


@pytest.mark.parametrize(
    ("clue", "orders"),
    [
        ("a < b < c", "123"),
        ("a = 1 AND b ≠ 2", "132"),
        ("ａ ＋ ２ ＝＝ ｂ", "132"),
        ("a * b == 6 and not a in (3)", "231"),
        ("a not in (1, 2) and -b > -c", "312"),
        ("abs(a - b) == 2 or c == 3 > a + 1", "123 132 312"),
        ("(a - b) % 2 == 0", "132 312"),
        ("(a == 1) + (b == 2) + (c == 3) == 0", "231 312"),
        ("3 % (a - 1) == 0", "213 231"),
        ("a == b", ""),
    ],
)
def test_a_clue_allows_just_what_it_says(clue, orders):
    puzzle = read(f"{HEAD}  - '{clue}'")
    solutions = take_census(puzzle, SolverOptions(limit=10)).solutions
    assert sorted("".join(puzzle.as_values(solution).values()) for solution in solutions) == orders.split()


def test_odd_names_stay_names_through_a_stored_trace():
    text = """kind: logic
categories:
  "{c}": [NO, on, "[b]", "{x}"]
  名前: [太郎, "a=b!", Old Gold, "in"]
  age: [30, 7up, ice-cream]
clues:
  - NO == 1 and on == NO + 1
  - {rule: "[b] < {x}", text: "{0} [bold]first[/bold]"}
  - 太郎==NO
  - a=b! == on
  - Old Gold < "in"
  - 30 + 1 == 7up == ice-cream - 1 == 2
"""
    trace = solved_and_verified(read(text))
    solution = trace.outcome.solutions[0]
    assert "".join(trace.puzzle.as_values(solution).values()) == "12341234123"
    assert "“{0} [bold]first[/bold]”" in "".join(Report(trace).walk_through())
    assert solve(read(trace.puzzle.write(solution))).outcome.solutions == [solution]


def test_a_case_on_a_name_with_an_exclamation_mark_reads_back():
    trace = solved_and_verified(read(Reading().one("zebra").write().replace("japanese", "yahoo!")))
    assert any(case["if"].startswith("yahoo!=") for step in stored(trace)["steps"] for case in step["cases"])


def test_a_solved_puzzle_can_go_to_another_process():
    puzzle = solve(Reading().one("logic-regatta")).puzzle
    assert solve(pickle.loads(pickle.dumps(puzzle))).verdict == "solved"


@pytest.mark.parametrize(
    ("clue", "message"),
    [
        ("a == bb", "unknown name 'bb'. The nearest is 'b'"),
        ("a == 9 ** 9 ** 9", r"'\*\*' has no meaning"),
        ("a == len(dir())", "the only function is abs"),
        ("a.real == 1", "'.' has no meaning"),
        ("a == 1 or 2", "true or false"),
        ("a + b", "true or false"),
        ("a % 0 == 1", "divides by zero"),
        ("a is b", "Is 'is' spelled right"),
        ("a == (1, 2)", "a comma or a sign is out of place"),
        ("a == abs", "only a name"),
        ("1 == 1", "no name in it"),
        ("a == " + "9" * 5000, "unknown name"),
        ("a == " + "(" * 500 + "1" + ")" * 500, "more than 200"),
        ("{rule: a in (1, 2)}", "comma or a colon in quotes"),
        ("[a, b]", "must be a single value"),
    ],
)
def test_a_faulty_clue_gets_its_line_and_cause(clue, message):
    with pytest.raises(InputError, match=f"line 7: .*{message}"):
        read(f"{HEAD}  - a != 2\n  - {clue}")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("categories: {x: [a, b]}\nclues: [a in (1, 2)]", "line 2: .*a comma splits the text"),
        ("categories:\n  x: [a, b]\n  y: [c, a]", "line 3: the name 'a' appears twice"),
        ("positions: 2\ncategories:\n  x: [a, b, c]", "line 3: .*3 names for 2 positions"),
        ("positions: 1e9\ncategories: {x: [a]}", "line 1: .*Give it 1 to 15"),
        ("categories: {floor: [1, 2]}", "Call it floor1"),
        ("positions: 15\ncategories: {x: [a, b, c, d, e]}\nclues: [a < b < c < d < e]", "line 3: .*60,000 ways"),
        ("categories: {x: [a]}\nclue: []", "line 2: unknown key 'clue'"),
    ],
)
def test_a_faulty_puzzle_gets_its_line_and_cause(text, message):
    with pytest.raises(InputError, match=message):
        read(text)


def test_clues_that_contradict_each_other_end_at_a_broken_rule():
    trace = solved_and_verified(read(f"{HEAD}  - a < b\n  - b == 1"))
    assert (trace.verdict, trace.outcome.breaks.name) == ("impossible", "clue:1")


@pytest.mark.parametrize("oracle", ["sat", "ilp"])
def test_the_setters_report_lifts_each_clue(oracle):
    def report(found, *clues):
        return clue_report(read(HEAD + "".join(f"  - {clue}\n" for clue in clues)), found, SolverOptions(oracle=oracle))

    assert report(1, "a < b < c", "a == 1").redundant == ["clue:2"]
    assert report(0, "a < b", "c != 2", "b == 1").suspects == ["clue:1", "clue:3"]
    assert report(2, "a == 1").fixes == ["b=2", "b=3", "c=2", "c=3"]


def test_verify_refuses_a_step_that_cites_the_wrong_clue():
    record = stored(solve(Reading().one("zebra")))
    record["steps"][2]["because"] = ["clue:1"]
    with pytest.raises(ProofError, match="step 3"):
        verify(record)


def test_verify_refuses_a_what_if_with_a_link_missing():
    record = stored(solve(Reading().one("zebra")))
    del next(step for step in record["steps"] if step["cases"])["cases"][0]["steps"][0]
    with pytest.raises(ProofError, match="what-if"):
        verify(record)


def test_the_table_and_the_grid_of_ticks_show_the_same_position():
    state = solve(read(f"{HEAD}  - a == 2")).states[-1]
    assert board(state).splitlines()[2].replace(" ", "") == "x│bc│a│bc│"
    (grid,) = layers(state, None)
    assert [[grid.cells[row, column].text for column in range(3)] for row in (0, 1)] == [["×", "○", "×"], ["", "×", ""]]
