"""Puzzles in which cells take digits, and no digit comes twice in a house."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property
from typing import Any, NamedTuple, Self

from rizume.engine.bits import bits, contains, mask_of, union
from rizume.engine.errors import InputError
from rizume.engine.kinds.picture import Cell, Mark, Picture, roles
from rizume.engine.kinds.spots import Spot, spot_name
from rizume.engine.kinds.whereabouts import looked_at
from rizume.engine.message import Listing, Message
from rizume.engine.model.groups import Groups
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import Clause, scope_of
from rizume.engine.translatable import tr
from rizume.puzzles.common.geometry import Rect
from rizume.puzzles.common.pencil import Pencil

#: Some digits, in ascending order.
Combination = tuple[int, ...]


class House(NamedTuple):
    """Cells whose digits differ."""

    name: str
    says: Message
    spots: Sequence[Spot]
    scope: int


class Narrowing(NamedTuple):
    """A step's conclusions, and what they leave in the cells that lose something. `{found:found}` says them."""

    set: int
    remove: int
    left: int


@cache
def _digits_in(field: int, first: int) -> Combination:
    return tuple(first + place for place in bits(field))


def find_digit(cell: int, choices: Sequence[Sequence[int]], owners: dict[int, int], tried: set[int]) -> bool:
    """Give one more cell a digit of its own, and move others on if need be. `owners` has the cell of each digit."""
    for digit in choices[cell]:
        if digit not in tried:
            tried.add(digit)
            if digit not in owners or find_digit(owners[digit], choices, owners, tried):
                owners[digit] = cell
                return True
    return False


