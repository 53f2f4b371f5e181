"""Two strong links on one digit, with an end of each in sight of the other. One of the far ends holds.

7 . . 7      Skyscraper: two parallel lines, their near ends level.
|     |      Two-string kite: a row and a column, their near ends in one box.
7     |      Turbot fish: any other pair, such as a line and a box.
  - - 7      Empty rectangle: a line, and a box whose places all lie on one row and one column.
"""

from collections.abc import Iterator

from rizume.engine.bits import common
from rizume.engine.state import State, per_state
from rizume.engine.step import Step
from rizume.engine.technique import Find
from rizume.puzzles.sudoku.layout import House
from rizume.puzzles.sudoku.puzzle import Sudoku
from rizume.techniques.common.chains import chain_step
from rizume.techniques.common.links import Link
from rizume.techniques.sudoku.links import digit_links, group_links, peers


def _house(link: Link) -> House:
    house: House = link.rules[0].says.args["house"]
    return house


def _joined(state: State[Sudoku], firsts: list[Link], seconds: list[Link]) -> Iterator[tuple[Link, Link]]:
    """The chains of two links that remove something, and are no loop."""
    sees, live = peers(state), state.live
    for first in firsts:
        near, far = common(sees, first.end), common(sees, first.start) & live
        for second in seconds:
            if second.start & near and sees[second.end.bit_length() - 1] & far and not second.end & (far | first.start):
                yield first, second


@per_state
def _shapes(state: State[Sudoku]) -> dict[str, list[tuple[Link, Link]]]:
    layout, found = state.puzzle.layout, dict[str, list[tuple[Link, Link]]]()
    for links in digit_links(state):
        both_ways = [*links, *(link.back for link in links)]
        for first, second in _joined(state, both_ways, both_ways):
            if first.start < second.end:
                families = {_house(first).family, _house(second).family}
                between = {house.family for house in layout.houses_holding(layout.cells(first.end | second.start))}
                parallel = families in ({"row"}, {"col"}) and {"row", "col"} <= families | between
                shape = "skyscraper" if parallel else "two-string-kite" if families == {"row", "col"} else "turbot-fish"
                found.setdefault(shape, []).append((first, second))
    return found


def two_links(shape: str) -> Find:
    def find(state: State[Sudoku]) -> Iterator[Step]:
        return (chain_step(state, links, peers(state)) for links in _shapes(state).get(shape, ()))

    return find


def empty_rectangle(state: State[Sudoku]) -> Iterator[Step]:
    area = state.puzzle.layout.area
    for box in group_links(state):
        if _house(box).family == "box" and (lines := digit_links(state)[(box.end.bit_length() - 1) // area]):
            for links in _joined(state, [box, box.back], [*lines, *(line.back for line in lines)]):
                if _house(links[1]).family != "box":
                    yield chain_step(state, links, peers(state))
