"""Houses and counts as pieces of a sentence."""

from collections.abc import Iterable

from rizume.engine.message import Listing, Message
from rizume.engine.rules.rule import Rule
from rizume.puzzles.sudoku.layout import SudokuHouse

COUNTS_IN_WORDS = range(13)


def houses_said(things: SudokuHouse | Rule | Iterable[SudokuHouse | Rule], joiner: str = "and") -> Listing:
    """A house, several, or those that some rules name: "rows 2 and 8 and box 5"."""
    numbers: dict[str, list[int]] = {}
    for house in dict.fromkeys(houses_of([things] if isinstance(things, SudokuHouse | Rule) else things)):
        numbers.setdefault(house.family, []).append(house.number)
    return Listing([_family_said(family, sorted(its), joiner) for family, its in numbers.items()], joiner)


def _family_said(family: str, numbers: list[int], joiner: str) -> Message:
    """A language takes the bare `numbers`, or `each` with its noun."""
    each = [Message(f"house.one-{family}", {"number": number}) for number in numbers]
    return Message(f"house.{family}", {"numbers": Listing(numbers, joiner), "each": Listing(each, joiner)})


def houses_of(things: Iterable[SudokuHouse | Rule]) -> Iterable[SudokuHouse]:
    """A rule gives the house that it names, if any."""
    houses = (thing.says.args.get("house") if isinstance(thing, Rule) else thing for thing in things)
    return [house for house in houses if house]


def count_said(count: int) -> Message | int:
    """In words, so that it cannot be taken for a digit of the grid."""
    return Message(f"count.{count}") if count in COUNTS_IN_WORDS else count


def all_said(count: int) -> Message:
    """Of two it is "both", and of more "all three" and so on."""
    return Message("all.two") if count == 2 else Message("all.more", {"count": count_said(count)})
