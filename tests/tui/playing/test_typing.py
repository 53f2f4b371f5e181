from threading import Event

import pytest
from textual.events import Key, Paste

from rizume.playing.typed_board import TypedBoard
from rizume.settings import Settings
from rizume.tui.app import Rizume
from rizume.tui.lesson import Lesson
from rizume.tui.playing import new_puzzle
from tests.support import read, solve
from tests.tui.driving import EASY, SMALL, in_a_loop, screen, until
from tests.tui.playing.apps import library, press, typing_in
from tests.tui.playing.test_playing import forever


def typed(kind, choices, cells):
    """One value for each cell in reading order, with a dot for one that is left alone."""
    typed_board = TypedBoard(kind, choices.split())
    for spot, value in zip(typed_board.spots, cells.split(), strict=False):
        typed_board.put(spot, value.strip("."))
    return typed_board


@pytest.mark.parametrize(
    ("kind", "choices", "cells", "text"),
    [
        ("sudoku", "9×9 no", " ".join(EASY), EASY),
        ("sudoku", "4×4 yes", "1 . . 2", "2x2x:1b2l"),
        ("numberlink", "2 3", "1 2 . . 1 2", "12\n..\n12"),
        ("numberlink", "3 2", "A . A 1 . 1", "A.A\n1.1"),
        ("magic", "4", "16 . 2", "16 0 2 0\n0 0 0 0\n0 0 0 0\n0 0 0 0"),
        ("samegame", "3 2", "1 2 2 1 3 3", "122\n133"),
        ("arithmetic", "× 2 2 longer", ". 1 . . * . . * . . 9", " □1\n×□□\n□□□\n□□□\n9□□□"),
        ("arithmetic", "× 2 2 longer", ". . . . - . . . . 7", " □□\n×□□\n□□\n~7\n~"),
        ("arithmetic", "+ 4 4 longer", "S E N D M O R E M O N E Y", "SEND\n+MORE\nMONEY"),
        ("arithmetic", "÷ 2 1 shorter", "7 . . . . . 0", "  7\n□)□□\n  ~\n  0"),
    ],
)
def test_typed_cells_read_as_the_written_puzzle(kind, choices, cells, text):
    assert typed(kind, choices, cells).puzzle().write() == read(text, kind).write()


@pytest.mark.parametrize(
    ("kind", "choices", "cells", "faulty"),
    [
        ("sudoku", "6×6 no", "5 . . 5", ["r1c1", "r1c4"]),
        ("numberlink", "3 3", "1 2 1", ["r1c2"]),
        ("magic", "3", "4 . . . 4", ["r1c1", "r2c2"]),
        ("samegame", "2 2", "1 1 . 2", ["r2c1"]),
        ("arithmetic", "+ 2 2 longer", "0 1", ["r1c2"]),
    ],
)
def test_a_fault_is_shown_on_its_cells(kind, choices, cells, faulty):
    typed_board = typed(kind, choices, cells)
    assert [cell.name for cell in typed_board.picture(typed_board.fault()).cells.values() if cell.role] == faulty


@in_a_loop
async def test_a_fault_loses_nothing_and_the_mended_puzzle_is_played():
    async with typing_in("sudoku", "4×4", "no").run_test(size=SMALL) as pilot:
        await press(pilot, "1 2 0 1 enter")
        assert "twice" in screen(pilot.app) and "3 typed" in screen(pilot.app)
        await press(pilot, "4")
        assert "twice" not in screen(pilot.app)
        await press(pilot, "enter")
        await until(pilot, "Was a clue missed?")
        assert pilot.app.screen.game.puzzle.write() == "2x2:1_2a4l"
        await press(pilot, "escape")
        assert "3 typed" in screen(pilot.app)
    async with typing_in("sudoku", "4×4", "no").run_test(size=SMALL) as pilot:
        await until(pilot, "0 typed")
        await press(pilot, "u")
        assert "3 typed" in screen(pilot.app)


@in_a_loop
async def test_a_paste_starts_a_puzzle_and_rubbish_does_not():
    async with typing_in().run_test(size=SMALL) as pilot:
        await pilot.pause()
        pilot.app.screen.post_message(Paste("[b]rubbish"))
        while not pilot.app._notifications:
            await pilot.pause(0.02)
        pilot.app.screen.post_message(Paste(EASY))
        await until(pilot, "to go")
        assert len(pilot.app.screen_stack) == 3


@in_a_loop
async def test_from_the_library_a_calculation_is_shaped_typed_played_and_watched():
    async with library().run_test(size=SMALL) as pilot:
        await press(pilot, "e")
        while pilot.app.screen.dials.kind != "arithmetic":
            await press(pilot, "right")
        await press(pilot, "up up left enter 9 9 9 enter")
        await until(pilot, "3 to go")
        await press(pilot, "w")
        await until(pilot, "The puzzle")
        trace = pilot.app.screen.storyboard.trace
        assert list(trace.puzzle.as_values(trace.outcome.solutions[0]).values()) == ["8", "9", "1"]


@in_a_loop
async def test_the_library_plays_a_sample_and_goes_on_with_it():
    async with library().run_test(size=SMALL) as pilot:
        await press(pilot, "p a escape g")
        assert "where you left off" in screen(pilot.app) and pilot.app.screen.game.now.complete


@in_a_loop
async def test_a_new_puzzle_has_the_chosen_band(monkeypatch):
    monkeypatch.setattr(new_puzzle, "fresh_seed", lambda: 1)
    async with library().run_test(size=SMALL) as pilot:
        await press(pilot, "n down")
        for key in "right", "enter":  # with no pause between them
            pilot.app.post_message(Key(key, None))
        await until(pilot, "to go")
        assert solve(pilot.app.screen.game.puzzle).grade.band == "medium"


@in_a_loop
async def test_practice_opens_on_the_lessons_technique_and_can_be_cancelled(monkeypatch):
    monkeypatch.setattr(new_puzzle, "fresh_seed", lambda: 1)
    async with Rizume(lambda: Lesson("sudoku", "pointing", Settings())).run_test(size=SMALL) as pilot:
        await press(pilot, "p")
        await until(pilot, "Can you find it?")
        await press(pilot, "h h")
        assert "The technique is: Pointing" in " ".join(screen(pilot.app).split())
        monkeypatch.setattr(new_puzzle, "make_one", forever(stopped := Event()))
        await press(pilot, "escape escape p")
        await until(pilot, "Making a puzzle")
        await press(pilot, "escape")
        assert stopped.wait(10) and isinstance(pilot.app.screen, Lesson)
