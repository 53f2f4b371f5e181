"""Clues that keep their number, or their very cells, and change until one solution is left.

Two dozen cells of a random grid have thousands of solutions. One clue at a time takes another digit or cell, and
the change is kept if it leaves fewer solutions, and now and then if it leaves more.
"""

from math import exp, inf, log

from rizume.engine.bits import bits, just
from rizume.engine.kernel.search import place_singles
from rizume.generators.order import Order
from rizume.generators.sudoku.digger import MOST_GUESSES, Digger

#: A change that multiplies the solutions by e to this power is kept once in e times.
TEMPERATURE = 0.35
#: Beyond so many solutions, the candidates that singles leave open stand in for the count.
MOST_COUNTED = 300
OPEN_CANDIDATE = 0.1
#: So many changes make one try.
CHANGES_A_TRY = 100
#: The share of the changes that take a clue to another cell, where it may go.
MOVING = 0.7


class Annealer:
    def __init__(self, order: Order, digger: Digger, may_move: bool) -> None:
        self.order, self.digger, self.may_move = order, digger, may_move
        self.rng, self.layout = digger.rng, digger.layout
        self._given = set[int]()

    def made_unique(self, clues: int, changes: int) -> int | None:
        """A puzzle that it has not given before. None if so many changes do not get there."""
        doubt = self._doubt(clues, inf)
        for _ in range(changes):
            if doubt == 0 and clues not in self._given:
                self._given.add(clues)
                return clues
            self.order.spend(1 / CHANGES_A_TRY)
            changed = self._changed(clues)
            if changed == clues:
                continue
            tolerated = doubt + TEMPERATURE * self.rng.expovariate(1)
            its_doubt = self._doubt(changed, tolerated)
            if its_doubt <= tolerated:
                clues, doubt = changed, its_doubt
        return None

    def _changed(self, clues: int) -> int:
        """The clues of one orbit go, and it or another gets new ones that clash with none. Or else all stay."""
        orbit = self.digger.orbit_of(self.rng.choice(bits(clues)))
        changed = clues & ~orbit
        if self.may_move and self.rng.random() < MOVING:
            other = self.rng.choice(self.digger.orbits)
            if not other & changed and other.bit_count() == orbit.bit_count():
                orbit = other
        rivals = self.layout.groups.rivals
        for cell in bits(self.layout.cells(orbit)):
            digits = bits(self.layout.in_cells(just(cell)) & ~clues)
            fitting = [candidate for candidate in digits if not rivals[candidate] & changed]
            if not fitting:
                return clues
            changed |= just(self.rng.choice(fitting))
        return changed

    def _doubt(self, clues: int, tolerated: float) -> float:
        """The logarithm of the number of solutions. It is infinite if there is none, or it is more than tolerated."""
        board = self.digger.board(bits(clues))
        place_singles(board, 0)
        if board.broken:
            return inf
        estimate = log(MOST_COUNTED) + OPEN_CANDIDATE * board.open_count
        most = MOST_COUNTED if tolerated >= log(MOST_COUNTED) else int(exp(tolerated))
        found = self.digger.search.solutions(board, most + 1, MOST_GUESSES + 4 * most)
        if not found:
            return inf
        return log(len(found)) if len(found) <= most else estimate
