import pytest

from rizume.engine.solving.options import SolverOptions
from rizume.jobs.checking import check
from rizume.jobs.clue_report import clue_report
from rizume.jobs.hint_text import hint_lines
from rizume.jobs.hints import hint
from rizume.puzzles.numberlink.board import LinkBoard
from rizume.puzzles.numberlink.puzzle import Numberlink
from rizume.settings import Settings
from tests.puzzles.numberlink.support import RULE_SETS, brute_force, links, pairings, random_boards


def board(text, rules="classic"):
    """Past the reader, which doubts a board that is mostly `?`."""
    return Numberlink(LinkBoard.from_rows([[cell.strip(".") for cell in row] for row in text.split()], rules))


def count_with(puzzle, labels):
    """By brute force, after writing these labels into their cells."""
    rows = [row.split() for row in puzzle.write().splitlines()]
    for cell, label in labels.items():
        row, column = divmod(cell, len(rows[0]))
        rows[row][column] = label
    return len(brute_force(board(" ".join(map("".join, rows)).replace("0", "."), puzzle.board.rules)))


def pairs_of(puzzle, name):
    grid, cells = puzzle.board.grid, puzzle.write().split()
    parts = name.split("+")
    return frozenset(cell for cell, label in enumerate(cells) if label in parts or grid.name(cell) in parts)


def small_boards(rules, hidden):
    """Spare and suspect pairs are rare on random boards, so some that have them come first."""
    texts = ["1.?2.2", "1.2 ... 2.?", "?.?1.1", "1221 ?..?"] if hidden else ["1.12.2", "1.2 ... 2.1", "1221 3..3"]
    chosen = [(puzzle, brute_force(puzzle)) for puzzle in (board(text, rules) for text in texts)]
    return chosen + random_boards(rules, 15, hidden)


@pytest.mark.parametrize("hidden", [False, True])
@pytest.mark.parametrize("rules", RULE_SETS)
def test_spare_and_suspect_pairs_are_those_of_brute_force(rules, hidden):
    listed = 0
    for puzzle, solutions in small_boards(rules, hidden):
        if len(solutions) > 1:
            continue
        grid, clues = puzzle.board.grid, clue_report(puzzle, len(solutions), SolverOptions())
        pairs = {frozenset(pair) for lines in pairings(puzzle.board) for pair in lines.values()}
        if solutions:
            pairs = {pair for pair in pairs if grid.route(*pair, solutions[0] & grid.links)}
        left = {pair: count_with(puzzle, dict.fromkeys(pair, "0")) for pair in pairs}
        expected = {pair for pair in pairs if (left[pair] == 1 if solutions else left[pair])}
        assert {pairs_of(puzzle, name) for name in (clues.redundant if solutions else clues.suspects)} == expected
        listed += len(expected)
    assert listed


@pytest.mark.parametrize("hidden", [False, True])
@pytest.mark.parametrize("rules", RULE_SETS)
def test_each_fix_leaves_one_solution(rules, hidden):
    ambiguous = [puzzle for puzzle, solutions in small_boards(rules, hidden) if len(solutions) > 1]
    ambiguous.insert(0, board("?? ??" if hidden else "3.... .2.1. .1.2. ....3", rules))
    fixes = [(puzzle, fix) for puzzle in ambiguous[:8] for fix in clue_report(puzzle, 2, SolverOptions()).fixes]
    assert fixes
    for puzzle, fix in fixes:
        clues = [clue.split("=") for clue in fix.split("+")]
        assert count_with(puzzle, {puzzle.board.grid.cell(cell): label for cell, label in clues}) == 1


def test_a_fix_may_show_a_hidden_clue_or_add_a_pair():
    assert "r1c2=1" in clue_report(board("1? ?2"), 2, SolverOptions()).fixes
    assert "r2c1=2+r2c3=2" in clue_report(board("1.1 ..."), 2, SolverOptions()).fixes


def test_the_only_pair_stays_and_a_position_has_no_report():
    puzzle = board("1.1")
    assert not clue_report(puzzle, 1, SolverOptions()).redundant
    assert clue_report(Numberlink(puzzle.board, links(puzzle, "r1c1-r1c2")), 1, SolverOptions()) is None


def test_the_words_speak_of_pairs():
    crossed = board("1.2 ... 2.1")
    checked = check(crossed, Settings(), clues=True)
    assert checked.record["suspects"] == ["1", "2"]
    assert list(checked.lines())[-1] == "Without any one of these pairs there is a solution: 1, 2."
    assert "ペア" in list(checked.lines("ja"))[-1]
    assert list(hint_lines(hint(crossed, Settings())))[-1].startswith("Check pairs 1 and 2:")
