"""A line does not close on itself while another line, or a pearl, lies outside it.

┌ ─ ╴        Early loop: its two ends are side by side, and stay apart.
└ ○ ╴        Short circuit: nor does it take a way that leaves it no choice until it is back at its other end.
"""

from collections.abc import Iterator

from rizume.engine.bits import several, union
from rizume.engine.kinds.spots import Spot, spot_name
from rizume.engine.model.proof import Inference, Propagated
from rizume.engine.model.state import State, per_state
from rizume.engine.model.step import Step, shortest_first
from rizume.puzzles.masyu.puzzle import BLACK, WHITE, Masyu
from rizume.techniques.common import loops

#: The edges that a reader is asked to follow in the head.
LONGEST_CIRCUIT = 12


@per_state
def lines_from_ends(state: State[Masyu]) -> dict[Spot, list[Spot]]:
    """Each loose end, with the cells of its line from there."""
    lines = [line for line in state.puzzle.lines_in(state.held) if line[0] != line[-1]]
    return {line[0]: line for line in lines} | {line[-1]: line[::-1] for line in lines}


def early_loop(state: State[Masyu]) -> Iterator[Step]:
    """While there is just one line, it is a pearl that would be left out."""
    yield from loops.early_loop(state)
    if len(lines_from_ends(state)) == 2:
        yield from (step for step in _circuits(state) if step.size == 1)


def short_circuit(state: State[Masyu]) -> Iterator[Step]:
    """A step's size is the number of edges that would close the loop."""
    return shortest_first(step for step in _circuits(state) if step.size > 1)


def _circuits(state: State[Masyu]) -> Iterator[Step]:
    for end in lines_from_ends(state):
        for cell in state.puzzle.grid.beside(end):
            if state.puzzle.edge(end, cell) & state.open and (step := _circuit(state, end, cell)):
                yield step


def _circuit(state: State[Masyu], end: Spot, first: Spot) -> Step | None:
    """Rules out the edge from this end into that cell."""
    puzzle = state.puzzle
    followed = _back_to_the_other_end(state, end, first)
    if followed is None:
        return None
    ring, inferences = followed
    way_in = puzzle.edge(end, first)
    added = way_in | union(inference.set for inference in inferences)
    drawn = union(map(puzzle.edge, ring, ring[1:])) & state.held
    say = "text"
    args = {"cell": spot_name(end), "added": added}
    if drawn == state.held:
        missed = next((pearl for pearl in puzzle.clues if pearl not in ring), None)
        if missed is None:
            return None
        say = "pearl-left-out"
        args["pearl"] = spot_name(missed)
        inferences += [Inference(puzzle.loop, remove=puzzle.edges_at(missed)), Inference(puzzle.visits[missed])]
    proof = Propagated(inferences)
    rules = list(dict.fromkeys([puzzle.loop, *proof.rules]))
    return Step(0, way_in, rules, say, args, {"base": drawn, "link": added}, proof=proof, size=added.bit_count())


def _back_to_the_other_end(state: State[Masyu], end: Spot, cell: Spot) -> tuple[list[Spot], list[Inference]] | None:
    """The ring that the line must make if it enters that cell, along any other line that it meets; and why."""
    from_end = lines_from_ends(state)
    ring = from_end[end][::-1]
    inferences: list[Inference] = []
    while cell != ring[0]:
        if cell in ring or 1 + len(inferences) == LONGEST_CIRCUIT:
            return None
        ring += from_end.get(cell, [cell])
        onward = _way_on(state, ring[-2], ring[-1])
        if onward is None:
            return None
        inferences.append(onward)
        cell = state.puzzle.beyond(ring[-1], onward.set)
    return ring, inferences


def _way_on(state: State[Masyu], before: Spot, cell: Spot) -> Inference | None:
    """The edge that a line from the cell before must take next, if a pearl or the lack of others says which."""
    puzzle = state.puzzle
    way_in = puzzle.edge(before, cell)
    ahead = puzzle.edge(cell, (2 * cell[0] - before[0], 2 * cell[1] - before[1]))
    for pearl, color in (cell, WHITE), (before, BLACK):
        if puzzle.clues.get(pearl) == color and ahead & state.open:
            rule = next(rule for axis in puzzle.axes[pearl] for rule in axis.rules if rule.scope == way_in | ahead)
            return Inference(rule, set=ahead)
    others = puzzle.dot_rules[cell].scope & state.live & ~way_in
    return Inference(puzzle.dot_rules[cell], set=others) if others & state.open and not several(others) else None
