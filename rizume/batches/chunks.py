"""Items sent to a pool in chunks, and their results in order. Lost work is done again."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from queue import Empty, Queue
from threading import Event, Thread
from time import monotonic
from typing import Any, Generic, TypeVar

from rizume.batches.pools import Pool, WorkerDied, uninterrupted

T = TypeVar("T")
R = TypeVar("R")
SECONDS_A_CHUNK = 0.1
LARGEST_CHUNK = 100
CHUNKS_AHEAD = 16  # for each worker, so that one slow puzzle does not idle the others
POLL_SECONDS = 0.02
TRIES_ALONE = 2


def _do_chunk(work: Callable[[T], R], chunk: list[T]) -> tuple[list[R], float]:
    started = monotonic()
    return [work(item) for item in chunk], monotonic() - started


class _ReadAhead(Generic[T]):
    """Reads in a thread, so that finished results need not wait for a slow pipe."""

    def __init__(self, items: Iterator[T]) -> None:
        self._queue: Queue[T] = Queue(2 * LARGEST_CHUNK)
        self._ended = Event()
        self._closed = Event()
        self.error: Exception | None = None
        with uninterrupted():
            Thread(target=self._fill, args=[items], daemon=True).start()

    def _fill(self, items: Iterator[T]) -> None:
        try:
            for item in items:
                self._queue.put(item)
                if self._closed.is_set():
                    break
        except Exception as error:
            self.error = error
        self._ended.set()

    @property
    def over(self) -> bool:
        return self._ended.is_set() and self._queue.empty()

    def take(self, most: int) -> list[T]:
        """Up to so many items: fewer when reading pauses."""
        taken: list[T] = []
        with suppress(Empty):
            while len(taken) < most and not self.over:
                taken.append(self._queue.get(timeout=POLL_SECONDS))
        return taken

    def close(self) -> None:
        self._closed.set()
        self.take(1)


class Batch(Generic[T, R]):
    def __init__(self, pool: Pool, work: Callable[[T], R], lost: Callable[[T], R]) -> None:
        self.pool = pool
        self.work = work
        self.lost = lost
        #: Each chunk with its future, oldest first.
        self.pending: deque[tuple[list[T], Any]] = deque()
        self.chunk_size = 1

    def results(self, items: Iterator[T]) -> Iterator[R]:
        with closing(_ReadAhead(items)) as ahead, closing(self.pool):
            while self.pending or not ahead.over:
                has_room = len(self.pending) < CHUNKS_AHEAD * self.pool.size
                chunk = ahead.take(self.chunk_size) if has_room else []
                if chunk:
                    self.pending.append((chunk, self._submit(chunk)))
                    if not self.pending[0][1].done():
                        continue
                if self.pending:
                    yield from self._collect()
            if ahead.error:
                raise ahead.error

    def _submit(self, chunk: list[T]) -> Any:
        return self.pool.submit(_do_chunk, self.work, chunk)

    def _collect(self) -> Iterator[R]:
        chunk, future = self.pending[0]
        try:
            results, seconds = self.pool.result(future, POLL_SECONDS)
        except TimeoutError:
            return
        except WorkerDied:  # whichever item killed it, each of these now goes alone, and then the rest again
            self.pool.close()
            self.pending.popleft()
            yield from map(self._alone, chunk)
            self.pending = deque((later, self._submit(later)) for later, _ in self.pending)
            return
        self.pending.popleft()
        fitting = int(len(chunk) * SECONDS_A_CHUNK / max(seconds, 1e-6))
        self.chunk_size = max(1, min(fitting, 2 * self.chunk_size, LARGEST_CHUNK))
        yield from results

    def _alone(self, item: T) -> R:
        for _ in range(TRIES_ALONE):
            try:
                return self._wait_for(self._submit([item]))[0]
            except WorkerDied:
                self.pool.close()
        return self.lost(item)

    def _wait_for(self, future: Any) -> list[R]:
        while True:
            with suppress(TimeoutError):
                results, _ = self.pool.result(future, POLL_SECONDS)
                return list(results)
