"""Forcing chains: what the branches from one board prove.

*Contradiction*: a branch empties a group, so its supposition was wrong.
*Agreement*: every member of a group leads to the same fact, or a candidate does both on and off.

A finding's details are its cases, as `Branches.case` gives them, and the group whose members agree, or -1.
"""

from __future__ import annotations

from rizume.engine.kernel import bitset
from rizume.engine.kernel.arrays import Ints, ints
from rizume.engine.kernel.board import ALL, Board, Finding, Scan
from rizume.engine.kernel.branches import Branches
from rizume.engine.kernel.grid import GridScan


class Proofs:
    """The shortest proof of each fact so far.

    An *argument* is a number, and of two equally short the lower wins. First come the agreements of each branch that
    supposes a candidate off, then those of each group, then each branch's contradiction.
    """

    def __init__(self, branches: Branches, most: int) -> None:
        wiring = branches.board.wiring
        self._branches = branches
        self._log = branches.log
        self._size = wiring.size
        self._first_group = 2 * wiring.size
        self._first_clash = self._first_group + wiring.groups
        self._most = most
        #: Where one finding is enough, no longer proof is of interest.
        self._longest: int = ALL
        self._shortest = ints(2 * wiring.size, ALL)
        self._unproved: int = ALL
        self._argument = ints(2 * wiring.size)
        self._proved = Ints(16)
        #: For each candidate, the branch that supposes it on.
        self.branch_of = ints(wiring.size, -1)
        self._agreeing = Ints(8)
        #: For each fact: how many of the agreeing branches reach it, and a bound on the size of that.
        self._votes = ints(2 * wiring.size)
        self._least = ints(2 * wiring.size)
        self._ballot = 0
        #: For each of the agreeing branches, a row with the entry of each fact.
        self._entries = Ints(0)

    def _offer(self, fact: int, size: int, argument: int) -> None:
        best = self._shortest[fact]
        if size < best or (size == best and argument < self._argument[fact]):
            if best == self._unproved:
                self._proved.append(fact)
            self._shortest[fact] = size
            self._argument[fact] = argument
            if self._most == 1:
                self._longest = min(self._longest, size)

    def contradiction(self, branch: int) -> bool:
        branches = self._branches
        log = self._log
        if branches.clash.at[branch] < 0:
            return False
        knot, member = branches.start.at[branch + 1] - 1, branches.clash_member.at[branch]
        if log.least.at[knot] < self._longest:
            log.begin_count()
            size = log.size(knot) + (log.size(member) if member >= 0 else 0) + 1
            supposed = log.fact.at[branches.start.at[branch]]
            opposite = (supposed + self._size) % (2 * self._size)
            self._offer(opposite, size, self._first_clash + branch)
        return True

    def both_ways(self, branch: int) -> None:
        """What a branch that supposes a candidate off agrees on with the one that supposes it on."""
        self._agree(branch)

    def all_members(self, group: int) -> None:
        self._agree(self._first_group + group)

    def _list_agreeing(self, argument: int) -> None:
        branches = self._branches
        self._agreeing.size = 0
        if argument < self._first_group:
            self._agreeing.append(self.branch_of[self._log.fact.at[branches.start.at[argument]]])
            self._agreeing.append(argument)
            return
        group = argument - self._first_group
        places = branches.board.left[group]
        while places:
            self._agreeing.append(self.branch_of[branches.board.wiring.at(group, bitset.lowest(places))])
            places = bitset.rest(places)

    def _agree(self, argument: int) -> None:
        log = self._log
        facts = 2 * self._size
        self._list_agreeing(argument)
        count = self._agreeing.size
        if self._entries.size < count * facts:
            self._entries = Ints(count * facts)
            self._entries.size = count * facts
        first_vote = self._ballot + 1
        self._ballot += count
        for n in range(count):
            if not self._vote(n, first_vote):
                return
        last = self._agreeing.at[count - 1]
        for entry in range(self._branches.start.at[last], self._branches.start.at[last + 1]):
            fact = log.fact.at[entry]
            if fact < 0 or self._votes[fact] != self._ballot or self._least[fact] > self._shortest[fact]:
                continue
            log.begin_count()
            size = 0
            for n in range(count):
                size += log.size(self._entries.at[n * facts + fact])
            self._offer(fact, size, argument)

    def _vote(self, n: int, first_vote: int) -> bool:
        """Count the facts that the nth agreeing branch shares with those before it. False if there are none."""
        log = self._log
        branch = self._agreeing.at[n]
        shared = False
        for entry in range(self._branches.start.at[branch], self._branches.start.at[branch + 1]):
            fact = log.fact.at[entry]
            if fact < 0 or (n and self._votes[fact] != first_vote + n - 1):
                continue
            least = log.least.at[entry] + (self._least[fact] if n else 0)
            if least <= self._longest:
                self._votes[fact] = first_vote + n
                self._least[fact] = least
                self._entries.at[n * 2 * self._size + fact] = entry
                shared = True
        return shared

    def findings(self) -> list[Finding]:
        """The shortest first."""
        ranked = []
        for n in range(self._proved.size):
            fact = self._proved.at[n]
            if self._shortest[fact] <= self._longest:
                ranked.append((self._shortest[fact], self._argument[fact], fact))
        ranked.sort()
        return [self._finding(proved[2]) for proved in ranked[: self._most]]

    def _finding(self, fact: int) -> Finding:
        branches = self._branches
        log = self._log
        argument = self._argument[fact]
        finding: Finding = Finding([], [], [], ())
        if fact < self._size:
            finding.removed.append(fact)
        else:
            finding.placed.append(fact - self._size)
        finding.size = self._shortest[fact]
        finding.depth = 1
        log.unmark()
        if argument >= self._first_clash:
            branch = argument - self._first_clash
            log.mark(branches.start.at[branch + 1] - 1)
            if branches.clash_member.at[branch] >= 0:
                log.mark(branches.clash_member.at[branch])
            finding.details = [branches.case(branch, finding, branches.clash.at[branch])], -1
        else:
            self._list_agreeing(argument)
            cases = [self._case(self._agreeing.at[n], fact, finding) for n in range(self._agreeing.size)]
            finding.details = cases, max(argument - self._first_group, -1)
            if argument >= self._first_group:
                finding.because.append(argument - self._first_group)
        finding.because = list(set(finding.because))
        return finding

    def _case(self, branch: int, fact: int, finding: Finding) -> object:
        entry = self._branches.start.at[branch]
        while self._log.fact.at[entry] != fact:
            entry += 1
        self._log.mark(entry)
        return self._branches.case(branch, finding, -1)


