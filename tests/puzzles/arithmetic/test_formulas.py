"""Mixed operations, brackets and powers on one line, against trying every digit."""

import ast
import operator
import random
from fractions import Fraction
from itertools import islice, permutations

import pytest

from rizume.engine.bits import bits, mask_of
from rizume.engine.errors import InputError
from rizume.engine.solving.counting import take_census
from rizume.engine.solving.options import SolverOptions
from rizume.settings import Settings
from tests.support import assert_sound, read, solved_and_verified

OPERATIONS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: operator.pow,
}


def value(node, digits):
    """By Python's own grouping."""
    if isinstance(node, ast.BinOp):
        return OPERATIONS[type(node.op)](value(node.left, digits), value(node.right, digits))
    if isinstance(node, ast.UnaryOp):
        return -value(node.operand, digits)
    return Fraction(node.value if isinstance(node, ast.Constant) else int("".join(map(digits.get, node.id))))


def parsed(text):
    return [ast.parse(side, mode="eval").body for side in text.replace("^", "**").replace("×", "*").split("=")]


def by_trying(text):
    sides = parsed(text)
    words = [node.id for side in sides for node in ast.walk(side) if isinstance(node, ast.Name)]
    letters, found = sorted(set("".join(words))), []
    for choice in permutations("0123456789", len(letters)):
        digits = dict(zip(letters, choice, strict=True))
        try:
            if all(digits[word[0]] != "0" for word in words if len(word) > 1):
                found += [digits] * (len({value(side, digits) for side in sides}) == 1)
        except ZeroDivisionError:
            continue
    strict = [digits for digits in found if all(digits[word[0]] != "0" for word in words)]
    return {frozenset(digits.items()) for digits in strict or found}


def random_side(rng, depth):
    if depth == 0 or rng.random() < 0.2:
        return "".join(rng.choices("ABC", k=rng.choice([1, 1, 2]))) if rng.random() < 0.8 else str(rng.randint(1, 12))
    left, right, sign = random_side(rng, depth - 1), random_side(rng, depth - 1), rng.choice("++--××//^~")
    if sign == "^":
        return f"({left}+1)^" + rng.choice(["2", "3", "A", "(B-C)"]) if depth == 1 else f"{rng.choice('AB')}^2-{right}"
    if sign == "~":
        return f"(-{left}+{right})"
    return rng.choice(["{}", "({})"]).format(left + sign + right)


def random_formula(seed):
    """Most are made to hold for some digits."""
    rng = random.Random(seed)
    while True:
        left, right = random_side(rng, 2), random_side(rng, rng.choice([0, 1, 2]))
        digits = dict(zip("ABC", rng.sample("123456789", 3), strict=True))
        try:
            gap = value(parsed(left)[0], digits) - value(parsed(right)[0], digits)
        except ZeroDivisionError:
            continue
        if gap.denominator == 1 and abs(gap) < 1000 and any(map(str.isalpha, left)):
            return f"{left}={right}{int(gap) + (seed % 5 == 0):+}"


TYPED = ["A+B×C=AB-C", "-A^2+BC=A", "A/B×C=A+1", "A/B+A/C=1", "A^B^2=BC", "A-(B-C)=A×B=C+1", "AB/(A-B)=C", "A-B-C=-A"]


@pytest.mark.parametrize("text", [*TYPED, *map(random_formula, range(30))])
def test_the_count_and_every_step_agree_with_trying_all_digits(text):
    puzzle, rng = read(text), random.Random(text)
    solutions = take_census(puzzle, SolverOptions(limit=1000)).solutions
    assert {frozenset(puzzle.as_values(solution).items()) for solution in solutions} == by_trying(text)
    assert read(puzzle.write()).layout == puzzle.layout
    assert solved_and_verified(puzzle).verdict == ("impossible", "solved", "ambiguous")[min(len(solutions), 2)]
    if not solutions:
        return
    for erased in 0, 0.5:
        kept = rng.choice(solutions)
        state = puzzle.start.after(remove=mask_of(c for c in bits(puzzle.start.open & ~kept) if rng.random() < erased))
        left = [solution for solution in solutions if not solution & ~state.live]
        for row in Settings().pipeline_for("arithmetic").rows:
            for step in islice(row.steps(state), 0 if row.technique.supposes else 3):
                assert_sound(state, step, left)


@pytest.mark.parametrize("text", ["(A+B)^2=AB", "A/B+A/C=1", "AB/(A-B)=C", "-A^2+BA=A×1234-2460", "A×B=A+B+5=11"])
def test_the_integer_program_counts_a_formula_too(text):
    pytest.importorskip("pulp")
    puzzle = read(text)
    solutions = take_census(puzzle, SolverOptions(limit=10, oracle="ilp")).solutions
    assert {frozenset(puzzle.as_values(solution).items()) for solution in solutions} == by_trying(text)


