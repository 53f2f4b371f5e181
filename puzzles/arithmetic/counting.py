"""The oracle. A formula has no clauses, and a long sum is lost in them, so their digits are tried in turn."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from rizume.engine.bits import bits
from rizume.engine.clock import tick
from rizume.engine.model.state import State
from rizume.engine.rules.rule import Rule
from rizume.engine.solving import oracle
from rizume.puzzles.arithmetic.numbers import Variable
from rizume.puzzles.arithmetic.puzzle import Arithmetic
from rizume.puzzles.arithmetic.weighing import Weighed


def solutions(puzzle: Arithmetic, make: oracle.Backend = oracle.SatModel) -> Iterator[int]:
    working = puzzle.working
    if working.long_sum and (make is oracle.SatModel or working.equalities):
        rules = [*working.restrictions, Weighed(working.long_sum)]
        found = _tried(puzzle.start, list(working.long_sum.weights), rules)
        return map(puzzle.with_carries, filter(None, found))
    return _of_formula(puzzle) if working.equalities else oracle.solutions(puzzle, make)


def _of_formula(puzzle: Arithmetic) -> Iterator[int]:
    """Last digits rule out most from the right, and sizes from the left. Both go on until either has seen all."""
    working = puzzle.working
    rules = [
        *working.restrictions,
        *working.equalities,
        *(Weighed(each) for each in working.equalities if each.weights),
    ]
    numbers = [number.digits for equality in working.equalities for number in equality.numbers]
    orders = (
        list(dict.fromkeys(digit for column in zip_longest(*rows) for digit in column if digit))
        for rows in ([digits[::-1] for digits in numbers], sorted(numbers, key=len, reverse=True))
    )
    seen = {0}
    for finds in zip(*(_tried(puzzle.start, order, rules) for order in orders), strict=False):
        for solution in finds:
            if solution not in seen:
                seen.add(solution)
                yield solution


def _tried(start: State[Arithmetic], order: Sequence[Variable], rules: Sequence[Rule]) -> Iterator[int]:
    """For each try, the solution that it reaches, or 0."""
    waiting = [(start, 0)]
    while waiting:
        tick()
        state, done = waiting.pop()
        if state.clashes or state.empty or any(rule.broken(state) for rule in rules):
            yield 0
            continue
        while done < len(order) and order[done].scope & state.held:
            done += 1
        if done == len(order):
            yield state.held
            continue
        yield 0
        waiting += ((state.after(1 << choice), done + 1) for choice in reversed(bits(order[done].scope & state.live)))
