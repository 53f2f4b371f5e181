from pathlib import Path

from rizume.engine.kinds.kind import Kind
from rizume.engine.late import late
from rizume.puzzles.arithmetic.readers import READERS, parse

KIND = Kind(
    "arithmetic",
    Path(__file__).parent,
    READERS,
    late(f"{__package__}.picture.draw"),
    parse=parse,
    notes=late(f"{__package__}.remarks.notes"),
    reading=late(f"{__package__}.remarks.notes"),
    remarks=late(f"{__package__}.remarks.remarks"),
    solutions=late(f"{__package__}.counting.solutions"),
    judge=late(f"{__package__}.judging.judge"),
    clue_report=late(f"{__package__}.misprints.clue_report"),
    blank=late(f"{__package__}.blank.EmptyCalculation"),
    whereabouts=late(f"{__package__}.whereabouts.whereabouts"),
    worksheet=late(f"{__package__}.worksheet.ArithmeticSheet"),
    canonical_form=late(f"{__package__}.canonical.canonical_form"),
    instructions=late(f"{__package__}.remarks.instructions"),
)
