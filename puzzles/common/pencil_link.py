"""From an address at puzz.link to a pencil puzzle's board and clues, and back."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial

from rizume.engine.errors import InputError, quoted
from rizume.engine.kinds.formats import LineFormat
from rizume.engine.kinds.source import Options
from rizume.engine.kinds.spots import Border, Spot
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.translatable import tr
from rizume.puzzles.common import puzzlink
from rizume.puzzles.common.geometry import Rect, checked_rect
from rizume.puzzles.common.regions import Regions, borders_in_link, in_link, within_walls

LARGEST_NUMBER, LARGEST_SMALL = 0xFFF, 4


class PuzzLink(puzzlink.Body):
    """A link's `grid`, and what follows its size. Each method takes the next part of that, from the left."""

    def __init__(self, address: puzzlink.Address) -> None:
        if address.flags:
            cause = tr("the link has the variant rule {flag}, which is not supported", flag=quoted(address.flags[0]))
            raise InputError(cause)
        super().__init__(address.body)
        self.grid = checked_rect(address.height, address.width)

    def clues(self, hides: bool = False) -> dict[Spot, int]:
        """A number or a blank for each cell."""
        return self.grid.by_spot(self.numbers(self.grid.area, hides))

    def small_clues(self) -> dict[Spot, int]:
        """The same in the shorter code for numbers up to 4."""
        return self.grid.by_spot(self.small(self.grid.area))

    def regions(self) -> Regions:
        walls = set[Border]()
        for borders in borders_in_link(self.grid):
            flags = self.packed(len(borders), 2, 5)
            walls.update(border for border, is_wall in zip(borders, flags, strict=True) if is_wall)
        return within_walls(self.grid, walls)


def link_with_text(name: str, grid: Rect, text: str) -> str:
    """The reverse of `PuzzLink.take`."""
    return puzzlink.link(name, grid.width, grid.height, text)


def link_with_clues(name: str, grid: Rect, clues: Mapping[Spot, int]) -> str:
    """The reverse of `PuzzLink.clues`."""
    return link_with_text(name, grid, puzzlink.as_hex(_up_to(LARGEST_NUMBER, grid.in_reading_order(clues))))


def link_with_small_clues(name: str, grid: Rect, clues: Mapping[Spot, int]) -> str:
    return link_with_text(name, grid, puzzlink.as_small(_up_to(LARGEST_SMALL, grid.in_reading_order(clues))))


def link_with_regions(name: str, grid: Rect, regions: Regions, numbers: Sequence[int | None] = ()) -> str:
    """The reverse of `PuzzLink.regions`, and then of `PuzzLink.numbers`."""
    return link_with_text(name, grid, in_link(grid, regions) + puzzlink.as_hex(_up_to(LARGEST_NUMBER, numbers)))


def _up_to(largest: int, numbers: Sequence[int | None]) -> Sequence[int | None]:
    """Any other clue would give the address of another puzzle."""
    for number in numbers:
        if number is not None and number not in range(puzzlink.QUESTION_MARK, largest + 1):
            raise InputError(
                tr("a link cannot hold the clue {clue}", clue=quoted(str(number))), tr("Export it as text")
            )
    return numbers


def link_reader(names: Collection[str], build: Callable[[PuzzLink], Puzzle]) -> LineFormat:
    """For the links to puzzles of these names. One that has more than `build` takes is refused."""

    def read(text: str, options: Options) -> Puzzle:
        url = PuzzLink(puzzlink.parse(text))
        puzzle = build(url)
        url.end()
        return puzzle

    return LineFormat("puzz.link", partial(puzzlink.find, names), read)
