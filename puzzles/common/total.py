"""What a Kakuro's run and a KenKen's cage have in common, so that the same techniques serve both."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from rizume.engine.kinds.spots import Spot
from rizume.engine.message import Message
from rizume.engine.model.state import State
from rizume.engine.rules.rule import Rule
from rizume.puzzles.common.digits import Combination


class Total(ABC):
    """Cells whose digits make a number together, such as a run or a cage."""

    says: Message
    spots: Sequence[Spot]
    rule: Rule
    #: Whether its rule knows by itself which of its cells must differ.
    is_exact = True

    @property
    def scope(self) -> int:
        return self.rule.scope

    @abstractmethod
    def combinations(self, state: State[Any]) -> Sequence[Combination]:
        """What its open cells can hold together, going by its filled ones alone. Empty if they are too many."""

    @abstractmethod
    def fitting(self, state: State[Any]) -> Sequence[Combination]:
        """Those that the candidates of its cells allow."""

    @abstractmethod
    def needs(self, state: State[Any]) -> Message:
        """A clause that says what its open cells must make."""

    @abstractmethod
    def spelled(self, state: State[Any], combination: Combination) -> Any:
        """As a calculation."""
