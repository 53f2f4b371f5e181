"""A group with one member left: that member holds. Each kind names its own singles."""

from collections.abc import Iterator

from rizume.engine.model.state import State
from rizume.engine.model.step import Step


def singles(state: State, among: int, say: str = "text") -> Iterator[Step]:
    """The singles of the groups with these flags, such as `groups.families["cell"]`."""
    groups = state.puzzle.groups
    for group in groups.flagged(state.single & among):
        rule = groups.rules[group]
        yield Step(rule.scope & state.live, 0, (rule,), say)
