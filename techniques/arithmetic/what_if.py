"""When no row says more, go through the few digits that one letter or blank can be, and see which of them fail."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from rizume.engine.bits import bits, several, union
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.solving.ladder import NO_ROWS, Ladder
from rizume.engine.solving.row import ANY_SIZE
from rizume.puzzles.arithmetic.numbers import Variable
from rizume.puzzles.arithmetic.phrases import NarrowedChoice, called
from rizume.puzzles.arithmetic.puzzle import Arithmetic
from rizume.puzzles.arithmetic.sums import TALL
from rizume.techniques.arithmetic.conclusions import bits_learned, narrowings
from rizume.techniques.common.what_if import Suppositions, what_ifs


def _most_telling(state: State[Arithmetic]) -> list[Variable]:
    """The open variables that decide the most: those of the factors, then letters; the narrowest first.

    In a sum of very many terms it is the heaviest letter alone.
    """
    working = state.puzzle.working
    live = state.live
    if working.long_sum and len(working.rows) > TALL + 1:
        return _heaviest(state)
    factors = {digit for product in working.products for digit in (*product.first.digits, *product.second.digits)}
    undecided = [variable for variable in working.variables if variable.is_open(live) and variable.size <= 10]
    return sorted(undecided, key=lambda v: (not (v in factors or v.is_letter), v.count(live)))


def _heaviest(state: State[Arithmetic]) -> list[Variable]:
    """The open letter that is worth the most in a long sum, if there is one."""
    whole = state.puzzle.working.long_sum
    return [variable for variable in whole.weights if variable.is_open(state.live)][:1] if whole else []


def case_split(
    state: State[Arithmetic], *, inside: Ladder = NO_ROWS, longest: int = ANY_SIZE, among: int = 12, spare: int = 1
) -> Iterator[Step]:
    """Splits on each of the first `among` variables that leave it `spare` values at most, the most rewarding first.

    A step's size is the number of steps in its cases.
    """
    steps = [
        step for variable in _most_telling(state)[:among] if (step := _split(state, variable, inside, longest, spare))
    ]
    yield from sorted(steps, key=_price)


def heaviest_first(state: State[Arithmetic], *, inside: Ladder = NO_ROWS) -> Iterator[Step]:
    """A split on the heaviest letter of a long sum. A case that gets stuck splits on the next heaviest, and so on."""
    for variable in _heaviest(state):
        if step := _split(state, variable, _SplittingOn(inside.rows), ANY_SIZE, spare=1):
            yield step


class _SplittingOn(Ladder):
    def first(self, state: State[Any]) -> Step | None:
        if step := super().first(state):
            return step
        split = next(heaviest_first(state, inside=self), None)
        return split and replace(split, technique="heaviest-first")


def _split(state: State[Arithmetic], variable: Variable, inside: Ladder, longest: int, spare: int) -> Step | None:
    refuted: list[Step] = []
    survivors = 0
    for candidate in bits(variable.scope & state.live):
        step = next(what_ifs(state, _only(candidate), inside, 1, longest), None)
        if step:
            refuted.append(step)
            continue
        survivors += 1
        if survivors > spare:
            return None
    if not refuted:
        return None
    if not survivors:  # the puzzle is at fault: the longest case is left for the main line to refute
        refuted.remove(max(refuted, key=lambda step: step.size))
    gone = union(step.remove for step in refuted)
    left = variable.scope & state.live & ~gone
    found = [NarrowedChoice(variable, variable.choice(state.live), variable.choice(left))]
    split = Step(
        args={
            "found": found,
            "it": called(variable),
            "values": variable.values(state.live),
            "failing": variable.values(gone),
        },
        cases=[case for step in refuted for case in step.cases],
        size=sum(step.size for step in refuted),
        depth=max(step.depth for step in refuted),
    )
    if several(left):
        return replace(split, remove=gone)
    return replace(split, set=left, because=[state.puzzle.rule_named(f"value:{variable.name}")])


def _only(candidate: int) -> Suppositions:
    return lambda state: [(candidate, True)]


def _price(step: Step) -> float:
    """Steps to read for each bit that is learned."""
    return (step.size + 1) / bits_learned(narrowings(step)[0])


def what_if(state: State[Arithmetic], *, inside: Ladder = NO_ROWS, depth: int = 1, tries: int = 0) -> Iterator[Step]:
    return what_ifs(state, _suppositions, inside, depth, tries=tries)


def _suppositions(state: State[Any]) -> Iterable[tuple[int, bool]]:
    return ((candidate, True) for variable in _most_telling(state) for candidate in bits(variable.scope & state.live))
