"""What the digits of a run must be, and where they can go.

     17
16 │  9  _      *Crossing runs:* 16 is 7 + 9 and 17 is 8 + 9, so they meet in the 9.
 9 │  _ _ _     *Bounds:* two cells take at least 1 + 2, so the third is 6 at most.
 8 │  _ _ _     *Hidden single:* 1 + 2 + 5 and 1 + 3 + 4 both have a 1. If only one cell can take it, it does.
"""

from collections.abc import Iterator
from typing import NamedTuple

from rizume.engine.kinds.spots import Spot
from rizume.engine.model.proof import Inference, Propagated
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.common.digits import Combination
from rizume.puzzles.kakuro.puzzle import Kakuro
from rizume.puzzles.kakuro.runs import DIGITS, Run
from rizume.techniques.common.digits.steps import at_once, with_option
from rizume.techniques.common.digits.subsets import BY_SIZE, locked
from rizume.techniques.common.digits.totals import totals_of, ways_left
from rizume.techniques.common.sites import at_sites

MOST_WAYS_AT_A_CROSSING = 4


class _Crossing(NamedTuple):
    spot: Spot
    across: Run
    down: Run
    scope: int


def crossing_runs(state: State[Kakuro]) -> Iterator[Step]:
    return at_sites(state, _crossings, _crossed)


def _crossings(puzzle: Kakuro) -> list[_Crossing]:
    both = {spot: runs for spot, runs in puzzle.runs_at.items() if len(runs) == 2}
    return [_Crossing(spot, across, down, across.scope | down.scope) for spot, (across, down) in both.items()]


def _crossed(state: State[Kakuro], site: _Crossing) -> Step | None:
    puzzle = state.puzzle
    spot, across, down, _ = site
    marks = set(puzzle.digits_at(state.open, spot))
    if len(marks) < 2:
        return None
    ways_across, ways_down = across.combinations(state), down.combinations(state)
    if max(len(ways_across), len(ways_down)) > MOST_WAYS_AT_A_CROSSING:
        return None
    in_across, in_down = set[int]().union(*ways_across), set[int]().union(*ways_down)
    shared = in_across & in_down
    if len(shared) != 1 or not shared <= marks or shared in (in_across, in_down):
        return None
    args = {"across": ways_left(state, across, ways_across), "down": ways_left(state, down, ways_down)}
    proof = Propagated([Inference(across.rule, remove=puzzle.on([spot], marks - in_across))])
    base = puzzle.on(across.spots, in_across) | puzzle.on(down.spots, in_down)
    rules = [across.rule, down.rule]
    return Step(puzzle.on([spot], shared), 0, rules, args=args, marks={"base": base & state.open}, proof=proof)


def bounds(state: State[Kakuro]) -> Iterator[Step]:
    return at_sites(state, totals_of, _bounded)


def _least_and_most(choices: list[Combination]) -> tuple[int, int]:
    """What some cells can add: each its own extreme, or as many different digits of theirs."""
    digits = sorted(set[int]().union(*choices))
    least = max(sum(map(min, choices)), sum(digits[: len(choices)]))
    most = min(sum(map(max, choices)), sum(digits[-len(choices) :]))
    return least, most


def _bounded(state: State[Kakuro], run: Run) -> Step | None:
    puzzle = state.puzzle
    choices = puzzle.choices(state.open, run.spots)
    if len(choices) <= 2:
        return None
    rest = run.rest(state)
    for spot, digits in choices.items():
        others = [other for other in choices if other != spot]
        least, most = _least_and_most([choices[other] for other in others])
        too_high = [digit for digit in digits if digit + least > rest]
        too_low = [digit for digit in digits if digit + most < rest]
        if too_high or too_low:
            say, bound = ("at-most", least) if too_high else ("at-least", most)
            lost = puzzle.on([spot], too_high or too_low)
            needs = run.needs(state)
            return at_once(state, run.rule, lost, say, needs=needs, others=others, bound=bound, limit=rest - bound)
    return None


def hidden_single(state: State[Kakuro]) -> Iterator[Step]:
    return hidden_subset(state, size=1)


def hidden_subset(state: State[Kakuro], *, size: int = 2) -> Iterator[Step]:
    return at_sites(state, totals_of, with_option(_hidden, size))


def _hidden(size: int, state: State[Kakuro], run: Run) -> Step | None:
    """Among the digits that every combination has."""
    puzzle = state.puzzle
    ways = run.fitting(state)
    if not ways:
        return None
    places = puzzle.places(state.open, run.spots)
    needed = {digit: places[digit] for digit in DIGITS if all(digit in way for way in ways)}
    for digits, spots in locked(needed, size):
        if lost := puzzle.on(spots) & ~puzzle.on(spots, digits) & state.open:
            say = BY_SIZE.get(size, "text")
            return at_once(state, run.rule, lost, say, ways=ways_left(state, run, ways), digits=digits, spots=spots)
    return None
