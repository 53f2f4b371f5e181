"""The colors of a map that names none."""

from collections.abc import Sequence
from itertools import chain, count, islice

from rizume.engine.errors import InputError, quoted
from rizume.engine.kinds.picture import COLOR_NAMES
from rizume.engine.translatable import tr
from rizume.puzzles.common.spelling import caseless
from rizume.puzzles.map.limits import MOST_COLORS


def palette(wanted: object, named: Sequence[str] = (), place: str = "--colors") -> list[str]:
    """That many colors: the named ones, then stock ones. Where those would run out, numbers."""
    text = str(wanted)
    size = int(text) if text.isdecimal() and len(text) < 9 else 0
    if not 0 < size <= MOST_COLORS:
        cause = tr("{text} is not a number of colors", text=quoted(text))
        raise InputError(cause, tr("Give one from 1 to {most}", most=MOST_COLORS), place)
    more = COLOR_NAMES if size <= len(COLOR_NAMES) else map(str, count(1))
    taken = set(map(caseless, named))
    return list(islice(chain(named, (color for color in more if color not in taken)), size))
