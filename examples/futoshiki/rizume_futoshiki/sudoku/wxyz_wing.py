"""WXYZ-Wing: four cells share four digits, and three of those fit only once. So one of the cells is the fourth."""

from collections.abc import Iterator
from itertools import combinations
from pathlib import Path

from rizume.plugin import State, Step, Sudoku, Technique, Toolkit, bits, mask_of, tick, union


def wxyz_wing(state: State[Sudoku]) -> Iterator[Step]:
    layout = state.puzzle.layout
    places = layout.layers(state.open)
    digits = [mask_of(d for d, cells in enumerate(places) if cells >> cell & 1) for cell in range(layout.area)]
    for hinge in bits(union(places)):
        tick()
        near = [c for c in bits(layout.peers[hinge]) if digits[c] and (digits[c] | digits[hinge]).bit_count() <= 4]
        for wing in ((hinge, *others) for others in combinations(near, 3)):
            if (shared := union(digits[cell] for cell in wing)).bit_count() != 4:
                continue
            held = {digit: places[digit] & mask_of(wing) for digit in bits(shared)}
            twice = [d for d in held if any(held[d] & ~layout.peers[cell] != 1 << cell for cell in bits(held[d]))]
            if len(twice) == 1 and (remove := layout.on(twice[0], layout.seeing(held[twice[0]])) & state.open):
                because = [state.puzzle.rules[f"cell:{layout.cell_names[cell]}"] for cell in wing]
                base, last = layout.in_cells(mask_of(wing)) & state.open, layout.on(twice[0], held[twice[0]])
                yield Step(remove=remove, because=because, marks={"base": base, "on": last}, args={"once": base ^ last})


TOOLKIT = Toolkit(Path(__file__).parent, [Technique("wxyz-wing", wxyz_wing)])
