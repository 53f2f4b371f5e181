"""The setter's report on a variant. A clue is taken away by building the puzzle again without it.

No switch could stand for one: some are bookkeeping, and under a negative rule the lack of a dot is a clue too.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from rizume.engine.bits import just
from rizume.engine.errors import InputError
from rizume.engine.kinds.kind import ClueReport, FindSolutions
from rizume.engine.solving import oracle
from rizume.puzzles.sudoku.puzzle import Sudoku
from rizume.puzzles.sudoku.variants.clue import VariantClue
from rizume.puzzles.sudoku.variants.puzzle import Variant, with_clues

NAMED_BY_ONE_CELL = ("cage", "extra-region", "odd", "even", "one-of", "quadruple")


def report(puzzle: Sudoku, found: int, solutions: FindSolutions) -> ClueReport | None:
    """None for a plain sudoku, and for a player's position."""
    if not isinstance(puzzle, Variant) or puzzle.start.live != puzzle.without_position.start.live:
        return None
    if found > 1:
        model = oracle.SatModel(puzzle.size)
        puzzle.fill_model(model)
        return ClueReport(fixes=puzzle.names(oracle.in_one_solution(model, puzzle.start.open)))
    if found:
        own = list(solutions(puzzle, 2))
        return ClueReport(redundant=[name for name, rest in _each_left_out(puzzle) if list(solutions(rest, 2)) == own])
    return ClueReport(suspects=[name for name, rest in _each_left_out(puzzle) if solutions(rest, 1)])


def _each_left_out(puzzle: Variant) -> Iterator[tuple[str, Sudoku]]:
    for given in puzzle.in_order(puzzle.givens):
        yield puzzle.parts(given)[0], Variant(puzzle.layout, puzzle.givens ^ just(given))
    digits = puzzle.digits(puzzle.givens)
    for name, clue in zip(names_of(puzzle), puzzle.clues, strict=True):
        try:
            rest = with_clues(puzzle.layout.boxes, [other for other in puzzle.clues if other != clue], digits)
        except InputError:
            continue  # two givens needed that dot
        yield name, rest


def names_of(puzzle: Variant) -> list[str]:
    """`anti-king`, `cage:r1c1`, `arrow:r1c1-r3c3`. Clues that would share a name are written in full."""
    cell_names = puzzle.layout.cell_names

    def name(clue: VariantClue, cells: Sequence[int]) -> str:
        return f"{clue.sort}:{'-'.join(cell_names[cell] for cell in cells)}" if cells else clue.sort

    def short(clue: VariantClue) -> str:
        is_one = clue.sort in NAMED_BY_ONE_CELL or len(clue.cells) < 2
        return name(clue, clue.cells[:1] if is_one else [clue.cells[0], clue.cells[-1]])

    def full(clue: VariantClue) -> str:
        return name(clue, clue.cells) + "".join(f"={value}" for value in clue.values)

    shared = Counter(map(short, puzzle.clues))
    return [full(clue) if shared[short(clue)] > 1 else short(clue) for clue in puzzle.clues]