class Digits(Pencil):
    """Each of `cells` takes one of `digits`. A bare number among the clues in such a cell is its given digit."""

    def __init__(self, grid: Rect, clues: Mapping[Spot, Any], cells: Sequence[Spot], digits: range) -> None:
        super().__init__(grid, clues)
        self.cells, self.digits = cells, digits
        self.size = len(cells) * len(digits)
        for spot, digit in self.givens.items():
            if digit not in digits:
                cause = tr("{cell} holds {text}", cell=spot_name(spot), text=digit)
                raise InputError(cause, tr("A digit is {least} to {most}", least=digits[0], most=digits[-1]))

    @cached_property
    def givens(self) -> dict[Spot, int]:
        return {spot: clue for spot in self.cells if isinstance(clue := self.clues.get(spot), int)}

    # Candidates

    @cached_property
    def _first(self) -> dict[Spot, int]:
        return {spot: number * len(self.digits) for number, spot in enumerate(self.cells)}

    def spot_and_digit(self, candidate: int) -> tuple[Spot, int]:
        number, place = divmod(candidate, len(self.digits))
        return self.cells[number], self.digits[place]

    def parts(self, candidate: int) -> tuple[str, str]:
        spot, digit = self.spot_and_digit(candidate)
        return spot_name(spot), str(digit)

    def term(self, spot: Spot) -> dict[int, int]:
        """A cell's candidates, each with its digit."""
        return dict(enumerate(self.digits, self._first[spot]))

    def on(self, spots: Iterable[Spot], digits: Iterable[int] | None = None) -> int:
        """The candidates for these digits, or for all, in these cells."""
        field = (1 << len(self.digits)) - 1
        if digits is not None:
            field = union(1 << digit - self.digits.start for digit in digits)
        return union(field << self._first[spot] for spot in spots)

    def digits_at(self, candidates: int, spot: Spot) -> Combination:
        return _digits_in(candidates >> self._first[spot] & (1 << len(self.digits)) - 1, self.digits.start)

    def choices(self, candidates: int, spots: Iterable[Spot]) -> dict[Spot, Combination]:
        """The digits that these candidates have in each of these cells, where they have any."""
        return {spot: digits for spot in spots if (digits := self.digits_at(candidates, spot))}

    def places(self, candidates: int, spots: Iterable[Spot]) -> dict[int, list[Spot]]:
        """The same by digit."""
        found: dict[int, list[Spot]] = {}
        for spot in spots:
            for digit in self.digits_at(candidates, spot):
                found.setdefault(digit, []).append(spot)
        return dict(sorted(found.items()))

    def digits_in(self, candidates: int, spots: Iterable[Spot]) -> list[int]:
        """In the order of the cells."""
        return [digit for spot in spots for digit in self.digits_at(candidates, spot)]

    def spots_of(self, candidates: int) -> list[Spot]:
        return list(dict.fromkeys(self.cells[each // len(self.digits)] for each in bits(candidates)))

    # Rules

    @property
    def houses(self) -> Sequence[House]:
        return ()

    def house(self, name: str, says: Message, spots: Sequence[Spot]) -> House:
        return House(name, says, spots, self.on(spots))

    @cached_property
    def houses_at(self) -> dict[Spot, list[House]]:
        found: dict[Spot, list[House]] = {spot: [] for spot in self.cells}
        for house in self.houses:
            for spot in house.spots:
                found[spot].append(house)
        return found

    def cell_groups(self) -> list[Clause]:
        """They come first in `groups`."""
        names = {spot: spot_name(spot) for spot in self.cells}
        return [
            Clause(f"cell:{name}", Message("rule.cell", {"cell": name}), self.on([spot]))
            for spot, name in names.items()
        ]

    def cell_rule(self, spot: Spot) -> Clause:
        return self.groups.rules[self._first[spot] // len(self.digits)]

    @cached_property
    def groups(self) -> Groups:
        apart = [self.on(house.spots, [digit]) for house in self.houses for digit in self.digits]
        return Groups(self.size, self.cell_groups(), apart)

    @cached_property
    def start(self) -> State[Self]:
        return self.blank.after(union(self.on([spot], [digit]) for spot, digit in self.givens.items()))

    # Text

    def write(self, solution: int | None = None) -> str:
        """A solution has each cell with its digit, and any other with its clue."""
        if solution is None:
            return super().write()
        filled = self.choices(solution, self.cells)
        return self.grid.as_text(lambda spot: str(filled[spot][0]) if spot in filled else self.clue_text(spot))

    def say(self, form: str, thing: Any) -> Any:
        return self._outcome(thing) if form == "found" else super().say(form, thing)

    def _outcome(self, found: Narrowing) -> Listing:
        """A cell that loses most of its digits is told by those that it keeps."""
        lost = self.choices(found.remove, self.spots_of(found.remove))
        kept = self.choices(found.left, lost)
        narrowed = self.on(spot for spot in kept if len(kept[spot]) < len(lost[spot]))
        alike: dict[Combination, list[Spot]] = {}
        for spot, digits in self.choices(found.left & narrowed, kept).items():
            alike.setdefault(digits, []).append(spot)
        only = [Message("can-only-be", {"spots": spots, "digits": digits}) for digits, spots in alike.items()]
        placed, gone = self.say("are", found.set), self.say("are-not", found.remove & ~narrowed)
        return Listing([*placed.items, *only, *gone.items], "clauses")


def whereabouts(state: State[Digits], step: Step) -> Any:
    """The house or the clues that a step reads, or else its cells."""
    if step.args and "house" in step.args:
        return step.args["house"]
    named = [rule.says.args["place"] for rule in step.because if "place" in rule.says.args]
    return Listing(named) if 0 < len(named) <= 2 and not step.depth else looked_at(state, step)


def draw_digits(state: State[Digits], step: Step | None) -> Picture:
    """A cell has pencil marks once they tell more than the placed digits do, or while a step is about it."""
    puzzle = state.puzzle
    role = roles(step)
    read = scope_of(step.because) if step and not step.depth else 0
    narrowed = puzzle.blank.after(state.held).live & ~state.live
    marked = puzzle.on(puzzle.spots_of(narrowed | read | mask_of(role)))
    shown = marked & (state.open | (step.remove if step else 0))
    picture = Picture(puzzle.grid.height, puzzle.grid.width, slots=len(puzzle.digits))
    for spot in puzzle.cells:
        shade = "base" if puzzle.digits_at(read, spot) else ""
        cell = picture.cells[spot] = Cell(name=spot_name(spot), given=spot in puzzle.givens, shade=shade)
        if step and not puzzle.digits_at(state.live | shown, spot):
            cell.text, cell.role = "!", "broken"
    for candidate in bits(state.held | shown):
        spot, digit = puzzle.spot_and_digit(candidate)
        cell = picture.cells[spot]
        its_role = role.get(candidate, "")
        if contains(state.held, candidate):
            cell.text, cell.role = str(digit), its_role
        else:
            cell.marks = [*cell.marks, Mark(str(digit), digit - puzzle.digits.start, its_role)]
    picture.number()
    picture.frame()
    return picture
