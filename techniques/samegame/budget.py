"""How much a search may do."""

import math
from time import monotonic


class SearchBudget:
    """Seconds where there is a time limit, and otherwise a number of moves to try, so that the search repeats."""

    def __init__(self, moves: int, seconds: float) -> None:
        self.tried = 0
        self.seconds = max(seconds, 1e-9)
        self._moves = max(moves, 1)
        self._began = monotonic()

    @property
    def spent(self) -> float:
        """From 0 to 1, and beyond."""
        if self.seconds == math.inf:
            return self.tried / self._moves
        return (monotonic() - self._began) / self.seconds

    @property
    def moves(self) -> float:
        """How many can be tried in all. Under a time limit, that is at the pace so far."""
        return self._moves if self.seconds == math.inf else self.tried / max(self.spent, 1e-9)
