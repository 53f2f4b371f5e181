"""Which variable to guess next: the one that took part in most of the recent conflicts."""

from __future__ import annotations

from array import array

from rizume.engine.kernel.arrays import ints

FADING = 0.95  # of each score, with every conflict


class Activity:
    """A heap of variables, with the highest score on top."""

    def __init__(self, variables: int) -> None:
        self.size = 0
        self._variables = variables
        self._heap = ints(variables)
        self._place = ints(variables, -1)
        self._score = array("d", [0.0]) * (variables + 1)
        self._reward = 1.0
        self._growth = 1 / FADING

    def offer(self, variable: int) -> None:
        if self._place[variable] < 0:
            self.size += 1
            self._rise(variable, self.size - 1)

    def take(self) -> int:
        top = self._heap[0]
        self.size -= 1
        self._sink(self._heap[self.size])
        self._place[top] = -1
        return top

    def reward(self, variable: int) -> None:
        self._score[variable] += self._reward
        if self._place[variable] >= 0:
            self._rise(variable, self._place[variable])

    def fade(self) -> None:
        """Later rewards grow instead, until they near the end of a float's range."""
        self._reward *= self._growth
        if self._reward > 1e100:
            for variable in range(self._variables):
                self._score[variable] /= self._reward
            self._reward = 1.0

    def _put(self, variable: int, place: int) -> None:
        self._heap[place] = variable
        self._place[variable] = place

    def _rise(self, variable: int, place: int) -> None:
        while place:
            parent = (place - 1) >> 1
            if self._score[self._heap[parent]] >= self._score[variable]:
                break
            self._put(self._heap[parent], place)
            place = parent
        self._put(variable, place)

    def _sink(self, variable: int) -> None:
        """From the top."""
        place = 0
        while 2 * place + 1 < self.size:
            child = 2 * place + 1
            if child + 1 < self.size and self._score[self._heap[child + 1]] > self._score[self._heap[child]]:
                child += 1
            if self._score[self._heap[child]] <= self._score[variable]:
                break
            self._put(self._heap[child], place)
            place = child
        self._put(variable, place)
