"""The groups of pearls that every solver learns by heart."""

from collections.abc import Sequence

from rizume.engine.rules.rule import Rule
from rizume.puzzles.common.pencil import Pencil
from rizume.techniques.common.patterns import Pattern, matching


def _on_the_border(puzzle: Pencil, rules: Sequence[Rule]) -> list[Rule] | None:
    """And not only beside crosses: no cell of it has four edges."""
    return [] if all(rule.scope.bit_count() < 4 for rule in rules) else None


whites_at_the_border = matching(
    Pattern(
        "two-whites",
        """
          x   x   x   x
        / . + w + w + . /
          +           +
        """,
        _on_the_border,
    )
)

side_by_side = matching(
    Pattern("blacks", "  +   + b / b +   +"),
    Pattern(
        "three-whites",
        """
        +   +   +
        w   w   w
        +   +   +
        """,
    ),
    Pattern(
        "two-whites",
        """
              +   +
        -     w   w
              +   +
        """,
    ),
)

black_and_whites = matching(
    Pattern(
        "diagonal",
        """
        w   .   w
            /
            b
            +

            +
        """,
    ),
    Pattern("in-line", "+   + b /     w   w"),
)
