"""The verdict on a calculation."""

from rizume.engine.solving import verdict


def judge(ending: verdict.Ending, census: verdict.Census) -> verdict.Outcome:
    """The reasoning stops at the last digit, but a solution has its carries too."""
    outcome = verdict.judge(ending, census)
    return outcome._replace(solutions=[ending.state.puzzle.with_carries(found) for found in outcome.solutions])
