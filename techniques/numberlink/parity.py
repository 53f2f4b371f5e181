"""Color the board like a chessboard. Every link joins a dark cell and a light one.

■ □ ■      So in any area, the links that its dark cells still need and those that its light cells need differ only by
□ ■ □      what crosses its rim. If the dark ones need as many more as they have ways out, they take them all, and no
           light cell links to the outside.
"""

from collections.abc import Iterator, Sequence

from rizume.engine.bits import bits, contains, just, lowest
from rizume.engine.clock import tick
from rizume.engine.model.proof import Weighted
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.numberlink import rules
from rizume.puzzles.numberlink.degrees import complete
from rizume.puzzles.numberlink.overview import Overview, overview_of
from rizume.puzzles.numberlink.puzzle import Numberlink


def parity(state: State[Numberlink]) -> Iterator[Step]:
    """Given any links that meet every cell's need, such an area is one in which no others would reach further."""
    overview = overview_of(state)
    if not overview.board.is_filled(state.trust):
        return
    grid = overview.grid
    chosen = _any_links(overview)
    if chosen is None:
        return
    dark, light = grid.dark_cells, grid.cells ^ grid.dark_cells
    found = []
    left = grid.ends(overview.open)
    while left:
        areas = {needy: _swappable(overview, chosen, needy, lowest(left))[-1] for needy in (dark, light)}
        found += [(area, needy) for needy, area in areas.items() if grid.rim(area) & overview.open]
        left &= ~(areas[dark] & areas[light])  # from each of these, the two areas are the same
    for area, needy in sorted(found, key=lambda each: (each[0].bit_count(), each)):
        yield _step(overview, area, needy)


def _need(overview: Overview, cells: int) -> int:
    return 2 * cells.bit_count() - (cells & overview.tips).bit_count()


def _any_links(overview: Overview) -> int | None:
    """Open links that give each cell as many as it needs, whatever lines they make. None if there are none."""
    grid = overview.grid
    cells = grid.ends(overview.open)
    dark, light = cells & grid.dark_cells, cells & ~grid.dark_cells
    if _need(overview, dark) != _need(overview, light):
        return None
    chosen = 0
    for start in bits(dark):
        tick()
        for _ in range(_need(overview, just(start))):
            wanting = light & ~complete(grid, overview.tips, chosen)
            waves = _swappable(overview, chosen, dark, start, wanting)
            if not waves[-1] & wanting:
                return None
            chosen = _swapped_back(overview, chosen, lowest(waves[-1] & wanting), waves[:-1])
    return chosen


def _swapped_back(overview: Overview, chosen: int, cell: int, waves: Sequence[int]) -> int:
    """Along a way from the cell back through the waves, chosen links are dropped and the others taken."""
    grid = overview.grid
    for wave in reversed(waves):
        ways_back = chosen if contains(grid.dark_cells, cell) else overview.open & ~chosen
        before = lowest(grid.beyond(just(cell), ways_back) & wave)
        chosen ^= grid.between(before, cell)
        cell = before
    return chosen


def _swappable(overview: Overview, chosen: int, needy: int, start: int, goal: int = 0) -> list[int]:
    """The cells reached after each round, from a needy cell by a link not chosen, and from another by a chosen one."""
    grid = overview.grid
    waves = [just(start)]
    while not waves[-1] & goal:
        cells = waves[-1]
        grown = cells | grid.beyond(cells & needy, overview.open & ~chosen) | grid.beyond(cells & ~needy, chosen)
        if grown == cells:
            break
        waves.append(grown)
    return waves


def _step(overview: Overview, area: int, needy: int) -> Step:
    board, grid = overview.board, overview.grid
    rim = grid.rim(area) & overview.open
    more, fewer = area & needy, area & ~needy
    taken, shut = rim & grid.around(more), rim & grid.around(fewer)
    factors = []
    for cell in bits(area):
        rule = rules.degree(board, cell) if board.is_clue(cell) else rules.fill(board, cell)
        factors.append((rule, 1 if contains(needy, cell) else -1))
    args = {
        "shades": {"base": more, "cover": fewer},
        "more": more,
        "fewer": fewer,
        "need": _need(overview, more),
        "can": _need(overview, fewer),
        "ways": taken.bit_count(),
    }
    because = [rule for rule, _ in factors]
    say = "text" if taken else "even"
    return Step(taken, shut, because, say, args, size=area.bit_count(), proof=Weighted(factors))
