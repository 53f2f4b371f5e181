"""From an order to what its lines should be like."""

from typing import NamedTuple

from rizume.engine.errors import InputError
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


class Plan(NamedTuple):
    width: int
    height: int
    pairs: int
    #: How many pairs more or fewer will do.
    leeway: int
    #: Whether the pattern of the clues is the same after a half turn.
    symmetric: bool

    @property
    def twinned(self) -> bool:
        """Whether so are the lines."""
        return self.symmetric and self.width * self.height > FINDS_SYMMETRY

    @property
    def shortest_line(self) -> int:
        return max(SHORTEST_LINE, int(SHORT_SHARE * self.width * self.height / self.pairs))

    @property
    def winding(self) -> bool:
        """Whether a straight line is trivial, and so is one whose ends are two steps apart."""
        return self.shortest_line >= ROOM_TO_WIND


def plan_for(order: Order) -> Plan:
    """Raises InputError for what cannot be made."""
    width, height = order.size or (10, 10)
    if not SMALLEST <= min(width, height) <= max(width, height) <= LARGEST:
        raise InputError(
            tr("{width}×{height} is outside the limits", width=width, height=height),
            tr("Choose sides from {low} to {high}", low=SMALLEST, high=LARGEST),
            "--size",
        )
    area = width * height
    pairs = order.options.get("pairs")
    symmetric = order.options.get("symmetry") == "turn"
    if pairs is None:
        usual = round(2.5 + area * 0.045)
        if order.options.get("rules") == "fill":
            usual = max(usual, area // FILLED_LINE)
        return Plan(width, height, usual, max(1, usual // 6), symmetric)
    if not 2 <= pairs <= area // SHORTEST_LINE:
        raise InputError(
            tr("{pairs} pairs cannot fill {width}×{height}", pairs=pairs, width=width, height=height),
            tr("Choose 2 to {most}", most=area // SHORTEST_LINE),
            "--pairs",
        )
    plan = Plan(width, height, pairs, 0, symmetric)
    if plan.twinned and pairs % 2 != area % 2:  # lines come in twos, but for the one through a middle cell
        raise InputError(
            tr("no symmetric {width}×{height} is made with {pairs} pairs", pairs=pairs, width=width, height=height),
            tr("Choose one more or one fewer"),
            "--pairs",
        )
    return plan
