"""Each technique in a position where it fires, and in a near miss."""

import pytest

from rizume.engine.solving.options import SolverOptions
from rizume.formats.reading import Reading
from rizume.view.words import Words
from tests.puzzles.numberlink.support import position
from tests.support import assert_sound, solve, solved_and_verified, steps_of

OPEN = "1...1 ..... ..... ..... 2...2"
INNER = "1...1 ..... ..2.. ..... ....2"
POCKET = "1.1. .... 2..2"
U_TURN = {"lines": "r3c2-r2c2-r2c3"}

#: Technique, what it concludes (`!` for a removal), the position, and what to change for a near miss.
CASES = [
    ("forced-extension", "r1c1-r1c2", {"text": "1..1 2... ...2"}, {"text": "1..1 .... 2..2"}),
    ("forced-extension", "r1c3-r1c4", {"text": "1..1 2332"}, {"text": "1..1 22.."}),
    ("no-mixing", "!r1c1-r1c2", {"text": "12. ... 12."}, {"text": "11. ... 22."}),
    ("no-mixing", "r1c2-r2c2", {"text": "1.2 ... 1.2"}, {"text": "1.1 ... 2.2"}),
    ("no-loop", "!r3c2-r3c3", {"text": OPEN, "lines": "r3c2-r2c2-r2c3-r3c3"}, {"lines": "r3c2-r2c2 r2c3-r3c3"}),
    ("fill", "r1c1-r1c2", {"text": "..1 ... 1.."}, {"trust": ["unique"]}),
    ("fill", "r1c1-r1c2", {"text": "..1 ... 1..", "rules": "fill", "trust": []}, {"rules": "classic"}),
    ("dead-end", "r1c1=0", {"text": "..1 ... 1..", "crosses": "r1c1-r1c2"}, {"crosses": ""}),
    ("dead-end", "r1c1=0", {"text": "..11 ..22", "lines": "r1c3-r1c4 r2c3-r2c4"}, {"lines": "r1c3-r1c4"}),
    ("corner", "r2c2-r2c3", {"text": INNER.replace("1...1", "...11"), "lines": "r2c1-r1c1-r1c2"}, {"rules": "fill"}),
    ("corner", "r3c3-r3c4", {"text": OPEN, **U_TURN}, {"text": INNER}),
    ("no-u-turn", "!r2c3-r3c3", {"text": OPEN, **U_TURN}, {"trust": ["full"]}),
    ("no-u-turn", "!r2c3-r3c3", {"text": OPEN, **U_TURN, "rules": "flow", "trust": []}, {"rules": "fill"}),
    ("no-self-touch", "r1c1-r1c2", {"text": "11. ... 2.2"}, {"rules": "fill"}),
    ("no-self-touch", "!r1c1-r1c2", {"text": "1.1 ... 2.2", "crosses": "r1c2-r1c3"}, {"crosses": "r1c2-r2c2"}),
    (
        "no-self-touch",
        "!r3c4-r4c4",
        {"text": OPEN, "lines": "r4c3-r4c2-r3c2-r2c2-r2c3-r2c4-r3c4"},
        {"lines": "r4c2-r3c2-r2c2-r2c3-r2c4-r3c4"},
    ),
    ("diagonal-chain", "r1c2-r1c3", {"text": "1...1 ..... ..... 2...2"}, {"text": "1...1 2..2. ..... ....."}),
    ("diagonal-chain", "r2c1-r3c1", {"text": OPEN}, {"rules": "fill"}),
    (
        "two-for-two",
        "!r2c2-r2c3",
        {"text": "1... .2.. .... ..21", "lines": "r1c2-r1c3 r2c1-r3c1"},
        {"lines": "r1c2-r1c3"},
    ),
    ("reach", "!r1c3-r1c4", {"text": POCKET, "crosses": "r2c3-r2c4"}, {"crosses": ""}),
    (
        "reach",
        "r1c2=1",
        {"text": "1...1 2...2", "lines": "r1c2-r1c3", "crosses": "r1c2-r2c2 r1c3-r2c3 r1c4-r2c4"},
        {"crosses": ""},
    ),
    ("bottleneck", "r2c2=1", {"text": "12. ... .21"}, {"text": "1.2 ..2 ..1"}),
    ("crossing", "!r1c3-r2c3", {"text": "..... ..2.. 1...1 ..2.."}, {"text": "..... ..2.. 1.2.1 ....."}),
]


def concluded(technique, state):
    names = state.puzzle.names
    return {
        name: step
        for step in steps_of(technique, state)
        for name in [*names(step.set), *(f"!{name}" for name in names(step.remove))]
    }


@pytest.mark.parametrize(("technique", "conclusion", "setting", "change"), CASES, ids=[case[0] for case in CASES])
def test_a_technique_fires_and_a_near_miss_does_not(technique, conclusion, setting, change):
    state = position(**setting)
    assert_sound(state, concluded(technique, state)[conclusion], [])
    assert conclusion not in concluded(technique, position(**setting | change))


def test_a_what_if_refutes_a_link_and_needs_a_contradiction():
    trace = solved_and_verified(Reading().one("link-what-if"))
    step = next(step for step in trace.steps if step.cases)
    assert step.cases[0].breaks and step.depth == 1
    assert not (step.set & ~trace.states[-1].held or step.remove & trace.states[-1].held)
    assert solve(trace.puzzle, what_if=False).verdict == "stuck"
    assert not steps_of("what-if", position("1. .1", trust=[]))


def test_a_step_that_relies_on_a_promise_says_so():
    classic, flow = (position(OPEN, **U_TURN, rules=rules) for rules in ("classic", "flow"))
    assert "just one solution" in Words("en", classic.puzzle).step(steps_of("no-u-turn", classic)[0])
    assert "just one solution" not in Words("en", flow.puzzle).step(steps_of("no-u-turn", flow)[0])


@pytest.mark.parametrize("assume", [[], ["unique"], ["full"]])
def test_either_promise_can_be_turned_off(assume):
    trace = solved_and_verified(Reading().one("link-corner"), solver=SolverOptions(assume=frozenset(assume)))
    assert trace.verdict == "solved"
    assert trace.assumes == set(assume)
