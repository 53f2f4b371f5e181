"""Where a hint points."""

from rizume.engine.bits import bits, just
from rizume.engine.message import Listing
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.sudoku.phrases import houses_of, houses_said
from rizume.puzzles.sudoku.puzzle import Sudoku
from rizume.puzzles.sudoku.variants.marking import clues_read, houses_added_up

#: The roles that show where a step starts, the best first.
STARTS = ("suppose", "pivot", "base", "on")


def whereabouts(state: State[Sudoku], step: Step) -> Listing:
    """The clues and the houses that a short step reads, or else the boxes where it starts."""
    layout = state.puzzle.layout
    houses = [*houses_of(step.because), *houses_added_up(step)]
    clues = [clue.said(layout.side) for clue in clues_read(step) if clue.cells]
    is_short = not step.cases and len(step.because) <= 4
    if clues and is_short:
        return Listing([*clues, houses_said(houses)] if houses else clues, "and")
    if not (houses and is_short):
        houses = [layout.houses_of[cell][0] for cell in bits(layout.cells(_start(step)))]
    return houses_said(houses)


def _start(step: Step) -> int:
    if step.chain:
        return step.chain[0]
    for role in STARTS:
        if marked := (step.marks or {}).get(role):
            return marked
    if step.set:
        return step.set
    return just(step.cases[0].candidate) if step.cases else step.remove
