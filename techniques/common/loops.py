"""What one ring asks of its edges.

─ ● ·      At a dot: a line that comes in goes on, never forks, and does not enter a dead end.
┌ ─ ┐      Early loop: a line does not close on itself while another lies outside it.
└ × ┘      Parity: a ring leaves a region as often as it enters, which decides the last edge of its rim.
"""

from collections.abc import Iterator

from rizume.engine.bits import several, union
from rizume.engine.model.proof import Cut, Inference
from rizume.engine.model.state import State
from rizume.engine.model.step import Step, shortest_first
from rizume.engine.rules.loop import Loop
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
        for one, other, candidate in rule.edges:
            edge = 0 if candidate is None else 1 << candidate
            if edge & found.remove and other in (dots := rule.piece(one, drawn)):
                line = union(rule.at[dot] for dot in dots) & drawn
                if line != drawn:
                    inference = Inference(rule, remove=edge)
                    steps.append(one_rule_step(inference, "closes-early", line, len(dots), length=line.bit_count()))
    return shortest_first(steps)


def loop_parity(state: State, *, family: str = "") -> Iterator[Step]:
    """A step's size is the number of dots in the region."""
    steps = []
    for rule in open_of(state, Loop, family):
        for one, other, edge in _bridges(rule, state.open):
            region = min((rule.piece(end, state.open ^ edge) for end in (one, other)), key=len)
            crossing = rule.crossing(region) & state.held
            odd = crossing.bit_count() % 2 == 1
            inference = Inference(rule, set=edge) if odd else Inference(rule, remove=edge)
            say = "odd-rim" if odd else "even-rim"
            step = one_rule_step(inference, say, crossing, len(region), crossings=crossing.bit_count())
            step.proof = Cut(rule, frozenset(region))
            step.marks = {"base": crossing, "link": rule.crossing(region) & ~state.live}
            steps.append(step)
    return shortest_first(steps)


def _bridges(rule: Loop, undecided: int) -> Iterator[tuple[int, int, int]]:
    """The open edges that alone join two sets of dots: those that are the whole open rim of a spanning subtree."""
    rims = [edges & undecided for edges in rule.at]
    parents: dict[int, int] = {}
    for root in rule.around:
        if root in parents:
            continue
        parents[root] = root
        tree = [root]
        for node in tree:
            for other in rule.neighbors(node, undecided):
                if other not in parents:
                    parents[other] = node
                    tree.append(other)
        for node in reversed(tree[1:]):
            if not several(rims[node]):
                yield node, parents[node], rims[node]
            rims[parents[node]] ^= rims[node]
