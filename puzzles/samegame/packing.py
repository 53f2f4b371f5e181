"""A position as one int, for searches that play millions of moves.

Columns run from the left, and each from the bottom up, with one empty cell on top. A cell has one bit for each color,
so a shift lines every tile up with its neighbor, and `&` keeps the pairs that match. A group is a part of its position.
"""

from collections.abc import Iterator, Sequence

from rizume.engine.bits import bits, mask_of

BONUS = 1000  # for clearing the board
LOW_ROWS = 4  # count as near the floor


def points(tiles: int) -> int:
    return (tiles - 2) ** 2


class Packing:
    def __init__(self, height: int, width: int, colors: int) -> None:
        #: The shifts to the next cell up, and to the next cell across.
        self.up, self.across = colors, colors * (height + 1)
        self._cell = (1 << colors) - 1
        self._floor = mask_of(column * self.across for column in range(width))
        self._roof = self._floor << height * colors
        self._low = self._floor * ((1 << min(height, LOW_ROWS) * colors) - 1)
        self._below_top = self._floor * ((1 << (height - 1) * colors) - 1)
        #: Where the tiles of each color can be.
        self.layers = [mask_of(range(color, width * self.across, colors)) for color in range(colors)]

    def pack(self, columns: Sequence[Sequence[int]]) -> int:
        """From columns of colors."""
        return mask_of(
            x * self.across + y * self.up + color for x, column in enumerate(columns) for y, color in enumerate(column)
        )

    def places(self, group: int) -> list[tuple[int, int]]:
        """Each tile's column, and its height in that column."""
        return [(bit // self.across, bit % self.across // self.up) for bit in bits(group)]

    def color(self, group: int) -> int:
        return (group.bit_length() - 1) % self.up

    def groups(self, position: int) -> Iterator[int]:
        """Every group that can be removed."""
        up, across = self.up, self.across
        rest = position & (position << up | position >> up | position << across | position >> across)
        while rest:
            group = edge = 1 << rest.bit_length() - 1
            rest ^= edge
            while edge := (edge << up | edge >> up | edge << across | edge >> across) & rest:
                rest ^= edge
                group |= edge
            yield group

    def after(self, position: int, group: int) -> int:
        """Tiles fall into the lowest hole of every column at once, until none is left. Then empty columns close."""
        up, floor, roof = self.up, self._floor, self._roof
        holes = group >> (group.bit_length() - 1) % up
        grounded = holes & floor
        position ^= group
        while holes:
            stops = holes | roof
            below = stops ^ stops - floor  # in each column, up to the lowest hole
            resting = position & below
            position = resting | (position ^ resting) >> up
            holes = (holes ^ holes & below) >> up
        while grounded:
            foot = grounded.bit_length() - 1
            grounded ^= 1 << foot
            if not position >> foot & self._cell:
                position = position & (1 << foot) - 1 | position >> foot + self.across << foot
        return position

    def patches(self, position: int) -> int:
        """How many patches of one color there are, by Euler's formula. A patch that rings others is missed."""
        tall, wide = position & position >> self.up, position & position >> self.across
        return (position ^ tall).bit_count() - (wide ^ tall & tall >> self.across).bit_count()

    def scatter(self, position: int) -> tuple[int, int, int, int, int]:
        """The same count, and the number of tiles that are: single; single and near the floor; single with no like
        tile diagonally next to them or two rows away; and diagonally above a like tile."""
        up, across = self.up, self.across
        right = position >> across
        beside, tall = right | position << across, position & position >> up
        singles = position ^ position & (beside | tall | tall << up)
        slanted = position & beside << up
        spaced = position & position >> 2 * up & self._below_top
        remote = singles ^ singles & (slanted | beside >> up | spaced | spaced << 2 * up)
        patches = (position ^ tall).bit_count() - (position & right ^ tall & tall >> across).bit_count()
        return patches, singles.bit_count(), (singles & self._low).bit_count(), remote.bit_count(), slanted.bit_count()
