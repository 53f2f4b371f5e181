from pathlib import Path

from rizume.engine.bits import bits
from rizume.engine.clock import OutOfTime
from rizume.engine.kinds.kind import Kind, Option
from rizume.engine.solving import verdict
from rizume.engine.solving.verdict import Census, Ending, Outcome
from rizume.puzzles.logic import picture
from rizume.puzzles.logic.question import Question
from rizume.puzzles.logic.readers import READERS, parse
from rizume.puzzles.logic.whereabouts import whereabouts
from rizume.puzzles.logic.worksheet import worksheet


def judge(ending: Ending, census: Census) -> Outcome:
    """A question is solved by proving each of its answers, and impossible when the steps show that it has none."""
    state = ending.state
    if not isinstance(state.puzzle, Question):
        try:
            return verdict.judge(ending, census)
        except OutOfTime:  # the clues' tables are not all listed yet
            return Outcome("timeout")
    if not state.puzzle.solved_in(state):
        return Outcome("timeout" if ending.out_of_time else "stuck")
    answers = [1 << answer for answer in bits(state.held & state.puzzle.grounding.goals)]
    return Outcome("solved" if answers else "impossible", len(answers), answers)


ASK = Option("ask", "logic: a question to the facts and rules, in place of the file's own")
KIND = Kind(
    "logic",
    Path(__file__).parent,
    READERS,
    picture.draw,
    parse=parse,
    options=[ASK],
    layers=picture.layers,
    judge=judge,
    is_counted=lambda puzzle: not isinstance(puzzle, Question),
    notes=picture.notes,
    whereabouts=whereabouts,
    worksheet=worksheet,
)
