"""Variants as people paste and type them, and the links that we give back."""

import json
import pickle
from random import Random
from urllib.parse import quote

import pytest

from rizume.engine.errors import InputError
from rizume.formats.reading import Reading
from rizume.puzzles.sudoku.address import address
from rizume.puzzles.sudoku.layout import usual_boxes
from rizume.puzzles.sudoku.readers import fpuzzles, lz_string
from rizume.puzzles.sudoku.variants.clue import EVERYWHERE, VariantClue
from rizume.puzzles.sudoku.variants.puzzle import with_clues
from rizume.view.record import summary
from rizume.view.text.report import Report
from tests.puzzles.sudoku.random_variants import DRAWN, random_clue, random_grid
from tests.support import read, shared, solve, solved_and_verified

SUMS = "3 - 7 -\n5 5 - 5\n- 5 - -\n9 - - 1"
MAP = "1 1 2 2\n3 4 4 5\n3 6 6 5\n7 7 7 8"
CAGES = [
    "r1c1 r1c2 = 3",
    "r1c3 r1c4 = 7",
    "r2c1 r3c1 = 5",
    "r2c2 r2c3 = 5",
    "r2c4 r3c4 = 5",
    "r3c2 r3c3 = 5",
    "r4c1 r4c2 r4c3 = 9",
    "r4c4 = 1",
]
KILLER = "\n".join(["kind: sudoku", "size: 4", "cages:", *(f"- {cage}" for cage in CAGES)])
ID = "2x2k:p,aaa_ab_a_______a_,3a7a5_5a5a5b9b1"


def fields(**more):
    cages = [cage.upper().split(" = ") for cage in CAGES]
    grid = [[{} for _ in range(4)] for _ in range(4)]
    return {"size": 4, "grid": grid, "killercage": [{"cells": at.split(), "value": sum} for at, sum in cages], **more}


def packed(top):
    return lz_string.pack(json.dumps(top))


def entries(text):
    return list(Reading().pasted(text))


DATA = packed(fields(author="Somebody with a name that packs to a few plus signs: ~~>>ÿÿ"))
LINK = f"https://www.f-puzzles.com/?load={DATA}"
PAD = f"https://sudokupad.app/fpuzzles{DATA}"
LETTERS = MAP.translate(str.maketrans("12345678", "abcdefgh"))
FORMS = {
    "link": LINK,
    "no scheme": f"f-puzzles.com/?load={DATA}",
    "no padding": LINK.rstrip("="),
    "SudokuPad": PAD,
    "fpuz": f"https://sudokupad.app/fpuz{DATA}",
    "puzzleid": f"https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{quote(DATA, safe='')}",
    "settings": f"{PAD}?setting-nogrid=1&setting-digitoutlines=0",
    "chat": f"Try this one: {LINK}. Took me ages!",
    "chat with no stop": f"try {LINK} something different today",
    "Japanese chat": f"これをどうぞ：{LINK}。",
    "angles": f"<{PAD}>",
    "Markdown": f"[Little killer]({PAD}?setting-nogrid=1)",
    "spoiler": f"||{LINK}||",
    "escaped": f"https://f-puzzles.com/?load={quote(DATA, safe='')}",
    "inside another": f"https://example.com/url?q={quote(LINK, safe='')}&sa=D",
    "spaces": LINK.replace("+", " "),
    "spaces in chat": f"look {LINK.replace('+', ' ')} is it any good",
    "data alone": DATA,
    "data with its mark": f"fpuzzles{DATA}",
    "CSV": f'name,puzzle,level\nsmall,"{LINK}",easy',
    "CSV unquoted": f"name,puzzle,level\nsmall,{PAD}?setting-nogrid=1,easy",
    "JSON": json.dumps(fields()),
    "pretty JSON": json.dumps(fields(title="a } in the title"), indent=2),
    "size as text": json.dumps(fields(size="4")),
    "sorted JSON": json.dumps(fields(), indent=4, sort_keys=True),
    "indented JSON": "  " + json.dumps(fields(), indent=1).replace("\n", "\n  "),
    "wrapped JSON": json.dumps(fields()).replace('"killercage"', '\n"killercage"'),
    "fenced JSON": f"```json\n{json.dumps(fields(), indent=2)}\n```",
    "Janko": f"4 4\n{SUMS}\n{MAP}",
    "Janko with a gap": f"{SUMS}\n\n{MAP}",
    "Janko with letters": f"4 4\n{SUMS}\n{LETTERS}",
    "Janko with dots": f"{SUMS.replace('-', '.')}\n\n{LETTERS.replace(' ', '')}",
    "Janko's map first": f"4 4\n{MAP}\n{SUMS}",
    "letters first": f"{LETTERS}\n\n{SUMS}",
    "no kind": KILLER.partition("\n")[2],
    "capitals": KILLER.replace("kind: sudoku", "kind: Sudoku").replace("cages", "Killer cages").replace("c1", "C1"),
    "quoted kind": KILLER.replace("sudoku", '"sudoku"').replace("size: 4", "size: 4x4"),
    "colons": KILLER.replace(" =", ":"),
    "mapping": KILLER.replace(" =", ":").replace("- ", "  "),
    "commas": KILLER.replace(" r", ", r").replace("-,", "-"),
    "run together": KILLER.replace(" r", "r").replace("-r", "- r").replace(" = ", "="),
    "plus signs": KILLER.replace(" r", " + r").replace("- +", "-"),
    "runs": KILLER.replace("r4c1 r4c2 r4c3", "r4c1 - r4c3").replace("r1c1 r1c2", "r1c2 r1c1"),
    "sum first": KILLER.replace("r1c1 r1c2 = 3", "3: [r1c1, r1c2]").replace("r1c3 r1c4 = 7", "7 = r1c3 r1c4"),
    "full-width": KILLER.replace("r1c1 r1c2 = 3", "ｒ１ｃ１　ｒ１ｃ２＝３"),
    "game ID": ID,
    "game ID with a level": ID.replace("k:", "kdi:"),
    "game ID in a link": f"https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/solo.html#{quote(ID)}",
    "game ID in CSV": f'name,puzzle\nsmall,"{ID}"',
}