def in_order(board: Board) -> list[int]:
    """The open candidates, by the first group of each."""
    wiring = board.wiring
    found = []
    for group in range(wiring.groups):
        for n in range(wiring.first_member[group], wiring.first_member[group + 1]):
            candidate = wiring.member[n]
            if board.open[candidate] and wiring.seat_group[wiring.first_seat[candidate]] == group:
                found.append(candidate)
        if len(found) == board.open_count:
            break
    return found


def forces_several(branches: Branches, candidate: int) -> bool:
    """Whether it is worth supposing off. Forcing just one other candidate, it is that one's branch."""
    board = branches.board
    wiring = board.wiring
    partner = -1
    for seat in range(wiring.first_seat[candidate], wiring.first_seat[candidate + 1]):
        group = wiring.seat_group[seat]
        others = board.left[group] & ~wiring.seat_place[seat]
        if bitset.single(others) and group >= branches.first_group:
            if partner >= 0 and partner != wiring.at(group, bitset.lowest(others)):
                return True
            partner = wiring.at(group, bitset.lowest(others))
    return False


def follow_all(branches: Branches, proofs: Proofs, candidates: list[int]) -> int:
    """Each candidate on, and off where that is worth it. Returns the number of contradictions among these."""
    first = branches.count
    candidate: int
    for candidate in candidates:
        proofs.branch_of[candidate] = branches.follow(candidate, True, True)
        if forces_several(branches, candidate):
            branches.follow(candidate, False, True)
    found = 0
    for branch in range(first, branches.count):
        if proofs.contradiction(branch):
            found += 1
    return found


class StaticChains(Scan):
    """Agreement along links that are strong already.

    Unless it is `extended`, it passes over a group whose first member has one partner in its own first group.
    """

    def __init__(self, extended: bool) -> None:
        self._extended = extended

    def find(self, board: Board, most: int) -> list[Finding]:
        wiring = board.wiring
        branches: Branches = Branches(board, 0, False, [])
        proofs: Proofs = Proofs(branches, most)
        candidate: int
        for candidate in in_order(board):
            proofs.branch_of[candidate] = branches.follow(candidate, True, False)
        for group in range(wiring.groups):
            if bitset.several(board.left[group]):
                home = wiring.seat_group[wiring.first_seat[board.first_left(group)]]
                if self._extended or bitset.count(board.left[home]) != 2:
                    proofs.all_members(group)
        return proofs.findings()


class DynamicChains(Scan):
    """Removals make new strong links, and when those run out the scans `inside` may go on.

    A full search follows every supposition to its end. With `tries` it settles for the first so many
    contradictions, and looks first at the suppositions that remove most: at all of them, or `among` so many.
    """

    def __init__(self, inside: list[Scan], tries: int, among: int) -> None:
        self._inside = inside
        self._tries = tries
        self._among = among

    def find(self, board: Board, most: int) -> list[Finding]:
        branches: Branches = Branches(board, 0, True, self._inside)
        proofs: Proofs = Proofs(branches, most)
        if self._tries:
            self._first_contradictions(branches, proofs)
            return proofs.findings()
        follow_all(branches, proofs, in_order(board))
        for branch in range(branches.count):
            if branches.log.fact.at[branches.start.at[branch]] < board.wiring.size:
                proofs.both_ways(branch)
        for group in range(board.wiring.groups):
            if bitset.several(board.left[group]):
                proofs.all_members(group)
        return proofs.findings()

    def _first_contradictions(self, branches: Branches, proofs: Proofs) -> None:
        ranked = []
        for candidate in in_order(branches.board):
            branch = branches.follow(candidate, True, False)
            ranked.append((-branches.removals(branch), branch, candidate))
        ranked.sort()
        found = 0
        for _, _, candidate in ranked[: self._among or len(ranked)]:
            if proofs.contradiction(branches.follow(candidate, True, True)):
                found += 1
            if found == self._tries:
                return


class OneDigitContradictions(GridScan):
    """By the groups of the houses alone, which never lead from one digit to another."""

    def find(self, board: Board, most: int) -> list[Finding]:
        grid = self.grid
        branches: Branches = Branches(board, grid.area, True, [])
        proofs: Proofs = Proofs(branches, most)
        for digit in range(grid.side):
            if grid.has_changed(board, digit, board.quiet_since(("contradictions", digit))):
                layer = [each for each in range(grid.area * digit, grid.area * (digit + 1)) if board.open[each]]
                if not follow_all(branches, proofs, layer):
                    board.note_quiet(("contradictions", digit))
        return proofs.findings()
