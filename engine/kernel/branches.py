"""Suppositions, each followed breadth first through the groups, with what every consequence depends on.

A *fact* is "this candidate is off", numbered as the candidate, or "this candidate is on", numbered above all those.
The branches share one log. An *entry* in it is a fact with the entries that it follows from, or a knot that only
ties entries together, as a step taken inside a branch does.
"""

from __future__ import annotations

from typing import Any

from rizume.engine.clock import tick
from rizume.engine.kernel import bitset
from rizume.engine.kernel.arrays import Ints, flags, ints, masks
from rizume.engine.kernel.bitset import Mask
from rizume.engine.kernel.board import ALL, Board, Finding, Scan


class Log:
    """An entry's size is the number of facts that it depends on, as Sudoku Explainer counts it."""

    def __init__(self, room: int) -> None:
        self.count = 0
        self._room = room
        #: For a knot, -1.
        self.fact = Ints(room)
        #: For a fact that a group forced, that group. For the knot of a step, its number in `steps`. Otherwise -1.
        self.reason = Ints(room)
        self.first_parent = Ints(room)
        self.parent = Ints(room)
        #: No more than its size, and quick to know.
        self.least = Ints(room)
        self.steps: list[Finding] = []
        #: For each step: where the branch stood when it was found, and the sizes of the branch's steps before it.
        self.found_at = Ints(8)
        self.sizes_before = Ints(8)
        self.weighted = False
        self._mark = Ints(room)
        self._marks = 0
        self._known_size = Ints(room)
        self._waiting = Ints(64)
        self._counted = Ints(8)
        self._counts = 0

    def add(self, fact: int, reason: int) -> int:
        """An entry that follows from the parents appended since the last one."""
        longest = 0
        for n in range(self.first_parent.at[self.count], self.parent.size):
            longest = max(longest, self.least.at[self.parent.at[n]])
        return self._write(fact, reason, longest + 1 if fact >= 0 else longest)

    def add_removal(self, candidate: int, cause: int) -> int:
        self.parent.append(cause)
        return self._write(candidate, -1, self.least.at[cause] + 1)

    def _write(self, fact: int, reason: int, least: int) -> int:
        entry = self.count
        if entry + 1 >= self._room:
            self._grow()
        self.fact.at[entry] = fact
        self.reason.at[entry] = reason
        self.least.at[entry] = least
        self.first_parent.at[entry + 1] = self.parent.size
        self.count += 1
        return entry

    def _grow(self) -> None:
        self._room *= 3
        column: Ints
        for column in self.fact, self.reason, self.least, self.first_parent, self._mark, self._known_size:
            column.resize(self._room)

    def add_step(self, step: Finding, found_at: int, sizes_before: int) -> int:
        self.steps.append(step)
        self.found_at.append(found_at)
        self.sizes_before.append(sizes_before)
        self.weighted = self.weighted or step.size > 0
        while self._counted.size < sizes_before + step.size:
            self._counted.append(0)
        return self.add(-1, len(self.steps) - 1)

    def begin_count(self) -> None:
        """Before the sizes of several branches are added up. Shared facts count in each, but steps inside only once."""
        self._counts += 1

    def size(self, entry: int) -> int:
        if self.weighted:
            self.unmark()
            return self.mark(entry)
        if not self._known_size.at[entry]:
            first = self.first_parent.at[entry]
            if self.first_parent.at[entry + 1] == first + 1 and self.reason.at[entry] < 0:
                own = 1 if self.fact.at[entry] >= 0 else 0  # a knot is no fact
                self._known_size.at[entry] = self.size(self.parent.at[first]) + own
            else:
                self.unmark()
                self._known_size.at[entry] = self.mark(entry)
        return self._known_size.at[entry]

    def unmark(self) -> None:
        self._marks += 1

    def is_marked(self, entry: int) -> bool:
        return self._mark.at[entry] == self._marks

    def mark(self, entry: int) -> int:
        """Mark an entry and all that it depends on. Returns the size of those that were not marked yet."""
        waiting = self._waiting
        size = 0
        self._mark.at[entry] = self._marks
        waiting.append(entry)
        while waiting.size:
            waiting.size -= 1
            entry = waiting.at[waiting.size]
            if self.fact.at[entry] >= 0:
                size += 1
            elif self.reason.at[entry] >= 0:
                size += self._uncounted(self.reason.at[entry])
            for n in range(self.first_parent.at[entry], self.first_parent.at[entry + 1]):
                parent = self.parent.at[n]
                if self._mark.at[parent] != self._marks:
                    self._mark.at[parent] = self._marks
                    waiting.append(parent)
        return size

    def _uncounted(self, number: int) -> int:
        """The steps of each branch lie end to end on one ruler, and each unit of it counts once."""
        step: Finding = self.steps[number]
        size = 0
        for unit in range(self.sizes_before.at[number], self.sizes_before.at[number] + step.size):
            if self._counted.at[unit] != self._counts:
                self._counted.at[unit] = self._counts
                size += 1
        return size