@pytest.mark.parametrize("form", FORMS)
def test_a_killer_reads_the_same_in_every_form(form):
    assert "+" in DATA
    assert [entry.take().write() for entry in entries(FORMS[form])] == [KILLER]


@pytest.mark.parametrize("form", ["link", "spaces", "JSON", "pretty JSON", "Janko", "game ID", "colons"])
def test_one_may_follow_another(form):
    assert [entry.take().write() for entry in entries(f"{FORMS[form]}\n" * 2)] == [KILLER] * 2


def test_words_beside_a_link_are_its_title():
    assert entries(FORMS["spaces in chat"])[0].title == "look is it any good"


def test_tathams_killers_may_have_diagonals_and_jigsaw_boxes():
    rules = "rules: [falling-diagonal, rising-diagonal]"
    jigsaw = read("kind: sudoku\nregions: AAAB CABB CCDB CDDD").write()
    both = read(ID.replace("2x2k:p", jigsaw.replace("j:", "jxk:")))
    assert rules in read(ID.replace("k:", "xk:")).write()
    assert rules in both.write() and both.layout.is_irregular and len(both.clues) == 10


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("thermos:\n- [r1c1, r1c2, r2c3]", "thermometers:\n- r1c1 r1c2 r2c3"),
        ("thermometer: r1c1 -> r1c3 -> r2c3", "thermometers:\n- r1c1 r1c2 r1c3 r2c3"),
        ("white_dots: [r1c2 r1c1, r2c1-r2c2]", "white-dots:\n- r1c1 r1c2\n- r2c1 r2c2"),
        ("quadruples:\n- r1c1: 21", "quadruples:\n- r1c1 r1c2 r2c1 r2c2 = 1 2"),
        ("xv:\n- V: r1c1 r1c2\n-", "xv:\n- r1c1 r1c2 = 5"),
        ("sandwiches:\n  Row 2: 0", "sandwiches:\n- r2 = 0"),
        ("rules: Anti Knight, anti_king", "rules: [anti-knight, anti-king]"),
        ("odd: r1c1\ngivens: |\n  1--2\n  ----\n  ----\n  ---3", "  1 . . 2\n  . . . ."),
        ("odd: r1c1\ngivens: [[1, 0, 0, 2], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 3]]", "  1 . . 2\n  . . . ."),
    ],
)
def test_yaml_may_be_typed_loosely(typed, written):
    assert written in read(f"kind: sudoku\nsize: 4\n{typed}").write()


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("https://f-puzzles.com/?id=yabc1234", "never fetched"),
        ("https://sudokupad.app/abc123xyz", "never fetched"),
        ("try this one https://sudokupad.app/abc123xyz today", "never fetched"),
        ("https://sudokupad.app/somebody/a-title", "never fetched"),
        ("https://app.crackingthecryptic.com/sudoku/Ab3dEf9hJk", "never fetched"),
        (f"https://sudokupad.app/scl{DATA}", "`scl` data"),
        (f"see https://sudokupad.app/ctc{DATA}", "`ctc` data"),
        (LINK[:-40], "cut short"),
        (LINK[:-40] + " is not all of it", "cut short|no puzzle as"),
        ("https://f-puzzles.com/?load=", "cut short"),
        (f"https://f-puzzles.com/?load={lz_string.pack('[1]')}", "no puzzle as"),
        (json.dumps(fields())[:-30], "cut short or damaged at"),
        (json.dumps(fields(clone=[{"cells": ["R1C1"]}])), "rule 'clone'"),
        (json.dumps(fields(negative=["foo"])), "negative foo"),
        (json.dumps(fields(line=[{"lines": [["R1C1", "R1C2"]]}])), "drawing, 'line'"),
        (json.dumps(fields(odd=[{"cell": "R5C1"}])), "no cell 'R5C1'"),
        (json.dumps(fields(size=4.5)), "'4.5' stands where"),
        (json.dumps(fields(antiking="false")), "no puzzle as"),
        (f"4 4\n{SUMS.replace('3', '-')}\n{MAP}", "cage at r1c1 has no sum"),
        (f"4 4\n{SUMS.replace('3', '4')}\n{MAP}", "add up to 41"),
        (ID[:-1] + "a", "cage at r4c4 has no sum"),
        ("kind: sudoku\ncages: [r1c1, r1c2 = 3]", "one cell and no sum"),
        ("kind: sudoku\nthermometers: |\n  r1c1 r1c2\n  r2c2 r2c3", "one clue or several"),
        ("kind: sudoku\nthermometers:\n  r1c1 r1c2\n  r2c2 r2c3", "one clue or several"),
        ("kind: sudoku\nxv:\n- r1c1 r1c2 = ,", "cannot read"),
        ("kind: sudoku\ncages:\n- r1c1 r1c10 = 3", "line 3.*no cell 'r1c10'"),
        ("kind: sudoku\nrules: [anti-queen]", "anti-queen"),
        ("kind: sudoku\nclones: [r1c1]", "clones"),
    ],
    ids=lambda value: value[:40],
)
def test_what_cannot_be_read_is_refused_by_name(text, why):
    with pytest.raises(InputError, match=why):
        read(text)


