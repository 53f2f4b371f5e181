"""Counting with blocks of 2×2, each of which has one star at most.

┌─────┬─────┐     These cells need two stars, and two blocks cover them. So each block has one. A cell that is
│ a a │ b b │     alone in its block is a star, and one that touches all the cells of a block is not.
│ a   └─────┘
└─────┘           Lines side by side are counted the same way, against the regions that reach into them.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rizume.engine.bits import bits, lowest, union
from rizume.engine.clock import tick
from rizume.engine.kinds.picture import as_sets
from rizume.engine.message import Listing, Message
from rizume.engine.model.proof import Weighted
from rizume.engine.model.step import Step
from rizume.engine.rules.count import Count
from rizume.engine.rules.rule import Rule, scope_of
from rizume.puzzles.star_battle.puzzle import StarBattle
from rizume.techniques.common.covering import Part, factors_of, missing, weighed
from rizume.techniques.common.sites import at_sites
from rizume.techniques.star_battle.room import Sky, blocks_over, fits_in_blocks, in_blocks, with_star

#: The most lines that are counted together, and the most blocks beside whole units.
MOST_LINES, MOST_LOOSE = 5, 4


class Tally(NamedTuple):
    """The stars of the `needs` go to the `rooms`, or to the `loose` cells, which would have to take so many."""

    needs: Sequence[Count]
    rooms: Sequence[Count]
    loose: int
    stars: int


class Area(NamedTuple):
    units: Sequence[Count]
    scope: int


def blocks(state: Sky) -> Iterator[Step]:
    return at_sites(state, _areas, _covered, 1)


def squeeze(state: Sky) -> Iterator[Step]:
    return at_sites(state, _areas, _covered, 2)


def _areas(puzzle: StarBattle, size: int) -> Iterator[Area]:
    for units in _bands(puzzle, size) if size > 1 else ([unit] for unit in puzzle.units):
        yield Area(units, union(puzzle.around[cell] for cell in bits(scope_of(units))))


def _bands(puzzle: StarBattle, size: int) -> Iterator[Sequence[Count]]:
    for lines in puzzle.rows, puzzle.columns:
        yield from (lines[first : first + size] for first in range(len(lines) - size + 1))


def _covered(state: Sky, area: Area) -> Step | None:
    stars = [missing(state, unit) for unit in area.units]
    if not all(stars) or sum(stars) < 2:
        return None
    return _tight(state, Tally(area.units, [], scope_of(area.units) & state.open, sum(stars)))


def leftovers(state: Sky) -> Iterator[Step]:
    """A step's size is its number of lines."""
    for size in range(1, MOST_LINES + 1):
        for lines in _bands(state.puzzle, size):
            tick()
            for tally in _tallies(state, lines):
                if tally.rooms and tally.loose and (step := _tight(state, tally)):
                    step.size = size
                    yield step


def crowding_several(state: Sky) -> Iterator[Step]:
    """A star goes nowhere that would leave a count with too little room. Only counts with little to spare are tried."""
    puzzle = state.puzzle
    for size in range(1, MOST_LINES + 1):
        for lines in _bands(puzzle, size):
            close = [tally for tally in _tallies(state, lines) if fits_in_blocks(puzzle, tally.loose, tally.stars + 1)]
            counted = union(scope_of([*tally.needs, *tally.rooms]) for tally in close) & state.open
            for cell in bits(state.open) if close else ():
                tick()
                later, _ = with_star(state, cell)
                if counted & ~later.open and (step := _overcrowded(state, cell, lines)):
                    step.size = size
                    yield step


def _tallies(state: Sky, lines: Sequence[Count]) -> Iterator[Tally]:
    """The lines against the regions that give them stars, and the regions that must give some against the lines."""
    puzzle, left = state.puzzle, state.open
    lines = [line for line in lines if missing(state, line)]
    band, stars = scope_of(lines), sum(missing(state, line) for line in lines)
    wants = {region: missing(state, region) for region in puzzle.regions if region.scope & band & left}
    tallies = []
    for tie in 1, 0:
        rooms = [each for each in wants if not fits_in_blocks(puzzle, each.scope & band & left, wants[each] - tie)]
        tallies.append(Tally(lines, rooms, band & left & ~scope_of(rooms), stars - sum(map(wants.__getitem__, rooms))))
    needs = [each for each in wants if fits_in_blocks(puzzle, each.scope & left & ~band, wants[each] - 1)]
    tallies.append(Tally(needs, lines, scope_of(needs) & left & ~band, sum(map(wants.__getitem__, needs)) - stars))
    return (tally for tally in tallies if tally.needs and -1 <= tally.stars <= MOST_LOOSE + 2 * (not tally.rooms))


def _tight(state: Sky, tally: Tally) -> Step | None:
    """Of the ways to cover the loose cells with a block for each star, the one that decides most."""
    puzzle, steps = state.puzzle, []
    for parts in in_blocks(puzzle, tally.loose, tally.stars):
        factors: list[tuple[Rule, int]] = [(unit, 2) for unit in tally.needs]
        factors += [(unit, -2) for unit in tally.rooms]
        for part in parts:
            if part.rule:  # two cells side by side lie in two blocks, each of which counts half
                both = [block for block in puzzle.blocks_of[lowest(part.cells)] if not part.cells & ~block.scope]
                factors += [(block, -2 // len(both)) for block in both]
        if step := weighed(state, factors):
            if step.set:  # the dots can wait, and most of them follow from the star
                step.remove, step.say = 0, "lone"
            steps.append(_worded(state, step, tally, parts))
    return max(steps, key=lambda step: (step.set.bit_count(), step.remove.bit_count()), default=None)


def _overcrowded(state: Sky, cell: int, lines: Sequence[Count]) -> Step | None:
    puzzle, (later, finished) = state.puzzle, with_star(state, cell)
    for tally in _tallies(later, lines):
        for parts in in_blocks(puzzle, tally.loose, tally.stars - 1):
            if not parts and not tally.rooms:
                continue  # no room at all, which a single unit shows
            dotted = scope_of(tally.needs) & state.open & ~later.live
            finished = [unit for unit in finished if unit.scope & dotted & ~puzzle.around[cell]]
            limits = [*tally.rooms, *finished, *blocks_over(puzzle, 1 << cell, dotted)]
            proof = Weighted([*factors_of(tally.needs, parts), *((rule, -1) for rule in limits)])
            step = Step(0, 1 << cell, list(dict.fromkeys(proof.rules)), proof=proof)
            step.say = "finishing" if finished else "text"
            return _worded(later, step, tally, parts, finished)
    return None


def _worded(state: Sky, step: Step, tally: Tally, parts: Sequence[Part], finished: Sequence[Count] = ()) -> Step:
    whole = sum(missing(state, unit) for unit in tally.rooms)
    told = [Message("part.units", {"units": tally.rooms, "most": whole})] if tally.rooms else []
    told += [Message("part.block" if part.rule else "part.lone", {"cells": part.cells}) for part in parts]
    step.args = {
        "needs": tally.needs,
        "count": len(tally.needs),
        "stars": whole + tally.stars,
        "room": whole + len(parts),
        "parts": Listing(told, "semicolons"),
        "blocks": Listing([Message("in-block", {"cells": part.cells}) for part in parts], "semicolons"),
        "finished": finished,
    }
    step.marks = {"base": scope_of(tally.needs), "cover": scope_of(tally.rooms), **as_sets(p.cells for p in parts)}
    return step
