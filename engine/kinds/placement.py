"""How many clues a generated puzzle has, and where they stand: by a symmetry, or as a pattern was drawn."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property
from itertools import product
from typing import TYPE_CHECKING, NamedTuple, Self

from rizume.engine.bits import Totals
from rizume.engine.errors import InputError
from rizume.engine.frozen import frozen
from rizume.engine.kinds.kind import Option
from rizume.engine.kinds.source import Options
from rizume.engine.kinds.spots import Spot, spot_name
from rizume.engine.translatable import tr

if TYPE_CHECKING:  # a kind names these options, though it is only read
    from random import Random

#: Cells that a symmetry takes to each other, so that they have a clue all or none.
Orbit = tuple[Spot, ...]
ANY_COUNT = range(10_000)


class Motion(NamedTuple):
    """One of the eight ways to lay a square on itself."""

    transposes: bool = False
    reverses_rows: bool = False
    reverses_columns: bool = False


STAY = Motion()
HALF_TURN = Motion(reverses_rows=True, reverses_columns=True)
QUARTER_TURNS = Motion(transposes=True, reverses_rows=True), Motion(transposes=True, reverses_columns=True)
MIRROR = Motion(reverses_columns=True)
FLIP = Motion(reverses_rows=True)
DIAGONAL = Motion(transposes=True)
ANTIDIAGONAL = Motion(transposes=True, reverses_rows=True, reverses_columns=True)

MOTIONS = {
    "none": [STAY],
    "turn": [STAY, HALF_TURN],
    "quarter-turn": [STAY, HALF_TURN, *QUARTER_TURNS],
    "mirror": [STAY, MIRROR],
    "flip": [STAY, FLIP],
    "mirrors": [STAY, MIRROR, FLIP, HALF_TURN],
    "diagonal": [STAY, DIAGONAL],
    "antidiagonal": [STAY, ANTIDIAGONAL],
    "diagonals": [STAY, DIAGONAL, ANTIDIAGONAL, HALF_TURN],
    "all": [STAY, HALF_TURN, *QUARTER_TURNS, MIRROR, FLIP, DIAGONAL, ANTIDIAGONAL],
}

SYMMETRY = Option("symmetry", "of the places of the clues; `turn` is a half turn", tuple(MOTIONS))
#: A generator gets a range, and of the next one a `CluePattern`.
CLUES = Option("clues", "how many clues there are: 24, or 22..24")
PATTERN = Option("pattern", "the cells that have a clue, drawn with x and dots: a file, - or the text itself")
PLACEMENT = SYMMETRY, CLUES, PATTERN


class CluePattern(NamedTuple):
    """The cells that are to have a clue, on a board of this size."""

    width: int
    height: int
    cells: frozenset[Spot]


@frozen
class Placement:
    """What the options `symmetry`, `clues` and `pattern` ask for. The symmetry is that of these rows and columns."""

    rows: range
    columns: range
    symmetry: str = "none"
    counts: range = ANY_COUNT
    pattern: frozenset[Spot] | None = None

    @classmethod
    def of(cls, columns: int, rows: int, options: Options, usual: str = "none", margin: int = 0) -> Self:
        """Raises InputError where the options cannot hold on this board, or together.

        The `usual` symmetry gives way to another, or to a pattern. A `margin` above and left has no part in it.
        """
        drawn: CluePattern | None = options.get("pattern")
        symmetry = options.get("symmetry", "none" if drawn else usual)
        placement = cls(range(margin, rows), range(margin, columns), symmetry, options.get("clues", ANY_COUNT))
        if columns != rows and any(motion.transposes for motion in MOTIONS[symmetry]):
            cause = tr(
                "{symmetry} needs a square, and this is {width}×{height}", symmetry=symmetry, width=columns, height=rows
            )
            raise InputError(cause, tr("Choose turn, mirror, flip or mirrors"), "--symmetry")
        return placement._with_pattern(drawn) if drawn else placement

    def _with_pattern(self, drawn: CluePattern) -> Self:
        if (drawn.width, drawn.height) != (self.columns.stop, self.rows.stop):
            cause = tr(
                "it is {drawn}, and the board is {board}",
                drawn=f"{drawn.width}×{drawn.height}",
                board=f"{self.columns.stop}×{self.rows.stop}",
            )
            raise InputError(cause, tr("Draw every cell, or leave out --size"), "--pattern")
        if len(drawn.cells) not in self.counts:
            raise InputError(tr("the pattern has {count} clues", count=len(drawn.cells)), tr("Drop one"), "--clues")
        for spot in filter(drawn.cells.__contains__, self.spots):
            if missing := [image for image in self.orbit(spot) if image not in drawn.cells]:
                cause = tr("the pattern has {cell} but not {image}", cell=spot_name(spot), image=spot_name(missing[0]))
                raise InputError(cause, tr("Drop one"), "--symmetry")
        return replace(self, counts=ANY_COUNT, pattern=drawn.cells)

    @property
    def is_free(self) -> bool:
        """Whether clues may stand anywhere, in any number."""
        return self.symmetry == "none" and self.counts == ANY_COUNT and self.pattern is None

    @cached_property
    def spots(self) -> list[Spot]:
        return list(product(self.rows, self.columns))

    # Symmetry

    def images(self, spot: Spot) -> list[Spot]:
        """Where each of the symmetry's motions takes it. It may lie outside the board."""
        return [self._moved(spot, motion) for motion in MOTIONS[self.symmetry]]

    def _moved(self, spot: Spot, motion: Motion) -> Spot:
        row, column = spot[::-1] if motion.transposes else spot
        if motion.reverses_rows:
            row = self.rows[0] + self.rows[-1] - row
        if motion.reverses_columns:
            column = self.columns[0] + self.columns[-1] - column
        return row, column

    def orbit(self, spot: Spot) -> Orbit:
        return tuple(sorted(set(self.images(spot))))

    def orbits(self, spots: Iterable[Spot]) -> list[Orbit]:
        """Those that lie wholly among these cells, in reading order."""
        among = set(spots)
        return sorted(orbit for orbit in set(map(self.orbit, among)) if among.issuperset(orbit))

    def kept_of(self, spots: Iterable[Spot]) -> set[Spot]:
        """Of some cells that could have a clue, those that the pattern or the symmetry leaves."""
        if self.pattern is not None:
            return set(self.pattern.intersection(spots))
        return {spot for orbit in self.orbits(spots) for spot in orbit}

    # Counts

    def possible_counts(self) -> list[int]:
        """Those asked for that the symmetry can have. Raises InputError if there is none."""
        area = len(self.spots)
        totals = Totals((0, len(orbit)) for orbit in self.orbits(self.spots))
        if possible := [count for count in range(1, area + 1) if count in self.counts and count in totals]:
            return possible
        if self.counts.start > area:
            raise InputError(tr("the board has only {cells} cells", cells=area), tr("Ask for fewer"), "--clues")
        below = [count for count in range(1, self.counts.start) if count in totals]
        above = [count for count in range(self.counts.stop, area + 1) if count in totals]
        cause = tr("{symmetry} cannot have that many clues on this board", symmetry=self.symmetry)
        nearest = ", ".join(map(str, below[-1:] + above[:1]))
        raise InputError(cause, tr("The nearest that it can have: {counts}", counts=nearest), "--clues")

    def with_count_checked(self) -> Self:
        """For clues that stand in its cells, one in each."""
        self.possible_counts()
        return self

    def scattered(self, usual: int, rng: Random, may_stand: Callable[[set[Spot], Orbit], bool]) -> set[Spot] | None:
        """The pattern; or random cells, about the `usual` number unless a count is asked for. None if chance fails.

        An orbit is added to the cells so far only where it `may_stand`.
        """
        if self.pattern is not None:
            return set(self.pattern)
        fewest = usual if self.counts == ANY_COUNT else rng.choice(self.possible_counts())
        orbits = self.orbits(self.spots)
        cells = set[Spot]()
        for orbit in rng.sample(orbits, len(orbits)):
            if len(cells) < fewest and len(cells) + len(orbit) < self.counts.stop and may_stand(cells, orbit):
                cells.update(orbit)
        return cells if len(cells) >= fewest else None
