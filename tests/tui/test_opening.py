"""The library, files, collections and pastes."""

import json

import pytest
from textual.events import Paste

from rizume.engine.errors import InputError
from rizume.formats import puzzle_list
from rizume.formats.reading import Reading
from rizume.settings import Settings
from rizume.tui.app import Rizume, screen_for
from rizume.tui.open_dialog import completions
from tests.support import stored
from tests.tui.driving import CHAINS, EASY, SMALL, X_WING, in_a_loop, library, screen, solved, until


@in_a_loop
async def test_the_library_opens_a_sample_and_escape_returns_to_it():
    async with library().run_test(size=SMALL) as pilot:
        await pilot.press("down")
        assert "An example of: X-Wing" in screen(pilot.app)
        await pilot.press("enter")
        await until(pilot, "wings · 3.2 hard")
        await pilot.press("escape", "right", "enter")
        await until(pilot, "Forced extension")


@in_a_loop
async def test_one_click_shows_a_sample_and_a_second_opens_it():
    async with library().run_test(size=SMALL) as pilot:
        await pilot.click(offset=(5, 4))
        assert "An example of: X-Wing" in screen(pilot.app)
        await pilot.click(offset=(5, 4))
        await until(pilot, "The puzzle")


@in_a_loop
async def test_a_paste_opens_a_puzzle_or_a_trace_and_rubbish_only_brings_a_message():
    grid = "\r".join(EASY[n : n + 9] for n in range(0, 81, 9))
    async with library().run_test(size=SMALL, notifications=True) as pilot:
        for text, said in [
            ("[/] what\nis this", "no puzzle found"),
            (grid, "35 steps"),
            ("-", "no puzzle found"),
            (json.dumps(stored(solved(CHAINS))), "56 steps"),
        ]:
            pilot.app.post_message(Paste(text))
            await until(pilot, said)
        await pilot.press("escape")
        assert "gentle" in screen(pilot.app)


@in_a_loop
async def test_a_collection_is_chosen_from_the_files_and_shows_its_faulty_line(tmp_path, monkeypatch):
    (tmp_path / "books").mkdir()
    (tmp_path / "books/[bold]x.txt").write_text(f"{EASY}\n{'7' * 81}\n{X_WING}\n")
    monkeypatch.chdir(tmp_path)
    async with library().run_test(size=SMALL) as pilot:
        await pilot.press("o", "b", "tab", "down", "down", "enter")
        await until(pilot, "3 puzzles")
        await pilot.press("down")
        assert all(text in screen(pilot.app) for text in ("[bold]x.txt", "unreadable", "line 2"))
        await pilot.press("enter", "down", "enter")
        await until(pilot, "Puzzle 3 · 3.2 hard")


@in_a_loop
async def test_the_command_palette_finds_a_puzzle_whose_title_shows_as_typed():
    (item,) = puzzle_list.named(EASY, Reading()).items
    found = puzzle_list.PuzzleList([item._replace(name="[bold]x[/]"), item])
    async with Rizume(lambda: screen_for(found, Settings())).run_test(size=SMALL) as pilot:
        await pilot.press("ctrl+p", "x", "right_square_bracket")
        await pilot.press("backspace", "left_square_bracket")
        await until(pilot, "Sudoku")
        await pilot.press("enter")
        await until(pilot, "[bold]x[/] · 1.2 easy")


@in_a_loop
async def test_without_color_the_chosen_sample_still_stands_out(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with library().run_test(size=SMALL) as pilot:
        await pilot.press("down")
        strips = pilot.app.screen._compositor.render_strips()
        underlined = "".join(piece.text for strip in strips for piece in strip if piece.style.underline)
        assert "wings" in underlined and "gentle" not in underlined


def test_a_long_collection_is_cut_and_says_so(monkeypatch):
    monkeypatch.setattr(puzzle_list, "MOST_ITEMS", 2)
    found = puzzle_list.typed(f"{EASY}\n" * 3, Reading())
    assert len(found.items) == 2 and found.cut


def test_text_that_reads_as_two_kinds_is_offered_as_both():
    rows = ["1 0 0 0 0 0 0 0 2", *["0 0 0 0 0 0 0 0 0"] * 7, "0 1 0 0 0 0 0 2 0"]
    assert {item.kind for item in puzzle_list.typed("\n".join(rows), Reading()).items} == {"sudoku", "numberlink"}


@pytest.mark.parametrize("text", ["", "\0", ".", "x" * 5000, '{"format": "rizume/1", "steps": 3}'])
def test_what_is_no_puzzle_is_an_input_error(text):
    with pytest.raises(InputError):
        puzzle_list.typed(text, Reading())
    assert isinstance(completions(text), list)
