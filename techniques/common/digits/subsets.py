"""So many cells, so many digits.

12  12  1̸2̸3      *Naked subset:* two cells of a house have only 1 and 2, so no other cell there has those.
12  123̸  34      *Hidden subset:* the 1 and the 2 have only two cells, so those hold nothing else.

An *X-Wing* is the same for one digit: two rows have it only in two columns, so no other row has it there.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple, TypeVar

from rizume.engine.kinds.spots import Spot
from rizume.engine.message import Message
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import Rule, scope_of
from rizume.puzzles.common.digits import Digits, House
from rizume.puzzles.common.latin import Latin
from rizume.techniques.common.digits.steps import with_option
from rizume.techniques.common.sites import at_sites

K = TypeVar("K")
V = TypeVar("V", int, Spot)
#: The key of a step's wording, and of its name.
BY_SIZE = {2: "pair", 3: "triple", 4: "quad"}
ACROSS = {"row": "col", "col": "row"}


def locked(choices: Mapping[K, Collection[V]], size: int) -> Iterator[tuple[Sequence[K], list[V]]]:
    """So many keys that have just as many values between them, and those values."""
    for keys in combinations([key for key, values in choices.items() if 0 < len(values) <= size], size):
        values = {value for key in keys for value in choices[key]}
        if len(values) == size:
            yield keys, sorted(values)


def _larger_houses(puzzle: Digits, size: int) -> list[House]:
    return [house for house in puzzle.houses if len(house.spots) > size]


def naked_subset(state: State[Digits], *, size: int = 2) -> Iterator[Step]:
    return at_sites(state, _larger_houses, with_option(_naked, size), size)


def _naked(size: int, state: State[Digits], house: House) -> Step | None:
    puzzle = state.puzzle
    for spots, digits in locked(puzzle.choices(state.open, house.spots), size):
        lost = puzzle.on(house.spots, digits) & ~puzzle.on(spots)
        rules = list(map(puzzle.cell_rule, spots))
        if step := _step(state, rules, lost, house=house.says, spots=spots, digits=digits):
            return step
    return None


def hidden_subset(state: State[Latin], *, size: int = 2) -> Iterator[Step]:
    return at_sites(state, _larger_houses, with_option(_hidden, size), size)


def _hidden(size: int, state: State[Latin], house: House) -> Step | None:
    puzzle = state.puzzle
    for digits, spots in locked(puzzle.places(state.open, house.spots), size):
        lost = puzzle.on(spots) & ~puzzle.on(spots, digits)
        rules = [puzzle.place_rule(house, digit) for digit in digits]
        if step := _step(state, rules, lost, house=house.says, spots=spots, digits=digits):
            return step
    return None


class _DigitInLines(NamedTuple):
    """One digit, seen by rows or by columns."""

    digit: int
    sort: str
    scope: int


def x_wing(state: State[Latin], *, size: int = 2) -> Iterator[Step]:
    return at_sites(state, _digits_in_lines, with_option(_fish, size))


def _digits_in_lines(puzzle: Latin) -> list[_DigitInLines]:
    return [_DigitInLines(digit, sort, puzzle.on(puzzle.cells, [digit])) for digit in puzzle.digits for sort in ACROSS]


def _fish(size: int, state: State[Latin], site: _DigitInLines) -> Step | None:
    puzzle = state.puzzle
    digit, sort, scope = site
    lines, crossing = puzzle.lines[sort], puzzle.lines[ACROSS[sort]]
    left = scope & state.open
    places = {
        number: [place for place, other in enumerate(crossing) if line.scope & other.scope & left]
        for number, line in enumerate(lines)
    }
    for bases, covers in locked(places, size):
        spots = [line.spots[place] for number, line in enumerate(lines) if number not in bases for place in covers]
        rules = [puzzle.place_rule(lines[number], digit) for number in bases]
        names = {"bases": _named(sort, bases), "covers": _named(ACROSS[sort], covers)}
        if step := _step(state, rules, puzzle.on(spots, [digit]), digit=digit, **names):
            return step
    return None


def _named(sort: str, lines: Sequence[int]) -> Message:
    return Message(f"houses.{sort}", {"numbers": [line + 1 for line in lines]})


def _step(state: State[Digits], rules: Sequence[Rule], lost: int, **args: object) -> Step | None:
    """It only removes: what is left in a cell is a single of its own."""
    if not lost & state.open:
        return None
    marks = {"base": scope_of(rules) & state.open}
    return Step(0, lost & state.open, rules, BY_SIZE.get(len(rules), "text"), args, marks)
