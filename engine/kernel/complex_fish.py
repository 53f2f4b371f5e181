"""Franken and mutant fish, sought from the candidate that they would remove, the *target*.

Suppose the target holds. That empties one cover and all fins. The n bases then need n different places, and those that
they have left lie in n - 1 covers.
"""

from __future__ import annotations

from rizume.engine.clock import tick
from rizume.engine.kernel import bitset, choices
from rizume.engine.kernel.arrays import Ints, ints, masks
from rizume.engine.kernel.bitset import Mask
from rizume.engine.kernel.board import Board, Finding
from rizume.engine.kernel.findings import best_first
from rizume.engine.kernel.grid import Grid, GridScan

PLAIN, FRANKEN, MUTANT = 0, 1, 2
#: Families of houses, as masks.
BOXES, ROWS, COLUMNS = 1, 2, 4
LARGEST = 4
MOST_PLACES = 64
#: For one candidate. If a placement takes longer to find, the candidate counts as a target.
MOST_TRIES = 500


def breed_of(bases: Mask, covers: Mask) -> int:
    """From the families of the bases and of the covers."""
    if (bases == ROWS and covers == COLUMNS) or (bases == COLUMNS and covers == ROWS):
        return PLAIN
    base_lines = bases & ~BOXES
    cover_lines = covers & ~BOXES
    if not (base_lines & ~ROWS or cover_lines & ~COLUMNS) or not (base_lines & ~COLUMNS or cover_lines & ~ROWS):
        return FRANKEN
    return MUTANT


class ComplexFish(GridScan):
    """For each target, its smallest fish of one breed. It cites the bases, then the covers. Details: the fins."""

    def __init__(self, grid: Grid, breed: int) -> None:
        self.grid = grid
        self._breed = breed

    def find(self, board: Board, most: int) -> list[Finding]:
        layer: Layer = Layer(self.grid)
        search: ComplexFishSearch = ComplexFishSearch(self.grid, layer, self._breed)
        found = []
        digit: int
        target: int
        for digit in choices.listed(self.grid.changed_digits(board, board.quiet_since(self))):
            if layer.load(board, digit):
                for target in choices.listed(layer.in_no_placement()):
                    tick()
                    found += search.smallest_fish(target)
        if not found:
            board.note_quiet(self)
        return best_first(found)


class Layer:
    """The open places of one digit. They are numbered in reading order, so that a set of them is one mask."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self.digit = 0
        self.cell = Ints(MOST_PLACES)
        #: The places of each house, and those in sight of each place, itself included.
        self.inside = masks(grid.houses)
        self.peers = masks(MOST_PLACES)
        self._tries = 0

    def load(self, board: Board, digit: int) -> bool:
        """False if the digit has too many places."""
        grid = self._grid
        self.digit = digit
        self.cell.size = 0
        for cell in range(grid.area):
            if bitset.has(board.left[cell], digit):
                self.cell.append(cell)
        if self.cell.size > MOST_PLACES:
            return False
        for house in range(grid.houses):
            self.inside[house] = 0
        for place in range(self.cell.size):
            for n in range(self.first_house(place), self.past_houses(place)):
                self.inside[grid.house.at[n]] |= bitset.bit(place)
        for place in range(self.cell.size):
            self.peers[place] = 0
            for n in range(self.first_house(place), self.past_houses(place)):
                self.peers[place] |= self.inside[grid.house.at[n]]
        return True

    def first_house(self, place: int) -> int:
        """Where the houses of a place begin in the grid's table."""
        return self._grid.first_house[self.cell.at[place]]

    def past_houses(self, place: int) -> int:
        """Just past where they end."""
        return self._grid.first_house[self.cell.at[place] + 1]

    def in_no_placement(self) -> Mask:
        """The places that are part of no way to give every house the digit. No fish can remove any other."""
        every: Mask = 0
        for place in range(self.cell.size):
            every |= bitset.bit(place)
        possible: Mask = 0
        for place in range(self.cell.size):
            if not bitset.has(possible, place):
                self._tries = MOST_TRIES
                possible |= self._placement(bitset.bit(place), every & ~self.peers[place])
        return every & ~possible

    def _placement(self, chosen: Mask, free: Mask) -> Mask:
        """The chosen places, with free ones for all other houses. Empty if there is no such way."""
        fewest: Mask = 0
        for house in range(self._grid.houses):
            if self.inside[house] and not self.inside[house] & chosen:
                options = self.inside[house] & free
                if not options:
                    return 0
                if not fewest or bitset.count(options) < bitset.count(fewest):
                    fewest = options
        if not fewest:
            return chosen
        while fewest and self._tries:
            self._tries -= 1
            place = bitset.lowest(fewest)
            fewest = bitset.rest(fewest)
            whole = self._placement(chosen | bitset.bit(place), free & ~self.peers[place])
            if whole:
                return whole
        return 0

    def seen_from(self, places: Mask) -> Mask:
        """The places in sight of any of these."""
        seen: Mask = 0
        while places:
            seen |= self.peers[bitset.lowest(places)]
            places = bitset.rest(places)
        return seen

    def fit(self, places: Mask, count: int) -> bool:
        """Whether so many houses can hold all these places."""
        if not places or not count:
            return not places
        place = bitset.lowest(places)
        for n in range(self.first_house(place), self.past_houses(place)):
            others = places & ~self.inside[self._grid.house.at[n]]
            if not others or (count > 1 and self.fit(others, count - 1)):
                return True
        return False

    def ways_to_cover(self, places: Mask, count: int) -> list[list[int]]:
        """Each way that `fit` could find, as a list of houses."""
        if not places:
            return [[]]
        ways = []
        place = bitset.lowest(places)
        for n in range(self.first_house(place), self.past_houses(place)):
            house = self._grid.house.at[n]
            if self.fit(places & ~self.inside[house], count - 1):
                ways += [[house, *way] for way in self.ways_to_cover(places & ~self.inside[house], count - 1)]
        return ways

    def candidates(self, places: Mask) -> list[int]:
        found = []
        while places:
            found.append(self._grid.area * self.digit + self.cell.at[bitset.lowest(places)])
            places = bitset.rest(places)
        return found


