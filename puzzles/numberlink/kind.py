from pathlib import Path

from rizume.engine.kinds.kind import Kind, Option
from rizume.engine.late import late
from rizume.puzzles.numberlink.board import RULE_SETS
from rizume.puzzles.numberlink.readers import READERS, parse

RULES = Option(
    "rules",
    "Numberlink: cells may stay empty (classic, the default), or not (fill), and no line runs beside itself (flow)",
    RULE_SETS,
)
KIND = Kind(
    "numberlink",
    Path(__file__).parent,
    READERS,
    late(f"{__package__}.picture.draw"),
    parse=parse,
    options=[RULES],
    solutions=late(f"{__package__}.counting.solutions"),
    complete_model=lambda puzzle, model: late(f"{__package__}.encoding.ban_rings")(puzzle.board, model),
    clue_report=late(f"{__package__}.clue_report.report"),
    blank=late(f"{__package__}.blank.EmptyNumberlink"),
    whereabouts=late(f"{__package__}.whereabouts.whereabouts"),
    link=late(f"{__package__}.address.address"),
    worksheet=late(f"{__package__}.worksheet.NumberlinkSheet"),
    canonical_form=late(f"{__package__}.canonical.canonical_form"),
    instructions=late(f"{__package__}.picture.instructions"),
)
