from collections.abc import Sequence
from pathlib import Path
from typing import Any

from rizume.engine.kinds.kind import Kind, Option
from rizume.engine.message import Message
from rizume.engine.model.step import Step
from rizume.puzzles.map import answer, naming, picture
from rizume.puzzles.map.puzzle import Map
from rizume.puzzles.map.readers import READERS, parse
from rizume.puzzles.map.whereabouts import whereabouts
from rizume.puzzles.map.worksheet import MapSheet

COLORS = Option("colors", "maps: how many colors there are (default: the fewest that do)", type=int)


def _notes(puzzle: Map, steps: Sequence[Step] | None) -> Sequence[Any]:
    return [Message("palette", {"colors": list(puzzle.colors)})] if steps is None else []


KIND = Kind(
    "map",
    Path(__file__).parent,
    READERS,
    picture.draw,
    parse=parse,
    options=[COLORS],
    solutions=naming.colorings,
    confirm=naming.confirm,
    judge=answer.judge,
    one_of_many=answer.one_of_many,
    notes=_notes,
    whereabouts=whereabouts,
    worksheet=MapSheet,
)
