"""`where` lines, a number that is 0, and the digit that is at fault."""

from itertools import count, permutations, product

import pytest

from rizume.engine import clock
from rizume.engine.errors import InputError
from rizume.engine.solving.counting import take_census
from rizume.engine.solving.options import SolverOptions
from rizume.formats.exact import read_puzzle
from rizume.formats.reading import Reading
from rizume.puzzles.arithmetic.budget import Budget
from rizume.view.text.report import Report
from tests.support import read, solve, solved_and_verified

LETTERS, BLANKS = "AB+BA=CC", "□□+□=□□"
PRIMES = {2, 3, 5, 7}
#: A calculation, ways to type one condition, and what it asks of the unknown digits.
FORMS = [
    (
        LETTERS,
        ["where A = 4", "Where A=4.", "ただし、Ａ＝４とする。", "但しAは4", "A = 4", "(where A is 4)", "Hint: A=4"],
        lambda a, b, c: a == 4,
    ),
    (
        LETTERS,
        ["where A ≠ 4", "where A != 4", "where A is not 4", "ただしAは4ではない", "ただしAは4以外"],
        lambda a, b, c: a != 4,
    ),
    (
        LETTERS,
        ["where A = 4, B = 1", "where A=4 and B=1", "where A=4\nwhere B=1", "where A=4\nand B=1", "ただしA=4、B=1"],
        lambda a, b, c: (a, b) == (4, 1),
    ),
    (
        LETTERS,
        ["where A, B in 1-3", "where A and B are 1, 2 or 3", "where A,B ∈ {1,2,3}", "ただしAとBは1〜3"],
        lambda a, b, c: max(a, b) < 4,
    ),
    (LETTERS, ["where C is odd", "where C in 1 3 5 7 9", "ただしCは奇数"], lambda a, b, c: c % 2),
    (LETTERS, ["where A < B", "where B > A", "ただしＡ＜Ｂ"], lambda a, b, c: a < b),
    (LETTERS, ["where 2 < A < B", "where A ≥ 3; A < B"], lambda a, b, c: 2 < a < b),
    (LETTERS, ["where letters in 1..5", "where only 1 to 5"], lambda a, b, c: c < 6),
    (
        LETTERS,
        ["where each letter is a different digit", "ただし同じ文字には同じ数字が入ります。"],
        lambda a, b, c: True,
    ),
    (
        BLANKS,
        [
            "where □ in 2, 3, 5, 7",
            "where _ in {2,3,5,7}",
            "where every digit is prime",
            "where * in 2,3,5,7",
            "ただし□は２、３、５、７のどれか",
            "ただし、□には素数が入る。",
        ],
        lambda *digits: set(digits) <= PRIMES,
    ),
    (BLANKS, ["where no 0", "where □ ≠ 0", "ただし0は使わない"], lambda *digits: 0 not in digits),
    (
        BLANKS,
        [
            "where each digit once",
            "where all different",
            "where no digit repeats",
            "ただし数字はすべて異なる",
            "ただし同じ数字は使わない",
        ],
        lambda *digits: len(set(digits)) == 5,
    ),
    (
        BLANKS,
        [
            "where 1-5 once each",
            "where each of the digits 1 to 5 is used exactly once",
            "where □ in 1-5, each once",
            "ただし1から5までの数字を1回ずつ使う",
            "ただし□には１～５が一つずつ入る",
        ],
        lambda *digits: sorted(digits) == [1, 2, 3, 4, 5],
    ),
    (BLANKS, ["where 1-6 at most once"], lambda *digits: len(set(digits) & set(range(1, 7))) == 5),
]


def unrestricted(text):
    if text == LETTERS:
        return [(a, b, c) for a, b, c in permutations(range(1, 10), 3) if a + b == c]
    sums = (f"{a}{b}{a + b}" for a, b in product(range(10, 100), range(1, 10)) if a + b < 100)
    return [tuple(map(int, digits)) for digits in sums]


@pytest.mark.parametrize(("text", "typed", "holds"), [(text, t, holds) for text, forms, holds in FORMS for t in forms])
def test_a_condition_keeps_just_the_solutions_that_meet_it(text, typed, holds):
    puzzle = read(f"{text}\n{typed}")
    found = take_census(puzzle, SolverOptions(limit=1000)).solutions
    expected = {digits for digits in unrestricted(text) if holds(*digits)}
    assert {tuple(map(int, puzzle.as_values(solution).values())) for solution in found} == expected
    assert read(puzzle.write()).layout == puzzle.layout == read_puzzle("arithmetic", puzzle.write(), {}).layout
    assert solved_and_verified(puzzle).outcome.found == min(len(expected), 2)


