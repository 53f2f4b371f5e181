"""A cell with one digit left, and a digit with one place left in a house."""

from collections.abc import Iterator

from rizume.engine.bits import lowest, union
from rizume.engine.model.proof import AT_ONCE
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.common.digits import Digits
from rizume.puzzles.common.latin import Latin
from rizume.techniques.common.singles import singles


def naked_single(state: State[Digits]) -> Iterator[Step]:
    puzzle = state.puzzle
    for step in singles(state, puzzle.groups.families["cell"]):
        spot, _ = puzzle.spot_and_digit(lowest(step.set))
        around = union(house.scope for house in puzzle.houses_at[spot]) & state.held
        seen = list(puzzle.places(around, puzzle.spots_of(around)))
        if seen and len(seen) == len(puzzle.digits) - 1:
            step.say = "sees"
            step.args = {"seen": seen}
            step.marks = {"base": step.set, "link": around}
        step.proof = AT_ONCE
        yield step


def hidden_single(state: State[Latin]) -> Iterator[Step]:
    puzzle, groups = state.puzzle, state.puzzle.groups
    for step in singles(state, groups.all_flags & ~groups.families["cell"]):
        (rule,) = step.because
        spot, digit = puzzle.spot_and_digit(lowest(step.set))
        others = [other for other in puzzle.spots_of(rule.scope) if other != spot]
        empty = list(puzzle.choices(state.open, others))
        placed = puzzle.on(puzzle.cells, [digit]) & state.held
        blockers = [union(house.scope for house in puzzle.houses_at[other]) & placed for other in empty]
        if not empty:
            step.say = "last"
        elif all(blockers):
            step.say = "blocked"
            step.marks = {"link": union(blockers)}
        step.args = rule.says.args
        step.proof = AT_ONCE
        step.reads = puzzle.on(others)
        yield step
