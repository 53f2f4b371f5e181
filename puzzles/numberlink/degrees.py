"""The rule of `rules.degree` for all cells at once: a clue has one link, and any other cell none or two."""

from rizume.puzzles.numberlink.grid import LinkGrid


def complete(grid: LinkGrid, clues: int, drawn: int) -> int:
    """The cells that have all their links."""
    once, twice, _ = grid.tally(drawn)
    return twice | once & clues


class Degrees:
    """Sets of cells, given the links that are drawn and those that are `live`."""

    def __init__(self, grid: LinkGrid, clues: int, drawn: int, live: int) -> None:
        self.linked, self.passed, thrice = grid.tally(drawn)
        one_way, two_ways, three_ways = grid.tally(live)
        #: No line can pass through these.
        self.blind = grid.cells & ~(clues | two_ways)
        #: A line can pass through these in one way at most.
        self.narrow = grid.cells & ~(clues | three_ways)
        self._faulty = thrice | clues & (self.passed | ~one_way)

    def broken(self, used: int) -> int:
        """The cells that break the rule, where the `used` ones may not stay empty."""
        return self._faulty | used & self.blind
