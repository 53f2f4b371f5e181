"""What holds the blocks of a staircase together: two names that go together agree on every other category."""

from rizume.engine.message import Message
from rizume.engine.model.encoding import Model
from rizume.engine.model.state import State
from rizume.engine.rules.rule import Rule
from rizume.puzzles.logic.grid.cast import Cast


class Link(Rule):
    """If the candidate holds, some name of the third category goes with both of its names."""

    def __init__(self, cast: Cast, candidate: int, third: int) -> None:
        one, other = cast.pairs[candidate]
        self.box = 1 << candidate
        self._beside = [(cast.boxes[one][item], cast.boxes[other][item]) for item in cast.items[third]]
        self.lines = cast.lines[one][third] | cast.lines[other][third]
        category = cast.categories[third].name
        name = f"link:{cast.variable(one, cast.category_of[other])}={cast.names[other]}:{category}"
        says = Message("rule.link", {"box": self.box, "one": one, "other": other, "category": category})
        super().__init__(name, self.box | self.lines, says)

    def broken(self, state: State) -> bool:
        live = state.live
        return bool(state.held & self.box) and not any(live & one and live & other for one, other in self._beside)

    def undecided(self, state: State) -> int:
        return (self.lines if state.held & self.box else self.box) & state.open

    def encode(self, model: Model) -> None:
        for one, other in self._beside:
            model.clause([-self.box.bit_length(), -one.bit_length(), other.bit_length()])


def thirds(cast: Cast, one: int, other: int) -> list[int]:
    """The categories that both items have a line against."""
    among = cast.proper if cast.repeats(one) or cast.repeats(other) else range(len(cast.categories))
    return [category for category in among if category not in (cast.category_of[one], cast.category_of[other])]
