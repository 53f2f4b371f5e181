"""A zebra puzzle as its table of categories and positions, with a grid of ticks and crosses for each category.

A question as a column for each relation: its facts, and then what the steps have shown.
"""

from collections.abc import Sequence
from typing import Any

from rizume.engine.bits import bits, lowest
from rizume.engine.kinds.picture import Cell, Mark, Picture, roles
from rizume.engine.message import Message
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.logic.grid import picture as staircase
from rizume.puzzles.logic.grid.picture import NO, YES
from rizume.puzzles.logic.grid.puzzle import LogicGrid
from rizume.puzzles.logic.program import ANSWER, Claim
from rizume.puzzles.logic.question import Question
from rizume.puzzles.logic.zebra import Zebra

MOST_FACTS_SHOWN = 20  # of one relation: beyond that, only those that the steps use


def draw(state: State[Any], step: Step | None) -> Picture:
    if isinstance(state.puzzle, LogicGrid):
        return staircase.draw(state, step)
    if isinstance(state.puzzle, Zebra):
        return _table(state, roles(step))
    return _answer(state) if state.live == state.held and state.held.bit_count() == 1 else _columns(state, roles(step))


def layers(state: State[Any], step: Step | None) -> list[Picture]:
    puzzle, role = state.puzzle, roles(step)
    if isinstance(puzzle, LogicGrid):
        return [staircase.table(state)]
    return [_grid(state, category, role) for category in puzzle.categories] if isinstance(puzzle, Zebra) else []


def short_name(name: str, category: str) -> str:
    """In the row `pet`, `pet_fish` is `fish`."""
    return name.removeprefix(f"{category}_") or name


def _positions(puzzle: Zebra, rows: list[str]) -> Picture:
    columns = [str(position + 1) for position in range(puzzle.positions)]
    return Picture(len(rows), puzzle.positions, row_labels=rows, column_labels=columns)


def _table(state: State[Zebra], role: dict[int, str]) -> Picture:
    puzzle = state.puzzle
    picture = _positions(puzzle, list(puzzle.categories))
    picture.slots = max(map(len, puzzle.categories.values()))
    for row, (category, names) in enumerate(puzzle.categories.items()):
        for position in range(puzzle.positions):
            cell = picture.cells[row, position] = Cell()
            picture.enclose([(row, position)])
            for slot, name in enumerate(names):
                candidate, short = lowest(puzzle.places[name]) + position, short_name(name, category)
                if state.held >> candidate & 1:
                    cell.text, cell.name, cell.role = short, name, role.get(candidate, "")
                elif state.live >> candidate & 1:
                    cell.marks = [*cell.marks, Mark(short, slot, role.get(candidate, ""))]
                    cell.name = name if role.get(candidate) == "set" else cell.name
    return picture


def _grid(state: State[Zebra], category: str, role: dict[int, str]) -> Picture:
    puzzle, names = state.puzzle, state.puzzle.categories[category]
    picture = _positions(puzzle, [short_name(name, category) for name in names])
    picture.title = str(list(puzzle.categories).index(category) + 1)
    picture.frame()
    for row, name in enumerate(names):
        for position, candidate in enumerate(bits(puzzle.places[name])):
            cell = picture.cells[row, position] = Cell(name=name, role=role.get(candidate, ""))
            if state.held >> candidate & 1 or cell.role == "set":
                cell.text, cell.given = YES, True
            elif not state.live >> candidate & 1 or cell.role == "remove":
                cell.text = NO
            elif cell.role:
                cell.text = "·"
    return picture


def _answer(state: State[Question]) -> Picture:
    values = state.puzzle.as_values(state.held) or {state.puzzle.ask: YES}
    cells = {(0, column): Cell(value) for column, value in enumerate(values.values())}
    picture = Picture(1, len(values), cells, column_labels=list(values), ruled=False)
    for spot in cells:
        picture.enclose([spot])
    return picture


def _columns(state: State[Question], role: dict[int, str]) -> Picture:
    puzzle, facts = state.puzzle, state.puzzle.program.facts
    columns: dict[str, dict[Claim, Cell]] = {}
    claims = puzzle.claims if puzzle.grounded else []
    relations = dict.fromkeys([claim.relation for claim in claims] or [*facts, ANSWER])
    for relation in sorted(relations, key=lambda name: name not in facts):
        rows = facts.get(relation, ())
        listed = [Claim(relation, row) for row in rows] if len(rows) <= MOST_FACTS_SHOWN else []
        columns[relation] = {claim: _entry(claim, True, given=True) for claim in listed}
    columns[ANSWER] = columns.pop(ANSWER)
    for candidate, claim in enumerate(claims):
        its, fact = role.get(candidate, ""), bool(puzzle.grounding.facts >> candidate & 1)
        if its or fact or not state.open >> candidate & 1:
            holds = its != "remove" and bool(state.live >> candidate & 1)
            columns[claim.relation][claim] = _entry(claim, holds, fact, its)
    labels = [relation or f"{', '.join(puzzle.unknowns)}?" for relation in columns]
    picture = Picture(max(1, *map(len, columns.values())), len(columns), column_labels=labels, ruled=False)
    for column, cells in enumerate(columns.values()):
        picture.cells |= {(row, column): Cell() for row in range(picture.height)}
        picture.cells |= {(row, column): cell for row, cell in enumerate(cells.values())}
        picture.enclose((row, column) for row in range(picture.height))
    return picture


def _entry(claim: Claim, holds: bool, given: bool, role: str = "") -> Cell:
    values = ", ".join(value or "_" for value in claim.values)
    return Cell((values or YES) if holds else f"{NO} {values}".strip(), str(claim), given, role)


def notes(puzzle: LogicGrid | Zebra | Question, steps: Sequence[Step] | None) -> list[str | Message]:
    """What the picture of a puzzle cannot show: the clues, or the rules and the question."""
    if isinstance(puzzle, LogicGrid):
        return staircase.notes(puzzle, steps)
    if steps is not None:
        return []
    if isinstance(puzzle, Question):
        return [*puzzle.rule_lines]
    cast = [f"{category}: {', '.join(names)}" for category, names in puzzle.categories.items()]
    clues = [f"{number}. {clue.text or clue.rule}" for number, clue in enumerate(puzzle.written, 1)]
    numbering = [Message(f"option.{name}.{value}") for name, value in puzzle.position_fields.items()]
    return [*cast, *clues, *numbering]
