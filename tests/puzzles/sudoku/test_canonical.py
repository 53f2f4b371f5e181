from itertools import permutations, product
from random import Random

import pytest

from rizume.engine.errors import InputError
from rizume.engine.solving.oracle import solutions
from rizume.jobs.duplicates import key_of
from rizume.puzzles.sudoku import canonical
from rizume.puzzles.sudoku.layout import layout, regular_boxes
from rizume.puzzles.sudoku.puzzle import Sudoku
from rizume.puzzles.sudoku.variants.clue import EVERYWHERE, VariantClue
from rizume.puzzles.sudoku.variants.puzzle import with_clues
from tests.puzzles.sudoku.random_variants import DRAWN, holds, random_clue
from tests.support import read

SMALL = regular_boxes(2, 2)
LINE_ORDERS = [order for order in permutations(range(4)) if {*order[:2]} in ({0, 1}, {2, 3})]
#: Each gives the place that each cell of a 4×4 goes to.
SHUFFLES = [
    *([4 * row + column for row in rows for column in columns] for rows, columns in product(LINE_ORDERS, repeat=2)),
    *([4 * column + row for row in rows for column in columns] for rows, columns in product(LINE_ORDERS, repeat=2)),
]
EMPTY = Sudoku(layout(SMALL), 0)
GRIDS = [EMPTY.digits(solution) for solution in solutions(EMPTY)]
QUARTER_TURN = [4 * column + 3 - row for row in range(4) for column in range(4)]
MIRROR = [4 * row + 3 - column for row in range(4) for column in range(4)]


def moved(digits, places, names=range(5)):
    return [names[digit] for _, digit in sorted(zip(places, digits, strict=True))]


def renamed_in_order(digits):
    names = list(dict.fromkeys([0, *digits]))
    return tuple(map(names.index, digits))


def test_keys_agree_with_trying_every_shuffle():
    rng, pairs = Random(1), set()
    for _ in range(150):
        kept = rng.sample(range(16), rng.choice([0, 1, 2, 3, 3, 4, 4, 13, 14, 15, 16]))
        digits = [digit if cell in kept else 0 for cell, digit in enumerate(rng.choice(GRIDS))]
        least = min(renamed_in_order(moved(digits, places)) for places in SHUFFLES)
        pairs.add((least, key_of(Sudoku.from_digits(digits, layout(SMALL)))))
    assert len(pairs) == len({least for least, _ in pairs}) == len({key for _, key in pairs}) > 30


def shuffled_lines(rng, chutes, lines):
    return [
        chute * lines + line for chute in rng.sample(range(chutes), chutes) for line in rng.sample(range(lines), lines)
    ]


