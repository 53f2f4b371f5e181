import pytest

from rizume.engine.errors import InputError
from rizume.formats.reading import Reading
from tests.support import read

LAKE = {("North", "East"), ("North", "South"), ("East", "South"), ("South", "West")}


def borders_of(puzzle):
    return {(puzzle.regions[one], puzzle.regions[other]) for one, other in puzzle.borders}


@pytest.mark.parametrize(
    "text",
    [
        "North: East, South\nEast: South\nSouth: West",
        "Around the lake\n\nNorth: East South\nEast: North South\n\n# more\nSouth: West\n\nHave fun",
        "- North: East and South.\n- East: South.\n- South: North, East, and West.",
        "1. North -> East, South\n2. East -> South\n3. South -> West",
        "North borders East and South\nEast borders North, South\nSouth borders West",
        "North：East、South\nEast：South\nSouth：West\nWest：なし",
        "North: East South; East: South; South: West",
        "North: East,\n   South\nEast: South\nSouth: West\nWest:",
        "lake = {\n  'North': ['East', 'South'],\n  'East': ['South'],\n  'South': ['West'],\n}",
        '{\n  "North": ["East", "South"],\n  "East": ["South"],\n  "South": ["West"]\n}',
        "Title: The lake\nSource: an atlas\nNeighbors:\n  North: East, South\n  East: South\n  South: West",
        "```\nNorth: East; South\nEast: South\nSouth: West\n```",
    ],
)
def test_a_list_reads_however_it_was_typed(text):
    puzzle = read(text)
    assert (borders_of(puzzle), len(puzzle.regions), len(puzzle.colors)) == (LAKE, 4, 3)


def test_names_may_have_several_words_and_an_and():
    puzzle = read("Croatia: Serbia, Bosnia and Herzegovina\nSerbia: Bosnia and Herzegovina, North Macedonia\nMalta: -")
    assert puzzle.regions == ["Croatia", "Serbia", "Bosnia and Herzegovina", "North Macedonia", "Malta"]


def test_a_line_or_the_option_gives_the_colors():
    assert read("Colors: teal, tan\nA: B\nB: C").colors == ["teal", "tan"]
    assert len(read("A: B\nB: C", colors=5).colors) == 5


def test_remarks_that_repeat_a_word_are_no_map():
    assert read("Puzzle: Puzzle 1\nLevel: Easy\n5" + "." * 80).kind == "sudoku"


def test_edges_need_no_colors_and_a_narrow_numberlink_stays_one():
    assert len(read("1 2\n2 3\n1 3").colors) == 3
    assert read("1 1\n2 2").kind == "numberlink"


def test_numbered_regions_read_and_numbered_rows_stay_a_grid():
    assert len(read("1: 2 3\n2: 3\n3: 4").borders) == 4
    assert read("1: 1 0 0 4\n2: 0 4 1 0\n3: 2 0 0 3\n4: 0 3 2 0", "sudoku").kind == "sudoku"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("A: B, C\nB: C\nTasmania\nC: D", "line 3: 'Tasmania' is no region with its neighbors"),
        ("Australia:\nA: B, C\nB: C", "line 1: 'Australia' may be a title"),
        ("Map of Peru: its regions\nA: B, C\nB: C\nC: D", "line 1: 'Map of Peru' may begin a remark"),
        ("A: B, C\nB: C\n\nA: D\nD: B", "line 4: 'A' has a line already"),
        ("Utah: Idaho, Nevada\nIdaho: Utha, Nevada\nNevada: Utah, Idaho", "line 2: 'Utha' .* slip for 'Utah'"),
        ("Utah: Idaho, Nevada\nIdaho: nevada\nNevada: Utah", "line 2: .*differ only in case"),
        ("Utah: Idaho, Nevada\nIdaho: Nevada Utah\nNevada: Utah", "line 2: 'Nevada Utah' may be one region"),
        ("Utah: Idaho, Utah\nIdaho: Nevada", "line 1: 'Utah' borders itself"),
    ],
)
def test_a_doubtful_list_names_its_line(text, message):
    with pytest.raises(InputError, match=message):
        read(text)


@pytest.mark.parametrize("between", ["\n", "---\n\n2)\n\n"])
def test_a_list_above_a_map_in_yaml_is_read_too(between):
    listed = "Oslo: Viken, Innlandet\nViken: Innlandet, Agder\nAgder: Viken\n"
    entries = list(Reading().pasted(f"{listed}{between}kind: map\nborders:\n  Ann: [Bob]\n"))
    assert [entry.take().kind for entry in entries] == ["map", "map"]
