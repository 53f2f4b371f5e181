"""Magic squares: a full one of any order, built at once; or a puzzle, dug out of one for as long as logic solves it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import product
from random import Random

from rizume.engine.errors import InputError
from rizume.engine.kinds.placement import PLACEMENT, Orbit, Placement
from rizume.engine.kinds.spots import Spot
from rizume.engine.solving.oracle import SatModel
from rizume.engine.solving.trace import Trace
from rizume.engine.translatable import tr
from rizume.generators.order import Generator, Order
from rizume.puzzles.magic.construct import construct
from rizume.puzzles.magic.lattice import lattice_of
from rizume.puzzles.magic.lines import MOST_BLANKS
from rizume.puzzles.magic.puzzle import LARGE_ORDER, MOST_BLANKS_IF_LARGE, MagicSquare
from rizume.puzzles.magic.squares import square_of
from rizume.puzzles.magic.statements import NUMBERS, SUM, numbers_in, sum_in

#: Up to this order, the oracle can fill an empty square with the numbers asked for.
LARGEST_SEARCHED = 4
#: Beyond this order, the blanks are kept to so many rows and columns. Scattered ones would each be a last cell.
CROWDED = 6
EASIEST_STEP = 1.0
#: What a square of any numbers can call for, and the rating of the hardest.
LINEAR, HARDEST_LINEAR = (None, "magic-sum", "last-cell", "hidden-line"), 3.0
#: These have something to find only after a harder step has ruled numbers out.
SINGLES = "only-number", "used-once"
SHIFTS_PER_ROW = 3


def make(order: Order, rng: Random) -> Trace:
    columns, rows = order.size or (4, 4)
    if columns != rows:
        raise InputError(tr("{columns}×{rows} is not square", columns=columns, rows=rows), place="--size")
    if not (order.band or order.rating or order.needs or order.options):
        tried = order.judge(MagicSquare.usual(_built(rows, rng)))
        assert not tried.miss, "the constructions are exact"
        return tried.trace
    digging = replace(order, needs=None) if order.needs in SINGLES else order
    _built(rows, rng)  # an order out of range is refused before it costs anything
    placement = Placement.of(columns, rows, order.options)
    _check_blanks(placement, rows)
    for full in _full_squares(order, rows, rng):
        puzzle = _as_drawn(full, placement) if placement.pattern else _dug(digging, placement, full, rng)
        tried = digging.judge(puzzle)
        if not tried.miss and tried.trace.steps and order.needs in (None, *tried.trace.techniques):
            return tried.trace
    raise InputError(tr("no magic square has these numbers and this sum"), tr("Choose others"))


def _most_blanks(side: int) -> int:
    return MOST_BLANKS if side < LARGE_ORDER else MOST_BLANKS_IF_LARGE


def _check_blanks(placement: Placement, side: int) -> None:
    counts = [len(placement.pattern)] if placement.pattern else placement.possible_counts()
    if not any(0 < side * side - count <= _most_blanks(side) for count in counts):
        cause = tr("a puzzle of this order has 1 to {most} blanks", most=min(_most_blanks(side), side * side - 1))
        raise InputError(cause, place="--pattern" if placement.pattern else "--clues")


def _built(side: int, rng: Random) -> list[int]:
    return [number for row in construct(side, rng) for number in row]


def _full_squares(order: Order, side: int, rng: Random) -> Iterator[MagicSquare]:
    """Without end, if there is one."""
    total = sum_in(str(order.options[SUM.name])) if SUM.name in order.options else None
    is_any = SUM.name in order.options or order.needs == "magic-sum"
    stated = str(order.options.get(NUMBERS.name, "any" if is_any else f"1 to {side * side}"))
    pool = numbers_in(stated)
    if pool is None:
        if order.ratings[0] > HARDEST_LINEAR or order.needs not in LINEAR:
            cause = tr("a square of any numbers is solved by sums alone, and is never rated above 3.0")
            raise InputError(cause, tr("Ask for less, or state the numbers, as in --numbers '2 to 32 by 2'"))
        while full := _of_any_numbers(side, total, rng):
            yield full
        return
    shown = pool if len(pool) == side * side else [*pool[: side * side], *[None] * (side * side - len(pool))]
    like = square_of(shown, pool, total, fractions="/" in stated)
    if side <= LARGEST_SEARCHED:
        yield from _searched(MagicSquare([None] * side**2, like.pool, like.total, like.unit), rng)
        return
    if not (like.pool and like.uses_all and like.pool_step):
        cause = tr("above order {most}, the numbers must be one for each cell, in equal steps", most=LARGEST_SEARCHED)
        raise InputError(cause, tr("Choose others"), "--numbers")
    while True:
        yield MagicSquare([like.pool[rank - 1] for rank in _built(side, rng)], like.pool, None, like.unit)


def _searched(empty: MagicSquare, rng: Random) -> Iterator[MagicSquare]:
    """The oracle fills it, around a few numbers that chance has placed."""
    model = SatModel(empty.size)
    empty.fill_model(model)
    if model.solve() is None:
        return
    while True:
        placed = [
            empty.candidate_at(cell, rng.choice(empty.numbers)) + 1 for cell in rng.sample(empty.cells, empty.order - 1)
        ]
        while (solution := model.solve(placed)) is None:
            placed.pop()
        yield MagicSquare(empty.filled(solution), empty.pool, empty.total, empty.unit)


def _of_any_numbers(side: int, total: Fraction | None, rng: Random) -> MagicSquare | None:
    """Two squares laid over each other are magic too. A stated sum is then reached by raising one cell in each line."""
    if total is not None and total.denominator > 1:
        raise InputError(tr("the sum must be whole, unless the numbers are stated"), place="--sum")
    if total is not None and side == 3 and total % 3:
        return None  # the center is a third of it
    while True:
        step = rng.randint(2, 4)
        numbers = [step * number for number in _built(side, rng)]
        if side == 3:
            numbers = [number + other for number, other in zip(numbers, _built(side, rng), strict=True)]
        else:
            for _ in range(SHIFTS_PER_ROW * side):
                numbers = _raised(numbers, side, rng.choice((-2, -1, 1, 2)), rng) or numbers
        if total is None:
            each, rest = rng.randint(1, 9) - min(numbers), 0
        else:
            each, rest = divmod(int(total) - sum(numbers[:side]), side)
        moved = [number + each for number in numbers]
        found = _raised(moved, side, rest, rng) if rest else moved
        if found and len(set(found)) == len(found):
            return MagicSquare(found, None, None if total is None else int(total))


def _raised(numbers: Sequence[int], side: int, amount: int, rng: Random) -> list[int] | None:
    """With one cell of each row, column and diagonal raised. None if two numbers would then be the same."""
    while True:
        cells = list(enumerate(rng.sample(range(side), side)))
        if sum(row == column for row, column in cells) == sum(row + column == side - 1 for row, column in cells) == 1:
            break
    raised = list(numbers)
    for row, column in cells:
        raised[row * side + column] += amount
    return raised if len(set(raised)) == len(raised) else None


def _givens_without(puzzle: MagicSquare, spots: Collection[Spot]) -> list[int | None]:
    return [None if divmod(cell, puzzle.order) in spots else given for cell, given in enumerate(puzzle.givens)]


def _without(puzzle: MagicSquare, spots: Collection[Spot]) -> MagicSquare:
    return MagicSquare(_givens_without(puzzle, spots), puzzle.pool, puzzle.total, puzzle.unit)


def _is_endless(puzzle: MagicSquare, spots: Collection[Spot]) -> bool:
    """Whether a square of any numbers could be filled in endless ways, without those of these cells."""
    lattice = lattice_of(_givens_without(puzzle, spots), puzzle.total) if puzzle.pool is None else None
    return bool(lattice and lattice.shifts)


def _as_drawn(full: MagicSquare, placement: Placement) -> MagicSquare:
    blanks = set(placement.spots) - placement.kept_of(placement.spots)
    if _is_endless(full, blanks):
        cause = tr("with any numbers allowed, these cells never decide the rest")
        raise InputError(cause, tr("Draw more clues, or state the numbers"), "--pattern")
    return _without(full, blanks)


def _dug(order: Order, placement: Placement, full: MagicSquare, rng: Random) -> MagicSquare:
    """Each number goes if the rest still have one solution, which steps no harder than asked reach."""
    area = full.order**2
    fewest = max(order.fewest_clues(rng, area), area - _most_blanks(full.order))
    puzzle = full
    for orbit in _digging_order(order, placement, rng):
        if puzzle.count_clues() - len(orbit) < fewest or _is_endless(puzzle, orbit):
            continue
        order.spend()
        fewer = _without(puzzle, orbit)
        if not order.left_open(fewer):
            puzzle = fewer
        elif order.must_suppose and (tried := order.judge(fewer)).trace.verdict == "solved":
            puzzle = fewer
            if not tried.miss:
                break
    return puzzle


def _digging_order(order: Order, placement: Placement, rng: Random) -> list[Orbit]:
    side = len(placement.rows)
    lines = list(range(side))
    if side > CROWDED and order.ratings[0] > EASIEST_STEP:
        upper = rng.sample(range(side // 2), CROWDED // 2 if side < LARGE_ORDER else CROWDED // 2 - 1)
        lines = [*upper, *(side - 1 - line for line in upper)]  # so that both diagonals cross them
    orbits = placement.orbits(product(lines, lines))
    return rng.sample(orbits, len(orbits))


GENERATOR = Generator(make, [NUMBERS, SUM, *PLACEMENT])
