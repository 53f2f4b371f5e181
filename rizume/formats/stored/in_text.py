"""Our own JSON among other text: the puzzle of a record, or the position of a saved game."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from rizume.engine.errors import InputError
from rizume.engine.kinds.source import Entry, Fit, Line, Options, Reader, Source, text_of
from rizume.engine.regex import regex
from rizume.engine.translatable import tr
from rizume.formats.stored.fields import field_of, parsing
from rizume.formats.stored.records import load_puzzle

SIGNATURE = regex(r'"format"\s*:\s*"rizume[/-]')
#: Enough to find it where an editor has sorted the keys and given each value a line.
LINES_TO_LOOK_AT = 400
STRING = regex(r'"(?:[^"\\]|\\.)*+"?')  # one that never closes is matched too, and so is tried just once


def _fit(source: Source) -> Fit:
    first = source.peek()
    if first is None or not re.match(r"\s*(\{|\[\s*(\{|$))", first.text):
        return Fit.NO
    lines = islice(_value_ahead(source), LINES_TO_LOOK_AT)
    return Fit.SURE if any(SIGNATURE.search(line.text) for line in lines) else Fit.NO


def _value_ahead(source: Source) -> Iterator[Line]:
    """The lines of the JSON value that begins here. One that is cut short ends where the next record begins."""
    depth = 0
    for line in source.ahead():
        if depth and line.text.startswith('{"format"') and line.number > source.taken + 2:
            return
        if not re.match(r"\s*(#|//)", line.text):
            yield line
            signs = STRING.sub("", line.text)
            depth += signs.count("{") + signs.count("[") - signs.count("}") - signs.count("]")
        if depth <= 0:
            return


def _read(source: Source, options: Options) -> Iterator[Entry]:
    from rizume.formats.stored import games

    first = source.taken + 1
    lines = list(_value_ahead(source))
    if len(lines) > 1 and lines[1].text.startswith('{"format"') and lines[0].text.lstrip().startswith("{"):
        del lines[1:]
    source.skip_through(lines[-1].number)
    try:
        is_game = any("rizume-game/" in line.text for line in lines)
        with parsing(games.DAMAGED if is_game else tr("Give a record as rizume wrote it")):
            value = json.loads(text_of(lines, first) if len(lines) > 1 else lines[0].text)
    except InputError as error:
        yield Entry(error=error.unplaced.at(lines[0].place), line=first)
        return
    stored = value if isinstance(value, list) else [value]
    for record in stored:
        try:
            yield _entry(record, first, options)
        except InputError as error:
            inner = error if _is_game(record) else error.unplaced  # a game's error names its move
            yield Entry(error=inner.at(lines[0].place), line=first)


def _is_game(record: Any) -> bool:
    return isinstance(record, dict) and str(record.get("format")).startswith("rizume-game/")


def _entry(record: Any, line: int, options: Options) -> Entry:
    """It holds its options, so a flag can only repeat them."""
    if _is_game(record):
        from rizume.formats.stored import games

        game = games.from_record(record)
        puzzle, played = game.for_solver()
        title = game.title
    else:
        puzzle = load_puzzle(record)
        played = None
        title = field_of(record, "title", str, "")
    for name, value in options.items():
        if name in puzzle.options and puzzle.options[name] != value:
            cause = tr(
                "this record states --{flag} {own}, not {value}", flag=name, own=puzzle.options[name], value=value
            )
            raise InputError(cause, tr("Leave out --{flag}, or give the puzzle's text", flag=name))
    if (options.get("marks") == "notes" and puzzle.has_marks) or "givens" in options:
        raise InputError(tr("this record states its clues and its pencil marks"), tr("Leave out --givens and --marks"))
    return Entry(puzzle, line=line, title=title, played=played if played and played.has_moves else None)


RECORDS = Reader("records", _fit, _read)
