"""A group with one member left: that member holds. Each kind names its own singles."""

from collections.abc import Iterator

from rizume.engine.state import State
from rizume.engine.step import Step


def singles(state: State, among: int, say: str = "text") -> Iterator[Step]:
    """The singles of the groups with these flags, such as `groups.families["cell"]`."""
    flags = state.single & among
    while flags:
        groups = state.puzzle.groups
        flag = flags & -flags
        rule = groups.rules[(flag.bit_length() - 1) // groups.width]
        yield Step(rule.scope & state.live, 0, (rule,), say)
        flags ^= flag
