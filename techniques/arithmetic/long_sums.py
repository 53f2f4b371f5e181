"""A sum too long to take by its columns is one equation: each letter times what it is worth in all its places.

With different digits, a total is greatest when the heaviest letter has the highest digit, and so on down. That bounds
the heavy letters. The light ones show in the last columns, which must come to a multiple of 10, 100 or 1000, and so
must any multiple of them. A good multiplier leaves only small weights:

    143 × A + 286 × B + 572 × C      times 7, less the thousands, is A + 2 × B + 4 × C,

which is too small to be a multiple of 1000.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from rizume.engine.bits import union
from rizume.engine.clock import tick
from rizume.engine.message import Listing, Message
from rizume.engine.model.step import Step
from rizume.puzzles.arithmetic.equality import Equality
from rizume.puzzles.arithmetic.numbers import Variable
from rizume.puzzles.arithmetic.phrases import among, between
from rizume.puzzles.arithmetic.puzzle import Arithmetic
from rizume.puzzles.arithmetic.sums import Addition
from rizume.puzzles.arithmetic.weighing import Weighed
from rizume.techniques.arithmetic.conclusions import (
    nothing_fits,
    ruling_out,
)
from rizume.techniques.arithmetic.multipliers import multipliers
from rizume.techniques.arithmetic.parts import looks_at
from rizume.techniques.arithmetic.phrases import equation_said, total_said
from rizume.techniques.arithmetic.ways import supposed
from rizume.techniques.arithmetic.weighted_sum import WeightedSum

MOST_PLACES = 10
MOST_UNKNOWNS = 10

WholeSum = Addition | Equality
_weighed = lru_cache(maxsize=4096)(Weighed)


def _sums(puzzle: Arithmetic) -> list[WholeSum]:
    working = puzzle.working
    return [working.long_sum] if working.long_sum else [each for each in working.equalities if each.weights]


def _unknowns(whole: WholeSum, live: int) -> list[Variable]:
    return [variable for variable in whole.weights if variable.is_open(live)]


@looks_at(_sums)
def heavy_letters(whole: WholeSum, live: int) -> Iterator[Step | None]:
    """The sum itself, with different digits for its letters."""
    yield from _out_of_reach(_weighed(whole), live)


@looks_at(_sums)
def weighted_columns(whole: WholeSum, live: int) -> Iterator[Step | None]:
    """Its last columns, times a number that makes their weights small. The fewest columns that refute it come first."""
    unknowns = _unknowns(whole, live)
    if not 1 < len(unknowns) <= MOST_UNKNOWNS:
        return
    weights = tuple(whole.weights[variable] for variable in unknowns)
    pool = union(variable.choice(live) for variable in unknowns)
    use_all = all(variable.differs for variable in unknowns) and pool.bit_count() == len(unknowns)
    most = min(len(str(abs(weights[0]))), MOST_PLACES)
    lemmas = []
    wanted = max(len(unknowns) - 2, 1), len(unknowns)
    for places in sorted({min(columns, most) for columns in wanted}):
        for factor, middle in multipliers(weights, 10**places, use_all):
            lemma = _weighed(whole, factor, places, middle - 10**places // 2)
            if not lemma.reaches(*lemma.span(live)):
                yield from _out_of_reach(lemma, live)
                return
            lemmas.append(lemma)
    for lemma in lemmas:
        low, high = lemma.span(live)
        if high - low < 2 * lemma.modulus:
            yield from _out_of_reach(lemma, live, least_gone=2)


def _out_of_reach(lemma: Weighed, live: int, least_gone: int = 1) -> Iterator[Step | None]:
    """The steps that rule out at least so many values of one letter, or all but one."""
    tick()
    unknowns = _unknowns(lemma.whole, live)
    low, high = lemma.span(live)
    if not lemma.reaches(low, high):
        span = between(low, high) if low <= high else Message("heavy-letters.no-total")
        yield nothing_fits(live, unknowns, [lemma], "none", span=span, **_lemma_said(lemma, live))
        return
    for variable in unknowns:
        spans = {value: lemma.span(supposed(live, variable, value, unknowns)) for value in variable.values(live)}
        failing = {value: span for value, span in spans.items() if span[0] <= span[1] and not lemma.reaches(*span)}
        if len(failing) >= min(least_gone, len(spans) - 1):
            reasons = Listing(list(_reasons(lemma, variable, failing)), "facts")
            yield ruling_out(live, variable, failing, lemma, "text", reasons=reasons, **_lemma_said(lemma, live))


def _reasons(lemma: Weighed, variable: Variable, failing: dict[int, tuple[int, int]]) -> Iterator[Message]:
    """Values whose totals fall in the same gap are told together."""
    gaps: dict[int, list[int]] = {}
    for value, (low, _) in failing.items():
        gaps.setdefault(low // lemma.modulus if lemma.modulus else low > 0, []).append(value)
    for values in gaps.values():
        span = between(min(failing[value][0] for value in values), max(failing[value][1] for value in values))
        yield Message("heavy-letters.if", {"it": variable.name, "values": among(values), "span": span})


def _lemma_said(lemma: Weighed, live: int) -> dict[str, Any]:
    equation = WeightedSum(lemma.weights, live)
    ordered = {variable: equation.weights[variable] for variable in lemma.whole.weights if variable in equation.weights}
    args: dict[str, Any] = {"title": lemma.whole.title, "total": total_said(ordered, equation.constant)}
    if lemma.places:
        plain = WeightedSum(lemma.whole.weights, live)
        how = Message(f"weighted-columns.{'as-is' if lemma.factor == 1 else 'times'}", {"factor": lemma.factor})
        args |= {"stated": equation_said(plain.weights, plain.constant), "how": how, "modulus": lemma.modulus}
    return args
