"""What one run or one cage decides.

16 │ 9 _        *Last cell:* the rest is known, so it is 7.
 7 │ _ _ _      *Only combination:* 1 + 2 + 4, so all other digits go.
 6 │ _ _        *Combinations:* 1 + 5 or 2 + 4, and neither has a 3.
 6 │ 12 _       *Partner:* the first is 1 or 2, so the second is 5 or 4.

*Placing* is the same as that last for more cells: a digit goes if the others cannot complete any combination with it.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from rizume.engine.message import Listing, Message
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.common.digits import Combination, Digits
from rizume.puzzles.common.total import Total
from rizume.techniques.common.digits.steps import at_once, narrowing, unsupported, with_option
from rizume.techniques.common.sites import at_sites

MOST_LISTED = 8
#: A partner with more digits is told by those that it lacks.
MOST_PARTNERS_NAMED = 3
ANY_NUMBER = 1000


def totals_of(puzzle: Any) -> list[Any]:
    """Its runs, or its cages."""
    return list(puzzle.totals)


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
    return at_sites(state, totals_of, _last)


def _last(state: State[Digits], total: Total) -> Step | None:
    if _empty_cells(state, total) != 1:
        return None
    ways = total.combinations(state)
    lost = _outside(state, total, ways)
    if not lost:
        return None
    say = "text" if len(ways) == 1 else "either"
    if len(total.spots) == 1:
        say = "alone"
    return step_of(state, total, lost, say, clue=total.says, needs=total.needs(state), ways=listed(state, total, ways))


def only_combination(state: State[Digits]) -> Iterator[Step]:
    return at_sites(state, totals_of, _only)


def _only(state: State[Digits], total: Total) -> Step | None:
    ways = total.combinations(state)
    return _by_ways(state, total, ways) if len(ways) == 1 else None


def combinations(state: State[Digits], *, most: int = ANY_NUMBER) -> Iterator[Step]:
    """Where up to `most` are left."""
    return at_sites(state, totals_of, with_option(_combined, most))


def _combined(most: int, state: State[Digits], total: Total) -> Step | None:
    ways = total.fitting(state)
    return _by_ways(state, total, ways) if len(ways) <= most else None


def _by_ways(state: State[Digits], total: Total, ways: Sequence[Combination]) -> Step | None:
    lost = _outside(state, total, ways)
    if not lost or _empty_cells(state, total) < 2:
        return None
    return step_of(state, total, lost, ways=ways_left(state, total, ways))


def partner(state: State[Digits], *, most: int = ANY_NUMBER) -> Iterator[Step]:
    """Where the other cell has up to `most` digits."""
    return at_sites(state, totals_of, with_option(_partnered, most))


def _partnered(most: int, state: State[Digits], total: Total) -> Step | None:
    puzzle = state.puzzle
    choices = puzzle.choices(state.open, total.spots)
    lost = unsupported(state, total.rule) if len(choices) == 2 else 0
    if not lost:
        return None
    target = max(puzzle.spots_of(lost), key=lambda spot: len(choices[spot]))
    del choices[target]
    ((other, digits),) = choices.items()
    if len(digits) > most:
        return None
    args: dict[str, Any] = {"needs": total.needs(state), "other": [other], "cell": [target]}
    if len(digits) <= MOST_PARTNERS_NAMED:
        return step_of(state, total, lost & puzzle.on([target]), digits=digits, **args)
    either_way = [pair for way in total.combinations(state) for pair in (way, way[::-1])]
    failing = [(mine, its) for mine, its in either_way if mine in puzzle.digits_at(lost, target)]
    tried = sorted({mine for mine, _ in failing})
    wanted = sorted({its for _, its in failing})
    return step_of(state, total, puzzle.on([target], tried), "missing", tried=tried, wanted=wanted, **args)


def placing(state: State[Digits], *, most: int = ANY_NUMBER) -> Iterator[Step]:
    """One cell at a time, where up to `most` combinations have to be tried."""
    return at_sites(state, totals_of, with_option(_placed, most))


def _placed(most: int, state: State[Digits], total: Total) -> Step | None:
    puzzle = state.puzzle
    lost = unsupported(state, total.rule) if _empty_cells(state, total) > 2 else 0
    if not lost:
        return None
    ways = total.fitting(state)
    for spot, digits in puzzle.choices(lost, total.spots).items():
        tried = [way for way in ways if set(digits) & set(way)]
        if (len(tried) or ANY_NUMBER) <= most:
            args: dict[str, Any] = {"needs": total.needs(state), "cell": [spot], "digits": digits}
            say = "text" if tried else "unlisted"
            return step_of(state, total, lost & puzzle.on([spot]), say, ways=listed(state, total, tried), **args)
    return None
