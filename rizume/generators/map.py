"""Maps: grow regions on squared paper, color them, and take colors away while one coloring is left."""

from collections.abc import Callable
from itertools import starmap
from math import ceil
from random import Random

from rizume.engine.bits import mask_of
from rizume.engine.errors import LEAVE_OUT, InputError
from rizume.engine.kernel.search import Search
from rizume.engine.kinds.kind import Option
from rizume.engine.kinds.placement import CLUES
from rizume.engine.model.boards import board_of, wiring_of
from rizume.engine.model.state import State
from rizume.engine.solving.trace import Trace
from rizume.engine.translatable import tr
from rizume.generators.digging import dug
from rizume.generators.order import Generator, Order
from rizume.puzzles.map.palette import palette
from rizume.puzzles.map.puzzle import Map
from rizume.puzzles.map.shape import MapShape, slots

USUAL_SIZE, SIDES = (12, 8), range(4, 51)
COLORS = 4
#: Squares for each region: as a rule, and at the least.
USUAL_AREA, LEAST_AREA = 5, 3
FEWEST_REGIONS, MOST_REGIONS = 5, 300
#: With no such rating asked for, what-ifs are left out.
SUPPOSING_FROM = 4.0
MOST_GUESSES = 2_000  # in one search: a given whose removal takes more to clear is kept
FOR_BLANK_MAPS = ("too-few-colors", "fewest-colors", "name-colors", "choose-color")

#: A color for each of some regions.
Coloring = dict[int, int]
REGIONS = Option("regions", "maps: how many regions there are (default: one for five squares)", type=int)


def _measures(order: Order) -> tuple[int, int, int]:
    """Columns, rows and regions. With only the regions given, the paper is made to suit them."""
    regions = order.options.get("regions")
    if regions is not None and not FEWEST_REGIONS <= regions <= MOST_REGIONS:
        cause = tr("a map may have {least} to {most} regions", least=FEWEST_REGIONS, most=MOST_REGIONS)
        raise InputError(cause, place="--regions")
    width, height = order.size or USUAL_SIZE
    if regions and not order.size:
        height = max(SIDES.start, round((regions * USUAL_AREA / 1.5) ** 0.5))
        width = ceil(regions * USUAL_AREA / height)
    if width not in SIDES or height not in SIDES:
        cause = tr("each side of a map may have {least} to {most} squares", least=SIDES[0], most=SIDES[-1])
        raise InputError(cause, tr("Write them as in 12x8"), "--size")
    regions = regions or max(FEWEST_REGIONS, min(width * height // USUAL_AREA, MOST_REGIONS))
    most = width * height // LEAST_AREA
    if regions > most:
        cause = tr("{width}×{height} has room for {most} regions", width=width, height=height, most=most)
        raise InputError(cause, tr("Ask for fewer, or for a larger --size"), "--regions")
    return width, height, regions


def _grown(width: int, height: int, regions: int, rng: Random) -> MapShape | None:
    """Each region starts as two squares side by side, for its number and its color. Small ones grow first."""
    owners: dict[int, int] = {}
    areas: list[list[int]] = []
    for square in rng.sample(range(width * height), width * height):
        if len(areas) < regions and (square + 1) % width and square not in owners and square + 1 not in owners:
            owners[square] = owners[square + 1] = len(areas)
            areas.append([square, square + 1])
    if len(areas) < regions:
        return None
    beside: list[list[int]] = [[] for _ in range(width * height)]
    for one, other in slots(width, height):
        beside[one].append(other)
        beside[other].append(one)
    growing = list(range(regions))
    while growing:
        region = min(rng.choices(growing, k=2), key=lambda its: len(areas[its]))
        if free := [other for square in areas[region] for other in beside[square] if other not in owners]:
            areas[region].append(rng.choice(free))
            owners[areas[region][-1]] = region
        else:
            growing.remove(region)
    numbers: dict[int, int] = {}  # in reading order, as a game ID has them
    return MapShape(
        width, height, [numbers.setdefault(owners[square], len(numbers)) for square in range(width * height)]
    )


def _dug(coloring: Coloring, fewest: int, rng: Random, is_enough: Callable[[Coloring], bool]) -> Coloring:
    return dict(dug(sorted(coloring.items()), rng, lambda given: is_enough(dict(given)), max(fewest, 1)))


class MapSetter:
    """Sets puzzles on one map."""

    def __init__(self, shape: MapShape, order: Order) -> None:
        self.shape, self.order = shape, order
        self.blank = self.puzzle({})
        self.search = Search(wiring_of(self.blank.groups))

    def make(self, rng: Random) -> Trace | None:
        order, coloring = self.order, self.coloring(rng)
        if coloring is None:
            return None
        fewest = order.fewest_clues(rng, len(coloring))
        given = _dug(coloring, fewest, rng, self.is_unique)
        if order.ratings[0] < SUPPOSING_FROM and not self.falls_to_patterns(given):
            given = _dug(coloring, fewest, rng, self.falls_to_patterns)
        while (tried := order.judge(self.puzzle(given))).too_hard:
            region = rng.choice([region for region in coloring if region not in given])
            given = given | {region: coloring[region]}
        return tried.trace if not tried.miss and len(given) < len(coloring) else None

    def puzzle(self, given: Coloring) -> Map:
        names = [str(region) for region in range(len(self.shape.areas))]
        return Map(names, self.shape.borders, palette(COLORS), given, self.shape)

    def coloring(self, rng: Random) -> Coloring | None:
        self.search.prefer(rng.sample(range(self.blank.size), self.blank.size))
        found = self.search.solutions(board_of(self.blank.start), 1, MOST_GUESSES)
        return self.blank.coloring(int.from_bytes(found[0], "little")) if found else None

    def _position(self, given: Coloring) -> State[Map]:
        return self.blank.start.after(mask_of(starmap(self.blank.colored, given.items())))

    def is_unique(self, given: Coloring) -> bool:
        return len(self.search.solutions(board_of(self._position(given)), 2, MOST_GUESSES) or ()) == 1

    def falls_to_patterns(self, given: Coloring) -> bool:
        return self.is_unique(given) and not self.order.left_open(self.puzzle(given))


def make(order: Order, rng: Random) -> Trace:
    if order.needs in FOR_BLANK_MAPS:
        raise InputError(tr("{name} is only for maps with no givens", name=order.needs), LEAVE_OUT, "--needs")
    width, height, regions = _measures(order)
    if order.counts[-1] < COLORS - 1 or order.counts[0] >= regions:
        cause = tr("this map can have {least} to {most} regions colored", least=COLORS - 1, most=regions - 1)
        raise InputError(cause, place="--clues")
    while True:
        shape = _grown(width, height, regions, rng)
        if shape and (trace := MapSetter(shape, order).make(rng)):
            return trace
        order.spend()


GENERATOR = Generator(make, [REGIONS, CLUES])
