"""Magic squares as people write them. `docs/magic.md` has an example of each format."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import TYPE_CHECKING

from rizume.engine.errors import InputError, quoted
from rizume.engine.kinds.formats import Format, GridFormat, Statement, TypedGrid
from rizume.engine.kinds.source import Fit, Options
from rizume.engine.kinds.spots import spot_name
from rizume.engine.regex import regex
from rizume.engine.translatable import tr
from rizume.puzzles.common.rows import in_rows, spaced_grid
from rizume.puzzles.magic import statements
from rizume.puzzles.magic.lines import LARGEST_ORDER, MOST_BLANKS, SMALLEST_ORDER, in_lines, magic_sum
from rizume.puzzles.magic.numerals import number_in
from rizume.puzzles.magic.statements import NUMBERS, SUM

if TYPE_CHECKING:  # every kind looks at every text, and most are not its own
    from rizume.puzzles.magic.puzzle import MagicSquare

BLANK = regex(r"|[._?*xX□○〇・·－ー−–—-]|_{2,4}|\.\.|\?\?")
DIGITS = regex(r"[0-9]{1,9}")
THOUSANDS = regex(r"-?[0-9]{1,3}(,[0-9]{3})+")
Numbers = list[Fraction | None]


def _usual_number(cell: str) -> int | None:
    """0 for a blank, and None for what is no cell of a square of 1 to n²."""
    if BLANK.fullmatch(cell):
        return 0
    return int(cell) if DIGITS.fullmatch(cell) else None


def fit(grid: TypedGrid) -> Fit:
    """Sudoku repeats its digits and Numberlink pairs its labels, but here each number stands once."""
    numbers = list(map(_usual_number, grid.cells))
    times = Counter(filter(None, numbers))
    once = list(times.values()).count(1)
    is_square = abs(grid.height - grid.width) <= 1 and min(grid.height, grid.width) >= SMALLEST_ORDER
    if grid.sized or not is_square or numbers.count(0) > MOST_BLANKS:
        return Fit.IF_ASKED
    unusual = numbers.count(None) + sum(number > grid.width**2 for number in times)
    if unusual and _has_other_numbers(grid):
        return Fit.LIKELY
    signs = sum(number is None and not cell.isalnum() for number, cell in zip(numbers, grid.cells, strict=True))
    if signs + unusual > 1 or once <= 2 * (len(times) - once):
        return Fit.IF_ASKED
    if 2 * len(times) < len(numbers) and _is_another_kind([number or 0 for number in numbers], grid.width):
        return Fit.IF_ASKED
    return Fit.LIKELY if once > 1 else Fit.MAYBE


def _has_other_numbers(grid: TypedGrid) -> bool:
    """Any table has different numbers. So a square must also have several blanks, or else a solution."""
    if any(len(row.cells) != grid.height for row in grid.rows) or grid.height > LARGEST_ORDER:
        return False
    try:
        given = list(filter(None, _numbers(grid)))
        if len(given) < 2 or len(set(given)) < len(given):
            return False
        unusual = set(given).difference(range(len(grid.cells) + 1))
        has_blanks = len(grid.cells) - len(given) > 1
        return (has_blanks and unusual != {-1}) or bool(build(grid, {}).examples)  # a lone -1 may be a blank
    except InputError:
        return False


def _is_another_kind(numbers: Sequence[int], order: int) -> bool:
    """For a sparse grid. Other kinds' clues are all small, or add up to the area, or fill a line with another sum."""
    area = order * order
    lines = [*in_rows(numbers, order), *(numbers[column::order] for column in range(order))]
    if any(len(line) == order and all(line) and 2 * sum(line) != order * (area + 1) for line in lines):
        return True
    return order > SMALLEST_ORDER and (2 * max(numbers) <= area or sum(numbers) == area)


