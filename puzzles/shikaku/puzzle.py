"""The rules, and how rectangles are named."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, Self

from rizume.engine.bits import bits, lowest, mask_of
from rizume.engine.errors import InputError
from rizume.engine.kinds.spots import Spot, spot_name
from rizume.engine.message import Listing, Message
from rizume.engine.model.groups import Groups
from rizume.engine.model.state import State
from rizume.engine.rules.rule import Clause, Rule
from rizume.engine.translatable import tr
from rizume.puzzles.common.geometry import Rect
from rizume.puzzles.common.pencil import Pencil
from rizume.puzzles.shikaku.rectangles import Rectangle, rectangles_for

#: Of all candidates together: how many there may be, and how many cells they may have.
MOST_RECTANGLES, MOST_CELLS = 20_000, 1_000_000
#: More of one number's rectangles are counted, and not named.
MOST_NAMED = 3


class Shikaku(Pencil):
    """A candidate is a rectangle that has one number and fits it. Each number has one, and so has each cell."""

    kind = "shikaku"

    def __init__(self, grid: Rect, clues: Mapping[Spot, int]) -> None:
        super().__init__(grid, clues)
        #: For each candidate: its rectangle, and the cell of its number.
        self.rectangles: list[Rectangle] = []
        self.owners: list[Spot] = []
        cells = 0
        for clue in self.clues:
            for rectangle in rectangles_for(clue, self.clues, grid):
                self.rectangles.append(rectangle)
                self.owners.append(clue)
                cells += rectangle.area
                if len(self.rectangles) > MOST_RECTANGLES or cells > MOST_CELLS:
                    cause = tr("the numbers allow so many rectangles that the puzzle is past the size limit")
                    raise InputError(cause, tr("Use smaller numbers, and fewer ? clues"))
        self.size = len(self.rectangles)

    def parts(self, candidate: int) -> tuple[str, str]:
        return self.rectangles[candidate].name, ""

    @cached_property
    def numbers(self) -> dict[Spot, Clause]:
        its: dict[Spot, list[int]] = {clue: [] for clue in self.clues}
        for candidate, clue in enumerate(self.owners):
            its[clue].append(candidate)
        return {clue: self._rule("clue", clue, candidates) for clue, candidates in its.items()}

    @cached_property
    def covers(self) -> dict[Spot, Clause]:
        """For each cell without a number."""
        its: dict[Spot, list[int]] = {spot: [] for spot in self.grid.spots}
        for candidate, rectangle in enumerate(self.rectangles):
            for spot in rectangle.spots:
                its[spot].append(candidate)
        return {
            spot: self._rule("cell", spot, candidates) for spot, candidates in its.items() if spot not in self.clues
        }

    def _rule(self, sort: str, spot: Spot, candidates: Sequence[int]) -> Clause:
        says = Message(f"rule.{sort}", {"cell": spot_name(spot), "spot": spot, "clue": self.clue_name(spot)})
        return Clause(f"{sort}:{spot_name(spot)}", says, mask_of(candidates))

    @cached_property
    def groups(self) -> Groups:
        """The cells are no groups: packed, they would make each state very large."""
        return Groups(self.size, list(self.numbers.values()), [rule.scope for rule in self.covers.values()])

    @cached_property
    def constraints(self) -> Sequence[Rule]:
        return list(self.covers.values())

    def broken_in(self, state: State[Self]) -> Rule | None:
        """The kernel would list every pair of rectangles that overlap, and only a what-if is worth that."""
        if state.empty:
            return super().broken_in(state)
        live = state.live
        return next((rule for rule in self.covers.values() if not rule.scope & live), None)

    def by_owner(self, candidates: int) -> dict[Spot, int]:
        return {self.owners[each]: self.numbers[self.owners[each]].scope & candidates for each in bits(candidates)}

    def sole_owner(self, candidates: int) -> Spot | None:
        """The number that all these belong to, if there is one."""
        clue = self.owners[lowest(candidates)]
        return None if candidates & ~self.numbers[clue].scope else clue

    def rectangles_in(self, candidates: int) -> list[Rectangle]:
        return [self.rectangles[candidate] for candidate in bits(candidates)]

    # Words

    def clue_name(self, spot: Spot) -> Message:
        return Message("clue-at", {"number": self.clue_text(spot), "cell": spot_name(spot)})

    def say(self, form: str, thing: Any) -> Any:
        if form not in ("are", "are-not"):
            return super().say(form, thing)
        facts = []
        for clue, its in self.by_owner(thing).items():
            denial = "cannot-take" if its.bit_count() <= MOST_NAMED else "loses"
            fields = {"clue": self.clue_name(clue), "boxes": Listing(self.names(its), "or"), "count": its.bit_count()}
            facts.append(Message("takes" if form == "are" else denial, fields))
        return Listing(facts, "clauses")
