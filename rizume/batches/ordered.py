"""Results in the order of their items, while the items are still being read, in memory that does not grow."""

from collections.abc import Callable, Generator, Iterable, Iterator
from itertools import chain, islice
from time import monotonic
from typing import TypeVar

from rizume.batches.pools import Cluster, Pool, Processes, cores
from rizume.engine.frozen import frozen

T = TypeVar("T")
R = TypeVar("R")
SECONDS_ALONE = 0.5  # without --jobs, work that lasts longer than this moves to all cores


@frozen
class Workers:
    """Without either, small inputs are done here and large ones on all cores."""

    jobs: int | None = None
    scheduler: str | None = None

    def map(self, work: Callable[[T], R], items: Iterable[T], lost: Callable[[T], R]) -> Generator[R, None, None]:
        """`lost` gives the result for an item that kills every worker that tries it."""
        items = iter(items)
        if self.scheduler:
            yield from _pooled(Cluster(self.scheduler), work, lost, items)
            return
        jobs = self.jobs or cores()
        if jobs == 1:
            yield from map(work, items)
            return
        if not self.jobs:
            yield from _for_a_while(work, items)
        first = list(islice(items, 2))
        if len(first) < 2:
            yield from map(work, first)
        else:
            yield from _pooled(Processes(jobs), work, lost, chain(first, items))


def _for_a_while(work: Callable[[T], R], items: Iterator[T]) -> Iterator[R]:
    started = monotonic()
    for item in items:
        yield work(item)
        if monotonic() - started > SECONDS_ALONE:
            return


def _pooled(pool: Pool, work: Callable[[T], R], lost: Callable[[T], R], items: Iterator[T]) -> Iterator[R]:
    from rizume.batches.chunks import Batch

    return Batch(pool, work, lost).results(items)
