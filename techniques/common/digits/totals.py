"""What one run or one cage decides.

16 │ 9 _        *Last cell:* the rest is known, so it is 7.
 7 │ _ _ _      *Only combination:* 1 + 2 + 4, so all other digits go.
 6 │ _ _        *Combinations:* 1 + 5 or 2 + 4, and neither has a 3.
 6 │ 12 _       *Partner:* the first is 1 or 2, so the second is 5 or 4.

*Placing* is the same as that last for more cells: a digit goes if the others cannot complete any combination with it.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from rizume.engine.message import Listing, Message
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.solving.propagation import propagation_of
from rizume.puzzles.common.digits import Combination, Digits, Total
from rizume.techniques.common.digits.steps import at_once, narrowing
from rizume.techniques.common.sites import at_sites

MOST_LISTED = 8
FEW = 3
ANY_NUMBER = 1000


class _Site(NamedTuple):
    total: Total
    most: int
    scope: int


def _sites(puzzle: Any, most: int) -> list[_Site]:
    return [_Site(total, most, total.scope) for total in puzzle.totals]


def _at_totals(state: State[Digits], look: Callable[[State[Any], _Site], Step | None], most: int) -> Iterator[Step]:
    return at_sites(state, _sites, look, most)


def listed(state: State[Digits], total: Total, ways: Sequence[Combination]) -> Listing | Message:
    """Many are counted, and the first few named."""
    spelled = [total.spelled(state, way) for way in ways[:MOST_LISTED]]
    if len(ways) > MOST_LISTED:
        return Message("many-ways", {"count": len(ways), "first": Listing(spelled[:2], "ways")})
    return Listing(spelled, "ways")


def ways_left(state: State[Digits], total: Total, ways: Sequence[Combination]) -> Message:
    """A sentence, which says so if the pencil marks have ruled others out."""
    key = "ways.all" if len(ways) == len(total.combinations(state)) else "ways.fitting"
    return Message(key, {"needs": total.needs(state), "ways": listed(state, total, ways)})


def step_of(state: State[Digits], total: Total, lost: int, say: str = "text", **args: Any) -> Step | None:
    if total.is_exact:
        return at_once(state, total.rule, lost, say, **args)
    return narrowing(state, [total.rule], lost, say, **args)


def _outside(state: State[Digits], total: Total, ways: Sequence[Combination]) -> int:
    """The open candidates whose digits are in none of these."""
    used = {digit for way in ways for digit in way}
    return total.scope & state.open & ~state.puzzle.on(total.spots, used) if ways else 0


def _empty_cells(state: State[Digits], total: Total) -> int:
    return len(state.puzzle.choices(state.open, total.spots))


def last_cell(state: State[Digits]) -> Iterator[Step]:
    return _at_totals(state, _last, 1)


def _last(state: State[Digits], site: _Site) -> Step | None:
    total = site.total
    ways = total.combinations(state) if _empty_cells(state, total) == 1 else ()
    if not (lost := _outside(state, total, ways)):
        return None
    say = "alone" if len(total.spots) == 1 else "text" if len(ways) == 1 else "either"
    return step_of(state, total, lost, say, clue=total.says, needs=total.needs(state), ways=listed(state, total, ways))


def only_combination(state: State[Digits]) -> Iterator[Step]:
    return _at_totals(state, _only, 1)


def _only(state: State[Digits], site: _Site) -> Step | None:
    ways = site.total.combinations(state)
    return _by_ways(state, site.total, ways) if len(ways) == 1 else None


def combinations(state: State[Digits], *, most: int = ANY_NUMBER) -> Iterator[Step]:
    """Where up to `most` are left."""
    return _at_totals(state, _combined, most)


def _combined(state: State[Digits], site: _Site) -> Step | None:
    ways = site.total.fitting(state)
    return _by_ways(state, site.total, ways) if len(ways) <= site.most else None


def _by_ways(state: State[Digits], total: Total, ways: Sequence[Combination]) -> Step | None:
    lost = _outside(state, total, ways)
    if not lost or _empty_cells(state, total) < 2:
        return None
    return step_of(state, total, lost, ways=ways_left(state, total, ways))


def _unsupported(state: State[Digits], total: Total) -> int:
    return propagation_of(state).forced(state, total.rule).remove


def partner(state: State[Digits], *, most: int = ANY_NUMBER) -> Iterator[Step]:
    """Where the other cell has up to `most` digits."""
    return _at_totals(state, _partnered, most)


def _partnered(state: State[Digits], site: _Site) -> Step | None:
    puzzle, total = state.puzzle, site.total
    choices = puzzle.choices(state.open, total.spots)
    if len(choices) != 2 or not (lost := _unsupported(state, total)):
        return None
    target = max(puzzle.spots_of(lost), key=lambda spot: len(choices[spot]))
    del choices[target]
    ((other, digits),) = choices.items()
    if len(digits) > site.most:
        return None
    args: dict[str, Any] = {"needs": total.needs(state), "other": [other], "cell": [target]}
    if len(digits) <= FEW:
        return step_of(state, total, lost & puzzle.on([target]), digits=digits, **args)
    pairs = [pair for way in total.combinations(state) for pair in (way, way[::-1])]
    pairs = [pair for pair in pairs if pair[0] in puzzle.digits_at(lost, target)]
    tried, wanted = (sorted({pair[side] for pair in pairs}) for side in (0, 1))
    return step_of(state, total, puzzle.on([target], tried), "missing", tried=tried, wanted=wanted, **args)


def placing(state: State[Digits], *, most: int = ANY_NUMBER) -> Iterator[Step]:
    """One cell at a time, where up to `most` combinations have to be tried."""
    return _at_totals(state, _placed, most)


def _placed(state: State[Digits], site: _Site) -> Step | None:
    puzzle, total = state.puzzle, site.total
    if _empty_cells(state, total) < 3 or not (lost := _unsupported(state, total)):
        return None
    ways = total.fitting(state)
    for spot, digits in puzzle.choices(lost, total.spots).items():
        tried = [way for way in ways if set(digits) & set(way)]
        if (len(tried) or ANY_NUMBER) <= site.most:
            args: dict[str, Any] = {"needs": total.needs(state), "cell": [spot], "digits": digits}
            say = "text" if tried else "unlisted"
            return step_of(state, total, lost & puzzle.on([spot]), say, ways=listed(state, total, tried), **args)
    return None