def test_a_link_may_not_unpack_past_its_cap(monkeypatch):
    monkeypatch.setattr(fpuzzles, "MOST_UNPACKED", 5000)
    with pytest.raises(InputError, match="more than 5,000 characters"):
        read(f"https://f-puzzles.com/?load={packed(fields(author='a' * 5000))}")


def test_a_short_link_after_words_is_still_the_credit_of_a_grid():
    assert read("Source: https://sudokupad.app/abc123\n" + "1" + "." * 80).givens == 1


def test_a_plain_grid_in_json_is_not_taken_for_fpuzzles():
    assert read('{"size": 4, "grid": [[1,0,0,0],[0,0,2,0],[0,3,0,0],[0,0,0,4]]}', "sudoku").givens.bit_count() == 4


def with_every_sort(seed, side):
    rng = Random(seed)
    grid = random_grid(rng, side)
    clues = filter(None, (random_clue(rng, sort, grid, side) for sort in DRAWN))
    return with_clues(usual_boxes(side), clues, [digit * (rng.random() < 0.2) for digit in grid])


def unpacked(puzzle):
    return json.loads(lz_string.unpack(address(puzzle).partition("=")[2], 10**6))


def places(node):
    for key in node if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


def test_json_of_any_shape_is_read_or_refused():
    rng, text, outcomes = Random(1), json.dumps(unpacked(with_every_sort(1, 4))), set()
    junk = [None, True, -1, 0, 2.5, 1e999, 10**30, "", "R1C1", "x", [], [[]], ["R1C1"], [["R1C1"]], {}, [{}], {"a": 1}]
    for _ in range(600):
        top = json.loads(text)
        node, key = rng.choice(list(places(top)))
        node[key] = rng.choice(junk)
        try:
            outcomes.add(bool(fpuzzles.from_json(json.dumps(top)).constraints))
        except InputError:
            outcomes.add("refused")
    assert outcomes == {True, "refused"}


