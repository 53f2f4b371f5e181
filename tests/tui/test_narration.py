from rizume.engine.solving.options import SolverOptions
from rizume.settings import Settings
from rizume.tui.replay import commentary
from rizume.tui.replay.live_storyboard import LiveStoryboard
from rizume.tui.theme import DARK, Palette
from rizume.view.words import Words
from tests.support import read


def test_a_stored_count_may_have_been_cut():
    puzzle = read("1...\n....\n....\n....", "sudoku")
    stored = Settings(solver=SolverOptions(limit=3)).solve(puzzle)
    storyboard = LiveStoryboard(stored, Settings(solver=SolverOptions(limit=24)))
    assert "at least 3" in commentary.ending(storyboard, Words("en", puzzle), Palette(DARK)).plain
