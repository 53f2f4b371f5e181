"""Every bend wraps around a clue.

┌ ─ ─ ─      The cell inside a bend cannot link to either arm, and cannot stay empty. So it is a clue, or it bends the
│ ┌ ─ ─      same way, and so on down the diagonal.
│ │ ┌ ─      *Corner:* a bend that is drawn repeats until it meets a clue.
│ │ │ 1      *Diagonal chain:* where that cannot work out, there is no such bend, and the cell takes another shape.
"""

from collections.abc import Iterator
from dataclasses import replace

from rizume.engine.bits import bits, contains, lowest, union
from rizume.engine.message import Message
from rizume.engine.model.proof import AT_ONCE, Inference, Propagated
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import Rule
from rizume.engine.solving.proof_shape import sort_of
from rizume.engine.solving.row import ANY_SIZE
from rizume.puzzles.numberlink import rules
from rizume.puzzles.numberlink.grid import leading_to, shifted
from rizume.puzzles.numberlink.overview import Overview, overview_of
from rizume.puzzles.numberlink.puzzle import Numberlink
from rizume.puzzles.numberlink.reroutes import Bend
from rizume.techniques.numberlink.cells import fill
from rizume.techniques.numberlink.shapes import (
    BENDS,
    CellShape,
    NarrowedCell,
    bends,
    conclude,
    mixing,
    narrowings,
    shapes,
)


def corner(state: State[Numberlink]) -> Iterator[Step]:
    yield from repeats(state, state.puzzle.board.grid.cells)
    for filled in fill(state):
        (rule,) = filled.because
        if sort_of(rule) == "fill":
            for step in repeats(state.after(filled.set), rule.says.args["cells"]):
                yield _after_fill(filled, step)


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
    overview = overview_of(state)
    board, grid = overview.board, overview.grid
    if not board.is_taut(state.trust):
        return
    drawn = grid.sides(overview.drawn)
    for index, (upright, level) in enumerate(BENDS):
        bent = drawn[upright] & drawn[level]
        inward = grid.moves[upright] + grid.moves[level]
        already_wrapping = shifted(bent | board.clues, -inward)
        for first in bits(cells & bent & ~already_wrapping):
            bend = bends(state)[index]
            if contains(bend.can, first + inward):
                yield _repeated(overview, bend, first)


def _repeated(overview: Overview, bend: CellShape, first: int) -> Step:
    second = first + bend.inward
    end = bend.end(second)
    last = end - bend.inward
    meets_a_clue = overview.board.is_clue(end)
    rule = Bend(overview.board, first, end if meets_a_clue else last)
    say = "text" if last == second else "long"
    if meets_a_clue:
        say += "-clue"
    args = {"glyph": BENDS[bend.arms], "first": first, "second": second, "last": last, "clue": end}
    marks = {"base": rule.arms}
    return Step(rule.needs & overview.open, rule.bans & overview.open, [rule], say, args, marks, proof=AT_ONCE)


def diagonal_chain(state: State[Numberlink], *, draws: bool = False, longest: int = ANY_SIZE) -> Iterator[Step]:
    """With `draws`, the steps that draw a link come before those that only rule one out."""
    overview = overview_of(state)
    if not overview.board.is_taut(state.trust):
        return
    left = [_wrapping(overview, shape) if shape.inward else shape.can for shape in shapes(state)]
    for found in sorted(narrowings(state, left), key=lambda found: (draws and not found.taken, _length(found))):
        size = _length(found)
        if 0 < size <= longest:
            step = conclude(state, found, *_reasons(overview, found))
            step.size = size
            yield step


def _wrapping(overview: Overview, bend: CellShape) -> int:
    """The cells whose diagonal leads through like bends to a clue that can lead away."""
    grid = overview.grid
    one, other = bend.arms
    live, drawn = grid.sides(overview.live), grid.sides(overview.drawn)
    can_lead_away = overview.board.clues & (live[one] | live[other]) & ~bend.leading_outward(drawn)
    return leading_to(can_lead_away, bend.inward, bend.can)


def _length(found: NarrowedCell) -> int:
    """How many cells there are to look at, along all the diagonals."""
    return sum((shape.end(found.cell) - found.cell) // shape.inward for shape in found.struck if shape.inward)


def _reasons(overview: Overview, found: NarrowedCell) -> tuple[list[Rule], list[Message]]:
    board = overview.board
    cell = found.cell
    because = []
    reasons = []
    if mixed := [shape for shape in found.struck if not contains(shape.can, cell)]:
        because += rules.same(board, union(shape.links(overview.grid, cell) for shape in mixed))
        reasons.append(mixing(mixed, cell))
    for bend in found.struck:
        if contains(bend.can, cell):
            end = bend.end(cell)
            cited, obstacle = _obstacle(overview, bend, end)
            because += [Bend(board, cell, end), *cited]
            args = {"glyph": BENDS[bend.arms], "cell": cell, "obstacle": Message(obstacle, {"end": end})}
            reasons.append(Message("diagonal-chain." + ("next" if end == cell + bend.inward else "far"), args))
    return because, reasons


def _obstacle(overview: Overview, bend: CellShape, end: int) -> tuple[list[Rule], str]:
    """Why a diagonal can neither go on at this cell nor end there."""
    board = overview.board
    links = bend.links(overview.grid, end)
    if board.is_clue(end):
        return [rules.degree(board, end)], "diagonal-chain.clue"
    if contains(bend.fits, end):
        return rules.same(board, links), "diagonal-chain.mixes"
    return [], "diagonal-chain.blocked" if links.bit_count() == 2 else "diagonal-chain.edge"


def bend_made(state: State[Numberlink]) -> Rule | None:
    """A bend that is drawn, and cannot repeat."""
    overview = overview_of(state)
    drawn = overview.grid.sides(overview.drawn)
    for (one, other), inward, fits, _ in bends(state):
        if stuck := drawn[one] & drawn[other] & ~shifted(fits | overview.board.clues, -inward):
            return Bend(overview.board, lowest(stuck), lowest(stuck) + inward)
    return None
