"""The experts' patterns: each drawn on an empty grid, found in real puzzles, and held to its name."""

import csv
import json
import os
import random
from dataclasses import replace
from functools import cache
from itertools import permutations

import pytest

from rizume.engine import clock
from rizume.engine.bits import bits, mask_of, union
from rizume.engine.check.checker import confirm
from rizume.engine.check.claims import StepClaims
from rizume.engine.errors import ProofError
from rizume.engine.kinds import registry
from rizume.engine.model.proof import Weighted
from rizume.engine.solving.ladder import Ladder
from rizume.formats.samples import samples_of
from rizume.generators.sudoku.digger import Digger
from rizume.jobs.verifying import verify
from rizume.puzzles.sudoku.layout import CLASSIC, layout, usual_boxes
from rizume.puzzles.sudoku.picture import draw
from rizume.puzzles.sudoku.puzzle import Sudoku
from rizume.settings import Settings
from rizume.view.words import LANGUAGES, Words
from tests.engine.kernel.positions import LAYOUTS
from tests.support import assert_sound, read, shared, steps_of, stored
from tests.techniques.sudoku.test_patterns import EMPTY, candidates, only
from tests.techniques.sudoku.test_pipelines import shuffled

SEEDS = int(os.environ.get("FUZZ_SEEDS", 2))
PIPELINE = Settings().pipeline_for("sudoku")
EASTER_MONSTER = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1"
FISH = "franken-fish", "mutant-fish"
LARGE = "sk-loop", "msls", "exocet", "tridagon"

LOOP = (
    "r2c1=1256 r2c3=1256 r2c7=1278 r2c9=1278 r1c8=3478 r3c8=3478 r7c8=3456 r9c8=3456 "
    "r8c7=1256 r8c9=1256 r8c1=1278 r8c3=1278 r7c2=3478 r9c2=3478 r1c2=3456 r3c2=3456"
)
CROSSING = " ".join(
    f"r{row}c{column}={by_row}{by_column}"
    for row, by_row in ((1, 12), (2, 34), (4, 13), (7, 24))
    for column, by_column in ((1, 56), (4, 78), (5, 59), (7, 67))
)
#: Columns 3, 4 and 7 have 1, 2 and 3 in row 1, in box 1, in a target, or in two rows.
EXOCET = "r1c1=123 r1c2=123 " + " ".join(
    f"col:{column}:{digit}={band},r{one}c{column},r{other}c{column}"
    for column, band in ((3, "r1c3,r2c3,r3c3"), (4, "r1c4,r2c4"), (7, "r1c7,r3c7"))
    for digit, one, other in ((1, 4, 7), (2, 5, 8), (3, 4, 9))
)
THREE_TRIOS = " ".join(f"r{row + n}c{column + n}=123" for row, column in ((1, 1), (1, 4), (4, 1)) for n in range(3))
TRIDAGON = f"{THREE_TRIOS} r4c6=123 r5c5=123 r6c4=1234"

#: They bring the 7s of a drawing down to the 64 places that a search for fish takes.
IN_CORNER, IN_CENTER = "+r9c9=7", "+r5c5=7"

