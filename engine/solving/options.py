"""What a solve may assume, how long it may take, and how its solutions are counted."""

from rizume.engine.frozen import frozen
from rizume.engine.rules.rule import PROMISES


@frozen
class SolverOptions:
    #: The promises that a step may rest on.
    assume: frozenset[str] = PROMISES
    #: The time limit.
    seconds: float | None = None
    #: The count stops at this many solutions.
    limit: int = 2
    oracle: str = "sat"


DEFAULT_OPTIONS = SolverOptions()
