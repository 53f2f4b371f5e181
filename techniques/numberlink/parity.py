"""Color the board like a chessboard. Every link joins a dark cell and a light one.

■ □ ■      So in any area, the links that its dark cells still need and those that its light cells need differ only by
□ ■ □      what crosses its rim. If the dark ones need as many more as they have ways out, they take them all, and no
           light cell links to the outside.
"""

from collections.abc import Iterator

from rizume.engine.bits import bits, lowest, mask_of
from rizume.engine.clock import tick
from rizume.engine.model.proof import Weighted
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.numberlink import rules
from rizume.puzzles.numberlink.puzzle import Numberlink
from rizume.puzzles.numberlink.sight import Sight, look


def parity(state: State[Numberlink]) -> Iterator[Step]:
    """Given any links that meet every cell's need, such an area is one in which no others would reach further."""
    sight = look(state)
    if not sight.board.filling <= state.trust:
        return
    grid = sight.grid
    dark = mask_of(cell for cell in range(grid.area) if sum(divmod(cell, grid.width)) % 2 == 0)
    chosen = _any_links(sight, dark)
    if chosen is None:
        return
    found, left = [], grid.ends(sight.open)
    while left:
        areas = {needy: _swappable(sight, chosen, needy, 1 << lowest(left))[-1] for needy in (dark, grid.cells ^ dark)}
        found += [(area, needy) for needy, area in areas.items() if grid.rim(area) & sight.open]
        left &= ~(areas[dark] & areas[grid.cells ^ dark])  # from each of these, the two areas are the same
    for area, needy in sorted(found, key=lambda each: (each[0].bit_count(), each)):
        yield _step(sight, area, needy)


def _need(sight: Sight, cells: int) -> int:
    return 2 * cells.bit_count() - (cells & sight.tips).bit_count()


def _any_links(sight: Sight, dark: int) -> int | None:
    """Open links that give each cell as many as it needs, whatever lines they make. None if there are none."""
    grid, chosen, cells = sight.grid, 0, sight.grid.ends(sight.open)
    if _need(sight, cells & dark) != _need(sight, cells & ~dark):
        return None
    for start in bits(cells & dark):
        tick()
        for _ in range(_need(sight, 1 << start)):
            once, twice, _ = grid.tally(chosen)
            wanting = cells & ~dark & ~(twice | once & sight.tips)
            waves = _swappable(sight, chosen, dark, 1 << start, wanting)
            if not waves[-1] & wanting:
                return None
            cell = bits(waves[-1] & wanting)[0]
            for wave in reversed(waves[:-1]):
                before = bits(grid.beyond(1 << cell, chosen if dark >> cell & 1 else sight.open & ~chosen) & wave)[0]
                chosen ^= grid.between(before, cell)
                cell = before
    return chosen


def _swappable(sight: Sight, chosen: int, needy: int, start: int, goal: int = 0) -> list[int]:
    """The cells reached after each round, from a needy cell by a link not chosen, and from another by a chosen one."""
    grid, waves = sight.grid, [start]
    while not waves[-1] & goal:
        cells = waves[-1]
        grown = cells | grid.beyond(cells & needy, sight.open & ~chosen) | grid.beyond(cells & ~needy, chosen)
        if grown == cells:
            break
        waves.append(grown)
    return waves


def _step(sight: Sight, area: int, needy: int) -> Step:
    board, grid = sight.board, sight.grid
    rim, more, fewer = grid.rim(area) & sight.open, area & needy, area & ~needy
    taken, shut = rim & grid.around(more), rim & grid.around(fewer)
    factors = [
        ((rules.degree if board.clues >> cell & 1 else rules.fill)(board, cell), 1 if needy >> cell & 1 else -1)
        for cell in bits(area)
    ]
    args = {
        "shades": {"base": more, "cover": fewer},
        "more": more,
        "fewer": fewer,
        "need": _need(sight, more),
        "can": _need(sight, fewer),
        "ways": taken.bit_count(),
    }
    because = [rule for rule, _ in factors]
    say = "text" if taken else "even"
    return Step(taken, shut, because, say, args, size=area.bit_count(), proof=Weighted(factors))
