"""The oracle. SAT is lost in a long sum or a formula, so there the digits are tried in turn."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

from rizume.engine.clock import tick
from rizume.engine.model.state import State
from rizume.engine.rules.rule import Rule
from rizume.engine.solving import oracle
from rizume.puzzles.arithmetic.numbers import Variable
from rizume.puzzles.arithmetic.puzzle import Arithmetic
from rizume.puzzles.arithmetic.weighing import Weighed


def is_searched(puzzle: Arithmetic) -> bool:
    """Whether trying digits takes the place of SAT."""
    return bool(puzzle.working.long_sum or puzzle.working.equalities)


def solutions(puzzle: Arithmetic, make: oracle.Backend = oracle.SatModel) -> Iterator[int]:
    if make is not oracle.SatModel or not is_searched(puzzle):
        return oracle.solutions(puzzle, make)
    if long_sum := puzzle.working.long_sum:
        rules = [*puzzle.working.restrictions, Weighed(long_sum)]
        tries = _tries(puzzle.start, list(long_sum.weights), rules)
        return (puzzle.with_carries(found) for found in tries if found)
    return _of_formula(puzzle)


def _of_formula(puzzle: Arithmetic) -> Iterator[int]:
    """Last digits rule out most from the right, and sizes from the left. Both go on until either has seen all."""
    working = puzzle.working
    weighed = [Weighed(equality) for equality in working.equalities if equality.weights]
    rules = [*working.restrictions, *working.equalities, *weighed]
    numbers = [number.digits for equality in working.equalities for number in equality.numbers]
    from_right = _tries(puzzle.start, _column_by_column(digits[::-1] for digits in numbers), rules)
    from_left = _tries(puzzle.start, _column_by_column(sorted(numbers, key=len, reverse=True)), rules)
    seen = set[int]()
    for both in zip(from_right, from_left, strict=False):
        for solution in both:
            if solution and solution not in seen:
                seen.add(solution)
                yield solution


def _column_by_column(numbers: Iterable[Sequence[Variable]]) -> list[Variable]:
    return list(dict.fromkeys(digit for column in zip_longest(*numbers) for digit in column if digit))


def _tries(start: State[Arithmetic], order: Sequence[Variable], rules: Sequence[Rule]) -> Iterator[int | None]:
    """For each try, the solution that it reaches, if it does."""
    waiting = [(start, 0)]
    while waiting:
        tick()
        state, done = waiting.pop()
        if state.clashes or state.empty or any(rule.broken(state) for rule in rules):
            yield None
            continue
        while done < len(order) and order[done].scope & state.held:
            done += 1
        if done == len(order):
            yield state.held
            continue
        yield None
        variable = order[done]
        for value in reversed(variable.values(state.live)):
            waiting.append((state.after(variable.mask(value)), done + 1))
