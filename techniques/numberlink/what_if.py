"""What-if: draw a link in pencil, or rule it out, and follow the consequences until something breaks."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice
from typing import Any

from rizume.engine.bits import bits
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.solving.ladder import NO_ROWS, Ladder
from rizume.engine.solving.row import ANY_SIZE
from rizume.puzzles.numberlink.board import UNUSED
from rizume.puzzles.numberlink.overview import overview_of
from rizume.puzzles.numberlink.puzzle import Numberlink
from rizume.techniques.common.what_if import what_ifs
from rizume.techniques.numberlink.breaks import broken_rule
from rizume.techniques.numberlink.sieve import Supposition, doomed

PLACES = ("tips", "anywhere")


def what_if(
    state: State[Numberlink],
    *,
    at: str = "anywhere",
    sieve: int = 0,
    inside: Ladder = NO_ROWS,
    depth: int = 1,
    longest: int = ANY_SIZE,
    tries: int = 0,
) -> Iterator[Step]:
    """With `sieve`, only so many innermost suppositions are followed: the first that the sieve finds doomed."""
    sieved = partial(_first_doomed, sieve) if sieve else False
    return what_ifs(state, partial(_suppositions, at), inside, depth, longest, tries, broken_rule, sieved)


def _first_doomed(most: int, state: State[Any], suppositions: Iterable[Supposition]) -> Iterator[Supposition]:
    links = [(link, holds) for link, holds in suppositions if link < state.puzzle.board.base]
    return islice(doomed(state, links), most)


def _suppositions(at: str, state: State[Any]) -> Iterator[Supposition]:
    """Where the lines could go next, tips with few ways first; then every other link, and that a cell stays empty."""
    overview = overview_of(state)
    board, grid = overview.board, overview.grid
    _, _, three_ways = grid.tally(overview.open)
    narrow = grid.around(overview.tips & ~three_ways) & overview.open
    wide = grid.around(overview.tips) & overview.open & ~narrow
    yield from ((link, True) for link in bits(narrow) + bits(wide))
    if at == "anywhere":
        yield from ((link, False) for link in bits(wide))
        yield from ((link, holds) for link in bits(overview.open & ~(narrow | wide)) for holds in (True, False))
        if not board.is_filled(state.trust):
            yield from ((empty, True) for empty in bits(board.on(UNUSED, grid.cells) & state.open))
