"""Whoever follows a solve while it runs, and what they are told."""

from collections.abc import Callable, Iterable, Sequence
from typing import Protocol

from rizume.engine.model.step import Step


class Audience:
    """It is told all of this on the solver's thread."""

    #: The steps that it has from an earlier solve of the puzzle, which are not shown again.
    seen: Sequence[Step] = ()

    def show(self, step: Step) -> None:
        """The next step. Until `counted`, the promises that it assumes are unconfirmed."""

    def withdraw(self, kept: int) -> None:
        """A promise has failed, and only the first so many steps stand."""

    def counted(self, solutions: Sequence[int]) -> None:
        """There are none, one, or these two and perhaps more. Each step that stands, or is to come, is true."""


class Retelling(Protocol):
    """Turns the steps that are found into those that are shown."""

    def add(self, step: Step) -> Iterable[Step]: ...

    def flush(self) -> Iterable[Step]:
        """Those that it has held back."""


class Feed:
    """Shows each step once, though the reasoning may start over and find it again.

    Steps are held back from the first that is not `early`, given its place from 0, until the path is finished.
    """

    def __init__(
        self,
        audience: Audience,
        early: Callable[[int, Step], bool] | None = None,
        retell: Callable[[], Retelling] | None = None,
    ) -> None:
        self.audience = audience
        self._early = early
        self._retell = retell
        self._retelling = retell() if retell else None
        self._found = 0
        self._shown = list(audience.seen)
        self._place = 0
        self._holding = False

    def add(self, step: Step) -> None:
        if self._holding:
            return
        self._holding = self._early is not None and not self._early(self._found, step)
        self._found += 1
        for shown in self._ready(step):
            self._put(shown)

    def _ready(self, step: Step) -> Iterable[Step]:
        """What can be shown, now that this step has been found."""
        if self._retelling is None:
            return [] if self._holding else [step]
        return self._retelling.flush() if self._holding else self._retelling.add(step)

    def finish(self, steps: Sequence[Step]) -> None:
        """The audience ends up with just these."""
        self._place = 0
        for step in steps:
            self._put(step)
        self._keep(len(steps))

    def start_over(self, failed: frozenset[str]) -> None:
        """The steps are withdrawn from the first that leans on one of these promises."""
        leaning = (place for place, step in enumerate(self._shown) if step.assumes & failed)
        self._keep(next(leaning, len(self._shown)))
        self._place = self._found = 0
        self._holding = False
        self._retelling = self._retell() if self._retell else None

    def _put(self, step: Step) -> None:
        if self._place >= len(self._shown) or not _alike(self._shown[self._place], step):
            self._keep(self._place)
            self._shown.append(step)
            self.audience.show(step)
        self._place += 1

    def _keep(self, count: int) -> None:
        if count < len(self._shown):
            del self._shown[count:]
            self.audience.withdraw(count)


def _alike(one: Step, other: Step) -> bool:
    return one is other or _argument(one) == _argument(other)


def _argument(step: Step) -> tuple[object, ...]:
    """Rules go by their names, since a lemma is made afresh each time."""
    rules = [rule.name for rule in step.rules]
    return step.technique, step.rating, step.set, step.remove, step.say, step.length, rules
