"""Aligned exclusion: list the ways to fill two or three cells, and strike out those that cannot be.

A way is struck out if it repeats a digit in cells that see each other, or uses up all the candidates of a small
cell that sees every one of them. A candidate that occurs in no remaining way goes. As in Sudoku Explainer, the
cells must have at least two such small cells in common.
"""

from collections.abc import Iterator, Sequence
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
    watchers: dict[int, tuple[int, int]] = {}  # for some small cells: their digits, and the cells that see two of them
    for one, other in combinations(bits(empty), 2):
        if not several(shared := sees[one] & sees[other] & small):
            continue
        if shared not in watchers:
            tick()
            twice = union(sees[first] & sees[second] for first, second in combinations(bits(shared), 2))
            watchers[shared] = union(digits[cell] for cell in bits(shared)), twice & empty
        used, thirds = watchers[shared]
        # A cell with a digit of its own can always step aside, and two of the three must be unable to.
        free_one, free_other = digits[one] & ~used & ~digits[other], digits[other] & ~used & ~digits[one]
        for third in bits(thirds >> other + 1 << other + 1):
            own = digits[third]
            if bool(free_one & ~own) + bool(free_other & ~own) + bool(own & ~(used | digits[one] | digits[other])) < 2:
                cells, excluders = 1 << one | 1 << other | 1 << third, shared & sees[third]
                joined = any(sees[cell] & cells for cell in bits(cells & small))
                if joined and not layout.houses_holding(cells | excluders):
                    yield from _exclusion(state, (one, other, third), excluders)


def _exclusion(state: State[Sudoku], cells: Sequence[int], excluders: int) -> Iterator[Step]:
    layout, digits, rules = state.puzzle.layout, fields(state), state.puzzle.groups.rules
    near = [(m, n) for m, n in combinations(range(len(cells)), 2) if layout.peers[cells[m]] >> cells[n] & 1]
    small = [(cell, digits[cell]) for cell in bits(excluders)]
    possible, struck = [0] * len(cells), list[tuple[tuple[int, ...], int]]()
    for way in product(*([1 << digit for digit in bits(digits[cell])] for cell in cells)):
        for m, n in near:
            if way[m] == way[n]:
                break
        else:
            left = ~(way[0] | way[1] | way[-1])
            for cell, its in small:
                if not its & left:
                    struck.append((way, cell))
                    break
            else:
                possible = [some | digit for some, digit in zip(possible, way, strict=True)]
    for n, cell in enumerate(cells):
        if gone := digits[cell] & ~possible[n]:
            emptied = mask_of(excluder for way, excluder in struck if way[n] & gone)
            others = mask_of(cells) ^ 1 << cell
            if emptied and (emptied | others).bit_count() <= MOST_RULES:
                marks = {
                    "base": layout.in_cells(mask_of(cells)) & state.live,
                    "link": layout.in_cells(emptied) & state.live,
                }
                because = [rules[cited] for cited in bits(emptied | others)]
                yield Step(0, layout.in_cells(1 << cell, bits(gone)), because, "aligned", marks=marks)