def build(grid: TypedGrid, options: Options) -> MagicSquare:
    from rizume.puzzles.magic.squares import square_of

    _require_square(grid)
    numbers = _numbers(grid)
    total = statements.sum_in(str(options[SUM.name])) if SUM.name in options else None
    if NUMBERS.name in options:
        pool = statements.numbers_in(str(options[NUMBERS.name]))
    elif _looks_usual(numbers) and (SUM.name not in options or total == magic_sum(grid.width)):
        pool = list(map(Fraction, range(1, len(numbers) + 1)))
    else:
        pool = None
    is_zero_a_number = _has_zero(numbers) and (pool is None or 0 in pool)
    if not is_zero_a_number:
        numbers = [number or None for number in numbers]
    _require_different(grid, numbers, pool)
    has_fractions = any("/" in str(text) for text in [*grid.cells, *options.values()])
    return square_of(numbers, pool, total, has_fractions)


def _require_square(grid: TypedGrid) -> None:
    if max(grid.height, grid.width) > LARGEST_ORDER:
        raise InputError(tr("the square is larger than the limit of {most}×{most}", most=LARGEST_ORDER))
    grid.require_even(tr("Write 0 for each blank"))
    if grid.height != grid.width:
        cause = tr("the grid is {width} wide and {height} high", width=grid.width, height=grid.height)
        raise InputError(cause, tr("A magic square has as many rows as columns"))
    if grid.width < SMALLEST_ORDER:
        raise InputError(tr("the square is smaller than {least}×{least}", least=SMALLEST_ORDER))


def _numbers(grid: TypedGrid) -> Numbers:
    """None for a blank, unless it is written 0."""
    numbers = list(map(number_in, grid.cells))
    for index, cell in enumerate(grid.cells):
        if numbers[index] is None and not BLANK.fullmatch(cell):
            row, column = divmod(index, grid.width)
            cause = tr("{cell} holds {text}", cell=spot_name((row, column)), text=quoted(cell))
            remedy = tr("Write a number such as 17, -4, 2.5 or 3/4, or a dot for a blank. Letters are not supported")
            if THOUSANDS.fullmatch(cell):
                remedy = tr("Write thousands without a comma, and decimals with a point")
            raise InputError(cause, remedy, grid.place(row))
    return numbers


def _looks_usual(numbers: Numbers) -> bool:
    is_in_range = all(number.denominator == 1 and 0 < number <= len(numbers) for number in numbers if number)
    return is_in_range and (None in numbers or not _has_zero(numbers))


def _has_zero(numbers: Numbers) -> bool:
    """Whether a 0 can be a number: it is the only one, and the blanks have another sign or the square is complete."""
    if numbers.count(Fraction(0)) != 1:
        return False
    return None in numbers or len({sum(filter(None, line)) for line in in_lines(numbers)}) == 1


def _require_different(grid: TypedGrid, numbers: Numbers, pool: Sequence[Fraction] | None) -> None:
    allowed = set(pool or numbers)
    seen: dict[Fraction, str] = {}
    for index, number in enumerate(numbers):
        if number is None:
            continue
        row, column = divmod(index, grid.width)
        name = spot_name((row, column))
        text = grid.cells[index]
        if number not in allowed:
            cause = tr("{cell} holds {text}", cell=name, text=quoted(text))
            raise InputError(cause, tr("It is not one of the stated numbers"), grid.place(row))
        if seen.setdefault(number, name) != name:
            cause = tr(
                "the number {number} appears twice, at {one} and {other}", number=text, one=seen[number], other=name
            )
            raise InputError(cause, tr("Correct one. Numbers that repeat are not supported"), grid.place(row))


def parse(text: str, options: Options) -> MagicSquare:
    lines = text.splitlines()
    stated: dict[str, str] = {}
    for number, line in enumerate(lines):
        if found := statements.find(line):
            stated.update(found)
            lines[number] = ""
    statements.vet(stated)
    return build(spaced_grid("\n".join(lines)), {**stated, **options})


READERS: list[Format] = [
    GridFormat("grid", fit, build, square=True),
    Statement("statement", statements.find, statements.vet),
]
