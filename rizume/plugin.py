"""The names that a plug-in may rely on. `docs/plugins.md` shows how they fit, and `plugin-reference.md` has each."""

from rizume.engine.bits import bits, contains, just, mask_of, union
from rizume.engine.canonical.turns import Feature, least_turn
from rizume.engine.clock import tick
from rizume.engine.errors import InputError, ProofError
from rizume.engine.kinds.draft import Draft
from rizume.engine.kinds.kind import Drafting, Kind, Option
from rizume.engine.kinds.picture import Cage, Cell, Clue, Mark, Picture, Route, Stroke, as_sets, roles
from rizume.engine.kinds.source import Entry, Fit, Reader, Source, attempt
from rizume.engine.kinds.spots import Spot, spot_name
from rizume.engine.message import Listing, Message
from rizume.engine.model.groups import Groups
from rizume.engine.model.proof import Cut, Inference, Propagated, Weighted
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.connected import Connected
from rizume.engine.rules.count import Count
from rizume.engine.rules.loop import Loop
from rizume.engine.rules.rule import Clause, Rule, scope_of
from rizume.engine.rules.sequence import Sequence
from rizume.engine.rules.sum import Sum
from rizume.engine.rules.table import Table
from rizume.engine.solving.proof_shape import ProofShape
from rizume.engine.solving.technique import Technique, Toolkit
from rizume.engine.translatable import tr
from rizume.puzzles.common.digits import Digits, House, draw_digits
from rizume.puzzles.common.fences import Fences, draw_fences
from rizume.puzzles.common.geometry import DOWN, LEFT, RIGHT, UP, Rect, checked_rect, moved
from rizume.puzzles.common.latin import Latin
from rizume.puzzles.common.lines import Lines, draw_lines
from rizume.puzzles.common.pencil import UNKNOWN, Pencil
from rizume.puzzles.common.pencil_clues import by_taking_away
from rizume.puzzles.common.pencil_formats import grid_reader
from rizume.puzzles.common.pencil_link import (
    PuzzLink,
    link_reader,
    link_with_clues,
    link_with_regions,
    link_with_small_clues,
    link_with_text,
)
from rizume.puzzles.common.planting import planting
from rizume.puzzles.common.regions import labels_of
from rizume.puzzles.common.rooms import Rooms, link_with_rooms, random_rooms, room_form, room_readers
from rizume.puzzles.common.shaded_lines import ShadedLines, draw_shaded_lines
from rizume.puzzles.common.shading import Shading, draw_shading
from rizume.puzzles.sudoku.puzzle import Sudoku
from rizume.techniques.common.digits import FOLDER as DIGIT_WORDS
from rizume.techniques.common.digits.toolkit import IN_A_LATIN_SQUARE as LATIN_TECHNIQUES
from rizume.techniques.common.digits.toolkit import IN_ANY_HOUSE as DIGIT_TECHNIQUES
from rizume.techniques.common.leftovers import Area, leftovers
from rizume.techniques.common.loops import closed_loop, early_loop, loop_dots, loop_parity, two_openings
from rizume.techniques.common.one_rule import arrangements, combinations, counting
from rizume.techniques.common.passages import passage
from rizume.techniques.common.patterns import Pattern, matching
from rizume.techniques.common.pieces import connection, piece_sizes
from rizume.techniques.common.singles import singles
from rizume.techniques.common.together import Together, together
from rizume.techniques.common.trial import trial

__all__ = [
    "DIGIT_TECHNIQUES",
    "DIGIT_WORDS",
    "DOWN",
    "LATIN_TECHNIQUES",
    "LEFT",
    "RIGHT",
    "UNKNOWN",
    "UP",
    "Area",
    "Cage",
    "Cell",
    "Clause",
    "Clue",
    "Connected",
    "Count",
    "Cut",
    "Digits",
    "Draft",
    "Drafting",
    "Entry",
    "Feature",
    "Fences",
    "Fit",
    "Groups",
    "House",
    "Inference",
    "InputError",
    "Kind",
    "Latin",
    "Lines",
    "Listing",
    "Loop",
    "Mark",
    "Message",
    "Option",
    "Pattern",
    "Pencil",
    "Picture",
    "ProofError",
    "ProofShape",
    "Propagated",
    "PuzzLink",
    "Puzzle",
    "Reader",
    "Rect",
    "Rooms",
    "Route",
    "Rule",
    "Sequence",
    "ShadedLines",
    "Shading",
    "Source",
    "Spot",
    "State",
    "Step",
    "Stroke",
    "Sudoku",
    "Sum",
    "Table",
    "Technique",
    "Together",
    "Toolkit",
    "Weighted",
    "arrangements",
    "as_sets",
    "attempt",
    "bits",
    "by_taking_away",
    "checked_rect",
    "closed_loop",
    "combinations",
    "connection",
    "contains",
    "counting",
    "draw_digits",
    "draw_fences",
    "draw_lines",
    "draw_shaded_lines",
    "draw_shading",
    "early_loop",
    "grid_reader",
    "just",
    "labels_of",
    "least_turn",
    "leftovers",
    "link_reader",
    "link_with_clues",
    "link_with_regions",
    "link_with_rooms",
    "link_with_small_clues",
    "link_with_text",
    "loop_dots",
    "loop_parity",
    "mask_of",
    "matching",
    "moved",
    "passage",
    "piece_sizes",
    "planting",
    "random_rooms",
    "roles",
    "room_form",
    "room_readers",
    "scope_of",
    "singles",
    "spot_name",
    "tick",
    "together",
    "tr",
    "trial",
    "two_openings",
    "union",
]
