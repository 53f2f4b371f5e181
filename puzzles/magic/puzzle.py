"""A magic square with some of its numbers given."""

from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from math import isqrt
from typing import Any, Self

from rizume.engine.bits import bits, mask_of
from rizume.engine.errors import InputError, ProofError
from rizume.engine.kinds.spots import spot_name
from rizume.engine.message import Listing, Message
from rizume.engine.model.groups import Groups
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.model.state import State
from rizume.engine.rules.rule import Clause, Rule
from rizume.engine.translatable import tr
from rizume.puzzles.common.rows import in_rows
from rizume.puzzles.magic.any_numbers import window_of
from rizume.puzzles.magic.lattice import Filling
from rizume.puzzles.magic.lines import MOST_BLANKS, NAMED_SETS, SUM_CELL, MagicLine, in_lines, plain_lines
from rizume.puzzles.magic.numerals import WHOLE, Notation
from rizume.puzzles.magic.rules import LineSum

#: Large numbers add up in so many ways that the oracle could not hold the sums of more blanks.
LARGE_ORDER, MOST_BLANKS_IF_LARGE = 10, 16
MOST_TO_CHOOSE_FROM, MOST_SUMS = 100, 400


class MagicSquare(Puzzle):
    """`givens` has a number for each cell in reading order, and None for a blank. The numbers are different ones from
    the `pool`, which ascends, or with None any whole numbers of the notation's unit. `total` is the stated sum.

    A candidate is a number in a cell. Unless the pool is small, there are some only for the blanks and the missing
    numbers, so a full square has none at all, and is judged by its sums alone.
    """

    kind = "magic"
    clue_rules = ()

    def __init__(
        self, givens: Sequence[int | None], pool: Sequence[int] | None, total: int | None = None, unit: Notation = WHOLE
    ) -> None:
        require_few_blanks(givens)
        self.givens = givens
        self.pool = pool
        self.unit = unit
        self.order = isqrt(len(givens))
        self.uses_all = pool is not None and len(pool) == len(givens)
        #: The sum, where it is stated or follows from the pool.
        self.total = sum(pool or ()) // self.order if self.uses_all else total
        is_small = pool is not None and len(pool) <= MOST_BLANKS
        if pool is None:
            numbers, sums, examples = window_of(givens, total)
        else:
            numbers = pool if is_small else _missing(pool, givens)
            sums = _possible_sums(givens, numbers) if self.total is None else ()
            examples = ()
        #: For any numbers: the one solution, or some of the endless ones.
        self.examples: Sequence[Filling] = examples
        #: The cells, the numbers and the sums that have candidates.
        self.cells = [cell for cell, number in enumerate(givens) if is_small or number is None]
        self.numbers = tuple(numbers)
        self.sums = tuple(sums) if self.total is None else ()
        #: Each of those cells' first candidate. Those of the sum come after all the cells'.
        self.first = {cell: place * len(numbers) for place, cell in enumerate(self.cells)}
        self._in_cells = len(self.cells) * len(numbers)
        self.size = self._in_cells + len(self.sums)
        self._rank = {number: rank for rank, number in enumerate(numbers)}
        self._every_number = (1 << len(numbers)) - 1

    @classmethod
    def usual(cls, numbers: Sequence[int]) -> Self:
        """Of 1 to n², with 0 for a blank."""
        return cls([number or None for number in numbers], range(1, len(numbers) + 1))

    @cached_property
    def is_usual(self) -> bool:
        return self.unit.scale == 1 and list(self.pool or ()) == list(range(1, len(self.givens) + 1))

    @property
    def wording_style(self) -> str:  # type: ignore[override]
        return "any" if self.pool is None else ""

    # Candidates

    def show(self, number: int) -> str:
        return self.unit.show(number)

    def cell_name(self, cell: int) -> str:
        return "sum" if cell == SUM_CELL else spot_name(divmod(cell, self.order))

    def candidate_at(self, cell: int, number: int) -> int:
        if cell == SUM_CELL:
            return self._in_cells + self.sums.index(number)
        return self.first[cell] + self._rank[number]

    def cell_and_number(self, candidate: int) -> tuple[int, int]:
        if candidate >= self._in_cells:
            return SUM_CELL, self.sums[candidate - self._in_cells]
        cell, number = divmod(candidate, len(self.numbers))
        return self.cells[cell], self.numbers[number]

    def in_cell(self, cell: int) -> int:
        if cell == SUM_CELL:
            return (1 << self.size) - (1 << self._in_cells)
        return self._every_number << self.first[cell]

    def numbers_at(self, cell: int, candidates: int) -> Sequence[int]:
        """In ascending order."""
        if cell == SUM_CELL:
            return _picked(self.sums, candidates >> self._in_cells)
        return _picked(self.numbers, candidates >> self.first[cell] & self._every_number)

    def numbers_of(self, candidates: int) -> list[int]:
        """In any cell, and in ascending order."""
        return sorted({number for _, number in map(self.cell_and_number, bits(candidates))})

    def sum_in(self, state: State[Any]) -> int | None:
        """The magic sum, once it is known."""
        return next(iter(self.numbers_at(SUM_CELL, state.held)), None) if self.sums else self.total

    def known_numbers(self, state: State[Any]) -> dict[int, int | None]:
        """By cell, that of the sum included. None for a blank."""
        return dict(enumerate(self.filled(state.held))) | {SUM_CELL: self.sum_in(state)}

    def parts(self, candidate: int) -> tuple[str, str]:
        cell, number = self.cell_and_number(candidate)
        return self.cell_name(cell), self.show(number)

    def say(self, form: str, thing: Any) -> Any:
        if form == "values":
            return Listing(list(map(self.show, self.numbers_of(thing))))
        return super().say(form, thing)

    # Rules

    @cached_property
    def groups(self) -> Groups:
        names = {cell: self.cell_name(cell) for cell in self.cells}
        rules = [
            Clause(f"cell:{name}", Message("rule.cell", {"cell": name}), self.in_cell(cell))
            for cell, name in names.items()
        ]
        if self.sums:
            rules.append(Clause("cell:sum", Message("rule.one-sum"), self.in_cell(SUM_CELL)))
        places = {self.show(number): self._places_of(number) for number in self.numbers}
        if not self.uses_all:
            return Groups(self.size, rules, list(places.values()))
        rules += [Clause(f"number:{n}", Message("rule.number", {"number": n}), its) for n, its in places.items()]
        return Groups(self.size, rules)

    def _places_of(self, number: int) -> int:
        return mask_of(self.candidate_at(cell, number) for cell in self.cells)

    @cached_property
    def lines(self) -> list[LineSum]:
        return [LineSum(line, self, self.total) for line in plain_lines(self.order)]

    @property
    def constraints(self) -> list[Rule]:
        return list(self.lines)

    def lemma(self, name: str) -> Rule:
        for which, cells in NAMED_SETS.get(self.order, {}).items():
            if name == f"hidden:{which}" and self.is_usual:
                return LineSum(MagicLine(name, cells), self, len(cells) * (len(self.givens) + 1) // 2)
        return super().lemma(name)

    # States

    @cached_property
    def start(self) -> State[Self]:
        given = ((cell, self.givens[cell]) for cell in self.cells)
        return self.blank.after(
            mask_of(self.candidate_at(cell, number) for cell, number in given if number is not None)
        )

    def broken_in(self, state: State[Self]) -> Rule | None:
        """A line counts only where a reader can see that it fails."""
        if state.empty:
            return super().broken_in(state)
        total = self.sum_in(state)
        if total is None:
            return None
        if self.pool is not None:
            return next((rule for rule in self.lines if rule.gap(state).cannot_make(total)), None)
        used = set(self.filled(state.held))
        for rule in self.lines:
            cells, _, has = rule.gap(state)
            if (len(cells) == 1 and total - has in used) or (not cells and has != total):
                return rule
        return None

    def count_clues(self) -> int:
        return len(self.givens) - self.givens.count(None)

    def filled(self, candidates: int) -> list[int | None]:
        """A number for each cell, and None for a blank."""
        placed = dict(map(self.cell_and_number, bits(candidates)))
        return [placed.get(cell, given) for cell, given in enumerate(self.givens)]

    # Text

    def write(self, solution: int | None = None) -> str:
        blank = "0" if self.is_usual else "."
        cells = [blank if number is None else self.show(number) for number in self.filled(solution or 0)]
        rows = list(map(" ".join, in_rows(cells, self.order)))
        return "\n".join(rows if solution or self.is_usual else [*self._statements(), *rows])

    def _statements(self) -> list[str]:
        """Those without which the rows would be read another way."""
        stated = [] if self.total is None or self.uses_all else [f"sum: {self.show(self.total)}"]
        if self.pool is not None:
            return [f"numbers: {self.pool_text}", *stated]
        area = len(self.givens)
        looks_usual = self.unit.scale == 1 and all(0 <= (given or 0) <= area for given in self.givens)
        return ["numbers: any", *stated] if looks_usual else stated

    @property
    def pool_step(self) -> int | None:
        """From each number of the pool to the next, if that is always the same."""
        steps = {after - before for before, after in pairwise(self.pool or ())}
        return steps.pop() if len(steps) == 1 else None

    @property
    def pool_text(self) -> str:
        if self.pool is None:
            return "any"
        if self.pool_step is None:
            return " ".join(map(self.show, self.pool))
        ends = f"{self.show(self.pool[0])} to {self.show(self.pool[-1])}"
        return ends if self.pool_step == self.unit.scale else f"{ends} by {self.show(self.pool_step)}"

    def as_values(self, solution: int) -> dict[str, str]:
        numbers = list(enumerate(self.filled(solution)))
        numbers += [(SUM_CELL, total) for total in self.numbers_at(SUM_CELL, solution)]
        return {self.cell_name(cell): self.show(number) for cell, number in numbers if number is not None}

    def from_values(self, values: Mapping[str, str]) -> int:
        fixed = {name: text for name, text in self.as_values(0).items() if not self.has_candidate(f"{name}={text}")}
        if changed := [name for name, number in fixed.items() if values.get(name) != number]:
            raise ProofError(tr("a solution changes the given number at {cell}", cell=changed[0]))
        return super().from_values({name: number for name, number in values.items() if name not in fixed})


def require_few_blanks(givens: Sequence[object]) -> None:
    most = MOST_BLANKS if len(givens) < LARGE_ORDER**2 else MOST_BLANKS_IF_LARGE
    if (blanks := givens.count(None)) > most:
        raise InputError(
            tr("the square has {blanks} blanks, and the limit is {most} at its size", blanks=blanks, most=most),
            tr("Give more numbers"),
        )


def _missing(pool: Sequence[int], givens: Sequence[int | None]) -> list[int]:
    missing = sorted(set(pool).difference(givens))
    if len(missing) > MOST_TO_CHOOSE_FROM:
        cause = tr("there are more than {most} numbers to choose from", most=MOST_TO_CHOOSE_FROM)
        raise InputError(cause, tr("Write `numbers: any`"))
    return missing


def _possible_sums(givens: Sequence[int | None], numbers: Sequence[int]) -> list[int]:
    """All that the fullest line can come to."""
    fullest = min(in_lines(givens), key=lambda line: line.count(None))
    sums = {sum(filter(None, fullest))}
    for _ in range(fullest.count(None)):
        sums = {total + number for total in sums for number in numbers}
        if len(sums) > MOST_SUMS:
            raise InputError(tr("these numbers allow more than {most} sums", most=MOST_SUMS), tr("State the sum"))
    return sorted(sums)


@lru_cache(maxsize=1 << 14)
def _picked(numbers: tuple[int, ...], which: int) -> Sequence[int]:
    return tuple(numbers[n] for n in bits(which))
