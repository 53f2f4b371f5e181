import random
from ast import literal_eval
from itertools import islice

import pytest

from rizume.engine.bits import bits, mask_of
from rizume.engine.errors import ProofError
from rizume.engine.solving import oracle
from rizume.engine.solving.counting import take_census
from rizume.engine.solving.options import SolverOptions
from rizume.jobs.verifying import verify
from rizume.techniques.arithmetic.multipliers import multipliers
from tests.support import assert_sound, read, solved_and_verified, steps_of, stored


def long_sum(seed, terms, longest, letters=10):
    """Random numbers and their sum, with a letter for so many of the digits."""
    rng = random.Random(seed)
    numbers = [rng.randrange(10, 10 ** rng.randint(2, longest)) for _ in range(terms)]
    code = dict(zip(map(ord, rng.sample("0123456789", letters)), "ABCDEFGHJK", strict=False))
    answer = f"{'+'.join(map(str, numbers))}={sum(numbers)}"
    return answer.translate(code), answer


@pytest.mark.parametrize(("terms", "longest"), [(30, 8), (199, 9)])
def test_a_long_sum_is_solved_in_steps_that_can_be_read(terms, longest):
    text, answer = long_sum(1, terms, longest)
    trace = solved_and_verified(read(text))
    assert trace.verdict == "solved"
    assert trace.puzzle.write(trace.outcome.solutions[0]) == answer
    assert sum(step.length for step in trace.steps) <= 400


@pytest.mark.parametrize("seed", range(6))
def test_no_weighing_loses_a_solution(seed):
    puzzle, rng = read(long_sum(seed, 13, 3, letters=5 + seed % 2)[0]), random.Random(seed)
    solutions = take_census(puzzle, SolverOptions(limit=500)).solutions
    assert set(solutions) == set(oracle.solutions(puzzle))
    taken = 0
    for erased in 0, 0.2, 0.4, 0.6:
        kept = rng.choice(solutions) if erased < 0.6 else 0
        state = puzzle.start.after(
            remove=mask_of(c for c in bits(puzzle.start.open & ~kept) if rng.random() < erased / 2)
        )
        left = [solution for solution in solutions if not solution & ~state.live]
        for technique in "heavy-letters", "weighted-columns":
            for step in islice(steps_of(technique, state), 5):
                assert_sound(state, step, left)
                taken += 1
    assert taken


def test_a_multiplier_makes_the_weights_small():
    assert multipliers((143, 286, 572), 1000, False)[0] == (7, 0)


def test_verify_refuses_another_multiplier():
    record = stored(solved_and_verified(read(long_sum(1, 30, 8)[0])))
    step = next(step for step in record["steps"] if step["technique"] == "weighted-columns")
    text = str(step).replace(":last-", "1:last-")
    record["steps"][record["steps"].index(step)] = literal_eval(text)
    with pytest.raises(ProofError):
        verify(record)
