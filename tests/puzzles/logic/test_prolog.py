"""Facts, rules and questions as Prolog text."""

import random
from itertools import product

import pytest

from rizume.cli.main import main
from rizume.engine.errors import InputError
from rizume.formats.reading import Reading
from rizume.view.text.report import Report
from tests.support import read, solved_and_verified

FAMILY = """/* A family,
   as a tutorial has it */
parent(pam, bob).  parent(tom, bob).  parent(tom, liz).
parent(bob, ann).  parent(bob, pat).  % two daughters
parent(pat, jim).
male(tom). male(bob). male(jim).
age(tom, 70). age(bob, 44). age(ann, 19). age(pat, 21.5).
father(X, Y) :- parent(X, Y), male(X).
father(X) :- father(X, _).
sibling(X, Y) :-
    X \\= Y,
    parent(Z, X),
    parent(Z, Y).
ancestor(X, Z) :- parent(X, Z).
ancestor(X, Z) :- parent(X, Y), ancestor(Y, Z).
"""
NUMBERS = """factorial(0, 1).
factorial(N, F) :- N > 0, M is N - 1, factorial(M, G), F is N * G.
fib(0, 0). fib(1, 1).
fib(N, F) :- N > 1, A is N-1, B is N-2, fib(A, FA), fib(B, FB), F is FA+FB.
bigger(X, Y, X) :- X >= Y.
bigger(X, Y, Y) :- X < Y.
same(X, X).
"""


def answers(text, **options):
    trace = solved_and_verified(read(text, **options))
    assert trace.verdict == ("solved" if trace.outcome.solutions else "impossible")
    assert all("{" not in "".join(Report(trace, language).walk_through()) for language in ("en", "ja"))
    assert read(trace.puzzle.write()).write() == trace.puzzle.write()
    return sorted(" ".join(trace.puzzle.as_values(solution).values()) for solution in trace.outcome.solutions)


@pytest.mark.parametrize(
    ("program", "question", "expected"),
    [
        (FAMILY, "ancestor(pam, Who)", ["ann", "bob", "jim", "pat"]),
        (FAMILY, "ancestor(jim, _)", []),
        (FAMILY, "sibling(ann, Who)", ["pat"]),
        (FAMILY, "father(Who)", ["bob", "tom"]),
        (FAMILY, "male(X), \\+ parent(X, Child)", ["jim"]),
        (FAMILY, "male(X), not(father(X))", ["jim"]),
        (FAMILY, "parent(tom, X), \\+ (parent(X, Y), age(Y, A), A < 20)", ["liz"]),
        (FAMILY, "age(X, _A), \\+ (age(_, B), B > _A)", ["tom"]),
        (FAMILY, "(parent(pam, X) ; parent(pat, X)), X \\== bob", ["jim"]),
        (FAMILY, "age(pat, A), Twice is 2 * A", ["21.5 43.0"]),
        (FAMILY, "parent(bob, X), parent(bob, Y), X @< Y", ["ann pat"]),
        (NUMBERS, "factorial(20, F)", ["2432902008176640000"]),
        (NUMBERS, "factorial(3, 7)", []),
        (NUMBERS, "fib(40, F)", ["102334155"]),
        (NUMBERS, "bigger(3, -8, M), same(M, N)", ["3 3"]),
        (NUMBERS, "between(1, 20, N), N mod 7 =:= 0, Half is N / 2", ["14 7", "7 3.5"]),
        (NUMBERS, "X is -7 // 2, Y is -7 mod 2, Z is 2 ^ 3 ^ 2 - 10 - 1, W is max(1, abs(-2))", ["-3 1 501 2"]),
        ("sunny.\nwarm :- sunny.\n", "warm", [""]),
        (":- dynamic rainy/0, wet/1.\ndry :- \\+ rainy, \\+ wet(_).\n", "dry", [""]),
        ("likes('Mary Ann', \"red wine\").\nlikes(‘Bo’, 'it''s').\n", "likes(A, B)", ["Bo it's", "Mary Ann red wine"]),
        ("親（太郎、花子）。\n親（花子、次郎）。\n祖(X, Z) :- 親(X, Y), 親(Y, Z).\n", "祖(太郎, X)", ["次郎"]),
    ],
)
def test_answers(program, question, expected):
    assert answers(f"{program}?- {question}.") == expected
    assert answers(program, ask=question) == expected


