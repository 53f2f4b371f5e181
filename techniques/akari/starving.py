"""A cell has no bulb if one there would take too many places from a number or a dark cell.

x ·         The 3 can spare one of its four places. A bulb on its diagonal would light two.
· 3 ·
  ·         A bulb takes places in two ways: it lights them, or it uses up a number beside them.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

from rizume.engine.bits import bits, just, union
from rizume.engine.model.proof import AT_ONCE, Inference, Propagated
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.count import Count
from rizume.engine.rules.rule import Rule, scope_of
from rizume.puzzles.akari.puzzle import Akari
from rizume.techniques.akari.needs import dark_cells, lacking, named, numbers_beside
from rizume.techniques.common.covering import missing
from rizume.techniques.common.sites import at_sites
from rizume.techniques.common.stock import rules_of

#: A bulb takes two places from a dark cell by its light, and two more through each number.
MOST_PLACES = 6


class NeedSite(NamedTuple):
    need: Rule
    #: With the cells of the numbers beside its places.
    scope: int


def diagonal(state: State[Akari]) -> Iterator[Step]:
    return _by_light(state, state.puzzle.numbers.values())


def shut_out(state: State[Akari]) -> Iterator[Step]:
    return _by_light(state, dark_cells(state))


def _by_light(state: State[Akari], needs: Iterable[Rule]) -> Iterator[Step]:
    """A need that can spare just one place loses two to a bulb that sees both."""
    lit_from = state.puzzle.lit_from
    undecided = state.open
    for need in needs:
        places = need.scope & undecided
        bulbs = places.bit_count() - 1
        if bulbs < 1 or bulbs != lacking(state, need):
            continue
        seeing_two = union(lit_from[one] & lit_from[other] for one, other in combinations(bits(places), 2))
        if remove := seeing_two & undecided & ~need.scope:
            args = {**need.says.args, "need": named(need), "lacking": bulbs}
            yield Step(0, remove, [need], args=args, marks={"cover": places}, proof=AT_ONCE)


def starved_number(state: State[Akari]) -> Iterator[Step]:
    return at_sites(state, _sites, _by_numbers, "number")


def starved_cell(state: State[Akari]) -> Iterator[Step]:
    return at_sites(state, _sites, _by_numbers, "light")


def _sites(puzzle: Akari, family: str) -> Iterator[NeedSite]:
    for need in rules_of(puzzle, family):
        if numbers := numbers_beside(puzzle, need.scope):
            yield NeedSite(need, need.scope | scope_of(numbers))


def _by_numbers(state: State[Akari], site: NeedSite) -> Step | None:
    need = site.need
    places = need.scope & state.open
    bulbs = lacking(state, need)
    if not bulbs or places.bit_count() > MOST_PLACES:
        return None
    for cell in bits(site.scope & state.open & ~need.scope):
        unlit = places & ~state.puzzle.lit_from[cell]
        spent = _spent_by(state, cell, unlit, bulbs)
        barred = unlit & scope_of(spent)
        if (unlit & ~barred).bit_count() < bulbs <= unlit.bit_count():
            lit = places & ~unlit
            args = {"need": named(need), "spent": list(map(named, spent)), "lit": lit, "barred": barred}
            proof = Propagated([Inference(number, remove=number.scope & unlit) for number in spent])
            say = "and-light" if lit else "text"
            return Step(0, just(cell), [need, *spent], say, args, {"cover": places}, proof=proof)
    return None


def _spent_by(state: State[Akari], cell: int, places: int, bulbs: int) -> list[Count]:
    """The numbers beside these places that a bulb in the cell uses up; or just one, if that leaves too few."""
    spent = [
        number for number in state.puzzle.numbers_at[cell] if number.scope & places and missing(state, number) == 1
    ]
    for number in spent:
        if (places & ~number.scope).bit_count() < bulbs:
            return [number]
    return spent
