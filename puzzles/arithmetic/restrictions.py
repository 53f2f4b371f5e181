"""The rules that conditions stand for."""

from abc import abstractmethod
from collections.abc import Sequence

from rizume.engine.bits import mask_of, union
from rizume.engine.message import Message
from rizume.engine.model.encoding import Model
from rizume.engine.model.state import State
from rizume.engine.rules.rule import Rule
from rizume.puzzles.arithmetic.conditions import DIGITS, EVERY, HIDDEN, Among, Condition, Less, Once
from rizume.puzzles.arithmetic.layout import BLANK
from rizume.puzzles.arithmetic.numbers import Variable, first_open
from rizume.puzzles.arithmetic.phrases import among

SUBJECTS = {BLANK: "blanks", EVERY: "every", HIDDEN: "hidden"}


def said(condition: Condition) -> Message:
    if isinstance(condition, Less):
        return Message("where.less", condition._asdict())
    if not isinstance(condition, Among | Once):
        return Message("where.lone-zero")
    sort = SUBJECTS.get(condition.subject)
    if isinstance(condition, Once):
        return Message(f"where.{'once' if condition.digits else 'different'}-{sort}", {"digits": condition.digits})
    others = [digit for digit in DIGITS if digit not in condition.digits]
    subject = Message(f"where.{sort}") if sort else condition.subject
    if len(others) == 1:
        return Message("where.not", {"it": subject, "digit": others[0]})
    return Message("where.among", {"it": subject, "digits": among(condition.digits)})


class Restriction(Rule):
    def __init__(self, number: int, condition: Condition, variables: Sequence[Variable]) -> None:
        self.variables = variables
        self.stated = said(condition)
        says = Message("rule.where", {"condition": self.stated})
        super().__init__(f"where:{number}", union(variable.scope for variable in variables), says)

    @abstractmethod
    def allowed(self, live: int) -> list[tuple[Variable, int]]:
        """Each variable with the choice that the condition leaves it."""

    def broken(self, state: State) -> bool:
        return not all(variable.choice(state.live) & choice for variable, choice in self.allowed(state.live))

    def undecided(self, state: State) -> int:
        loose = [variable for variable, choice in self.allowed(state.live) if variable.choice(state.live) & ~choice]
        return first_open([*loose, *self.variables], state.open)


class Allowed(Restriction):
    """Each of the variables is one of the condition's digits."""

    def __init__(self, number: int, condition: Among | Once, variables: Sequence[Variable]) -> None:
        super().__init__(number, condition, variables)
        self.choice = mask_of(condition.digits)

    def allowed(self, live: int) -> list[tuple[Variable, int]]:
        return [(variable, self.choice) for variable in self.variables]

    def encode(self, model: Model) -> None:
        for variable in self.variables:
            model.clause(model.literals(variable.candidates(self.choice)))


class Ordered(Restriction):
    """The first of two variables is the smaller."""

    def allowed(self, live: int) -> list[tuple[Variable, int]]:
        small, large = self.variables
        least = min(small.values(live), default=9)
        most = max(large.values(live), default=0)
        return [(small, mask_of(range(most))), (large, mask_of(range(least + 1, 10)))]

    def encode(self, model: Model) -> None:
        small, large = self.variables
        for digit in DIGITS:
            model.clause([-small.literal(digit), *map(large.literal, range(digit + 1, 10))])
