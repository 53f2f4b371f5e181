"""Puzzles to order. The seed alone decides which: each puzzle draws on a stream of its own."""

import math
from collections import OrderedDict, abc
from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import cache
from random import Random, SystemRandom
from typing import Any

from rizume.batches.ordered import Workers
from rizume.engine import clock
from rizume.engine.errors import LEAVE_OUT, InputError, NotFoundError, RizumeError, unknown
from rizume.engine.kinds import registry
from rizume.engine.kinds.kind import Option
from rizume.engine.solving.trace import Trace
from rizume.engine.translatable import tr
from rizume.generators import drafting
from rizume.generators.order import TRIES, Generator, Order
from rizume.settings import Settings
from rizume.view.record import Record, summary

REMEMBERED = 10_000  # puzzles that are not made twice; no more, so that memory does not grow with the count
REPEATS = 50  # in a row, before it is taken that there are no more


@cache
def generators() -> dict[str, Generator]:
    found = {}
    for name, kind in registry.kinds().items():
        own = registry.load("rizume.generators", name, Generator)
        if own or kind.drafting:
            found[name] = drafting.generator(kind.drafting) if kind.drafting and not own else own[-1]
    return found


def options() -> dict[str, Option]:
    """What the generators of all kinds take."""
    return {option.name: option for generator in generators().values() for option in generator.options}


@dataclass(frozen=True)
class Request:
    kind: str
    #: Columns and rows.
    size: tuple[int, int] | None = None
    band: str | None = None
    rating: tuple[float, float] | None = None
    needs: str | None = None
    settings: Settings = field(default_factory=Settings)
    options: Mapping[str, Any] = field(default_factory=dict)
    tries: int = TRIES

    def order(self) -> Order:
        """Raises InputError for what can be seen to be impossible."""
        if self.kind not in generators():
            raise unknown(tr("kind to generate:"), self.kind, generators())
        taken = [option.name for option in generators()[self.kind].options]
        if foreign := [name for name in self.options if name not in taken]:
            cause = tr("--{flag} does not apply to making {kind} puzzles", flag=foreign[0], kind=self.kind)
            raise InputError(cause, LEAVE_OUT)
        if self.needs and (possible := generators()[self.kind].needs) and self.needs not in possible:
            raise unknown(tr("technique of made puzzles:"), self.needs, possible, "--needs")
        pipeline = self.settings.pipeline_for(self.kind)
        solver = replace(self.settings.solver, seconds=math.inf)  # no count gives up, so speed decides nothing
        wishes = self.size, self.band, self.rating, self.needs
        return Order(pipeline, *wishes, dict(self.options), solver, self.tries, self.settings.language)


def fresh_seed() -> int:
    """Short enough to write down."""
    return SystemRandom().randrange(10**9)


def make_one(request: Request, seed: int | str) -> Trace:
    """A puzzle with one solution that logic reaches. Raises NotFoundError, or OutOfTime at the caller's limit."""
    order, seconds = request.order(), request.settings.solver.seconds
    try:
        with clock.limit(seconds):
            return generators()[request.kind].make(order, Random(str(seed)))
    except clock.OutOfTime:
        clock.tick()
        raise NotFoundError(tr("no such puzzle turned up in {seconds:g} seconds", seconds=seconds)) from None


@dataclass(frozen=True)
class _Task:
    request: Request
    seed: int

    def __call__(self, number: int) -> Record | RizumeError:
        try:
            return summary(make_one(self.request, f"{self.seed}/{number}"))
        except RizumeError as error:
            return error


def _lost(number: int) -> Record | RizumeError:
    return NotFoundError(tr("every worker that tried to make the next one died"))


def generate(request: Request, count: int, seed: int | None, workers: Workers) -> abc.Generator[Record, None, None]:
    """The records of different puzzles, as they are made. Raises NotFoundError after the last that could be."""
    request.order()
    seed = fresh_seed() if seed is None else seed
    recent, made, drawn, repeats = OrderedDict[int, None](), 0, 0, 0
    while made < count:
        numbers = range(drawn, drawn := drawn + count - made)
        with closing(workers.map(_Task(request, seed), numbers, _lost)) as results:
            for result in results:
                if isinstance(result, RizumeError):
                    raise result
                repeats = repeats + 1 if (key := hash(result["puzzle"])) in recent else 0
                if repeats > REPEATS:
                    raise NotFoundError(tr("there seem to be no more puzzles of this sort"))
                if not repeats:
                    recent[key], made = None, made + 1
                    if len(recent) > REMEMBERED:
                        recent.popitem(last=False)
                    yield result | {"seed": seed}
