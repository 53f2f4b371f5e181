"""The edges of a graph, for working on whole masks of nodes at once."""

from collections import defaultdict
from collections.abc import Iterable, Iterator


class Adjacency:
    """Edges whose ends lie equally far apart in number are crossed by one shift. A grid has two such sorts."""

    def __init__(self, edges: Iterable[tuple[int, int]]) -> None:
        lower_ends: dict[int, int] = defaultdict(int)
        for one, other in edges:
            lower_ends[abs(one - other)] |= 1 << min(one, other)
        self._shifts = list(lower_ends.items())

    def beside(self, nodes: int) -> int:
        """The neighbors of these, without themselves."""
        found = 0
        for shift, lower_ends in self._shifts:
            found |= ((nodes & lower_ends) << shift) | ((nodes >> shift) & lower_ends)
        return found & ~nodes

    def flood(self, nodes: int, within: int) -> int:
        """These, and all that is joined to them within a mask."""
        front = nodes
        while front := self.beside(front) & within & ~nodes:
            nodes |= front
        return nodes

    def pieces(self, nodes: int, touching: int = -1) -> Iterator[int]:
        """What they fall into, in order; or only the pieces that have one of some nodes."""
        left = nodes & touching
        while left:
            piece = self.flood(left & -left, nodes)
            left &= ~piece
            yield piece
