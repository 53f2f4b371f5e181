"""A map: regions, the borders between them, colors, and the regions whose color is given."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, Any, Self

from rizume.engine.bits import bits, mask_of
from rizume.engine.errors import InputError, quoted
from rizume.engine.message import Message
from rizume.engine.model.groups import Groups
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.model.state import State
from rizume.engine.rules.rule import Clause, Rule
from rizume.engine.translatable import tr
from rizume.puzzles.common import document
from rizume.puzzles.map import lemmas, phrases
from rizume.puzzles.map.limits import check_size
from rizume.puzzles.map.shape import MapShape

if TYPE_CHECKING:
    import networkx as nx

CLIQUES_TO_COMPARE = 2_000


class Map(Puzzle):
    """Regions and colors go by their numbers. Candidates are numbered color first, so a color's layer is one shift."""

    kind = "map"

    def __init__(
        self,
        regions: Sequence[str],
        borders: Iterable[tuple[int, int]],
        colors: Sequence[str],
        given: Mapping[int, int],
        shape: MapShape | None = None,
    ) -> None:
        self.regions = regions
        self.colors = colors
        self.given = given
        self.shape = shape
        self.borders = sorted({(min(pair), max(pair)) for pair in borders})
        check_size(len(regions), len(self.borders), len(colors))
        self.size = len(regions) * len(colors)
        for one, other in self.borders:
            if one in given and given[one] == given.get(other):
                cause = tr(
                    "{one} and {other} share a border, and both are given {color}",
                    one=quoted(regions[one]),
                    other=quoted(regions[other]),
                    color=colors[given[one]],
                )
                raise InputError(cause, tr("Correct one"))

    def colored(self, region: int, color: int) -> int:
        return color * len(self.regions) + region

    def region(self, candidate: int) -> int:
        return candidate % len(self.regions)

    def color(self, candidate: int) -> int:
        return candidate // len(self.regions)

    def candidates_of(self, coloring: Iterable[tuple[int, int]]) -> int:
        """Of some regions, each with a color."""
        return mask_of(self.colored(region, color) for region, color in coloring)

    def colors_of(self, region: int) -> int:
        """All its candidates."""
        return self.groups.masks[region]

    def in_color(self, regions: int, color: int) -> int:
        """The candidates of one color in a mask of regions."""
        return regions << self.colored(0, color)

    def regions_with(self, color: int, candidates: int) -> int:
        """The mask of the regions that have this color among the candidates."""
        return candidates >> self.colored(0, color) & self.everywhere

    @property
    def everywhere(self) -> int:
        """The mask of all regions."""
        return (1 << len(self.regions)) - 1

    def coloring(self, candidates: int) -> dict[int, int]:
        return {self.region(candidate): self.color(candidate) for candidate in self.in_order(candidates)}

    def parts(self, candidate: int) -> tuple[str, str]:
        return self.regions[self.region(candidate)], self.colors[self.color(candidate)]

    def in_order(self, candidates: int) -> list[int]:
        return sorted(bits(candidates), key=self.region)

    @cached_property
    def neighbors(self) -> list[int]:
        """For each region, the mask of those that it touches."""
        touching = [0] * len(self.regions)
        for one, other in self.borders:
            touching[one] |= 1 << other
            touching[other] |= 1 << one
        return touching

    @property
    def graph(self) -> "nx.Graph[int]":
        import networkx as nx

        graph: nx.Graph[int] = nx.empty_graph(len(self.regions))
        graph.add_edges_from(self.borders)
        return graph

    @cached_property
    def clique(self) -> list[int]:
        """Regions that all touch each other, as many as a short search finds."""
        import networkx as nx

        graph = self.graph
        cliques = islice(nx.find_cliques(graph), CLIQUES_TO_COMPARE)
        return sorted(max(cliques, key=lambda clique: (len(clique), sum(len(graph[region]) for region in clique))))

    @cached_property
    def groups(self) -> Groups:
        """One for each region. That a color leaves the neighbors is bookkeeping."""
        any_color = mask_of(self.colored(0, color) for color in range(len(self.colors)))
        rules = [
            Clause(f"region:{name}", Message("rule.region", {"region": 1 << region}), any_color << region)
            for region, name in enumerate(self.regions)
        ]
        layers = range(0, self.size, len(self.regions))
        return Groups(self.size, rules, conflicts=[around << layer for layer in layers for around in self.neighbors])

    def lemma(self, name: str) -> Rule:
        return lemmas.tested(self, name) or super().lemma(name)

    @cached_property
    def start(self) -> State[Self]:
        return self.blank.after(self.candidates_of(self.given.items()))

    def write(self, solution: int | None = None) -> str:
        given = self.given if solution is None else self.coloring(solution)
        if self.shape:
            return self.shape.write([given.get(region) for region in range(len(self.regions))])
        borders: dict[str, list[str]] = {}
        for one, other in self.borders:
            borders.setdefault(self.regions[one], []).append(self.regions[other])
        named = {self.regions[region]: self.colors[color] for region, color in sorted(given.items())}
        return document.write(self, colors=list(self.colors), regions=list(self.regions), borders=borders, given=named)

    @property
    def options(self) -> dict[str, Any]:
        return {"colors": len(self.colors)}

    def say(self, form: str, thing: Any) -> Any:
        if form not in phrases.FORMS:
            return super().say(form, thing)
        return phrases.say(form, [self.parts(candidate) for candidate in self.in_order(thing)], self.colors)
