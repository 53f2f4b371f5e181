from pathlib import Path

from rizume.engine.kinds.kind import Kind
from rizume.engine.late import late
from rizume.puzzles.samegame.readers import READERS, parse

KIND = Kind(
    "samegame",
    Path(__file__).parent,
    READERS,
    late(f"{__package__}.picture.draw"),
    parse=parse,
    deduces=False,
    solutions=None,
    judge=late(f"{__package__}.judging.judge"),
    confirm=late(f"{__package__}.judging.confirm"),
    blank=late(f"{__package__}.blank.EmptySameGame"),
    notes=late(f"{__package__}.notes.notes"),
    whereabouts=late(f"{__package__}.whereabouts.whereabouts"),
    worksheet=None,
    canonical_form=late(f"{__package__}.canonical.canonical_form"),
)
