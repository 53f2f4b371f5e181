"""A game in progress: what the player has written on a puzzle, and every position on the way there."""

from collections.abc import Mapping, Sequence
from typing import Any, Self, TypeVar

from rizume.engine.bits import bits, union
from rizume.engine.errors import InputError
from rizume.engine.kinds import registry
from rizume.engine.kinds.fields import BOX, VALUE, WATCH_INSTEAD, Field
from rizume.engine.kinds.played import Played
from rizume.engine.kinds.worksheet import Worksheet
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.model.step import Step
from rizume.engine.solving.trace import Trace
from rizume.engine.translatable import tr
from rizume.playing.position import UNCOLORED, Position
from rizume.playing.review import Review, review

K = TypeVar("K")


def worksheet_of(puzzle: Puzzle) -> Worksheet[Any]:
    """Raises InputError for a puzzle that cannot be played."""
    kind = registry.kind(puzzle.kind)
    sheet = kind.worksheet(puzzle.without_position, kind.draw) if kind.worksheet else None
    if sheet is None or not sheet.fields:
        cause = tr("this {kind} puzzle has nothing to fill in, so it cannot be played", kind=puzzle.kind)
        raise InputError(cause, WATCH_INSTEAD)
    return sheet


def is_playable(puzzle: Puzzle) -> bool:
    try:
        worksheet_of(puzzle)
    except InputError:
        return False
    return True


