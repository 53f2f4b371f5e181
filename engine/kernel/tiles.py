"""SameGame positions: their groups, their moves, and how promising they look.

A word holds a few whole columns, each from the floor up with one empty cell, its *roof*, on top. So a shift lines every
tile up with its neighbor. A *slab* is four such words, one for each bit of the colors, which count from 1. A position
is a row of slabs, and is known by where it starts in `slabs`. A cell is 64 times its slab plus its bit.

The two classes share a module so that the compiler can inline the one's shifts in the other's loops.
"""

from __future__ import annotations

from rizume.engine.kernel import bitset
from rizume.engine.kernel.arrays import ints, masks
from rizume.engine.kernel.bitset import Mask

LONGEST_SIDE = 30
MOST_COLORS = 15
WORD = 0xFFFF_FFFF_FFFF_FFFF
GOLDEN = 0x9E37_79B9_7F4A_7C15
LOW_ROWS = 4  # count as near the floor
#: Where each weight stands in its row. `techniques/samegame/weights.py` says what they mean.
SAVED, SECOND, OTHERS, LONE, STACKED, GAP, STRANDED, COLUMN, SAVED_PATCH, SECOND_PATCH, PATCH = range(11)
SINGLE, BURIED, GROUNDED, ANCHORED, REMOTE, SLANTED, SPACED = range(11, 18)
WEIGHTS = 18
HEAVIEST = 2000


