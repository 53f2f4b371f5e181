import pytest

from rizume.engine.kinds import registry
from rizume.engine.model.step import Step
from rizume.formats.reading import Reading
from rizume.jobs.exporting import drawing
from rizume.puzzles.sudoku.variants.clue import EVERYWHERE
from rizume.puzzles.sudoku.variants.figures import LINES as ROUTES
from rizume.settings import Settings
from rizume.view.page.table import table
from rizume.view.scenes.scene import scene
from rizume.view.terminal.canvas import plain
from rizume.view.text.report import Report, opening_notes
from rizume.view.vector.drawing import Drawing
from rizume.view.vector.shapes import Label
from rizume.view.words import Words
from tests.view.variants import KILLER, LINES, SIGNS

RAREST = """cages: r1c1 r3c3
extra-regions: r5c5 r7c7
one-of: r9c9 = 1 2
black-dots: r8c1 r8c2 = 3
whispers: r4c1 r4c2 = 4
palindromes: r6c1-r6c3
between-lines: r9c1-r9c3
arrows: r2c5 r2c4 = r1c4 r1c5
"""


def variant(clues):
    return Reading().one(f"kind: sudoku\n{clues}")


def notes(puzzle, language="en"):
    return opening_notes(puzzle, Words(language, puzzle))


def rule_named(puzzle, start):
    return next(rule for rule in puzzle.constraints if rule.name.startswith(start))


def place_of(puzzle, step):
    return Words("en", puzzle).say(registry.kind("sudoku").whereabouts(puzzle.start, step))


def test_lines_in_plain_text():
    assert plain(scene(Reading().one(LINES).start, None), marks=False).splitlines() == [
        "    c1  c2  c3  c4",
        "  ┌───────┬───────┐",
        "r1│ ●━━━━━━━╸   · │",
        "  │       │       │",
        "r2│ ○   ╺┅W┅╸   2 │",
        "  ├─│─────┼───────┤",
        "r3│ ╰───→ │ ·   • │",
        "  │       │   ╱R  │",
        "r4│ ·   3 │ •   · │",
        "  └───────┴───────┘",
    ]


def test_signs_in_plain_text():
    assert plain(scene(Reading().one(SIGNS).start, None), marks=False).splitlines() == [
        "      c1  c2  c3  c4",
        "              5↙",
        "    ┌───────┬───────┐",
        "r1 5│ ◍ ○ · │ ·   · │",
        "    │       │     ② │",
        "r2  │ ·   · V ·   · │",
        "    ├───────┼───────┤",
        "r3  │ · ● · │ ·   · │",
        "    │       │ (14)  │",
        "r4  │ ■   · │ ·   · │",
        "    └───────┴───────┘",
    ]


def test_no_two_sorts_of_line_differ_only_in_color():
    assert len({route._replace(hue=None) for route in ROUTES.values()}) == len(ROUTES)


def test_paper_draws_the_signs_that_a_font_may_lack():
    texts = [shape.text for shape in drawing(Reading().one(SIGNS).start).shapes() if isinstance(shape, Label)]
    assert {"2", "V", "14", "5"} <= set(texts) and all(map(str.isascii, texts))


@pytest.mark.parametrize(
    ("cells", "outside"),
    [
        ("r1c3-r3c1", {(-1, 3): "9↙"}),
        ("r3c1-r1c3", {(3, -1): "9↗"}),
        ("r1c1", {(-1, 1): "9↙"}),
        ("r9c1", {(7, -1): "9↘"}),
    ],
)
def test_a_little_killer_points_along_its_cells(cells, outside):
    picture = scene(variant(f"little-killers: {cells} = 9").start, None)
    assert {spot: clue.text for spot, clue in picture.outside.items()} == outside


def test_a_sandwich_gives_way_to_a_little_killer():
    picture = scene(variant("little-killers: r1c3-r3c1 = 9\nsandwiches: c4 = 7").start, None)
    assert picture.outside[9, 3].text == "7"


@pytest.mark.parametrize(
    ("clues", "told"),
    [
        ("cages: r1c1 r3c3 = 9", "The 9 cage at r1c1 has r1c1, r3c3."),
        ("cages: [r1c1 r1c2 = 9, r1c1 r2c1 = 8]", "The 8 cage at r1c1 has r1c1, r2c1."),
        ("white-dots: r1c1 r1c2\nxv: r1c1 r1c2 = V", "r1c1 and r1c2 add up to 5."),
        ("odd: r1c1\nthermometers: r1c1 r1c2", "r1c1 is odd."),
        ("renbans: r1c1 r1c3", "The renban from r1c1 to r1c3 has r1c1, r1c3."),
        ("one-of: r1c1 = 2 5", "r1c1 is 2 or 5."),
    ],
)
def test_what_the_picture_cannot_show_is_spelled_out(clues, told):
    assert notes(variant(clues))[-1] == told


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_sort_has_its_line_in_the_key(language):
    puzzles = [Reading().one(text) for text in (KILLER, LINES, SIGNS)]
    puzzles += [variant(RAREST), variant(f"rules: [{', '.join(EVERYWHERE)}]")]
    for puzzle in puzzles:
        lines = notes(puzzle, language)
        assert len(set(lines)) >= len({clue.sort for clue in puzzle.clues})
        assert all(line.endswith("." if language == "en" else "。") for line in lines)


def test_a_solve_opens_with_the_rules_and_a_plain_sudoku_has_none():
    assert "Thermometer: digits rise from the bulb." in Report(Settings().solve(Reading().one(LINES))).walk_through()
    assert notes(variant("size: 4")) == []


def test_a_step_marks_and_names_the_clue_that_it_reads():
    puzzle = Reading().one(LINES)
    step = Step(because=[rule_named(puzzle, "thermometer")])
    assert [route.start for route in scene(puzzle.start, step).routes if route.role] == ["bulb"]
    assert place_of(puzzle, step) == "the thermometer from r1c1 to r1c3"


def test_the_rule_of_45_shows_its_house_its_cages_and_its_innie():
    puzzle = Reading().one(KILLER)
    step = Step(because=[puzzle.lemma("45:box1:1")])
    picture = scene(puzzle.start, step)
    shades = {cell.name: cell.shade for cell in picture.cells.values() if cell.shade}
    assert shades == {"r1c1": "cover", "r1c2": "cover", "r2c1": "cover", "r2c2": "base"}
    assert [cage.role for cage in picture.cages] == ["link", "", "", "", "", ""]
    assert place_of(puzzle, step) == "box 1"


def test_a_screen_reader_is_told_the_cage_of_a_cell():
    puzzle = Reading().one(KILLER)
    assert table(Drawing(scene(puzzle.start, None)), Words("en", puzzle))[1][1] == "1 the 6 cage at r1c1"
