from pathlib import Path

from rizume.engine.kinds.kind import Kind, Option
from rizume.engine.late import late
from rizume.puzzles.logic.readers import READERS, parse

ASK = Option("ask", "logic: a question to the facts and rules, in place of the file's own")
KIND = Kind(
    "logic",
    Path(__file__).parent,
    READERS,
    late(f"{__package__}.picture.draw"),
    parse=parse,
    options=[ASK],
    layers=late(f"{__package__}.picture.layers"),
    judge=late(f"{__package__}.judging.judge"),
    is_counted=late(f"{__package__}.judging.is_counted"),
    notes=late(f"{__package__}.picture.notes"),
    whereabouts=late(f"{__package__}.whereabouts.whereabouts"),
    worksheet=late(f"{__package__}.worksheet.worksheet"),
    canonical_form=late(f"{__package__}.canonical.canonical_form"),
)