#: A technique, its drawing, its title, its conclusions, and a candidate that spoils them.
DRAWN = [
    (
        "franken-fish",
        "row:1:7=r1c1,r1c2,r1c5 row:8:7=r8c1,r8c2,r8c5 box:4:7=r4c1,r5c2,r6c1",
        "Franken Swordfish",
        "r2c1=7 r3c1=7 r7c1=7 r9c1=7 r2c2=7 r3c2=7 r7c2=7 r9c2=7 r2c5=7 r3c5=7 r4c5=7 r5c5=7 r6c5=7 r7c5=7 r9c5=7",
        "r8c9=7",
    ),
    (
        "franken-fish",
        f"row:1:7=r1c1,r1c5 box:4:7=r4c1,r5c1,r6c2,r6c3 {IN_CORNER}",
        "Finned Franken X-Wing",
        "r6c5=7",
        "r4c2=7",
    ),
    (
        "mutant-fish",
        f"row:2:7=r2c1,r2c3,r2c8 col:2:7=r1c2,r3c2,r8c2 {IN_CENTER}",
        "Finned Mutant X-Wing",
        "r8c8=7",
        "r2c2=7",
    ),
    ("sk-loop", LOOP, "SK loop", None, "r2c1=9"),
    ("msls", CROSSING, "Multi-sector locked set", None, "r7c7=1"),
    (
        "exocet",
        EXOCET,
        "Junior exocet",
        " ".join(f"{target}={digit}" for target in ("r2c4", "r3c7") for digit in range(4, 10)),
        "r6c4=1",
    ),
    ("exocet", EXOCET, "Junior exocet", None, "r3c4=2"),
    ("tridagon", TRIDAGON, "Tridagon", "r6c4=4", "r1c1=5"),
    ("tridagon", f"{THREE_TRIOS} r4c6=123 r5c5=123 r6c4=1245", "Tridagon", "r6c4=1 r6c4=2", "r1c1=6"),
    (
        "tridagon",
        f"{THREE_TRIOS} r4c6=123 r5c5=1234 r6c4=1234",
        "Tridagon",
        "r4c4=4 r4c5=4 r5c4=4 r5c6=4 r6c5=4 r6c6=4",
        "r4c6=5",
    ),
]


def drawn(drawing, spoiler=0):
    """`+r5c5=7` places a digit, and the rest is as in `only`."""
    placed = candidates(item[1:] for item in drawing.split() if item.startswith("+"))
    gone = only(" ".join(item for item in drawing.split() if not item.startswith("+")))
    return EMPTY.start.after(placed, gone & ~spoiler)


def first_wall(puzzle):
    return Ladder(PIPELINE.suited(puzzle).rows).run(puzzle.start)[1]


def digits_in(**houses):
    """`row2="12"` is those digits throughout row 2."""
    return union(EMPTY.rule_named(f"{name[:3]}:{name[3]}:{d}").scope for name, its in houses.items() for d in its)


@cache
def example(technique):
    state = drawn(next(drawing for name, drawing, *_ in DRAWN if name == technique))
    return state, steps_of(technique, state)[0]


@pytest.mark.parametrize(
    ("technique", "drawing", "title", "concluded", "spoiler"), DRAWN, ids=lambda text: str(text)[:12]
)
def test_a_drawn_pattern_is_found_and_one_more_candidate_spoils_it(technique, drawing, title, concluded, spoiler):
    state = drawn(drawing)
    step = steps_of(technique, state)[0]
    assert_sound(state, step, [])
    assert Words("en", EMPTY).title(step) == title
    assert concluded is None or step.set | step.remove == candidates(concluded.split())
    spoiled = drawn(drawing, candidates([spoiler]))
    assert not [other for other in steps_of(technique, spoiled) if set(other.rules) == set(step.rules)]
    with pytest.raises(ProofError):
        confirm(spoiled, step)


def test_a_locked_set_clears_its_covers_outside_its_cells():
    loop = digits_in(row2="12", row8="12", col2="34", col8="34", box1="56", box9="56", box3="78", box7="78")
    crossing = digits_in(row1="12", row2="34", row4="13", row7="24", col1="56", col4="78", col5="59", col7="67")
    for technique, covers in ("sk-loop", loop), ("msls", crossing):
        state, step = example(technique)
        assert step.remove == covers & state.live & ~union(rule.scope for rule in step.because[:16])


def test_a_candidate_in_two_covers_goes_from_the_set_itself():
    """The 1s of row 1 and of column 1 are both covers."""
    by_rows, by_columns = {1: "12", 4: "3", 7: "4"}, {1: "15", 4: "67", 7: "8"}
    cells = [f"r{row}c{column}={by_rows[row]}{by_columns[column]}" for row in by_rows for column in by_columns]
    state = drawn(" ".join(cells))
    step = steps_of("msls", state)[0]
    assert_sound(state, step, [])
    assert "two of them, so r1c1 cannot be 1." in Words("en", EMPTY).step(step)


