"""Almost locked sets: n cells of one house with n + 1 digits. If one digit goes, all the others are in the set.

    A: 123 12   ── 1 ──   B: 13 …      The 1s of A and B all see each other, so one set has no 1 and is locked.
                                       Both have a 3, so a 3 that sees all of theirs goes.

That is ALS-XZ. With three sets in a row it is an ALS-XY-Wing, and with more an ALS chain.
"""

from rizume.engine.bits import bits, several, union
from rizume.engine.kernel.almost_locked import JoinedSets, SetChains
from rizume.engine.kernel.board import ALL, Scan
from rizume.engine.kinds.picture import as_sets
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.solving.row import ANY_SIZE
from rizume.engine.solving.scanner import Scanner, worded
from rizume.puzzles.sudoku.puzzle import Sudoku
from rizume.techniques.common.links import MOST_RULES, laid_out
from rizume.techniques.sudoku.cell_sets import AlmostLocked
from rizume.techniques.sudoku.chains import word_chain
from rizume.techniques.sudoku.eureka import eureka
from rizume.techniques.sudoku.one_holds import one_holds
from rizume.techniques.sudoku.singles import named_single

THREE_SETS = 8  # the size of a chain of them


def _xz_step(state: State[Sudoku], step: Step, first: list[int], second: list[int], digits: int) -> Step:
    """From the cells of the two sets, and the digits that join them."""
    layout = state.puzzle.layout
    one = AlmostLocked.of(state, first)
    other = AlmostLocked.of(state, second)
    joining = layout.in_cells(layout.all_cells, bits(digits))
    marks = {
        "base": one.candidates & ~joining,
        "cover": other.candidates & ~joining,
        "pivot": (one.candidates | other.candidates) & joining,
        **as_sets([one.candidates, other.candidates]),
    }
    if read := union(each.complement.read for each in (one, other) if each.complement):
        marks["link"] = read
    ends = one_holds(state, _choices(one, other, bits(digits)), step.remove)
    worded(step, "double" if several(digits) else "text", {"one": one.said, "other": other.said, "ends": ends}, marks)
    step.notation = _xz_notation(state, one, other, bits(digits), step.remove)
    if len(step.because) <= MOST_RULES:
        return step
    each_target_holds = [(target, True) for target in bits(step.remove)]
    return laid_out(state, step, one.links + other.links, each_target_holds, named_single)


def _choices(one: AlmostLocked, other: AlmostLocked, joining: list[int]) -> list[int]:
    """Where a digit is sure to be. Sets that two digits join are both locked, and each has all its other digits."""
    if len(joining) == 1:
        return [one.places[z] | other.places[z] for z in one.places if z in other.places and z not in joining]
    choices = [one.places[x] | other.places[x] for x in joining]
    for each in one, other:
        choices += [places for digit, places in each.places.items() if digit not in joining]
    return choices


def _xz_notation(state: State[Sudoku], one: AlmostLocked, other: AlmostLocked, joining: list[int], removed: int) -> str:
    """A loop, or a chain for each digit that goes."""
    layout = state.puzzle.layout
    x = joining[0]
    if len(joining) > 1:
        return eureka(state, [one.link(joining[1], x), other.link(x, joining[1])], 0, removed, loops=True)
    chains = []
    for z in layout.digits_in(removed):
        lost = removed & layout.on(z, layout.all_cells)
        chains.append(eureka(state, [one.link(z, x), other.link(x, z)], 0, lost))
    return "; ".join(chains)


def _chains(state: State[Sudoku], *, longest: int = ANY_SIZE) -> Scan:
    return SetChains(state.puzzle.layout.grid, grouped=False, longest=min(longest, ALL))


als_xz = Scanner(lambda state: JoinedSets(state.puzzle.layout.grid), _xz_step)
als_xy_wing = Scanner(lambda state: _chains(state, longest=THREE_SETS), word_chain)
als_chain = Scanner(_chains, word_chain)
