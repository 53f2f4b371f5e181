"""Numbers and dark cells that need as many bulbs as their places have room for.

  ·             The 3 has two places of its own, and the 1 allows one bulb in the two that they share.
· 3 ·           That is just three. So the 3 takes its own places, and the 1 has no bulb elsewhere.
  · 1 x
    x           Places that see each other have room for one bulb too.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rizume.engine.bits import union
from rizume.engine.clock import tick
from rizume.engine.kinds.picture import as_sets
from rizume.engine.message import Listing, Message
from rizume.engine.model.state import State, per_state
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import Rule, scope_of
from rizume.engine.solving.proof_shape import sort_of
from rizume.puzzles.akari.puzzle import Akari
from rizume.techniques.akari.needs import dark_cells, lacking, named, numbers_beside
from rizume.techniques.common.covering import Part, covers, factors_of, missing, weighed
from rizume.techniques.common.sites import at_sites

#: A need joins a larger count only if it can spare no more than so many of its places.
MOST_SPARE = 2


class SharingSite(NamedTuple):
    needs: Sequence[Rule]
    #: The numbers that may limit their places.
    limits: Sequence[Rule]
    scope: int


def two_numbers(state: State[Akari]) -> Iterator[Step]:
    return at_sites(state, _pairs, _counted)


def _pairs(puzzle: Akari) -> Iterator[SharingSite]:
    """First those that share places, then those whose places see each other."""
    numbers = [number for number in puzzle.numbers.values() if number.low]
    for number in numbers:
        for other in numbers_beside(puzzle, number.scope):
            if (other.scope & number.scope).bit_count() == 2 and other is not number:
                yield SharingSite([number], [other], number.scope | other.scope)
    for number in numbers:
        for other in numbers_beside(puzzle, puzzle.lit_by(number.scope)):
            if other.low and other.says.args["spot"] > number.says.args["spot"]:
                yield SharingSite([number, other], [], puzzle.lit_by(number.scope | other.scope))


def counting_bulbs(state: State[Akari], *, needs: int = 2) -> Iterator[Step]:
    """For so many needs of either sort, with any numbers as limits."""
    for chosen in _linked(state, needs):
        tick()
        limits = [number for number in numbers_beside(state.puzzle, scope_of(chosen)) if number not in chosen]
        if step := _counted(state, SharingSite(chosen, limits, 0)):
            step.say = "text"
            yield step


@per_state
def _competing(state: State[Akari]) -> dict[Rule, list[Rule]]:
    """For each need with few places to spare, those that one of its bulbs may take a place from."""
    puzzle = state.puzzle
    by_places: dict[tuple[int, int], Rule] = {}
    for need in *puzzle.numbers.values(), *dark_cells(state):
        places = need.scope & state.open
        bulbs = lacking(state, need)
        if bulbs and places.bit_count() <= bulbs + MOST_SPARE:
            by_places.setdefault((places, bulbs), need)
    found = {}
    for (places, _), need in by_places.items():
        near = puzzle.lit_by(places) | scope_of(numbers_beside(puzzle, places))
        found[need] = [other for (its, _), other in by_places.items() if its & near and not its & places]
    return found


def _linked(state: State[Akari], count: int) -> Iterator[list[Rule]]:
    """So many needs with no place in common, each of which competes with the next."""
    competing = _competing(state)
    if count == 1:
        yield from ([need] for need in competing)
        return
    seen: set[frozenset[Rule]] = set()
    for fewer in _linked(state, count - 1):
        taken = scope_of(fewer) & state.open
        for need in competing[fewer[-1]]:
            chosen = frozenset([*fewer, need])
            if not need.scope & taken and chosen not in seen:
                seen.add(chosen)
                yield [*fewer, need]


def _counted(state: State[Akari], site: SharingSite) -> Step | None:
    puzzle = state.puzzle
    needs = site.needs
    places = scope_of(needs) & state.open
    bulbs = [lacking(state, need) for need in needs]
    share_a_place = sum((need.scope & places).bit_count() for need in needs) > places.bit_count()
    if not all(bulbs) or share_a_place:
        return None

    def parts_at(cell: int) -> Iterator[Part]:
        limits = [number for number in puzzle.numbers_at[cell] if number in site.limits]
        return (Part(rule.scope, missing(state, rule), rule) for rule in puzzle.runs_at[cell] + limits)

    for parts in covers(places, sum(bulbs), parts_at):
        if any(part.rule for part in parts) and (step := weighed(state, factors_of(needs, parts))):
            step.remove &= ~puzzle.lit_by(step.set)
            return _worded(step, needs, sum(bulbs), parts)
    return None


def _worded(step: Step, needs: Sequence[Rule], bulbs: int, parts: Sequence[Part]) -> Step:
    limit = next((part for part in parts if part.rule and sort_of(part.rule) == "number"), None)
    step.marks = as_sets(part.cells for part in parts)
    step.args = {
        "needs": list(map(named, needs)),
        "lacking": bulbs,
        "parts": Listing(list(map(_told, parts)), "semicolons"),
    }
    if limit and limit.rule:
        step.say = "shared" if len(parts) > 1 else "inside"
        own = union(part.cells for part in parts) & ~limit.cells
        step.args = {**step.args, "limit": named(limit.rule), "most": limit.most, "shared": limit.cells, "own": own}
    return step


def _told(part: Part) -> Message:
    if part.rule is None:
        return Message("part.lone", {"cells": part.cells})
    return Message(f"part.{sort_of(part.rule)}", {**part.rule.says.args, "cells": part.cells, "most": part.most})
