"""Numberlink as people save it. `docs/numberlink.md` has an example of each format."""

from rizume.engine.source import Reader
from rizume.puzzles.numberlink.readers import contest, grids, pzpr

READERS = [
    Reader("puzz.link", pzpr.fit_links, pzpr.read_links),
    Reader("pzprv3", pzpr.fit_file, pzpr.read_file),
    Reader("ADC", contest.fit, contest.read),
    Reader("nested lists", grids.fit_lists, grids.read_lists),
    Reader("grid", grids.fit_text, grids.read_text),
]
