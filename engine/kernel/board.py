"""A state in flat arrays, and the scans that look at it.

A *group* is a set of candidates of which exactly one holds. A candidate's *place* in it is its number among the
group's members, in ascending order, so that a set of members is one mask.
"""

from __future__ import annotations

from itertools import accumulate, chain
from typing import Any

from rizume.engine.kernel import bitset
from rizume.engine.kernel.arrays import Ints, flags, ints, ints_of, masks
from rizume.engine.kernel.bitset import Mask

MOST_MEMBERS = 64
#: For a scan's `most`.
ALL = 1 << 30


class Wiring:
    """The groups of a puzzle, as tables. `others` lists for each candidate its rivals outside its groups, if any.

    Every index in the kernel comes from here, so this is where they are vetted.
    """

    def __init__(self, size: int, groups: list[list[int]], others: list[list[int]]) -> None:
        if any(len(members) > MOST_MEMBERS for members in groups) or len(others) not in (0, size):
            raise ValueError("a group is too large, or the rivals do not fit the candidates")
        if any(listed and not 0 <= min(listed) <= max(listed) < size for listed in groups + others):
            raise ValueError("a candidate is out of range")
        self.size = size
        self.groups = len(groups)
        #: The members of group g are `member[first_member[g]:first_member[g + 1]]`, and the other tables are alike.
        self.first_member = ints(self.groups + 1)
        self.member = ints(sum(map(len, groups)))
        #: A *seat* is a candidate's place in one group.
        self.first_seat = ints(size + 1)
        self.seat_group = ints(len(self.member))
        self.seat_place = masks(len(self.member))
        self.first_other = ints_of(accumulate(map(len, others or [[]] * size), initial=0))
        self.other = ints_of(chain.from_iterable(others))
        self._list_members(groups)
        self._list_seats()

    def _list_members(self, groups: list[list[int]]) -> None:
        total = 0
        for group in range(self.groups):
            for candidate in groups[group]:
                self.member[total] = candidate
                total += 1
            self.first_member[group + 1] = total

    def _list_seats(self) -> None:
        taken: Ints = Ints(self.size)
        for n in range(self.first_member[self.groups]):
            taken.at[self.member[n]] += 1
        for candidate in range(self.size):
            self.first_seat[candidate + 1] = self.first_seat[candidate] + taken.at[candidate]
            taken.at[candidate] = 0
        for group in range(self.groups):
            for n in range(self.first_member[group], self.first_member[group + 1]):
                candidate = self.member[n]
                seat = self.first_seat[candidate] + taken.at[candidate]
                taken.at[candidate] += 1
                self.seat_group[seat] = group
                self.seat_place[seat] = bitset.bit(n - self.first_member[group])

    def at(self, group: int, place: int) -> int:
        return self.member[self.first_member[group] + place]

    def are_rivals(self, one: int, other: int) -> bool:
        if one == other:
            return False
        for mine in range(self.first_seat[one], self.first_seat[one + 1]):
            for theirs in range(self.first_seat[other], self.first_seat[other + 1]):
                if self.seat_group[mine] == self.seat_group[theirs]:
                    return True
        n = self.first_other[one]
        while n < self.first_other[one + 1] and self.other[n] != other:
            n += 1
        return n < self.first_other[one + 1]


class Finding:
    """What a step concludes and rests on, in numbers. `details` are for whoever words it."""

    def __init__(self, placed: list[int], removed: list[int], because: list[int], details: tuple[Any, ...]) -> None:
        self.placed = placed
        self.removed = removed
        #: Groups, those of its cases included.
        self.because = because
        self.details = details
        self.size = 0
        self.depth = 0
        #: Where several scans were tried in turn, the number of the one that found it.
        self.row = 0
        #: Only if some part of it was found outside the kernel: the candidates which that part reads.
        self.foreign: list[int] | None = None


class Scan:
    """Looks for one pattern. It keeps nothing from one call to the next, so threads may share it."""

    def find(self, board: Board, most: int) -> list[Finding]:
        """The findings in order. It may stop once it has `most`."""
        return []


