"""Sets of clues with one solution: a first one, and one next to another. Any will do, or so many, or those drawn."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from rizume.generators.digging import dug
from rizume.generators.order import LACKS_TECHNIQUE, Order, Preview
from rizume.generators.sudoku.annealing import Annealer
from rizume.generators.sudoku.digger import Digger

HIDDEN_SINGLES = 1.5
#: The share of the changes that only add a clue: anywhere, and where the reasoning has stopped.
ADDING, HELPING = 0.15, 0.5
#: The changes that annealing may take: for a first puzzle, and from one to the next.
FIRST_CHANGES, NEXT_CHANGES = 5000, 300


class Clues(ABC):
    def __init__(self, order: Order, digger: Digger) -> None:
        self.order, self.digger, self.rng = order, digger, digger.rng
        self.is_easiest = order.ratings[1] <= HIDDEN_SINGLES

    @abstractmethod
    def first(self) -> int | None:
        """None if this try came to nothing."""

    @abstractmethod
    def next_to(self, clues: int, preview: Preview) -> int | None:
        """A little different from those that were previewed. None at a dead end."""

    def tidied(self, clues: int, will_do: Callable[[int], bool]) -> int:
        """Without the needless ones that the changes have left."""
        return clues


class FreeClues(Clues):
    def first(self) -> int:
        return self.digger.dig(self.digger.full_grid(), hidden_singles=self.is_easiest)

    def next_to(self, clues: int, preview: Preview) -> int | None:
        is_only_too_hard = preview.open and preview.miss < LACKS_TECHNIQUE
        if is_only_too_hard and self.rng.random() < HELPING:
            return self.digger.with_one_more(clues, among=preview.open)
        if not preview.open and not self.order.needs:
            return self._dug_anew(clues)
        if self.rng.random() < ADDING:
            return self.digger.with_one_more(clues)
        return self.digger.with_one_replaced(clues)

    def _dug_anew(self, clues: int) -> int | None:
        """For one that is only too easy. With no clue to spare, a puzzle is likelier to be hard."""
        replaced = self.digger.with_one_replaced(clues)
        return replaced and self.digger.dig(replaced, hidden_singles=self.is_easiest)

    def tidied(self, clues: int, will_do: Callable[[int], bool]) -> int:
        def are_enough(parts: list[int]) -> bool:
            return len(self.digger.solutions(sum(parts), 2)) == 1 and will_do(sum(parts))

        return sum(dug([clues & orbit for orbit in self.digger.orbits if clues & orbit], self.rng, are_enough))


class CountedClues(Clues):
    def __init__(self, order: Order, digger: Digger, counts: Sequence[int]) -> None:
        super().__init__(order, digger)
        self.counts = counts
        self.annealer = Annealer(order, digger, may_move=True)

    def first(self) -> int | None:
        """Where digging ends with too many, one more goes all the same, and the rest are changed to make up for it."""
        digger = self.digger
        counts = range(self.rng.choice(self.counts), self.counts[-1] + 1)
        clues: int | None = digger.dig(digger.full_grid(), hidden_singles=self.is_easiest, counts=counts)
        while clues and clues.bit_count() not in counts:
            fewer = [clues & ~orbit for orbit in digger.orbits if clues & orbit]
            chosen = self.rng.choice([its for its in fewer if digger.can_come_to(counts, its)])
            clues = self.annealer.made_unique(chosen, FIRST_CHANGES)
        return clues

    def next_to(self, clues: int, preview: Preview) -> int | None:
        return self.annealer.made_unique(clues, NEXT_CHANGES)


class DrawnClues(Clues):
    def __init__(self, order: Order, digger: Digger, candidates: int) -> None:
        super().__init__(order, digger)
        self.candidates = candidates
        self.annealer = Annealer(order, digger, may_move=False)

    def first(self) -> int | None:
        return self.annealer.made_unique(self.digger.full_grid() & self.candidates, FIRST_CHANGES)

    def next_to(self, clues: int, preview: Preview) -> int | None:
        return self.annealer.made_unique(clues, NEXT_CHANGES)
