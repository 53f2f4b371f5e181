"""Where a line can go from its end, followed for as long as it has no choice.

─ ─ ┐        One way on: the line goes on through every cell that leaves it just one way.
× × │        Dead end: no line enters a passage that has no other way out.
┌ ─ ╴        Short circuit: a line does not take a way that leads it back to its own other end.
└ ○ ╴
"""

from collections.abc import Iterator, Sequence

from rizume.engine.bits import lowest, several, union
from rizume.engine.kinds.spots import Spot, spot_name
from rizume.engine.model.proof import Inference, Propagated
from rizume.engine.model.state import State, per_state
from rizume.engine.model.step import Step, shortest_first
from rizume.engine.rules.rule import Rule
from rizume.puzzles.masyu.puzzle import BLACK, WHITE, Masyu
from rizume.techniques.common import loops
from rizume.techniques.common.sites import at_sites
from rizume.techniques.common.stock import rules_of

#: The edges that a reader is asked to follow in the head.
LONGEST_CIRCUIT = 12


def one_way_on(state: State[Masyu]) -> Iterator[Step]:
    return at_sites(state, rules_of, _one_way_on, "dot")


def dead_end(state: State[Masyu]) -> Iterator[Step]:
    return at_sites(state, rules_of, _dead_end, "dot")


def _beyond(puzzle: Masyu, cell: Spot, edge: int) -> Spot:
    one, other = puzzle.grid.borders[lowest(edge)]
    return other if one == cell else one


def _last_edge(state: State[Masyu], cell: Spot, lines: int) -> int:
    """The one open edge of a cell that has so many lines, or 0."""
    edges = state.puzzle.dot_rules[cell].scope
    is_last = (edges & state.held).bit_count() == lines and not several(edges & state.open)
    return edges & state.open if is_last else 0


def _one_way_on(state: State[Masyu], rule: Rule) -> Step | None:
    puzzle, cell, inferences = state.puzzle, rule.says.args["spot"], []
    drawn = rule.scope & state.held
    while edge := _last_edge(state, cell, 1):
        inferences.append(Inference(puzzle.dot_rules[cell], set=edge))
        state, cell = state.after(set=edge), _beyond(puzzle, cell, edge)
    return _followed(inferences, "text" if len(inferences) == 1 else "run", drawn) if inferences else None


def _dead_end(state: State[Masyu], rule: Rule) -> Step | None:
    puzzle, cell, inferences = state.puzzle, rule.says.args["spot"], []
    while edge := _last_edge(state, cell, 0):
        inferences.append(Inference(puzzle.dot_rules[cell], remove=edge))
        state, cell = state.after(remove=edge), _beyond(puzzle, cell, edge)
    return _followed(inferences, "text", 0) if inferences else None


def _followed(inferences: Sequence[Inference], say: str, base: int) -> Step:
    rules, sets, removes = zip(*inferences, strict=True)
    args = {"cell": rules[0].says.args["dot"]}
    return Step(union(sets), union(removes), rules, say, args, {"base": base}, proof=Propagated(inferences))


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
    puzzle, from_end = state.puzzle, lines_from_ends(state)
    for end in from_end:
        for cell in puzzle.grid.beside(end):
            if puzzle.edge(end, cell) & state.open and (step := _circuit(state, from_end, end, cell)):
                yield step


def _circuit(state: State[Masyu], from_end: dict[Spot, list[Spot]], end: Spot, cell: Spot) -> Step | None:
    """Follows the line from this end into that cell, and along any other line that it meets."""
    puzzle, goal = state.puzzle, from_end[end][-1]
    way_in = added = puzzle.edge(end, cell)
    ring, inferences = from_end[end][::-1], list[Inference]()
    while cell != goal:
        if cell in ring or added.bit_count() == LONGEST_CIRCUIT:
            return None
        ring = ring + from_end.get(cell, [cell])
        if not (onward := _way_on(state, ring[-2], ring[-1])):
            return None
        inferences.append(onward)
        added |= onward.set
        cell = _beyond(puzzle, ring[-1], onward.set)
    drawn = union(map(puzzle.edge, ring, ring[1:])) & state.held
    args, marks = {"cell": spot_name(end), "added": added}, {"base": drawn, "link": added}
    say = "text"
    if drawn == state.held:
        if not (missed := [pearl for pearl in puzzle.clues if pearl not in ring]):
            return None
        say, args["pearl"] = "pearl-left-out", spot_name(missed[0])
        inferences += [Inference(puzzle.loop, remove=puzzle.edges_at(missed[0])), Inference(puzzle.visits[missed[0]])]
    rules = list(dict.fromkeys([puzzle.loop, *(inference.rule for inference in inferences)]))
    return Step(0, way_in, rules, say, args, marks, proof=Propagated(inferences), size=added.bit_count())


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
