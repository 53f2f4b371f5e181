"""The patterns that every solver learns by heart. An `x` may be the rim of the board."""

from collections.abc import Sequence

from rizume.engine.rules.rule import Rule, scope_of
from rizume.puzzles.common.pencil import Pencil
from rizume.puzzles.slitherlink.puzzle import Slitherlink
from rizume.techniques.common.patterns import Pattern, matching


def _goes_elsewhere(puzzle: Pencil, rules: Sequence[Rule]) -> list[Rule] | None:
    """A number far off shows that the loop is more than a ring around these clues."""
    assert isinstance(puzzle, Slitherlink)
    near = scope_of(rules)
    witness = next((rule for rule in puzzle.numbers.values() if rule.low and not rule.scope & near), None)
    return [witness, puzzle.loop] if witness else None


corner = matching(
    Pattern(
        "one",
        """
          x
        x . /
          / 1
        """,
    ),
    Pattern(
        "three",
        """
          x
        x . +
          + 3
        """,
    ),
    Pattern(
        "two",
        """
          x   x
        x .   . +
            2
        x .
          +
        """,
    ),
)

threes_side_by_side = matching(
    Pattern(
        "three-lines",
        """
            /
            .
        + 3 + 3 +
            .
            /
        """,
        _goes_elsewhere,
    ),
    Pattern(
        "two-lines",
        """
            /
            .
        + 3   3 +
            .
            /
        """,
    ),
)


def _diagonal_threes(twos: int) -> Pattern:
    """Two 3s with so many 2s between them have both their outer sides."""
    size = 2 * twos + 5
    rows = [[" "] * size for _ in range(size)]
    for place, sign in enumerate(".".join(["3", *"2" * twos, "3"]), 1):
        rows[place][place] = sign
    rows[0][1] = rows[1][0] = rows[-1][-2] = rows[-2][-1] = "+"
    return Pattern("through-twos" if twos else "text", "\n".join(map(" ".join, rows)))


diagonal_threes = matching(*map(_diagonal_threes, range(4)))

line_at_a_clue = matching(
    Pattern(
        "three",
        """
          /
        - .
            3 +
            +
        """,
    ),
    Pattern(
        "one",
        """
          x
        - .
            1 /
            /
        """,
    ),
    Pattern(
        "one-needs",
        """
          /
        - .
            1 x
            x
        """,
    ),
    Pattern(
        "two",
        """
          /
        - .
            2 x
            +
        """,
    ),
)