def test_a_tridagon_needs_an_odd_number_of_reversing_boxes():
    for columns in permutations((4, 5, 6)):
        first, second, third = (f"r{row}c{column}" for row, column in zip((4, 5, 6), columns, strict=True))
        steps = steps_of("tridagon", drawn(f"{THREE_TRIOS} {first}=123 {second}=123 {third}=1234"))
        assert bool(steps) == (columns in [(6, 5, 4), (5, 4, 6), (4, 6, 5)])


@pytest.mark.parametrize(
    ("technique", "drawing"),
    [
        ("franken-fish", f"row:2:7=r2c2,r2c8 row:8:7=r8c2,r8c8 {IN_CENTER}"),
        ("franken-fish", f"row:2:7=r2c2,r2c8 row:8:7=r8c2,r8c8,r8c9 {IN_CENTER}"),
        ("franken-fish", f"box:1:7=r1c1,r1c2 {IN_CENTER}"),
        ("mutant-fish", f"row:2:7=r2c1,r2c8 col:2:7=r1c2,r8c2 {IN_CENTER}"),
        ("mutant-fish", DRAWN[0][1]),
        ("msls", " ".join(f"r{row}c{column}=123" for row in (1, 4, 7) for column in (1, 4, 7))),
    ],
    ids=["x-wing", "finned-x-wing", "pointing", "kite", "franken", "three-naked-triples"],
)
def test_a_smaller_or_plainer_pattern_keeps_its_own_name(technique, drawing):
    assert not steps_of(technique, drawn(drawing))


def test_easter_monster_opens_with_its_loop():
    state = first_wall(read(EASTER_MONSTER))
    step = PIPELINE.ladder.first(state)
    assert (step.technique, step.remove.bit_count()) == ("sk-loop", 13)
    assert all(other.remove & ~step.remove for other in steps_of("msls", state))


def test_loki_has_one_guardian():
    state = first_wall(samples_of("sudoku")["loki"].read())
    assert [state.puzzle.names(step.set) for step in steps_of("tridagon", state)] == [["r8c8=1"]]


def found_in(puzzle):
    """For each technique, how much its first step concludes."""
    state, found = first_wall(puzzle), {}
    for technique in FISH + LARGE:
        for step in steps_of(technique, state)[:1]:
            assert_sound(state, step, [])
            found[technique] = (step.set | step.remove).bit_count()
    return found


@pytest.mark.parametrize("technique", FISH + LARGE)
def test_a_shuffled_and_transposed_copy_has_the_same_patterns(technique):
    puzzle = next(sample for sample in samples_of("sudoku").values() if sample.shows == technique).read()
    found = found_in(puzzle)
    assert technique in found
    assert found_in(shuffled(puzzle, random.Random(1))) == found


@pytest.mark.parametrize("sample", ["mutant-fish", "sk-loop", "msls", "exocet", "loki"])
def test_the_short_path_of_a_sample_uses_its_pattern_and_verifies(sample):
    listed = samples_of("sudoku")[sample]
    trace = Settings().explain(listed.read())
    assert listed.shows in [step.technique for step in trace.steps]
    verify(stored(trace))


def test_most_of_the_hardest_puzzles_open_with_a_pattern():
    with shared("corpora/sudoku-hardest.csv").open() as file:
        puzzles = [read(case["puzzle"]) for case in csv.DictReader(file)]
    found = [found_in(puzzle) for puzzle in puzzles]
    assert sum("exocet" in its for its in found) >= 7 and any("sk-loop" in its and "msls" in its for its in found)
    assert [found_in(shuffled(puzzle, random.Random(2))) for puzzle in puzzles] == found


