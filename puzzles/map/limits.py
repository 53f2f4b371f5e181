"""How large a map may be."""

from rizume.engine.errors import InputError
from rizume.engine.translatable import tr

MOST_REGIONS = 1_000
MOST_BORDERS = 50_000
MOST_COLORS = 64
MOST_CANDIDATES = 10_000


def check_size(regions: int, borders: int, colors: int) -> None:
    if not regions:
        raise InputError(tr("the map has no region"), tr("Give it at least one"))
    for what, found, most in (
        (tr("regions"), regions, MOST_REGIONS),
        (tr("borders"), borders, MOST_BORDERS),
        (tr("colors"), colors, MOST_COLORS),
        (tr("regions times colors"), regions * colors, MOST_CANDIDATES),
    ):
        if found > most:
            cause = tr("the map has {count:,} {what}, and the limit is {most:,}", count=found, what=what, most=most)
            raise InputError(cause, tr("Use a smaller map"))
