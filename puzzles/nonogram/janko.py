"""Janko's text: the height and the width, then a line for each column's clue, and one for each row's."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from rizume.engine.errors import InputError
from rizume.engine.kinds.source import Entry, Fit, Line, Options, Source, attempt
from rizume.engine.translatable import tr
from rizume.puzzles.common.characters import narrow
from rizume.puzzles.common.geometry import LARGEST_SIDE, checked_rect
from rizume.puzzles.nonogram.clues import TypedClue, nonogram
from rizume.puzzles.nonogram.lists import NUMBERS_ONLY, bare
from rizume.puzzles.nonogram.puzzle import Nonogram


def fit(source: Source) -> Fit:
    """No grid of another kind has lines that fit and add up as these do."""
    return Fit.SURE if attempt(0, _build, _lines(source)).puzzle else Fit.IF_ASKED


def read(source: Source, options: Options) -> Iterator[Entry]:
    lines = _lines(source)
    source.skip_through(lines[-1].number)
    yield attempt(lines[0].number, _build, lines)


def _size(head: Line) -> tuple[int, int]:
    height, width = (int(number[:9]) for number in re.findall(r"\d+", head.text)[:2])
    return height, width


def _lines(source: Source) -> list[Line]:
    """As many as its size asks for, and any clues that follow those with no gap and no size of their own."""
    ahead = (Line(number, text) for number, raw in source.ahead() if (text := bare(narrow(raw))))
    head = next(ahead)
    need = sum(_size(head))
    lines = [head]
    for line in islice(ahead, 4 * LARGEST_SIDE):
        has_enough = len(lines) > need
        follows_a_gap = line.number > lines[-1].number + 1
        if has_enough and (follows_a_gap or attempt(0, _build, lines).puzzle):
            break
        if (has_enough or follows_a_gap) and not NUMBERS_ONLY.fullmatch(line.text):
            break
        lines.append(line)
    return lines


def _build(lines: Sequence[Line]) -> Nonogram:
    grid = checked_rect(*_size(lines[0]))
    clues = [TypedClue(line.text, line.place) for line in lines[1:]]
    if len(clues) != grid.width + grid.height:
        cause = tr("there are {found} clues, need {need}", found=len(clues), need=grid.width + grid.height)
        raise InputError(cause, tr("After the size come the columns and then the rows, with 0 for an empty one"))
    return nonogram(clues[grid.width :], clues[: grid.width])
