"""A gap carries one line for each of its cells.

1 2 ┐ . .      Draw a closed curve from wall to wall through a few free cells. Each pair with one end inside must take
. . . . .      one of those cells. If that uses them all, no other line may enter the gap, and none may take two.
3 . . . .
. . ┘ 1 2
"""

from collections.abc import Iterator, Sequence

from rizume.engine.bits import contains
from rizume.engine.clock import tick
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.numberlink import whole_lines
from rizume.puzzles.numberlink.diagram import Diagram
from rizume.puzzles.numberlink.overview import Overview, overview_of
from rizume.puzzles.numberlink.puzzle import Numberlink
from rizume.techniques.numberlink.curves import narrow_gaps
from rizume.techniques.numberlink.moves import TipMove, moves, refusal
from rizume.techniques.numberlink.pairs import thinned


def gap(state: State[Numberlink]) -> Iterator[Step]:
    """The narrowest first."""
    overview = overview_of(state)
    refused: set[TipMove] = set()
    every_move = list(moves(state, of_strays=True))
    for cells in narrow_gaps(overview.diagram):
        tick()
        crossing, room = whole_lines.through_gap(overview.diagram, cells)
        if len(crossing) < room:
            continue
        for move in _crowding(overview, cells, crossing, every_move):
            moved = move.drawn_on(overview)
            left = cells & moved.free
            if left and move not in refused and (rule := whole_lines.gap(moved, left)):
                refused.add(move)
                step = refusal(overview, move, _thinned(moved, move.mask, left, rule))
                step.size = rule.says.args["room"]
                yield step


def _crowding(overview: Overview, cells: int, crossing: Sequence[int], among: Sequence[TipMove]) -> Iterator[TipMove]:
    """The moves that may add to a full gap: they take a second cell of it, or lead another line in or beyond."""
    diagram = overview.diagram
    blocked = overview.grid.flood(cells, overview.drawn)
    avoiding = dict.fromkeys(diagram.tips, 0)
    for area in diagram.areas(without=blocked):
        for label in diagram.users_of(area):
            avoiding[label] |= area
    for move in among:
        label = overview.label_at(move.tip)
        strays_off = label in avoiding and label not in crossing and not contains(avoiding[label], move.cell)
        takes_a_second = contains(blocked, move.tip) and contains(blocked, move.cell)
        if strays_off or takes_a_second:
            yield move


def _thinned(diagram: Diagram, kept: int, cells: int, rule: whole_lines.Impossible) -> whole_lines.Impossible:
    def same(less: Diagram) -> whole_lines.Impossible | None:
        other = whole_lines.gap(less, cells)
        return other if other and (other.says, other.routes) == (rule.says, rule.routes) else None

    return same(thinned(diagram, kept, same)) or rule
