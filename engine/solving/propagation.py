"""Asking the kernel what a puzzle's rules force, and why, in terms of states and masks."""

import threading
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from rizume.engine.bits import bits, mask_of, union
from rizume.engine.clock import tick
from rizume.engine.model.proof import Inference
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.model.state import State
from rizume.engine.rules.graph import GraphRule
from rizume.engine.rules.rule import Rule, scope_of
from rizume.engine.solving.flat import NONE, fact_of, flatten, kernel_for, literal_of, load

#: A candidate, and whether it is supposed to hold.
Supposition = tuple[int, bool]
MOST_TOGETHER = 400  # open candidates; the search takes a frame of the stack for each


class Refutation(NamedTuple):
    """The inferences that lead from a supposition to a broken rule, and no others."""

    inferences: Sequence[Inference]
    breaks: Rule


def _masks(literals: Iterable[int]) -> tuple[int, int]:
    """What is set, and what is removed."""
    set = remove = 0
    for literal in literals:
        if literal & 1:
            set |= 1 << (literal >> 1)
        else:
            remove |= 1 << (literal >> 1)
    return set, remove


class Propagation:
    """The kernel, with a puzzle's groups and these rules. One that it cannot take is asked for its `broken`."""

    def __init__(self, puzzle: Puzzle, rules: Iterable[Rule]) -> None:
        self.puzzle = puzzle
        flats = [(rule, flatten(rule, puzzle.size)) for rule in rules]
        known = [(rule, flat) for rule, flat in flats if flat]
        self._known = [rule for rule, _ in known]
        self._others = [rule for rule, flat in flats if not flat]
        self._numbers = {rule.name: number for number, rule in enumerate(self._known)}
        self._kernel = kernel_for(puzzle.size, puzzle.groups, known)
        #: The state that the kernel is in, and whether propagated; None while it works, since it may be interrupted.
        self._position: tuple[State, bool] | None = None

    def forced(self, state: State, rule: Rule) -> Inference:
        """What one rule decides by itself. A broken one decides nothing."""
        return self.revised(state, rule) or Inference(rule)

    def revised(self, state: State, rule: Rule) -> Inference | None:
        """The same, but None for a broken one."""
        if rule.name not in self._numbers:
            if rule in self._others:
                return _forced_by_check(state, rule)
            return Propagation(self.puzzle, [rule]).revised(state, rule)  # a lemma
        self._take(state, propagated=False)
        literals = self._kernel.forced_by(self._numbers[rule.name])
        self._position = state, False
        return None if literals is None else Inference(rule, *_masks(literals))

    def premises(self, state: State, rule: Rule, candidate: int, holds: bool) -> int:
        """Decided candidates that are enough for the rule to force this one, with none to spare."""
        if rule.name not in self._numbers:
            return rule.scope & ~state.open
        self._vet(candidate)
        self._take(state, propagated=False)
        needed = self._kernel.reason(self._numbers[rule.name], literal_of(candidate, holds), NONE)
        self._position = state, False
        return mask_of(needed)

    def first_broken(self, state: State) -> Rule | None:
        """As `Puzzle.broken_in`, and far quicker for many rules."""
        self._take(state, propagated=False)
        number = self._kernel.first_broken()
        self._position = state, False
        return self._first_broken_other(state) if number == NONE else self._known[number]

    def together(self, state: State, rules: Sequence[Rule]) -> tuple[int, int]:
        """What is set and what is removed in every way to meet a few rules. Nothing, if there is no way."""
        candidates = bits(scope_of(rules) & state.open)
        if len(candidates) > MOST_TOGETHER or any(rule.name not in self._numbers for rule in rules):
            return 0, 0
        self._take(state, propagated=False)
        return _masks(self._kernel.together([self._numbers[rule.name] for rule in rules], candidates))

    def closure(self, state: State) -> State | None:
        """With all that the kernel's rules force. None if one of them breaks."""
        if not self._take(state, propagated=True):
            return None
        return self._reached(state)

    def closure_supposing(self, state: State, candidate: int, holds: bool) -> State | None:
        """The same with one more fact. That is quick if the state is the last closure that was asked for."""
        self._vet(candidate)
        if not self._take(state, propagated=True):
            return None
        if not self._kernel.suppose(literal_of(candidate, holds)) or self._kernel.propagate() != NONE:
            return None
        return self._reached(state)

    def _reached(self, state: State) -> State:
        """With all that the kernel has propagated. It is then in that state, unless the bookkeeping has added more."""
        set, remove = _masks(self._kernel.literals())
        reached = state.after(set, remove)
        if reached.open == state.open & ~set & ~remove:
            self._position = reached, True
        return reached

    def count_decided(self, state: State, candidate: int, holds: bool) -> int:
        """How many candidates a supposition decides, until propagation ends or a rule breaks."""
        self._vet(candidate)
        if not self._take(state, propagated=True):
            return 0
        kernel = self._kernel
        length = kernel.length
        kernel.suppose(literal_of(candidate, holds))
        kernel.propagate()
        decided = kernel.length - length
        kernel.undo(length)
        self._position = state, True
        return decided

    def soonest_doomed(self, state: State, suppositions: Sequence[Supposition]) -> list[Supposition]:
        """Some after which the kernel's rules break, the quickest first. Whole graphs are asked only if need be."""
        for candidate, _ in suppositions:
            self._vet(candidate)
        if not self._take(state, propagated=True):
            return list(suppositions)
        literals = [literal_of(candidate, holds) for candidate, holds in suppositions]
        found = self._kernel.sweep(literals, False)
        if not found and self._has_graphs:
            found = self._kernel.sweep(literals, True)
        self._position = state, True
        return [fact_of(literal) for _, literal in sorted(found)]

    def probed(self, state: State) -> State | None:
        """The closure, less every supposition that propagation refutes. It is for counting, and gives no reasons."""
        here = self.closure(state)
        while here:
            doomed = self.soonest_doomed(here, [(each, holds) for each in bits(here.open) for holds in (True, False)])
            if not doomed:
                break
            here = here.after(*_masks(literal_of(candidate, not holds) for candidate, holds in doomed))
            here = None if here.clashes else self.closure(here)
        return here

    @cached_property
    def _has_graphs(self) -> bool:
        return any(isinstance(rule, GraphRule) for rule in self._known)

    def near(self, candidates: int) -> int:
        """Those that share a rule with one of these. In a graph, those of the nodes and edges beside them."""
        return union(self._neighbors[candidate] for candidate in bits(candidates))

    @cached_property
    def _neighbors(self) -> list[int]:
        neighbors = [0] * self.puzzle.size
        for rule in self._known:
            scopes = rule.neighborhoods() if isinstance(rule, GraphRule) else [rule.scope]
            for scope in scopes:
                for candidate in bits(scope):
                    neighbors[candidate] |= scope
        return neighbors

    def doomed(self, state: State, suppositions: Iterable[Supposition]) -> Iterator[Supposition]:
        """Those after which propagation breaks a rule."""
        kernel = self._kernel
        for candidate, holds in suppositions:
            self._vet(candidate)
            if not self._take(state, propagated=True):
                yield candidate, holds
                continue
            length = kernel.length
            possible = kernel.suppose(literal_of(candidate, holds)) and not self._broken(state)
            kernel.undo(length)
            self._position = state, True
            if not possible:
                yield candidate, holds

    def refutation(self, state: State, candidate: int, holds: bool) -> Refutation | None:
        """How supposing an open candidate breaks a rule, if propagation shows that."""
        self._vet(candidate)
        self._take(state, propagated=False)
        kernel = self._kernel
        kernel.suppose(literal_of(candidate, holds))
        rule = self._broken(state)
        if not rule:
            return None
        number = self._numbers.get(rule.name)
        wanted = bits(rule.scope) if number is None else kernel.reason(number, NONE, 0)
        inferences: list[Inference] = []
        here = state.supposing(candidate, holds)
        for cause, run in groupby(kernel.slice(wanted), key=itemgetter(1)):
            literals = [literal for literal, _ in run]
            for inference in self._at_a_time(here, self._known[cause], literals):
                inferences.append(inference)
                here = here.after(inference.set, inference.remove)
        return Refutation(inferences, rule)

    @staticmethod
    def _at_a_time(state: State, rule: Rule, literals: Sequence[int]) -> list[Inference]:
        """A rule's run as one inference, unless a later literal of it rests on an earlier one."""
        later = map(fact_of, literals[1:])
        if all(rule.broken(state.supposing(candidate, not holds)) for candidate, holds in later):
            return [Inference(rule, *_masks(literals))]
        return [Inference(rule, *_masks([literal])) for literal in literals]

    def _vet(self, candidate: int) -> None:
        if not 0 <= candidate < self.puzzle.size:
            raise IndexError(candidate)

    def _take(self, state: State, propagated: bool) -> bool:
        """Put the kernel in this state. False if propagating it breaks a rule."""
        position = self._position
        self._position = None
        if position == (state, propagated):
            return True
        load(self._kernel, state)
        return not propagated or self._kernel.propagate() == NONE

    def _broken(self, state: State) -> Rule | None:
        number = self._kernel.propagate()
        if number != NONE:
            return self._known[number]
        if not self._others:
            return None
        return self._first_broken_other(state.after(*_masks(self._kernel.literals())))

    def _first_broken_other(self, state: State) -> Rule | None:
        """Of the rules that the kernel does not know."""
        return next((rule for rule in self._others if rule.broken(state)), None)


def _forced_by_check(state: State, rule: Rule) -> Inference | None:
    if rule.broken(state):
        return None
    set = remove = 0
    for candidate in bits(rule.scope & state.open):
        tick()
        if rule.broken(state.supposing(candidate, True)):
            remove |= 1 << candidate
        elif rule.broken(state.supposing(candidate, False)):
            set |= 1 << candidate
    return Inference(rule, set, remove)


class _Latest(threading.local):
    """Each thread has its own kernel, and only for the puzzle in hand."""

    propagation: Propagation | None = None
    trust: frozenset[str] = frozenset()


_latest = _Latest()


def propagation_of(state: State) -> Propagation:
    """Of all the puzzle's rules that may be used in this state."""
    found = _latest.propagation
    if found is None or found.puzzle is not state.puzzle or _latest.trust != state.trust:
        rules = [rule for rule in state.puzzle.rules.values() if rule.assumes <= state.trust]
        found = Propagation(state.puzzle, rules)
        _latest.propagation = found
        _latest.trust = state.trust
    return found
