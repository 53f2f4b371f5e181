"""A step's sets, cases and links: in the replay, the lesson and plain text."""

import re
from functools import cache

import pytest

from rizume.jobs import hint_text, hints, lessons
from rizume.settings import Settings
from rizume.tui.theme import Palette
from rizume.view.scenes.scene import scene
from rizume.view.text.steps import board
from tests.tui.driving import CHAINS, LARGE, SMALL, in_a_loop, lines, screen, solved, until, watching


@cache
def example(technique):
    """A trace that has a step of this technique, and that step's number."""
    trace = Settings().solve(lessons.example("sudoku", technique)[1].puzzle)
    return trace, [step.technique for step in trace.steps].index(technique) + 1


def position(technique):
    trace, number = example(technique)
    return trace.states[number - 1], trace.steps[number - 1]


def pieces(app):
    board = app.screen.body.board
    return [piece for y in range(board.size.height) for piece in board.render_line(y)]


def test_a_plain_board_letters_every_cell_of_each_set_and_names_them_below():
    state, step = position("als-xz")
    *drawn, legend = board(state, step).splitlines()
    cells = scene(state, step).cells.values()
    for tint, (letter, entry) in enumerate(zip("AB", legend.split("   "), strict=True), 1):
        names = [cell.name for cell in cells if tint in cell.tints]
        assert entry.startswith(f"{letter}: {', '.join(names)} (")
        assert "".join(drawn).count(letter) == len(names)


@pytest.mark.parametrize(("language", "supposition"), [("en", r"If r\dc\d"), ("ja", r"仮定：r\dc\d")])
def test_a_plain_board_names_each_case(language, supposition):
    state, step = position("forcing-chain")
    *drawn, legend = board(state, step, language=language).splitlines()
    for letter, entry in zip("ᵃᵇᶜᵈᵉᶠᵍʰⁱ"[: len(step.cases)], legend.split("   "), strict=True):
        assert re.match(f"{letter} {supposition}", entry) and letter in "".join(drawn)


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_only_the_last_level_of_a_hint_marks_the_board(level):
    state, step = position("als-xz")
    drawn = hint_text.hint_board(hints.Hinted(state, 1, steps=[step]), level)
    assert drawn == board(state, step if level == 4 else None)
    assert ("A:" in drawn) == (level == 4)


@pytest.mark.parametrize("size", [SMALL, LARGE])
@pytest.mark.parametrize(("technique", "signs"), [("als-xz", "AB"), ("forcing-chain", "ᵃᵇ")])
@in_a_loop
async def test_each_set_and_case_has_its_own_color_on_the_board_and_a_place_in_the_legend(technique, signs, size):
    trace, number = example(technique)
    async with watching(trace).run_test(size=size) as pilot:
        app, palette = pilot.app, Palette(pilot.app.current_theme)
        app.screen.go_to(number)
        await pilot.pause()
        region = app.screen.body.legend.region
        legend = "".join(line[region.x :] for line in lines(app)[region.y : region.bottom])
        for tint, sign in enumerate(signs, 1):
            assert {piece.style.color for piece in pieces(app) if sign in piece.text} == {palette.tint(tint).rich_color}
            assert sign in legend


@in_a_loop
async def test_a_lesson_shows_the_sets_of_its_example():
    trace, number = example("als-xz")
    async with watching(trace).run_test(size=LARGE) as pilot:
        pilot.app.screen.go_to(number)
        await pilot.press("l")
        await until(pilot, "Example, from")
        assert re.search(r"A: r\dc\d", screen(pilot.app)) and re.search(r"B: r\dc\d", screen(pilot.app))


@pytest.mark.parametrize("no_color", [False, True])
@in_a_loop
async def test_the_link_being_read_stands_out_from_the_earlier_ones(monkeypatch, no_color):
    if no_color:
        monkeypatch.setenv("NO_COLOR", "1")
    async with watching(solved(CHAINS)).run_test(size=SMALL) as pilot:
        paper = Palette(pilot.app.current_theme).paper.rich_color

        def solid():
            marks = [piece for piece in pieces(pilot.app) if piece.style.reverse or piece.style.color == paper]
            return sorted(piece.text[-1] for piece in marks)

        await pilot.press("n", "enter")
        assert solid() == ["¹", "₁"]
        await pilot.press("right", "right")
        assert solid() == ["³", "₃"] and all(number in screen(pilot.app) for number in "₁¹₂²")
        await pilot.press("end")
        assert solid() == []


@in_a_loop
async def test_the_sets_stay_in_view_while_their_chain_is_walked():
    trace, number = example("als-chain")
    async with watching(trace).run_test(size=SMALL) as pilot:
        pilot.app.screen.go_to(number)
        await pilot.press("enter", "right")
        assert "Links 2/" in screen(pilot.app) and {"A", "B"} <= {piece.text for piece in pieces(pilot.app)}
