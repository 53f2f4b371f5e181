"""The rules as a model on the links alone, for the kernel's search. That spreads the labels by itself."""

from collections.abc import Sequence

from rizume.engine.bits import bits, mask_of
from rizume.engine.clock import tick
from rizume.engine.kernel.learning import Learning
from rizume.engine.kernel.spreading import Spreading
from rizume.engine.model.encoding import Model
from rizume.puzzles.numberlink.board import LinkBoard
from rizume.puzzles.numberlink.tautness import exit_literals


class LinkModel(Model):
    """Stray rings still fit. If `taut`, no line with a shown label runs beside itself.

    With a `patience`, it gives up after so many conflicts, as if there were no more solutions.
    """

    def __init__(self, board: LinkBoard, taut: bool, patience: int = 0) -> None:
        super().__init__(board.base)
        grid = board.grid
        graph = Spreading(grid.area, board.base, len(board.labels) + 1, taut)
        for link in bits(grid.links):
            graph.connect(link + 1, *grid.pair(link))
        self._search = Learning(graph, patience)
        self.fix(grid.links, 0)
        self._place_labels(board)
        self._limit_degrees(board)

    def clause(self, literals: Sequence[int]) -> None:
        self._search.require(literals)

    def solve(self, given: Sequence[int] = ()) -> int | None:
        if given:
            raise NotImplementedError
        drawn = self._search.solve()
        return None if drawn is None else mask_of(drawn) >> 1  # a literal is its link plus one

    def prefer(self, links: int) -> None:
        """Look near these links first."""
        self._search.prefer(self.literals(links))

    def _place_labels(self, board: LinkBoard) -> None:
        """A line between hidden clues needs none: it joins two of those that the other lines leave."""
        for label in board.shown:
            for cell in board.pairs[label]:
                self._search.label(cell, label, True)
            for cell in bits(board.hidden & ~board.far_ends(label)):
                self._search.label(cell, label, False)

    def _limit_degrees(self, board: LinkBoard) -> None:
        for cell, sides in enumerate(exit_literals(board.grid)):
            tick()
            links = [link for link in sides if link]
            if board.is_clue(cell):
                self.count(links, 1, 1)
            elif board.rules != "classic":
                self.count(links, 2, 2)
            else:
                self.count(links, 0, 2)
                for link in links:
                    self.clause([-link if other == link else other for other in links])
