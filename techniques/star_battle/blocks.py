"""Counting with blocks of 2×2, each of which has one star at most.

┌─────┬─────┐     These cells need two stars, and two blocks cover them. So each block has one. A cell that is
│ a a │ b b │     alone in its block is a star, and one that touches all the cells of a block is not.
│ a   └─────┘
└─────┘           A squeeze counts two lines side by side in the same way.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rizume.engine.bits import lowest
from rizume.engine.kinds.picture import as_sets
from rizume.engine.message import Listing, Message
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.count import Count
from rizume.engine.rules.rule import Rule, scope_of
from rizume.puzzles.star_battle.puzzle import StarBattle
from rizume.techniques.common.covering import Part, missing, weighed
from rizume.techniques.common.sites import at_sites
from rizume.techniques.star_battle.room import UnitsSite, each_unit, in_blocks


class StarCount(NamedTuple):
    """The stars of the `needs` go to the `rooms`, or to the `loose` cells, which would have to take so many."""

    needs: Sequence[Count]
    rooms: Sequence[Count]
    loose: int
    stars: int


def blocks(state: State[StarBattle]) -> Iterator[Step]:
    return at_sites(state, each_unit, _covered)


def squeeze(state: State[StarBattle]) -> Iterator[Step]:
    return at_sites(state, _pairs_of_lines, _covered)


def _pairs_of_lines(puzzle: StarBattle) -> Iterator[UnitsSite]:
    return (UnitsSite(lines, puzzle.with_surroundings(scope_of(lines))) for lines in puzzle.bands(2))


def _covered(state: State[StarBattle], site: UnitsSite) -> Step | None:
    stars = [missing(state, unit) for unit in site.units]
    if not all(stars) or sum(stars) < 2:
        return None
    return one_in_each_block(state, StarCount(site.units, [], scope_of(site.units) & state.open, sum(stars)))


def one_in_each_block(state: State[StarBattle], count: StarCount) -> Step | None:
    """Of the ways to cover the loose cells with a block for each star, the one that decides most."""
    steps = []
    for parts in in_blocks(state.puzzle, count.loose, count.stars):
        if step := weighed(state, _in_halves(state.puzzle, count, parts)):
            if step.set:  # the dots can wait, and most of them follow from the star
                step.remove = 0
                step.say = "lone"
            steps.append(with_words(state, step, count, parts))
    return max(steps, key=lambda step: (step.set.bit_count(), step.remove.bit_count()), default=None)


def _in_halves(puzzle: StarBattle, count: StarCount, parts: Sequence[Part]) -> list[tuple[Rule, int]]:
    """The factors of the proof. Two cells side by side lie in two blocks, each of which counts half."""
    factors: list[tuple[Rule, int]] = [(unit, 2) for unit in count.needs]
    factors += [(unit, -2) for unit in count.rooms]
    for part in parts:
        if part.rule:
            covering = [block for block in puzzle.blocks_at[lowest(part.cells)] if not part.cells & ~block.scope]
            factors += [(block, -2 if len(covering) == 1 else -1) for block in covering]
    return factors


def with_words(
    state: State[StarBattle], step: Step, count: StarCount, parts: Sequence[Part], finished: Sequence[Count] = ()
) -> Step:
    whole = sum(missing(state, unit) for unit in count.rooms)
    told = [Message("part.units", {"units": count.rooms, "most": whole})] if count.rooms else []
    told += [Message("part.block" if part.rule else "part.lone", {"cells": part.cells}) for part in parts]
    step.args = {
        "needs": count.needs,
        "count": len(count.needs),
        "stars": whole + count.stars,
        "room": whole + len(parts),
        "parts": Listing(told, "semicolons"),
        "blocks": Listing([Message("in-block", {"cells": part.cells}) for part in parts], "semicolons"),
        "finished": finished,
    }
    sets = as_sets(part.cells for part in parts)
    step.marks = {"base": scope_of(count.needs), "cover": scope_of(count.rooms), **sets}
    return step
