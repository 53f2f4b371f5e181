"""Every bend wraps around a clue.

┌ ─ ─ ─      The cell inside a bend cannot link to either arm, and cannot stay empty. So it is a clue, or it bends the
│ ┌ ─ ─      same way, and so on down the diagonal.
│ │ ┌ ─      *Corner:* a bend that is drawn repeats until it meets a clue.
│ │ │ 1      *Diagonal chain:* where that cannot work out, there is no such bend, and the cell takes another shape.
"""

from collections.abc import Iterator
from typing import NamedTuple

from rizume.engine.bits import bits, lowest, union
from rizume.engine.message import Listing, Message
from rizume.engine.rule import Rule
from rizume.engine.state import State, per_state
from rizume.engine.step import Step
from rizume.puzzles.numberlink import rules
from rizume.puzzles.numberlink.grid import EAST, NORTH, SOUTH, WEST, shifted
from rizume.puzzles.numberlink.puzzle import Numberlink
from rizume.puzzles.numberlink.reroutes import Bend
from rizume.puzzles.numberlink.sight import Sight, look

GLYPHS = {(SOUTH, EAST): "┌", (SOUTH, WEST): "┐", (NORTH, EAST): "└", (NORTH, WEST): "┘"}


class Turn(NamedTuple):
    """One of the four ways to bend, and the cells that it concerns."""

    arms: tuple[int, int]
    #: From a cell to the one inside its bend.
    inward: int
    #: The cells whose own links allow it; those of them where it joins no two labels; and the clues it may wrap.
    fits: int
    can: int
    wraps: int

    def links(self, sight: Sight, cell: int) -> int:
        return sight.grid.exit(cell, self.arms[0]) | sight.grid.exit(cell, self.arms[1])

    def end(self, cell: int) -> int:
        """The first cell from here inward that cannot bend this way."""
        while self.can >> cell & 1:
            cell += self.inward
        return cell

    def viable(self) -> int:
        """The cells whose diagonal leads through like bends to a clue."""
        found, front = 0, self.wraps
        while front := shifted(front, -self.inward) & self.can:
            found |= front
        return found


@per_state
def turns(state: State[Numberlink]) -> list[Turn]:
    sight = look(state)
    grid, clues = sight.grid, sight.board.clues
    live, drawn = grid.sides(sight.open | sight.drawn), grid.sides(sight.drawn)
    found = []
    for upright, level in GLYPHS:
        away = ~(drawn[upright ^ 2] | drawn[level ^ 2])
        fits = live[upright] & live[level] & away & ~clues
        can = fits & ~sight.between_labels(grid.moves[upright], grid.moves[level])
        wraps = (live[upright] | live[level]) & away & clues
        found.append(Turn((upright, level), grid.moves[upright] + grid.moves[level], fits, can, wraps))
    return found


def corner(state: State[Numberlink]) -> Iterator[Step]:
    sight = look(state)
    board, grid = sight.board, sight.grid
    if not board.taut(state.trust):
        return
    drawn = grid.sides(sight.drawn)
    for index, (upright, level) in enumerate(GLYPHS):
        bent, inward = drawn[upright] & drawn[level], grid.moves[upright] + grid.moves[level]
        for first in bits(bent & ~shifted(bent | board.clues, -inward)):
            turn = turns(state)[index]
            end = turn.end(first + inward)
            if end != first + inward:
                wrapped = board.clues >> end & 1
                rule = Bend(board, first, end if wrapped else end - inward)
                args = {"glyph": GLYPHS[turn.arms], "first": first, "second": first + inward, "last": end - inward}
                say = ("text" if end == first + 2 * inward else "long") + ("-clue" if wrapped else "")
                yield Step(
                    rule.needs & sight.open,
                    rule.bans & sight.open,
                    [rule],
                    say,
                    args | {"clue": end},
                    {"base": rule.arms},
                )


