"""A cage together with what stands in line with it.

20× │ . . │ 5̸     *Must hold:* however the cage is made, it has a 5 in this row, so the rest of the row has none.
                  *Locked in:* if a row can only have its 6 inside a cage, each filling without a 6 there is out.
 7+ │ . . │ 34    *Blocked combination:* 3 + 4 would leave the third cell nothing, so the cage is something else.
"""

from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

from rizume.engine.bits import bits, union
from rizume.engine.message import Listing, Message
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.common.digits import House
from rizume.puzzles.kenken.cages import KenKenCage
from rizume.puzzles.kenken.puzzle import KenKen
from rizume.techniques.common.digits.steps import narrowing
from rizume.techniques.common.digits.totals import listed, step_of, ways_left
from rizume.techniques.common.sites import at_sites

MOST_FILLINGS = 60
MOST_BLOCKED = 6


class _InLine(NamedTuple):
    cage: KenKenCage
    line: House
    scope: int


def _in_lines(puzzle: KenKen) -> Iterator[_InLine]:
    for cage in puzzle.totals:
        for line in puzzle.houses:
            if line.scope & cage.scope:
                yield _InLine(cage, line, line.scope | cage.scope)


def must_hold(state: State[KenKen]) -> Iterator[Step]:
    return at_sites(state, _in_lines, _held)


def _held(state: State[KenKen], site: _InLine) -> Step | None:
    puzzle = state.puzzle
    cage, line, _ = site
    fillings = cage.fillings(state)
    if not fillings:
        return None
    needed = []
    for digit in puzzle.places(state.open & cage.scope, line.spots):
        places = puzzle.on(line.spots, [digit])
        if places & state.open & ~cage.scope and all(filling & places for filling in fillings):
            needed.append(digit)
    if not needed:
        return None
    places = puzzle.on(line.spots, needed)
    ways = ways_left(state, cage, cage.fitting(state))
    step = step_of(state, cage, places & ~cage.scope, ways=ways, digits=needed, line=line.says)
    if step:
        step.marks = {"base": places & cage.scope & state.open}
    return step


def locked_in(state: State[KenKen]) -> Iterator[Step]:
    return at_sites(state, _in_lines, _locked)


def _locked(state: State[KenKen], site: _InLine) -> Step | None:
    puzzle = state.puzzle
    cage, line, _ = site
    fillings = cage.fillings(state)
    for digit, spots in puzzle.places(state.open, line.spots).items():
        places = puzzle.on(spots, [digit])
        if places & ~cage.scope:
            continue
        kept = [filling for filling in fillings if filling & places]
        lost = union(fillings) & ~union(kept)
        if kept and lost:
            ways = listed(state, cage, cage.as_combinations(state, kept))
            rules = [puzzle.place_rule(line, digit), cage.rule]
            return narrowing(state, rules, lost, cage=cage.says, line=line.says, digit=digit, spots=spots, ways=ways)
    return None


class _Pair(NamedTuple):
    cage: KenKenCage
    other: KenKenCage
    scope: int


def blocked_combination(state: State[KenKen]) -> Iterator[Step]:
    return at_sites(state, _pairs, _blocked)


def _pairs(puzzle: KenKen) -> Iterator[_Pair]:
    for cage, other in permutations(puzzle.totals, 2):
        if any(line.scope & cage.scope and line.scope & other.scope for line in puzzle.houses):
            yield _Pair(cage, other, cage.scope | other.scope)


def _blocked(state: State[KenKen], site: _Pair) -> Step | None:
    puzzle = state.puzzle
    cage, other, _ = site
    fillings, others = cage.fillings(state), other.fillings(state)
    if not (1 < len(fillings) <= MOST_FILLINGS and 1 < len(others) <= MOST_FILLINGS):
        return None
    taken = {filling: union(puzzle.groups.rivals[each] for each in bits(filling)) for filling in fillings}
    kept = [filling for filling in fillings if any(not taken[filling] & its for its in others)]
    lost = union(fillings) & ~union(kept)
    blocked = [filling for filling in fillings if filling & lost]
    if not kept or not 0 < len(blocked) <= MOST_BLOCKED:
        return None
    spots = list(puzzle.choices(state.open, cage.spots))
    told = Listing([Message("filling", {"digits": puzzle.digits_in(each, spots)}) for each in blocked], "ways")
    args = {"cage": cage.says, "spots": spots, "fillings": told}
    for spot, digits in puzzle.choices(state.open, other.spots).items():
        if not any(puzzle.on([spot], digits) & ~taken[filling] for filling in blocked):
            rules = [cage.rule, puzzle.cell_rule(spot)]
            return narrowing(state, rules, lost, "cell", cell=[spot], digits=digits, **args)
    ways = ways_left(state, other, other.fitting(state))
    return narrowing(state, [cage.rule, other.rule], lost, "cage", ways=ways, **args)