# Prose


def test_prose_is_named_where_the_puzzle_does_not_come_out():
    loose = fields(ruleset="Digits a knight's move apart differ.", killercage=[])
    trace = solved_and_verified(pickle.loads(pickle.dumps(read(json.dumps(loose)))))
    assert trace.verdict == "ambiguous" and summary(trace)["unused_prose"]
    assert "rules in prose" in Report(trace).verdict() and "文章" in Report(trace, "ja").verdict()
    assert unpacked(read(json.dumps(loose | {"antiking": True})))["ruleset"] == loose["ruleset"]


def test_prose_is_not_named_where_it_does_or_where_it_is_our_own():
    given = fields(ruleset="Normal killer rules.")
    given["grid"][0][0] = given["grid"][1][2] = {"value": 1, "given": True}
    given["grid"][0][2] = {"value": 3, "given": True}
    assert summary(solve(read(json.dumps(given)))).keys().isdisjoint(["unused_prose"])
    ours = solve(read(address(read("kind: sudoku\nsize: 4\nodd: r1c1"))))
    assert ours.verdict == "ambiguous" and "prose" not in Report(ours).verdict()


# Links out


@pytest.mark.parametrize(
    ("text", "data"),
    [
        ('{"size":4}', "N4IgzglgXgpiBcAWAvkA"),
        ("", "Q==="),
        ("aaaaaaaaaa", "IY1o"),
        ("数独 é😀 abab", "g6mhunAECXi8G4AHtghgIyUA"),
    ],
)
def test_the_packer_writes_what_lz_string_does(text, data):
    assert lz_string.pack(text) == data and lz_string.unpack(data, 100) == text


@pytest.mark.parametrize(("seed", "side"), [(1, 4), (2, 6), (3, 6), (4, 9), (5, 9)])
def test_every_sort_of_drawn_clue_survives_a_link(seed, side):
    puzzle = with_every_sort(seed, side)
    assert len(puzzle.clues) >= len(DRAWN) - 3
    assert read(address(puzzle)).write() == puzzle.write()


@pytest.mark.parametrize("sort", EVERYWHERE)
def test_every_rule_that_holds_everywhere_survives_a_link(sort):
    assert read(address(with_clues(usual_boxes(6), [VariantClue(sort)], [0] * 36))).clues == (VariantClue(sort),)


@pytest.mark.parametrize("text", ["2x2x:1n2", "3x2:1zh2", "2x4:1zzj2", "kind: sudoku\nregions: AAAB CABB CCDB CDDD"])
def test_diagonals_and_other_boxes_survive_a_link(text):
    puzzle = read(text)
    assert read(address(puzzle)).write() == puzzle.write()


def test_a_link_has_what_the_apps_need_to_draw_it():
    clues = "renbans: r1c1 r1c2\nwhispers: r2c1 r2c2\nlittle-killers: [r2c1 r1c2 = 5, r4c4 = 1]"
    top = unpacked(read(f"kind: sudoku\ntitle: 小さな\nsize: 4\n{clues}\narrows: r3c1 r3c2 = r3c3 r3c4 r4c4 r4c3"))
    assert [line["lines"] for line in top["line"]] == [top["whispers"][0]["lines"], top["renban"][0]["lines"]]
    assert [(each["cell"], each["direction"]) for each in top["littlekillersum"]] == [("R3C0", "UR"), ("R5C3", "UR")]
    assert top["arrow"][0]["lines"][0][:2] == ["R3C2", "R3C3"] and top["title"] == "小さな"


def test_a_pill_that_reads_backwards_has_no_link():
    with pytest.raises(InputError, match="no way to hold the `arrow` at r1c2"):
        address(read("kind: sudoku\narrows: r1c2 r1c1 = r2c1 r3c1 r4c1"))


@pytest.mark.parametrize("name", ["killer", "variant-sudoku"])
def test_published_puzzles_survive_a_link(name):
    for line in shared(f"corpora/kinds/{name}.jsonl").read_text().splitlines():
        puzzle = read(json.loads(line)["puzzle"])
        assert read(address(puzzle)).write() == puzzle.write()
