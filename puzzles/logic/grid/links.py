"""What holds the blocks of a staircase together: two names that go together agree on every other category."""

from rizume.engine.message import Message
from rizume.engine.model.encoding import Model
from rizume.engine.model.state import State
from rizume.engine.rules.rule import Rule
from rizume.puzzles.logic.grid.staircase import Staircase


class GridLink(Rule):
    """If the candidate holds, some name of the third category goes with both of its names."""

    def __init__(self, staircase: Staircase, candidate: int, third: int) -> None:
        one, other = staircase.pairs[candidate]
        self.box = 1 << candidate
        self._beside = [(staircase.boxes[one][item], staircase.boxes[other][item]) for item in staircase.items[third]]
        self.lines = staircase.lines[one][third] | staircase.lines[other][third]
        category = staircase.categories[third].name
        name = f"link:{staircase.variable(one, staircase.category_of[other])}={staircase.names[other]}:{category}"
        says = Message("rule.link", {"box": self.box, "one": one, "other": other, "category": category})
        super().__init__(name, self.box | self.lines, says)

    def broken(self, state: State) -> bool:
        live = state.live
        return bool(state.held & self.box) and not any(live & one and live & other for one, other in self._beside)

    def undecided(self, state: State) -> int:
        return (self.lines if state.held & self.box else self.box) & state.open

    def encode(self, model: Model) -> None:
        for one, other in self._beside:
            model.clause([*model.denials(self.box), *model.denials(one), *model.literals(other)])


def thirds(staircase: Staircase, one: int, other: int) -> list[int]:
    """The categories that both items have a line against."""
    among = staircase.proper if staircase.repeats(one) or staircase.repeats(other) else range(len(staircase.categories))
    return [
        category for category in among if category not in (staircase.category_of[one], staircase.category_of[other])
    ]
