"""An almost locked set, and the shorter of the two ways to tell it.

    123 124 234 145 235 | 1567 247     Five cells hold five of the digits 1 to 6 ...
                                       ... or: the 7 fits only in the last two, which have room for one more digit.

The rest of the house is its *complement*. A digit that the set loses goes there, and pushes all others into the set.
"""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from rizume.engine.message import Message
from rizume.engine.model.state import State
from rizume.engine.rules.rule import Rule, scope_of
from rizume.puzzles.sudoku.layout import SudokuHouse
from rizume.puzzles.sudoku.phrases import count_said
from rizume.puzzles.sudoku.puzzle import Sudoku
from rizume.techniques.common.links import Link

CELLS_SAVED = 2  # it takes this many to make up for the words that name the house


class Complement(NamedTuple):
    house: SudokuHouse
    #: The candidates of its cells, and those among them whose digits the set lacks.
    candidates: int
    hidden: int
    #: All that the house has outside the set, its placed digits too.
    read: int


class AlmostLocked(NamedTuple):
    rules: Sequence[Rule]
    candidates: int
    #: For each of its digits, its places in the set.
    places: dict[int, int]
    #: Only where that is shorter to tell.
    complement: Complement | None

    @classmethod
    def of(cls, state: State[Sudoku], cells: list[int]) -> "AlmostLocked":
        return cls.by_rules(state, [state.puzzle.groups.rules[cell] for cell in cells])

    @classmethod
    def by_rules(cls, state: State[Sudoku], rules: Sequence[Rule]) -> "AlmostLocked":
        layout = state.puzzle.layout
        candidates = scope_of(rules) & state.live
        places = {digit: layout.on(digit, its) for digit, its in enumerate(layout.layers(candidates)) if its}
        return cls(rules, candidates, places, _short_complement(state, layout.cells(candidates), list(places)))

    @property
    def links(self) -> list[Link]:
        return [self.link(one, other) for one, other in combinations(self.places, 2)]

    def link(self, lost: int, kept: int) -> Link:
        """Between two of its digits."""
        return Link(self.places[lost], self.places[kept], self.rules)

    @property
    def said(self) -> Message:
        """Its cells and its digits."""
        args = {"set": self.candidates, "count": count_said(len(self.rules))}
        if self.complement is None:
            return Message("set.cells", args)
        key = "set.beside-hidden" if self.complement.hidden else "set.beside-one"
        return Message(key, {**args, **self.complement._asdict()})


def _short_complement(state: State[Sudoku], cells: int, digits: list[int]) -> Complement | None:
    layout = state.puzzle.layout
    empty = layout.cells(state.open) & ~cells
    house = min(layout.houses_holding(cells), key=lambda house: (house.cells & empty).bit_count())
    if not 0 < (house.cells & empty).bit_count() <= cells.bit_count() - CELLS_SAVED:
        return None
    read = layout.in_cells(house.cells & ~cells) & state.live
    candidates = read & state.open
    return Complement(house, candidates, candidates & ~layout.in_cells(house.cells, digits), read)


def link_said(state: State[Sudoku], link: Link) -> tuple[Message, int]:
    """What follows once its start is gone; and what those words read beyond its rules."""
    layout = state.puzzle.layout
    rest = AlmostLocked.by_rules(state, link.rules).complement if len(link.rules) > 1 else None
    if rest is None:
        return link.said(state), 0
    moved = rest.candidates & layout.on(layout.digit(link.start), rest.house.cells)
    if not moved:
        return link.said(state), 0
    args = {"house": rest.house, "rest": rest.candidates, "filling": rest.hidden | moved, "end": link.end}
    return Message("link.complement", args), rest.read
