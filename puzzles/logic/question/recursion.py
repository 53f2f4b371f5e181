"""Which relations rest on themselves. Those may not do so through a `not`, or nothing would say what they mean."""

from collections.abc import Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from typing import TypeVar

from rizume.engine.errors import InputError, quoted
from rizume.engine.translatable import tr
from rizume.puzzles.logic.question.program import Key, Way

T = TypeVar("T")


def recursive_relations(ways: Mapping[str, Sequence[Way]]) -> dict[Key, frozenset[Key]]:
    """For each recursive relation, those that it rests on and that rest on it. Raises InputError for a `not` there."""
    every = [way for its in ways.values() for way in its]
    uses = [(way, atom) for way in every for atom in way.atoms]
    graph: dict[Key, set[Key]] = {}
    for way, atom in uses:
        graph.setdefault(way.head.key, set()).add(atom.key)
    try:
        TopologicalSorter(graph).prepare()
    except CycleError:
        found = cycles_in(graph)
    else:
        return {}
    for way, atom in uses:
        if atom.denied and atom.key in found.get(way.head.key, ()):
            cause = tr("{name} rests on its own failure", name=quoted(way.head.relation))
            raise InputError(cause, tr("A rule may be recursive, but not through a negation"), way.place)
    return found


def cycles_in(graph: Mapping[T, set[T]]) -> dict[T, frozenset[T]]:
    """For each node on a cycle, all that share one with it."""
    import networkx as nx

    directed: nx.DiGraph[T] = nx.DiGraph({node: list(onward) for node, onward in graph.items()})
    parts = [frozenset[T](part) for part in nx.strongly_connected_components(directed)]
    return {node: part for part in parts for node in part if len(part) > 1 or node in graph.get(node, ())}
