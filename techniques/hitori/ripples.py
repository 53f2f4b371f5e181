"""A shaded cell has its neighbors circled, and so their twins shaded. If those cannot all be, it is circled itself.

3 3      Corner: with the cell below the first 3 shaded, that 3 stays and the other goes, which shuts it in.
· ·      Twins may also land side by side, or close a wall of shaded cells.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from rizume.engine.bits import bits, lowest, mask_of, several, union
from rizume.engine.clock import tick
from rizume.engine.model.proof import Inference, Propagated
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.count import Count
from rizume.engine.rules.rule import Rule
from rizume.puzzles.hitori.puzzle import Hitori
from rizume.techniques.hitori.patterns import from_the_start

MOST_RIPPLES = 12  # of one cell that are paired up; only a board of few numbers has more


class Ripple(NamedTuple):
    """A neighbor that would be circled, and a twin of it that would then be shaded."""

    neighbor: int
    twin: int
    rule: Count


class Cut(NamedTuple):
    """The smallest part that a wall leaves, and why it and another each have a circled cell."""

    part: int
    witnesses: Sequence[Inference]


NO_CUT = Cut(0, ())


def _ripples(puzzle: Hitori, cell: int, among: int) -> Iterator[Ripple]:
    for neighbor in bits(puzzle.beside(1 << cell) & among):
        for rule in puzzle.repeats_at[neighbor]:
            for twin in bits(rule.scope & among & ~mask_of([cell, neighbor])):
                yield Ripple(neighbor, twin, rule)


def _circling(puzzle: Hitori, shaded: int, neighbor: int) -> Inference:
    return Inference(puzzle.apart[mask_of([shaded, neighbor])], remove=1 << neighbor)


def _step(puzzle: Hitori, cell: int, ripples: Sequence[Ripple], breaks: Rule, cut: Cut = NO_CUT) -> Step:
    inferences = [_circling(puzzle, cell, neighbor) for neighbor in sorted({ripple.neighbor for ripple in ripples})]
    inferences += [Inference(ripple.rule, set=1 << ripple.twin) for ripple in ripples]
    proof = Propagated([*inferences, *cut.witnesses])
    marks = {"base": mask_of(its.neighbor for its in ripples), "link": mask_of(its.twin for its in ripples)}
    args = {"number": puzzle.number_at(ripples[0].twin), "part": cut.part}
    return Step(0, 1 << cell, list(dict.fromkeys([*proof.rules, breaks])), "text", args, marks, proof=proof)


def _cut(puzzle: Hitori, wall: int) -> Cut | None:
    parts = sorted(puzzle.whole.adjacency.pieces(puzzle.whole.scope & ~wall), key=int.bit_count)
    if len(parts) < 2:
        return None
    cells = [lowest(part & puzzle.beside(wall)) for part in parts[:2]]
    return Cut(parts[0], [_circling(puzzle, lowest(wall & puzzle.beside(1 << cell)), cell) for cell in cells])


def _cut_step(puzzle: Hitori, shaded: int, cell: int, ripples: Sequence[Ripple]) -> Step | None:
    """If the cell and these twins, with what is shaded, part the rest."""
    cut = _cut(puzzle, shaded | mask_of([cell, *(ripple.twin for ripple in ripples)]))
    return _step(puzzle, cell, ripples, puzzle.whole, cut) if cut else None


def _corners(puzzle: Hitori) -> Iterator[Step]:
    """A corner has two neighbors, and shading one must not lead to shading the other."""
    grid = puzzle.grid
    for corner in sorted({(row, column) for row in (0, grid.height - 1) for column in (0, grid.width - 1)}):
        exits = puzzle.beside(puzzle.lattice[corner])
        for cell in bits(exits):
            for ripple in _ripples(puzzle, cell, puzzle.whole.scope):
                if exits >> ripple.twin & 1 and (step := _cut_step(puzzle, 0, cell, [ripple])):
                    yield step


corner = from_the_start(_corners)


def offset_pairs(state: State[Hitori]) -> Iterator[Step]:
    puzzle = state.puzzle
    for cell in bits(state.open):
        tick()
        ripples = {ripple.twin: ripple for ripple in _ripples(puzzle, cell, state.open)}
        twins = mask_of(ripples)
        for twin, ripple in ripples.items():
            if beside := puzzle.beside(1 << twin) & twins:
                other = ripples[lowest(beside)]
                if other.neighbor != ripple.neighbor:
                    yield _step(puzzle, cell, [ripple, other], puzzle.apart[mask_of([twin, other.twin])])
                    break


def shade_and_cut(state: State[Hitori], *, twins: int = 1) -> Iterator[Step]:
    """With so many twins of its neighbors, a shaded cell would close a wall."""
    puzzle = state.puzzle
    for cell in bits(state.open):
        tick()
        ripples = list(_ripples(puzzle, cell, state.open))
        for some in combinations(ripples[:MOST_RIPPLES], twins):
            if step := _cut_step(puzzle, state.held, cell, some):
                yield step
                break


def twins_cut_off(state: State[Hitori]) -> Iterator[Step]:
    """A number that stays has all its twins shaded, which together may close a wall."""
    puzzle = state.puzzle
    for cell in bits(state.open):
        tick()
        shadings = [Inference(rule, set=rule.scope & state.open & ~(1 << cell)) for rule in puzzle.repeats_at[cell]]
        shadings = [shading for shading in shadings if shading.set]
        twins = union(shading.set for shading in shadings)
        if several(twins) and (cut := _cut(puzzle, state.held | twins)):
            proof = Propagated([*shadings, *cut.witnesses])
            rules = list(dict.fromkeys([*proof.rules, puzzle.whole]))
            args = {"number": puzzle.number_at(cell), "part": cut.part}
            yield Step(1 << cell, 0, rules, "text", args, {"link": twins}, proof=proof)
