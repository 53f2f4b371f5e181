"""Files that people brought, each with the puzzles that it holds or the error that it earns."""

from pathlib import Path

import pytest

from rizume.formats.reading import Reading
from tests.puzzles.sudoku.test_readers import LINE
from tests.support import shared, solve

FOLDER = Path(__file__).parents[1] / "fixtures/reported"
COLUMNS = "   SEND\n+  MORE\n-------\n  MONEY"
FLOW = "R 0 0 0\nG B B R\n0 0 0 G"
X_WING = "2....5....8.7.2.5..5..1.3...6.1.....87.....61.....3.2...7.2..8..1.6.9.4....4....7"
OPTIONS = {
    "edge-list.col": {"colors": 3},
    "dimacs-loose.col": {"colors": 3},
    "record-other-rules.json": {"rules": "fill"},
}


def entries(name):
    return list(
        Reading("samegame" if name == "samegame-zero.txt" else None, OPTIONS.get(name, {})).entries(FOLDER / name)
    )


def only(name):
    (entry,) = entries(name)
    return entry.take()


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("arith-comment.txt", ["SEND+MORE=MONEY"]),
        ("arith-numbered.txt", ["SEND+MORE=MONEY"]),
        ("arith-period.txt", ["SEND+MORE=MONEY"]),
        ("arith-title.txt", [COLUMNS]),
        ("arith-title-caps.txt", [COLUMNS]),
        ("arith-title-ja.txt", ["  □08□\n+ 1□14\n------\n  62□9"]),
        ("arukone.pzprv3", ["A B 0 0\n0 0 0 0\nC A B C\n0 0 0 0"]),
        ("export.opensudoku", [LINE]),
        ("flow-pack.txt", ["1 2 0 0\n0 3 3 0\n0 4 4 0\n0 0 1 2"]),
        ("groups-with-note.txt", [LINE, LINE]),
        ("hex-id.txt", [LINE]),
        ("link-rule-line.txt", [FLOW]),
        ("mixed-links.txt", ["1 0 0 0\n2 3 3 1\n0 0 0 2", "2x2:4_2b1f1b2_4"]),
        ("quoted-break.csv", [LINE, LINE]),
        ("record-pretty.json", [X_WING]),
        ("row-remark.txt", ["...37....73..94..5624..........1..5.5....9..4.1.45.269.78.61.........8....6...9.1"]),
        ("same-header.csv", ["gbr\nggr\nrbb"]),
        ("same-title.txt", ["rrgg\nbbrr\nggbb"]),
        ("samegame-zero.txt", ["10120\n02012\n02000\n11000"]),
        ("sixty-comments.txt", [LINE]),
        ("solo-link.txt", [".....543.1..67......9.2..7..2....96.7.......8.43....5..7..6.1......52..6.964....."]),
        ("sudoku-small.txt", ["2x3:4f2a5f1c1_3_6i3_6_4a"]),
        ("sudoku.pzprv3", [X_WING]),
        ("two-boards.pzprv3", ["1 0 1\n2 0 2", "1 2 0\n1 2 0"]),
    ],
)
def test_a_file_gives_its_puzzles(name, written):
    assert [entry.take().write() for entry in entries(name)] == written


@pytest.mark.parametrize(
    ("name", "outcomes"),
    [
        ("arith-question.txt", ["line 1: the last ? may be a blank, or a question mark"]),
        ("link-question.txt", ["line 1: ? may be an empty cell here"]),
        ("link-title-gap.csv", ["line 2: the empty cells, the dashes or the label here may belong to the grid"]),
        ("map-case.yaml", ["'east'"]),
        ("odd-blanks.txt", [LINE, "line 2: no puzzle found"]),
        ("open-quote.csv", ["line 2: a quote is not closed", LINE, LINE]),
        ("record-other-rules.json", ["this record states --rules classic, not fill"]),
        ("same-row-dropped.txt", ["line 1: 'Rrgg' may be a title, or a row"]),
        ("times-not-a-blank.txt", ["AB×C+A=BAB"]),
        ("zebra-indent.yaml", ["line 6"]),
    ],
)
def test_a_doubtful_part_is_an_error_and_costs_only_itself(name, outcomes):
    found = [entry.puzzle.write() if entry.puzzle else str(entry.error) for entry in entries(name)]
    assert len(found) == len(outcomes) and all(map(str.__contains__, found, outcomes)), found


@pytest.mark.parametrize(
    ("name", "verdict", "count"),
    [
        ("sudoku-16.txt", "solved", 1),
        ("division-x.txt", "solved", 1),
        ("hodoku-with-step.txt", "solved", 1),
        ("saved.ss", "solved", 1),
        ("grid-no-order.yaml", "solved", 1),
        ("question-number.yaml", "solved", 2),
        ("map-null.yaml", "solved", 1),
        ("map-fullwidth.yaml", "impossible", 0),
        ("map-ja-comma.yaml", "ambiguous", 2),
    ],
)
def test_a_file_gets_its_verdict(name, verdict, count):
    outcome = solve(only(name)).outcome
    assert (outcome.verdict, outcome.found) == (verdict, count)


def test_graphs_keep_every_edge():
    assert only("edge-list.col").borders == [(0, 1), (0, 2), (1, 2), (1, 3), (2, 3)]
    assert only("dimacs-loose.col").borders == [(0, 1), (0, 2), (1, 2), (2, 3), (3, 4)]


def test_a_saved_game_keeps_its_moves():
    puzzle = only("saved.ss")
    assert puzzle.names(puzzle.entries) == ["r1c2=2", "r4c8=8", "r6c8=1", "r8c8=7"]
    assert puzzle.count_clues() == 24 and not puzzle.start.live >> puzzle.candidate("r1c7=3") & 1


def test_a_marked_step_is_not_yet_taken():
    puzzle = only("hodoku-with-step.txt")
    marks = puzzle.position_fields["candidates"].split()
    assert (marks[36], marks[72], marks[28]) == ("14", "14", "348")


def test_formats_state_their_rules():
    assert only("arukone.pzprv3").options == only("flow-pack.txt").options == {"rules": "fill"}


def test_jankos_variants():
    (jigsaw,), (killer,) = (
        Reading().entries(shared(f"corpora/reported/janko-{name}.txt")) for name in ("jigsaw", "killer")
    )
    assert jigsaw.puzzle.write().startswith("9j:8k1e2") and solve(jigsaw.puzzle).verdict == "solved"
    assert len(killer.puzzle.clues) == 33 and solve(killer.puzzle).verdict == "solved"


def test_a_jigsaw_in_jankos_text():
    clues = "1 - - -\n- - 2 -\n- - - -\n- 3 - -"
    regions = "1 1 1 2\n3 1 2 2\n3 3 4 2\n3 4 4 4"
    (entry,) = Reading().pasted(f"4 4\n{clues}\n{regions}")
    assert entry.puzzle.count_clues() == 3
    assert [box + 1 for box in entry.puzzle.layout.boxes] == list(map(int, regions.split()))
