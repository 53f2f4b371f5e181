"""A move is one more link for the tip of a line. These steps rule one out by what it would bring about."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from rizume.engine.bits import bits, contains, just, union
from rizume.engine.clock import tick
from rizume.engine.model.proof import Inference, Propagated
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import Rule
from rizume.puzzles.numberlink.diagram import Diagram
from rizume.puzzles.numberlink.overview import Overview, overview_of
from rizume.puzzles.numberlink.puzzle import Numberlink
from rizume.puzzles.numberlink.whole_lines import Impossible


class TipMove(NamedTuple):
    link: int
    tip: int
    cell: int

    @property
    def mask(self) -> int:
        return just(self.link)

    def drawn_on(self, overview: Overview) -> Diagram:
        return Diagram(overview.board, overview.drawn | self.mask, overview.diagram.crossed)


def moves(state: State[Numberlink], of_strays: bool = False) -> Iterator[TipMove]:
    """Those of the lines whose label is known, and then perhaps those of the other pieces."""
    overview = overview_of(state)
    grid = overview.grid
    links = overview.open & ~overview.mixing
    named = links & grid.around(overview.tips & overview.labeled)
    unnamed = links & grid.around(overview.tips) & ~named if of_strays else 0

    def rank_as_tip(cell: int) -> tuple[bool, bool]:
        return contains(overview.tips, cell), contains(overview.labeled, cell)

    for link in bits(named) + bits(unnamed):
        tick()
        tip = max(grid.pair(link), key=rank_as_tip)
        yield TipMove(link, tip, grid.across(tip, link))


def refusal(
    overview: Overview, move: TipMove, broken: Rule, say: str = "text", following: Sequence[Inference] = (), **args: Any
) -> Step:
    """The move, and what follows from it, would break this rule."""
    grid = overview.grid
    cited = [inference.rule for inference in following] + [broken]
    because = list({rule.name: rule for rule in cited}.values())
    piece = grid.inside(overview.piece_at(move.cell))
    walls = broken.false if isinstance(broken, Impossible) else piece
    marks = {"base": walls & overview.drawn, "on": union(inference.set for inference in following) & overview.open}
    args |= {"label": overview.label_at(move.tip), "tip": move.tip, "cell": move.cell, "rule": broken}
    reads = grid.around(just(move.tip) | just(move.cell))
    return Step(0, move.mask, because, say, args, marks, reads=reads, proof=Propagated(following))
