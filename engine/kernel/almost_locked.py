"""Almost locked sets, n cells of one house with n + 1 digits, and what is made of them."""

from __future__ import annotations

from rizume.engine.clock import tick
from rizume.engine.kernel import bitset
from rizume.engine.kernel.arrays import Ints, Sets, ints, masks
from rizume.engine.kernel.bitset import Mask
from rizume.engine.kernel.board import Board, Finding
from rizume.engine.kernel.chains import ChainGraph, ChainSearch
from rizume.engine.kernel.grid import Grid, GridScan
from rizume.engine.kernel.links import Nodes, StrongLinks, WeakLinks

LARGEST, LARGEST_IN_A_BIG_GRID = 8, 4


class SetSearch:
    """The sets as they turn up, house by house. One that lies in two houses counts in the first."""

    def __init__(self, grid: Grid, board: Board) -> None:
        self._grid = grid
        self._board = board
        self._most_digits = 0
        self.largest: int = LARGEST if grid.side <= 9 else LARGEST_IN_A_BIG_GRID
        self.house = Ints(512)
        self.places = Ints(512)
        self.digits = Ints(512)
        self._take()

    def _take(self) -> None:
        grid = self._grid
        board = self._board
        for house in range(grid.houses):
            if grid.side > 9:
                tick()
            empty = grid.empty_places(board, house)
            self._most_digits = min(bitset.count(empty) - 1, self.largest) + 1
            self._grow(house, empty, 0, 0)

    def _grow(self, house: int, among: Mask, places: Mask, digits: Mask) -> None:
        rest = among
        while rest:
            place = bitset.lowest(rest)
            rest = bitset.rest(rest)
            more = places | bitset.bit(place)
            wider = digits | self._board.left[self._grid.cell(house, place)]
            if bitset.count(wider) > self._most_digits:
                continue
            if bitset.count(wider) == bitset.count(more) + 1 and not self._in_earlier_house(house, more):
                self.house.append(house)
                self.places.append(more)
                self.digits.append(wider)
            self._grow(house, among & bitset.below(place), more, wider)

    def _in_earlier_house(self, house: int, places: Mask) -> bool:
        grid = self._grid
        n = grid.first_house[grid.cell(house, bitset.lowest(places))]
        while grid.house.at[n] < house:
            if not places & ~grid.shared(house, grid.house.at[n]):
                return True
            n += 1
        return False


