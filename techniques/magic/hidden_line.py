"""Add some lines and take others away. Most cells cancel, and the total of those that are left is known.

    1 . . 1     . . . .     1 . . 1     . . . .
    . 1 1 .  +  1 1 1 1  -  1 . . 1  =  . 2 2 .      (2 + 2 - 2) × 34, so the center block adds up to 34
    . 1 1 .     1 1 1 1     1 . . 1     . 2 2 .
    1 . . 1     . . . .     1 . . 1     . . . .

Only the empty cells need to cancel. If one is left, that gives its number. If two or three are, it narrows theirs.
"""

from collections.abc import Iterator
from itertools import product

from rizume.engine.bits import mask_of, union
from rizume.engine.message import Listing
from rizume.engine.model.proof import Weighted
from rizume.engine.model.state import State, per_state
from rizume.engine.model.step import Step
from rizume.puzzles.magic.lines import LARGEST_ORDER, SUM_CELL
from rizume.puzzles.magic.puzzle import MagicSquare
from rizume.techniques.magic.combining import combinations_leaving
from rizume.techniques.magic.equation import Equation

Square = State[MagicSquare]
ALL_LINES = 2 * LARGEST_ORDER + 2
MOST_WAYS = 8


@per_state
def _known(state: Square) -> dict[int, int | None]:
    return {**dict(enumerate(state.puzzle.filled(state.held))), SUM_CELL: state.puzzle.sum_in(state)}


def hidden_line(state: Square, *, cells: int = 2, lines: int = ALL_LINES) -> Iterator[Step]:
    """With up to so many empty cells left, and up to so many lines."""
    known = _known(state)
    unknowns = tuple(cell for cell, number in known.items() if number is None)
    for count in range(1, cells + 1):
        for combination in combinations_leaving(state.puzzle.order, unknowns, count):
            if len(combination.factors) > lines:
                break
            equation = Equation(state.puzzle, combination, known)
            if step := _solved(state, equation) if count == 1 else _narrowed(state, equation):
                yield step


def _solved(state: Square, equation: Equation) -> Step | None:
    puzzle = state.puzzle
    ((cell, weight),) = equation.weights.items()
    number, rest = divmod(equation.need, weight)
    if rest:
        return _step(state, equation, "uneven", remove=puzzle.in_cell(cell) & state.open)
    if number in puzzle.numbers_at(cell, state.live):
        say = "sum" if cell == SUM_CELL else "text"
        return _step(state, equation, say, set=1 << puzzle.put(cell, number), number=puzzle.show(number))
    is_used = cell != SUM_CELL and number in puzzle.filled(state.held)
    if is_used or puzzle.pool is not None:
        remove = puzzle.in_cell(cell) & state.open
        return _step(state, equation, "used" if is_used else "ruled-out", remove=remove, number=puzzle.show(number))
    return None


def _narrowed(state: Square, equation: Equation) -> Step | None:
    puzzle, cells = state.puzzle, list(equation.weights)
    empty = union(map(puzzle.in_cell, cells)) & state.open
    if len(cells) == 2 and not equation.need and not sum(equation.weights.values()):
        return _step(state, equation, "equal", remove=empty)
    if puzzle.pool is None:
        return None
    ways = list(_ways(state, equation))
    # A weighted sum knows that one cell's number differs from the others', but not that those differ from each other.
    kept = mask_of(puzzle.put(cells[at], n) for way in ways for at, n in enumerate(way) if way.count(n) == 1)
    if not (remove := empty & ~kept):
        return None
    fitting = [way for way in ways if len(set(way)) == len(way)]
    if not fitting:
        return _step(state, equation, "no-way", remove=remove) if remove == empty else None
    is_told = kept == mask_of(puzzle.put(cell, n) for way in fitting for cell, n in zip(cells, way, strict=True))
    listed = list({equation.without_order(way): equation.filled_in(way) for way in reversed(fitting)}.values())[::-1]
    if len(listed) <= MOST_WAYS:
        say = "ways" if is_told else "ways-without"
        return _step(state, equation, say, remove=remove, ways=Listing(listed, "or"), kept=kept)
    return _step(state, equation, "partners", remove=remove) if len(cells) == 2 else None


def _ways(state: Square, equation: Equation) -> Iterator[tuple[int, ...]]:
    """The numbers for its cells that meet it."""
    *options, last_options = (state.puzzle.numbers_at(cell, state.live) for cell in equation.weights)
    *weights, last_weight = equation.weights.values()
    endings = {last_weight * number: number for number in last_options}
    for numbers in product(*options):
        lacks = equation.need - sum(map(int.__mul__, weights, numbers))
        if lacks in endings:
            yield (*numbers, endings[lacks])


def _step(state: Square, equation: Equation, say: str, set: int = 0, remove: int = 0, **args: object) -> Step:
    puzzle = state.puzzle
    lines = [(puzzle.lines[line], factor) for line, factor in equation.factors.items()]
    variables = [(puzzle.rules[f"cell:{puzzle.cell_name(cell)}"], 0) for cell in equation.weights]
    proof = Weighted([*lines, *variables])
    empty = union(map(puzzle.in_cell, equation.weights)) & state.open
    return Step(set, remove, proof.rules, say, {**equation.words, **args, "empty": empty}, proof=proof, size=len(lines))
