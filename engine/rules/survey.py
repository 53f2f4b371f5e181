"""Where the pieces of a `Connected` with sizes stand, and how far each can still grow.

3 · · ○      A *piece* is a seed with the chosen nodes joined to it, and a *stray* is chosen nodes with no seed yet.
· · · ·      A piece *reaches* what it can get to with the nodes that it has to *spare*, and without touching another.
5 · · ·      A stray that one seed alone reaches is *adopted*: others keep off it, and its piece must pay the way there.

All sets of nodes are masks.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from rizume.engine.bits import bits, mask_of, union
from rizume.engine.rules.adjacency import Adjacency


class Outlook(NamedTuple):
    """For each seed: what it reaches, and the strays that it has adopted."""

    reach: Mapping[int, int]
    adopted: Mapping[int, int]

    def reaching(self, nodes: int) -> list[int]:
        return [seed for seed, its in self.reach.items() if its & nodes]


class Survey:
    """The `chosen` nodes are joined by the `sure` edges, and all that are `possible` may yet be by the `open` ones."""

    def __init__(
        self, sizes: Mapping[int, int | None], possible: int, chosen: int, sure: Adjacency, open: Adjacency
    ) -> None:
        self.sizes = sizes
        self.seeds = mask_of(sizes)
        self.sure = sure
        self._open = open
        self.possible = possible
        self.chosen = chosen | self.seeds
        self.undecided = possible & ~self.chosen
        self._pieces: dict[int, int] = {}

    def piece(self, node: int) -> int:
        if node not in self._pieces:
            self._pieces[node] = self.sure.flood(1 << node, self.chosen)
        return self._pieces[node]

    def exits(self, nodes: int) -> int:
        return self._open.beside(nodes) & self.undecided

    @cached_property
    def owned(self) -> int:
        return self.sure.flood(self.seeds, self.chosen)

    @cached_property
    def strays(self) -> Sequence[int]:
        return list(self.sure.pieces(self.chosen & ~self.owned))

    @cached_property
    def growing(self) -> Sequence[int]:
        """The seeds whose piece still has a way out."""
        return bits(self.seeds & self.sure.flood(self._open.beside(self.undecided) & self.chosen, self.chosen))

    def spare(self, seed: int) -> int:
        return (self.sizes[seed] or self.possible.bit_count()) - self.piece(seed).bit_count()

    # What is wrong

    @property
    def is_hopeless(self) -> bool:
        if self.seeds & ~self.possible or any(map(self.is_overgrown, self.sizes)):
            return True
        return any(self.lacks_room(seed, reach) for seed, reach in self.outlook.reach.items()) or bool(self.lost)

    def is_overgrown(self, seed: int) -> bool:
        """Its piece has another seed, or too many nodes."""
        return self.piece(seed) & self.seeds != 1 << seed or self.spare(seed) < 0

    def lacks_room(self, seed: int, reach: int) -> bool:
        return reach.bit_count() < (self.sizes[seed] or 1)

    @property
    def lost(self) -> int:
        """The chosen nodes that no seed reaches."""
        return self.chosen & ~union(self.outlook.reach.values())

    # Reach

    @cached_property
    def first_outlook(self) -> Outlook:
        """Before any stray is adopted."""
        return Outlook({seed: self.reach(seed) for seed in self.sizes}, dict.fromkeys(self.sizes, 0))

    @cached_property
    def outlook(self) -> Outlook:
        """Once no more strays can be."""
        found = self.first_outlook
        waiting = self.strays
        while True:
            adopted = dict(found.adopted)
            left = []
            for stray in waiting:
                seeds = found.reaching(stray)
                if len(seeds) == 1:
                    adopted[seeds[0]] |= stray
                else:
                    left.append(stray)
            if len(left) == len(waiting):
                return found
            found = self._after_adopting(found, adopted)
            waiting = left

    def _after_adopting(self, before: Outlook, adopted: Mapping[int, int]) -> Outlook:
        taken = union(adopted.values())
        near = taken | self.sure.beside(taken)
        reach = dict(before.reach)
        for seed, own in adopted.items():
            if self.first_outlook.reach[seed] & near:
                reach[seed] = self.reach(seed, own, taken & ~own)
        return Outlook(reach, adopted)

    def reach(self, seed: int, own_strays: int = 0, others_strays: int = 0, avoiding: int = 0) -> int:
        piece = self.piece(seed)
        spare = self.spare(seed)
        if spare <= 0:
            return piece
        others = (self.owned & ~piece) | others_strays
        allowed = self.possible & ~(others | self.sure.beside(others) | self._too_bulky(spare) | avoiding)
        layers = self._layers([piece], allowed, spare)
        reach = affordable = union(layers)
        for stray in self.sure.pieces(own_strays):
            affordable &= self._on_the_way(layers, stray, reach, spare)
        return affordable

    def _too_bulky(self, spare: int) -> int:
        """The open nodes that would bring along more strays than that."""
        return union(nodes for bulk, nodes in self._bulks.items() if bulk > spare)

    @cached_property
    def _bulks(self) -> Mapping[int, int]:
        """The open nodes, by how many nodes come with each."""
        bulks = {1: self.undecided}
        for stray in self.strays:
            rim = self.sure.beside(stray)
            more = stray.bit_count()
            for bulk in sorted(bulks, reverse=True):
                if moved := bulks[bulk] & rim:
                    bulks[bulk] ^= moved
                    bulks[bulk + more] = bulks.get(bulk + more, 0) | moved
        return bulks

    def _clusters(self, nodes: int) -> Iterable[tuple[int, int]]:
        """Sets that these nodes bring along, each with what one node of it costs."""
        yield nodes & ~self.chosen, 1
        for cluster in self.sure.pieces(self.chosen, touching=nodes):
            yield cluster, cluster.bit_count()

    def _layers(self, starts: Sequence[int], allowed: int, spare: int) -> list[int]:
        """For each cost, the nodes that are had for that and no less. `starts` are had for their place in the list."""
        due = dict(enumerate(starts))
        layers: list[int] = []
        seen = 0
        while due and len(layers) <= spare:
            cost = len(layers)
            layers.append(due.pop(cost, 0) & ~seen)
            seen |= layers[-1]
            for nodes, more in self._clusters(self._open.beside(layers[-1]) & allowed & ~seen):
                if nodes:
                    due[cost + more] = due.get(cost + more, 0) | nodes
        return layers

    def _on_the_way(self, layers: Sequence[int], stray: int, reach: int, spare: int) -> int:
        """What can be had together with a stray: by a branch from some node of a way to it."""
        if not stray & reach:
            return 0
        back = self._layers([stray], reach, spare + max(spare, layers[0].bit_count()))
        left_to_go = [stray] + [0] * spare  # by what the way on from there costs
        for cost, layer in enumerate(back[1:], 1):
            for nodes, own in self._clusters(layer):
                rest = cost - own + stray.bit_count()
                if nodes and rest <= spare:
                    left_to_go[rest] |= nodes
        forks = [0] * (spare + 1)
        for rest, nodes in enumerate(left_to_go):
            if not nodes:
                continue
            for cost, layer in enumerate(layers[: spare + 1 - rest]):
                forks[cost + rest] |= layer & nodes
        return union(self._layers(forks, reach, spare))
