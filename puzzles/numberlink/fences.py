"""Lines that would have to cross, wherever they ran.

1 . . . 1      Take each wall as a point, with the tips around it in their order, and each pair as a string between
. . 2 . .      two tips. Line 1 runs from the edge to the edge, so with it it makes a closed *fence*. The clues in the
2 . 3 . 3      middle touch, and lie on one side of that fence. So lines 2 and 3 must start on one side as well.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import combinations, product
from math import prod
from typing import NamedTuple

from rizume.engine.bits import mask_of
from rizume.engine.clock import tick
from rizume.puzzles.numberlink.diagram import Diagram

#: A rim's number, and that of a place on it.
RimSpot = tuple[int, int]
MOST_CHOICES = 1 << 12


class Fence(NamedTuple):
    """Some lines close a fence, and a chain of others has its two outer tips on different sides of it."""

    lines: Sequence[int]
    chain: Sequence[int]
    tips: Sequence[int]

    @property
    def sort(self) -> str:
        """The key of its wording."""
        if len(self.chain) > 1:
            return "chain"
        return "fence" if len(self.lines) > 1 else "turns"


class Strings:
    """Some pairs of a diagram. A tip that a rim passes more than once has several spots."""

    def __init__(self, diagram: Diagram, labels: Sequence[int]) -> None:
        self.tips = {label: diagram.tips[label] for label in labels}
        self.spots: dict[int, list[RimSpot]] = {tip: [] for pair in self.tips.values() for tip in pair}
        for rim, places in enumerate(diagram.rims(mask_of(self.spots))):
            for number, place in enumerate(places):
                self.spots[place.tip].append((rim, number))

    def must_cross(self) -> bool:
        """False also where there are too many choices to try."""
        if prod(map(len, self.spots.values())) > MOST_CHOICES:
            return False
        for chosen in product(*self.spots.values()):
            tick()
            spot = dict(zip(self.spots, chosen, strict=True))
            if lie_flat([(spot[one], spot[other]) for one, other in self.tips.values()]):
                return False
        return True

    def fence(self) -> Fence | None:
        """For strings that must cross and have none to spare. None if that takes more than one fence to show."""
        walls = {tip: {rim for rim, _ in spots} for tip, spots in self.spots.items()}
        if any(len(its) != 1 for its in walls.values()):
            return None
        wall_of = {tip: min(its) for tip, its in walls.items()}
        if len(self.tips) != len(set(wall_of.values())) + 1:
            return None
        lines = self._shortest_ring(wall_of)
        on_fence = {wall_of[tip] for label in lines for tip in self.tips[label]}
        chain = [label for label in self.tips if label not in lines]
        tips = [tip for label in chain for tip in self.tips[label] if wall_of[tip] in on_fence]
        return Fence(lines, chain, tips) if len(tips) == 2 else None

    def _shortest_ring(self, wall_of: Mapping[int, int]) -> Sequence[int]:
        for size in range(1, len(self.tips)):
            for labels in combinations(self.tips, size):
                tips_at = Counter(wall_of[tip] for label in labels for tip in self.tips[label])
                if set(tips_at.values()) == {2}:
                    return labels
        return []


def lie_flat(strings: Sequence[tuple[RimSpot, RimSpot]]) -> bool:
    """Euler's formula: without crossings, each connected part has two more points and rooms than strings."""
    mate = dict(strings) | {other: one for one, other in strings}
    rims: dict[int, list[RimSpot]] = {}
    for spot in sorted(mate):
        rims.setdefault(spot[0], []).append(spot)
    return len(rims) + _count_rooms(rims, mate) - len(strings) == 2 * _count_parts(rims, strings)


def _count_rooms(rims: Mapping[int, Sequence[RimSpot]], mate: Mapping[RimSpot, RimSpot]) -> int:
    """To walk around a room, follow a string and then its rim to the next spot, and so on."""
    after = {spot: its[(number + 1) % len(its)] for its in rims.values() for number, spot in enumerate(its)}
    unseen = set(mate)
    rooms = 0
    while unseen:
        rooms += 1
        spot = min(unseen)
        while spot in unseen:
            unseen.remove(spot)
            spot = after[mate[spot]]
    return rooms


def _count_parts(rims: Collection[int], strings: Sequence[tuple[RimSpot, RimSpot]]) -> int:
    part = {rim: rim for rim in rims}
    for (one, _), (other, _) in strings:
        part = {rim: part[one] if its == part[other] else its for rim, its in part.items()}
    return len(set(part.values()))
