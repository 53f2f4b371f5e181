"""The square, with its clues outside."""

from collections.abc import Sequence

from rizume.engine.kinds.picture import Clue, Picture
from rizume.engine.message import Listing, Message
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.common.digits import draw_digits
from rizume.puzzles.skyscrapers.puzzle import Skyscrapers


def draw(state: State[Skyscrapers], step: Step | None) -> Picture:
    puzzle = state.puzzle
    picture = draw_digits(state, step)
    cited = {rule.name for rule in step.because} if step else set()
    for view in puzzle.views:
        picture.outside[view.clue] = Clue(str(view.seen), "base" if view.rule.name in cited else "")
    for diagonal in puzzle.houses[2 * puzzle.side :]:
        for spot in diagonal.spots:
            picture.cells[spot].shade = picture.cells[spot].shade or "extra"
    return picture


def notes(puzzle: Skyscrapers, steps: Sequence[Step] | None) -> list[Message]:
    """The rules that the picture does not tell."""
    told = {"parks": puzzle.parks, "diagonals": puzzle.diagonals}
    return [Message(f"note.{rule}") for rule, holds in told.items() if holds]


def instructions(puzzle: Skyscrapers) -> Listing:
    return Listing([Message("instructions", {"top": puzzle.top}), *notes(puzzle, None)], "sentences")
