"""Every bend wraps around a clue.

┌ ─ ─ ─      The cell inside a bend cannot link to either arm, and cannot stay empty. So it is a clue, or it bends the
│ ┌ ─ ─      same way, and so on down the diagonal.
│ │ ┌ ─      *Corner:* a bend that is drawn repeats until it meets a clue.
│ │ │ 1      *Diagonal chain:* where that cannot work out, there is no such bend, and the cell takes another shape.
"""

from collections.abc import Iterator
from dataclasses import replace

from rizume.engine.bits import bits, lowest, union
from rizume.engine.message import Message
from rizume.engine.model.proof import AT_ONCE, Inference, Propagated
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import Rule
from rizume.engine.solving.proof_shape import sort_of
from rizume.engine.solving.row import ANY_SIZE
from rizume.puzzles.numberlink import rules
from rizume.puzzles.numberlink.grid import shifted
from rizume.puzzles.numberlink.puzzle import Numberlink
from rizume.puzzles.numberlink.reroutes import Bend
from rizume.puzzles.numberlink.sight import Sight, look
from rizume.techniques.numberlink.cells import fill
from rizume.techniques.numberlink.shapes import BENDS, Narrowing, Shape, conclude, mixing, narrowings, shapes


def corner(state: State[Numberlink]) -> Iterator[Step]:
    yield from repeats(state, state.puzzle.board.grid.cells)
    for filled in fill(state):
        cell, (rule,) = (filled.args or {})["cell"], filled.because
        if sort_of(rule) == "fill":
            yield from (_after_fill(filled, step) for step in repeats(state.after(filled.set), 1 << cell))


def _after_fill(filled: Step, step: Step) -> Step:
    """A cell with two ways left is a bend, and that repeats."""
    return replace(
        step,
        set=filled.set | step.set,
        because=[*filled.because, *step.because],
        say="filled",
        args={**(step.args or {}), "repeats": Message(f"corner.{step.say}", step.args or {})},
        marks=None,
        proof=Propagated([Inference(filled.because[0], filled.set)]),
    )


def repeats(state: State[Numberlink], cells: int) -> Iterator[Step]:
    """For the bends that are drawn in these cells."""
    sight = look(state)
    board, grid = sight.board, sight.grid
    if not board.taut(state.trust):
        return
    drawn = grid.sides(sight.drawn)
    for index, (upright, level) in enumerate(BENDS):
        bent, inward = drawn[upright] & drawn[level], grid.moves[upright] + grid.moves[level]
        for first in bits(cells & bent & ~shifted(bent | board.clues, -inward)):
            end = shapes(state)[index].end(first + inward)
            if end == first + inward:
                continue
            wrapped, last = board.clues >> end & 1, end - inward
            rule = Bend(board, first, end if wrapped else last)
            say = ("text" if last == first + inward else "long") + ("-clue" if wrapped else "")
            args = {"glyph": BENDS[upright, level], "first": first, "second": first + inward, "last": last, "clue": end}
            marks = {"base": rule.arms}
            yield Step(rule.needs & sight.open, rule.bans & sight.open, [rule], say, args, marks, proof=AT_ONCE)


def diagonal_chain(state: State[Numberlink], *, draws: bool = False, longest: int = ANY_SIZE) -> Iterator[Step]:
    """With `draws`, the steps that draw a link come before those that only rule one out."""
    sight = look(state)
    if not sight.board.taut(state.trust):
        return
    left = [_wrapping(sight, shape) if shape.inward else shape.can for shape in shapes(state)]
    for found in sorted(narrowings(state, left), key=lambda found: (draws and not found.taken, _length(found))):
        if 0 < (size := _length(found)) <= longest:
            step = conclude(state, found, *_reasons(sight, found))
            step.size = size
            yield step


def _wrapping(sight: Sight, bend: Shape) -> int:
    """The cells whose diagonal leads through like bends to a clue that can lead away."""
    grid, (one, other) = sight.grid, bend.arms
    live, drawn = grid.sides(sight.open | sight.drawn), grid.sides(sight.drawn)
    found, front = 0, sight.board.clues & (live[one] | live[other]) & ~(drawn[one ^ 2] | drawn[other ^ 2])
    while front := shifted(front, -bend.inward) & bend.can:
        found |= front
    return found


def _length(found: Narrowing) -> int:
    """How many cells there are to look at, along all the diagonals."""
    return sum((shape.end(found.cell) - found.cell) // shape.inward for shape in found.struck if shape.inward)


def _reasons(sight: Sight, found: Narrowing) -> tuple[list[Rule], list[Message]]:
    board, cell, because, reasons = sight.board, found.cell, [], []
    if mixed := [shape for shape in found.struck if not shape.can >> cell & 1]:
        because += rules.same(board, union(shape.links(sight.grid, cell) for shape in mixed))
        reasons.append(mixing(mixed, cell))
    for bend in found.struck:
        if bend.can >> cell & 1:
            end = bend.end(cell)
            cited, obstacle = _obstacle(sight, bend, end)
            because += [Bend(board, cell, end), *cited]
            args = {"glyph": BENDS[bend.arms], "cell": cell, "obstacle": Message(obstacle, {"end": end})}
            reasons.append(Message("diagonal-chain." + ("next" if end == cell + bend.inward else "far"), args))
    return because, reasons


def _obstacle(sight: Sight, bend: Shape, end: int) -> tuple[list[Rule], str]:
    """Why a diagonal can neither go on at this cell nor end there."""
    board, links = sight.board, bend.links(sight.grid, end)
    if board.clues >> end & 1:
        return [rules.degree(board, end)], "diagonal-chain.clue"
    if bend.fits >> end & 1:
        return rules.same(board, links), "diagonal-chain.mixes"
    return [], "diagonal-chain.blocked" if links.bit_count() == 2 else "diagonal-chain.edge"


def bend_made(state: State[Numberlink]) -> Rule | None:
    """A bend that is drawn, and cannot repeat."""
    sight = look(state)
    drawn = sight.grid.sides(sight.drawn)
    for (one, other), inward, fits, _ in shapes(state)[: len(BENDS)]:
        if stuck := drawn[one] & drawn[other] & ~shifted(fits | sight.board.clues, -inward):
            return Bend(sight.board, lowest(stuck), lowest(stuck) + inward)
    return None
