"""A square can be turned and mirrored. Its numbers are added up, so they stay."""

from rizume.engine.canonical.turns import Feature, least_turn
from rizume.puzzles.magic.puzzle import MagicSquare


def canonical_form(puzzle: MagicSquare) -> object:
    def shown(number: int | None) -> str:
        return "" if number is None else puzzle.show(number)

    cells = [Feature(shown(number), [divmod(cell, puzzle.order)]) for cell, number in enumerate(puzzle.givens)]
    return puzzle.pool_text, shown(puzzle.total), least_turn(cells)
