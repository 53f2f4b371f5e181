"""A cell has no bulb if one there would take too many places from a number or a dark cell.

x ·         The 3 can spare one of its four places. A bulb on its diagonal would light two.
· 3 ·
  ·         A bulb takes places in two ways: it lights them, or it uses up a number beside them.
"""

from collections.abc import Iterator
from typing import NamedTuple

from rizume.engine.bits import bits, union
from rizume.engine.model.proof import Inference, Propagated
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import Rule, scope_of
from rizume.puzzles.akari.puzzle import Akari
from rizume.techniques.akari.needs import lacking, named, within_reach
from rizume.techniques.common.covering import missing
from rizume.techniques.common.sites import at_sites
from rizume.techniques.common.stock import rules_of

#: A bulb takes two places from a dark cell by its light, and two more through each number.
MOST_PLACES = 6


class Site(NamedTuple):
    need: Rule
    scope: int


def diagonal(state: State[Akari]) -> Iterator[Step]:
    return at_sites(state, _sites, _by_light, "number")


def shut_out(state: State[Akari]) -> Iterator[Step]:
    return at_sites(state, _sites, _by_light, "light")


def starved_number(state: State[Akari]) -> Iterator[Step]:
    return at_sites(state, _sites, _by_numbers, "number")


def starved_cell(state: State[Akari]) -> Iterator[Step]:
    return at_sites(state, _sites, _by_numbers, "light")


def _sites(puzzle: Akari, family: str) -> Iterator[Site]:
    return (Site(need, within_reach(puzzle, need.scope)) for need in rules_of(puzzle, family))


def _by_light(state: State[Akari], site: Site) -> Step | None:
    need, sight = site.need, state.puzzle.sight
    places, bulbs = need.scope & state.open, lacking(state, need)
    if not bulbs or places.bit_count() != bulbs + 1:
        return None
    others = site.scope & state.open & ~need.scope
    remove = union(1 << cell for cell in bits(others) if (sight[cell] & places).bit_count() > 1)
    if not remove:
        return None
    args = {**need.says.args, "need": named(need), "lacking": bulbs}
    return Step(0, remove, [need], args=args, marks={"cover": places}, proof=Propagated())


def _by_numbers(state: State[Akari], site: Site) -> Step | None:
    puzzle, need = state.puzzle, site.need
    places, bulbs = need.scope & state.open, lacking(state, need)
    if not bulbs or places.bit_count() > MOST_PLACES:
        return None
    for cell in bits(within_reach(puzzle, places) & state.open & ~need.scope):
        unlit = places & ~puzzle.sight[cell]
        spent = [number for number in puzzle.numbers_of[cell] if number.scope & unlit and missing(state, number) == 1]
        spent = next(([one] for one in spent if (unlit & ~one.scope).bit_count() < bulbs), spent)
        if (unlit & ~scope_of(spent)).bit_count() < bulbs <= unlit.bit_count():
            lit, barred = places & ~unlit, unlit & scope_of(spent)
            args = {"need": named(need), "spent": list(map(named, spent)), "lit": lit, "barred": barred}
            proof = Propagated([Inference(number, remove=number.scope & unlit) for number in spent])
            say = "and-light" if lit else "text"
            return Step(0, 1 << cell, [need, *spent], say, args, {"cover": places}, proof=proof)
    return None
