"""Sums and lines, as a sentence has them."""

from collections.abc import Sequence

from rizume.engine.message import Listing, Message
from rizume.puzzles.magic.lines import MagicLine

#: How often something is counted, and how it is written.
Summand = tuple[int, str]


def signed(number: str) -> str:
    return number.replace("-", "−")


def bracketed(number: str) -> str:
    """As it is written after a sign."""
    return f"({signed(number)})" if number.startswith("-") else number


def written_sum(summands: Sequence[Summand]) -> str:
    """`r1c2 + 2 × 7 − (−3)`"""
    pieces = []
    for times, text in summands:
        pieces.append("+" if times > 0 else "−")
        pieces.append(bracketed(text) if abs(times) == 1 else f"{abs(times)} × {bracketed(text)}")
    return " ".join(pieces).removeprefix("+ ") or "0"


def adding_and_taking(lines: Sequence[tuple[MagicLine, int]]) -> Message:
    """`Add rows 1 and 3, and take away column 2`, from each line's factor."""
    added = [(line, factor) for line, factor in lines if factor > 0]
    taken = [(line, -factor) for line, factor in lines if factor < 0]
    if not taken:
        how = "add"
    elif sum(factor for _, factor in added) == 1:
        how = "one-take"
    else:
        how = "add-take"
    return Message(f"combine.{how}", {"added": _named(added), "taken": _named(taken)})


def _named(lines: Sequence[tuple[MagicLine, int]]) -> Listing:
    """`rows 1 and 3, column 2 twice and both diagonals`"""
    alike: dict[tuple[int, str], list[MagicLine]] = {}
    for line, times in sorted(lines, key=lambda pair: pair[1]):
        alike.setdefault((times, line.family), []).append(line)
    names = []
    for (times, family), its in alike.items():
        numbers = Listing([line.which for line in its], "numbers")
        name = its[0].says if len(its) == 1 else Message(f"line.{family}s", {"numbers": numbers})
        if times > 1:
            name = Message("combine.twice" if times == 2 else "combine.times", {"lines": name, "times": times})
        names.append(name)
    return Listing(names)
