"""How a page stays small: each thing is stored once, and a list of things as its difference from the one before."""

from collections.abc import Hashable, Sequence

#: An item by its number, or a run of the list before: where it starts, and how long it is.
Piece = int | list[int]


class ValuePool:
    """Numbers things in the order in which they first come."""

    def __init__(self) -> None:
        self._numbers: dict[Hashable, int] = {}

    def number(self, thing: Hashable) -> int:
        return self._numbers.setdefault(thing, len(self._numbers))

    def things(self) -> list[Hashable]:
        return list(self._numbers)


def difference(before: Sequence[int], items: Sequence[int]) -> list[Piece]:
    """The pieces that make up `items`. The player's `patched` undoes it."""
    places = {item: place for place, item in enumerate(before)}
    pieces: list[Piece] = []
    at = 0
    while at < len(items):
        start = at if before[at : at + 1] == items[at : at + 1] else places.get(items[at], len(before))
        most = min(len(before) - start, len(items) - at)
        length = next((n for n in range(most) if before[start + n] != items[at + n]), most)
        pieces.append([start, length] if length > 1 else items[at])
        at += max(length, 1)
    return pieces
