from rizume.engine.solving.solver import Terms
from rizume.settings import Settings
from rizume.tui import narration
from rizume.tui.palette import DARK, Palette
from rizume.tui.reel import Reel
from rizume.view.words import Words
from tests.support import read


def test_a_stored_count_may_have_been_cut():
    puzzle = read("1...\n....\n....\n....", "sudoku")
    stored = Settings(terms=Terms(limit=3)).solve(puzzle)
    reel = Reel(stored, Settings(terms=Terms(limit=24)))
    assert "at least 3" in narration.ending(reel, Words("en", puzzle), Palette(DARK)).plain
