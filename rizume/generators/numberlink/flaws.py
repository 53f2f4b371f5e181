"""Second solutions that are quick to find: a few neighboring lines that can share out their cells another way.

They are rubbed out, and each in turn takes a shortest way through what the others before it have left. This finds most
ambiguous covers in a small part of the time of a count, and proves nothing about the rest.
"""

from functools import lru_cache

from rizume.engine.bits import mask_of, union
from rizume.generators.numberlink.cover import Cover, CoverLine

Group = tuple[CoverLine, ...]

REMEMBERED = 20_000  # groups of lines: a change leaves most lines as they were
CHANGES = 20  # in one call
MOVES = 60  # in one change
KEPT_THOUGH_WORSE = 0.15


class Mender:
    def __init__(self, cover: Cover) -> None:
        self.cover, self.grid = cover, cover.grid
        self._can_be_redrawn = lru_cache(REMEMBERED)(self._redraw)

    def mend(self) -> bool:
        """Stir a settled cover around its flaws for a while, and leave it settled. Returns whether none is left."""
        cover, flaws = self.cover, self.flaws()
        for _ in range(CHANGES):
            if not flaws:
                break
            before = list(cover.lines)
            cover.stir(MOVES, union(line.cells for line in cover.rng.choice(flaws)))
            left = self.flaws() if cover.settle() else None
            if left is not None and (_gravity(left) <= _gravity(flaws) or cover.rng.random() < KEPT_THOUGH_WORSE):
                flaws = left
            else:
                cover.restore(before)
        return not flaws

    def flaws(self) -> list[Group]:
        """The twos that can be redrawn, or if there are none, the threes."""
        twos = list(filter(self._can_be_redrawn, self._groups(2)))
        return twos or list(filter(self._can_be_redrawn, self._groups(3)))

    def _groups(self, size: int) -> list[Group]:
        """In every order in which each line lies beside an earlier one."""
        lines, beside = self.cover.lines, {}
        for line in lines:
            halo = self.grid.beyond(line.cells, self.grid.links)
            beside[line] = [other for other in lines if other.cells & halo]
        groups: list[Group] = [(line,) for line in lines]
        for _ in range(size - 1):
            longer = ((*group, other) for group in groups for line in group for other in beside[line])
            groups = [group for group in dict.fromkeys(longer) if group[-1] not in group[:-1]]
        return groups

    def _redraw(self, group: Group) -> bool:
        """Whether all of them find a new way."""
        grid = self.grid
        ends = [mask_of((line.route[0], line.route[-1])) for line in group]
        room = union(line.cells for line in group) & ~union(ends)
        for line, own in zip(group, ends, strict=True):
            cells = mask_of(grid.route(line.route[0], line.route[-1], grid.inside(room | own)))
            if cells in (0, line.cells):
                return False
            room &= ~cells
        return True


def _gravity(flaws: list[Group]) -> tuple[bool, int]:
    """Twos are worse than any number of threes."""
    return any(len(group) == 2 for group in flaws), len(flaws)
