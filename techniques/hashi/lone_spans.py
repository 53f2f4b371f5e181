"""A span that alone joins two parts of the board.

▒ ▒ ─ ▒ ▒      Only link: if no other span between them can have a bridge, it has one.
▒ ▒ ═ ▒ ▒      Parity: a bridge inside a part counts at two of its islands. So if all other spans between them are
               settled, this one takes an odd number just if the part lacks an odd number.
"""

from collections.abc import Iterator, Sequence

from rizume.engine.kinds.spots import Spot
from rizume.engine.model.proof import Cut, Weighted
from rizume.engine.model.state import State
from rizume.engine.model.step import Step, shortest_first
from rizume.engine.rules.rule import scope_of
from rizume.puzzles.hashi.puzzle import BRIDGES, Hashi, Span
from rizume.techniques.common.cuts import lone_links, smaller_side
from rizume.techniques.hashi.room import lacks, narrowed


def only_link(state: State[Hashi]) -> Iterator[Step]:
    """A step's size is the number of islands in the smaller part."""
    puzzle = state.puzzle
    possible = [span for span in puzzle.spans if span.most(state)]
    steps = []
    for span, part in _lone_spans(puzzle, possible, state.open):
        set, remove = narrowed(state, {span: BRIDGES[1:]})
        proof = Cut(puzzle.joined, frozenset(puzzle.nodes[island] for island in part))
        args = {"span": span.name, "islands": part}
        steps.append(Step(set, remove, proof.rules, "text", args, proof=proof, size=len(part)))
    return shortest_first(steps)


def parity(state: State[Hashi]) -> Iterator[Step]:
    """A step's size is the number of islands in the smaller part."""
    puzzle = state.puzzle
    steps = []
    for span, part in _lone_spans(puzzle, puzzle.spans_in(state.open), puzzle.blank.live):
        lack = sum(lacks(state, island) for island in part)
        fitting = [bridges for bridges in span.numbers_in(state.live) if (bridges - span.least(state)) % 2 == lack % 2]
        if len(fitting) == 1 and all(island in puzzle.numbers for island in part):
            proof = _added_up(state, part)
            args = {"span": span.name, "islands": part, "lack": lack}
            say = "odd" if lack % 2 else "even"
            steps.append(Step(span.having(*fitting), 0, proof.rules, say, args, proof=proof, size=len(part)))
    return shortest_first(steps)


def _added_up(state: State[Hashi], islands: Sequence[Spot]) -> Weighted:
    puzzle = state.puzzle
    numbers = [puzzle.numbers[island] for island in islands]
    spans = [puzzle.rules[f"span:{span.name}"] for span in puzzle.spans_in(scope_of(numbers) & state.open)]
    return Weighted([*((rule, 1) for rule in numbers), *((rule, 0) for rule in spans)])


def _lone_spans(puzzle: Hashi, spans: Sequence[Span], wanted: int) -> Iterator[tuple[Span, list[Spot]]]:
    """Those that alone among these join two parts, each with its smaller part, if their 0 is `wanted`."""
    graph = puzzle.graph_of(spans)
    for one, other, link in lone_links(graph):
        if link & wanted:
            yield puzzle.neighbors[one][other], sorted(smaller_side(graph, one, other, link))