def test_the_fish_of_the_catalog_are_found():
    for case in map(json.loads, shared("corpora/sudoku-fish.jsonl").read_text().splitlines()):
        state = read(case["position"]).start
        removed = union(step.remove for name in case["techniques"] for step in steps_of(name, state))
        assert set(case["remove"]) <= set(state.puzzle.names(removed))


# Soundness on every layout


def one_thin_layer(grid, rng):
    """Everything is possible, but that the first digit has only its true places and some others."""
    solution = Digger(grid, rng).full_grid()
    gone = mask_of(cell for cell in range(grid.area) if rng.random() > 2.2 / grid.side) & ~solution
    return Sudoku(grid, 0).start.after(remove=gone), solution


def removable_by_fish(state):
    """The slow way: where supposing the first digit leaves n houses different places that n - 1 houses hold."""
    grid = state.puzzle.layout
    places = state.open & grid.all_cells
    found = 0
    for target in bits(places):
        houses = [house.cells & places for house in grid.houses]
        left = [its & ~grid.peers[target] for its in houses if its and not its >> target & 1]
        if is_overfull(grid, left, 0, 0):
            found |= 1 << target
    return found


def is_overfull(grid, left, body, count):
    """Whether so many bases, or up to four with some of those that are left, fit in fewer houses."""
    if count and fit(grid, body, count - 1):
        return True
    if count == 4 or not fit(grid, body, 3):
        return False
    return any(is_overfull(grid, left[n:], body | own, count + 1) for n, own in enumerate(left, 1) if not own & body)


def fit(grid, cells, count):
    if not cells or not count:
        return not cells
    return any(fit(grid, cells & ~house.cells, count - 1) for house in grid.houses_of[bits(cells)[0]])


def test_all_fish_together_remove_what_a_slow_search_does():
    plain = ["hidden-single", "pointing", "claiming", "x-wing", "swordfish", "jellyfish"]
    others = ["two-string-kite", "turbot-fish", "skyscraper", "finned-x-wing", "finned-swordfish", "finned-jellyfish"]
    ladder = Ladder([row for row in PIPELINE.rows if row.technique.name in plain])
    found = 0
    for seed in range(2 * SEEDS):
        state, _ = one_thin_layer(CLASSIC, random.Random(seed))
        while step := ladder.first(state):
            state = state.after(step.set, step.remove)
        removed = union(step.remove for name in [*FISH, *others] for step in steps_of(name, state))
        assert removed & CLASSIC.all_cells == removable_by_fish(state)
        found |= removed
    assert found


def few_marks(grid, rng):
    """No clues, and in each cell its true digit with one or two others, which are mostly the same three."""
    solution = Digger(grid, rng).full_grid()
    digits = [*range(grid.side), *[0, 1, 2] * rng.randrange(grid.side)]
    extra = [rng.choice(digits) * grid.area + cell for cell in range(grid.area) for _ in range(rng.randint(1, 2))]
    return Sudoku(grid, 0, 0, solution | mask_of(extra)).start, solution


@pytest.mark.parametrize("name", LAYOUTS)
def test_no_step_is_false_on_any_layout(name):
    checked = 0
    for seed in range(2 * SEEDS):
        for position in one_thin_layer, few_marks:
            state, solution = position(LAYOUTS[name], random.Random(seed))
            for technique in FISH + LARGE:
                for step in steps_of(technique, state)[:2]:
                    assert_sound(state, step, [solution])
                    checked += 1
    assert checked or name == "4"  # which has no room for any


def with_cells_traded(rng):
    """The classic boxes, but that some cells have changed theirs. It may have diagonals too."""
    boxes = list(CLASSIC.boxes)
    for _ in range(rng.randrange(3)):
        one, other = rng.sample(range(81), 2)
        boxes[one], boxes[other] = boxes[other], boxes[one]
    return layout(tuple(boxes), rng.random() < 0.5)


