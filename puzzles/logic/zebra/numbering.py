"""A grid whose clues never use positions has no order. Its rows could be shuffled at will, so we fix their numbers.

The names of one category take the rows 1, 2, … Where that leaves several rows over, those are numbered as the other
names first come to them. Of all the shuffles of a solution, exactly one is numbered in this way.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import combinations, product
from typing import TYPE_CHECKING

from rizume.engine.bits import mask_of, union
from rizume.engine.message import Message
from rizume.engine.rules.rule import Clause, Rule
from rizume.engine.rules.table import Table
from rizume.puzzles.logic.evaluation import predicate, variables
from rizume.puzzles.logic.written_clue import WrittenClue

if TYPE_CHECKING:
    from rizume.puzzles.logic.zebra.puzzle import Zebra


def numbering_category(
    positions: int, categories: Mapping[str, Sequence[str]], clues: Sequence[WrittenClue]
) -> str | None:
    """The first of the largest categories; None if the grid has an order."""
    category_of = {name: category for category, names in categories.items() for name in names}
    lightest_first = sorted(clues, key=lambda clue: len(variables(clue.tree)))
    if positions == 1 or any(_uses_positions(clue, positions, category_of) for clue in lightest_first):
        return None
    return max(categories, key=lambda category: len(categories[category]))


def _uses_positions(clue: WrittenClue, positions: int, category_of: Mapping[str, str]) -> bool:
    """Whether its truth turns on more than which of its names go together."""
    holds = predicate(clue.tree)
    categories = [category_of[name] for name in variables(clue.tree)]
    truths: dict[tuple[int, ...], bool | None] = {}  # None where two names of one category would go together
    for places in product(range(1, positions + 1), repeat=len(categories)):
        together = tuple(map(places.index, places))
        if together not in truths:
            clash = any(one == other for one, other in combinations(zip(categories, together, strict=True), 2))
            truths[together] = None if clash else holds(places)
        elif truths[together] is not None and truths[together] != holds(places):
            return True
    return False


def numbered(puzzle: Zebra, category: str) -> int:
    """The candidates that put the category's names in the first rows."""
    return mask_of(puzzle.placed(name, row) for row, name in enumerate(puzzle.categories[category]))


def first_rows(puzzle: Zebra, category: str) -> Rule:
    scope = union(puzzle.places[name] for name in puzzle.categories[category])
    return Table("numbering", Message("rule.numbering", {"category": category}), scope, [numbered(puzzle, category)])


def spare_rows(puzzle: Zebra, category: str) -> list[Clause]:
    """A name is in a spare row only if a name listed before it is in the spare row before that one."""
    numbered_names = puzzle.categories[category]
    others = [name for name in puzzle.members if name not in numbered_names]
    rules = []
    for count, name in enumerate(others):
        for row in range(len(numbered_names) + 1, puzzle.positions):
            row_before = mask_of(puzzle.placed(earlier, row - 1) for earlier in others[:count])
            says = Message("rule.spare-row", {"name": name, "row": row + 1, "before": row})
            rules.append(Clause(f"spare-row:{row + 1}:{name}", says, row_before, 1 << puzzle.placed(name, row)))
    return rules
