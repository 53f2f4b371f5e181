"""A position as one int, for trying every line of a small board, and for following the kernel's lines.

Columns run from the left, and each from the bottom up, with one empty cell on top. A cell has one bit for each color,
so a shift lines every tile up with its neighbor, and `&` keeps the pairs that match. A group is a part of its position.
"""

from collections.abc import Iterator, Sequence

from rizume.engine.bits import bits, mask_of

BONUS = 1000  # for clearing the board


def bonus(tiles_left: int) -> int:
    return 0 if tiles_left else BONUS


def points(tiles: int) -> int:
    return (tiles - 2) ** 2


class Packing:
    def __init__(self, height: int, width: int, colors: int) -> None:
        #: The shifts to the next cell up, and to the next cell across.
        self.up = colors
        self.across = colors * (height + 1)
        self._cell = (1 << colors) - 1
        self._floor = mask_of(column * self.across for column in range(width))
        self._roof = self._floor << height * colors
        #: Where the tiles of each color can be.
        self.layers = [mask_of(range(color, width * self.across, colors)) for color in range(colors)]

    def pack(self, columns: Sequence[Sequence[int]]) -> int:
        """From columns of colors."""
        return mask_of(
            x * self.across + y * self.up + color for x, column in enumerate(columns) for y, color in enumerate(column)
        )

    def unpack(self, position: int) -> list[list[int]]:
        columns: list[list[int]] = [[] for _ in range(0, position.bit_length(), self.across)]
        for bit in bits(position):
            columns[bit // self.across].append(bit % self.up)
        return columns

    def places(self, group: int) -> list[tuple[int, int]]:
        """Each tile's column, and its height in that column."""
        return [(bit // self.across, bit % self.across // self.up) for bit in bits(group)]

    def group_at(self, position: int, column: int, height: int) -> int:
        """Of a tile that is in one."""
        tile = position & (self._cell << (column * self.across + height * self.up))
        return next(group for group in self.groups(position) if group & tile)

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
            below = stops ^ (stops - floor)  # in each column, up to the lowest hole
            resting = position & below
            position = resting | ((position ^ resting) >> up)
            holes = (holes & ~below) >> up
        while grounded:
            foot = grounded.bit_length() - 1
            grounded ^= 1 << foot
            if not position >> foot & self._cell:
                before = position & ((1 << foot) - 1)
                beyond = position >> (foot + self.across)
                position = before | (beyond << foot)
        return position
