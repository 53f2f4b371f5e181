"""Looking again only where something has changed.

A *site* is a place where a technique may apply, such as a rule or a few cells. Whether it gives a step depends only on
the candidates in its `scope`. So one that gave none is passed over until one of those changes.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any, Generic, Protocol, TypeVar

from rizume.engine.bits import bits, just, lowest, mask_of, union
from rizume.engine.clock import tick
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.model.state import State
from rizume.engine.model.step import Step


class Site(Protocol):
    @property
    def scope(self) -> int: ...


S = TypeVar("S", bound=Site)


def at_sites(
    state: State[Any], sites: Callable[..., Iterable[S]], look: Callable[[State[Any], S], Step | None], *given: Hashable
) -> Iterator[Step]:
    """The step of each site that has one, in their order. They are listed once, by `sites(puzzle, *given)`.

    Both functions must be the same objects each time, and no lambdas or closures that are made anew.
    """
    watches = _watches_of(state.puzzle)
    key = sites, look, given
    if key not in watches:
        watches[key] = _Watch(state.puzzle, list(sites(state.puzzle, *given)), look)
    return watches[key].steps(state)


@lru_cache(maxsize=2)
def _watches_of(puzzle: Puzzle) -> dict[Hashable, "_Watch[Any]"]:
    return {}


class _Watch(Generic[S]):
    """Sets of sites are masks of their numbers."""

    def __init__(self, puzzle: Puzzle, sites: Sequence[S], look: Callable[[State[Any], S], Step | None]) -> None:
        self._sites = sites
        self._look = look
        self._read = union(site.scope for site in sites)
        self._readers = [0] * puzzle.size
        for number, site in enumerate(sites):
            tick()
            for candidate in bits(site.scope):
                self._readers[candidate] |= just(number)
        #: What was live and held at the last look, and the sites that may have had a step then.
        self._last = 0, 0, mask_of(range(len(sites)))

    def steps(self, state: State[Any]) -> Iterator[Step]:
        live, held, hopeful = self._last
        changed = (live ^ state.live | held ^ state.held) & self._read
        for candidate in bits(changed):
            hopeful |= self._readers[candidate]
        unseen = hopeful
        undecided = state.open
        while unseen:
            number = lowest(unseen)
            unseen ^= just(number)
            site = self._sites[number]
            step = self._look(state, site) if site.scope & undecided else None
            if step is None:
                hopeful ^= just(number)
            else:
                self._last = state.live, state.held, hopeful
                yield step
        self._last = state.live, state.held, hopeful
