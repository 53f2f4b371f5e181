"""Aligned exclusion: list the ways to fill two or three cells, and strike out those that cannot be.

A way is struck out if it repeats a digit in cells that see each other, or uses up all the candidates of a small
cell that sees every one of them. A candidate that occurs in no remaining way goes. As in Sudoku Explainer, the
cells must have at least two such small cells in common.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, product

from rizume.engine.bits import bits, mask_of, several, union
from rizume.engine.clock import tick
from rizume.engine.state import State, fields
from rizume.engine.step import Step
from rizume.puzzles.sudoku.puzzle import Sudoku
from rizume.techniques.common.links import MOST_RULES
from rizume.techniques.sudoku.links import cell_links, peers


def _small_cells(state: State[Sudoku], most: int) -> int:
    digits = fields(state)
    return mask_of(cell for cell in range(state.puzzle.layout.area) if 2 <= digits[cell].bit_count() <= most)


def aligned_pair(state: State[Sudoku]) -> Iterator[Step]:
    """Looks from one candidate: with the two-candidate cells that it forces, does it empty another cell?"""
    layout, sees, live = state.puzzle.layout, peers(state), state.open
    knocks_out: dict[int, int] = {}
    for link in cell_links(state):
        for lost, forced in link[:2], link.back[:2]:
            hit = sees[forced.bit_length() - 1]
            for candidate in bits(sees[lost.bit_length() - 1] & live):
                knocks_out[candidate] = knocks_out.get(candidate, sees[candidate]) | hit
    empty, small, seen = layout.cells(live), None, set()
    for candidate, hit in knocks_out.items():
        if emptied := empty ^ layout.cells(live & ~hit):
            small, cell = small or _small_cells(state, 2), candidate % layout.area
            for other in bits(emptied & ~(1 << cell)):
                pair, excluders = (min(cell, other), max(cell, other)), layout.peers[cell] & layout.peers[other] & small
                if pair not in seen and several(excluders):
                    seen.add(pair)
                    yield from _exclusion(state, pair, excluders)


def aligned_triple(state: State[Sudoku]) -> Iterator[Step]:
    layout, digits, small = state.puzzle.layout, fields(state), _small_cells(state, 3)
    sees, empty = layout.peers, layout.cells(state.open)
    watchers: dict[int, list[tuple[int, int, int]]] = {}
    for one, other in combinations(bits(empty), 2) if several(small) else ():
        if not several(shared := sees[one] & sees[other] & small):
            continue
        if shared not in watchers:
            tick()
            watchers[shared] = [
                (third, seen, union(digits[cell] for cell in bits(seen)))
                for third in bits(empty)
                if several(seen := shared & sees[third])
            ]
        first, second, close = digits[one], digits[other], sees[one] >> other & 1
        for third, excluders, used in watchers[shared]:
            if third <= other:
                continue
            # A cell with a digit that nothing else here wants can always step aside, and two must be unable to.
            last, near_one, near_other = digits[third], sees[third] >> one & 1, sees[third] >> other & 1
            free = int(first & ~(used | second * close | last * near_one) != 0)
            free += second & ~(used | first * close | last * near_other) != 0
            if free + (last & ~(used | first * near_one | second * near_other) != 0) < 2:
                cells = 1 << one | 1 << other | 1 << third
                if _joined(sees, cells, small) and not (close and layout.houses_holding(cells | excluders)):
                    yield from _exclusion(state, (one, other, third), excluders)


def _joined(sees: list[int], cells: int, small: int) -> bool:
    """Whether one of the cells is small and sees another."""
    return any(sees[cell] & cells for cell in bits(cells & small))


def _ways(choices: Sequence[int], near: Sequence[tuple[int, int]]) -> list[tuple[int, ...]]:
    """A digit for each cell, as a bit, with none repeated in cells that see each other."""
    ways = list(product(*map(_each_digit, choices)))
    for m, n in near:
        ways = [way for way in ways if way[m] != way[n]]
    return ways


@cache
def _each_digit(digits: int) -> list[int]:
    return [1 << digit for digit in bits(digits)]


def _exclusion(state: State[Sudoku], cells: Sequence[int], excluders: int) -> Iterator[Step]:
    layout, digits, rules = state.puzzle.layout, fields(state), state.puzzle.groups.rules
    near = [(m, n) for m, n in combinations(range(len(cells)), 2) if layout.peers[cells[m]] >> cells[n] & 1]
    possible = ways = _ways([digits[cell] for cell in cells], near)
    small = bits(excluders)
    for its in map(digits.__getitem__, small):
        possible = [way for way in possible if (way[0] | way[1] | way[-1]) & its != its]
    for n, cell in enumerate(cells):
        if gone := digits[cell] ^ sum({way[n] for way in possible}):
            struck = (way[0] | way[1] | way[-1] for way in ways if way[n] & gone)
            emptied = mask_of(next(each for each in small if not digits[each] & ~used) for used in struck)
            others = mask_of(cells) ^ 1 << cell
            if emptied and (emptied | others).bit_count() <= MOST_RULES:
                marks = {
                    "base": layout.in_cells(mask_of(cells)) & state.live,
                    "link": layout.in_cells(emptied) & state.live,
                }
                because = [rules[cited] for cited in bits(emptied | others)]
                yield Step(0, layout.in_cells(1 << cell, bits(gone)), because, "aligned", marks=marks)
