import random
from itertools import combinations, product

import pytest

from rizume.engine.errors import ProofError
from rizume.engine.solving.options import SolverOptions
from rizume.formats.reading import Reading
from rizume.jobs.verifying import verify
from rizume.puzzles.map.puzzle import Map
from tests.support import read, solve, solved_and_verified, stored

PATH = "colors: [red, green]\nborders: {a: [b], b: [c], c: [d]}"


@pytest.mark.parametrize("seed", range(25))
def test_the_count_covers_every_coloring_once(seed):
    rng = random.Random(seed)
    borders = [pair for pair in combinations(range(5), 2) if rng.random() < 0.5]
    colors = rng.choice(["xy", "xyz", "wxyz"])
    puzzle = Map("abcde", borders, colors, {})
    trace = solved_and_verified(puzzle, solver=SolverOptions(limit=2000))
    proper = ["".join(its) for its in product(colors, repeat=5) if all(its[a] != its[b] for a, b in borders)]
    assert sorted("".join(puzzle.as_values(solution).values()) for solution in trace.outcome.solutions) == proper
    assert trace.verdict == ("ambiguous" if proper else "impossible")


def test_a_clique_larger_than_the_palette_is_impossible_at_once():
    trace = solved_and_verified(Map([f"r{n}" for n in range(30)], combinations(range(30), 2), "abcdefghijklmnop", {}))
    assert (trace.verdict, trace.assumes, len(trace.steps)) == ("impossible", set(), 1)


@pytest.mark.parametrize("name", ["clique:a,c", "clique:a,a", "clique:a,b,c", "clique:a,e", "clique:"])
def test_the_lemma_refuses_what_is_no_clique(name):
    with pytest.raises(ProofError):
        read(PATH).rule_named(name)


def test_the_lemma_refuses_a_map_with_givens():
    with pytest.raises(ProofError, match="cannot be renamed"):
        read(PATH + "\ngiven: {d: red}").rule_named("clique:a,b")


def test_verify_refuses_a_second_naming():
    record = stored(solve(read(PATH)))
    first = record["steps"][0] | {"set": ["a=red"], "because": ["clique:a"]}
    record["steps"] = [first, first | {"set": ["d=red"], "because": ["clique:d"]}]
    with pytest.raises(ProofError, match=r"step 2 .* only the first step"):
        verify(record)


@pytest.mark.parametrize("spoiled", [{"because": []}, {"remove": ["10=yellow"]}])
def test_verify_refuses_a_spoiled_chain(spoiled):
    record = stored(solve(Reading().one("map-chain")))
    next(step for step in record["steps"] if step["technique"] == "color-chain").update(spoiled)
    with pytest.raises(ProofError, match="color-chain"):
        verify(record)
