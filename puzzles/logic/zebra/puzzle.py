"""A zebra puzzle: names in categories, each name in one of a row of positions, and clues about those."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, Self

from rizume.engine.bits import lowest, mask_of
from rizume.engine.message import Message
from rizume.engine.model.groups import Groups
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.model.state import State
from rizume.engine.rules.rule import Clause, Rule
from rizume.puzzles.common import document
from rizume.puzzles.logic.evaluation import variables
from rizume.puzzles.logic.syntax import spelled
from rizume.puzzles.logic.written_clue import WrittenClue
from rizume.puzzles.logic.zebra import numbering
from rizume.puzzles.logic.zebra.clue import ZebraClue
from rizume.puzzles.logic.zebra.phrases import FORMS


class Zebra(Puzzle):
    """A candidate is a name in a position. A category with a name for every position is *full*."""

    kind = "logic"

    def __init__(
        self,
        positions: int,
        categories: Mapping[str, Sequence[str]],
        written: Sequence[WrittenClue],
        numbered_by: str | None = None,
    ) -> None:
        self.positions: int = positions
        self.categories = categories
        self.written = written
        #: The category that numbers the rows of a grid with no order.
        self.numbered_by = numbered_by
        self.members = [name for names in categories.values() for name in names]
        self.size = len(self.members) * positions

    def parts(self, candidate: int) -> tuple[str, str]:
        name, position = divmod(candidate, self.positions)
        return self.members[name], str(position + 1)

    @cached_property
    def places(self) -> dict[str, int]:
        """The candidates of each name."""
        return {name: (1 << self.positions) - 1 << n * self.positions for n, name in enumerate(self.members)}

    def placed(self, name: str, position: int) -> int:
        """The candidate of a name in a position, counted from 0."""
        return lowest(self.places[name]) + position

    def box(self, category: str, position: int) -> int:
        """The candidates of a category in a position."""
        return mask_of(self.placed(name, position) for name in self.categories[category])

    @cached_property
    def groups(self) -> Groups:
        rules = [Clause(f"name:{name}", Message("rule.name", {"name": name}), its) for name, its in self.places.items()]
        optional = []
        for category, names in self.categories.items():
            for position in range(self.positions):
                if len(names) == self.positions:
                    says = Message("rule.position", {"category": category, "position": position + 1})
                    rules.append(Clause(f"position:{position + 1}:{category}", says, self.box(category, position)))
                else:
                    optional.append(self.box(category, position))
        return Groups(self.size, rules, optional)

    @cached_property
    def clues(self) -> list[ZebraClue]:
        return [
            ZebraClue(number, written, [self.places[name] for name in variables(written.tree)], self.groups.rivals)
            for number, written in enumerate(self.written, 1)
        ]

    @cached_property
    def spare_rows(self) -> list[Clause]:
        return numbering.spare_rows(self, self.numbered_by) if self.numbered_by else []

    @property
    def constraints(self) -> list[Rule]:
        first_rows = [numbering.first_rows(self, self.numbered_by)] if self.numbered_by else []
        return [*self.clues, *first_rows, *self.spare_rows]

    @property
    def blank(self) -> State[Self]:
        """The numbering of the rows is part of the empty grid, and no clue."""
        return super().blank.after(numbering.numbered(self, self.numbered_by)) if self.numbered_by else super().blank

    @cached_property
    def start(self) -> State[Self]:
        return self.blank

    @property
    def clue_candidates(self) -> int:
        return 0

    @property
    def clue_rules(self) -> list[ZebraClue]:
        return self.clues

    def write(self, solution: int | None = None) -> str:
        clues: list[Any] = [clue.as_yaml() for clue in self.written]
        if solution is not None:
            clues = [f"{spelled(name)} == {position}" for name, position in self.as_values(solution).items()]
        categories = {category: list(names) for category, names in self.categories.items()}
        return document.write(self, positions=self.positions, categories=categories, clues=clues)

    @property
    def position_fields(self) -> dict[str, Any]:
        if not self.numbered_by:
            return {}
        return {"numbering": "first" if self.numbered_by == next(iter(self.categories)) else "largest"}

    def with_position(self, record: Mapping[str, Any]) -> Self:
        """In a record that names no numbering, each order of the rows is a solution of its own."""
        if not self.numbered_by or "numbering" in record:
            return self
        ordered = type(self)(self.positions, self.categories, self.written)
        ordered.title = self.title
        return ordered

    def say(self, form: str, thing: Any) -> Any:
        return FORMS[form](self, thing) if form in FORMS else super().say(form, thing)