class Board:
    """Which candidates are `open` and which `held`. For each group, its members that are `left`, or that `met` it."""

    def __init__(self, wiring: Wiring) -> None:
        self.wiring = wiring
        self.open = flags(wiring.size)
        self.held = flags(wiring.size)
        self.left = masks(wiring.groups)
        self.met = masks(wiring.groups)
        self.open_count = 0
        #: Whether some group has lost all its members.
        self.broken = False
        #: What scans have worked out about it. Whoever changes the board clears this.
        self.views: dict[str, Any] = {}
        #: The count of open candidates only falls, so it tells the time: here, when each group last changed.
        self.changed = ints(wiring.groups, wiring.size)
        #: For whatever a scan has looked for in vain, when that was.
        self._quiet: dict[object, int] = {}

    def load(self, open: bytes, held: bytes) -> None:
        """Fill a new board from two sets of candidates, as little-endian bits."""
        wiring = self.wiring
        if min(len(open), len(held)) * 8 < wiring.size:
            raise ValueError("too few bits")
        for start in range((wiring.size + 7) >> 3):
            is_open: Mask = open[start]
            is_held: Mask = held[start]
            either = is_open | is_held
            while either:
                place = bitset.lowest(either)
                either = bitset.rest(either)
                if 8 * start + place < wiring.size:
                    self._enter(8 * start + place, bitset.has(is_held, place))
        for group in range(wiring.groups):
            if not self.left[group] and not self.met[group]:
                self.broken = True

    def _enter(self, candidate: int, holds: bool) -> None:
        wiring = self.wiring
        self.held[candidate] = holds
        self.open[candidate] = not holds
        if not holds:
            self.open_count += 1
        for seat in range(wiring.first_seat[candidate], wiring.first_seat[candidate + 1]):
            if holds:
                self.met[wiring.seat_group[seat]] |= wiring.seat_place[seat]
            else:
                self.left[wiring.seat_group[seat]] |= wiring.seat_place[seat]

    def unload(self, width: int) -> tuple[bytes, bytes, bytes]:
        """The open candidates, the held ones, and the groups in fields of this width, as `Groups` packs them."""
        size = self.wiring.size
        step = width >> 3
        open: bytearray = flags(size >> 3)
        held: bytearray = flags(size >> 3)
        packed: bytearray = flags(self.wiring.groups * step)
        for candidate in range(size):
            open[candidate >> 3] |= self.open[candidate] << (candidate & 7)
            held[candidate >> 3] |= self.held[candidate] << (candidate & 7)
        for group in range(self.wiring.groups):
            if step and not self.met[group]:
                for n in range(min(step, 8)):
                    packed[group * step + n] = (self.left[group] >> (8 * n)) & 255
                packed[group * step + step - 1] |= 128  # the flag
        return bytes(open), bytes(held), bytes(packed)

    def copy(self) -> Board:
        twin: Board = Board(self.wiring)
        twin.become(self)
        return twin

    def become(self, other: Board) -> None:
        """Take the position of a board with the same wiring."""
        self.open[:] = other.open
        self.held[:] = other.held
        self.left[:] = other.left
        self.met[:] = other.met
        self.open_count = other.open_count
        self.broken = other.broken
        self.changed[:] = other.changed
        self._quiet = other._quiet.copy()

    def quiet_since(self, key: object) -> int:
        """When a search last found nothing. It need only look again at the groups that have `changed` below that."""
        return self._quiet.get(key, self.wiring.size + 1)

    def note_quiet(self, key: object) -> None:
        self._quiet[key] = self.open_count

    def remove(self, candidate: int) -> None:
        """Nothing happens unless it is open."""
        if not self.open[candidate]:
            return
        wiring = self.wiring
        self.open[candidate] = False
        self.open_count -= 1
        for seat in range(wiring.first_seat[candidate], wiring.first_seat[candidate + 1]):
            group = wiring.seat_group[seat]
            self.left[group] &= ~wiring.seat_place[seat]
            self.changed[group] = self.open_count
            if not self.left[group] | self.met[group]:
                self.broken = True

    def place(self, candidate: int) -> None:
        """Nothing happens unless it is open."""
        if not self.open[candidate]:
            return
        wiring = self.wiring
        self.held[candidate] = True
        for seat in range(wiring.first_seat[candidate], wiring.first_seat[candidate + 1]):
            self.met[wiring.seat_group[seat]] = wiring.seat_place[seat]
        for seat in range(wiring.first_seat[candidate], wiring.first_seat[candidate + 1]):
            group = wiring.seat_group[seat]
            while self.left[group]:
                self.remove(wiring.at(group, bitset.lowest(self.left[group])))
        self.remove(candidate)
        for n in range(wiring.first_other[candidate], wiring.first_other[candidate + 1]):
            self.remove(wiring.other[n])

    def take(self, finding: Finding) -> None:
        for candidate in finding.removed:
            self.remove(self.vetted(candidate))
        for candidate in finding.placed:
            self.place(self.vetted(candidate))

    def vetted(self, candidate: int) -> int:
        """A candidate that may have come from outside the kernel."""
        if not 0 <= candidate < self.wiring.size:
            raise ValueError("a candidate is out of range")
        return candidate

    def run(self, scans: list[Scan]) -> list[Finding]:
        """Take the first finding of the first scan that has one, again and again, for as long as that goes."""
        taken = []
        row = 0
        while row < len(scans) and self.open_count and not self.broken:
            scan: Scan = scans[row]
            found = scan.find(self, 1)
            if found:
                finding: Finding = found[0]
                finding.row = row
                taken.append(finding)
                self.take(finding)
                self.views.clear()
                row = 0
            else:
                row += 1
        return taken

    def first_left(self, group: int) -> int:
        """The first member that a group has left."""
        return self.wiring.at(group, bitset.lowest(self.left[group]))

    def members(self, group: int, places: Mask) -> list[int]:
        """The candidates at these places."""
        found = []
        while places:
            found.append(self.wiring.at(group, bitset.lowest(places)))
            places = bitset.rest(places)
        return found

    def common_rivals(self, candidates: list[int]) -> list[int]:
        """The open candidates that exclude each of these."""
        wiring = self.wiring
        first: int = candidates[0]
        near = [wiring.other[n] for n in range(wiring.first_other[first], wiring.first_other[first + 1])]
        for seat in range(wiring.first_seat[first], wiring.first_seat[first + 1]):
            near += self.members(wiring.seat_group[seat], self.left[wiring.seat_group[seat]] & ~wiring.seat_place[seat])
        found = []
        rival: int
        for rival in near:
            if self.open[rival] and self._excludes_the_rest(rival, candidates) and rival not in found:
                found.append(rival)
        return found

    def _excludes_the_rest(self, rival: int, candidates: list[int]) -> bool:
        n = 1
        while n < len(candidates) and self.wiring.are_rivals(rival, candidates[n]):
            n += 1
        return n == len(candidates)
