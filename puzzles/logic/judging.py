"""The verdict on a logic puzzle or a question."""

from rizume.engine.bits import bits
from rizume.engine.clock import OutOfTime
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.solving import verdict
from rizume.engine.solving.verdict import Census, Ending, Outcome
from rizume.puzzles.logic.question.puzzle import Question


def is_counted(puzzle: Puzzle) -> bool:
    return not isinstance(puzzle, Question)


def judge(ending: Ending, census: Census) -> Outcome:
    if isinstance(ending.state.puzzle, Question):
        return _of_question(ending)
    try:
        return verdict.judge(ending, census)
    except OutOfTime:  # the clues' tables are not all listed yet
        return Outcome("timeout")


def _of_question(ending: Ending) -> Outcome:
    """It is solved by proving each of its answers, and impossible when the steps show that it has none."""
    state = ending.state
    if not state.puzzle.solved_in(state):
        return Outcome("timeout" if ending.out_of_time else "stuck")
    answers = [1 << answer for answer in bits(state.held & state.puzzle.grounding.goals)]
    return Outcome("solved" if answers else "impossible", len(answers), answers)
