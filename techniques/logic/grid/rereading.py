"""One clue at a time: what every way to meet it ticks is ticked, and what no way ticks is crossed.

age(Ben) == age(dog) + 2        7  9 10 12
                         Ben    ×  ·  ×  ·      only (9, 7) and (12, 10) are two apart,
                         dog    ·  ×  ·  ×      and Ben is not the dog's owner
"""

from collections.abc import Iterator, Sequence

from rizume.engine.bits import union
from rizume.engine.model.proof import AT_ONCE
from rizume.engine.model.state import State, per_state
from rizume.engine.model.step import Step
from rizume.puzzles.logic.grid.clue import NOTHING_KNOWN, CluePart, ClueReading, GridClue, Known, known_in
from rizume.puzzles.logic.grid.puzzle import LogicGrid


def _news(state: State[LogicGrid], part: CluePart, known: Known) -> ClueReading | None:
    """What the part adds to the grid, when it is read with that much in mind."""
    ticks, crosses = part.yields(~known.crosses, known.ticks) or NOTHING_KNOWN
    if not (ticks | crosses) & state.open:
        return None
    ticks &= state.open
    return ClueReading(part, known, Known(ticks, crosses & state.open & ~state.puzzle.staircase.beside(ticks)))


def _step(state: State[LogicGrid], clue: GridClue, readings: Sequence[ClueReading]) -> Step:
    ticks = union(its.gives.ticks for its in readings)
    crosses = union(its.gives.crosses for its in readings) & ~state.puzzle.staircase.beside(ticks) & ~ticks
    looked_at = union(its.part.scope for its in readings) & state.live & ~ticks & ~crosses
    args = {"clue": clue, "reading": (clue, readings)}
    return Step(ticks, crosses, [clue], args=args, marks={"base": looked_at}, proof=AT_ONCE)


def read_clue(state: State[LogicGrid]) -> Iterator[Step]:
    """What a clue says by itself, as it would on an empty grid."""
    for clue in state.puzzle.clues:
        readings = [news for part in clue.parts if (news := _news(state, part, NOTHING_KNOWN))]
        if readings:
            yield _step(state, clue, readings)


@per_state
def _reread(state: State[LogicGrid]) -> list[tuple[GridClue, ClueReading]]:
    """The parts with the fewest names come first."""
    known = known_in(state)
    undecided = state.open
    parts = [(clue, part) for clue in state.puzzle.clues for part in clue.parts if part.scope & undecided]
    found = [(clue, news) for clue, part in parts if (news := _news(state, part, known))]
    return sorted(found, key=lambda its: len(its[1].part.items))


def clue_tick(state: State[LogicGrid]) -> Iterator[Step]:
    """With what the grid shows by now, a clue settles who goes with what."""
    for clue, news in _reread(state):
        if news.gives.ticks:
            yield _step(state, clue, [news._replace(gives=Known(news.gives.ticks, 0))])


def clue_cross(state: State[LogicGrid]) -> Iterator[Step]:
    for clue, news in _reread(state):
        if news.gives.crosses:
            yield _step(state, clue, [news._replace(gives=Known(0, news.gives.crosses))])
