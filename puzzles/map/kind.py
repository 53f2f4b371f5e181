from collections.abc import Sequence
from pathlib import Path
from typing import Any

from rizume.engine.kinds.kind import Kind, Option
from rizume.engine.late import late
from rizume.engine.message import Message
from rizume.engine.model.step import Step
from rizume.puzzles.map.phrases import colors_said
from rizume.puzzles.map.readers import READERS, parse

COLORS = Option("colors", "maps: how many colors there are (default: the fewest that do)", type=int)


def _palette(puzzle: Any) -> Message:
    return Message("palette", {"colors": colors_said(puzzle.colors)})


def _notes(puzzle: Any, steps: Sequence[Step] | None) -> Sequence[Any]:
    return [_palette(puzzle)] if steps is None else []


KIND = Kind(
    "map",
    Path(__file__).parent,
    READERS,
    late(f"{__package__}.picture.draw"),
    parse=parse,
    options=[COLORS],
    solutions=late(f"{__package__}.counting.colorings"),
    confirm=late(f"{__package__}.checking.confirm"),
    judge=late(f"{__package__}.judging.judge"),
    one_of_many=late(f"{__package__}.answer.one_of_many"),
    notes=_notes,
    whereabouts=late(f"{__package__}.whereabouts.whereabouts"),
    worksheet=late(f"{__package__}.worksheet.MapSheet"),
    canonical_form=late(f"{__package__}.canonical.canonical_form"),
    instructions=_palette,
)
