"""The square, with walls around each cage and its clue in the corner."""

from rizume.engine.kinds.picture import Cage, Picture
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.common.digits import draw_digits
from rizume.puzzles.kenken.puzzle import KenKen


def draw(state: State[KenKen], step: Step | None) -> Picture:
    picture = draw_digits(state, step)
    cited = {rule.name for rule in step.because} if step else set()
    for cage in state.puzzle.totals:
        role = "base" if cage.rule.name in cited else ""
        picture.cages.append(Cage(cage.spots, cage.clue.printed, role, dashed=False))
        picture.enclose(cage.spots)
    return picture
