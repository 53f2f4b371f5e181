"""What the rules about graphs share: nodes and edges that candidates choose, and the pieces that they form."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Collection, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from rizume.engine.bits import mask_of
from rizume.engine.model.encoding import Arc, Model
from rizume.engine.rules.rule import Rule, vetted_mask

if TYPE_CHECKING:
    from rizume.engine.message import Message
    from rizume.engine.model.state import State


class Edge(NamedTuple):
    """It joins two nodes, by their numbers, if both are chosen and its candidate holds or it has none."""

    one: int
    other: int
    candidate: int | None = None


def among(candidate: int | None, mask: int) -> bool:
    """What has no candidate is always there."""
    return candidate is None or bool(mask >> candidate & 1)


class GraphRule(Rule):
    """`nodes` has the candidate that chooses each node, or None for one that is always there."""

    #: Whether a candidate chooses its node or edge by not holding.
    denied = False

    def __init__(self, name: str, says: Message, nodes: Sequence[int | None], edges: Sequence[Edge]) -> None:
        candidates = [*nodes, *(edge.candidate for edge in edges)]
        super().__init__(name, vetted_mask(name, [each for each in candidates if each is not None]), says)
        self.nodes = nodes
        self.edges = edges
        #: For each node: its neighbors, each with the candidate of the edge to it.
        self.around: dict[int, list[tuple[int, int | None]]] = {node: [] for node in range(len(nodes))}
        for one, other, candidate in edges:
            self.vet(one in self.around and other in self.around and one != other)
            self.around[one].append((other, candidate))
            self.around[other].append((one, candidate))

    def choosing(self, state: State | Model) -> tuple[int, int]:
        """The candidates that may yet choose their node or edge, and those that do."""
        return (~state.held, ~state.live) if self.denied else (state.live, state.held)

    def neighbors(self, node: int, mask: int) -> Iterator[int]:
        """Those that the candidates of a mask join to this node."""
        return (other for other, edge in self.around[node] if among(edge, mask) and among(self.nodes[other], mask))

    def piece(self, node: int, mask: int) -> set[int]:
        """All that they join to it, however far."""
        found = {node}
        waiting = [node]
        while waiting:
            for other in self.neighbors(waiting.pop(), mask):
                if other not in found:
                    found.add(other)
                    waiting.append(other)
        return found

    def cut_off(self, state: State) -> frozenset[int]:
        """The smaller of two parts that each have a chosen node and can no longer be joined; or nothing."""
        live, held = self.choosing(state)
        chosen = self.chosen(held)
        if not chosen:
            return frozenset()
        first = self.piece(chosen[0], live)
        apart = [node for node in chosen if node not in first]
        if not apart:
            return frozenset()
        smaller = min(self.piece(apart[0], live), first, key=len)
        return frozenset(smaller)

    def rim(self, region: Collection[int]) -> list[Edge]:
        return [edge for edge in self.edges if (edge.one in region) != (edge.other in region)]

    def within(self, region: Collection[int]) -> int:
        """The candidates of these nodes, and of the edges between them."""
        candidates = [self.nodes[node] for node in region]
        candidates += [edge for node in region for other, edge in self.around[node] if other in region]
        return mask_of(candidate for candidate in candidates if candidate is not None)

    def neighborhoods(self) -> Iterator[int]:
        """For each node, the candidates of it, of its neighbors and of the edges to those."""
        for node, edges in self.around.items():
            neighbors = [other for other, _ in edges]
            yield self.within({node, *neighbors})

    @abstractmethod
    def chosen(self, held: int) -> list[int]:
        """The nodes that must hang together."""

    @abstractmethod
    def broken_at(self, state: State, region: Collection[int]) -> bool:
        """Whether the edges across the rim of these nodes are enough to show that the rule is broken."""

    def literal(self, candidate: int) -> int:
        """That with which it chooses, for the oracle."""
        return -candidate - 1 if self.denied else candidate + 1

    def encode_rooted(self, model: Model, chosen: Sequence[int], roots: Sequence[int]) -> None:
        """Each chosen node is a root, or hangs by an edge on another chosen one. Both lists hold literals."""
        arcs: list[Arc] = []
        for node, neighbors in self.around.items():
            hangs = []
            for other, edge in neighbors:
                hangs.append(model.fresh())
                arcs.append((hangs[-1], node, other))
                model.clause([-hangs[-1], chosen[other]])
                if edge is not None:
                    model.clause([-hangs[-1], self.literal(edge)])
            model.clause([-chosen[node], roots[node], *hangs])
        model.acyclic(len(self.nodes), arcs)

    def encode_one_piece(self, model: Model, chosen: Sequence[int]) -> None:
        """Only the first chosen node is a root."""
        roots = [model.fresh() for _ in chosen]
        for literal, root, next_root in zip(chosen, roots, roots[1:], strict=False):
            model.clause([-next_root, root])
            model.clause([-next_root, -literal])
        self.encode_rooted(model, chosen, roots)
