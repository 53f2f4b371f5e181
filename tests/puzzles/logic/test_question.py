import random
from itertools import product

import pytest

from rizume.engine.errors import InputError, ProofError
from rizume.engine.solving.counting import take_census
from rizume.formats.reading import Reading
from rizume.jobs.verifying import verify
from rizume.view.text.report import Report
from tests.support import assert_sound, read, solve, solved_and_verified, stored

FAMILY = """kind: logic
facts:
  parent: [[ann, bob], [ann, cy], [bob, dee]]
  age: [[ann, 60], [bob, 35], [cy, 9], [dee, 9.5]]
  tall: [bob]
rules:
  sibling(A, B): parent(P, A) and parent(P, B) and A != B
"""


def answers(text, **options):
    trace = solved_and_verified(read(text, **options))
    assert trace.verdict == ("solved" if trace.outcome.solutions else "impossible")
    return sorted(tuple(trace.puzzle.as_values(solution).values()) for solution in trace.outcome.solutions)


@pytest.mark.parametrize(
    ("ask", "expected"),
    [
        ("sibling(bob, Who)", [("cy",)]),
        ("sibling(bob, cy)", [()]),
        ("sibling(dee, _)", []),
        ("parent(X, X)", []),
        ("parent(zed, Who)", []),
        ("parent(A, B) and parent(B, C)", [("ann", "bob", "dee")]),
        ("age(Who, _) and not (parent(Who, _) or sibling(Who, _))", [("dee",)]),
        ("age(Who, N) and N > 9 and N * 2 < 100", [("bob", "35"), ("dee", "9.5")]),
        ("tall(Who) or parent(Who, cy)", [("ann",), ("bob",)]),
        ("parent(_, Who) and Who in (cy, ann)", [("cy",)]),
        ("not tall(ann)", [()]),
        ("tall(bob)?", [()]),
    ],
)
def test_a_question_gets_all_its_answers(ask, expected):
    assert answers(FAMILY + "ask: tall(X)", ask=ask) == expected


def test_odd_values_stay_text_through_a_stored_trace():
    text = """facts:
  国: [[NO, on], ["{a}", "[b], c"], [東京, "x=y"], ['say "hi"', "it's"], [_, _]]
rules:
  likes(A, B): 国(A, B)
ask: likes(Who, What)"""
    rows = [("NO", "on"), ("{a}", "[b], c"), ("東京", "x=y"), ('say "hi"', "it's"), ("_", "_")]
    assert answers(text) == sorted(rows)
    assert answers(text, ask='likes("NO", X) or likes({a}, X)') == [("[b], c",), ("on",)]
    trace = solve(read(text))
    assert [answers(trace.puzzle.write(solution)) for solution in trace.outcome.solutions] == [[row] for row in rows]


def test_an_answer_comes_with_its_facts_and_its_rule():
    step = stored(solve(Reading().one("savory-foods")))["steps"][0]
    assert step["because"] == [
        "rule:food_flavor(spam, savory)",
        "fact:food_type(spam, meat)",
        "fact:flavor(savory, meat)",
    ]
    assert "food_flavor(Food, Flavor): food_type(Food, Type) and flavor(Flavor, Type)" in step["text"]


def test_no_answer_comes_with_where_each_try_stops():
    text = "".join(Report(solve(Reading().one("sweet-sausage"))).walk_through())
    assert "With food_type(sausage, meat) it also needs flavor(sweet, meat), which fails." in text


