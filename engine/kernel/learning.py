"""A search for edges to draw, which learns a clause from each conflict. No technique can reach this module.

It guesses only edges. A clause's *glue* is the number of levels among its literals: the fewer, the more it is worth.
"""

from __future__ import annotations

from collections.abc import Sequence

from rizume.engine.clock import tick
from rizume.engine.kernel import spreading
from rizume.engine.kernel.activity import Activity
from rizume.engine.kernel.arrays import Ints, ints
from rizume.engine.kernel.spreading import Spreading

#: Clauses with no more glue are kept for good.
LASTING_GLUE = 2
#: And these for two sweeps after each use.
GOOD_GLUE = 6
#: The conflicts before a sweep.
SWEEP_AFTER = 1000
#: So many more, times the root of the sweeps so far.
SWEEP_GROWTH = 300
#: The conflicts for which a preference lasts. It helps to find a solution, and hinders a proof that there is none.
PREFERRING = 3000
#: How deep the reasons of a literal are followed, to see whether the clause can do without it.
DEEPEST = 60
#: What is known of a variable while a clause is learned.
MET, IMPLIED, NEEDED = 1, 2, 3


class Learning:
    def __init__(self, state: Spreading, patience: int) -> None:
        """After `patience` conflicts in all, it gives up as if there were no solution. With 0 it never does."""
        self._patience = patience
        self._state = state
        self._activity = Activity(state.edges + 1)
        #: By edge: 1 if a guess leaves it out. A guess repeats what the edge last was.
        self._shunned = ints(state.edges + 1)
        self._possible = True
        self._clause = Ints(16)
        self._mark = ints(state.variables)
        self._marked = Ints(16)
        self._level_stamp = ints(state.edges + 1)
        self._stamp = self._pending = self._conflicts = self._sweeps = 0
        self._next_sweep = SWEEP_AFTER
        self._preferring_until = 0
        self._recent_glue = self._usual_glue = 0.0

    def require(self, literals: Sequence[int]) -> None:
        """A clause on different edges: n says that edge n is drawn, and -n that it is not."""
        self._clause.size = 0
        for number in literals:
            if not 0 < abs(number) <= self._state.edges:
                raise ValueError("the graph has no such edge")
            literal = 2 * number if number > 0 else 1 - 2 * number
            if self._state.value[literal] > 0:
                return
            if self._state.value[literal] == 0:
                self._clause.append(literal)
        if self._clause.size:
            self._state.add(self._clause, 0)
        else:
            self._possible = False

    def label(self, node: int, label: int, holds: bool) -> None:
        """The node has the label, or it does not."""
        if not (0 <= node < self._state.nodes and 0 <= label < self._state.labels):
            raise ValueError("the graph has no such node or label")
        literal = self._state.has_label(node, label)
        if not self._state.force(literal if holds else literal ^ 1, -spreading.NEVER, spreading.NEVER):
            self._possible = False

    def prefer(self, drawn: list[int]) -> None:
        """For a while, guesses will agree with these edges, and leave out all others."""
        wanted = set(drawn)
        self._preferring_until = self._conflicts + PREFERRING
        for edge in range(self._state.edges + 1):
            self._shunned[edge] = edge not in wanted

    def solve(self) -> list[int] | None:
        """The drawn edges of some solution."""
        for edge in range(1, self._state.edges + 1):
            self._activity.offer(edge)
        try:
            if not self._search():
                return None
            return [edge for edge in range(1, self._state.edges + 1) if self._state.value[2 * edge] > 0]
        finally:
            self._state.back_to(0)

    def _search(self) -> bool:
        turns = 0
        since_restart = 0
        while self._possible:
            if turns == 0:
                tick()
            turns = (turns + 1) & 127
            if not self._state.propagate():
                if self._state.depth == 0:
                    self._possible = False
                else:
                    self._learn()
                    since_restart += 1
                    self._possible = self._conflicts != self._patience
            elif self._conflicts >= self._next_sweep:
                self._back_to(0)
                self._forget()
            elif since_restart > 1 and self._recent_glue > self._usual_glue:
                since_restart = 0
                self._back_to(0)
            elif not self._guess():
                return True
        return False

    def _guess(self) -> bool:
        """False if no edge is open."""
        while self._activity.size:
            edge = self._activity.take()
            if self._state.value[2 * edge] == 0:
                self._state.guess(2 * edge + self._shunned[edge])
                return True
        return False

    def _back_to(self, depth: int) -> None:
        for place in range(self._state.size_at(depth), self._state.size):
            variable = self._state.trail[place] >> 1
            if variable <= self._state.edges:
                self._activity.offer(variable)
                if self._conflicts >= self._preferring_until:
                    self._shunned[variable] = self._state.trail[place] & 1
        self._state.back_to(depth)

    # From a conflict to a clause

    def _learn(self) -> None:
        self._resolve()
        glue = self._shorten()
        self._reward_reasons()
        for n in range(self._marked.size):
            self._mark[self._marked.at[n]] = 0
        self._marked.size = 0
        self._back_to(self._second_deepest())
        self._state.add(self._clause, glue)
        self._activity.fade()
        self._conflicts += 1
        self._recent_glue += (glue - self._recent_glue) / 32
        self._usual_glue += (glue - self._usual_glue) / min(self._conflicts, 8192)

    def _resolve(self) -> None:
        """Replace literals of the deepest level by their reasons, until one is left. It comes first in the clause."""
        state = self._state
        self._clause.size = 1
        self._pending = 0
        self._meet(state.failed)
        self._meet_reason(state.conflict, state.second_conflict)
        place = state.size
        while True:
            place -= 1
            variable = state.trail[place] >> 1
            if self._mark[variable]:
                self._pending -= 1
                if self._pending == 0:
                    break
                self._meet_reason(state.reason[variable], state.second_reason[variable])
        self._clause.at[0] = state.trail[place] ^ 1

    def _meet_reason(self, reason: int, second: int) -> None:
        if reason < 0:
            self._meet(-reason)
            self._meet(second)
            return
        clauses = self._state.clauses
        first = reason + spreading.HEAD
        for place in range(first + 1, first + clauses.at[reason]):
            self._meet(clauses.at[place])
        glue = clauses.at[reason + spreading.GLUE]
        if glue > LASTING_GLUE:
            glue = min(glue, self._glue(clauses, first, first + clauses.at[reason]))
            clauses.at[reason + spreading.GLUE] = glue
            clauses.at[reason + spreading.CREDIT] = 2 if glue <= GOOD_GLUE else 1

    def _meet(self, literal: int) -> None:
        if self._notice(literal >> 1):
            if self._state.level[literal >> 1] == self._state.depth:
                self._pending += 1
            else:
                self._clause.append(literal)

    def _notice(self, variable: int) -> bool:
        """Mark and reward it. False if that is done, or if it holds whatever is guessed."""
        if self._mark[variable] == MET or self._state.level[variable] == 0:
            return False
        self._mark[variable] = MET
        self._marked.append(variable)
        if variable <= self._state.edges:
            self._activity.reward(variable)
        return True

    def _glue(self, literals: Ints, start: int, stop: int) -> int:
        """It stamps their levels."""
        self._stamp = (self._stamp + 1) & 0x3FFFFFFF
        glue = 0
        for place in range(start, stop):
            level = self._state.level[literals.at[place] >> 1]
            if self._level_stamp[level] != self._stamp:
                self._level_stamp[level] = self._stamp
                glue += 1
        return glue

    def _shorten(self) -> int:
        """Drop the literals that follow from the others. Returns the glue."""
        clause = self._clause
        glue = self._glue(clause, 0, clause.size)
        kept = 1
        for n in range(1, clause.size):
            if not self._reasons_follow(clause.at[n] >> 1, 0):
                clause.at[kept] = clause.at[n]
                kept += 1
        clause.size = kept
        return glue

    def _reasons_follow(self, variable: int, depth: int) -> bool:
        reason = self._state.reason[variable]
        if reason == 0 or depth > DEEPEST:
            return False
        if reason < 0:
            return self._follows(-reason, depth) and self._follows(self._state.second_reason[variable], depth)
        for place in range(reason + spreading.HEAD + 1, reason + spreading.HEAD + self._state.clauses.at[reason]):
            if not self._follows(self._state.clauses.at[place], depth):
                return False
        return True

    def _follows(self, literal: int, depth: int) -> bool:
        variable = literal >> 1
        level = self._state.level[variable]
        if level == 0:
            return True
        if not self._mark[variable]:
            if self._level_stamp[level] != self._stamp:
                return False
            self._mark[variable] = IMPLIED if self._reasons_follow(variable, depth + 1) else NEEDED
            self._marked.append(variable)
        return self._mark[variable] != NEEDED

    def _reward_reasons(self) -> None:
        """So the edge that brought a label gets its due."""
        for n in range(self._clause.size):
            variable = self._clause.at[n] >> 1
            if self._state.reason[variable] < 0:
                self._notice(-self._state.reason[variable] >> 1)
                self._notice(self._state.second_reason[variable] >> 1)

    def _second_deepest(self) -> int:
        """The level at which the clause forces its first literal. A literal of that level is put second."""
        clause = self._clause
        deepest = 0
        for n in range(1, clause.size):
            literal = clause.at[n]
            if self._state.level[literal >> 1] > deepest:
                deepest = self._state.level[literal >> 1]
                clause.at[n] = clause.at[1]
                clause.at[1] = literal
        return deepest

    def _forget(self) -> None:
        """Each learned clause pays a credit. Of those that have none, the best quarter stays."""
        clauses = self._state.clauses
        idle = []
        place = 1
        while place < clauses.size:
            if clauses.at[place + spreading.CREDIT]:
                clauses.at[place + spreading.CREDIT] -= 1
            elif clauses.at[place + spreading.GLUE] > LASTING_GLUE:
                idle.append((clauses.at[place + spreading.GLUE], clauses.at[place], place))
            place += spreading.HEAD + clauses.at[place]
        for _, _, place in sorted(idle)[len(idle) // 4 :]:
            clauses.at[place + spreading.GLUE] = -1
        self._state.sweep()
        self._sweeps += 1
        self._next_sweep = self._conflicts + SWEEP_AFTER + int(SWEEP_GROWTH * self._sweeps**0.5)