def test_a_map_is_colored_by_facts_and_one_rule():
    colors = ["red", "green", "blue"]
    facts = "".join(f"different({one}, {other}).\n" for one, other in product(colors, colors) if one != other)
    rule = "coloring(A, B, C, D) :-\n  different(A, B), different(A, C),\n  different(B, C), different(C, D).\n"
    expected = [" ".join(row) for row in product(colors, repeat=4) if len(set(row[:3])) == 3 and row[2] != row[3]]
    assert answers(facts + rule + "?- coloring(North, East, South, Isle).") == sorted(expected)


def test_a_pasted_session_gives_a_puzzle_for_each_question():
    session = (
        "?- parent(X, bob).\nX = pam ;\nX = tom.\n\n2 ?- male(ann).\nfalse.\n| ?- male(nobody, 2).\nno\n?- male(tom)"
    )
    entries = list(Reading().pasted(FAMILY + session))
    assert [entry.title for entry in entries] == ["parent(X, bob)", "male(ann)", "male(nobody, 2)", "male(tom)"]
    assert [bool(entry.error) for entry in entries] == [False, False, True, False]


def test_an_answer_has_its_tree_and_no_is_said_as_no():
    trace = solved_and_verified(read(FAMILY + "?- ancestor(tom, ann), \\+ male(ann)."))
    assert trace.steps[-1].notation.splitlines() == [
        "ancestor(tom, ann)",
        "├─ parent(tom, bob)",
        "└─ ancestor(bob, ann)",
        "   └─ parent(bob, ann)",
        "not male(ann)",
    ]
    said = "\n".join(Report(solved_and_verified(read(FAMILY + "?- male(ann)."))).walk_through())
    assert "So the answer is no." in said and "\nNo. " in said and "Impossible" not in said


def test_an_answer_is_written_as_the_question_narrowed_to_it():
    trace = solved_and_verified(read("likes('Al', 3).\nlikes(bo, 4).\n?- likes(Who, N) ; Who = cy, N = 0."))
    assert [answers(trace.puzzle.write(solution)) for solution in trace.outcome.solutions] == [
        ["Al 3"],
        ["bo 4"],
        ["cy 0"],
    ]


def test_a_long_chain_needs_no_deep_stack():
    facts = "".join(f"next(n{n}, n{n + 1}).\n" for n in range(1200))
    rules = "before(A, B) :- next(A, B).\nbefore(A, C) :- next(A, B), before(B, C).\n"
    assert len(read(f"{facts}{rules}?- before(n0, n1200).").claims) == 2401
    assert len(read(f"{facts}{rules}?- before(n0, nowhere).").claims) > 2401


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("q(X) :-\n  p(X), !.", "line 4: a cut is not supported"),
        ("q([a, b]).", "line 3: a list is not supported"),
        ("owns(al, book(dune)).", r"line 3: a compound term such as 'book\(dune\)'"),
        ("q(X) :- p(Y), X = Y + 1.", "line 3: a compound term.*`is`"),
        ("q(X) :- (p(X) -> true ; fail).", "line 3: if-then-else"),
        ("q(X) :- p(X), write(X).", "line 3: write/1 is not supported"),
        ("q(X) :- pp(X).", "line 3: unknown relation 'pp/1'.*'p/1'"),
        ("q(X) :- p(X), \\+ r(X).\nr(X) :- q(X).", "line 3: 'q' rests on its own failure"),
        ("q(X) :- p(X)\nq(3).", "line 4: 'q' cannot follow.*missing on line 3"),
        ("q(X) :- p(X), X <= 3.", "line 3: .*Prolog writes =<"),
        ("Q(a).", "line 3: 'Q\\(a\\)' cannot be a fact"),
        ("q('a).", "line 3: a quote is not closed"),
        ("/* q(a).", "line 3: this comment never ends"),
        ("q(X) :- X > 1.", "line 3: nothing gives the unknown X a value"),
        ("q(_).", "line 3: nothing gives the unknown _ a value"),
        ("q(X) :- p(Y), X is 1 / (Y - 1).", "line 3: '.*1 / \\(1 - 1\\)' has no value"),
        ("q(X) :- X is two + 1.", "line 3: .*takes a word for a number"),
        ("q(X) :- X is 9 ^ 9 ^ 9.", "line 3: .*too large"),
        ("q(2).\nq(X) :- q(Y), X is Y * Y.", "line 4: .*too large"),
        ("q(X) :- between(1, 999999999999, X).", "line 3: the question takes more than"),
        ("q(X) :- X is " + "(" * 200 + "1" + ")" * 200 + ".", "line 3: this clause is nested too deeply"),
        (":- initialization(main).", "line 3: the directive 'initialization'"),
    ],
)
def test_what_is_not_run_is_refused_by_line(text, error):
    with pytest.raises(InputError, match=error):
        solved_and_verified(read(f"p(1).\np(2).\n{text}\n?- q(X)."))


