"""A shaded cell has its neighbors circled, and so their twins shaded. If those cannot all be, it is circled itself.

3 3      Corner: with the cell below the first 3 shaded, that 3 stays and the other goes, which shuts it in.
· ·      Twins may also land side by side, or close a wall of shaded cells.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

from rizume.engine.bits import bits, contains, just, lowest, mask_of, several, union
from rizume.engine.clock import tick
from rizume.engine.model.proof import Inference, Propagated
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.count import Count
from rizume.engine.rules.rule import Rule
from rizume.puzzles.hitori.puzzle import Hitori
from rizume.techniques.hitori.patterns import still_new

MOST_RIPPLES = 12  # of one cell that are paired up; only a board of few numbers has more


class Ripple(NamedTuple):
    """A neighbor that would be circled, and a twin of it that would then be shaded."""

    neighbor: int
    twin: int
    rule: Count


class WalledIn(NamedTuple):
    """The smallest part that a wall leaves, and why it and another each have a circled cell."""

    part: int
    witnesses: Sequence[Inference]


NO_WALL = WalledIn(0, ())


def corner(state: State[Hitori]) -> Iterator[Step]:
    """A corner has two neighbors, and shading one must not lead to shading the other."""
    return still_new(state, _corners)


def _corners(puzzle: Hitori) -> Iterator[Step]:
    grid = puzzle.grid
    for spot in sorted(set(product((0, grid.height - 1), (0, grid.width - 1)))):
        exits = puzzle.neighbors(grid.number(spot))
        for cell in bits(exits):
            for ripple in _ripples(puzzle, cell, puzzle.whole.scope):
                if contains(exits, ripple.twin) and (step := _wall_step(puzzle, 0, cell, [ripple])):
                    yield step


def offset_pairs(state: State[Hitori]) -> Iterator[Step]:
    """The twins of two of its neighbors lie side by side."""
    puzzle = state.puzzle
    for cell in bits(state.open):
        tick()
        ripples = {ripple.twin: ripple for ripple in _ripples(puzzle, cell, state.open)}
        twins = mask_of(ripples)
        for twin, ripple in ripples.items():
            if beside := puzzle.neighbors(twin) & twins:
                other = ripples[lowest(beside)]
                if other.neighbor != ripple.neighbor:
                    yield _step(puzzle, cell, [ripple, other], puzzle.not_both(twin, other.twin))
                    break


def shade_and_cut(state: State[Hitori], *, twins: int = 1) -> Iterator[Step]:
    """With so many twins of its neighbors, a shaded cell would close a wall."""
    puzzle = state.puzzle
    for cell in bits(state.open):
        tick()
        ripples = list(_ripples(puzzle, cell, state.open))
        for some in combinations(ripples[:MOST_RIPPLES], twins):
            if step := _wall_step(puzzle, state.held, cell, some):
                yield step
                break


def twins_cut_off(state: State[Hitori]) -> Iterator[Step]:
    """A number that stays has all its twins shaded, which together may close a wall."""
    puzzle = state.puzzle
    for cell in bits(state.open):
        tick()
        others = state.open & ~just(cell)
        shadings = [Inference(rule, set=rule.scope & others) for rule in puzzle.repeats_at[cell] if rule.scope & others]
        twins = union(shading.set for shading in shadings)
        if several(twins) and (walled_in := _walled_in(puzzle, state.held | twins)):
            proof = Propagated([*shadings, *walled_in.witnesses])
            rules = list(dict.fromkeys([*proof.rules, puzzle.whole]))
            args = {"number": puzzle.number_at(cell), "part": walled_in.part}
            yield Step(just(cell), 0, rules, "text", args, {"link": twins}, proof=proof)


def _ripples(puzzle: Hitori, cell: int, among: int) -> Iterator[Ripple]:
    for neighbor in bits(puzzle.neighbors(cell) & among):
        for rule in puzzle.repeats_at[neighbor]:
            for twin in bits(rule.scope & among & ~mask_of([cell, neighbor])):
                yield Ripple(neighbor, twin, rule)


def _walled_in(puzzle: Hitori, wall: int) -> WalledIn | None:
    parts = sorted(puzzle.whole.adjacency.pieces(puzzle.whole.scope & ~wall), key=int.bit_count)
    if len(parts) < 2:
        return None
    cells = [lowest(part & puzzle.beside(wall)) for part in parts[:2]]
    return WalledIn(parts[0], [_circling(puzzle, lowest(wall & puzzle.neighbors(cell)), cell) for cell in cells])


def _circling(puzzle: Hitori, shaded: int, neighbor: int) -> Inference:
    return Inference(puzzle.not_both(shaded, neighbor), remove=just(neighbor))


def _wall_step(puzzle: Hitori, shaded: int, cell: int, ripples: Sequence[Ripple]) -> Step | None:
    """If the cell and these twins, with what is shaded, part the rest."""
    walled_in = _walled_in(puzzle, shaded | mask_of([cell, *(ripple.twin for ripple in ripples)]))
    return _step(puzzle, cell, ripples, puzzle.whole, walled_in) if walled_in else None


def _step(puzzle: Hitori, cell: int, ripples: Sequence[Ripple], breaks: Rule, walled_in: WalledIn = NO_WALL) -> Step:
    neighbors = mask_of(ripple.neighbor for ripple in ripples)
    circlings = [_circling(puzzle, cell, neighbor) for neighbor in bits(neighbors)]
    shadings = [Inference(ripple.rule, set=just(ripple.twin)) for ripple in ripples]
    proof = Propagated([*circlings, *shadings, *walled_in.witnesses])
    marks = {"base": neighbors, "link": mask_of(ripple.twin for ripple in ripples)}
    args = {"number": puzzle.number_at(ripples[0].twin), "part": walled_in.part}
    return Step(0, just(cell), list(dict.fromkeys([*proof.rules, breaks])), "text", args, marks, proof=proof)
