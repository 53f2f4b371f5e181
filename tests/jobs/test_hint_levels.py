"""No level of a hint gives away the next, in any kind."""

import re
from itertools import islice

import pytest

from rizume.engine.clock import OutOfTime
from rizume.engine.kinds import registry
from rizume.formats.reading import Reading
from rizume.formats.samples import samples_of
from rizume.jobs import hint_text, hints
from rizume.settings import Settings
from rizume.view.words import LANGUAGES, Words
from tests.support import read, solve

#: Its last cell stays empty. Two rows of marks are for the links across, and one for those down.
BOARD = "pzprv3\nnumlin\n2\n3\n1 . 1\n2 2 .\n{}\n{}\n{}\n"


def said(text, level=hint_text.WHERE):
    return " ".join(hint_text.hint_lines(hints.hint(read(text), Settings()), level))


@pytest.mark.parametrize("kind", registry.kinds())
def test_the_place_names_no_conclusion_and_the_reasoning_no_result(kind):
    for sample in list(samples_of(kind))[:2]:
        trace = solve(puzzle := Reading().one(sample))
        assert trace.steps
        for state, step in trace.turns:
            for words in (Words(language, puzzle) for language in LANGUAGES):
                place, reasoning = words.say(registry.kind(puzzle.kind).whereabouts(state, step)), words.reasoning(step)
                assert place and words.title(step) not in place
                facts = [name for name in puzzle.names(step.set) if not re.fullmatch(r"r\d+c\d+", name)]
                assert not [name for name in facts if name in place], place  # a cell may well be the place to look
                assert reasoning != words.step(step) and words.result(step) not in reasoning, reasoning


def test_a_half_drawn_numberlink_gets_its_next_line():
    board = BOARD.format("1 0", "0 0", "0 0 0")
    hint = hints.hint(read(board), Settings())
    assert not hint.mistakes and hint.steps[-1].set & hint.state.open & hint.state.puzzle.writable
    assert "-" not in said(board) + said(board, hint_text.REASONING)


def test_a_wrong_line_or_cross_is_named_alone():
    assert said(BOARD.format("0 0", "0 0", "1 0 0")) == "There is a mistake: no line belongs at r1c1-r2c1."
    assert said(BOARD.format("-1 0", "0 0", "0 0 0")) == "There is a mistake: the cross at r1c1-r1c2 is wrong."


def test_with_several_solutions_a_broken_rule_is_still_a_mistake():
    assert "There is a mistake" in said("pzprv3\nnumlin\n2\n3\n1 2 .\n1 2 .\n1 0\n0 0\n0 0 0\n")


def test_with_every_line_drawn_the_empty_cells_need_no_hint():
    assert said(BOARD.format("1 1", "1 0", "0 0 0")) == "The puzzle is solved."


def test_a_time_limit_keeps_the_steps_that_were_found(monkeypatch):
    every_step = hints._every_step

    def slow(*args):
        yield from islice(every_step(*args), 2)
        raise OutOfTime

    monkeypatch.setattr(hints, "_every_step", slow)
    hint = hints.hint(Reading().one("first-steps"), Settings(), every=True)
    assert len(hint.steps) == 2 and "there may be more" in list(hint_text.hint_lines(hint))[-1]
