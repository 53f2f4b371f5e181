"""The rule of 45. Each house adds up to 45, so some houses less the cages in them leave a known sum.

┌───────┬───┬─────┐     *Innies:* two rows hold 90. The cages inside make 83, so the one cell left is 7.
│  31   │ 22│ 30  │     *Outies:* all the cages that touch the rows exceed 90 by what sticks out.
│     ┌─┤   │     │     *Cage split:* where one cage is all that sticks out, both its parts have a known sum.
└─────┤?├───┴─────┘     *Innies and outies:* with some of each, their difference is known.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rizume.engine.bits import union
from rizume.engine.clock import tick
from rizume.engine.model.state import State, per_state
from rizume.engine.model.step import Step
from rizume.puzzles.sudoku.variants.leftovers import HouseArea, Straddler
from rizume.puzzles.sudoku.variants.puzzle import Variant
from rizume.techniques.sudoku.variants.open_rules import decided_by, open_rules, step_of


class Remainder(NamedTuple):
    """An area, the cages on its rim that are taken off with those inside it, and the open cells that this leaves."""

    area: HouseArea
    taken: Sequence[Straddler]
    innies: int
    outies: int

    @property
    def size(self) -> int:
        return (self.innies | self.outies).bit_count()


def innies(state: State[Variant], *, most: int = 2) -> Iterator[Step]:
    return _steps(state, [each for each in _remainders(state) if not each.outies and each.size <= most])


def outies(state: State[Variant], *, most: int = 2) -> Iterator[Step]:
    return _steps(state, [each for each in _remainders(state) if not each.innies and each.size <= most])


def innies_and_outies(state: State[Variant], *, most: int = 3) -> Iterator[Step]:
    return _steps(state, [each for each in _remainders(state) if each.innies and each.outies and each.size <= most])


def cage_split(state: State[Variant]) -> Iterator[Step]:
    lone = [each for each in _remainders(state) if len(each.area.straddlers) == 1 and not each.area.bare]
    for remainder in lone:
        (cage,) = remainder.area.straddlers
        if min(cage.inside.bit_count(), cage.outside.bit_count()) > 1:
            for step in _steps(state, [remainder]):
                clue = state.puzzle.clues[cage.number - 1]
                step.args = {**(step.args or {}), "clue": clue.said(state.puzzle.layout.side)}
                step.say = "outside" if remainder.taken else "inside"
                yield step


def rule_of_45(state: State[Variant]) -> Iterator[Step]:
    """Only the small sums that the puzzle lists, which is quick enough for use inside a what-if."""
    for rule in open_rules(state, ["45"]):
        if found := decided_by(state, rule):
            yield step_of(state, found)


def _steps(state: State[Variant], remainders: Sequence[Remainder]) -> Iterator[Step]:
    for area, taken, _, _ in remainders:
        tick()
        rule = state.puzzle.leftovers.rule(area.houses, [*area.within, *(part.number for part in taken)])
        if found := decided_by(state, rule):
            yield step_of(state, found)


@per_state
def _remainders(state: State[Variant]) -> list[Remainder]:
    """The fewest open cells first, and each set of those just once."""
    if not state.puzzle.is_variant:
        return []
    empty = state.puzzle.layout.cells(state.open)
    found: dict[tuple[int, int], Remainder] = {}
    for area in state.puzzle.leftovers.areas:
        for taken in _worth_taking(area.straddlers, empty):
            inner = (area.bare | union(part.inside for part in area.straddlers if part not in taken)) & empty
            outer = union(part.outside for part in taken) & empty
            if inner | outer and (area.within or taken):
                found.setdefault((inner, outer), Remainder(area, taken, inner, outer))
    return sorted(found.values(), key=lambda remainder: remainder.size)


def _worth_taking(straddlers: Sequence[Straddler], empty: int) -> list[list[Straddler]]:
    """The cages to take off so that only innies are left, or only outies, or the fewest cells."""
    counts = [(part, (part.inside & empty).bit_count(), (part.outside & empty).bit_count()) for part in straddlers]
    return [
        [part for part, inside, outside in counts if inside and not outside],
        [part for part, inside, _ in counts if inside],
        [part for part, inside, outside in counts if inside > outside],
    ]
