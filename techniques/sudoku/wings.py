"""Wings: a few cells with two candidates, which force one digit into one of two *pincers*.

xy ── xz     XY-Wing: whichever digit the hinge xy takes, a pincer becomes z.
│            XYZ-Wing: the hinge may be z itself, so a cell must see all three.
yz    -z     W-Wing: two cells xz cannot both be x, as a house has its x only in sight of one or the other.
"""

from itertools import combinations

from rizume.engine.bits import bits, contains, just, lowest, mask_of, union
from rizume.engine.kernel.coloring import RemotePairs
from rizume.engine.kernel.wings import Wings, WWings
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.solving.scanner import Scanner, worded
from rizume.puzzles.sudoku.puzzle import Sudoku
from rizume.techniques.common.coloring import seen_by, sights_said
from rizume.techniques.common.links import Link, either_way, laid_out, pair_link
from rizume.techniques.common.spanning import spanning
from rizume.techniques.sudoku.eureka import eureka
from rizume.techniques.sudoku.one_holds import one_holds
from rizume.techniques.sudoku.singles import named_single


def _wing_step(state: State[Sudoku], step: Step) -> Step:
    layout = state.puzzle.layout
    hinge, first, second = (rule.scope & state.live for rule in step.because)
    z = layout.on(layout.digit(step.remove), layout.all_cells)
    ends = one_holds(state, [(hinge | first | second) & z], step.remove)
    args = {"first": first, "second": second, "x": first & ~z, "y": second & ~z, "ends": ends}
    return worded(step, args=args, marks={"pivot": hinge, "base": first | second})


def _xy_wing_step(state: State[Sudoku], step: Step) -> Step:
    layout = state.puzzle.layout
    hinge, first, second = step.because
    digit = layout.digit(step.remove)
    links = []
    for rule in first, hinge, second:
        link = pair_link(state, rule)
        links.append(link if layout.digit(link.start) == digit else link.back)
        digit = layout.digit(links[-1].end)
    step.notation = eureka(state, links, 0, step.remove)
    return _wing_step(state, step)


def _w_wing_step(state: State[Sudoku], step: Step, chain: list[int]) -> Step:
    nodes = [just(candidate) for candidate in chain]
    step.chain = nodes
    links = [Link(start, end, [rule]) for start, end, rule in zip(nodes[::2], nodes[1::2], step.because, strict=True)]
    first, bridge, last = links
    step.notation = eureka(state, links, 0, step.remove)
    args = {
        "bridge": bridge.rules,
        "near_first": bridge.start,
        "near_last": bridge.end,
        "first": first.start,
        "last": last.end,
        "ends": one_holds(state, [first.start | last.end], step.remove),
    }
    marks = {"base": first.start | first.end | last.start | last.end, "link": bridge.start | bridge.end}
    return worded(step, args=args, marks=marks)


def _remote_pair_step(state: State[Sudoku], step: Step, odd: list[int], even: list[int]) -> Step:
    """Only the cells that the argument needs are shown. They are sought on the layer of one of the two digits."""
    layout = state.puzzle.layout
    rivals = state.puzzle.groups.rivals
    digit = layout.digit(step.remove)
    sides = [layout.on(digit, mask_of(cells)) for cells in (odd, even)]
    sights = [(target, sides) for target in bits(layout.on(digit, layout.cells(step.remove)))]
    pairs = combinations(bits(union(sides)), 2)
    in_sight = [Link(just(one), just(other), ()) for one, other in pairs if contains(rivals[one], other)]
    shown = union(link.start | link.end for link in spanning(in_sight, seen_by(state, sights)))
    on, off = (layout.in_cells(layout.cells(side & shown)) & state.live for side in sides)
    links = [pair_link(state, rule) for rule in step.because if rule.scope & shown]
    step.because = []
    args = {"pair": on | off, "sights": sights_said(state, sights, shown, "remote-pair.sees")}
    worded(step, args=args, marks={"on": on, "off": off})
    return laid_out(state, step, links, either_way(lowest(on)), named_single)


xy_wing = Scanner(lambda state: Wings(state.puzzle.layout.grid, hinge_size=2), _xy_wing_step)
xyz_wing = Scanner(lambda state: Wings(state.puzzle.layout.grid, hinge_size=3), _wing_step)
w_wing = Scanner(lambda state: WWings(state.puzzle.layout.grid), _w_wing_step)
#: Cells with the same two candidates alternate along their sight lines, so two at an odd distance are a pair.
remote_pair = Scanner(lambda state: RemotePairs(state.puzzle.layout.grid), _remote_pair_step)