def test_a_formula_too_large_for_the_integer_program_is_refused():
    pytest.importorskip("pulp")
    with pytest.raises(InputError, match="too large for an integer program"):
        assert take_census(read("ABCDE^2=FGHIJABCDE"), SolverOptions(oracle="ilp")).solutions


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("AB ^ 2 = ACC", "AB^2=ACC"),
        ("AB² = ACC", "AB^2=ACC"),
        ("AB**2 == ACC", "AB^2=ACC"),
        ("A**2 + B**2 == C**2", "A^2+B^2=C^2"),
        ("AB ** C = DEF", "AB^C=DEF"),
        ("A¹⁰=BCDE", "A^10=BCDE"),
        ("AB * C + A = BAB", "AB×C+A=BAB"),
        ("AB*C+A=BAB", "AB×C+A=BAB"),
        ("AB x C + A = BAB", "AB×C+A=BAB"),
        ("ABxC+A=BAB", "AB×C+A=BAB"),
        ("A * B + C = DE", "A×B+C=DE"),
        ("AB * C + D = EFGH", "AB×C+D=EFGH"),
        ("A*B*C=DE", "A×B×C=DE"),
        ("□□ * □ - 3 = 9□", "□□×□-3=9□"),
        ("（ＡＢ＋Ｃ）×Ｄ＝ＥＦ", "(AB+C)×D=EF"),
        ("( AB + CD ) * EF = GHI", "(AB+CD)×EF=GHI"),
        ("[A-B]*C=DE", "(A-B)×C=DE"),
        ("(A+B)(A-B)=CA", "(A+B)×(A-B)=CA"),
        ("2(A+B)=AB", "2×(A+B)=AB"),
        ("AB·C=DE·F", "AB×C=DE×F"),
        ("AB/C=D-E", "AB÷C=D-E"),
        ("3. (A+B)^2=BA.", "(A+B)^2=BA"),
        ("Solve (A+B)^2=BA please", "(A+B)^2=BA"),
        ("(春+夏)×秋=冬春", "(春+夏)×秋=冬春"),
        ("_7 x 3 = _1", "□7×3=□1"),
        ("__ + 1_ = _0_", "□□+1□=□0□"),
        ("_SEND+MORE=MONEY_", "SEND+MORE=MONEY"),
        ("1*3+4*5=5*8", "1□3+4□5=5□8"),
        ("A*B+C*D=E*F", "A□B+C□D=E□F"),
    ],
)
def test_a_formula_reads_however_it_is_typed(text, written):
    assert read(text).write() == written


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("(A+B×C=DE", "not closed"),
        ("A+B)×C=DE", "not opened"),
        ("A+×B=C-D", "number is missing"),
        ("(A+B)C=DE", "sign is missing"),
        ("A^B^C=DE", "3,000 digits"),
        ("AB^(1/2)=C", "whole number"),
        ("~A+B-C=D", "~ cannot"),
        ("(" * 500 + "A+B" + ")" * 500 + "=C", "20 deep"),
        ("A+B-" * 150 + "A=B", "200 terms"),
        ("S*ND+MORE=MONEY", "blank, or a times sign"),
        ("SEND+MORE=MONEY (9567+1085)", "sign is missing"),
        ("A+A=B B+B=C", "may be one number"),
        ("A+B-05=C", "starts with 0"),
    ],
    ids=lambda text: text[:20],
)
def test_a_faulty_formula_names_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("  _1\nx __\n----\n ___\n___\n----\n9___", "  □1\n× □□\n □□□\n□□□\n9□□□"),
        (" ___\n+ __\n----\n1_98", " □□□\n+ □□\n1□98"),
        (" _7\n+2_\n___\n 63", " □7\n+2□\n 63"),
        (" _ 7\n+ 2 _\n-----\n _ _", " □7\n+2□\n □□"),
        ("  1_\n ---\n7)__\n  _\n --\n  __\n  __\n  --\n   0", "  1□\n7)□□\n  □\n  □□\n  □□\n   0"),
    ],
)
def test_an_underscore_is_a_blank_in_columns(text, written):
    assert read(text).layout == read(written).layout


def test_underscores_for_both_blanks_and_rules_are_refused():
    with pytest.raises(InputError, match="blanks, or a rule"):
        read("  _1\nx __\n____\n ___\n___\n____\n9___")
