"""Links that would join the wrong things.

1 ─ × ─ 2      *No mixing:* two labels never meet, by one link or through a cell between them.
┌ ─ ┐
└ × ┘          *No loop:* a line never closes on itself.
"""

from collections.abc import Iterator

from rizume.engine.bits import bits, contains, just, lowest, union
from rizume.engine.model.proof import AT_ONCE
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.numberlink import rules
from rizume.puzzles.numberlink.overview import Overview, overview_of
from rizume.puzzles.numberlink.puzzle import Numberlink
from rizume.puzzles.numberlink.reroutes import ring
from rizume.techniques.numberlink.shapes import conclude, mixing, narrowings, shapes


def no_mixing(state: State[Numberlink], *, across: str = "link") -> Iterator[Step]:
    if across == "link":
        yield from _across_a_link(overview_of(state))
        yield from _at_hidden_clues(state)
    else:
        yield from _across_a_cell(state)


def _across_a_link(overview: Overview) -> Iterator[Step]:
    board, grid = overview.board, overview.grid
    if not overview.mixing:
        return
    once, twice, _ = grid.tally(overview.mixing)
    for cell in bits(twice) + bits(once & ~twice):
        links = grid.exits(cell) & overview.mixing
        others = grid.ends(links) ^ just(cell)
        labels = [overview.label_at(other) for other in bits(others)]
        args = {"cell": cell, "label": overview.label_at(cell), "others": others, "other": labels[0]}
        say = "text" if len(set(labels)) == 1 else "several"
        yield Step(0, links, rules.same(board, links), say, args, proof=AT_ONCE)


def _at_hidden_clues(state: State[Numberlink]) -> Iterator[Step]:
    """The line from a `?` joins no label that has its two ends, and no other `?` where none is to spare."""
    overview = overview_of(state)
    board, grid = overview.board, overview.grid
    for clue in bits(board.hidden & ~overview.labeled):
        tip = overview.piece_at(clue) & overview.tips
        for link in bits(grid.around(tip) & grid.inside(overview.tips) & overview.open):
            other = lowest(grid.ends(just(link)) ^ tip)
            rule = rules.Same(board, link)
            joined = state.supposing(link, True)
            if joined.clashes or rule.broken(joined):
                label = overview.label_at(other)
                args = {"cell": clue, "label": label, "other": other}
                yield Step(0, just(link), [rule], "hidden" if label else "both-hidden", args, proof=AT_ONCE)


def _across_a_cell(state: State[Numberlink]) -> Iterator[Step]:
    board = state.puzzle.board
    for found in narrowings(state, [shape.can for shape in shapes(state)]):
        links = union(shape.links(board.grid, found.cell) for shape in found.struck)
        yield conclude(state, found, rules.same(board, links), [mixing(found.struck, found.cell)])


def no_loop(state: State[Numberlink]) -> Iterator[Step]:
    overview = overview_of(state)
    grid = overview.grid
    for link in bits(overview.open & grid.inside(overview.stray_tips)):
        one, other = grid.pair(link)
        if contains(overview.piece_at(one), other):
            route = grid.route(one, other, overview.drawn)
            marks = {"base": grid.along(route)}
            yield Step(0, just(link), [ring(overview.board, route)], args={"route": route}, marks=marks, proof=AT_ONCE)