class AlmostLockedSets:
    """The sets of a board, the smallest first. A *part* is a set's places for one digit, and has a node."""

    def __init__(self, grid: Grid, board: Board) -> None:
        self.grid = grid
        self.nodes = Nodes(board)
        self._house = Ints(512)
        self._places = Ints(512)
        self.first_part = Ints(512)
        self.part_node = Ints(2048)
        self.part_digit = Ints(2048)
        self.part_set = Ints(2048)
        self._enter_sets(SetSearch(grid, board))
        self.count = self._house.size
        self._splits = StrongLinks(self.nodes)
        self._enter_splits()
        #: Between places of the same digit.
        self.weak_links = WeakLinks(self.nodes, grid.area)
        #: For each node, those that it hits wholly.
        self.first_hit = ints(self.nodes.count + 1)
        self.hit = Ints(16 * self.nodes.count)
        #: For each set, what would go if it were locked; and for each digit, all its candidates.
        self.all_hits = self.nodes.new_sets(self.count)
        self.layers = self.nodes.new_sets(grid.side)
        #: The parts that have a node: the first, and from each the next, or -1.
        self.part_with = ints(self.nodes.count, -1)
        self.next_part = ints(self.part_node.size)
        self._index_parts()

    def _index_parts(self) -> None:
        for node in range(self.nodes.count):
            self.weak_links.list_hit(node, self.weak_links.hits, node, self.hit)
            self.first_hit[node + 1] = self.hit.size
        for part in range(self.part_node.size - 1, -1, -1):
            node = self.part_node.at[part]
            self.all_hits.unite(self.part_set.at[part], self.weak_links.hits, node)
            self.next_part[part] = self.part_with[node]
            self.part_with[node] = part
        for index in range(self.nodes.singles):
            self.layers.add(self.nodes.candidate[index] // self.grid.area, index)

    def _enter_sets(self, search: SetSearch) -> None:
        for size in range(1, search.largest + 1):
            for n in range(search.house.size):
                if bitset.count(search.places.at[n]) == size:
                    self._enter(search.house.at[n], search.places.at[n], search.digits.at[n])
        self.first_part.append(self.part_node.size)

    def _enter(self, house: int, places: Mask, digits: Mask) -> None:
        self.first_part.append(self.part_node.size)
        while digits:
            digit = bitset.lowest(digits)
            digits = bitset.rest(digits)
            group = self.grid.group(house, digit)
            self.part_node.append(self.nodes.of(group, self.nodes.board.left[group] & places))
            self.part_digit.append(digit)
            self.part_set.append(self._house.size)
        self._house.append(house)
        self._places.append(places)

    def _enter_splits(self) -> None:
        """Where a digit has three or more places in a house, and they fall into two other houses."""
        grid = self.grid
        for house in range(grid.houses):
            for digit in range(grid.side):
                places = self.nodes.board.left[grid.group(house, digit)]
                if bitset.count(places) > 2:
                    for part in grid.splits(house, places):
                        self._splits.add_split(grid.group(house, digit), part)

    def cells(self, number: int) -> list[int]:
        return self.grid.cells(self._house.at[number], self._places.at[number])

    def links(self, grouped: bool) -> SetLinks:
        """Between any two parts of a set that both have something in sight; if `grouped`, after all other links."""
        links: SetLinks = SetLinks(self)
        if grouped:
            for group in range(self.nodes.board.wiring.groups):
                links.add_pair(group)
            for n in range(self._splits.count):
                links.add(self._splits.start.at[n], self._splits.end.at[n], self._splits.reason.at[n])
        for number in range(self.count):
            end = self.first_part.at[number + 1]
            for one in range(end - 1, self.first_part.at[number] - 1, -1):
                if not self._sees_any(one):
                    continue
                for other in range(end - 1, one, -1):
                    if self._sees_any(other):
                        links.add(self.part_node.at[one], self.part_node.at[other], -1 - number)
        return links

    def _sees_any(self, part: int) -> bool:
        node = self.part_node.at[part]
        return self.first_hit[node] < self.first_hit[node + 1]


class SetLinks(StrongLinks):
    """A reason below 0 is a set, counted from -1 down."""

    def __init__(self, sets: AlmostLockedSets) -> None:
        StrongLinks.__init__(self, sets.nodes)
        self._sets = sets

    def groups(self, link: int) -> list[int]:
        reason = self.reason.at[link]
        return [reason] if reason >= 0 else self._sets.cells(-1 - reason)


def sets_of(grid: Grid, board: Board) -> AlmostLockedSets:
    if "sets" not in board.views:
        board.views["sets"] = AlmostLockedSets(grid, board)
    sets: AlmostLockedSets = board.views["sets"]
    return sets


class SetChains(GridScan):
    """Chains of sets, up to the size `longest`. A `grouped` chain may use every other link too."""

    def __init__(self, grid: Grid, grouped: bool, longest: int) -> None:
        self.grid = grid
        self._grouped = grouped
        self._longest = longest

    def find(self, board: Board, most: int) -> list[Finding]:
        if self._longest < 6:
            return []
        key = "grouped graph" if self._grouped else "graph of sets"
        if key not in board.views:
            sets = sets_of(self.grid, board)
            weak_links = WeakLinks(sets.nodes, 0) if self._grouped else sets.weak_links
            board.views[key] = ChainGraph(weak_links, sets.links(self._grouped))
        search: ChainSearch = ChainSearch(board.views[key], None, most)
        return search.search(True, self._longest)


class JoinedSets(GridScan):
    """Two sets whose places for some digits all see each other. Details: the cells of each, and those digits."""

    def find(self, board: Board, most: int) -> list[Finding]:
        search: JoinSearch = JoinSearch(sets_of(self.grid, board))
        for later in range(search.sets.count):
            if later & 255 == 255:
                tick()
            search.join_earlier(later)
            if len(search.found) >= most:
                break
        return search.found


class JoinSearch:
    """For each set, the earlier ones that some digit joins to it: its *partners*."""

    def __init__(self, sets: AlmostLockedSets) -> None:
        self.sets = sets
        self._partners = Ints(sets.count)
        #: For each partner, the digits that join it.
        self._digits = masks(sets.count)
        self._targets = sets.nodes.new_sets(2)
        self.found: list[Finding] = []

    def join_earlier(self, later: int) -> None:
        sets = self.sets
        self._partners.size = 0
        for own in range(sets.first_part.at[later], sets.first_part.at[later + 1]):
            node = sets.part_node.at[own]
            for n in range(sets.first_hit[node], sets.first_hit[node + 1]):
                part = sets.part_with[sets.hit.at[n]]
                while part >= 0 and sets.part_set.at[part] < later:
                    partner = sets.part_set.at[part]
                    if not self._digits[partner]:
                        self._partners.append(partner)
                    self._digits[partner] |= bitset.bit(sets.part_digit.at[own])
                    part = sets.next_part[part]
        for n in range(self._partners.size):
            partner = self._partners.at[n]
            self._try(partner, later, self._digits[partner])
            self._digits[partner] = 0

    def _try(self, one: int, other: int, digits: Mask) -> None:
        """Sets joined by two digits lock each other, and then every digit of both removes its peers."""
        sets = self.sets
        targets = self._targets
        targets.copy_shared(0, sets.all_hits, one, sets.all_hits, other)
        if bitset.single(digits):
            if targets.within(0, sets.layers, bitset.lowest(digits)):
                return
            targets.subtract(0, sets.layers, bitset.lowest(digits))
        else:
            targets.copy(1, sets.all_hits, one)
            targets.unite(1, sets.all_hits, other)
            for digit in range(sets.grid.side):
                if bitset.has(digits, digit):
                    targets.subtract(1, sets.layers, digit)
            targets.unite(0, targets, 1)
        if targets.first(0) >= 0:
            first, second = sets.cells(one), sets.cells(other)
            self.found.append(Finding([], sets.nodes.listed(targets, 0), first + second, (first, second, digits)))


class DeathBlossoms(GridScan):
    """Each digit of a *stem* locks a set, and all those share a digit. Details: the cells of each of these *petals*."""

    def find(self, board: Board, most: int) -> list[Finding]:
        search: BlossomSearch = BlossomSearch(sets_of(self.grid, board))
        for stem in range(self.grid.area):
            if board.left[stem] and len(search.found) < most:
                search.open_from(stem)
        return search.found


class BlossomSearch:
    """A target is a candidate that some petal removes, whichever digit the stem takes."""

    def __init__(self, sets: AlmostLockedSets) -> None:
        self._sets = sets
        self._done = sets.nodes.new_sets(1)
        self._targets = sets.nodes.new_sets(1)
        self._scratch = sets.nodes.new_sets(1)
        self._locked = Ints(sets.count)
        self.found: list[Finding] = []

    def _list_locked(self, candidate: int) -> None:
        """The sets that lose a digit when the candidate holds."""
        sets = self._sets
        node = sets.nodes.index[candidate]
        self._locked.size = 0
        for n in range(sets.first_hit[node], sets.first_hit[node + 1]):
            part = sets.part_with[sets.hit.at[n]]
            while part >= 0:
                self._locked.append(sets.part_set.at[part])
                part = sets.next_part[part]

    def open_from(self, stem: int) -> None:
        sets = self._sets
        targets = self._targets
        board = sets.nodes.board
        candidates = board.members(stem, board.left[stem])
        for digit in range(sets.grid.side):
            targets.unite(0, sets.layers, digit)
        targets.subtract(0, self._done, 0)
        candidate: int
        for candidate in candidates:
            self._list_locked(candidate)
            self._scratch.clear(0)
            for n in range(self._locked.size):
                self._scratch.unite(0, sets.all_hits, self._locked.at[n])
            targets.intersect(0, self._scratch, 0)
            targets.subtract(0, sets.layers, candidate // sets.grid.area)
            if targets.first(0) < 0:
                return
        while targets.first(0) >= 0:
            self._report(stem, candidates, targets.first(0))

    def _report(self, stem: int, candidates: list[int], target: int) -> None:
        sets = self._sets
        removed: Sets = self._scratch
        removed.copy(0, self._targets, 0)
        removed.intersect(0, sets.layers, sets.nodes.candidate[target] // sets.grid.area)
        petals = []
        for candidate in candidates:
            self._list_locked(candidate)
            smallest = sets.count
            for n in range(self._locked.size):
                if sets.all_hits.has(self._locked.at[n], target):
                    smallest = min(smallest, self._locked.at[n])
            removed.intersect(0, sets.all_hits, smallest)
            petals.append(sets.cells(smallest))
        self._targets.subtract(0, removed, 0)
        self._done.unite(0, removed, 0)
        because = [stem] + [cell for petal in petals for cell in petal]
        self.found.append(Finding([], sets.nodes.listed(removed, 0), because, (petals,)))
