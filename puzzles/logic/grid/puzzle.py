"""A logic grid: which names of some categories go together, and which value of each attribute they have."""

import json
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import combinations
from typing import Any, Self, cast

from rizume.engine.bits import bits, lowest, union
from rizume.engine.errors import ProofError, quoted
from rizume.engine.late import OnDemand
from rizume.engine.message import Message
from rizume.engine.model.groups import Groups
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.model.state import State, per_state
from rizume.engine.rules.rule import Clause, Rule
from rizume.engine.translatable import tr
from rizume.puzzles.common import document
from rizume.puzzles.logic.grid.clue import GridClue
from rizume.puzzles.logic.grid.links import GridLink, thirds
from rizume.puzzles.logic.grid.phrases import FORMS
from rizume.puzzles.logic.grid.staircase import Staircase
from rizume.puzzles.logic.syntax import SIGNS
from rizume.puzzles.logic.written_clue import WrittenClue
from rizume.puzzles.logic.zebra.puzzle import Zebra


class LogicGrid(Puzzle):
    """A candidate is a box of the staircase, such as `job(Bob)=pilot`."""

    kind = "logic"
    wording_style = "grid"

    def __init__(self, staircase: Staircase, written: Sequence[WrittenClue], in_positions: Zebra | None = None) -> None:
        self.staircase = staircase
        self.written = written
        #: The same text as a zebra puzzle, if it can be read as one.
        self.in_positions = in_positions
        self.size = staircase.size

    def parts(self, candidate: int) -> tuple[str, str]:
        return self.staircase.parts(candidate)

    @cached_property
    def groups(self) -> Groups:
        rules = [
            Clause(f"name:{self.staircase.variable(item, category)}", self._has_one(item, category), line)
            for item, lines in enumerate(self.staircase.lines)
            for category, line in enumerate(lines)
            if line and not self.staircase.repeats(item)
        ]
        return Groups(self.size, rules)

    def _has_one(self, item: int, category: int) -> Message:
        fields = {"item": item, "line": (item, category), "category": self.staircase.categories[category].name}
        return Message("rule.line", fields)

    @cached_property
    def clues(self) -> list[GridClue]:
        return [GridClue(number, written, self.staircase) for number, written in enumerate(self.written, 1)]

    @cached_property
    def links(self) -> Mapping[int, Mapping[int, GridLink]]:
        """By candidate, and then by the third category."""
        return OnDemand(self._links_of)

    def _links_of(self, candidate: int) -> dict[int, GridLink]:
        return {
            third: GridLink(self.staircase, candidate, third)
            for third in thirds(self.staircase, *self.staircase.pairs[candidate])
        }

    def link(self, one: int, other: int, third: int) -> GridLink:
        return self.links[lowest(self.staircase.boxes[one][other])][third]

    @property
    def constraints(self) -> list[Rule]:
        return [*self.clues, *(link for candidate in range(self.size) for link in self.links[candidate].values())]

    def broken_in(self, state: State[Self]) -> Rule | None:
        """Only a ticked box can have a broken link."""
        if state.empty:
            return self.groups.rules[self.groups.flagged(state.empty)[0]]
        if clue := next((clue for clue in self.clues if clue.broken(state)), None):
            return clue
        possible = partners(state)
        masks = self.staircase.item_masks
        for candidate in bits(state.held):
            one, other = self.staircase.pairs[candidate]
            for third, link in self.links[candidate].items():
                if not possible[one] & possible[other] & masks[third]:
                    return link
        return None

    @cached_property
    def start(self) -> State[Self]:
        return self.blank

    @property
    def clue_rules(self) -> list[GridClue]:
        return self.clues

    def rows_of(self, ticks: int) -> list[list[int]]:
        """The items that are ticked against each name of the first category, with that name."""
        ticked = self.staircase.partners(ticks)
        return [[item, *bits(ticked[item])] for item in self.staircase.items[0]]

    def ticks_of(self, rows: Sequence[Sequence[int]]) -> int:
        """Every box between two items of one row."""
        return union(self.staircase.boxes[one].get(other, 0) for row in rows for one, other in combinations(row, 2))

    def as_values(self, solution: int) -> dict[str, str]:
        """Each name with the number of its row, and each attribute of the first category with its value."""
        staircase = self.staircase
        numbers = {}
        values = {}
        for number, row in enumerate(self.rows_of(solution), 1):
            implied = [item for item in row if staircase.category(item).implied]
            position = staircase.names[implied[0]] if implied else str(number)
            for item in row:
                if staircase.repeats(item):
                    values[staircase.variable(row[0], staircase.category_of[item])] = staircase.names[item]
                elif item not in implied:
                    numbers[item] = position
        return {staircase.keys[item]: numbers[item] for item in sorted(numbers)} | values

    def from_values(self, values: Mapping[str, str]) -> int:
        staircase = self.staircase
        rows: dict[str, list[int]] = {}
        for item in (item for category in staircase.proper for item in staircase.items[category]):
            implied = staircase.category(item).implied
            if not implied and staircase.keys[item] not in values:
                raise ProofError(tr("the solution has no row for {name}", name=quoted(staircase.keys[item])))
            rows.setdefault(staircase.names[item] if implied else values[staircase.keys[item]], []).append(item)
        for row in rows.values():
            for category in staircase.attributes:
                variable = staircase.variable(row[0], category)
                _, value = staircase.pairs[self.candidate(f"{variable}={values.get(variable)}")]
                row.append(value)
        return self.ticks_of(list(rows.values()))

    def write(self, solution: int | None = None) -> str:
        clues: list[Any] = [clue.as_yaml() for clue in self.written]
        if solution is not None:
            clues = [self._as_clue(first, item) for first, *others in self.rows_of(solution) for item in others]
        listed = [category for category in self.staircase.categories if not category.implied]
        return document.write(
            self,
            positions=self.staircase.rows if self.in_positions and solution is None else 0,
            categories={its.name: list(its.members) for its in listed if not its.repeats},
            attributes={its.name: list(its.members) for its in listed if its.repeats},
            called={its.name: its.called for its in listed if its.called},
            clues=clues,
        )

    def _as_clue(self, first: int, item: int) -> str:
        staircase = self.staircase
        category = staircase.category(item)
        name, heading, value = map(_spelled, (staircase.names[first], category.name, staircase.names[item]))
        if staircase.keys[first] != staircase.names[first]:
            name = f"{_spelled(staircase.categories[0].name)}({name})"
        return f"{heading}({name}) == {value}" if staircase.names[first] else f"{heading} == {value}"

    @property
    def position_fields(self) -> dict[str, Any]:
        return {"numbering": "first"} if self.in_positions else {}

    def with_position(self, record: Mapping[str, Any]) -> Self:
        """In a record that names no numbering, each order of the rows is a solution of its own."""
        if self.in_positions is None or "numbering" in record:
            return self
        self.in_positions.title = self.title
        return cast(Self, self.in_positions.with_position(record))

    def say(self, form: str, thing: Any) -> Any:
        return FORMS[form](self.staircase, thing) if form in FORMS else super().say(form, thing)


def _spelled(name: str) -> str:
    return name if name.isalnum() and name.lower() not in SIGNS else json.dumps(name, ensure_ascii=False)


@per_state
def partners(state: State[LogicGrid]) -> list[int]:
    """For each item, the items that it can still go with."""
    return state.puzzle.staircase.partners(state.live)
