"""The search that learns clauses, against brute force and on formulas with known answers."""

import random
from itertools import combinations, product

import pytest

from rizume.engine import clock
from rizume.engine.kernel.learning import Learning
from rizume.engine.kernel.spreading import Spreading


def search_of(edges, clauses, patience=0):
    search = Learning(Spreading(0, edges, 1, False), patience)
    for clause in clauses:
        search.require(clause)
    return search


def fits(drawn, clauses):
    return all(any((abs(literal) in drawn) == (literal > 0) for literal in clause) for clause in clauses)


def pigeons(count, holes):
    """Each has a hole to itself."""
    rows = [range(1 + n * holes, 1 + (n + 1) * holes) for n in range(count)]
    apart = [[-one, -other] for column in zip(*rows, strict=True) for one, other in combinations(column, 2)]
    return [*map(list, rows), *apart]


@pytest.mark.parametrize("seed", range(10))
def test_it_finds_exactly_the_solutions_of_random_clauses(seed):
    rng, edges = random.Random(seed), range(1, 10)
    clauses = [[rng.choice([edge, -edge]) for edge in rng.sample(edges, rng.randint(2, 5))] for _ in range(25)]
    search, found = search_of(len(edges), clauses), []
    while (drawn := search.solve()) is not None:
        found.append(drawn)
        search.require([-edge if edge in drawn else edge for edge in edges])
    every = [[edge for edge in signs if edge] for signs in product(*[(0, edge) for edge in edges])]
    assert sorted(found) == sorted(drawn for drawn in every if fits(drawn, clauses))


def test_a_proof_outlasts_the_forgetting_of_clauses():
    assert search_of(56, pigeons(8, 7)).solve() is None
    assert fits(search_of(64, pigeons(8, 8)).solve(), pigeons(8, 8))


def test_it_gives_up_when_its_patience_ends():
    assert search_of(210, pigeons(15, 14), patience=50).solve() is None


def test_it_can_be_cancelled():
    asked = iter(range(3))
    with pytest.raises(clock.OutOfTime), clock.limit(None, lambda: next(asked, None) is None):
        search_of(210, pigeons(15, 14)).solve()


def test_guesses_follow_a_preference():
    search = search_of(4, [[1, 2, 3, 4]])
    search.prefer([2, 4])
    assert search.solve() == [2, 4]


def test_numbers_outside_the_graph_are_refused():
    graph = Spreading(2, 1, 1, False)
    with pytest.raises(ValueError, match="does not fit"):
        graph.connect(1, 0, 2)
    with pytest.raises(ValueError, match="no such edge"):
        Learning(graph, 0).require([2])
    with pytest.raises(ValueError, match="no such node"):
        Learning(graph, 0).label(0, 1, True)
