"""The rules, and how cells are named."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import Any, NamedTuple, TypeVar

from rizume.engine.bits import bits, mask_of
from rizume.engine.kinds.spots import Spot, spot_name
from rizume.engine.message import Listing, Message
from rizume.engine.model.groups import Groups
from rizume.engine.model.state import P_co, State
from rizume.engine.rules import sequence
from rizume.engine.rules.rule import Clause, Rule
from rizume.puzzles.common.geometry import Rect
from rizume.puzzles.common.pencil import Pencil

T = TypeVar("T")
#: The lengths of a line's blocks.
Blocks = tuple[int, ...]
VALUES = "yes", "no"
SHADED, EMPTY, OPEN = "#", "x", "."


class ClueLine(NamedTuple):
    """A row or a column."""

    rule: sequence.Sequence
    spots: tuple[Spot, ...]
    blocks: Blocks

    @property
    def scope(self) -> int:
        return self.rule.scope

    def signs(self, held: int) -> str:
        """Its cells as text, such as `x##..`."""
        signs = [OPEN] * len(self.spots)
        known = set(bits(held))
        for place, term in enumerate(self.rule.terms):
            if settled := term.keys() & known:
                signs[place] = term[min(settled)]
        return "".join(signs)


def room_for(blocks: Blocks) -> int:
    """The cells that they take when packed tight."""
    return sum(blocks) + len(blocks) - 1


def as_text(blocks: Blocks) -> str:
    return " ".join(map(str, blocks)) or "0"


def _as_list(clues: Sequence[Blocks]) -> str:
    """A comma keeps a lone clue from reading as several."""
    text = ", ".join(map(as_text, clues))
    return text + "," if len(clues) == 1 else text


def before_the_grid(numbers: Sequence[T]) -> Iterator[tuple[int, T]]:
    """A line's numbers with their places, the last at -1."""
    return enumerate(numbers, -len(numbers))


def span_name(spots: Sequence[Spot]) -> str:
    """Of cells in a row or a column: `r2c3–r2c7`."""
    return "–".join(dict.fromkeys(map(spot_name, (spots[0], spots[-1]))))


@lru_cache(maxsize=128)
def _line(sort: str, number: int, spots: tuple[Spot, ...], cells: tuple[int, ...], blocks: Blocks) -> ClueLine:
    """The automaton spells the blocks packed tight, such as `###x#x`, and counts the spare cells that it skips.

    A generator's drafts share most of their lines.
    """
    packed = "".join(SHADED * length + EMPTY for length in blocks)
    spare = len(cells) - room_for(blocks)
    between = {0, *accumulate(length + 1 for length in blocks)}

    def move(state: tuple[int, int], sign: str) -> tuple[int, int] | None:
        spelled, skipped = state
        if packed.startswith(sign, spelled):
            return spelled + 1, skipped
        return (spelled, skipped + 1) if sign == EMPTY and spelled in between and skipped < spare else None

    terms = [{2 * cell: SHADED, 2 * cell + 1: EMPTY} for cell in cells]
    says = Message("rule.line", {"line": Message(sort, {"number": number}), "clue": as_text(blocks)})
    rule = sequence.Sequence(f"{sort}:{number}", says, terms, (0, 0), move, lambda end: end[0] >= len(packed) - 1)
    return ClueLine(rule, spots, blocks)


class Nonogram(Pencil):
    """Cell n has the candidates 2n, that it is shaded, and 2n + 1, that it is empty."""

    kind = "nonogram"

    def __init__(self, rows: Sequence[Blocks], columns: Sequence[Blocks]) -> None:
        clues: dict[Spot, int] = {}
        for row, blocks in enumerate(rows):
            clues |= {(row, column): length for column, length in before_the_grid(blocks)}
        for column, blocks in enumerate(columns):
            clues |= {(row, column): length for row, length in before_the_grid(blocks)}
        super().__init__(Rect(len(rows), len(columns)), clues)
        self.rows = rows
        self.columns = columns
        self.size = 2 * self.grid.area

    def parts(self, candidate: int) -> tuple[str, str]:
        cell, value = divmod(candidate, 2)
        return spot_name(self.grid.spots[cell]), VALUES[value]

    def shaded(self, spots: Iterable[Spot]) -> int:
        return mask_of(2 * self.grid.number(spot) for spot in spots)

    def empty(self, spots: Iterable[Spot]) -> int:
        return self.shaded(spots) << 1

    def either(self, spots: Iterable[Spot]) -> int:
        shaded = self.shaded(spots)
        return shaded | (shaded << 1)

    def spots_of(self, candidates: int) -> list[Spot]:
        return list(dict.fromkeys(self.grid.spots[candidate // 2] for candidate in bits(candidates)))

    @cached_property
    def all_shaded(self) -> int:
        return self.shaded(self.grid.spots)

    def opposite(self, candidates: int) -> int:
        return ((candidates & self.all_shaded) << 1) | ((candidates >> 1) & self.all_shaded)

    def settle(self, state: State[P_co], set: int, remove: int) -> State[P_co]:
        """That a cell which cannot be shaded is empty, and the reverse, is bookkeeping too."""
        return super().settle(state, set | self.opposite(remove), remove)

    @cached_property
    def groups(self) -> Groups:
        cells = {spot_name(spot): self.either([spot]) for spot in self.grid.spots}
        rules = [Clause(f"cell:{name}", Message("rule.cell", {"cell": name}), both) for name, both in cells.items()]
        return Groups(self.size, rules)

    @cached_property
    def lines(self) -> list[ClueLine]:
        sorts = {"row": (self.grid.rows, self.rows), "column": (self.grid.columns, self.columns)}
        return [
            _line(sort, number, tuple(spots), tuple(map(self.grid.number, spots)), blocks)
            for sort, (lines, clues) in sorts.items()
            for number, (spots, blocks) in enumerate(zip(lines, clues, strict=True), 1)
        ]

    @cached_property
    def constraints(self) -> Sequence[Rule]:
        return [line.rule for line in self.lines]

    @property
    def clue_rules(self) -> Sequence[Rule]:
        return self.constraints

    def count_clues(self) -> int:
        return len(self.rows) + len(self.columns)

    def write(self, solution: int | None = None) -> str:
        if solution is not None:
            return self.grid.as_text(lambda spot: "#" if self.shaded([spot]) & solution else ".")
        return f"rows: {_as_list(self.rows)}\ncolumns: {_as_list(self.columns)}"

    # Words

    def say(self, form: str, thing: Any) -> Any:
        if form == "cells":
            return Listing(self._spans(self.spots_of(thing)))
        if form == "are-not":
            return self.say("are", self.opposite(thing))
        if form == "are":
            sides = {"are-shaded": thing & self.all_shaded, "are-empty": thing & ~self.all_shaded}
            facts = [Message(key, {"them": its, "count": its.bit_count()}) for key, its in sides.items() if its]
            return Listing(facts, "clauses")
        return super().say(form, thing)

    def _spans(self, spots: Sequence[Spot]) -> list[str]:
        """Three or more in a line are named by their ends."""
        names: list[str] = []
        for piece in self.grid.pieces(spots):
            is_straight = any(len(set(places)) == 1 for places in zip(*piece, strict=True))
            names += [span_name(piece)] if is_straight and len(piece) > 2 else map(spot_name, piece)
        return names
