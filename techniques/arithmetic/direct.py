"""What needs no reckoning: a condition, a letter with one digit left, a skipped row, a digit that is brought down."""

from collections.abc import Iterator

from rizume.engine.bits import just, lowest
from rizume.engine.kinds.spots import spot_name
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.arithmetic.numbers import all_but
from rizume.puzzles.arithmetic.puzzle import Arithmetic
from rizume.puzzles.arithmetic.restrictions import Restriction
from rizume.puzzles.arithmetic.sums import Balance
from rizume.puzzles.arithmetic.working import Zero
from rizume.techniques.arithmetic.conclusions import (
    conclude,
    narrowings,
)
from rizume.techniques.arithmetic.parts import looks_at
from rizume.techniques.arithmetic.ways import MOST_WAYS
from rizume.techniques.common.singles import singles


def last_digit(state: State[Arithmetic]) -> Iterator[Step]:
    """Different letters are different digits, and ten letters use all ten."""
    families = state.puzzle.groups.families
    for step in singles(state, families["value"]):
        step.say = "text" if state.puzzle.owners[lowest(step.set)].is_letter else "blank"
        yield step
    yield from singles(state, families.get("digit", 0), "only" if len(state.puzzle.working.letters) == 10 else "once")
    for rule in state.puzzle.working.lengths:
        able = [digit for digit in rule.number.digits if digit.choice(state.live) & all_but(0)]
        if len(able) != 1 or not able[0].is_open(state.live):
            continue
        if first := conclude(state.live, [(able[0], all_but(0))], [rule], "first", row=rule.number.says):
            yield first


@looks_at(lambda puzzle: puzzle.working.restrictions)
def condition(rule: Restriction, live: int) -> Iterator[Step | None]:
    """What a `where` line says of the digits."""
    step = conclude(live, rule.allowed(live), [rule], condition=rule.stated)
    if step and len(narrowings(step)) > MOST_WAYS:
        step.say = "many"
    elif step and step.set and len(rule.variables) == 1:
        step.say = "given"
    yield step


@looks_at(lambda puzzle: [zero for zero in puzzle.working.zeros if zero.why == "skipped"])
def skipped_row(zero: Zero, live: int) -> Iterator[Step | None]:
    """A digit of the multiplier or quotient that has no row of its own is 0."""
    yield conclude(live, [(zero.digit, just(0))], [zero], cell=spot_name(zero.spots[0]))


def _brought_down(puzzle: Arithmetic) -> list[Balance | Zero]:
    return [*puzzle.working.copies, *(zero for zero in puzzle.working.zeros if zero.why == "dropped")]


@looks_at(_brought_down)
def bring_down(rule: Balance | Zero, live: int) -> Iterator[Step | None]:
    """A digit of the dividend comes down unchanged. If it is not written below, it was a 0 with nothing before it."""
    cells = [spot_name(spot) for spot in rule.spots]
    if isinstance(rule, Zero):
        yield conclude(live, [(rule.digit, just(0))], [rule], "dropped", above=cells[0])
    else:
        above, below = rule.weights
        both = above.choice(live) & below.choice(live)
        yield conclude(live, [(above, both), (below, both)], [rule], above=cells[0], below=cells[1])
