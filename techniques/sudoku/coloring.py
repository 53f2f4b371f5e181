"""Simple coloring and multi-coloring keep to one digit. Medusa also colors through cells with two candidates.

7a ══ 7b      All the a hold, or all the b. A 7 that sees an a and a b goes either way.
      ║
-7    7a
"""

from collections.abc import Callable
from functools import partial

from rizume.engine.kernel.board import Scan
from rizume.engine.kernel.coloring import Medusa, MultiColoring, SimpleColoring
from rizume.engine.kernel.grid import Grid
from rizume.engine.solving.scanner import Scanner
from rizume.techniques.common.coloring import coloring_step
from rizume.techniques.sudoku.singles import named_single


def _coloring(name: str, scan: Callable[[Grid], Scan]) -> Scanner:
    word = partial(coloring_step, single=named_single, name=name)
    return Scanner(lambda state: scan(state.puzzle.layout.grid), word)


simple_coloring = _coloring("simple-coloring", SimpleColoring)
multi_coloring = _coloring("multi-coloring", MultiColoring)
medusa = _coloring("medusa", Medusa)
