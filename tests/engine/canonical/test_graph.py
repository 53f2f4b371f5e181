from itertools import combinations
from random import Random

import networkx as nx
import pytest

from rizume.engine.canonical.graph import Graph


def form(graph, rng):
    """With its nodes in a random order."""
    ours = Graph()
    nodes = {node: ours.add("node") for node in rng.sample(list(graph), len(graph))}
    for one, other in graph.edges():
        ours.link(nodes[one], nodes[other])
    return repr(ours.canonical_form())


def rooks(side):
    return nx.cartesian_product(nx.complete_graph(side), nx.complete_graph(side))


def shrikhande():
    """No refinement tells it from the rooks of a 4×4 board."""
    ways = (0, 1), (1, 0), (1, 1)
    return nx.Graph(((a, b), ((a + x) % 4, (b + y) % 4)) for a in range(4) for b in range(4) for x, y in ways)


def test_every_graph_of_up_to_seven_nodes_has_one_form_of_its_own():
    rng, graphs = Random(1), nx.graph_atlas_g()
    forms = [form(graph, rng) for graph in graphs]
    assert len(set(forms)) == len(graphs)
    assert forms == [form(graph, rng) for graph in graphs]


def test_regular_graphs_are_the_same_just_when_networkx_says_so():
    rng, graphs = Random(2), [nx.random_regular_graph(3, 10, seed) for seed in range(16)]
    forms = {graph: form(graph, rng) for graph in graphs}
    for one, other in combinations(graphs, 2):
        assert (forms[one] == forms[other]) == nx.is_isomorphic(one, other)


@pytest.mark.parametrize(
    "graph",
    [
        nx.empty_graph(300),
        nx.complete_multipartite_graph(*[2] * 30),
        nx.disjoint_union_all([nx.cycle_graph(5)] * 40),
        nx.disjoint_union_all([rooks(4), shrikhande(), rooks(4)]),
        nx.hypercube_graph(6),
        nx.balanced_tree(3, 4),
        rooks(7),
    ],
)
def test_a_very_symmetric_graph_has_one_form(graph):
    assert form(graph, Random(1)) == form(graph, Random(2))


def test_graphs_that_refinement_cannot_tell_apart_differ():
    assert form(rooks(4), Random(1)) != form(shrikhande(), Random(1))
