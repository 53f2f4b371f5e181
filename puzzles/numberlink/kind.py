from pathlib import Path

from rizume.engine.kinds.kind import Kind, Option
from rizume.engine.late import late
from rizume.puzzles.numberlink import count, encoding, picture
from rizume.puzzles.numberlink.address import address
from rizume.puzzles.numberlink.blank import EmptyBoard
from rizume.puzzles.numberlink.board import RULE_SETS
from rizume.puzzles.numberlink.readers import READERS, parse
from rizume.puzzles.numberlink.whereabouts import whereabouts
from rizume.puzzles.numberlink.worksheet import NumberlinkSheet

RULES = Option(
    "rules",
    "Numberlink: cells may stay empty (classic, the default), or not (fill), and no line runs beside itself (flow)",
    RULE_SETS,
)
KIND = Kind(
    "numberlink",
    Path(__file__).parent,
    READERS,
    picture.draw,
    parse=parse,
    options=[RULES],
    solutions=count.solutions,
    complete_model=lambda puzzle, model: encoding.ban_rings(puzzle.board, model),
    clue_report=late("rizume.puzzles.numberlink.clue_report.report"),
    blank=EmptyBoard,
    whereabouts=whereabouts,
    link=address,
    worksheet=NumberlinkSheet,
)
