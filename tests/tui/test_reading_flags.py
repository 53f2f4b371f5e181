"""What is opened inside the app is read with the command line's flags, and its faults are in the app's language."""

from textual.events import Paste

from rizume.formats.puzzle_list import of_samples
from rizume.formats.reading import Reading
from rizume.playing.saves import Saves
from rizume.playing.typed_board import TypedBoard
from rizume.settings import Settings
from rizume.tui.app import Rizume
from rizume.tui.library import Library
from rizume.tui.playing.typing_in import TypingScreen
from tests.tui.driving import EASY, LARGE, SAMPLES, in_a_loop, library, until

LINES = SAMPLES[2].text
FLAGS = Reading("numberlink", {"rules": "fill"}, "utf-16")


def flagged():
    return Rizume(lambda: Library(of_samples(SAMPLES), Settings()), FLAGS)


@in_a_loop
async def test_a_file_is_read_with_the_flags(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a").write_text(LINES, encoding="utf-16")
    (tmp_path / "b").write_text(EASY, encoding="utf-16")
    async with flagged().run_test(size=LARGE, notifications=True) as pilot:
        await pilot.press("o", "b", "enter")
        await pilot.app.workers.wait_for_complete()
        await pilot.pause()
        assert isinstance(pilot.app.screen, Library)
        await pilot.press("o", "a", "enter")
        await until(pilot, "The puzzle")
        assert pilot.app.screen.storyboard.puzzle.options == {"rules": "fill"}


@in_a_loop
async def test_a_sample_is_read_without_them():
    async with flagged().run_test(size=LARGE) as pilot:
        await pilot.press("enter")
        await until(pilot, "gentle · 1.2 easy")
        assert pilot.app.screen.storyboard.puzzle.kind == "sudoku"


@in_a_loop
async def test_a_paste_on_an_empty_board_is_read_with_the_flags(tmp_path):
    async with Rizume(
        lambda: TypingScreen(TypedBoard("numberlink"), Settings(), Saves(tmp_path)), FLAGS
    ).run_test() as pilot:
        pilot.app.screen.post_message(Paste(LINES))
        await until(pilot, "to go")
        assert pilot.app.screen.game.puzzle.options == {"rules": "fill"}


def test_a_typed_board_gets_only_the_options_of_its_kind(monkeypatch):
    monkeypatch.setattr("rizume.playing.typed_board.read_puzzle", lambda kind, text, options: options)
    assert TypedBoard("sudoku", options=FLAGS.options).puzzle() == {}
    assert TypedBoard("numberlink", options=FLAGS.options).puzzle() == {"rules": "fill"}


@in_a_loop
async def test_the_fault_of_a_paste_is_in_japanese():
    async with library("ja").run_test(size=LARGE, notifications=True) as pilot:
        pilot.app.screen.post_message(Paste("11" + "." * 79))
        await until(pilot, "数字1がふたつ")


@in_a_loop
async def test_the_fault_of_a_typed_board_is_in_japanese_and_marks_its_cells(tmp_path):
    async with Rizume(lambda: TypingScreen(TypedBoard("sudoku"), Settings(language="ja"), Saves(tmp_path))).run_test(
        size=LARGE
    ) as pilot:
        await pilot.press("1", "1", "enter")
        await until(pilot, "まだ始められません: 1行目に")
        page = pilot.app.screen
        assert [cell.name for cell in page.typed_board.picture(page.fault).cells.values() if cell.role] == [
            "r1c1",
            "r1c2",
        ]
