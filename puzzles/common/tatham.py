"""What the game IDs of Simon Tatham's puzzles share: runs spelled as letters, and regions given by their walls."""

from collections.abc import Iterable
from string import ascii_lowercase


def run_length(letter: str) -> int:
    """`a` is 1."""
    return ascii_lowercase.index(letter) + 1


def spell(rest: int, alphabet: str = ascii_lowercase) -> str:
    """A run of so many after its first. Each `z` before its last letter stands for a whole alphabet."""
    whole, last = divmod(rest, len(alphabet))
    return "z" * whole + alphabet[last]


def regions(squares: int, gaps: Iterable[tuple[int, int]]) -> list[int]:
    """The region of each square, where these neighbors have no wall between them. They count in reading order."""
    import networkx as nx

    graph: nx.Graph[int] = nx.empty_graph(squares)
    graph.add_edges_from(gaps)
    areas = sorted(nx.connected_components(graph), key=min)
    owners = {square: region for region, area in enumerate(areas) for square in area}
    return [owners[square] for square in range(squares)]
