"""A sudoku: a layout, its clues, and perhaps a player's entries and pencil marks."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, Self

from rizume.engine.bits import bits, just, mask_of
from rizume.engine.errors import InputError
from rizume.engine.model.groups import Groups
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.model.state import State
from rizume.engine.rules.rule import Rule
from rizume.engine.translatable import tr
from rizume.puzzles.sudoku import tatham
from rizume.puzzles.sudoku.layout import CLASSIC, Layout, SudokuHouse
from rizume.puzzles.sudoku.phrases import houses_said
from rizume.puzzles.sudoku.swap import read_swap


def _house_name(house: SudokuHouse) -> str:
    names = {
        "box": tr("box {number}", number=house.number),
        "row": tr("row {number}", number=house.number),
        "col": tr("column {number}", number=house.number),
        "diag": tr("diagonal {number}", number=house.number),
        "extra": tr("extra region {number}", number=house.number),
        "group": tr("disjoint group {number}", number=house.number),
    }
    return names[house.family]


def _as_line(candidates: int) -> str:
    """Each digit's layer, written in binary and read as hexadecimal, has a 1 in the column of each of its cells."""
    total = 0
    for digit, cells in enumerate(CLASSIC.layers(candidates), 1):
        total += digit * int(f"{cells:b}", 16)
    return f"{total:081x}"[::-1].replace("0", ".")


class Sudoku(Puzzle):
    """`givens` and `entries` are candidates. `marks`, if any, are all the candidates that are still allowed."""

    kind = "sudoku"
    #: Whether it has rules beyond its boxes, its lines and its two diagonals.
    is_variant = False
    #: The rules in words that came with it. Nothing is drawn from them.
    prose = ""

    def __init__(self, layout: Layout, givens: int, entries: int = 0, marks: int | None = None) -> None:
        self.layout = layout
        self.givens = givens
        self.entries = entries
        self.marks = marks
        self.size = layout.area * layout.side

    def __reduce__(self) -> tuple[Any, ...]:
        """Without its tables."""
        parts = self.layout, self.givens, self.entries, self.marks
        return type(self), parts, {"prose": self.prose} if self.prose else None

    @classmethod
    def from_digits(cls, digits: Sequence[int], layout: Layout = CLASSIC) -> Self:
        """From one number for each cell, 0 for a blank. Refuses a digit that a house has twice."""
        area = layout.area
        clues = [(digit - 1) * area + cell for cell, digit in enumerate(digits) if digit]
        givens = mask_of(clues)
        rivals = layout.groups.rivals
        for clue in clues:
            if rivals[clue] & givens:
                cell, other = clue % area, bits(rivals[clue] & givens)[0] % area
                house = layout.houses_holding(just(cell) | just(other))[-1]
                cause = tr(
                    "the digit {digit} appears twice in {house}, at {first} and {second}",
                    digit=digits[cell],
                    house=_house_name(house),
                    first=layout.cell_names[cell],
                    second=layout.cell_names[other],
                )
                raise InputError(cause, tr("Correct one"))
        return cls(layout, givens)

    def parts(self, candidate: int) -> tuple[str, str]:
        digit, cell = divmod(candidate, self.layout.area)
        return self.layout.cell_names[cell], str(digit + 1)

    def in_order(self, candidates: int) -> list[int]:
        """By their cells."""
        area = self.layout.area
        return sorted(bits(candidates), key=lambda candidate: candidate % area)

    @cached_property
    def groups(self) -> Groups:
        return self.layout.groups

    def keeps_its_rules(self, swapped: int) -> bool:
        """Whether these candidates, two in each of their groups, could be swapped without breaking any other rule."""
        return True

    def lemma(self, name: str) -> Rule:
        sort, _, evidence = name.partition(":")
        return read_swap(self, evidence) if sort == "swap" else super().lemma(name)

    @cached_property
    def start(self) -> State[Self]:
        held = self.givens | self.entries
        if self.marks is None:
            return self.blank.after(held)
        return self.blank.after(held, self.blank.live & ~self.marks & ~held)

    def with_entries(self, entries: int, marks: int | None) -> Self:
        return type(self)(self.layout, self.givens, entries, marks)

    @property
    def without_position(self) -> Self:
        return self if self.marks is None and not self.entries else type(self)(self.layout, self.givens)

    @property
    def clue_candidates(self) -> int:
        return self.givens

    @property
    def has_marks(self) -> bool:
        return self.marks is not None

    def digits(self, candidates: int) -> list[int]:
        """One number for each cell, 0 for a blank."""
        area = self.layout.area
        digits = [0] * area
        for candidate in bits(candidates):
            digits[candidate % area] = candidate // area + 1
        return digits

    def write(self, solution: int | None = None) -> str:
        written = self.givens if solution is None else solution
        if self.layout.boxes == CLASSIC.boxes and not self.layout.diagonals:
            return _as_line(written)
        return tatham.write(self.layout, self.digits(written))

    @property
    def position_fields(self) -> dict[str, Any]:
        if self.without_position is self:
            return {}
        allowed = self.start.live if self.marks is None else self.marks
        marks: list[list[str]] = [[] for _ in range(self.layout.area)]
        for candidate in bits(allowed | self.start.held):
            digit, cell = divmod(candidate, self.layout.area)
            marks[cell].append(str(digit + 1))
        joiner = "," if self.layout.side > 9 else ""
        return {
            "candidates": " ".join(joiner.join(group) or "0" for group in marks),
            "entries": self.names(self.entries),
        }

    def with_position(self, record: Mapping[str, Any]) -> Self:
        if "candidates" not in record:
            return self
        groups = str(record["candidates"]).split()
        entries = record.get("entries", [])
        names = self.layout.cell_names
        if len(groups) != len(names) or not isinstance(entries, list):
            raise InputError(
                tr(
                    "`candidates` has {count} groups and needs {needed}, or `entries` is no list",
                    count=len(groups),
                    needed=len(names),
                )
            )
        digits = [group.split(",") if self.layout.side > 9 else list(group) for group in groups]
        marks = [f"{name}={digit}" for name, its in zip(names, digits, strict=True) for digit in its if digit != "0"]
        return self.with_entries(self._named(entries), self._named(marks))

    def _named(self, names: Sequence[object]) -> int:
        return mask_of(self.candidate(str(name)) for name in names)

    def say(self, form: str, thing: Any) -> Any:
        return houses_said(thing) if form == "houses" else super().say(form, thing)