class ComplexFishSearch:
    """The search for the fish of one target. The *body* of some bases is their places that the target does not see."""

    def __init__(self, grid: Grid, layer: Layer, breed: int) -> None:
        self._grid = grid
        self._layer = layer
        self._breed = breed
        self._target = 0
        self._size = 0
        #: The houses that may be bases. Those that lose a place to the target come first, and a fish needs one.
        self._options = Ints(grid.houses)
        self._touched = 0
        self._body = masks(grid.houses)
        self._bases = ints(LARGEST)
        self._best: list[Finding] = []
        self._best_score = 0
        self._has_plainer = False

    def smallest_fish(self, target: int) -> list[Finding]:
        """One, or none. Of several, that which removes most, and then that with the fewest fins.

        There is none if a plainer fish that is no larger removes the target, or if one house does.
        """
        self._target = target
        self._has_plainer = False
        self._options.size = 0
        self._list_options(True)
        self._touched = self._options.size
        self._list_options(False)
        self._best = []
        self._size = 2
        while self._size <= LARGEST and not self._best and not self._has_plainer:
            self._grow(0, 0, 0, 0)
            self._size += 1
        return [] if self._has_plainer else self._best

    def _list_options(self, touched: bool) -> None:
        peers = self._layer.peers[self._target]
        for house in range(self._grid.houses):
            places = self._layer.inside[house]
            self._body[house] = places & ~peers
            if self._body[house] and (places & peers != 0) == touched:
                self._options.append(house)
            if places and not self._body[house] and not bitset.has(places, self._target):
                self._has_plainer = True

    def _family(self, house: int) -> Mask:
        return bitset.bit(house // self._grid.side)

    def _grow(self, start: int, count: int, body: Mask, families: Mask) -> None:
        """Add one more base to so many."""
        is_last = count + 1 == self._size
        in_sight = self._layer.seen_from(body)
        end = self._options.size if count else self._touched
        for n in range(start, end):
            house = self._options.at[n]
            own = self._body[house]
            if own & body or (is_last and own & ~in_sight):  # a cover that served one base alone could go with it
                continue
            joined = families | self._family(house)
            if breed_of(joined, BOXES) > self._breed or not self._layer.fit(body | own, self._size - 1):
                continue
            self._bases[count] = house
            if not is_last:
                self._grow(n + 1, count + 1, body | own, joined)
            elif not self._holds_a_smaller(body | own):
                self._choose_covers(body | own, joined)

    def _holds_a_smaller(self, body: Mask) -> bool:
        n = 0
        while n < self._size and not self._layer.fit(body & ~self._body[self._bases[n]], self._size - 2):
            n += 1
        return n < self._size

    def _choose_covers(self, body: Mask, families: Mask) -> None:
        """The last cover is a house of the target. Bases that have plainer covers go by the plainer name."""
        layer = self._layer
        in_bases: Mask = 0
        for n in range(self._size):
            in_bases |= layer.inside[self._bases[n]]
        fitting = []
        for way in layer.ways_to_cover(body, self._size - 1):
            for n in range(layer.first_house(self._target), layer.past_houses(self._target)):
                last = self._grid.house.at[n]
                if layer.inside[last] & in_bases:
                    breed = breed_of(families, self._families([*way, last]))
                    if breed < self._breed or (self._breed == MUTANT and self._is_two_links()):
                        self._has_plainer = True
                        return
                    if breed == self._breed:
                        fitting.append([*way, last])
        for covers in fitting:
            self._offer(covers)

    def _is_two_links(self) -> bool:
        """Two bases with two places each are a kite, or another turbot fish."""
        first, second = self._layer.inside[self._bases[0]], self._layer.inside[self._bases[1]]
        return self._size == 2 and bitset.count(first) == 2 and bitset.count(second) == 2

    def _families(self, houses: list[int]) -> Mask:
        families: Mask = 0
        for house in houses:
            families |= self._family(house)
        return families

    def _offer(self, covers: list[int]) -> None:
        layer = self._layer
        in_bases: Mask = 0
        fins: Mask = 0
        for n in range(self._size):
            fins |= in_bases & layer.inside[self._bases[n]]
            in_bases |= layer.inside[self._bases[n]]
        in_covers: Mask = 0
        house: int
        for house in covers:
            in_covers |= layer.inside[house]
        fins |= in_bases & ~in_covers
        removed = in_covers & ~in_bases
        fin: int
        for fin in choices.listed(fins):
            removed &= layer.peers[fin]
        score = MOST_PLACES * bitset.count(removed) - bitset.count(fins)
        if not self._best or score > self._best_score:
            houses = [self._bases[n] for n in range(self._size)] + covers
            because = [self._grid.group(house, layer.digit) for house in houses]
            finding: Finding = Finding([], layer.candidates(removed), because, (layer.candidates(fins),))
            finding.size = self._size - 2
            self._best = [finding]
            self._best_score = score
