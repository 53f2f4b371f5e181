from pathlib import Path

from rizume.engine.kinds.kind import Kind, Option
from rizume.engine.late import late
from rizume.engine.message import Message
from rizume.puzzles.sudoku.counting import judge, solutions
from rizume.puzzles.sudoku.readers import READERS, completes, parse

MARKS = Option(
    "marks", "sudoku: pencil marks are all the candidates left (default), or partial notes", ("all", "notes")
)
KIND = Kind(
    "sudoku",
    Path(__file__).parent,
    READERS,
    late(f"{__package__}.picture.draw"),
    parse=parse,
    completes=completes,
    takes_givens=True,
    options=[MARKS],
    layers=late(f"{__package__}.picture.layers"),
    notes=late(f"{__package__}.notes.notes"),
    opens_with_notes=True,
    why_rivals=late(f"{__package__}.notes.why_rivals"),
    blank=late(f"{__package__}.blank.EmptyGrid"),
    whereabouts=late(f"{__package__}.whereabouts.whereabouts"),
    link=late(f"{__package__}.address.address"),
    worksheet=late(f"{__package__}.worksheet.SudokuSheet"),
    remarks=lambda puzzle, outcome: [Message("report.unused-prose")] if outcome.extras.get("unused_prose") else [],
    solutions=solutions,
    counts_quickly=True,
    judge=judge,
    clue_report=late(f"{__package__}.variants.clue_report.report"),
    canonical_form=late(f"{__package__}.canonical.canonical_form"),
    instructions=late(f"{__package__}.notes.instructions"),
)
