"""A puzzle as it was set: its grid, its pairs and its rule set, and how its candidates are numbered.

The links come first. Then follows a layer of cells for each label, and layer 0 says that a cell is unused.

A *hidden* clue, `?`, is an end whose label is not shown. It is the other end of a label that appears once, or two of
them make a line of their own. Such a line is labeled after its first end: `?3` for the third in reading order.
"""

from collections.abc import Sequence
from itertools import count
from typing import Self

from rizume.engine.bits import bits, contains, mask_of
from rizume.engine.errors import InputError, ProofError, quoted, unknown
from rizume.engine.rules.rule import FULL, NOTHING_ASSUMED, UNIQUE
from rizume.engine.translatable import joined, tr
from rizume.puzzles.numberlink.grid import grid_of
from rizume.puzzles.numberlink.stack import stack_of

RULE_SETS = ("classic", "fill", "flow")
LONGEST_SIDE = 64
MOST_PAIRS = 400
MOST_HIDDEN = 100
UNUSED = 0
HIDDEN = "?"


class LinkBoard:
    """Labels are numbered from 1; `names` has what the user called them, and `pairs` their two cells.

    A label whose other end is hidden has just one cell there.
    """

    def __init__(self, height: int, width: int, pairs: dict[str, Sequence[int]], rules: str = "classic") -> None:
        if rules not in RULE_SETS:
            raise unknown(tr("rule set"), str(rules), RULE_SETS, "--rules")
        self.grid = grid_of(height, width)
        self.rules = rules
        hidden = pairs.get(HIDDEN, ())
        self.hidden = mask_of(hidden)
        pairs = {name: cells for name, cells in pairs.items() if name != HIDDEN}
        #: The labels that the clues show. Those of lines between hidden clues follow them.
        self.shown = range(1, len(pairs) + 1)
        if len(hidden) > sum(len(cells) == 1 for cells in pairs.values()):
            pairs |= {f"{HIDDEN}{number}": [cell] for number, cell in enumerate(hidden[:-1], 1)}
        self.stack = stack_of(self.grid, len(pairs) + 1)
        self.names, self.pairs = ["0", *pairs], [(), *pairs.values()]
        self.labels = range(1, len(self.names))
        self.clues = self.hidden | mask_of(cell for pair in self.pairs for cell in pair)
        #: As a stack: the first clue of every label.
        self.first_ends = mask_of(label * self.grid.area + self.pairs[label][0] for label in self.labels)
        #: The number of the first candidate that is no link.
        self.base = 2 * self.grid.area
        #: What it takes to say that every cell is used.
        self.filling = FULL if rules == "classic" else NOTHING_ASSUMED
        #: What it takes to say that no line runs beside itself. Under `fill` nothing will do.
        self.tautness = {"classic": UNIQUE, "flow": NOTHING_ASSUMED}.get(rules)

    @classmethod
    def from_rows(cls, rows: Sequence[Sequence[str]], rules: str = "classic") -> Self:
        """From rows of equal length, with an empty text for a blank. A pair of signs or of zeros gets a number."""
        height = len(rows)
        width = len(rows[0]) if rows else 0
        check_size(height, width)
        places: dict[str, list[int]] = {}
        for cell, name in enumerate(name for row in rows for name in row):
            if name:
                places.setdefault(name, []).append(cell)
        _check_pairs(places, height, width)
        spare = (name for name in map(str, count(1)) if name not in places)
        pairs = {name if _can_stay(name) else next(spare): cells for name, cells in places.items()}
        return cls(height, width, {name: pairs[name] for name in sorted(pairs, key=lambda n: (len(n), n))}, rules)

    def is_clue(self, cell: int) -> bool:
        return contains(self.clues, cell)

    def is_filled(self, trust: frozenset[str]) -> bool:
        """Whether a step may rely on it that every cell is used."""
        return self.filling <= trust

    def is_taut(self, trust: frozenset[str]) -> bool:
        """Whether a step may rely on it that no line runs beside itself."""
        return self.tautness is not None and self.tautness <= trust

    def far_ends(self, label: int) -> int:
        """The cells at which this label's line may end, when it starts at its first clue."""
        first, *second = self.pairs[label]
        if second:
            return mask_of(second)
        if label in self.shown:
            return self.hidden
        up_to_first = (2 << first) - 1
        return self.hidden & ~up_to_first

    @property
    def written(self) -> dict[int, str]:
        """What each clue shows."""
        shown = {cell: self.names[label] for label in self.shown for cell in self.pairs[label]}
        return shown | dict.fromkeys(bits(self.hidden), HIDDEN)

    def candidate(self, label: int, cell: int) -> int:
        return self.base + label * self.grid.area + cell

    def label_and_cell(self, candidate: int) -> tuple[int, int]:
        return divmod(candidate - self.base, self.grid.area)

    def stacked(self, candidates: int) -> int:
        """Those that are labels of cells, as a stack."""
        return candidates >> self.base

    def on(self, label: int, cells: int) -> int:
        """The candidates that give these cells this label."""
        return cells << self.base + label * self.grid.area

    def anything_on(self, cells: int) -> int:
        return self.stack.spread(cells) << self.base

    def cells_of(self, label: int, candidates: int) -> int:
        return candidates >> self.base + label * self.grid.area & self.grid.cells

    def label(self, name: str) -> int:
        if name not in self.names:
            raise ProofError(tr("this puzzle has no label {name}", name=quoted(name)))
        return self.names.index(name)


