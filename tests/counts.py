"""A count that answers when a test lets it, and an audience that notes what it is told."""

from dataclasses import replace
from threading import Event

from rizume.engine import clock
from rizume.engine.audience import Audience
from rizume.engine.kinds import registry
from rizume.formats.reading import Reading

#: Its steps assume a promise, which holds.
SOUND = Reading().one("link-corner").write()
#: One solution, which leaves a cell empty.
WITH_A_GAP = "4 2 0 0 0\n0 0 0 4 0\n0 0 0 0 0\n5 2 1 3 3\n5 0 0 0 1"
#: The promises lead to one of its several solutions.
AMBIGUOUS = "0 0 3 0 0\n0 0 2 0 2\n0 0 1 0 0\n4 3 4 0 0\n0 0 0 0 1"


class HeldCount:
    """Each count waits until it may `go`, or must `give_up` as if its time were over."""

    def __init__(self, monkeypatch):
        self.go, self.give_up = Event(), Event()
        self._kind = registry.kind
        monkeypatch.setattr(registry, "kind", self._held)

    def _held(self, name):
        kind = self._kind(name)

        def solutions(puzzle, backend):
            while not self.go.wait(0.002):
                clock.tick()
                if self.give_up.is_set():
                    raise clock.OutOfTime
            yield from kind.solutions(puzzle, backend)

        return replace(kind, solutions=solutions, counts_quickly=False)


class Reader(Audience):
    """`then` is called after each step that is shown, with the number shown so far."""

    def __init__(self, then=None):
        self.steps, self.withdrawn, self.answer = [], [], None
        self._then = then

    def show(self, step):
        self.steps.append(step)
        if self._then:
            self._then(len(self.steps) + len(self.withdrawn))

    def withdraw(self, kept):
        assert self.answer is None, "a step was withdrawn after the count had confirmed it"
        self.withdrawn += self.steps[kept:]
        del self.steps[kept:]

    def counted(self, solutions):
        self.answer = solutions
