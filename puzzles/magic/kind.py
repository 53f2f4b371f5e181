from pathlib import Path

from rizume.engine.kinds.kind import Kind
from rizume.engine.late import late
from rizume.puzzles.magic.readers import READERS, parse
from rizume.puzzles.magic.statements import NUMBERS, SUM

KIND = Kind(
    "magic",
    Path(__file__).parent,
    READERS,
    late(f"{__package__}.picture.draw"),
    options=[NUMBERS, SUM],
    parse=parse,
    notes=late(f"{__package__}.notes.rules"),
    reading=late(f"{__package__}.notes.reading"),
    whereabouts=late(f"{__package__}.whereabouts.whereabouts"),
    blank=late(f"{__package__}.blank.EmptySquare"),
    worksheet=late(f"{__package__}.worksheet.worksheet"),
    solutions=late(f"{__package__}.judging.solutions"),
    complete_model=late(f"{__package__}.judging.complete_model"),
    judge=late(f"{__package__}.judging.judge"),
    confirm=late(f"{__package__}.judging.confirm"),
    canonical_form=late(f"{__package__}.canonical.canonical_form"),
    instructions=late(f"{__package__}.notes.instructions"),
)
