"""SameGame's beam search: play every move in the most promising positions of each level, from the first to the last.

A level is the positions with one number of tiles. Only those compete, however many moves led to them. So a game that
has taken its large group is not crowded out by those that still promise a larger one.

A move is only offered at first, as one word: how promising it is, the number of its position, and a cell of its group.
Each level keeps its best offers in a heap, and those alone are played again to be stored.
"""

from __future__ import annotations

from itertools import accumulate

from rizume.engine.clock import tick
from rizume.engine.kernel import bitset
from rizume.engine.kernel.arrays import ints, ints_of, masks
from rizume.engine.kernel.bitset import Mask
from rizume.engine.kernel.tiles import Appraiser, Tiles

MOST_POSITIONS = 1 << 20
PLENTY = 8  # pairs of the lesser colors, while which the saved color is left alone


class Beam:
    """One search. Columns run from the left and from the floor up, and color 1 is the saved one."""

    def __init__(
        self, columns: list[list[int]], widths: list[int], weights: list[list[int]], crowding: int, bonus: int
    ) -> None:
        """A width for each number of tiles that have gone, and a row of weights for each number of unsaved ones.
        A move pays `crowding` for each better one from its position. Clearing the board counts `bonus`."""
        total = sum(map(len, columns))
        if not total or len(widths) != total + 1 or len(weights) != total + 1:
            raise ValueError("the levels do not fit the board")
        if min(widths) < 1 or sum(widths) >= MOST_POSITIONS or not 0 <= crowding <= 10**5 or not 0 <= bonus <= 10**5:
            raise ValueError("the search is out of range")
        self._levels = total + 1
        self._crowding = crowding
        self._bonus = bonus
        room = sum(widths) + 1  # the first level has one position, so there is always one to spare
        self._tiles = Tiles(max(map(len, columns)), len(columns), max(map(max, columns)), room)
        self._tiles.load(0, columns)
        self._appraiser = Appraiser(self._tiles, weights)
        #: For each stored position: its score, and the move that led there, which is the low part of its offer.
        self._scores = ints(room)
        self._moves = ints(room)
        self._stored = 1
        #: For each level: where its heap starts, how many offers that has, and how many it may have.
        self._starts = ints_of(accumulate(widths, initial=0))
        self._offers = ints(total + 1)
        self._widths = ints_of(widths)
        self._heaps = masks(room + 1)
        #: The offers from one position, best first, and by their cells what else is known of them.
        self._siblings = masks(total)
        self._sibling_count = 0
        self._sibling_scores = ints(1024)
        self._sibling_levels = ints(1024)
        self._sibling_prints = masks(1024)
        #: By its fingerprint, a position that was offered and its best score. A newer one may take its slot.
        self._slots = 1 << int(32 * max(widths) + 256).bit_length()
        self._seen = masks(self._slots)
        self._seen_scores = ints(self._slots)
        #: Of the best game that has ended: its score with the bonus, and its last position, or 0 if there is none.
        self.best = 0
        self._best_number = 0
        #: The moves that were tried, and whether any was passed over.
        self.tried = 0
        self.has_pruned = False

    def run(self, to_beat: int) -> None:
        """Once. It looks only for games that score more than `to_beat`."""
        if self.tried:
            raise ValueError("the search has run")
        self.best = to_beat
        self._try_moves(0, 0)
        for level in range(1, self._levels):
            # Roughly the best first, so that the heaps soon turn away most.
            for at in range(self._offers[level], 0, -1):
                if self._stored & 7 == 0:
                    tick()
                if self._store(_move_of(self._heaps[self._starts[level] + at])):
                    self._try_moves(self._stored - 1, level)

    def best_moves(self) -> list[tuple[int, int]]:
        """For each move of the best game, the column and the height of one of its tiles."""
        moves = []
        number = self._best_number
        while number:
            moves.append(self._tiles.place(_cell_of(self._moves[number])))
            number = _position_of(self._moves[number])
        moves.reverse()
        return moves

    def _store(self, move: int) -> bool:
        """Unless a better way to its position has been offered since."""
        tiles = self._tiles
        tiles.take_up(_position_of(move) * tiles.size)
        tiles.take_group(_cell_of(move))
        tiles.play(self._stored * tiles.size)
        score = self._score_after(_position_of(move))
        if score < self._known_score(tiles.fingerprint(self._stored * tiles.size)):
            return False
        self._scores[self._stored] = score
        self._moves[self._stored] = move
        self._stored += 1
        return True

    def _try_moves(self, number: int, level: int) -> None:
        tiles = self._tiles
        tiles.take_up(number * tiles.size)
        self.has_pruned |= tiles.spare_saved(PLENTY)
        cell = tiles.next_group()
        if cell < 0:
            self._end_game(number)
            return
        self._appraiser.take_up(number * tiles.size)
        self._sibling_count = 0
        while cell >= 0:
            self.tried += 1
            score = self._score_after(number)
            if score + self._appraiser.ceiling(self._bonus) > self.best:
                self._appraise(number, cell, level + tiles.group_size, score)
            cell = tiles.next_group()
        self._offer_siblings()

    def _appraise(self, number: int, cell: int, level: int, score: int) -> None:
        """Play the group in hand where the next position will be stored, and sort its offer in among its siblings."""
        child = self._stored * self._tiles.size
        self._tiles.play(child)
        offer = _offer(score + self._appraiser.worth(child), number, cell)
        if not self._has_room(level, offer):
            return
        self._sibling_scores[cell] = score
        self._sibling_levels[cell] = level
        self._sibling_prints[cell] = self._tiles.fingerprint(child)
        at = self._sibling_count
        while at and self._siblings[at - 1] < offer:
            self._siblings[at] = self._siblings[at - 1]
            at -= 1
        self._siblings[at] = offer
        self._sibling_count += 1

    def _score_after(self, number: int) -> int:
        """When the group in hand has gone."""
        return self._scores[number] + (self._tiles.group_size - 2) * (self._tiles.group_size - 2)

    def _end_game(self, number: int) -> None:
        score = self._scores[number]
        if not self._tiles.filled(number * self._tiles.size):
            score += self._bonus
        if score > self.best:
            self.best = score
            self._best_number = number

    def _offer_siblings(self) -> None:
        """Each pays for the better ones, or the children of a few positions would fill the beam."""
        for rank in range(self._sibling_count):
            offer = self._siblings[rank] - _raised(rank * self._crowding)
            cell = _cell_of(_move_of(offer))
            level = self._sibling_levels[cell]
            if self._has_room(level, offer) and self._is_new(self._sibling_prints[cell], self._sibling_scores[cell]):
                self._keep(level, offer)

    def _is_new(self, fingerprint: Mask, score: int) -> bool:
        """Whether no way to the position that scores as much is known. From now on one is."""
        if self._known_score(fingerprint) >= score:
            return False
        slot = fingerprint & (self._slots - 1)
        self._seen[slot] = fingerprint
        self._seen_scores[slot] = score + 1
        return True

    def _known_score(self, fingerprint: Mask) -> int:
        """Or -1."""
        slot = fingerprint & (self._slots - 1)
        return self._seen_scores[slot] - 1 if self._seen[slot] == fingerprint else -1

    def _has_room(self, level: int, offer: Mask) -> bool:
        if self._offers[level] < self._widths[level]:
            return True
        self.has_pruned = True
        return offer > self._heaps[self._starts[level] + 1]

    def _keep(self, level: int, offer: Mask) -> None:
        """A heap counts from 1, and has its worst offer there."""
        start = self._starts[level]
        size = self._offers[level]
        if size < self._widths[level]:
            self._offers[level] += 1
            at = size + 1
            while at > 1 and self._heaps[start + (at >> 1)] > offer:
                self._heaps[start + at] = self._heaps[start + (at >> 1)]
                at >>= 1
        else:
            at = 1
            while 2 * at <= size:
                lower = 2 * at
                # The worse child, found without a branch.
                lower += (lower < size) & (self._heaps[start + lower + 1] < self._heaps[start + lower])
                if self._heaps[start + lower] > offer:
                    break
                self._heaps[start + at] = self._heaps[start + lower]
                at = lower
        self._heaps[start + at] = offer


def _raised(points: int) -> Mask:
    return bitset.bit(30) * points


def _offer(promise: int, number: int, cell: int) -> Mask:
    """No weights make a promise as low as -2³⁰."""
    return _raised(promise + (1 << 30)) | (number << 10) | cell


def _move_of(offer: Mask) -> int:
    """An offer without its promise."""
    return offer & bitset.below(30)


def _position_of(move: int) -> int:
    """The number of the one in which it is played."""
    return move >> 10


def _cell_of(move: int) -> int:
    return move & 1023
