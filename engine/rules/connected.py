"""Chosen nodes that hang together."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import islice
from typing import TYPE_CHECKING

from rizume.engine.bits import bits, just, lowest, mask_of
from rizume.engine.clock import tick
from rizume.engine.rules.adjacency import Adjacency
from rizume.engine.rules.graph import Edge, GraphRule, among
from rizume.engine.rules.survey import Survey

if TYPE_CHECKING:
    from rizume.engine.message import Message
    from rizume.engine.model.encoding import Model
    from rizume.engine.model.state import State


class Connected(GraphRule):
    """The chosen nodes form one piece, if there are any.

    With `sizes`, the nodes that it names are chosen, and each piece has one of those and that many nodes; a size of
    None is any. If `denied`, a candidate chooses its node or edge by not holding.
    """

    def __init__(
        self,
        name: str,
        says: Message,
        nodes: Sequence[int | None],
        edges: Sequence[tuple[int, int] | tuple[int, int, int | None]],
        *,
        sizes: Mapping[int, int | None] | None = None,
        denied: bool = False,
    ) -> None:
        super().__init__(name, says, nodes, [Edge(*edge) for edge in edges])
        self.sizes = sizes or {}
        self.denied = bool(denied)
        numbers = [size for size in self.sizes.values() if size is not None]
        self.vet_numbers(numbers)
        self.vet(all(node in self.around for node in self.sizes) and all(size > 0 for size in numbers))
        self._is_in_order = all(candidate == node for node, candidate in enumerate(nodes))
        self._has_open_edges = any(edge.candidate is not None for edge in self.edges)

    def chosen(self, held: int) -> list[int]:
        return bits(self._nodes_of(held))

    def piece(self, node: int, mask: int) -> set[int]:
        return set(bits(self._edges_of(mask).flood(1 << node, self._nodes_of(mask))))

    def cut_off(self, state: State) -> frozenset[int]:
        live, held = self.choosing(state)
        parts = list(islice(self._edges_of(live).pieces(self._nodes_of(live), touching=self._nodes_of(held)), 2))
        if len(parts) < 2:
            return frozenset()
        first, second = parts
        return frozenset(bits(min(second, first, key=int.bit_count)))

    def _nodes_of(self, mask: int) -> int:
        if self._is_in_order:
            return mask & ((1 << len(self.nodes)) - 1)
        return mask_of(node for node, candidate in enumerate(self.nodes) if among(candidate, mask))

    def _edges_of(self, mask: int) -> Adjacency:
        if not self._has_open_edges:
            return self.adjacency
        return Adjacency((one, other) for one, other, candidate in self.edges if among(candidate, mask))

    @cached_property
    def adjacency(self) -> Adjacency:
        """Of all its edges."""
        return Adjacency((one, other) for one, other, _ in self.edges)

    def survey(self, state: State) -> Survey:
        return _survey(self, *self.choosing(state))

    def broken(self, state: State) -> bool:
        if self.sizes:
            return self.survey(state).is_hopeless
        live, held = self.choosing(state)
        chosen = self._nodes_of(held)
        if not chosen:
            return False
        joined = self._edges_of(live).flood(just(lowest(chosen)), self._nodes_of(live))
        return bool(chosen & ~joined)

    def broken_at(self, state: State, region: Collection[int]) -> bool:
        """No edge can cross, though a chosen node inside needs a node outside."""
        live, held = self.choosing(state)
        inside = mask_of(region)
        possible = self._nodes_of(live)
        chosen = self._nodes_of(held)
        if self._edges_of(live).beside(inside & possible) & possible or not chosen & inside:
            return False
        if self.sizes:
            return not any(seed in region for seed in self.sizes)
        return bool(chosen & ~inside)

    def encode(self, model: Model) -> None:
        always = model.fresh()
        model.clause([always])
        chosen = [always if candidate is None else self.literal(candidate) for candidate in self.nodes]
        survey = _survey(self, *self.choosing(model))
        clusters = [*survey.sure.pieces(survey.chosen), *(1 << node for node in bits(survey.undecided))]
        merged = self._merged(clusters)
        cluster_chosen = [chosen[lowest(cluster)] for cluster in clusters]
        if not self.sizes:
            merged.encode_one_piece(model, cluster_chosen)
            return
        merged.encode_rooted(model, cluster_chosen, [always if its & survey.seeds else -always for its in clusters])
        owners: list[list[int]] = [[] for _ in self.nodes]
        for seed in self.sizes:
            for node, literal in self._encode_piece(model, seed, survey.reach(seed), chosen).items():
                owners[node].append(literal)
        for literal, its in zip(chosen, owners, strict=True):
            model.clause([-literal, *its])
            model.count(its, 0, 1)

    def _merged(self, clusters: Sequence[int]) -> Connected:
        """The graph that has a node for each of these masks of nodes. The oracle proves far more quickly on that."""
        place = {node: number for number, cluster in enumerate(clusters) for node in bits(cluster)}
        edges = [(place[one], place[other], its) for one, other, its in self.edges if one in place and other in place]
        kept = dict.fromkeys(edge for edge in edges if edge[0] != edge[1])
        return Connected(self.name, self.says, [None] * len(clusters), list(kept), denied=self.denied)

    def _encode_piece(self, model: Model, seed: int, reach: int, chosen: Sequence[int]) -> dict[int, int]:
        """For each node that is near enough: the literal that puts it in this seed's piece."""
        tick()
        inside = {node: model.fresh() for node in bits(reach)}
        model.clause([inside[seed]])
        if size := self.sizes[seed]:
            model.exactly(list(inside.values()), size)
        for node, literal in inside.items():
            model.clause([-literal, chosen[node]])
            for other, edge in self.around[node]:
                apart_or_inside = [-literal, -chosen[other]]
                if edge is not None:
                    apart_or_inside.append(-self.literal(edge))
                if other in inside:
                    apart_or_inside.append(inside[other])
                model.clause(apart_or_inside)
        return inside


@lru_cache(maxsize=8)
def _survey(rule: Connected, live: int, held: int) -> Survey:
    return Survey(rule.sizes, rule._nodes_of(live), rule._nodes_of(held), rule._edges_of(held), rule._edges_of(live))
