"""A count of clues, a symmetry and a drawn pattern."""

from random import Random

import pytest

import rizume
from rizume.engine.errors import InputError
from rizume.engine.kinds.placement import MOTIONS
from rizume.generators.numberlink.plan import plan_for
from rizume.jobs.generating import Request, make_one
from tests.generators.test_generate import made

HEART = """\
.xx...xx.
x..x.x..x
x...x...x
x.......x
x.......x
.x.....x.
.xx...xx.
...x.x...
....x...."""
#: What each symmetry leaves as it is, on rows of cells.
IMAGES = {
    "turn": lambda rows: [row[::-1] for row in rows[::-1]],
    "quarter-turn": lambda rows: [list(column) for column in zip(*rows[::-1], strict=True)],
    "mirror": lambda rows: [row[::-1] for row in rows],
    "flip": lambda rows: rows[::-1],
    "diagonal": lambda rows: [list(column) for column in zip(*rows, strict=True)],
    "antidiagonal": lambda rows: [list(column[::-1]) for column in zip(*rows, strict=True)][::-1],
}
COMBINED = {"none": [], "mirrors": ["mirror", "flip"], "diagonals": ["diagonal", "antidiagonal"], "all": list(IMAGES)}


def is_symmetric(rows, symmetry):
    return all(IMAGES[name](rows) == rows for name in COMBINED.get(symmetry, [symmetry]))


def sudoku_rows(trace):
    side, digits = trace.puzzle.layout.side, trace.puzzle.digits(trace.puzzle.givens)
    return [list(map(bool, digits[start : start + side])) for start in range(0, side * side, side)]


def pencil_rows(trace, lines):
    return [[(row, column) in trace.puzzle.clues for column in lines] for row in lines]


def drawn(text):
    return [[sign == "x" for sign in row] for row in text.replace("/", "\n").split()]


@pytest.mark.parametrize("symmetry", MOTIONS)
def test_sudoku_in_each_symmetry_with_a_count(symmetry):
    trace = made("sudoku", options={"symmetry": symmetry, "clues": "28"})
    assert is_symmetric(sudoku_rows(trace), symmetry) and trace.puzzle.count_clues() == 28


@pytest.mark.parametrize(("side", "clues", "band"), [(9, 22, None), (9, 36, "hard"), (6, 9, "easy"), (12, 60, None)])
def test_sudoku_with_so_many_clues(side, clues, band):
    trace = made("sudoku", size=(side, side), band=band, options={"clues": str(clues)})
    assert trace.puzzle.count_clues() == clues and band in (None, trace.grade.band)


def test_a_heart_that_needs_a_technique():
    trace = made("sudoku", needs="pointing", options={"pattern": HEART})
    assert sudoku_rows(trace) == drawn(HEART) and trace.grade.hardest == "pointing"


@pytest.mark.parametrize(
    ("kind", "lines"),
    [
        *((kind, range(5)) for kind in ("akari", "hashi", "nurikabe", "shikaku", "slitherlink")),
        ("skyscrapers", range(-1, 5)),
    ],
)
def test_pencil_puzzles_with_a_symmetry_and_a_count_and_then_in_that_pattern(kind, lines):
    side = 4 if kind == "skyscrapers" else len(lines)
    count = 18 if kind == "slitherlink" else 6
    trace = made(kind, size=(side, side), options={"symmetry": "mirror", "clues": str(count)})
    rows = pencil_rows(trace, lines)
    assert is_symmetric(rows, "mirror") and trace.puzzle.count_clues() == count
    pattern = "/".join("".join("x" if cell else "." for cell in row) for row in rows)
    assert pencil_rows(made(kind, 2, options={"pattern": pattern}), lines) == rows


def test_masyu_with_a_symmetry():
    assert is_symmetric(pencil_rows(made("masyu", size=(5, 5), options={"symmetry": "turn"}), range(5)), "turn")


def test_kakuro_with_its_black_cells_drawn_or_symmetric():
    blacks = "xxxxx/xx..x/x..../x..../xx..x"
    assert pencil_rows(made("kakuro", options={"pattern": blacks}), range(5)) == drawn(blacks)
    assert is_symmetric(
        pencil_rows(made("kakuro", size=(6, 6), options={"symmetry": "diagonal"}), range(6)), "diagonal"
    )


@pytest.mark.parametrize(("kind", "options"), [("kenken", {}), ("sudoku", {"variant": "killer"})])
def test_cages_with_a_symmetry_and_a_count(kind, options):
    puzzle = made(kind, size=(6, 6), options=options | {"symmetry": "mirror", "clues": "15"}).puzzle
    if kind == "kenken":
        cages = {frozenset(clue.spots) for clue in puzzle.clues.values()}
    else:
        cages = {frozenset(divmod(cell, 6) for cell in clue.cells) for clue in puzzle.clues}
    assert len(cages) == 15 and cages == {frozenset((row, 5 - column) for row, column in cage) for cage in cages}


