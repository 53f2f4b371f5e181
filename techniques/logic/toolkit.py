"""Every logic technique by its public name. Each belongs to one form of puzzle, and finds nothing in the others."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.solving.technique import Find, Technique, Toolkit, shaped
from rizume.puzzles.logic.grid.puzzle import LogicGrid
from rizume.puzzles.logic.question.puzzle import Question
from rizume.puzzles.logic.zebra.puzzle import Zebra
from rizume.techniques.common.proof_shapes import WHAT_IF
from rizume.techniques.logic import what_if
from rizume.techniques.logic.grid import boxes, rereading, ways
from rizume.techniques.logic.grid.proof_shapes import GRID_SHAPES
from rizume.techniques.logic.question import inference
from rizume.techniques.logic.question.proof_shapes import QUESTION_SHAPES
from rizume.techniques.logic.zebra import arrangements, clues, positions
from rizume.techniques.logic.zebra.proof_shapes import ZEBRA_SHAPES


def _only_in(form: type | tuple[type, ...], find: Find) -> Find:
    def guarded(state: State, **options: Any) -> Iterator[Step]:
        return find(state, **options) if isinstance(state.puzzle, form) else iter(())

    guarded.__kwdefaults__ = find.__kwdefaults__
    return guarded


def _locked_names(state: State[Any], *, size: int = 2) -> Iterator[Step]:
    find = positions.locked_names if isinstance(state.puzzle, Zebra) else boxes.locked_lines
    return find(state, size)


FOR_ZEBRAS: dict[str, Find] = {
    "direct-clue": clues.direct_clue,
    "last-position": positions.last_position,
    "last-name": positions.last_name,
    "spare-row": positions.spare_row,
    "clue-placement": clues.clue_placement,
    "elimination": clues.elimination,
    "narrowing": clues.narrowing,
    "taken-position": arrangements.taken_position,
    "two-clues": arrangements.two_clues,
}
FOR_GRIDS: dict[str, Find] = {
    "read-clue": rereading.read_clue,
    "last-box": boxes.last_box,
    "carry-tick": boxes.carry_tick,
    "carry-cross": boxes.carry_cross,
    "clue-tick": rereading.clue_tick,
    "clue-cross": rereading.clue_cross,
    "nothing-shared": boxes.nothing_shared,
    "either-way": ways.either_way,
    "both-clues": ways.both_clues,
}
FOR_QUESTIONS: dict[str, Find] = {
    "answer": inference.answer,
    "apply-rule": inference.apply_rule,
    "no-fact": inference.no_fact,
    "no-way": inference.no_way,
}
TECHNIQUES = [
    *(Technique(name, _only_in(Zebra, find)) for name, find in FOR_ZEBRAS.items()),
    *(Technique(name, _only_in(Question, find)) for name, find in FOR_QUESTIONS.items()),
    *(Technique(name, _only_in(LogicGrid, find)) for name, find in FOR_GRIDS.items()),
    Technique("locked-names", _only_in((Zebra, LogicGrid), _locked_names)),
    Technique("what-if", _only_in((Zebra, LogicGrid), what_if.what_if), supposes=True),
]
PROOF_SHAPES = ZEBRA_SHAPES | GRID_SHAPES | QUESTION_SHAPES | {"what-if": WHAT_IF}
TOOLKIT = Toolkit(Path(__file__).parent, shaped(TECHNIQUES, PROOF_SHAPES))
