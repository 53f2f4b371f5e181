"""The six shapes that a line can have in a cell, and what follows when some of them are struck off.

─  │  ┌  ┐  └  ┘      A link that no remaining shape has is ruled out. If the cell must be used, a link that
                      every remaining shape has is drawn.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rizume.engine.bits import bits, contains, union
from rizume.engine.message import Listing, Message
from rizume.engine.model.state import State, per_state
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import Rule
from rizume.puzzles.numberlink import rules
from rizume.puzzles.numberlink.grid import EAST, NORTH, SIDES, SOUTH, WEST, LinkGrid, opposite
from rizume.puzzles.numberlink.overview import overview_of
from rizume.puzzles.numberlink.puzzle import Numberlink

BENDS = {(SOUTH, EAST): "┌", (SOUTH, WEST): "┐", (NORTH, EAST): "└", (NORTH, WEST): "┘"}
GLYPHS = BENDS | {(NORTH, SOUTH): "│", (EAST, WEST): "─"}
#: For each side, the numbers of the three shapes that have a link there, and of the three that do not.
WITH = [[n for n, arms in enumerate(GLYPHS) if side in arms] for side in SIDES]
WITHOUT = [[n for n, arms in enumerate(GLYPHS) if side not in arms] for side in SIDES]


class CellShape(NamedTuple):
    arms: tuple[int, int]
    #: From a cell to the one inside its bend; 0 for a straight shape.
    inward: int
    #: The cells whose own links allow it, and those of them where it does not join two labels.
    fits: int
    can: int

    def links(self, grid: LinkGrid, cell: int) -> int:
        return grid.exit(cell, self.arms[0]) | grid.exit(cell, self.arms[1])

    def leading_outward(self, linked: Sequence[int]) -> int:
        """Of the cells with a link on each side, those that are linked toward the outside of this bend."""
        return linked[opposite(self.arms[0])] | linked[opposite(self.arms[1])]

    def end(self, cell: int) -> int:
        """The first cell from here inward that cannot take this shape."""
        while contains(self.can, cell):
            cell += self.inward
        return cell


class NarrowedCell(NamedTuple):
    """What follows for a cell, once these shapes are struck off."""

    cell: int
    struck: Sequence[CellShape]
    taken: int
    shut: int


@per_state
def shapes(state: State[Numberlink]) -> list[CellShape]:
    """In the order of GLYPHS."""
    overview = overview_of(state)
    grid = overview.grid
    live, drawn = grid.sides(overview.live), grid.sides(overview.drawn)
    undecided = grid.ends(overview.open)
    found = []
    for one, other in GLYPHS:
        third, fourth = {NORTH, EAST, SOUTH, WEST} - {one, other}
        fits = live[one] & live[other] & ~(drawn[third] | drawn[fourth] | overview.board.clues)
        mixes = overview.between_labels(grid.moves[one], grid.moves[other], fits & undecided)
        found.append(CellShape((one, other), grid.moves[one] + grid.moves[other], fits, fits ^ mixes))
    return found


def bends(state: State[Numberlink]) -> list[CellShape]:
    return shapes(state)[: len(BENDS)]


def narrowings(state: State[Numberlink], left: Sequence[int]) -> Iterator[NarrowedCell]:
    """`left` has, for each shape, the cells that may still take it."""
    overview = overview_of(state)
    grid = overview.grid
    every = shapes(state)
    lost = [shape.fits & ~cells for shape, cells in zip(every, left, strict=True)]
    if not any(lost):
        return

    def losing_all(three: Sequence[int]) -> int:
        a, b, c = three
        return (lost[a] | lost[b] | lost[c]) & ~(left[a] | left[b] | left[c])

    needed = union(left) & overview.needed(state.trust)
    undecided = grid.sides(overview.open)
    never = [undecided[side] & losing_all(WITH[side]) for side in SIDES]
    always = [undecided[side] & needed & losing_all(WITHOUT[side]) for side in SIDES]
    for cell in bits(union(never + always)):
        taken = [side for side in SIDES if contains(always[side], cell)]
        shut = [side for side in SIDES if contains(never[side], cell)]
        wanted = 1 if contains(overview.linked, cell) else 2
        if len(taken) == wanted:
            shut = []  # a complete cell loses its other links by itself
        relevant = {n for side in shut for n in WITH[side]}
        relevant |= {n for side in taken for n in WITHOUT[side]}
        struck = [every[n] for n in sorted(relevant) if contains(lost[n], cell)]
        yield NarrowedCell(cell, struck, _links(grid, cell, taken), _links(grid, cell, shut))


def _links(grid: LinkGrid, cell: int, sides: Sequence[int]) -> int:
    return union(grid.exit(cell, side) for side in sides)


def conclude(state: State[Numberlink], found: NarrowedCell, because: list[Rule], reasons: list[Message]) -> Step:
    overview = overview_of(state)
    cell = found.cell
    rests_on_filling = found.taken and not contains(overview.used, cell)
    own = rules.fill(overview.board, cell) if rests_on_filling else rules.degree(overview.board, cell)
    args = {"cell": cell, "reasons": Listing(reasons, "sentences")}
    return Step(found.taken, found.shut, [own, *because], "shape" if found.taken else "no-shape", args)


def mixing(shapes: Sequence[CellShape], cell: int) -> Message:
    return Message("step.mixes", {"cell": cell, "glyphs": Listing([GLYPHS[shape.arms] for shape in shapes], "or")})
