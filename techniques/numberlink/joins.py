"""Links that would join the wrong things.

1 ─ × ─ 2      *No mixing:* two labels never meet, by one link or through a cell between them.
┌ ─ ┐
└ × ┘          *No loop:* a line never closes on itself.
"""

from collections.abc import Iterator

from rizume.engine.bits import bits, lowest, union
from rizume.engine.model.proof import AT_ONCE
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.numberlink import rules
from rizume.puzzles.numberlink.puzzle import Numberlink
from rizume.puzzles.numberlink.reroutes import ring
from rizume.puzzles.numberlink.sight import Sight, look
from rizume.techniques.numberlink.shapes import conclude, mixing, narrowings, shapes


def no_mixing(state: State[Numberlink], *, across: str = "link") -> Iterator[Step]:
    if across == "link":
        yield from _across_a_link(look(state))
        yield from _at_hidden_clues(state)
    else:
        yield from _across_a_cell(state)


def _across_a_link(sight: Sight) -> Iterator[Step]:
    board, grid = sight.board, sight.grid
    if not sight.mixing:
        return
    once, twice, _ = grid.tally(sight.mixing)
    for cell in bits(twice) + bits(once & ~twice):
        links = grid.around(1 << cell) & sight.mixing
        others = grid.ends(links) ^ 1 << cell
        labels = [sight.label_at(other) for other in bits(others)]
        args = {"cell": cell, "label": sight.label_at(cell), "others": others, "other": labels[0]}
        say = "text" if len(set(labels)) == 1 else "several"
        yield Step(0, links, rules.same(board, links), say, args, proof=AT_ONCE)


def _at_hidden_clues(state: State[Numberlink]) -> Iterator[Step]:
    """The line from a `?` joins no label that has its two ends, and no other `?` where none is to spare."""
    sight = look(state)
    board, grid = sight.board, sight.grid
    for clue in bits(board.hidden & ~sight.labeled):
        tip = grid.flood(1 << clue, sight.drawn) & sight.tips
        for link in bits(grid.around(tip) & grid.inside(sight.tips) & sight.open):
            other = lowest(grid.ends(1 << link) ^ tip)
            label, rule, joined = sight.label_at(other), rules.Same(board, link), state.after(1 << link)
            if joined.clashes or rule.broken(joined):
                args = {"cell": clue, "label": label, "other": other}
                yield Step(0, 1 << link, [rule], "hidden" if label else "both-hidden", args, proof=AT_ONCE)


def _across_a_cell(state: State[Numberlink]) -> Iterator[Step]:
    board = state.puzzle.board
    for found in narrowings(state, [shape.can for shape in shapes(state)]):
        links = union(shape.links(board.grid, found.cell) for shape in found.struck)
        yield conclude(state, found, rules.same(board, links), [mixing(found.struck, found.cell)])


def no_loop(state: State[Numberlink]) -> Iterator[Step]:
    sight = look(state)
    grid = sight.grid
    for link in bits(sight.open & grid.inside(sight.tips & ~sight.labeled)):
        one, other = grid.pair(link)
        if grid.flood(1 << one, sight.drawn) >> other & 1:
            route = grid.route(one, other, sight.drawn)
            marks = {"base": grid.along(route)}
            yield Step(0, 1 << link, [ring(sight.board, route)], args={"route": route}, marks=marks, proof=AT_ONCE)
