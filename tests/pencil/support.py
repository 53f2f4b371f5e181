"""What the tests of the pencil puzzles share."""

from rizume.engine.kinds import registry
from rizume.testing import assert_agrees_with_brute_force

__all__ = ["KINDS", "assert_agrees_with_brute_force"]

KINDS = [name for name, kind in registry.kinds().items() if kind.drafting]
