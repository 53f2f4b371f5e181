"""A move is one more link for the tip of a line. These steps rule one out by what it would bring about."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from rizume.engine.bits import bits, union
from rizume.engine.clock import tick
from rizume.engine.model.proof import Inference, Propagated
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import Rule
from rizume.puzzles.numberlink.diagram import Diagram
from rizume.puzzles.numberlink.puzzle import Numberlink
from rizume.puzzles.numberlink.sight import Sight, look
from rizume.puzzles.numberlink.whole_lines import Impossible


class Move(NamedTuple):
    link: int
    tip: int
    cell: int

    def drawn_on(self, sight: Sight) -> Diagram:
        return Diagram(sight.board, sight.drawn | 1 << self.link, sight.diagram.crossed)


def moves(state: State[Numberlink], of_strays: bool = False) -> Iterator[Move]:
    """Those of the lines whose label is known, and then perhaps those of the other pieces."""
    sight = look(state)
    grid, links = sight.grid, sight.open & ~sight.mixing
    named = links & grid.around(sight.tips & sight.labeled)
    unnamed = links & grid.around(sight.tips) & ~named if of_strays else 0
    for link in bits(named) + bits(unnamed):
        tick()
        tip, cell = sorted(grid.pair(link), key=lambda cell: (~sight.tips >> cell & 1, ~sight.labeled >> cell & 1))
        yield Move(link, tip, cell)


def refusal(
    sight: Sight, move: Move, broken: Rule, say: str = "text", following: Sequence[Inference] = (), **args: Any
) -> Step:
    """The move, and what follows from it, would break this rule."""
    grid = sight.grid
    because = list({rule.name: rule for rule in [*(inference.rule for inference in following), broken]}.values())
    piece = grid.inside(grid.flood(1 << move.cell, sight.drawn))
    walls = broken.false if isinstance(broken, Impossible) else piece
    marks = {"base": walls & sight.drawn, "on": union(inference.set for inference in following) & sight.open}
    args |= {"label": sight.label_at(move.tip), "tip": move.tip, "cell": move.cell, "rule": broken}
    reads = grid.around(1 << move.tip | 1 << move.cell)
    return Step(0, 1 << move.link, because, say, args, marks, reads=reads, proof=Propagated(following))
