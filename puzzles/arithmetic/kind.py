from pathlib import Path

from rizume.engine.kinds.kind import Kind
from rizume.engine.solving import verdict
from rizume.puzzles.arithmetic import counting, picture, remarks
from rizume.puzzles.arithmetic.blank import EmptyCalculation
from rizume.puzzles.arithmetic.readers import READERS, parse
from rizume.puzzles.arithmetic.variations import clue_report
from rizume.puzzles.arithmetic.whereabouts import whereabouts
from rizume.puzzles.arithmetic.worksheet import ArithmeticSheet


def judge(ending: verdict.Ending, census: verdict.Census) -> verdict.Outcome:
    """The reasoning stops at the last digit, but a solution has its carries too."""
    outcome = verdict.judge(ending, census)
    return outcome._replace(solutions=[ending.state.puzzle.with_carries(found) for found in outcome.solutions])


KIND = Kind(
    "arithmetic",
    Path(__file__).parent,
    READERS,
    picture.draw,
    parse=parse,
    notes=remarks.notes,
    reading=remarks.notes,
    remarks=remarks.remarks,
    solutions=counting.solutions,
    judge=judge,
    clue_report=clue_report,
    blank=EmptyCalculation,
    whereabouts=whereabouts,
    worksheet=ArithmeticSheet,
)
