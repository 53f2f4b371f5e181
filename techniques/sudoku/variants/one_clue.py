"""What a single clue decides: a candidate goes if no way to fill the clue's cells has it.

17 │ . .        A cage of 17 in two cells is 8 + 9.
 ●───────       Four cells of a thermometer are at least 1, 2, 3 and 4, and at most 6, 7, 8 and 9.
 . ● .          Beside a black dot, 5, 7 and 9 have no partner.
"""

from collections.abc import Iterator

from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.solving.technique import Find
from rizume.puzzles.sudoku.variants.puzzle import Variant
from rizume.techniques.sudoku.variants.open_rules import decided_by, open_rules, step_of


def of_sorts(*sorts: str) -> Find:
    def find(state: State[Variant]) -> Iterator[Step]:
        """The fewest open cells first."""
        found = filter(None, (decided_by(state, rule) for rule in open_rules(state, sorts)))
        cells = state.puzzle.layout.cells
        for inference in sorted(found, key=lambda each: cells(each.rule.scope & state.open).bit_count()):
            yield step_of(state, inference)

    return find