def diagonal_chain(state: State[Numberlink]) -> Iterator[Step]:
    sight = look(state)
    board, grid = sight.board, sight.grid
    if not board.taut(state.trust):
        return
    live, drawn = grid.sides(sight.open | sight.drawn), grid.sides(sight.drawn)
    viable = {turn.arms: turn.viable() for turn in turns(state)}
    shapes = viable | {
        (one, one ^ 2): live[one] & live[one ^ 2] & ~(drawn[other] | drawn[other ^ 2])
        for one, other in ((NORTH, EAST), (EAST, NORTH))
    }
    narrowed = union(turn.fits & ~viable[turn.arms] for turn in turns(state))
    needed = union(shapes.values()) & (grid.cells if board.filling <= state.trust else sight.used)
    never, always = [], []
    for side, undecided in enumerate(grid.sides(sight.open)):
        never.append(undecided & narrowed & ~union(cells for arms, cells in shapes.items() if side in arms))
        always.append(
            undecided & narrowed & needed & ~union(cells for arms, cells in shapes.items() if side not in arms)
        )
    steps = []
    for cell in bits(union(never + always)):
        failing = [turn for turn in turns(state) if (turn.fits & ~viable[turn.arms]) >> cell & 1]
        taken, shut = ([side for side, cells in enumerate(sides) if cells >> cell & 1] for sides in (always, never))
        failing = [turn for turn in failing if set(shut) & set(turn.arms) or set(taken) - set(turn.arms)]
        if failing:
            steps.append((sum((turn.end(cell) - cell) // turn.inward for turn in failing), cell, failing, taken, shut))
    for size, cell, failing, taken, shut in sorted(steps):
        step = _narrowing(sight, cell, failing, taken, shut)
        step.size = size
        yield step


def _narrowing(sight: Sight, cell: int, failing: list[Turn], taken: list[int], shut: list[int]) -> Step:
    board, grid = sight.board, sight.grid
    links = union(grid.exit(cell, side) for side in taken)
    complete = (links | grid.around(1 << cell) & sight.drawn).bit_count() == 2
    by_custom = links and not sight.used >> cell & 1
    because = [rules.fill(board, cell) if by_custom else rules.degree(board, cell)]
    reasons = []
    for turn in failing:
        end = turn.end(cell)
        cited, obstacle = _obstacle(sight, turn, end)
        because += cited if end == cell else [Bend(board, cell, end), *cited]
        key = "diagonal-chain." + ("own" if end == cell else "next" if end == cell + turn.inward else "far")
        reasons.append(Message(key, {"glyph": GLYPHS[turn.arms], "cell": cell, "end": end, "obstacle": obstacle}))
    ruled_out = 0 if complete else union(grid.exit(cell, side) for side in shut)
    args = {"cell": cell, "reasons": Listing(reasons, "sentences")}
    return Step(
        links, ruled_out, because, "shape" if links else "text", args, {"base": grid.around(1 << cell) & sight.drawn}
    )


def _obstacle(sight: Sight, turn: Turn, end: int) -> tuple[list[Rule], Message]:
    """Why a diagonal cannot go on at this cell, or end there."""
    board, grid = sight.board, sight.grid
    if board.clues >> end & 1:
        return [rules.degree(board, end)], Message("diagonal-chain.clue", {"end": end})
    if turn.fits >> end & 1:
        return rules.same(board, turn.links(sight, end)), Message("diagonal-chain.mixes", {"end": end})
    at_edge = not all(grid.exit(end, side) for side in turn.arms)
    return [], Message("diagonal-chain." + ("edge" if at_edge else "blocked"), {"end": end})


def bend_made(state: State[Numberlink]) -> Rule | None:
    """A bend that is drawn, and cannot repeat."""
    sight = look(state)
    drawn = sight.grid.sides(sight.drawn)
    for turn in turns(state):
        if stuck := drawn[turn.arms[0]] & drawn[turn.arms[1]] & ~shifted(turn.fits | sight.board.clues, -turn.inward):
            return Bend(sight.board, lowest(stuck), lowest(stuck) + turn.inward)
    return None
