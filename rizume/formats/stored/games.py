"""A saved game as text. Every later release must open what this one writes; `docs/play.md` has the format."""

import json
import re
from collections.abc import Callable, Mapping
from itertools import pairwise
from typing import Any, TypeVar

from rizume.engine.bits import mask_of, several
from rizume.engine.errors import InputError, ProofError, quoted
from rizume.engine.kinds.source import Source
from rizume.engine.kinds.worksheet import Worksheet
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.regex import regex
from rizume.engine.translatable import tr
from rizume.formats.exact import read_puzzle
from rizume.formats.stored.fields import parsing, require_format
from rizume.playing.game import Game, worksheet_of
from rizume.playing.position import COLORS, Position

T = TypeVar("T")
FORMAT = "rizume-game/1"
SIGNATURE = regex(r'"format"\s*:\s*"rizume-game/')
#: A comment, or the fence that a pasted game may come in.
REMARK = regex(r"^[ \t]*(```|#|//).*", re.MULTILINE)
#: Enough to find the signature where an editor has sorted the keys.
LINES_TO_LOOK_AT = 8
DAMAGED = tr("The saved game is damaged; docs/play.md has its format")


def is_game(source: Source) -> bool:
    opens = any(line.lstrip().startswith(("{", "`", "#", "/")) for line in source.head(1))
    return opens and SIGNATURE.search("\n".join(source.head(LINES_TO_LOOK_AT))) is not None


def write(game: Game) -> str:
    """One move to a line."""
    puzzle = game.puzzle
    start, *moves = [_move(puzzle, *pair) for pair in pairwise([Position(), *game.history])]
    head = {"format": FORMAT, "kind": puzzle.kind, "title": game.title, "puzzle": puzzle.write()}
    setting = {"options": puzzle.options, **puzzle.position_fields}
    head_line = json.dumps({**head, **setting, "seconds": game.seconds, "start": start, "done": game.at})
    return head_line[:-1] + ', "moves": [\n' + ",\n".join(map(json.dumps, moves)) + "\n]}\n"


def _move(puzzle: Puzzle, before: Position, after: Position) -> dict[str, Any]:
    changes = {
        "enter": puzzle.names(after.entries & ~before.entries),
        "erase": puzzle.names(before.entries & ~after.entries),
        "mark": puzzle.names(after.marks & ~before.marks),
        "unmark": puzzle.names(before.marks & ~after.marks),
        "cross": puzzle.names(after.crosses & ~before.crosses),
        "uncross": puzzle.names(before.crosses & ~after.crosses),
        "color": _color_changes(before.cell_colors, after.cell_colors, str),
        "color-mark": _color_changes(before.mark_colors, after.mark_colors, puzzle.name),
    }
    move: dict[str, Any] = {name: changed for name, changed in changes.items() if changed}
    return move if after.complete == before.complete else {**move, "complete": after.complete}


def _color_changes(before: Mapping[T, str], after: Mapping[T, str], name: Callable[[T], str]) -> dict[str, str]:
    return {name(thing): after.get(thing, "") for thing in {**before, **after} if before.get(thing) != after.get(thing)}


def read(text: str) -> Game:
    with parsing(DAMAGED):
        record = json.loads(REMARK.sub("", text))
    return from_record(record)


def from_record(record: Any) -> Game:
    require_format(_field(record, "format", ""), FORMAT)
    puzzle = read_puzzle(_field(record, "kind", ""), _field(record, "puzzle", ""), _field(record, "options", {}))
    sheet = worksheet_of(
        puzzle.with_position({name: record[name] for name in puzzle.position_fields if name in record})
    )
    history = [Position()]
    written: list[Any] = [_field(record, "start", dict[str, Any]()), *_field(record, "moves", list[Any]())]
    for number, move in enumerate(written):
        try:
            history.append(_after(sheet, history[-1], move))
        except (InputError, ProofError) as error:
            cause = error.cause if isinstance(error, InputError) else str(error)
            raise InputError(cause, DAMAGED, tr("move {number}", number=number) if number else "`start`") from None
    moves = len(history) - 2
    done = _field(record, "done", moves)
    if not 0 <= done <= moves:
        raise InputError(tr("`done` is not between 0 and {moves}, the number of moves", moves=moves), DAMAGED)
    seconds = _field(record, "seconds", 0)
    if seconds < 0:
        raise InputError(tr("`seconds` is below 0"), DAMAGED)
    return Game(sheet, history[1:], done, _field(record, "title", ""), seconds)


def _field(record: Any, name: str, default: T) -> T:
    if not isinstance(record, dict):
        raise InputError(tr("this is no JSON object"), DAMAGED)
    value: T = record.get(name, default)
    if type(value) is not type(default):
        raise InputError(tr("`{name}` is no {type}", name=name, type=type(default).__name__), DAMAGED)
    return value


def _after(sheet: Worksheet[Any], before: Position, move: Any) -> Position:
    puzzle = sheet.puzzle
    crossable = sheet.choices & ~sheet.values

    def listed(change: str, allowed: int) -> int:
        candidates = mask_of(puzzle.candidate(str(name)) for name in _field(move, change, list[Any]()))
        if stray := puzzle.names(candidates & ~allowed):
            raise _stray(change, stray[0])
        return candidates

    def cell(name: str) -> str:
        if not any(field.name == name and field.spots for field in sheet.fields):
            raise _stray("color", name)
        return name

    entered, crossed = listed("enter", sheet.choices), listed("cross", crossable)
    after = Position(
        entries=before.entries & ~listed("erase", sheet.choices) | entered,
        marks=before.marks & ~listed("unmark", sheet.values) | listed("mark", sheet.values),
        complete=_field(move, "complete", before.complete),
        crosses=before.crosses & ~listed("uncross", crossable) | crossed,
        cell_colors=_recolored(before.cell_colors, _field(move, "color", dict[str, Any]()), cell),
        mark_colors=_recolored(before.mark_colors, _field(move, "color-mark", dict[str, Any]()), puzzle.candidate),
    )
    if not entered | crossed:
        return after
    for field in sheet.fields_with(entered | crossed):
        entries = field.scope & after.entries
        if sheet.is_given(field) or several(entries) or (entries and field.scope & after.crosses):
            raise InputError(tr("it writes in a cell that is filled"))
    return after


def _stray(change: str, name: str) -> InputError:
    return InputError(tr("`{change}` cannot hold {name}", change=change, name=quoted(name)))


def _recolored(before: Mapping[T, str], changes: Mapping[str, Any], named: Callable[[str], T]) -> dict[T, str]:
    """An empty color takes one away."""
    for color in changes.values():
        if color not in ("", *COLORS):
            raise _stray("color", str(color))
    colors = {**before, **{named(name): color for name, color in changes.items()}}
    return {thing: color for thing, color in colors.items() if color}
