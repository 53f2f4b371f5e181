"""From an order to what its lines should be like."""

from random import Random
from typing import NamedTuple

from rizume.engine.errors import InputError
from rizume.engine.kinds.placement import Placement
from rizume.engine.translatable import tr
from rizume.generators.order import Order

SMALLEST, LARGEST = 4, 25
SHORTEST_LINE = 3
#: A line is trivial below this share of the mean length.
SHORT_SHARE = 0.4
#: Where no line needs to be shorter than this, there is room for all to wind.
ROOM_TO_WIND = 5
#: On up to so many cells, the ends of free lines find a symmetric pattern. On more, each move is made twice.
FINDS_SYMMETRY = 100
#: Cells to a pair under `fill`, where nothing follows from a bend and long lines take what-ifs within what-ifs.
FILLED_LINE = 9


class CoverPlan(NamedTuple):
    width: int
    height: int
    pairs: int
    #: How many pairs more or fewer will do.
    leeway: int
    #: Of the clues.
    symmetry: str = "none"
    #: The cells of the clues, where they were drawn.
    pattern: frozenset[int] = frozenset()

    @property
    def twinned(self) -> bool:
        """Whether the lines too are the same after a half turn."""
        return self.symmetry == "turn" and self.width * self.height > FINDS_SYMMETRY

    @property
    def shortest_line(self) -> int:
        return max(SHORTEST_LINE, int(SHORT_SHARE * self.width * self.height / self.pairs))

    @property
    def winding(self) -> bool:
        """Whether a straight line is trivial, and so is one whose ends are two steps apart."""
        return self.shortest_line >= ROOM_TO_WIND


def plan_for(order: Order, rng: Random) -> CoverPlan:
    """Raises InputError for what cannot be made."""
    width, height = order.size or (10, 10)
    if not SMALLEST <= min(width, height) <= max(width, height) <= LARGEST:
        raise InputError(
            tr("{width}×{height} is outside the limits", width=width, height=height),
            tr("Choose sides from {low} to {high}", low=SMALLEST, high=LARGEST),
            "--size",
        )
    area = width * height
    placement = Placement.of(width, height, order.options)
    pairs = _pairs(order, placement, rng)
    if pairs is None:
        usual = _usual_pairs(order, area)
        return CoverPlan(width, height, usual, max(1, usual // 6), placement.symmetry)
    if pairs not in _possible_pairs(area):
        raise InputError(
            tr("{pairs} pairs cannot fill {width}×{height}", pairs=pairs, width=width, height=height),
            tr("Choose 2 to {most}", most=area // SHORTEST_LINE),
            "--pairs",
        )
    pattern = frozenset(row * width + column for row, column in placement.pattern or ())
    plan = CoverPlan(width, height, pairs, 0, placement.symmetry, pattern)
    if plan.twinned and pairs % 2 != area % 2:  # lines come in twos, but for the one through a middle cell
        raise InputError(
            tr("no symmetric {width}×{height} is made with {pairs} pairs", pairs=pairs, width=width, height=height),
            tr("Choose one more or one fewer"),
            "--pairs",
        )
    return plan


def _pairs(order: Order, placement: Placement, rng: Random) -> int | None:
    """As many as were asked for, in whatever way. Each has two clues."""
    pairs: int | None = order.options.get("pairs")
    if "clues" not in order.options and placement.pattern is None:
        return pairs
    counts = [len(placement.pattern)] if placement.pattern else placement.possible_counts()
    possible = [count // 2 for count in counts if count % 2 == 0 and pairs in (None, count // 2)]
    if not possible:
        flag = "--pattern" if placement.pattern else "--clues"
        raise InputError(tr("the clues must be twice as many as the pairs"), place=flag)
    area = len(placement.spots)
    if placement.symmetry == "turn" and area > FINDS_SYMMETRY:
        possible = [count for count in possible if count % 2 == area % 2] or possible
    possible = [count for count in possible if count in _possible_pairs(area)] or possible
    near_usual = sorted(possible, key=lambda count: abs(count - _usual_pairs(order, area)))
    return rng.choice(near_usual[:3])


def _possible_pairs(area: int) -> range:
    return range(2, area // SHORTEST_LINE + 1)


def _usual_pairs(order: Order, area: int) -> int:
    usual = round(2.5 + area * 0.045)
    return max(usual, area // FILLED_LINE) if order.options.get("rules") == "fill" else usual