class Branches:
    """All that start from one board, and use its groups from `first_group` on.

    Unless they are `dynamic`, a group forces its last member only if it has just two on that board.
    """

    def __init__(self, board: Board, first_group: int, dynamic: bool, inside: list[Scan]) -> None:
        self.first_group = first_group
        self.board = board
        wiring = self.board.wiring
        self.log = Log(40 * board.open_count + 16)
        self._size = wiring.size
        self._inside = inside
        self.count = 0
        #: For each branch: its first entry, which is its supposition, and the group that it empties, or -1.
        self.start = Ints(2 * board.open_count)
        self.start.append(0)
        self.clash = Ints(2 * board.open_count)
        #: For one that clashes: the entry of the group's last member, or -1. The branch's last entry has the others.
        self.clash_member = Ints(2 * board.open_count)
        self._watched = flags(wiring.groups)
        self._watch(dynamic)
        # The branch that is being followed. An entry from before its start stands for nothing.
        self._start = 0
        self._next = 0
        self._left = masks(wiring.groups)
        self._entry = ints(2 * wiring.size, -1)
        self._sizes = 0
        self._here = self.board.copy() if inside else board

    def _watch(self, dynamic: bool) -> None:
        for group in range(self.first_group, self.board.wiring.groups):
            members = bitset.count(self.board.left[group])
            self._watched[group] = members > 0 if dynamic else members == 2

    def follow(self, candidate: int, holds: bool, deep: bool) -> int:
        """A new branch, and its number. A `deep` one goes on with the scans inside, for as long as they find any."""
        if self.count & 63 == 63:
            tick()
        self._start = self._next = self.log.count
        self._sizes = 0
        self._left[:] = self.board.left
        self.clash.append(-1)
        self.clash_member.append(-1)
        if holds:
            self._switch_on(candidate, -1)
        else:
            self._entry[candidate] = self.log.add(candidate, -1)
        self._propagate()
        if deep and self._inside:
            self._deepen()
        self.start.append(self.log.count)
        self.count += 1
        return self.count - 1

    def _knows(self, fact: int) -> bool:
        return self._entry[fact] >= self._start

    def _switch_on(self, candidate: int, reason: int) -> None:
        log = self.log
        board = self.board
        wiring = board.wiring
        entry = log.add(self._size + candidate, reason)
        self._entry[self._size + candidate] = entry
        for seat in range(wiring.first_seat[candidate], wiring.first_seat[candidate + 1]):
            group = wiring.seat_group[seat]
            rivals = self._left[group] & ~wiring.seat_place[seat] if group >= self.first_group else 0
            while rivals:
                rival = wiring.member[wiring.first_member[group] + bitset.lowest(rivals)]
                rivals = bitset.rest(rivals)
                if not self._knows(rival):
                    self._entry[rival] = log.add_removal(rival, entry)
        for n in range(wiring.first_other[candidate], wiring.first_other[candidate + 1]):
            rival = wiring.other[n]
            is_in_layer = self.first_group == 0 or rival // self.first_group == candidate // self.first_group
            if board.open[rival] and is_in_layer and not self._knows(rival):
                self._entry[rival] = log.add_removal(rival, entry)

    def _propagate(self) -> None:
        log = self.log
        wiring = self.board.wiring
        while self._next < log.count:
            gone = log.fact.at[self._next]
            self._next += 1
            if not 0 <= gone < self._size:
                continue
            for seat in range(wiring.first_seat[gone], wiring.first_seat[gone + 1]):
                group = wiring.seat_group[seat]
                self._left[group] &= ~wiring.seat_place[seat]
                if self._watched[group] and not bitset.several(self._left[group]) and not self._force(group):
                    return

    def _force(self, group: int) -> bool:
        """Switch on the last member of a group. False if that is off too."""
        wiring = self.board.wiring
        left = self._left[group]
        last = wiring.member[wiring.first_member[group] + bitset.lowest(left)] if left else -1
        if left and self._knows(self._size + last):
            return True
        self._depend_on(group, self.board.left[group] ^ left)
        if left and not self._knows(last):
            self._switch_on(last, group)
            return True
        self.log.add(-1, -1)
        self.clash.at[self.count] = group
        self.clash_member.at[self.count] = self._entry[last] if left else -1
        return False

    def _depend_on(self, group: int, places: Mask) -> None:
        while places:
            self.log.parent.append(self._entry[self.board.wiring.at(group, bitset.lowest(places))])
            places = bitset.rest(places)

    def _deepen(self) -> None:
        log = self.log
        here = self._here
        if self.clash.at[self.count] < 0:
            here.become(self.board)
        taken = self._start
        while self.clash.at[self.count] < 0:
            tick()
            here.views.clear()
            open_before = here.open_count
            for entry in range(taken, log.count):
                if log.fact.at[entry] >= self._size:
                    here.place(log.fact.at[entry] - self._size)
                elif log.fact.at[entry] >= 0:
                    here.remove(log.fact.at[entry])
            if here.open_count == open_before:
                return
            taken = log.count
            steps = self._easiest(here)
            if not steps:
                return
            for step in steps:
                self._take(step, taken)
            self._propagate()

    def _easiest(self, here: Board) -> list[Finding]:
        """All findings of the first scan that has any."""
        for row in range(len(self._inside)):
            scan: Scan = self._inside[row]
            found = scan.find(here, ALL)
            finding: Finding
            for finding in found:
                finding.row = row
            if found:
                return found
        return []

    def _take(self, step: Finding, found_at: int) -> None:
        """It depends on whatever had gone, when it was found, from the groups that it rests on."""
        log = self.log
        board = self.board
        sizes_before = self._sizes
        self._sizes += step.size
        removed, placed = self._undecided(step.removed), self._undecided(step.placed)
        if not removed and not placed:
            return
        group: int
        for group in step.because:
            self._depend_on(group, board.left[group] & ~(self._here.left[group] | self._here.met[group]))
        candidate: int
        if step.foreign:
            for candidate in step.foreign:
                if self._start <= self._entry[board.vetted(candidate)] < found_at:
                    log.parent.append(self._entry[candidate])
        knot = log.add_step(step, found_at, sizes_before)
        for candidate in removed:
            self._entry[candidate] = log.add_removal(candidate, knot)
        for candidate in placed:
            log.parent.append(knot)
            self._switch_on(candidate, -1)

    def _undecided(self, candidates: list[int]) -> list[int]:
        found = []
        candidate: int
        for candidate in candidates:
            is_open = self.board.open[self.board.vetted(candidate)]
            if is_open and not self._knows(candidate) and not self._knows(self._size + candidate):
                found.append(candidate)
        return sorted(set(found)) if len(found) > 1 else found

    def removals(self, branch: int) -> int:
        total = 0
        for entry in range(self.start.at[branch], self.start.at[branch + 1]):
            if 0 <= self.log.fact.at[entry] < self._size:
                total += 1
        return total

    def case(self, branch: int, proof: Finding, breaks: int) -> tuple[int, list[tuple[Any, ...]], int]:
        """The marked part of a branch: the fact supposed, the moves, and the group that breaks, or -1.

        A move is a group with the candidate that it forces. Or it is a finding of a scan inside, the facts that were
        known then, and those that it is needed for. The proof comes to rest on them all.
        """
        log = self.log
        start = self.start.at[branch]
        moves: list[tuple[Any, ...]] = []
        needed: list[int] = []
        for entry in range(start + 1, self.start.at[branch + 1]):
            if not log.is_marked(entry):
                continue
            fact = log.fact.at[entry]
            reason = log.reason.at[entry]
            if fact >= 0 and reason >= 0:
                moves.append((reason, fact - self._size))
                proof.because.append(reason)
            elif reason >= 0:
                step: Finding = log.steps[reason]
                needed = []
                known = [log.fact.at[n] for n in range(start, log.found_at.at[reason]) if log.fact.at[n] >= 0]
                moves.append((step, known, needed))
                proof.because += step.because
                proof.depth = max(proof.depth, step.depth + 1)
                if step.foreign is not None:
                    proof.foreign = (proof.foreign or []) + step.foreign
            elif fact >= 0 and log.fact.at[log.parent.at[log.first_parent.at[entry]]] < 0:
                needed.append(fact)
        if breaks >= 0:
            proof.because.append(breaks)
        return log.fact.at[start], moves, breaks