class Game:
    """The history begins with the position that the game started from. Those after `at` have been undone."""

    def __init__(
        self, sheet: Worksheet[Any], history: Sequence[Position], at: int = 0, title: str = "", seconds: int = 0
    ) -> None:
        self.sheet = sheet
        self.history = list(history)
        self.at = at
        self.puzzle: Puzzle = sheet.puzzle
        self.title = title
        #: How long it has been on the screen.
        self.seconds = seconds

    @classmethod
    def of(cls, puzzle: Puzzle, title: str = "", played: Played | None = None) -> Self:
        """A new game, which takes over the position that the puzzle came with."""
        sheet = worksheet_of(puzzle)
        start = sheet.start.after(played.entries, played.removed) if played else puzzle.start
        has_marks = played.has_marks if played else puzzle.has_marks
        entries = start.held & ~sheet.start.held & sheet.choices
        gone = sheet.start.after(entries).live & ~start.live
        entries |= sheet.begun_by(gone, entries)
        marks = sheet.start.open & sheet.values & ~gone if has_marks else 0
        crosses = union(field.scope for field in sheet.fields if field.sort != VALUE and not field.scope & ~gone)
        return cls(sheet, [Position(entries, marks, has_marks, crosses)], title=title or puzzle.title)

    # What is on the board

    @property
    def now(self) -> Position:
        return self.history[self.at]

    @property
    def placed(self) -> int:
        return self.sheet.start.held | self.now.entries

    @property
    def markable(self) -> int:
        """The values that nothing placed rules out."""
        return self.sheet.start.after(self.now.entries).open & self.sheet.values if self.sheet.values else 0

    @property
    def marks(self) -> int:
        """Those that show."""
        return self.now.marks & self.markable if self.now.marks else 0

    @property
    def review(self) -> Review:
        return review(self.sheet, self.now.entries, self.now.crosses)

    @property
    def won(self) -> bool:
        return self.review.won

    def times_drawn(self, field: Field) -> int:
        """1 for a line or a shaded cell, 2 for a double line, and 0 for neither."""
        drawn = (times for times, choice in enumerate(field.choices.values(), 1) if choice & self.now.entries)
        return next(drawn, 0)

    def is_crossed(self, field: Field) -> bool:
        return bool(field.scope & self.now.crosses)

    def for_solver(self, asked_about: int = 0) -> tuple[Puzzle, Played | None]:
        """The puzzle with the position in it; or where its kind holds none, with the position beside it.

        What the player thinks of a candidate that is `asked_about` is left out.
        """
        sheet = self.sheet
        now = self.now
        doubted = union(field.scope for field in sheet.fields_with(asked_about))
        entries, crosses = now.entries & ~doubted, now.crosses & ~doubted
        erased = sheet.values & ~(now.marks | asked_about) if now.complete else 0
        allowed = sheet.scope & ~(erased | crosses)
        if puzzle := sheet.with_position(entries, allowed if now.complete or crosses else None):
            puzzle.title = self.title
            return puzzle, None
        if self.won and not asked_about:
            entries = allowed = sheet.as_finished(entries).held & sheet.scope
            writable = sheet.scope
        else:
            allowed &= ~sheet.denied_by(entries)
            writable = sheet.scope & ~sheet.unbegun & ~(entries & sheet.begun)
            entries = (entries & ~sheet.begun) | sheet.emptied(crosses)
        removed = sheet.start.open & sheet.scope & ~(allowed | entries)
        return self.puzzle, Played(entries & ~sheet.start.held, removed, writable, now.complete, sheet.unbegun)

    # Moves. Each returns whether it changed anything, and passes over the fields that are given.

    def enter(self, field: Field, value: str) -> bool:
        if self.sheet.is_given(field):
            return False
        return self._move(self.now._replace(entries=(self.now.entries & ~field.scope) | field.choices[value]))

    def mark(self, fields: Sequence[Field], value: str) -> bool:
        """Pencil a value in, or rub it out if all have it. One that the placed values rule out cannot be penciled."""
        candidates = _with_value(fields, value) & self.markable
        marks = self.now.marks
        return self._move(self.now._replace(marks=marks | candidates if candidates & ~marks else marks & ~candidates))

    def draw(self, fields: Sequence[Field], times: int) -> bool:
        """Shade them, or draw them so many times. With 0 a cross stays."""
        entries, crosses = self.now.entries, self.now.crosses
        for field in self._free(fields):
            entries &= ~field.scope
            if times:
                entries |= list(field.choices.values())[:times][-1]
                crosses &= ~field.scope
        return self._move(self.now._replace(entries=entries, crosses=crosses))

    def replace(self, old: Sequence[Field], new: Field) -> bool:
        """Draw a rectangle in the place of others."""
        now = self.now
        gone = union(field.scope for field in self._free(old))
        return self._move(now._replace(entries=(now.entries & ~gone) | new.scope, crosses=now.crosses & ~new.scope))

    def cross(self, fields: Sequence[Field], crossed: bool) -> bool:
        now = self.now
        scope = union(field.scope for field in self._free(fields))
        if crossed:
            return self._move(now._replace(entries=now.entries & ~scope, crosses=now.crosses | scope))
        return self._move(now._replace(crosses=now.crosses & ~scope))

    def erase(self, fields: Sequence[Field]) -> bool:
        """The entries and crosses; or else the notes; or, where marks are complete, the eliminations."""
        now = self.now
        scope = union(field.scope for field in self._free(fields))
        if (now.entries | now.crosses) & scope:
            return self._move(now._replace(entries=now.entries & ~scope, crosses=now.crosses & ~scope))
        restored = now.marks | (scope & self.sheet.start.open & self.sheet.values)
        return self._move(now._replace(marks=restored if now.complete else now.marks & ~scope))

    def color_cells(self, fields: Sequence[Field], color: str) -> bool:
        """Where all have the color already, they lose it."""
        names = [field.name for field in fields]
        return self._move(self.now._replace(cell_colors=_recolored(self.now.cell_colors, names, color)))

    def color_marks(self, fields: Sequence[Field], value: str, color: str) -> bool:
        """Where the marks are notes, one that is missing is penciled in."""
        now = self.now
        candidates = _with_value(fields, value) & (self.marks if now.complete else self.markable)
        colors = _recolored(now.mark_colors, bits(candidates), color)
        return self._move(now._replace(marks=now.marks | candidates, mark_colors=colors))

    def clear_colors(self) -> bool:
        return self._move(self.now._replace(cell_colors=UNCOLORED, mark_colors=UNCOLORED))

    def fill_marks(self) -> bool:
        return self._move(self.now._replace(marks=self.sheet.start.open & self.sheet.values, complete=True))

    def clear_marks(self) -> bool:
        return self._move(self.now._replace(marks=0, complete=False, mark_colors=UNCOLORED))

    def clear_crosses(self) -> bool:
        return self._move(self.now._replace(crosses=0))

    def restart(self) -> bool:
        return self._move(self.history[0])

    def take(self, steps: Sequence[Step]) -> bool:
        """Write a hint's conclusions in."""
        held, removed = union(step.set for step in steps), union(step.remove for step in steps)
        entries = self.now.entries & ~removed
        crosses = self.now.crosses
        for field in self._free(self.sheet.fields_with(held | removed)):
            if field.scope & held:
                entries = (entries & ~field.scope) | (field.scope & held)
                crosses &= ~field.scope
            elif field.sort not in (VALUE, BOX) and (field.empty & held or not field.scope & ~removed):
                entries &= ~field.scope
                crosses |= field.scope
        entries |= self.sheet.begun_by(removed, entries)
        return self._move(self.now._replace(entries=entries, crosses=crosses, marks=self.now.marks & ~removed))

    # The history

    def undo(self) -> bool:
        return self._go_to(self.at - 1)

    def redo(self) -> bool:
        return self._go_to(self.at + 1)

    def retract(self) -> None:
        """Take the last move back for good: it was only the first key of a longer value."""
        self.undo()
        del self.history[self.at + 1 :]

    def return_to(self, position: Position) -> bool:
        return self._move(position)

    def join_moves(self) -> bool:
        """Make one move of the last two, as for the edges of one drag. Returns whether anything is left of them."""
        position = self.now
        self.retract()
        self.retract()
        return self._move(position)

    def _free(self, fields: Sequence[Field]) -> list[Field]:
        return [field for field in fields if not self.sheet.is_given(field)]

    def _move(self, position: Position) -> bool:
        if position == self.now:
            return False
        self.history[self.at + 1 :] = [position]
        return self.redo()

    def _go_to(self, at: int) -> bool:
        if not 0 <= at < len(self.history):
            return False
        self.at = at
        return True


def _with_value(fields: Sequence[Field], value: str) -> int:
    return union(field.choices.get(value, 0) for field in fields)


def _recolored(colors: Mapping[K, str], things: Sequence[K], color: str) -> dict[K, str]:
    if all(colors.get(thing) == color for thing in things):
        return {thing: its for thing, its in colors.items() if thing not in things}
    return {**colors, **dict.fromkeys(things, color)}


def just_before(trace: Trace, technique: str, title: str = "") -> Game:
    """A game from where a solve first needs a technique. It has marks, unless the step shows without them."""
    sheet = worksheet_of(trace.puzzle)
    state, step = next(pair for pair in trace.turns if pair[1].technique == technique)
    entries = state.held & sheet.scope & ~sheet.start.held
    removed = sheet.start.after(entries).live & ~state.live & sheet.scope
    has_marks = bool(sheet.values) and bool(removed or not step.set)
    return Game.of(trace.puzzle, title, Played(entries, removed, sheet.scope, has_marks))