@pytest.mark.parametrize(
    "text",
    [
        "TWO+TWO=FOUR where O=4",
        "TWO + TWO = FOUR, where O = 4.",
        "TWO+TWO=FOUR (where O=4)",
        "ＴＷＯ＋ＴＷＯ＝ＦＯＵＲ（ただしＯ＝４）",
        "TWO+TWO=FOUR\n\nwhere O = 4  # from the setter",
        "Title\n TWO\n+TWO\n----\nFOUR\nwhere O = 4",
        " TWO\n+TWO\nFOUR\n\nただしOは4",
        " TWO\n+TWO\nFOUR\nO = 4",
    ],
)
def test_a_condition_may_stand_beside_or_below(text):
    trace = solved_and_verified(read(text))
    assert trace.verdict == "solved"
    assert trace.puzzle.write(trace.outcome.solutions[0]).endswith("1468")


def test_a_condition_belongs_to_the_puzzle_above_it():
    entries = list(Reading().pasted("A+A=B\nwhere A=2\nA+A=C\nWhere next?\nA+A=D\nNo 2\n"))
    assert [entry.puzzle.write() for entry in entries] == ["A+A=B\nwhere A = 2", "A+A=C", "A+A=D"]


def test_each_digit_once_counts_the_shown_digits_if_it_can():
    assert read("□□□□×4=□□□□\nwhere each digit once").write().endswith("where digits 1-9 once each")
    assert read("□□□+□□□+□□□=999\nwhere 1-9 once each").write().endswith("where hidden digits 1-9 once each")
    trace = solved_and_verified(read("□□□□×4=□□□□\nwhere each digit once"))
    assert {trace.puzzle.write(found) for found in trace.outcome.solutions} == {"1738×4=6952", "1963×4=7852"}


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ("A+A=B\nwhere Z = 4", "line 2", "no letter 'Z'"),
        ("A+A=B\nwhere A = 12", "line 2", "no condition that we know"),
        (" A\n+A\n B\nただしほげ", "line 4", "no condition that we know"),
        ("A+A=B\nwhere □ in 2, 3", "line 2", "has no □"),
        ("□+□=□\nwhere 1-9 once each", "line 2", "9 digits cannot come once each in 3 places"),
        ("~+1=□\nwhere □ in 2, 3", "line 2", "leaves a length open"),
        ("where □ in 2, 3", "line 1", "no calculation above"),
    ],
)
def test_a_faulty_condition_has_its_line_and_cause(text, place, cause):
    with pytest.raises(InputError) as refusal:
        read(text)
    assert refusal.value.place == place
    assert cause in refusal.value.cause


def test_a_lone_letter_is_zero_only_where_nothing_else_works():
    trace = solved_and_verified(read("GO+TO+O=TOO"))
    assert trace.puzzle.write(trace.outcome.solutions[0]) == "90+10+0=100"
    assert "O is 0 here" in Report(trace).verdict()
    assert not read("AB+C=DE").layout.conditions
    assert not read("AB+C=A").layout.conditions
    assert solved_and_verified(read("AB+C=AB\nwhere A=1, B=2")).verdict == "solved"
    assert solve(read_puzzle("arithmetic", "GO+TO+O=TOO", {})).verdict == "impossible"


def test_an_impossible_skeleton_blames_the_digit_at_fault():
    assert "The 9 at r1c1 is at fault" in Report(solve(read("9□+□□=□□"))).verdict()
    assert "r1c3 is" in Report(solve(read("□5×□=□□2"))).verdict()


def test_a_slow_machine_finds_the_same_zero_and_the_same_fault(monkeypatch):
    monkeypatch.setattr(clock, "monotonic", count(step=60).__next__)
    assert read("GO+TO+O=TOO").layout.conditions
    assert "The 9 at r1c1 is at fault" in Report(solve(read("9□+□□=□□"))).verdict()


@pytest.mark.parametrize("text", ["□□□□□□□×□□□□□□□=10000000000037", "□□□□□□×□□□□□□+1=100000000004"])
def test_a_search_gives_up_when_its_budget_is_spent(text):
    with pytest.raises(clock.OutOfTime):
        Budget(50_000).first_solution(read(text))


def test_a_division_counts_its_subtractions():
    puzzle = read("  1□□\n7)□□□\n  □\n  □□\n  □□\n   □□\n   □□\n    0")
    said = Report(solve(puzzle)).words.say(puzzle.working.additions[2].columns[0].where)
    assert said == "the units column of the third subtraction"
