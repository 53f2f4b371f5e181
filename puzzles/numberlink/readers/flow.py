"""A level of Flow Free: its size, pack, number and count of pairs, and then each pair's path as cells from 0."""

from __future__ import annotations

from itertools import pairwise
from typing import TYPE_CHECKING

from rizume.engine.errors import InputError
from rizume.engine.kinds.formats import Found
from rizume.engine.kinds.source import Options
from rizume.engine.regex import regex
from rizume.engine.translatable import tr
from rizume.puzzles.common.rows import in_rows
from rizume.puzzles.numberlink.board import check_size
from rizume.puzzles.numberlink.readers.grid import from_labels

if TYPE_CHECKING:  # every kind looks at every text, and most are not its own
    from rizume.puzzles.numberlink.puzzle import Numberlink

LEVEL = regex(
    r"(?<![\d,;:])\d{1,3}(?::\d{1,3})?(?:\+\w)?(?:,\d{1,5}){3}(?:,[\d:|_]*)*(?:;\d{1,5}(?:,\d{1,5})+)+;?(?![\d,])"
)


def find(text: str) -> Found | None:
    match = LEVEL.search(text) if ";" in text else None
    return Found(match[0]) if match else None


def build(text: str, options: Options) -> Numberlink:
    """The game has every cell filled."""
    head, *paths = text.rstrip(";").split(";")
    size, _, _, pairs, *extras = head.split(",")
    if any(extras):
        raise InputError(tr("the level has bridges, holes or walls, which are not supported"))
    sides = [int(side) for side in size.partition("+")[0].split(":")]
    width, height = sides[0], sides[-1]
    check_size(height, width)
    if int(pairs) != len(paths):
        cause = tr("the level counts {stated} pairs, and {found} follow", stated=int(pairs), found=len(paths))
        raise InputError(cause, tr("Copy all of it"))
    cells = [""] * (width * height)
    for label, path in enumerate(paths, 1):
        spots = [divmod(int(cell), width) for cell in path.split(",")]
        is_joined = all(abs(r1 - r2) + abs(c1 - c2) == 1 for (r1, c1), (r2, c2) in pairwise(spots))
        ends = [row * width + column for row, column in (spots[0], spots[-1])]
        if not is_joined or max(spots)[0] >= height or any(cells[end] for end in ends):
            raise InputError(
                tr("path {number} is no line of its own on this board", number=label), tr("Copy all of it")
            )
        for end in ends:
            cells[end] = str(label)
    return from_labels(in_rows(cells, width), options, "fill")
