"""The names that a plug-in may rely on. `docs/plugins.md` shows how they fit together."""

from rizume.engine.bits import bits, mask_of, union
from rizume.engine.clock import tick
from rizume.engine.errors import InputError
from rizume.engine.kinds.kind import Kind, Option
from rizume.engine.kinds.picture import Cage, Cell, Clue, Mark, Picture, Route, Stroke, as_sets, roles
from rizume.engine.kinds.source import Entry, Fit, Reader, Source, attempt
from rizume.engine.message import Listing, Message
from rizume.engine.model.groups import Groups
from rizume.engine.model.proof import Cut, Inference, Propagated, Weighted
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.connected import Connected
from rizume.engine.rules.count import Count
from rizume.engine.rules.loop import Loop
from rizume.engine.rules.rule import Clause, Rule
from rizume.engine.rules.sequence import Sequence
from rizume.engine.rules.sum import Sum
from rizume.engine.rules.table import Table
from rizume.engine.solving.proof_shape import ProofShape
from rizume.engine.solving.technique import Technique, Toolkit
from rizume.puzzles.sudoku.puzzle import Sudoku
from rizume.techniques.common.leftovers import Area, leftovers
from rizume.techniques.common.loops import closed_loop, early_loop, loop_dots, loop_parity
from rizume.techniques.common.one_rule import arrangements, combinations, counting
from rizume.techniques.common.pieces import connection, piece_sizes
from rizume.techniques.common.singles import singles
from rizume.techniques.common.trial import trial

__all__ = [
    "Area",
    "Cage",
    "Cell",
    "Clause",
    "Clue",
    "Connected",
    "Count",
    "Cut",
    "Entry",
    "Fit",
    "Groups",
    "Inference",
    "InputError",
    "Kind",
    "Listing",
    "Loop",
    "Mark",
    "Message",
    "Option",
    "Picture",
    "ProofShape",
    "Propagated",
    "Puzzle",
    "Reader",
    "Route",
    "Rule",
    "Sequence",
    "Source",
    "State",
    "Step",
    "Stroke",
    "Sudoku",
    "Sum",
    "Table",
    "Technique",
    "Toolkit",
    "Weighted",
    "arrangements",
    "as_sets",
    "attempt",
    "bits",
    "closed_loop",
    "combinations",
    "connection",
    "counting",
    "early_loop",
    "leftovers",
    "loop_dots",
    "loop_parity",
    "mask_of",
    "piece_sizes",
    "roles",
    "singles",
    "tick",
    "trial",
    "union",
]
