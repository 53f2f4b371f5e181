"""SameGame: random boards, until the solver clears one. Each that is too hard makes the next more patchy."""

from bisect import bisect_right
from random import Random

from rizume.engine import clock
from rizume.engine.errors import InputError
from rizume.engine.kinds.kind import Option
from rizume.engine.kinds.picture import COLOR_NAMES
from rizume.engine.kinds.spots import Spot, around
from rizume.engine.solving.trace import Trace
from rizume.engine.translatable import tr
from rizume.generators.order import Generator, Order
from rizume.puzzles.samegame.every_line import MOST_TILES, SEARCHED_MOVE
from rizume.puzzles.samegame.puzzle import LONGEST_SIDE, MOST_COLORS, SameGame

COLORS = Option("colors", "SameGame: how many colors there are (default: 3, and more on a larger board)", type=int)
SHORTEST_SIDE, FEWEST_COLORS = 2, 2
SMALL, LARGE = (5, 5), (15, 10)
#: Boards of so many tiles have one more color each than three.
MORE_COLORS_FROM = (80, 200)
#: For each tile of a board that missed, by how much the mean size of a patch changes. A larger try costs more.
GROWTH = 0.001


def make(order: Order, rng: Random) -> Trace:
    width, height = _size(order)
    symbols = _symbols(order, width * height)
    patchiness = 0.0
    while True:
        with clock.hidden():  # or the search would spend the time limit, and the seed would not decide the board
            tried = order.judge(_board(width, height, symbols, patchiness, rng))
        if not tried.miss:
            return tried.trace
        is_too_easy = tried.trace.verdict == "solved" and not tried.too_hard
        change = GROWTH * width * height * (-1 if is_too_easy else 1)
        patchiness = max(0, patchiness + change) % (width * height / len(symbols))  # past a patch a color, begin again


def _size(order: Order) -> tuple[int, int]:
    may_search = SEARCHED_MOVE in order.pipeline.up_to(order.ratings[1]).techniques
    is_proof_needed = order.needs not in (None, SEARCHED_MOVE) or not may_search
    width, height = order.size or (SMALL if is_proof_needed else LARGE)
    if not SHORTEST_SIDE <= min(width, height) <= max(width, height) <= LONGEST_SIDE:
        raise InputError(
            tr("{width}×{height} is outside the limits", width=width, height=height),
            tr("Choose sides from {low} to {high}", low=SHORTEST_SIDE, high=LONGEST_SIDE),
            "--size",
        )
    if is_proof_needed and width * height > MOST_TILES:
        raise InputError(
            tr("a board of more than {most} tiles needs search, and is always expert", most=MOST_TILES),
            tr("Choose a smaller one, such as 5x5"),
            "--size",
        )
    return width, height


def _symbols(order: Order, tiles: int) -> str:
    most = min(MOST_COLORS, tiles // 2)
    colors = order.options.get("colors", min(most, 3 + bisect_right(MORE_COLORS_FROM, tiles)))
    if not FEWEST_COLORS <= colors <= most:
        cause = tr("a board of this size takes from {low} to {high} colors", low=FEWEST_COLORS, high=most)
        raise InputError(cause, place="--colors")
    initials = "".join(name[0] for name in COLOR_NAMES)
    return initials[:colors] if colors <= len(initials) else "ABCDEFGHIJ"[:colors]


def _board(width: int, height: int, symbols: str, patchiness: float, rng: Random) -> SameGame:
    """Each color has a patch. A patch is meant to have `patchiness` tiles more than one, on average."""
    spots = [(row, column) for row in range(height) for column in range(width)]
    rng.shuffle(spots)
    free = set(spots)
    rows = [[""] * width for _ in range(height)]
    unused = list(symbols)
    for spot in spots:
        if spot in free:
            size = min(1 + round(patchiness * rng.expovariate(1)), len(spots) // len(symbols))
            symbol = unused.pop() if unused else rng.choice(symbols)
            for row, column in _take_patch(spot, size, free, rng):
                rows[row][column] = symbol
    return SameGame(rows)


def _take_patch(first: Spot, size: int, free: set[Spot], rng: Random) -> list[Spot]:
    patch = [first]
    free.remove(first)
    while len(patch) < size and (edge := [near for spot in patch for near in around(spot) if near in free]):
        patch.append(rng.choice(edge))
        free.remove(patch[-1])
    return patch


GENERATOR = Generator(make, [COLORS])
