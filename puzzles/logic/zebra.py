"""A zebra puzzle: names in categories, each name in one of a row of positions, and clues about those."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, Self

from rizume.engine.bits import bits, lowest, mask_of, several
from rizume.engine.groups import Groups
from rizume.engine.message import Listing, Message
from rizume.engine.puzzle import Puzzle
from rizume.engine.rule import Clause, Rule
from rizume.engine.state import State
from rizume.engine.step import Step
from rizume.puzzles.common import document
from rizume.puzzles.logic.clue import Clue, Grounds, Written
from rizume.puzzles.logic.formula import variables
from rizume.puzzles.logic.syntax import spelled


class Zebra(Puzzle):
    """A candidate is a name in a position. A category with a name for every position is *full*."""

    kind = "logic"

    def __init__(self, positions: int, categories: Mapping[str, Sequence[str]], written: Sequence[Written]) -> None:
        self.positions, self.categories, self.written = positions, categories, written
        self.cast = [name for names in categories.values() for name in names]
        self.size = len(self.cast) * positions

    def parts(self, candidate: int) -> tuple[str, str]:
        name, position = divmod(candidate, self.positions)
        return self.cast[name], str(position + 1)

    @cached_property
    def places(self) -> dict[str, int]:
        """The candidates of each name."""
        return {name: (1 << self.positions) - 1 << n * self.positions for n, name in enumerate(self.cast)}

    def box(self, category: str, position: int) -> int:
        """The candidates of a category in a position, counted from 0."""
        return mask_of(lowest(self.places[name]) + position for name in self.categories[category])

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
    def tables(self) -> list[Clue]:
        return [
            Clue(number, written, [self.places[name] for name in variables(written.tree)], self.groups.rivals)
            for number, written in enumerate(self.written, 1)
        ]

    @property
    def constraints(self) -> list[Rule]:
        return [*self.tables]

    @cached_property
    def start(self) -> State[Self]:
        return self.blank

    @property
    def clue_count(self) -> int:
        return len(self.written)

    def write(self, solution: int | None = None) -> str:
        clues: list[Any] = [{"rule": clue.rule, "text": clue.text} if clue.text else clue.rule for clue in self.written]
        if solution is not None:
            clues = [f"{spelled(name)} == {position}" for name, position in self.values(solution).items()]
        categories = {category: list(names) for category, names in self.categories.items()}
        return document.write(self, positions=self.positions, categories=categories, clues=clues)

    def notes(self, steps: Sequence[Step] | None = None) -> Sequence[Any]:
        cast = [f"{category}: {', '.join(names)}" for category, names in self.categories.items()]
        clues = [f"{number}. {clue.text or clue.rule}" for number, clue in enumerate(self.written, 1)]
        return cast + clues if steps is None else []

    def whereabouts(self, state: State[Self], step: Step) -> Any:
        """The position that a step fills, or else the clues that it reads."""
        rules = () if step.cases else step.because
        if step.set and (filled := [rule.says.args for rule in rules if "position" in rule.says.args]):
            return Message("hint.position", filled[0])
        if clues := [rule.quote for rule in rules if isinstance(rule, Clue)]:
            return Listing(clues)
        return super().whereabouts(state, step)

    def say(self, form: str, thing: Any) -> Any:
        """Adds a clue's `quote` and `gist`, its `effects` and their `grounds`, and the `ways` that are left to it."""
        if form == "quote":
            return thing.quote
        if form == "gist":
            return thing.written.gist(self.positions)
        if form == "grounds":
            return self._grounds(thing)
        if form == "effects":
            return Listing([self._effect(thing, name) for name in thing.clue.names if name & thing.gone], "sentences")
        if form == "ways":
            return Listing([f"({', '.join(self.values(way).values())})" for way in thing], "or")
        return super().say(form, thing)

    def _effect(self, grounds: Grounds, name: int) -> Message:
        """What a clue does to one of its names, and why."""
        gone, left = grounds.gone & name, grounds.live & name & ~grounds.gone
        result = self.say("are", left) if grounds.places else self.say("are-not", gone)
        return Message("effect", {"why": grounds._replace(gone=gone), "result": result})

    def _grounds(self, grounds: Grounds) -> Message:
        """For each name that matters: where it is, or else where it cannot be if that is shorter."""
        needed, facts = grounds.needed(), []
        for name in grounds.clue.names:
            if missing := needed & name:
                left = grounds.live & name
                shorter = several(left) and len(bits(missing)) < len(bits(left))
                facts.append(self.say("are-not", missing) if shorter else self.say("are", left))
        if not facts:
            return Message("grounds.none", {"positions": self.positions})
        return Message("grounds.some", {"facts": facts})