@pytest.mark.parametrize("title", ["puzzle (hard).", "% from the paper", "Monday :-)", "easy."])
def test_a_title_is_not_taken_for_prolog(title):
    assert read(f"{title}\n1 . 1\n2 . 2").kind == "numberlink"


def random_program(rng):
    """Relations r0 and r1 are of one stratum, and r2 and r3 of the next. Each has two values."""
    values, facts, rules = "abc", {"e": set(), "r0": set(), "r1": set(), "r2": set(), "r3": set()}, []
    for relation in ["e"] * 4 + ["r0", "r2"]:
        facts[relation].add((rng.choice(values), rng.choice(values)))
    for head in 0, 1, 2, 3, *rng.choices(range(4), k=3):
        names = ["e", "r0", "r1", "r2", "r3"][: 3 if head < 2 else 5]
        body = [(rng.choice(names), *terms) for terms in rng.choice([["XY"], ["YX"], ["XZ", "ZY"], ["ZX", "YZ"]])]
        denied = [(rng.choice(names[:-2]), *rng.sample("XY", 2))] if rng.random() < 0.4 else []
        rules.append((f"r{head}", body, denied))
    return facts, rules


def least_model(facts, rules):
    known = {relation: set(rows) for relation, rows in facts.items()}
    for stratum in ("r0", "r1"), ("r2", "r3"):
        for _, (head, body, denied), row in product(range(19), rules, product("abc", repeat=3)):
            value = dict(zip("XYZ", row, strict=True))
            holds = [(value[one], value[other]) in known[name] for name, one, other in body + denied]
            if head in stratum and holds == [True] * len(body) + [False] * len(denied):
                known[head].add(row[:2])
    return known


@pytest.mark.parametrize("seed", range(25))
def test_recursion_and_negation_agree_with_the_least_model(seed):
    rng = random.Random(seed)
    facts, rules = random_program(rng)
    lines = [f"{name}({one}, {other})." for name, rows in facts.items() for one, other in sorted(rows)]
    for head, body, denied in rules:
        goals = [f"{name}({one}, {other})" for name, one, other in body]
        goals += [f"\\+ {name}({one}, {other})" for name, one, other in denied]
        lines.append(f"{head}(X, Y) :- {', '.join(goals)}.")
    program, model = "\n".join(lines), least_model(facts, rules)
    for relation in "r1", "r3":
        assert answers(f"{program}\n?- {relation}(X, Y).") == sorted(map(" ".join, model[relation]))
        for row in rng.sample(list(product("abc", repeat=2)), 3):
            assert bool(answers(f"{program}\n?- {relation}({row[0]}, {row[1]}).")) == (row in model[relation])


def test_a_tree_can_be_printed(tmp_path):
    assert main(["export", "logic-ferries", "--to", "pdf", "--walkthrough", "-o", str(tmp_path / "tree.pdf")]) == 0
    assert (tmp_path / "tree.pdf").read_bytes().startswith(b"%PDF")
