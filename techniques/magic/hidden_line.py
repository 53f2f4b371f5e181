"""Add some lines and take others away. Most cells cancel, and the total of those that are left is known.

    1 . . 1     . . . .     1 . . 1     . . . .
    . 1 1 .  +  1 1 1 1  -  1 . . 1  =  . 2 2 .      (2 + 2 - 2) × 34, so the center block adds up to 34
    . 1 1 .     1 1 1 1     1 . . 1     . 2 2 .
    1 . . 1     . . . .     1 . . 1     . . . .

Only the empty cells need to cancel. If one is left, that gives its number. If two or three are, it narrows theirs.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from operator import mul

from rizume.engine.bits import just, mask_of, union
from rizume.engine.message import Listing
from rizume.engine.model.proof import Weighted
from rizume.engine.model.state import State, per_state
from rizume.engine.model.step import Step
from rizume.puzzles.magic.lines import LARGEST_ORDER, SUM_CELL
from rizume.puzzles.magic.puzzle import MagicSquare
from rizume.techniques.magic.combining import combinations_leaving
from rizume.techniques.magic.equation import LineEquation

ALL_LINES = 2 * LARGEST_ORDER + 2
MOST_WAYS = 8


@per_state
def _known(state: State[MagicSquare]) -> dict[int, int | None]:
    return state.puzzle.known_numbers(state)


def hidden_line(state: State[MagicSquare], *, cells: int = 2, lines: int = ALL_LINES) -> Iterator[Step]:
    """With up to so many empty cells left, and up to so many lines."""
    known = _known(state)
    unknowns = tuple(cell for cell, number in known.items() if number is None)
    for count in range(1, cells + 1):
        for combination in combinations_leaving(state.puzzle.order, unknowns, count):
            if len(combination.factors) > lines:
                break
            equation = LineEquation(state.puzzle, combination, known)
            step = _solved(state, equation) if count == 1 else _narrowed(state, equation)
            if step:
                yield step


def _solved(state: State[MagicSquare], equation: LineEquation) -> Step | None:
    puzzle = state.puzzle
    ((cell, weight),) = equation.weights.items()
    number, rest = divmod(equation.need, weight)
    if rest:
        return _step(state, equation, "uneven", remove=_empty(state, equation))
    if number in puzzle.numbers_at(cell, state.live):
        say = "sum" if cell == SUM_CELL else "text"
        return _step(state, equation, say, set=just(puzzle.candidate_at(cell, number)), number=puzzle.show(number))
    is_used = cell != SUM_CELL and number in puzzle.filled(state.held)
    if is_used or puzzle.pool is not None:
        say = "used" if is_used else "ruled-out"
        return _step(state, equation, say, remove=_empty(state, equation), number=puzzle.show(number))
    return None


def _narrowed(state: State[MagicSquare], equation: LineEquation) -> Step | None:
    puzzle = state.puzzle
    cells = list(equation.weights)
    empty = _empty(state, equation)
    if len(cells) == 2 and not equation.need and not sum(equation.weights.values()):
        return _step(state, equation, "equal", remove=empty)
    if puzzle.pool is None:
        return None
    ways = list(_ways(state, equation))
    kept = _used_in(puzzle, cells, ways)
    remove = empty & ~kept
    if not remove:
        return None
    fitting = [way for way in ways if len(set(way)) == len(way)]
    if not fitting:
        return _step(state, equation, "no-way", remove=remove) if remove == empty else None
    listed = _listed(equation, fitting)
    if len(listed) <= MOST_WAYS:
        say = "ways" if kept == _used_in(puzzle, cells, fitting) else "ways-without"
        return _step(state, equation, say, remove=remove, ways=Listing(listed, "or"), kept=kept)
    return _step(state, equation, "partners", remove=remove) if len(cells) == 2 else None


def _empty(state: State[MagicSquare], equation: LineEquation) -> int:
    """The open candidates of its cells."""
    return union(map(state.puzzle.in_cell, equation.weights)) & state.open


def _used_in(puzzle: MagicSquare, cells: Sequence[int], ways: Iterable[tuple[int, ...]]) -> int:
    """A weighted sum knows that one cell's number differs from the others', but not that those differ too."""
    return mask_of(
        puzzle.candidate_at(cell, number)
        for way in ways
        for cell, number in zip(cells, way, strict=True)
        if way.count(number) == 1
    )


def _listed(equation: LineEquation, ways: Iterable[tuple[int, ...]]) -> list[str]:
    """Of those that only exchange their numbers, the first."""
    first: dict[object, tuple[int, ...]] = {}
    for way in ways:
        first.setdefault(equation.without_order(way), way)
    return list(map(equation.filled_in, first.values()))


def _ways(state: State[MagicSquare], equation: LineEquation) -> Iterator[tuple[int, ...]]:
    """The numbers for its cells that meet it."""
    *options, last_options = (state.puzzle.numbers_at(cell, state.live) for cell in equation.weights)
    *weights, last_weight = equation.weights.values()
    endings = {last_weight * number: number for number in last_options}
    for numbers in product(*options):
        lacks = equation.need - sum(map(mul, weights, numbers))
        if lacks in endings:
            yield (*numbers, endings[lacks])


def _step(
    state: State[MagicSquare], equation: LineEquation, say: str, set: int = 0, remove: int = 0, **args: object
) -> Step:
    puzzle = state.puzzle
    lines = [(puzzle.lines[line], factor) for line, factor in equation.factors.items()]
    variables = [(puzzle.rules[f"cell:{puzzle.cell_name(cell)}"], 0) for cell in equation.weights]
    proof = Weighted([*lines, *variables])
    args |= {**equation.words, "empty": _empty(state, equation)}
    return Step(set, remove, proof.rules, say, args, proof=proof, size=len(lines))