@pytest.mark.parametrize(("tall", "wide"), [(2, 3), (3, 3), (3, 4), (4, 4)])
@pytest.mark.parametrize("share", [0, 0.02, 0.3, 1])
def test_a_shuffled_and_transposed_pattern_is_a_copy(tall, wide, share):
    rng, side = Random(1), tall * wide
    full = [[(row * wide + row // tall + column) % side + 1 for column in range(side)] for row in range(side)]
    grid = [[digit if rng.random() < share else 0 for digit in row] for row in full]
    rows, columns = shuffled_lines(rng, wide, tall), shuffled_lines(rng, tall, wide)
    names = [0, *rng.sample(range(1, side + 1), side)]
    original = Sudoku.from_digits([digit for row in grid for digit in row], layout(regular_boxes(tall, wide)))
    digits = [names[grid[row][column]] for column in columns for row in rows]
    assert key_of(original) == key_of(Sudoku.from_digits(digits, layout(regular_boxes(wide, tall))))


def moved_clue(clue, places):
    if clue.sort.endswith("diagonal"):
        first = places[0 if clue.sort == "falling-diagonal" else 3]
        return VariantClue("falling-diagonal" if first in (0, 15) else "rising-diagonal")
    return clue._replace(cells=[places[cell] for cell in clue.cells])


@pytest.mark.parametrize("sort", [*DRAWN, *EVERYWHERE])
def test_a_variant_may_be_turned_and_no_copy_has_more_solutions(sort):
    rng = Random(sort)
    first = rng.choice(GRIDS)
    clue = VariantClue(sort) if sort in EVERYWHERE else random_clue(rng, sort, first, 4)
    digits = [1, *[0] * 8, 2, *[0] * 6] if sort in EVERYWHERE else [first[0], *[0] * 9, first[10], *[0] * 5]

    def key_and_count(places, names=range(5)):
        its, givens = moved_clue(clue, places), moved(digits, places, names)
        fitting = [grid for grid in GRIDS if all(given in (0, grid[cell]) for cell, given in enumerate(givens))]
        return key_of(with_clues(SMALL, [its], givens)), sum(holds(its, grid, 4) for grid in fitting)

    original = key_and_count(range(16))
    assert key_and_count(QUARTER_TURN) == key_and_count(MIRROR) == original
    for places in [*rng.sample(SHUFFLES, 10), *[range(16)] * 10]:
        try:
            key, count = key_and_count(places, [0, *rng.sample(range(1, 5), 4)])
        except InputError:
            continue
        assert key != original[0] or count == original[1]


def variant(givens, rules):
    rows = [givens.ljust(36, ".")[start : start + 6] for start in range(0, 36, 6)]
    return key_of(read("kind: sudoku\ngivens: |\n" + "".join(f"  {row}\n" for row in rows) + rules))


@pytest.mark.parametrize(
    ("rules", "other_givens", "is_copy"),
    [
        ("thermometers: [r3c1-r3c3]", "13", False),
        ("cages: [r3c1 r3c2 = 7]", "13", False),
        ("cages: [r3c1 r3c2]", "53", True),
        ("rules: [anti-knight]", "53", True),
        ("rules: [anti-knight]", "1.2", False),
        ("even: [r3c1]", "34", True),
        ("even: [r3c1]", "35", False),
        ("renbans: [r3c1-r3c3]", "65", True),
        ("renbans: [r3c1-r3c3]", "23", False),
    ],
)
def test_digits_are_relabeled_only_as_far_as_the_rules_allow(rules, other_givens, is_copy):
    assert (variant("12", rules) == variant(other_givens, rules)) == is_copy


def test_a_thermometer_has_a_direction_and_a_renban_has_none():
    assert variant("1", "thermometers: [r3c1-r3c3]") != variant("1", "thermometers: [r3c3-r3c1]")
    assert variant("1", "renbans: [r3c1-r3c3]") == variant("1", "renbans: [r3c3-r3c1]")


def test_a_jigsaw_is_turned_with_its_boxes():
    boxes, digits = [0, 0, 0, 1, 2, 0, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3], [1, 2, *[0] * 14]
    turned = layout(tuple(moved(boxes, QUARTER_TURN, [2, 0, 3, 1])))
    key = key_of(Sudoku.from_digits(digits, layout(tuple(boxes))))
    assert key == key_of(Sudoku.from_digits(moved(digits, QUARTER_TURN, [0, 4, 3, 2, 1]), turned))
    assert key != key_of(Sudoku.from_digits(digits, layout(SMALL)))


def test_pencil_marks_count():
    def without(*names):
        return key_of(EMPTY.with_entries(0, EMPTY.start.live - sum(1 << EMPTY.candidate(name) for name in names)))

    assert key_of(EMPTY) == without() != without("r1c1=1") == without("r3c2=4")
    assert without("r1c1=1", "r1c2=1") != without("r1c1=1", "r1c2=2")


def test_the_short_way_and_the_graph_find_the_same_copies():
    rng, plain = Random(1), layout(regular_boxes(3, 3))
    full = [(row * 3 + row // 3 + column) % 9 + 1 for row in range(9) for column in range(9)]
    pairs = set()
    for _ in range(200):
        kept = rng.sample(range(81), rng.choice([3, 4, 5, 25]))
        digits = [digit if cell in kept else 0 for cell, digit in enumerate(full)]
        rows, columns = shuffled_lines(rng, 3, 3), shuffled_lines(rng, 3, 3)
        places = [9 * column + row for row in rows for column in columns]
        for each in digits, moved(digits, places, [0, *rng.sample(range(1, 10), 9)]):
            puzzle = Sudoku.from_digits(each, plain)
            pairs.add((repr(canonical._graph_form(puzzle)), repr(canonical.canonical_form(puzzle))))
    assert len(pairs) == len({graph for graph, _ in pairs}) == len({form for _, form in pairs}) < 200
    assert sum(graph != form for graph, form in pairs) > 50
