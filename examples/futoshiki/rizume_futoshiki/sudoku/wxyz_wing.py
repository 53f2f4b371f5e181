"""WXYZ-Wing: four cells share four digits, and three of those fit only once. So one of the cells is the fourth."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from pathlib import Path

from rizume.plugin import State, Step, Sudoku, Technique, Toolkit, bits, contains, mask_of, tick, union


def wxyz_wing(state: State[Sudoku]) -> Iterator[Step]:
    layout = state.puzzle.layout
    places = layout.layers(state.open)
    digits = [_digits_of(cell, places) for cell in range(layout.area)]
    for hinge in bits(union(places)):
        tick()
        empty_peers = [cell for cell in bits(layout.peers[hinge]) if digits[cell]]
        near = [cell for cell in empty_peers if (digits[cell] | digits[hinge]).bit_count() <= 4]
        for others in combinations(near, 3):
            wing = [hinge, *others]
            shared = bits(union(digits[cell] for cell in wing))
            if len(shared) == 4:
                yield from _steps(state, wing, {digit: places[digit] & mask_of(wing) for digit in shared})


def _digits_of(cell: int, places: Sequence[int]) -> int:
    return mask_of(digit for digit, cells in enumerate(places) if contains(cells, cell))


def _steps(state: State[Sudoku], wing: Sequence[int], places: Mapping[int, int]) -> Iterator[Step]:
    """`places` has the cells of the wing that each of its digits can go in."""
    layout = state.puzzle.layout

    def fits_once(cells: int) -> bool:
        return all(contains(layout.peers[one], other) for one, other in combinations(bits(cells), 2))

    unbound = [digit for digit, cells in places.items() if not fits_once(cells)]
    if len(unbound) != 1:
        return
    (fourth,) = unbound
    if remove := layout.on(fourth, layout.seeing(places[fourth])) & state.open:
        because = [state.puzzle.rules[f"cell:{layout.cell_names[cell]}"] for cell in wing]
        base = layout.in_cells(mask_of(wing)) & state.open
        last = layout.on(fourth, places[fourth])
        yield Step(remove=remove, because=because, marks={"base": base, "on": last}, args={"once": base & ~last})


TOOLKIT = Toolkit(Path(__file__).parent, [Technique("wxyz-wing", wxyz_wing)])
