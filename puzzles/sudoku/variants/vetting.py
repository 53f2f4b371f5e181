"""Whether a clue is well formed, whatever it was read from."""

from collections.abc import Iterable, Iterator
from itertools import combinations, pairwise

from rizume.engine.errors import InputError
from rizume.engine.kinds.spots import spot_name
from rizume.engine.translatable import tr
from rizume.puzzles.sudoku.variants.clue import EVERYWHERE, XV_SUMS, VariantClue

LARGEST_SIDE, MOST_CLUES, LONGEST_LINE = 16, 600, 100
#: The fewest and the most cells of each sort; None for the side of the grid.
SIZES: dict[str, tuple[int, int | None]] = {
    "cage": (1, None),
    "extra-region": (2, None),
    "odd": (1, 1),
    "even": (1, 1),
    "one-of": (1, 1),
    "difference": (2, 2),
    "ratio": (2, 2),
    "xv": (2, 2),
    "quadruple": (4, 4),
    "little-killer": (1, None),
    "sandwich": (2, None),
    "arrow": (2, LONGEST_LINE),
    "thermometer": (2, None),
    "whisper": (2, LONGEST_LINE),
    "renban": (2, None),
    "palindrome": (2, LONGEST_LINE),
    "between-line": (3, LONGEST_LINE),
}
#: A line of these may come back to a cell.
MAY_RETURN = ("whisper", "palindrome", "arrow")
LONGEST_CIRCLE = 3
#: The order of their cells means nothing.
UNORDERED = ("cage", "extra-region", "difference", "ratio", "xv", "quadruple")


def vetted(clues: Iterable[VariantClue], side: int) -> Iterator[VariantClue]:
    """Each once, and those without cells first."""
    distinct = list(dict.fromkeys(map(_in_order, clues)))
    if distinct and side > LARGEST_SIDE:
        raise InputError(tr("added rules are supported up to a side of {most}", most=LARGEST_SIDE))
    if len(distinct) > MOST_CLUES:
        raise InputError(tr("there are more than {most} clues", most=MOST_CLUES))
    yield from (VariantClue(sort) for sort in EVERYWHERE if VariantClue(sort) in distinct)
    for sort in SIZES:
        for clue in distinct:
            if clue.sort == sort:
                vet(clue, side)
                yield clue


def _in_order(clue: VariantClue) -> VariantClue:
    cells = sorted(clue.cells) if clue.sort in UNORDERED else clue.cells
    return VariantClue(clue.sort, tuple(cells), tuple(sorted(clue.values)))


def vet(clue: VariantClue, side: int) -> None:
    if flaw := _flaw(clue, side):
        where = spot_name(divmod(clue.cells[0], side)) if clue.cells else "?"
        raise InputError(tr("the `{sort}` at {cell}: {flaw}", sort=clue.sort, cell=where, flaw=flaw), tr("Correct it"))


def _flaw(clue: VariantClue, side: int) -> str:
    cells = clue.cells
    fewest, most = SIZES[clue.sort]
    most = most or side
    if not fewest <= len(cells) <= most:
        return tr("it has {count} cells, and needs {fewest} to {most}", count=len(cells), fewest=fewest, most=most)
    must_differ = pairwise(cells) if clue.sort in MAY_RETURN else combinations(cells, 2)
    if any(one == other for one, other in must_differ):
        return tr("it has a cell twice")
    if clue.sort == "arrow" and not 1 <= clue.value <= min(LONGEST_CIRCLE, len(cells) - 1):
        return tr("its circle has 1 to {most} cells, and its line at least one", most=LONGEST_CIRCLE)
    if clue.sort == "quadruple" and not (1 <= len(clue.values) <= 4 and set(clue.values) <= set(range(1, side + 1))):
        return tr("it needs one to four digits of the grid")
    if clue.sort == "one-of" and not set(clue.values) <= set(range(1, side + 1)):
        return tr("it needs digits of the grid")
    if clue.sort == "xv" and clue.value not in XV_SUMS.values():
        return tr("its sum is neither 5 nor 10")
    least = 0 if clue.sort == "sandwich" else 1
    if clue.values and not least <= clue.value <= side**2:
        return tr("{value} is out of range", value=clue.value)
    return _misplaced(clue, side)


def _misplaced(clue: VariantClue, side: int) -> str:
    spots = clue.spots(side)
    moves = {(then[0] - here[0], then[1] - here[1]) for here, then in pairwise(spots)}
    if clue.sort in ("difference", "ratio", "xv") and sum(map(abs, min(moves))) != 1:
        return tr("its cells are not side by side")
    top, left = min(spots)
    if clue.sort == "quadruple" and set(spots) != {(top + down, left + across) for down in (0, 1) for across in (0, 1)}:
        return tr("its cells are no 2×2 square")
    if clue.sort == "little-killer" and not _is_a_whole_diagonal(spots, moves, side):
        return tr("its cells are no diagonal from edge to edge")
    return ""


def _is_a_whole_diagonal(spots: list[tuple[int, int]], moves: set[tuple[int, int]], side: int) -> bool:
    if not moves:
        return set(spots[0]) <= {0, side - 1}
    down, across = min(moves)
    beyond = (spots[0][0] - down, spots[0][1] - across), (spots[-1][0] + down, spots[-1][1] + across)
    return len(moves) == abs(down) == abs(across) == 1 and all({-1, side} & set(spot) for spot in beyond)
