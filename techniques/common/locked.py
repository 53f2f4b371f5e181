"""Locked sets: n groups whose members all lie in n other groups use those up.

Draw the groups of a *plane* as the rows and the columns of a table:

              cover  cover
    base        x      x      .      .
    base        x      x      .      .
                -      -      x      x      the two bases take both covers, so the others lose theirs

With cells for rows and digits for columns this is a naked pair, the other way round a hidden pair,
and with the rows and columns of one digit an X-Wing.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import Any, NamedTuple

from rizume.engine.bits import bits, union
from rizume.engine.state import State, fields
from rizume.engine.step import Step


class Plane:
    """Member n of each base is in cover n. `args` go to the wording."""

    def __init__(self, bases: Sequence[int], covers: Sequence[int], **args: Any) -> None:
        self.bases, self.covers, self.args = bases, covers, args
        self.rows: Callable[[list[int]], tuple[int, ...]] = itemgetter(*bases)


class Locked(NamedTuple):
    plane: Plane
    bases: list[int]
    covers: list[int]


def locked(state: State, planes: Iterable[Plane], size: int) -> Iterator[Locked]:
    """The locked sets of this size that some other row of their plane reaches into."""
    members = fields(state)
    for plane in planes:
        for rows, columns in _locked(plane.rows(members), size):
            yield Locked(plane, [plane.bases[n] for n in rows], [plane.covers[n] for n in columns])


@lru_cache(maxsize=1 << 13)  # most planes are as they were a step ago
def _locked(rows: tuple[int, ...], size: int) -> Sequence[tuple[Sequence[int], Sequence[int]]]:
    small = [n for n, row in enumerate(rows) if 2 <= row.bit_count() <= size]
    if len(small) < size or len(rows) - rows.count(0) <= size:
        return ()
    sets: list[tuple[tuple[int, ...], int]] = [((n,), rows[n]) for n in small]
    for _ in range(size - 1):
        sets = [
            ((*chosen, n), wider)
            for chosen, columns in sets
            for n in small
            if n > chosen[-1] and (wider := columns | rows[n]).bit_count() <= size
        ]
    return [
        (chosen, bits(columns))
        for chosen, columns in sets
        if columns.bit_count() == size and sum([row & columns != 0 for row in rows]) > size
    ]


def locked_sets(state: State, planes: Iterable[Plane], size: int, say: str = "text") -> Iterator[Step]:
    """Each cover gets one of the bases' members, so whatever excludes all those in a cover goes."""
    groups = state.puzzle.groups
    for plane, bases, covers in locked(state, planes, size):
        base = union(groups.masks[group] for group in bases) & state.live
        remove = union(groups.excluded_by_each(base & groups.masks[group]) for group in covers) & state.open
        because, used_up = [groups.rules[group] for group in bases], [groups.rules[group] for group in covers]
        yield Step(0, remove & ~base, because, say, {**plane.args, "covers": used_up}, {"base": base})