@pytest.mark.parametrize("technique", FISH + LARGE)
def test_the_checker_confirms_what_is_left_of_a_drawing_on_other_boxes(technique):
    classic, _ = example(technique)
    checked = 0
    for seed in range(5 * SEEDS):
        rng = random.Random(seed)
        stray = mask_of(rng.sample(bits(classic.open), 10)) if seed % 2 else 0
        state = Sudoku(with_cells_traded(rng), classic.held, 0, classic.live & ~stray).start
        for step in steps_of(technique, state)[:2]:
            assert_sound(state, step, [])
            checked += 1
    assert checked


@pytest.mark.parametrize("technique", ["msls", "exocet", "tridagon"])
def test_a_drawing_is_found_on_a_wider_grid(technique):
    """The new columns are 4, 8 and 12, and the new rows come last. They keep no candidate of a cited rule."""
    classic, step = example(technique)
    wide = Sudoku(layout(usual_boxes(12)), 0)

    def moved(candidates):
        spots = [(candidate // 81, *divmod(candidate % 81, 9)) for candidate in bits(candidates)]
        return mask_of(144 * digit + 12 * row + column + column // 3 for digit, row, column in spots)

    read_rules = [rule for rule in step.because if rule.name.startswith("cell") or technique == "exocet"]
    kept = [moved(rule.scope & classic.live) for rule in read_rules]
    gone = union(group & ~its for its in kept for group in wide.groups.masks if not its & ~group)
    state = wide.start.after(remove=gone)
    found = steps_of(technique, state)[0]
    assert_sound(state, found, [])
    assert not moved(step.set | step.remove) & ~(found.set | found.remove)


@pytest.mark.parametrize("technique", FISH + LARGE)
def test_a_search_of_a_large_grid_looks_at_the_clock(technique):
    grid = layout(usual_boxes(12))
    state, _ = one_thin_layer(grid, random.Random(0))
    wide = union(grid.in_cells(1 << cell, range(3, 12)) for cell in range(grid.area))
    with pytest.raises(clock.OutOfTime), clock.limit(None, lambda: True):
        steps_of(technique, state if technique in FISH else state.puzzle.start.after(remove=wide))


# Words, pictures and names


@pytest.mark.parametrize("technique", FISH + LARGE)
def test_the_reasoning_keeps_the_result_back(technique):
    state, step = example(technique)
    for language in LANGUAGES:
        words = Words(language, state.puzzle)
        assert "{" not in words.reasoning(step) and words.result(step) not in words.reasoning(step)
        assert words.result(step) in words.step(step)


def test_the_picture_shades_the_cells_of_a_set_and_not_its_covers():
    state, step = example("sk-loop")
    shaded = {cell.name for cell in draw(state, step).cells.values() if cell.shade}
    assert shaded == {item.partition("=")[0] for item in LOOP.split()}


def labels():
    return StepClaims(registry.techniques("sudoku"), PIPELINE)


@pytest.mark.parametrize("technique", FISH + LARGE)
def test_a_step_passes_under_its_own_name_and_under_no_other(technique):
    state, step = example(technique)
    labels().confirm(state, step)
    for other in set(FISH + LARGE) - {technique}:
        with pytest.raises(ProofError, match="not that of"):
            labels().confirm(state, replace(step, technique=other))
    with pytest.raises(ProofError, match="does not rate"):
        labels().confirm(state, replace(step, rating=round(step.rating + 0.1, 1)))


@pytest.mark.parametrize("technique", FISH + LARGE)
def test_the_checker_refuses_a_conclusion_too_many_and_a_rule_too_few(technique):
    state, step = example(technique)
    with pytest.raises(ProofError):
        confirm(state, replace(step, remove=step.remove | candidates(["r9c9=9"])))
    rules = step.because[1:]
    proof = Weighted([pair for pair in step.proof.factors if pair[0] in rules]) if step.proof else None
    with pytest.raises(ProofError):
        confirm(state, replace(step, because=rules, proof=proof))