class Tiles:
    """Room for so many positions of one board."""

    def __init__(self, height: int, width: int, colors: int, room: int) -> None:
        if not (0 < height <= LONGEST_SIDE and 0 < width <= LONGEST_SIDE and 0 < colors <= MOST_COLORS and room > 0):
            raise ValueError("the board is out of range")
        self.height = height
        self._width = width
        self.colors = colors
        #: The shift to the next column, and the columns in a slab.
        self._across = height + 1
        self._lanes = 64 // self._across
        self._last_lane = (self._lanes - 1) * self._across
        self.slab_count = (width + self._lanes - 1) // self._lanes
        #: The words of one position. Its last slab stays empty, so that every other has one to its right.
        self.size = 4 * (self.slab_count + 1)
        self.slabs = masks(room * self.size)
        floor = sum([1 << (lane * (height + 1)) for lane in range(self._lanes)])
        self.floor = floor
        self.roof = floor << height
        self.inside = self.roof - self.floor
        #: For each slab, the tiles that have a like one above, those that have one to the right, and those of the
        #: groups that `next_group` has still to give.
        self._tall = masks(self.slab_count + 1)
        self._wide = masks(self.slab_count + 1)
        self._unseen = masks(self.slab_count + 1)
        #: The group in hand: its tiles, the first and the last slab that it reaches, its size and its color.
        self._group = masks(self.slab_count + 1)
        self._first = 0
        self._last = 0
        self.group_size = 0
        self.group_color = 0
        #: The position in hand, and whether the last move that was played closed a column.
        self.position = 0
        self.has_closed = False

    def load(self, position: int, columns: list[list[int]]) -> None:
        """From the left, and each from the floor up."""
        if len(columns) > self._width:
            raise ValueError("the tiles do not fit the board")
        for n in range(self.size):
            self.slabs[position + n] = 0
        for x, column in enumerate(columns):
            if not 0 < len(column) <= self.height or min(column) < 1 or max(column) > self.colors:
                raise ValueError("the tiles do not fit the board")
            slab = position + 4 * (x // self._lanes)
            foot = x % self._lanes * self._across
            for y, color in enumerate(column):
                for plane in range(4):
                    self.slabs[slab + plane] |= bitset.bit_if(bitset.has(color, plane), foot + y)

    def place(self, cell: int) -> tuple[int, int]:
        """Its column, and its height in that column."""
        return (cell >> 6) * self._lanes + (cell & 63) // self._across, (cell & 63) % self._across

    def fingerprint(self, position: int) -> Mask:
        """A hash, in which each sum is cut to a word so that it comes out the same in plain Python."""
        mixed: Mask = 0
        for slab in range(position, position + self.size - 4, 4):
            one = (_stirred(self.slabs[slab]) + self.slabs[slab + 1]) & WORD
            other = (_stirred(self.slabs[slab + 2]) + self.slabs[slab + 3]) & WORD
            mixed = _stirred(mixed ^ _stirred(one)) ^ _stirred(other)
        return mixed

    # A slab's tiles

    def filled(self, slab: int) -> Mask:
        return self.slabs[slab] | self.slabs[slab + 1] | self.slabs[slab + 2] | self.slabs[slab + 3]

    def of_color(self, slab: int, color: int) -> Mask:
        tiles = self.inside
        tiles &= self.slabs[slab] if color & 1 else ~self.slabs[slab]
        tiles &= self.slabs[slab + 1] if color & 2 else ~self.slabs[slab + 1]
        tiles &= self.slabs[slab + 2] if color & 4 else ~self.slabs[slab + 2]
        tiles &= self.slabs[slab + 3] if color & 8 else ~self.slabs[slab + 3]
        return tiles

    def from_right(self, own: Mask, following: Mask) -> Mask:
        """Each column takes what the one to its right has, given a word and that of the following slab."""
        return own >> self._across | (following & bitset.below(self._across)) << self._last_lane

    def from_left(self, own: Mask, preceding: Mask) -> Mask:
        return (own & bitset.below(self._last_lane)) << self._across | preceding >> self._last_lane

    # Groups and moves

    def take_up(self, position: int) -> None:
        """Make it the position in hand, whose groups can then be asked for."""
        for n in range(self.slab_count):
            slab = position + 4 * n
            unlike_above: Mask = 0
            unlike_right: Mask = 0
            for at in range(slab, slab + 4):
                unlike_above |= self.slabs[at] ^ self.slabs[at] >> 1
                unlike_right |= self.slabs[at] ^ self.from_right(self.slabs[at], self.slabs[at + 4])
            self._tall[n] = self.filled(slab) & ~unlike_above
            self._wide[n] = self.filled(slab) & ~unlike_right
            self._unseen[n] = self._tall[n] | self._wide[n]
        self.position = position

    def spare_saved(self, plenty: int) -> bool:
        """Pass over the groups of color 1 if so many tiles from color 3 on have a like one above or to the right.
        True if it does. Color 2 does not count, since it may be waiting to fall together after color 1 has gone."""
        pairs = 0
        for n in range(self.slab_count):
            slab = self.position + 4 * n
            pairs += bitset.count(self._unseen[n] & ~self.of_color(slab, 1) & ~self.of_color(slab, 2))
        if pairs < plenty:
            return False
        for n in range(self.slab_count):
            self._unseen[n] &= ~self.of_color(self.position + 4 * n, 1)
        return True

    def next_group(self) -> int:
        """Take the next group in hand, and return a cell of it; or -1."""
        for n in range(self.slab_count):
            if self._unseen[n]:
                cell = 64 * n + bitset.lowest(self._unseen[n])
                self.take_group(cell)
                return cell
        return -1

    def take_group(self, cell: int) -> None:
        """Flood a slab. Go back where that reaches new tiles to the left, and otherwise on to the right."""
        n = cell >> 6
        for other in range(self.slab_count):
            self._group[other] = 0
        self._group[n] = bitset.bit(cell & 63)
        self._first = n
        self._last = n
        while n <= self._last:
            group = self._flooded(self._group[n], self._tall[n], self._wide[n])
            self._group[n] = group
            self._unseen[n] &= ~group
            onward = (group & self._wide[n]) >> self._last_lane
            if onward:
                self._group[n + 1] |= onward
                self._last = max(self._last, n + 1)
            back = self.from_right(0, group) & self._wide[n - 1] & ~self._group[n - 1] if n else 0
            if back:
                n -= 1
                self._group[n] |= back
                self._first = min(self._first, n)
            else:
                n += 1
        self.group_size = 0
        for n in range(self._first, self._last + 1):
            self.group_size += bitset.count(self._group[n])
        self.group_color = 0
        for plane in range(4):
            self.group_color |= bitset.has(self.slabs[self.position + 4 * (cell >> 6) + plane], cell & 63) << plane

    def _flooded(self, group: Mask, tall: Mask, wide: Mask) -> Mask:
        wide &= bitset.below(self._last_lane)
        before: Mask = 0
        while group != before:
            before = group
            group |= (group & tall) << 1 | group >> 1 & tall
            group |= (group & wide) << self._across | group >> self._across & wide
        return group

    def play(self, child: int) -> None:
        """Write the position that is left when the group in hand has gone."""
        position = self.position
        for n in range(self.size - 4):
            self.slabs[child + n] = self.slabs[position + n]
        self.has_closed = False
        for n in range(self._last, self._first - 1, -1):
            slab = child + 4 * n
            self._drop(slab, self._group[n])
            emptied = self._group[n] & self.floor & ~self.filled(slab)
            while emptied:
                foot = bitset.highest(emptied)
                emptied ^= bitset.bit(foot)
                self._close(slab, foot, child + self.size - 4)

    def first_affected(self) -> int:
        """The first slab in which the last move has changed a column, or a column's neighbor."""
        return self._first - 1 if self._first and self._group[self._first] & bitset.below(self._across) else self._first

    def last_affected(self) -> int:
        if self.has_closed or self._last + 1 == self.slab_count:
            return self.slab_count - 1
        return self._last + 1 if self._group[self._last] >> self._last_lane else self._last

    def _drop(self, slab: int, holes: Mask) -> None:
        """Tiles fall into the lowest hole of every column at once, until none is left."""
        while holes:
            stops = holes | self.roof
            reached = stops ^ (stops - self.floor)  # in each column, up to the lowest hole
            resting = reached & ~stops
            for at in range(slab, slab + 4):
                self.slabs[at] = self.slabs[at] & resting | (self.slabs[at] & ~reached) >> 1
            holes = (holes & ~reached) >> 1

    def _close(self, slab: int, foot: int, end: int) -> None:
        """All that is right of an empty column moves left."""
        for at in range(slab, end):
            staying = bitset.below(foot if at < slab + 4 else 0)
            moved = self.from_right(self.slabs[at], self.slabs[at + 4])
            self.slabs[at] = self.slabs[at] & staying | moved & ~staying
        self.has_closed = True


class Appraiser:
    """What a position promises beside its score, in points. Color 1 is saved for last, and color 2 comes second."""

    def __init__(self, tiles: Tiles, weights: list[list[int]]) -> None:
        """A row of weights for each number of tiles that are not saved."""
        self._tiles = tiles
        self._load(weights)

    def _load(self, weights: list[list[int]]) -> None:
        tiles = self._tiles
        self._low = tiles.floor * bitset.below(min(tiles.height, LOW_ROWS))
        self._below_top = tiles.floor * bitset.below(tiles.height - 1)
        #: For each color of the position in hand: its tiles, the gaps between its columns, and its tiles that have no
        #: like one in their own column or the next.
        self._counts = ints(tiles.colors + 1)
        self._gaps = ints(tiles.colors + 1)
        self._stranded = ints(tiles.colors + 1)
        #: For each slab of the position in hand: the disorder of those before it, and three sets from the last one.
        self._disorder_before = ints(tiles.slab_count + 1)
        self._carried = masks(3 * (tiles.slab_count + 1))
        self._weights = ints(len(weights) * WEIGHTS)
        n = 0
        for row in weights:
            if len(row) != WEIGHTS:
                raise ValueError("the weights are out of range")
            for weight in row:
                self._weights[n] = max(-HEAVIEST, min(weight, HEAVIEST))
                n += 1

    def take_up(self, position: int) -> None:
        """Before its moves are played."""
        total = 0
        for color in range(1, self._tiles.colors + 1):
            self._measure_color(position, color)
            self._counts[color] = self._count
            self._gaps[color] = self._gap_count
            self._stranded[color] = self._stranded_count
            total += self._count
        self._row = WEIGHTS * (total - self._counts[1])
        self._disorder(position, 0, self._tiles.slab_count)

    def ceiling(self, bonus: int) -> int:
        """The most that can be scored after the group in hand has gone: each color at once, and the bonus."""
        most = 0
        for color in range(1, self._tiles.colors + 1):
            count = self._counts[color] - (self._tiles.group_size if color == self._tiles.group_color else 0)
            if count == 1:
                bonus = 0
            elif count:
                most += (count - 2) * (count - 2)
        return most + bonus

    def worth(self, child: int) -> int:
        """Of the position that was just played, by the weights of the one in hand. So only the slabs beside the group
        need another look, and unless a column has closed, only the group's color."""
        tiles = self._tiles
        row = self._row
        first = tiles.first_affected()
        end = tiles.last_affected() + 1
        unaffected = self._disorder_before[first] + self._disorder_before[tiles.slab_count] - self._disorder_before[end]
        worth = -unaffected - self._disorder(child, first, end)
        for color in range(1, tiles.colors + 1):
            if tiles.has_closed or color == tiles.group_color:
                self._measure_color(child, color)
                count, gaps, stranded = self._count, self._gap_count, self._stranded_count
            else:
                count, gaps, stranded = self._counts[color], self._gaps[color], self._stranded[color]
            if count < 2:
                worth -= count * self._weights[row + LONE]
                continue
            worth += self._weights[row + SAVED + min(color - 1, 2)] * (count - 2) * (count - 2) >> 7
            if color > 1:
                worth -= self._weights[row + GAP] * gaps + self._weights[row + STRANDED] * stranded
        return worth

    def _measure_color(self, position: int, color: int) -> None:
        """Leaves its three numbers in `_count`, `_gap_count` and `_stranded_count`.
        A set of columns is held at their roofs."""
        tiles = self._tiles
        count = stretches = stranded = 0
        preceding: Mask = 0
        own = tiles.of_color(position, color)
        present = (own + tiles.inside) & tiles.roof
        for n in range(1, tiles.slab_count + 1):
            next_own = tiles.of_color(position + 4 * n, color)
            following = (next_own + tiles.inside) & tiles.roof
            several = (own & ((own | tiles.roof) - tiles.floor)) + tiles.inside
            first = present & ~tiles.from_left(present, preceding)
            count += bitset.count(own)
            stretches += bitset.count(first)
            stranded += bitset.count(first & ~several & ~tiles.from_right(present, following))
            preceding = present
            present = following
            own = next_own
        self._count = count
        self._gap_count = stretches - 1
        self._stranded_count = stranded

    def _disorder(self, position: int, first: int, end: int) -> int:
        """Of some slabs, from which tiles touch. Patches are counted by Euler's formula, which misses one that rings
        others. What it finds in the position in hand is kept."""
        tiles = self._tiles
        row = self._row
        cost = 0
        last_wide = self._carried[3 * first]
        last_rising = self._carried[3 * first + 1]
        last_falling = self._carried[3 * first + 2]
        for n in range(first, end):
            slab = position + 4 * n
            filled = tiles.filled(slab)
            a, b, c, d = tiles.slabs[slab], tiles.slabs[slab + 1], tiles.slabs[slab + 2], tiles.slabs[slab + 3]
            e = tiles.from_right(a, tiles.slabs[slab + 4])
            f = tiles.from_right(b, tiles.slabs[slab + 5])
            g = tiles.from_right(c, tiles.slabs[slab + 6])
            h = tiles.from_right(d, tiles.slabs[slab + 7])
            # The tiles with a like one: above, two above, to the right, and on either slant to the right.
            tall = _alike(a, b, c, d, a >> 1, b >> 1, c >> 1, d >> 1) & filled
            spaced = _alike(a, b, c, d, a >> 2, b >> 2, c >> 2, d >> 2) & filled & self._below_top
            wide = _alike(a, b, c, d, e, f, g, h) & filled
            rising = _alike(a, b, c, d, e >> 1, f >> 1, g >> 1, h >> 1) & filled
            falling = _alike(a, b, c, d, e << 1, f << 1, g << 1, h << 1) & filled

            saved = a & ~(b | c | d)
            second = b & ~(a | c | d)
            runs = filled & ~tall
            joins = wide & ~(tall & wide >> 1)
            cost += self._weights[row + SAVED_PATCH] * (bitset.count(runs & saved) - bitset.count(joins & saved))
            cost += self._weights[row + SECOND_PATCH] * (bitset.count(runs & second) - bitset.count(joins & second))
            cost += self._weights[row + PATCH] * (bitset.count(runs & ~saved) - bitset.count(joins & ~saved))

            singles = runs & ~(saved | tall << 1 | wide | tiles.from_left(wide, last_wide))
            slanted = falling | tiles.from_left(rising, last_rising) << 1
            near = slanted | rising | tiles.from_left(falling, last_falling) >> 1 | spaced | spaced << 2
            cost += self._weights[row + SINGLE] * bitset.count(singles)
            cost += self._weights[row + BURIED] * bitset.count(singles & self._low)
            cost += self._weights[row + GROUNDED] * bitset.count(singles & tiles.floor)
            cost += self._weights[row + ANCHORED] * bitset.count(singles & (saved + tiles.floor))
            cost += self._weights[row + REMOTE] * bitset.count(singles & ~near)
            cost -= self._weights[row + SLANTED] * bitset.count(slanted & ~saved)
            cost -= self._weights[row + SPACED] * bitset.count(spaced & runs & ~saved)
            cost -= self._weights[row + STACKED] * bitset.count(tall & ~saved)
            cost += self._weights[row + COLUMN] * bitset.count(filled & tiles.floor)

            last_wide = wide
            last_rising = rising
            last_falling = falling
            if position == tiles.position:
                self._disorder_before[n + 1] = cost
                self._carried[3 * n + 3] = wide
                self._carried[3 * n + 4] = rising
                self._carried[3 * n + 5] = falling
        return cost


def _alike(a: Mask, b: Mask, c: Mask, d: Mask, e: Mask, f: Mask, g: Mask, h: Mask) -> Mask:
    """Where two slabs agree."""
    return ~(a ^ e | b ^ f | c ^ g | d ^ h)


def _stirred(word: Mask) -> Mask:
    word = (word ^ word >> 32) * GOLDEN & WORD
    return word ^ word >> 29
