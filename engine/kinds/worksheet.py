"""A puzzle as a player writes on it. This serves any kind as it is, and a kind overrides what it does differently."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, Generic

from rizume.engine.bits import bits, union
from rizume.engine.kinds.fields import FENCE, SHADE, VALUE, Draw, Field, find_fields, variables_of
from rizume.engine.kinds.picture import Mark, Picture, Stroke
from rizume.engine.kinds.spots import Spot
from rizume.engine.message import Message
from rizume.engine.model.state import P_co, State
from rizume.engine.rules.rule import Rule

DOT = "•"


class Worksheet(Generic[P_co]):
    """`entries` are the candidates that the player has written in, and `crosses` those crossed out or dotted."""

    #: Whether the board keeps room for pencil marks before there are any.
    room_for_marks: ClassVar[bool] = True

    def __init__(self, puzzle: P_co, draw: Draw) -> None:
        self.puzzle = puzzle
        self._draw = draw
        self.start = puzzle.start
        self.fields = self.find_fields()
        #: The candidates that can be entered; those with the ones for empty fields; and those that are values.
        self.choices = union(field.scope for field in self.fields)
        self.scope = self.choices | union(field.empty for field in self.fields)
        self.values = union(field.scope for field in self.fields if field.sort == VALUE)
        self._doubling = [field for field in self.fields if field.begun]
        #: The single lines that may yet be doubled, and the candidates that say that those fields are empty.
        self.begun = union(field.begun for field in self._doubling)
        self.unbegun = union(field.empty for field in self._doubling)
        #: The sorts of field that it has, the commonest first.
        self.sorts = [sort for sort, _ in Counter(field.sort for field in self.fields).most_common()]

    # What a kind may override

    def find_fields(self) -> list[Field]:
        return find_fields(self.puzzle, self._draw)

    def picture(self, state: State[Any]) -> Picture:
        """It has the same cells in every state. Its marks are dropped, and its lines and crosses set right."""
        return self._draw(state, None)

    def pencil(self, picture: Picture, field: Field, roles: Mapping[str, str]) -> None:
        """Put the marks of these values in a field, each with its role."""
        slots = {value: self._slots.get(value, slot) for slot, value in enumerate(field.choices)}
        picture.slots = picture.slots or len(slots)
        for spot in field.spots:
            picture.cells[spot].marks = [Mark(value, slots[value], role) for value, role in roles.items()]

    def left(self, state: State[Any]) -> int | None:
        """How many things are still to do, where that can be told without the solution."""
        if self.scope != self.values:
            return None
        return sum(not scope & state.held for scope in self._variables.values())

    def notes(self) -> Sequence[Any]:
        """The clues that the picture cannot show, as text or Messages."""
        return []

    def name_of(self, field: Field) -> Any:
        """As text or a Message. A bare number is said in the kind's own words, as in "region 4"."""
        return self.puzzle.say("cells", field.scope) if field.name.isdecimal() else field.name

    def is_stated(self, rule: Rule) -> bool:
        """False for one that only follows from the others. To say that it is broken would give a deduction away."""
        return True

    def fault_of_box(self, spots: Sequence[Spot]) -> Message:
        """Why this rectangle, which the player has dragged out, is none of the fields."""
        return Message("play.no-box")

    def with_position(self, entries: int, allowed: int | None) -> P_co | None:
        """The puzzle with a player's entries and the candidates still allowed, if the kind can hold those."""
        return None

    # The same for all

    def is_given(self, field: Field) -> bool:
        return bool(field.scope & self.start.held) if field.sort == VALUE else not field.scope & self.start.open

    def fields_with(self, candidates: int) -> list[Field]:
        return [field for field in self.fields if (field.scope | field.empty) & candidates]

    def emptied(self, crosses: int) -> int:
        """The candidates that say of the crossed fields that they are empty."""
        return union(field.empty for field in self.fields if field.empty and field.scope & crosses)

    def denied_by(self, entries: int) -> int:
        """All that single lines rule out: that their fields are empty."""
        return union(field.empty for field in self._doubling if field.begun & entries)

    def begun_by(self, removed: int, entries: int) -> int:
        """The single lines to draw, in the fields that have no entry and can no longer be empty."""
        return union(field.begun for field in self._doubling if field.empty & removed and not field.scope & entries)

    def as_meant(self, entries: int, crosses: int) -> State[Any]:
        """As written, but with each single line free to be doubled."""
        return self.as_written(entries & ~self.begun, crosses).after(remove=self.denied_by(entries))

    def as_written(self, entries: int, crosses: int) -> State[Any]:
        """No entry rules out anything in another field, so no two of them leave the state at odds with itself."""
        written = entries | self.emptied(crosses)
        settled = self.start.after(written, crosses)
        held = self.start.held & self.scope | written
        undecided = (self.values | self.start.live & self.scope) & ~crosses
        undecided &= ~union(self._alternatives[candidate] for candidate in bits(held))
        elsewhere = ~self.scope
        return State(
            self.puzzle, settled.live & elsewhere | undecided | held, settled.held & elsewhere | held, frozenset()
        )

    def as_finished(self, entries: int) -> State[Any]:
        """With all that is not written taken to be empty."""
        held = self.start.held | entries
        empty = union(field.empty for field in self.fields if not field.scope & held)
        return self.start.after(entries | empty, self.scope & ~held & ~empty)

    def draw(self, entries: int, crosses: int) -> Picture:
        """Without pencil marks."""
        state = self.as_written(entries, crosses)
        possible = state.live & (self.start.live | state.held)  # a picture may not expect what the clues rule out
        picture = self.picture(State(self.puzzle, possible, state.held, state.trust))
        for cell in picture.cells.values():
            cell.marks = ()
        for field in self.fields:
            if field.edges:
                _draw_line(picture, field, state.held, crosses)
            elif field.sort == SHADE and field.scope & crosses:
                _dot(picture, field)
        return picture

    @cached_property
    def _slots(self) -> dict[str, int]:
        """The kind's own place for the mark of each value."""
        return {mark.text: mark.slot for cell in self.picture(self.start).cells.values() for mark in cell.marks}

    @cached_property
    def _variables(self) -> dict[str, int]:
        return {name: union(its.values()) for name, its in variables_of(self.puzzle, self.scope).items()}

    @cached_property
    def _alternatives(self) -> dict[int, int]:
        """For each candidate, those of its field and of its variable. In a logic grid the two differ."""
        alternatives = {candidate: scope for scope in self._variables.values() for candidate in bits(scope)}
        for field in self.fields:
            for candidate in bits(field.scope | field.empty):
                if field.scope & ~alternatives[candidate]:
                    alternatives[candidate] |= field.scope
        return alternatives


def _draw_line(picture: Picture, field: Field, held: int, crosses: int) -> None:
    lines = picture.fences if field.sort == FENCE else picture.strokes
    for between in field.edges:
        own = lines.pop(between, Stroke())
        if field.scope & held:
            lines[between] = own._replace(crossed=False)
        elif field.scope & crosses:
            lines[between] = Stroke(crossed=True)


def _dot(picture: Picture, field: Field) -> None:
    """A cell with a number in it gets a circle instead."""
    for spot in field.spots:
        cell = picture.cells[spot]
        if not cell.text and not cell.shape:
            cell.text = DOT
        elif cell.given and not cell.shape:
            cell.shape = "circle"
