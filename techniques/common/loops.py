"""What one ring asks of its edges.

─ ● ·      At a dot: a line that comes in goes on, never forks, and does not enter a dead end.
┌ ─ ┐      Early loop: a line does not close on itself while another lies outside it.
└ × ┘      Parity: a ring leaves a region as often as it enters, which decides the last edge of its rim.
           Two openings: a region with a part of the ring in it needs a way in and a way out.
"""

from collections.abc import Iterator

from rizume.engine.bits import bits, contains, just, several, union
from rizume.engine.model.proof import Cut, Inference
from rizume.engine.model.state import State
from rizume.engine.model.step import Step, shortest_first
from rizume.engine.rules.loop import Loop
from rizume.techniques.common.cuts import Graph, lone_links, rims, smaller_side
from rizume.techniques.common.stock import forced, one_rule_step, open_of


def loop_dots(state: State, *, family: str = "") -> Iterator[Step]:
    for rule in open_of(state, Loop, family):
        for dot, edges in zip(rule.dots, rule.at, strict=True):
            drawn, ways = edges & state.held, edges & state.open
            if ways and drawn.bit_count() == 2:
                yield one_rule_step(Inference(rule, remove=ways), "no-fork", drawn, dot=dot)
            elif ways and not several(ways) and drawn.bit_count() == 1:
                yield one_rule_step(Inference(rule, set=ways), "goes-on", drawn, dot=dot)
            elif ways and not several(ways) and not drawn:
                yield one_rule_step(Inference(rule, remove=ways), "blind-end", 0, dot=dot)


def closed_loop(state: State, *, family: str = "") -> Iterator[Step]:
    """Once no line has a loose end, all other edges go."""
    for rule in open_of(state, Loop, family):
        drawn = rule.scope & state.held
        if drawn and all((edges & drawn).bit_count() != 1 for edges in rule.at) and (found := forced(state, rule)):
            yield one_rule_step(found, "ring-closed", drawn)


def early_loop(state: State, *, family: str = "") -> Iterator[Step]:
    """A step's size is the length of the line."""
    steps = []
    for rule in open_of(state, Loop, family):
        if not (found := forced(state, rule)):
            continue
        drawn = rule.scope & state.held
        ends = {candidate: (one, other) for one, other, candidate in rule.edges}
        for candidate in bits(found.remove):
            one, other = ends[candidate]
            if other in (dots := rule.piece(one, drawn)):
                line = union(rule.at[dot] for dot in dots) & drawn
                if line != drawn:
                    inference = Inference(rule, remove=just(candidate))
                    steps.append(one_rule_step(inference, "closes-early", line, len(dots), length=line.bit_count()))
    return shortest_first(steps)


def loop_parity(state: State, *, family: str = "") -> Iterator[Step]:
    """A step's size is the number of dots in the region."""
    steps = []
    for rule in open_of(state, Loop, family):
        graph = _graph(rule, state.open)
        for one, other, edge in lone_links(graph):
            region = smaller_side(graph, one, other, edge)
            crossing = rule.crossing(region) & state.held
            odd = crossing.bit_count() % 2 == 1
            inference = Inference(rule, set=edge) if odd else Inference(rule, remove=edge)
            say = "odd-rim" if odd else "even-rim"
            steps.append(_by_rim(state, rule, region, inference, say, crossing))
    return shortest_first(steps)


def two_openings(state: State, *, family: str = "") -> Iterator[Step]:
    """A step's size is the number of dots in the region."""
    steps = []
    for rule in open_of(state, Loop, family):
        graph = _graph(rule, state.live)
        for one, other, edges in _pairs_that_part(graph, state):
            region = smaller_side(graph, one, other, edges)
            drawn = rule.within(region) & state.held
            if drawn and drawn != rule.scope & state.held:
                steps.append(_by_rim(state, rule, region, Inference(rule, set=edges), "two-openings", drawn))
    return shortest_first(steps)


def _by_rim(state: State, rule: Loop, region: set[int], inference: Inference, say: str, base: int) -> Step:
    """The wording has the `crossings` of its rim, and the dots of the `region`."""
    rim = rule.crossing(region)
    dots = [rule.dots[node] for node in sorted(region)]
    crossings = (rim & state.held).bit_count()
    step = one_rule_step(inference, say, base, len(dots), crossings=crossings, region=dots)
    step.proof = Cut(rule, frozenset(region))
    step.marks = {"base": base, "link": rim & ~state.live}
    return step


def _graph(rule: Loop, among: int) -> Graph[int]:
    """Of these edges alone."""
    return {
        node: [(other, just(edge)) for other, edge in around if edge is not None and contains(among, edge)]
        for node, around in rule.around.items()
    }


def _pairs_that_part(graph: Graph[int], state: State) -> Iterator[tuple[int, int, int]]:
    """Two open edges that alone join two sets of dots, after the dots of one. Two branches do if their rims agree."""
    by_rim: dict[int, int] = {}
    for node, parent, edge, others in rims(graph):
        if others and edge & state.open:
            lone_other = 0 if several(others) else others & state.open
            partner = by_rim.get(others, lone_other)
            by_rim[others] = edge
            if partner:
                yield node, parent, edge | partner