@pytest.mark.parametrize(
    ("sample", "spoil", "message"),
    [
        ("savory-foods", lambda record: record["steps"][0]["because"].pop(), "step 1"),
        ("savory-foods", lambda record: record["steps"].pop(0), "step 1"),
        ("savory-foods", lambda record: record["steps"].pop(), "the verdict is stuck"),
        ("savory-foods", lambda record: record["solutions"].append({"What": "ritz"}), "does not answer"),
        ("savory-foods", lambda record: record["steps"][0]["because"].append("fact:flavor(a, b)"), "no rule"),
        ("sweet-sausage", lambda record: record["steps"].pop(0), "step 1"),
        ("sweet-sausage", lambda record: record.update(verdict="solved"), "the verdict is impossible"),
    ],
)
def test_verify_refuses_a_spoiled_trace(sample, spoil, message):
    record = stored(solve(Reading().one(sample)))
    spoil(record)
    with pytest.raises(ProofError, match=message):
        verify(record)


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ("  p(A): q(A)\n  q(A): r(A)\n  r(A): not p(A) and tall(A)", "line 10: 'r' rests on its own failure"),
        ("  p(A): prent(A, _)", "line 8: unknown relation 'prent'. The nearest is 'parent'"),
        ("  p(A): parent(A)", "line 8: 'parent' has 1 values here, and 2 elsewhere"),
        ("  p(A, B): tall(A)", "line 8: nothing gives the unknown B a value"),
        ("  p(A): not tall(A)", "line 8: nothing gives the unknown A a value"),
        ("  p: tall(A)", "line 8: 'p' is no head"),
        ("  p(A): tall(A), age(A, _)", "line 8: .*Join relations with `and`"),
        ("  p(A): tall(tall(A))", "line 8: only a name"),
        ("  p(A): tall(A) and A * 999999999 == 1", "line 8: 'bob \\* 999999999 == 1' takes a word for a number"),
        ("  p(A): " + " and ".join(["(tall(A) or age(A, _))"] * 7), "line 8: .*more than 64 cases"),
    ],
)
def test_a_faulty_rule_gets_its_line_and_cause(more, message):
    with pytest.raises(InputError, match=message):
        read(f"{FAMILY}{more}\nask: p(X)")


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        (FAMILY, {}, "there is no question"),
        (FAMILY, {"ask": "tal(X)"}, "--ask: unknown relation 'tal'"),
        ("facts:\n  p:\n    - [a, b]\n    - [c]\nask: p(X, Y)", {}, "line 4: this fact of 'p' has 1 values"),
        ("facts: {p: [Ann]}\nask: p(Ann)", {}, 'line 2: .*Write "Ann" in quotes'),
        ("categories: {x: [a]}", {"ask": "p(X)"}, "--ask: this puzzle has clues"),
        (f"facts: {{p: {list(range(100))}}}\nask: p(A) and p(B) and p(C)", {}, "line 2: .*more than 200,000"),
        (f"facts: {{p: {list(range(100))}}}\nask: p(A) and p(B)", {}, "more than 5,000"),
    ],
)
def test_a_faulty_question_is_refused(text, options, message):
    with pytest.raises(InputError, match=message):
        solve(read(text, **options))


@pytest.mark.parametrize("seed", range(60))
def test_random_rules_give_what_trying_every_value_gives(seed):
    rng, things = random.Random(seed), "abc"
    true = {name: {row for row in product(things, repeat=2) if rng.random() < 0.35} for name in "pq"}
    text = f"facts: { ({name: sorted(map(list, rows)) for name, rows in true.items()}) }\nrules:\n"
    for head in "rst":
        first, second, third = rng.choices(list(true), k=3)
        u, v = rng.choices("XYZ", k=2)
        sign = rng.choice(["", "not "])
        body = f"{first}(X, Z) and {second}(Z, Y) and ({sign}{third}({u}, {v}) or X == Y)"
        text += f"  {head}(X, Y): {body}\n"
        bindings = (dict(zip("XYZ", values, strict=True)) for values in product(things, repeat=3))
        true[head] = {
            (its["X"], its["Y"])
            for its in bindings
            if (its["X"], its["Z"]) in true[first] and (its["Z"], its["Y"]) in true[second]
            if ((its[u], its[v]) in true[third]) != bool(sign) or its["X"] == its["Y"]
        }
    for head in "rst":
        assert answers(text, ask=f"{head}(A, B)") == sorted(true[head])
    trace = solve(read(text, ask="t(a, B)"))
    (model,) = take_census(trace.puzzle).solutions
    assert {(claim.relation, claim.values) for n, claim in enumerate(trace.puzzle.claims) if model >> n & 1} <= {
        *((name, row) for name, rows in true.items() for row in rows),
        *(("", (y,)) for x, y in true["t"] if x == "a"),
    }
    for state, step in trace.turns:
        assert_sound(state, step, [model])
