"""Puzzles to order. The seed alone decides which: each puzzle draws on a stream of its own."""

import math
from collections import OrderedDict, abc
from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from random import Random, SystemRandom
from typing import Any

from rizume.batches.ordered import Workers
from rizume.engine import clock
from rizume.engine.errors import LEAVE_OUT, InputError, NotFoundError, RizumeError, unknown
from rizume.engine.kinds import registry
from rizume.engine.kinds.kind import Option
from rizume.engine.kinds.placement import CLUES, PATTERN
from rizume.engine.solving.trace import Trace
from rizume.engine.translatable import tr
from rizume.formats.clue_pattern import read_counts, read_pattern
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
        if own := registry.load("rizume.generators", name, Generator):
            found[name] = own[-1]
        elif kind.drafting:
            found[name] = drafting.generator(kind.drafting)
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
        generator = generators().get(self.kind)
        if generator is None:
            raise unknown(tr("kind to generate:"), self.kind, generators())
        taken = [option.name for option in generator.options]
        if foreign := [name for name in self.options if name not in taken]:
            cause = tr("--{flag} does not apply to making {kind} puzzles", flag=foreign[0], kind=self.kind)
            raise InputError(cause, LEAVE_OUT)
        if self.needs and generator.needs and self.needs not in generator.needs:
            raise unknown(tr("technique of made puzzles:"), self.needs, generator.needs, "--needs")
        options = self._options_read()
        pattern = options.get(PATTERN.name)
        return Order(
            self.settings.pipeline_for(self.kind),
            self.size or (pattern and (pattern.width, pattern.height)),
            self.band,
            self.rating,
            self.needs,
            options,
            replace(self.settings.solver, seconds=math.inf),  # no count gives up, so speed decides nothing
            self.tries,
            self.settings.language,
        )

    def _options_read(self) -> dict[str, Any]:
        """With a count as a range, and a pattern as its cells."""
        options = dict(self.options)
        if isinstance(options.get(CLUES.name), str):
            options[CLUES.name] = read_counts(options[CLUES.name])
        if isinstance(options.get(PATTERN.name), str | Path):
            options[PATTERN.name] = read_pattern(options[PATTERN.name], self.size)
        return options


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
        cause = tr("no such puzzle turned up in {seconds:g} seconds", seconds=seconds)
        raise NotFoundError(order.shortfall(cause)) from None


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
    request = replace(request, options=request.order().options)  # a file is read here, and only once
    seed = fresh_seed() if seed is None else seed
    recent = OrderedDict[int, None]()
    made = drawn = repeats = 0
    while made < count:
        numbers = range(drawn, drawn + count - made)
        drawn = numbers.stop
        with closing(workers.map(_Task(request, seed), numbers, _lost)) as results:
            for result in results:
                if isinstance(result, RizumeError):
                    raise result
                key = hash(result["puzzle"])
                if key in recent:
                    repeats += 1
                    if repeats > REPEATS:
                        raise NotFoundError(tr("there seem to be no more puzzles of this sort"))
                    continue
                repeats = 0
                made += 1
                recent[key] = None
                if len(recent) > REMEMBERED:
                    recent.popitem(last=False)
                yield result | {"seed": seed}
