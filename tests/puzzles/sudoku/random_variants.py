"""The added rules said once more, on finished grids alone, and random puzzles that have them."""

from itertools import combinations, islice, pairwise, product

from rizume.engine.bits import bits, mask_of
from rizume.engine.solving.oracle import solutions
from rizume.puzzles.sudoku.layout import layout, usual_boxes
from rizume.puzzles.sudoku.puzzle import Sudoku
from rizume.puzzles.sudoku.variants.clue import EVERYWHERE, VariantClue
from rizume.puzzles.sudoku.variants.puzzle import with_clues
from rizume.puzzles.sudoku.variants.vetting import SIZES

DRAWN = list(SIZES)


def _distance(side, one, other):
    return sorted(abs(a - b) for a, b in zip(divmod(one, side), divmod(other, side), strict=True))


def _differ(digits):
    return len(set(digits)) == len(digits)


def holds_everywhere(sort, grid, side, clues=()):
    def pairs(distance, *unless):
        marked = [set(clue.cells) for clue in clues if clue.sort in unless]
        near = [two for two in combinations(range(side * side), 2) if _distance(side, *two) == distance]
        return [sorted((grid[one], grid[other])) for one, other in near if {one, other} not in marked]

    boxes = [[grid[cell] for cell, box in enumerate(usual_boxes(side)) if box == each] for each in range(side)]
    return {
        "falling-diagonal": lambda: _differ(grid[:: side + 1]),
        "rising-diagonal": lambda: _differ(grid[side - 1 : -1 : side - 1]),
        "anti-knight": lambda: all(low != high for low, high in pairs([1, 2])),
        "anti-king": lambda: all(low != high for low, high in pairs([1, 1])),
        "disjoint-groups": lambda: all(map(_differ, zip(*boxes, strict=True))),
        "non-consecutive": lambda: all(low + 1 != high for low, high in pairs([0, 1], "difference", "ratio")),
        "negative-ratio": lambda: all(2 * low != high for low, high in pairs([0, 1], "difference", "ratio")),
        "negative-xv": lambda: all(low + high not in (5, 10) for low, high in pairs([0, 1], "xv")),
    }[sort]()


def _filling(digits):
    first, last = sorted((digits.index(1), digits.index(len(digits))))
    return sum(digits[first + 1 : last])


def holds(clue, grid, side, clues=()):
    if clue.sort in EVERYWHERE:
        return holds_everywhere(clue.sort, grid, side, clues)
    digits, values = [grid[cell] for cell in clue.cells], list(clue.values)
    low, high, ends = min(digits), max(digits), sorted((digits[0], digits[-1]))
    return {
        "cage": lambda: _differ(digits) and values in ([], [sum(digits)]),
        "extra-region": lambda: _differ(digits),
        "odd": lambda: low % 2 == 1,
        "even": lambda: low % 2 == 0,
        "one-of": lambda: low in values,
        "difference": lambda: high - low == values[0],
        "ratio": lambda: high == low * values[0],
        "xv": lambda: high + low == values[0],
        "quadruple": lambda: all(digits.count(value) >= values.count(value) for value in values),
        "little-killer": lambda: sum(digits) == values[0],
        "sandwich": lambda: _filling(digits) == values[0],
        "arrow": lambda: int("".join(map(str, digits[: values[0]]))) == sum(digits[values[0] :]),
        "thermometer": lambda: all(one < other for one, other in pairwise(digits)),
        "whisper": lambda: all(abs(one - other) >= values[0] for one, other in pairwise(digits)),
        "renban": lambda: sorted(digits) == list(range(low, low + len(digits))),
        "palindrome": lambda: digits == digits[::-1],
        "between-line": lambda: all(ends[0] < digit < ends[1] for digit in digits[1:-1]),
    }[clue.sort]()


def _walk(rng, side, length, steps):
    cells = [rng.randrange(side * side)]
    for _ in range(length - 1):
        onward = [cell for cell in range(side * side) if _distance(side, cells[-1], cell) in steps]
        cells.append(rng.choice([cell for cell in onward if cell not in cells] or cells))
    return tuple(dict.fromkeys(cells))


def _guess(rng, sort, grid, side):
    start, line = rng.randrange(side - 1), rng.randrange(side)
    if sort == "sandwich":
        cells = rng.choice([range(line * side, line * side + side), range(line, side * side, side)])
        return VariantClue(sort, tuple(cells), (_filling([grid[cell] for cell in cells]),))
    if sort == "little-killer":
        cells = rng.choice(
            [range(start + 1, (start + 1) * side + 1, side - 1), range(start, (side - start) * side, side + 1)]
        )
        return VariantClue(sort, tuple(cells), (sum(grid[cell] for cell in cells),))
    if sort == "quadruple":
        corner = start * side + rng.randrange(side - 1)
        cells = tuple(corner + down * side + across for down, across in product(range(2), repeat=2))
        return VariantClue(sort, cells, tuple(sorted(rng.sample([grid[cell] for cell in cells], rng.randint(1, 4)))))
    fewest, most = SIZES[sort]
    length = side if sort == "extra-region" else rng.randint(max(fewest, 2), 5) if most not in (1, 2) else most
    cells = _walk(rng, side, min(length, side), [[0, 1]] if most == 2 or sort == "cage" else [[0, 1], [1, 1]])
    values = {
        "cage": [sum(grid[cell] for cell in cells)],
        "one-of": sorted(rng.sample(range(1, side + 1), 3)),
        "difference": [1],
        "ratio": [2],
        "xv": [rng.choice([5, 10])],
        "arrow": [1 + (len(cells) > 4)],
        "whisper": [(side + 1) // 2],
    }
    return VariantClue(sort, cells, tuple(values.get(sort, ())))


def random_clue(rng, sort, grid, side):
    """One that is true of the grid, if a few hundred tries find one."""
    guesses = (_guess(rng, sort, grid, side) for _ in range(400))
    return next((clue for clue in guesses if len(clue.cells) >= SIZES[sort][0] and holds(clue, grid, side)), None)


def random_grid(rng, side, everywhere=()):
    """It keeps those rules, which some grid of this size must be able to do."""
    empty = with_clues(usual_boxes(side), map(VariantClue, everywhere), [0] * side * side)
    while True:
        seeds = mask_of(rng.sample(bits(empty.start.open), side // 2))
        if not empty.start.after(seeds).clashes and (found := next(solutions(type(empty)(empty.layout, seeds)), 0)):
            return Sudoku(layout(usual_boxes(side), False), found).digits(found)


def with_few_givens(rng, clues, grid, side):
    """Givens are dropped for as long as one solution is left. A large grid keeps some, so that counts stay quick."""
    digits = list(grid)
    for cell in rng.sample(range(side * side), min(side * side, 60)):
        fewer = [0 if other == cell else digit for other, digit in enumerate(digits)]
        if len(list(islice(solutions(with_clues(usual_boxes(side), clues, fewer)), 2))) == 1:
            digits = fewer
    return with_clues(usual_boxes(side), clues, digits)