def test_a_killer_with_its_given_digits_drawn():
    givens = "x..x/..../..../x..x"
    assert sudoku_rows(made("sudoku", options={"variant": "killer", "pattern": givens})) == drawn(givens)


def test_magic_squares():
    def rows(**options):
        givens = made("magic", options=options).puzzle.givens
        return [[given is not None for given in givens[start : start + 4]] for start in range(0, 16, 4)]

    assert rows(pattern="xx.x/x..x/.x../x.x.") == drawn("xx.x/x..x/.x../x.x.")
    mirrored = rows(symmetry="flip", clues="10")
    assert is_symmetric(mirrored, "flip") and sum(map(sum, mirrored)) == 10


def test_numberlink_in_a_mirror():
    text = made("numberlink", size=(7, 7), options={"symmetry": "mirror", "clues": "10"}).puzzle.write()
    rows = [[cell != "0" for cell in line.split()] for line in text.splitlines()]
    assert is_symmetric(rows, "mirror") and sum(map(sum, rows)) == 10


@pytest.mark.parametrize("seed", range(4))
def test_numberlink_takes_from_a_range_a_count_that_its_half_turn_can_have(seed):
    order = Request("numberlink", (12, 12), options={"symmetry": "turn", "clues": "16..22"}).order()
    assert plan_for(order, Random(seed)).pairs in (8, 10)


def test_kinds_that_have_only_a_count():
    assert made("map", options={"clues": "12"}).puzzle.count_clues() == 12
    assert made("logic", size=(3, 4), options={"clues": "5"}).puzzle.count_clues() == 5
    assert sum(map(str.isdigit, made("arithmetic", size=(2, 2), options={"clues": "6"}).puzzle.write())) == 6


@pytest.mark.parametrize(
    ("kind", "size", "options", "says"),
    [
        ("sudoku", None, {"clues": "16"}, "fewer than 17"),
        ("sudoku", None, {"clues": "81"}, "no cell to fill"),
        ("sudoku", None, {"clues": "99"}, "only 81 cells"),
        ("sudoku", None, {"clues": "22..23", "symmetry": "quarter-turn"}, "21, 24"),
        ("sudoku", None, {"pattern": "." * 18 + "x" * 63}, "rows 1 and 2 have no clue"),
        ("sudoku", None, {"pattern": "xxx.x.xxx" * 9}, "columns 4 and 6 have no clue"),
        ("sudoku", None, {"pattern": HEART, "symmetry": "turn"}, "has r1c2 but not r9c8"),
        ("sudoku", None, {"pattern": HEART, "clues": "25"}, "has 24 clues"),
        ("sudoku", (6, 6), {"pattern": HEART}, "it is 9×9, and the board is 6×6"),
        ("sudoku", None, {"variant": "killer", "clues": "41"}, "12 to 40 cages"),
        ("slitherlink", (6, 5), {"symmetry": "diagonal"}, "needs a square"),
        ("numberlink", None, {"clues": "15"}, "twice as many"),
        ("hashi", None, {"pattern": HEART}, "no bridges"),
        ("nurikabe", None, {"pattern": HEART}, "r1c2 and r1c3 would be on one island"),
        ("kakuro", None, {"pattern": "xxxx/x.x./x.../x..."}, "from r2c2 has a length of 1"),
        ("magic", None, {"pattern": "x.../..../..../...x", "numbers": "any"}, "never decide"),
        ("hitori", None, {"clues": "9"}, "--clues does not apply to making hitori"),
        ("nonogram", None, {"symmetry": "turn"}, "--symmetry does not apply"),
        ("map", None, {"pattern": HEART}, "--pattern does not apply"),
    ],
)
def test_what_is_plainly_impossible_is_refused(kind, size, options, says):
    with pytest.raises(InputError, match=says):
        make_one(Request(kind, size, options=options, tries=1), 1)


def test_the_api_takes_a_pair_a_path_and_rows(tmp_path):
    (tmp_path / "heart.txt").write_text(HEART)
    patterns = HEART, tmp_path / "heart.txt", HEART.split(), drawn(HEART)
    assert len({str(rizume.generate("sudoku", pattern=pattern, seed=1)[0]) for pattern in patterns}) == 1
    (result,) = rizume.generate("sudoku", clues=(30, 32), seed=1)
    assert 30 <= sum(map(str.isdigit, result.record["puzzle"])) <= 32
