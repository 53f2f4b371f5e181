"""A line that an automaton accepts."""

from __future__ import annotations

from collections import abc, defaultdict
from itertools import count
from typing import TYPE_CHECKING, Any, NamedTuple

from rizume.engine.bits import mask_of, union
from rizume.engine.clock import tick
from rizume.engine.rules.rule import Rule, vetted_mask

if TYPE_CHECKING:
    from rizume.engine.message import Message
    from rizume.engine.model.encoding import Model
    from rizume.engine.model.state import State


class Transition(NamedTuple):
    """A candidate leads from one node of the unrolled automaton to the next. Node 0 is the start."""

    source: int
    candidate: int
    target: int


class Sequence(Rule):
    """Read in order, the terms lead an automaton from `start` to a state that it `accepts`.

    A term maps each candidate of one group to its symbol. `move(state, symbol)` is the next state, or None to refuse.
    The automaton is unrolled at once into `layers`, the transitions of each term. The functions are not kept.
    """

    def __init__(
        self,
        name: str,
        says: Message,
        terms: abc.Sequence[abc.Mapping[int, Any]],
        start: abc.Hashable,
        move: abc.Callable[[Any, Any], abc.Hashable | None],
        accepts: abc.Callable[[Any], bool],
    ) -> None:
        super().__init__(name, union(vetted_mask(name, term) for term in terms), says)
        self.terms = terms
        self.layers: list[list[Transition]] = []
        numbers = count()
        nodes = {start: next(numbers)}
        for term in terms:
            tick()
            onward: dict[abc.Hashable, int] = defaultdict(numbers.__next__)
            layer = []
            for state, node in nodes.items():
                for candidate, symbol in term.items():
                    after = move(state, symbol)
                    if after is not None:
                        layer.append(Transition(node, candidate, onward[after]))
            self.layers.append(layer)
            nodes = onward
        self.nodes = next(numbers)
        self.ends = [node for state, node in nodes.items() if accepts(state)]
        self._drop_dead_ends()

    def _drop_dead_ends(self) -> None:
        useful = set(self.ends)
        for layer in reversed(self.layers):
            layer[:] = [each for each in layer if each.target in useful]
            useful = {each.source for each in layer}

    def broken(self, state: State) -> bool:
        live = state.live
        reached = {0}
        for layer in self.layers:
            reached = {target for source, candidate, target in layer if source in reached and live >> candidate & 1}
        return reached.isdisjoint(self.ends)

    def fits(self, groups: abc.Sequence[int]) -> bool:
        return all(mask_of(term) in groups for term in self.terms)

    def encode(self, model: Model) -> None:
        """A variable for each node and each transition. A node that is passed has one way in, and one way out."""
        passed: dict[int, int] = defaultdict(model.fresh)
        model.clause([passed[0]] if self.ends else [])
        for term, layer in zip(self.terms, self.layers, strict=True):
            tick()
            needs: dict[int, list[int]] = {candidate + 1: [] for candidate in term}
            for source, candidate, target in layer:
                taken = model.fresh()
                for literal in passed[source], candidate + 1, passed[target]:
                    model.clause([-taken, literal])
                    needs.setdefault(literal, []).append(taken)
            for literal, ways in needs.items():
                model.clause([-literal, *ways])
