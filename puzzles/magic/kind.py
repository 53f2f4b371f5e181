from pathlib import Path

from rizume.engine.kinds.kind import Kind
from rizume.engine.late import late
from rizume.puzzles.magic import judging, notes, picture
from rizume.puzzles.magic.blank import EmptySquare
from rizume.puzzles.magic.readers import READERS, parse
from rizume.puzzles.magic.statements import NUMBERS, SUM

KIND = Kind(
    "magic",
    Path(__file__).parent,
    READERS,
    picture.draw,
    options=[NUMBERS, SUM],
    parse=parse,
    notes=notes.rules,
    reading=notes.reading,
    whereabouts=late("rizume.puzzles.magic.whereabouts.whereabouts"),
    blank=EmptySquare,
    worksheet=late("rizume.puzzles.magic.worksheet.worksheet"),
    solutions=judging.solutions,
    complete_model=judging.complete_model,
    judge=judging.judge,
    confirm=judging.confirm,
)
