"""A question as a column for each relation: its facts, and then what the steps have shown."""

from rizume.engine.bits import contains
from rizume.engine.kinds.picture import Cell, Picture, roles
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.logic.question.program import ANSWER, Claim
from rizume.puzzles.logic.question.puzzle import Question
from rizume.puzzles.logic.ticks import NO, YES

MOST_FACTS_SHOWN = 20  # of one relation: beyond that, only those that the steps use


def draw(state: State[Question], step: Step | None) -> Picture:
    if state.live == state.held and state.held.bit_count() == 1:
        return _answer(state)
    columns = _columns(state, roles(step))
    labels = [relation or f"{', '.join(state.puzzle.unknowns)}?" for relation in columns]
    picture = Picture(max(1, *map(len, columns.values())), len(columns), column_labels=labels, ruled=False)
    for column, cells in enumerate(columns.values()):
        picture.cells |= {(row, column): Cell() for row in range(picture.height)}
        picture.cells |= {(row, column): cell for row, cell in enumerate(cells.values())}
        picture.enclose((row, column) for row in range(picture.height))
    return picture


def _answer(state: State[Question]) -> Picture:
    values = state.puzzle.as_values(state.held) or {state.puzzle.ask: YES}
    cells = {(0, column): Cell(value) for column, value in enumerate(values.values())}
    picture = Picture(1, len(values), cells, column_labels=list(values), ruled=False)
    for spot in cells:
        picture.enclose([spot])
    return picture


def _columns(state: State[Question], role: dict[int, str]) -> dict[str, dict[Claim, Cell]]:
    """By relation: those with facts first, and the answers last."""
    puzzle = state.puzzle
    facts = puzzle.program.facts
    claims = puzzle.claims if puzzle.grounded else []
    relations = dict.fromkeys([claim.relation for claim in claims] or [*facts, ANSWER])
    columns: dict[str, dict[Claim, Cell]] = {}
    for relation in sorted(relations, key=lambda name: (name == ANSWER, name not in facts)):
        rows = facts.get(relation, ())
        listed = [Claim(relation, row) for row in rows] if len(rows) <= MOST_FACTS_SHOWN else []
        columns[relation] = {claim: _entry(claim, holds=True, given=True) for claim in listed}
    for candidate, claim in enumerate(claims):
        its_role = role.get(candidate, "")
        is_fact = contains(puzzle.grounding.facts, candidate)
        if its_role or is_fact or not contains(state.open, candidate):
            holds = its_role != "remove" and contains(state.live, candidate)
            columns[claim.relation][claim] = _entry(claim, holds, is_fact, its_role)
    return columns


def _entry(claim: Claim, holds: bool, given: bool, role: str = "") -> Cell:
    values = ", ".join(value or "_" for value in claim.values)
    return Cell((values or YES) if holds else f"{NO} {values}".strip(), str(claim), given, role)