def _can_stay(name: str) -> bool:
    return name == HIDDEN or (name.isalnum() and name != "0")


def check_size(height: int, width: int) -> None:
    if not height * width:
        raise InputError(tr("the board has no cells"), tr("Give at least one row"))
    if max(height, width) > LONGEST_SIDE:
        remedy = tr("The limit is {side}×{side}", side=LONGEST_SIDE)
        raise InputError(tr("the board has {height:,} rows and {width:,} columns", height=height, width=width), remedy)


def _check_pairs(places: dict[str, list[int]], height: int, width: int) -> None:
    def fault(name: str) -> str:
        cells = [grid_of(height, width).name(cell) for cell in places[name]]
        label = quoted(name)
        listed = ", ".join(cells if len(cells) <= 5 else [*cells[:5], "…"])
        if len(cells) == 1:
            return tr("the label {label} appears once, at {cell}", label=label, cell=listed)
        return tr("the label {label} appears {count} times, at {cells}", label=label, count=len(cells), cells=listed)

    hidden = len(places.get(HIDDEN, ()))
    shown = {name: len(cells) for name, cells in places.items() if name != HIDDEN}
    if odd := [name for name, times in shown.items() if times > 2 or (times == 1 and not hidden)]:
        more = tr("and {count} more are not pairs", count=len(odd) - 3) if len(odd) > 3 else ""
        raise InputError(joined([*map(fault, odd[:3]), more], "; "), tr("Each label must appear exactly twice"))
    if not places:
        raise InputError(tr("the board has no labels"), tr("Give at least one pair"))
    lone = list(shown.values()).count(1)
    if lone > hidden or (hidden - lone) % 2:
        cause = tr("the clues do not pair off: {lone} labels appear once, and {hidden} are ?", lone=lone, hidden=hidden)
        raise InputError(cause, tr("Give a ? for each such label, and any others two by two"))
    if hidden > MOST_HIDDEN:
        raise InputError(tr("the board has {count} ? clues", count=hidden), tr("The limit is {most}", most=MOST_HIDDEN))
    pairs = len(shown) + (hidden - lone) // 2
    if pairs > MOST_PAIRS:
        raise InputError(tr("the board has {count} pairs", count=pairs), tr("The limit is {most}", most=MOST_PAIRS))
