"""What is known at one moment of a solve."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import wraps
from typing import TYPE_CHECKING, Any, Final, Generic, TypeVar, TypeVarTuple

if TYPE_CHECKING:
    import typing_extensions

    from rizume.engine.model.puzzle import Puzzle

    P_co = typing_extensions.TypeVar("P_co", bound="Puzzle", covariant=True, default="Puzzle")
else:  # the default is for type checkers alone, and typing_extensions is slow to import
    P_co = TypeVar("P_co", bound="Puzzle", covariant=True)
T = TypeVar("T")
Options = TypeVarTuple("Options")


class State(Generic[P_co]):
    """Immutable. `live` candidates are still possible, and the `held` ones among them are settled as true.

    `trust` is what a step may assume. `packed` repeats `live` by groups, and `empty` and `single` have the flags of the
    groups with no member left and with just one: see `Groups`.
    """

    __slots__ = ("empty", "held", "live", "memo", "packed", "puzzle", "single", "trust")

    def __init__(self, puzzle: P_co, live: int, held: int, trust: frozenset[str], packed: int = 0) -> None:
        self.puzzle: Final = puzzle
        self.live: Final = live
        self.held: Final = held
        self.trust: Final = trust
        self.packed: Final = packed
        self.empty, self.single = puzzle.groups.empty_and_single(packed) if packed else (0, 0)
        self.memo: Final[dict[object, Any]] = {}

    @property
    def open(self) -> int:
        """The candidates that are not decided yet."""
        return (self.live | self.held) ^ self.held

    @property
    def clashes(self) -> bool:
        """Whether some candidate has been both set and removed."""
        return self.held & self.live != self.held

    def after(self, set: int = 0, remove: int = 0) -> State[P_co]:
        """The state with these candidates decided, and the bookkeeping done."""
        return self.puzzle.settle(self, set, remove)

    def supposing(self, candidate: int, holds: bool) -> State[P_co]:
        return self.after(set=1 << candidate) if holds else self.after(remove=1 << candidate)

    def trusting(self, trust: frozenset[str]) -> State[P_co]:
        return State(self.puzzle, self.live, self.held, trust, self.packed)


def per_state(view: Callable[[State[P_co], *Options], T]) -> Callable[[State[P_co], *Options], T]:
    """Work a view of a state out once, however many techniques ask for it."""

    @wraps(view)
    def cached(state: State[P_co], *options: *Options) -> T:
        key = (view, options)
        if key not in state.memo:
            state.memo[key] = view(state, *options)
        found: T = state.memo[key]
        return found

    return cached


@per_state
def open_places(state: State) -> Sequence[int]:
    """For each group, which of its members are open: bit n for its nth member."""
    return state.puzzle.groups.open_places(state.packed)
