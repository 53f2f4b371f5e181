"""The verdict on a map."""

from rizume.engine.errors import ProofError
from rizume.engine.rules.rule import CHOICE
from rizume.engine.solving import verdict
from rizume.engine.translatable import tr


def judge(ending: verdict.Ending, census: verdict.Census) -> verdict.Outcome:
    """The coloring that the steps reach is listed first."""
    state = ending.state
    outcome = verdict.judge(ending, census)
    if ending.assumes & CHOICE and state.puzzle.broken_in(state):
        raise ProofError(tr("a choice has led to a dead end, which shows nothing about the map"))
    if outcome.verdict != "ambiguous" or not state.puzzle.solved_in(state):
        return outcome
    others = [solution for solution in outcome.solutions if solution != state.held]
    return outcome._replace(solutions=[state.held, *others][: len(outcome.solutions)])
