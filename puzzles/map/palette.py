"""The colors of a map that names none, and the size limits."""

from collections.abc import Sequence
from itertools import chain, count, islice

from rizume.engine.errors import InputError, quoted
from rizume.engine.picture import COLOR_NAMES

MOST_REGIONS, MOST_BORDERS, MOST_COLORS, MOST_CANDIDATES = 1_000, 50_000, 64, 10_000


def palette(wanted: object, named: Sequence[str] = (), place: str = "--colors") -> list[str]:
    """That many colors: the named ones, then stock ones. Where those would run out, numbers."""
    text = str(wanted)
    if not (text.isdecimal() and len(text) < 9 and 0 < (size := int(text)) <= MOST_COLORS):
        raise InputError(f"{quoted(text)} is not a number of colors", f"Give one from 1 to {MOST_COLORS}", place)
    more = COLOR_NAMES if size <= len(COLOR_NAMES) else map(str, count(1))
    return list(islice(chain(named, (color for color in more if color not in named)), size))


def check_size(regions: int, borders: int, colors: int) -> None:
    if not regions:
        raise InputError("the map has no region", "Give it at least one")
    for what, found, most in (
        ("regions", regions, MOST_REGIONS),
        ("borders", borders, MOST_BORDERS),
        ("colors", colors, MOST_COLORS),
        ("regions times colors", regions * colors, MOST_CANDIDATES),
    ):
        if found > most:
            raise InputError(f"the map has {found:,} {what}, and the limit is {most:,}", "Use a smaller map")
