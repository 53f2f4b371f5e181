"""Numberlink as people save it. `docs/formats.md` has an example of each format."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rizume.engine.kinds.formats import Format, GridFormat, LineFormat
from rizume.engine.kinds.source import Options, Reader
from rizume.puzzles.common.rows import spaced_grid
from rizume.puzzles.numberlink.readers import contest, flow, grid, pzpr

if TYPE_CHECKING:  # every kind looks at every text, and most are not its own
    from rizume.puzzles.numberlink.puzzle import Numberlink

READERS: list[Format] = [
    *pzpr.FORMATS,
    LineFormat("Flow Free", flow.find, flow.build),
    Reader("ADC", contest.fit, contest.read),
    GridFormat("grid", grid.fit, grid.build),
]


def parse(text: str, options: Options) -> Numberlink:
    return grid.build(spaced_grid(text), options)
