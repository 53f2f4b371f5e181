"""Whether the pairs can still be joined. The kernel looks, and what it finds is stated as a lemma."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from threading import get_ident

from rizume.engine.bits import bits, just, lowest, mask_of
from rizume.engine.kernel.tangles import Tangles
from rizume.puzzles.numberlink import whole_lines
from rizume.puzzles.numberlink.board import LinkBoard
from rizume.puzzles.numberlink.diagram import Diagram
from rizume.puzzles.numberlink.grid import LinkGrid
from rizume.puzzles.numberlink.whole_lines import Impossible


def whole_pairs(board: LinkBoard) -> list[int]:
    """The labels that are shown twice, in the kernel's order."""
    return [label for label in board.labels if len(board.pairs[label]) == 2]


def new_tangles(board: LinkBoard) -> Tangles:
    labels = whole_pairs(board)
    paired = [clue for label in labels for clue in board.pairs[label]]
    return Tangles(board.grid.height, board.grid.width, paired + bits(board.clues & ~mask_of(paired)), len(labels))


@lru_cache(maxsize=8)
def _kept_tangles(board: LinkBoard, thread: int) -> Tangles:
    """Each thread has its own."""
    return new_tangles(board)


def _loaded(diagram: Diagram) -> Tangles:
    tangles = _kept_tangles(diagram.board, get_ident())
    size = diagram.grid.area // 4 + 1  # two links a cell, eight to a byte
    tangles.load(diagram.drawn.to_bytes(size, "little"), (diagram.drawn | diagram.open).to_bytes(size, "little"))
    tangles.want_all()
    return tangles


def is_cut_off(diagram: Diagram) -> bool:
    return _loaded(diagram).cut_off()


def is_tangled(diagram: Diagram, labels: Sequence[int] | None = None) -> bool:
    """Of these pairs, or of all."""
    tangles = _loaded(diagram)
    if labels is not None:
        tangles.want([number for number, label in enumerate(whole_pairs(diagram.board)) if label in labels])
    return tangles.tangled()


def tangled_pairs(diagram: Diagram) -> list[int]:
    """Few pairs that would have to cross, and two if two will do. It is empty where none must."""
    if not is_tangled(diagram):
        return []
    labels = list(diagram.tips)
    fewest = min(_all_needed(diagram, labels), _all_needed(diagram, labels[::-1]), key=len)
    if len(fewest) > 2:
        return next((list(two) for two in combinations(labels, 2) if is_tangled(diagram, two)), fewest)
    return fewest


def _all_needed(diagram: Diagram, labels: list[int]) -> list[int]:
    kept = labels
    for label in labels:
        others = [other for other in kept if other != label]
        if is_tangled(diagram, others):
            kept = others
    return sorted(kept)


def tangle_of(diagram: Diagram, labels: Sequence[int], kept: int = 0) -> Impossible | None:
    """The lemma for these pairs, on no more of the diagram than it needs."""
    tips = mask_of(tip for label in labels for tip in diagram.tips[label])
    least = thinned(diagram, kept | diagram.grid.around(tips), lambda less: is_tangled(less, labels))
    return whole_lines.tangle(least, labels)


def thinned(diagram: Diagram, kept: int, holds: Callable[[Diagram], object]) -> Diagram:
    """Without the pieces of line and the crosses that it takes none of. A piece with a `kept` link stays."""
    board, grid = diagram.board, diagram.grid
    for piece in _pieces_of_line(grid, diagram.drawn):
        if not piece & kept:
            less = Diagram(board, diagram.drawn ^ piece, diagram.crossed)
            if holds(less):
                diagram = less
    bare = Diagram(board, diagram.drawn, 0)
    if holds(bare):
        return bare
    for link in bits(diagram.crossed):
        less = Diagram(board, diagram.drawn, diagram.crossed ^ just(link))
        if holds(less):
            diagram = less
    return diagram


def _pieces_of_line(grid: LinkGrid, links: int) -> Iterator[int]:
    """Each as its links."""
    while links:
        piece = links & grid.around(grid.flood(grid.ends(just(lowest(links))), links))
        yield piece
        links ^= piece
