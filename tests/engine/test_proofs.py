"""Proofs are found by stock techniques, said, stored and replayed; and a spoiled one is refused."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import jsonschema
import pytest

from rizume.engine.check import checker
from rizume.engine.errors import InputError, ProofError
from rizume.engine.model.step import Case
from rizume.formats.stored.proofs import load_proof
from rizume.plugin import Count, Cut, Inference, Propagated, Step, Weighted, early_loop, loop_parity, mask_of, trial
from tests.engine.small_rules import SAYS, Small
from tests.plugin_site import Site
from tests.small_kinds.killer import Killer, rule_of_45
from tests.small_kinds.slitherlink import Slitherlink
from tests.support import read, steps_of

ROOT = Path(__file__).parents[2]
KILLER = """killer
aabcdeffg ahbcdeiig jhkklmnnn jjoklmpqr stoouupqr ssvwxyyzr AAvwxyBzC ADDEEFBGC HHIIIFFGC
a=14 b=6 c=7 d=16 e=13 f=10 g=10 h=16 i=7 j=14 k=18 l=10 m=3 n=18 o=23 p=11 q=11 r=10 s=12 t=2 u=8 v=4 w=14 x=5
y=19 z=13 A=17 B=8 C=18 D=15 E=5 F=16 G=10 H=7 I=15
"""
SLITHERLINK = "slitherlink\n0.100\n0.32.\n.2..3\n31.1.\n..100\n"


@pytest.fixture(autouse=True)
def no_case_split(monkeypatch):
    """A step with a proof needs none."""
    monkeypatch.setattr(checker, "MOST_SPLITS", 0)


def board(drawn, crossed=""):
    puzzle = Slitherlink("slitherlink\n...\n...\n...")
    return puzzle.blank.after(*(mask_of(map(puzzle.candidate, names.split())) for names in (drawn, crossed)))


def innie():
    state = Killer(KILLER).start
    return state, next(rule_of_45(state))


def odd_rim():
    state = board("h1,2", "v2,1 v2,2")
    return state, next(step for step in loop_parity(state) if step.size > 1)


def followed():
    state = Slitherlink(SLITHERLINK).start
    return state, list(trial(state))[-1]


def refused(state, step, why, **changes):
    checker.confirm(state, step)
    with pytest.raises(ProofError, match=why):
        checker.confirm(state, replace(step, **changes))


def test_the_rule_of_45_over_two_rows_is_a_sum_of_rules():
    state, step = innie()
    assert state.puzzle.names(step.set) == ["r2c2=7"]
    assert len(step.because) == 18 + 8 + 1
    refused(state, step, "setting r2c2=8", set=step.set << 1)


def test_an_early_loop_needs_a_line_outside_it():
    assert not list(early_loop(board("h1,1 v1,1 h2,1")))
    state = board("h1,1 v1,1 h2,1 h4,3")
    (step,) = early_loop(state)
    assert state.puzzle.names(step.remove) == ["v1,2"]
    checker.confirm(state, step)
    with pytest.raises(ProofError, match="removing v1,2"):
        checker.confirm(board("h1,1 v1,1 h2,1"), step)


def test_a_fish_is_a_sum_of_rules_too():
    puzzle = read("." * 81)
    rows, columns = ([puzzle.rules[f"{line}:{n}:1"] for n in (1, 4)] for line in ("row", "col"))
    base, cover = rows[0].scope | rows[1].scope, columns[0].scope | columns[1].scope
    proof = Weighted([*((row, 1) for row in rows), *((column, -1) for column in columns)])
    step = Step(remove=cover & ~base, because=proof.rules, proof=proof)
    refused(puzzle.start.after(remove=base & ~cover), step, "removing", proof=Weighted(proof.factors[1:]))
    assert step.remove in [each.remove for each in steps_of("x-wing", puzzle.start.after(remove=base & ~cover))]


@pytest.mark.parametrize("scale", [1, 10**30])
def test_counts_add_up_whatever_their_factors(scale):
    few, many = Count("few", SAYS, 0b011, 0, 1), Count("many", SAYS, 0b111, 2, 3)
    step = Step(set=0b100, because=[few, many], proof=Weighted([(many, scale), (few, -scale)]))
    refused(Small(False).blank, step, "setting", proof=Weighted([(many, scale), (few, scale)]))


def test_a_sum_with_a_wrong_factor_is_refused():
    state, step = innie()
    (rule, factor), *others = step.proof.factors
    refused(state, step, "does not follow", proof=Weighted([(rule, factor + 1), *others]))


def test_only_a_group_counts_as_one_term_of_a_sum():
    two, same = Count("two", SAYS, 0b111, 2, 2), Count("same", SAYS, 0b111, 0, 3)
    with pytest.raises(ProofError, match="does not follow"):
        checker.confirm(Small(False).blank, Step(set=1, because=[two, same], proof=Weighted([(two, 1), (same, 0)])))


def test_a_rule_that_is_not_linear_is_refused_in_a_sum():
    state, step = odd_rim()
    refused(state, step, "loop cannot be part of a sum", proof=Weighted([(step.because[0], 1)]))
    lapsing = Count("lapsing", SAYS, 1, 1, 1, unless=2)
    with pytest.raises(ProofError, match="lapsing cannot be part of a sum"):
        checker.confirm(Small(False).blank, Step(set=1, because=[lapsing], proof=Weighted([(lapsing, 1)])))


@pytest.mark.parametrize("find", [innie, odd_rim, followed])
def test_a_proof_may_use_only_what_its_step_cites(find):
    state, step = find()
    refused(state, step, "which it does not cite", because=step.because[1:])


def test_a_cut_needs_its_region():
    state, step = odd_rim()
    loop = step.proof.rule
    refused(state, step, "does not follow", proof=Cut(loop, frozenset({15})))
    refused(state, step, "no such region", proof=Cut(loop, frozenset({16})))
    state, step = innie()
    refused(state, step, "no such region", proof=Cut(step.because[0], frozenset()))


def test_each_inference_must_follow_and_the_last_must_break_a_rule():
    state, step = followed()
    first, *others = step.proof.inferences
    turned = Inference(first.rule, set=first.remove, remove=first.set)
    refused(state, step, f"{first.rule.name} does not decide", proof=Propagated([turned, *others]))
    refused(state, step, "does not follow", proof=Propagated([first]))


def test_a_proof_covers_what_the_cases_leave():
    either, first = Count("either", SAYS, 0b011, 1, 2), Count("first", SAYS, 0b001, 0, 0)
    step = Step(set=0b010, because=[either], cases=[Case(0, True, breaks=first)], proof=Propagated())
    refused(Small(False).blank, step, "does not follow", cases=[])


@pytest.mark.parametrize(
    ("record", "why"),
    [
        ([], "`by` is missing"),
        ({"by": "magic"}, "no proof by 'magic'"),
        ({"by": "propagation"}, "`inferences` is missing"),
        ({"by": "sum", "rules": [{"rule": "loop", "factor": 0.5}]}, "`factor` is missing, or is no int"),
        ({"by": "cut", "rule": "loop", "region": [[0]]}, "no list of numbers"),
    ],
)
def test_what_is_no_proof_is_an_input_error(record, why):
    with pytest.raises(InputError, match=why):
        load_proof(record, Slitherlink(SLITHERLINK))


@pytest.mark.parametrize(
    ("kind", "text", "technique", "sorts", "english", "japanese"),
    [
        (
            "killer",
            KILLER,
            "rule-of-45",
            {"propagation", "sum"},
            "The total of rows 1 and 2 is 90, and the sums inside make 83. That leaves 7 for r2c2, so r2c2 is 7.",
            "1行目と2行目の合計は90で",
        ),
        ("slitherlink", SLITHERLINK, "early-loop", {"propagation", "cut"}, "There is just one loop", "輪はひとつだけ"),
    ],
    ids=["killer", "slitherlink"],
)
def test_a_small_kind_is_solved_said_stored_and_verified(tmp_path, kind, text, technique, sorts, english, japanese):
    site = Site(tmp_path)
    shutil.copytree(ROOT / "tests" / "small_kinds" / kind, tmp_path / kind)
    site.register(kind, {"rizume.kinds": {kind: f"{kind}:KIND"}, "rizume.techniques": {kind: f"{kind}:TOOLKIT"}})
    site.write("puzzle.txt", text)
    (record,) = site.records("solve", "puzzle.txt")
    jsonschema.validate(record, json.loads((ROOT / "rizume" / "schema" / "rizume-1.json").read_bytes()))
    step = next(step for step in record["steps"] if step["technique"] == technique)
    assert english in step["text"]
    assert japanese in str(site.records("solve", "puzzle.txt", "--lang", "ja"))
    assert {step["proof"]["by"] for step in record["steps"]} == sorts
    site.write("trace.json", json.dumps(record))
    assert "Confirmed" in site.rizume("verify", "trace.json").stdout
    step["proof"] = {"by": "sum", "rules": []}
    site.write("trace.json", json.dumps(record))
    done = site.rizume("verify", "trace.json", status=1)
    assert "does not follow" in done.stdout + done.stderr
