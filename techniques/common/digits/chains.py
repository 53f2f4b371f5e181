"""Chains of cells with two digits left, and of digits with two places left. `common/chains.py` has the argument."""

from collections.abc import Iterator

from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.solving.scanner import Scanner
from rizume.puzzles.common.latin import Latin
from rizume.techniques.common.chains import chain_step, open_chains

#: With more nodes it would have to be laid out in cases.
LONGEST = 16


def chain(state: State[Latin], *, longest: int = LONGEST) -> Iterator[Step]:
    return Scanner(open_chains, chain_step)(state, longest=min(longest, LONGEST))
