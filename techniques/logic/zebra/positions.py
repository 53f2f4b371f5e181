"""What the table shows without any clue: each name has one position, and each position one name of a category.

        1 2 3 4
tea     · · × ×      Locked names: tea and milk share the positions 1 and 2, so juice has neither.
milk    · · × ×      The other way round, positions that only as many names can fill keep those names.
juice   - - · ·
"""

from collections.abc import Iterator
from functools import lru_cache

from rizume.engine.model.proof import AT_ONCE
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.logic.zebra.puzzle import Zebra
from rizume.techniques.common.locked import Plane, locked_sets
from rizume.techniques.common.singles import singles


def last_position(state: State[Zebra]) -> Iterator[Step]:
    return singles(state, state.puzzle.groups.families["name"])


def last_name(state: State[Zebra]) -> Iterator[Step]:
    for step in singles(state, state.puzzle.groups.families.get("position", 0)):
        step.args = step.because[0].says.args
        yield step


def spare_row(state: State[Zebra]) -> Iterator[Step]:
    """In a grid with no order, the spare rows are filled in turn, so no name skips one."""
    for rule in state.puzzle.spare_rows:
        if rule.false & state.open and not rule.true & state.live:
            yield Step(0, rule.false, [rule], args=rule.says.args, proof=AT_ONCE)


def locked_names(state: State[Zebra], size: int) -> Iterator[Step]:
    by_name, by_position = _planes(state.puzzle)
    yield from locked_sets(state, by_name, size, "names")
    yield from locked_sets(state, by_position, size, "positions")


@lru_cache(maxsize=1)
def _planes(puzzle: Zebra) -> tuple[list[Plane], list[Plane]]:
    group = {mask: number for number, mask in enumerate(puzzle.groups.masks)}
    by_name = []
    by_position = []
    for category, members in puzzle.categories.items():
        if len(members) == puzzle.positions > 1:
            names = [group[puzzle.places[name]] for name in members]
            positions = [group[puzzle.box(category, position)] for position in range(puzzle.positions)]
            by_name.append(Plane(names, positions, category=category))
            by_position.append(Plane(positions, names, category=category))
    return by_name, by_position
