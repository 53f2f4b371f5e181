"""Lines beside a grid that state its options, as `Sum: 51` does. Beside a puzzle of another kind they are titles.

Those between two grids belong to the one that they touch; if they touch both, to the upper one unless it has its own.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from rizume.engine.errors import InputError
from rizume.engine.kinds.formats import Statement
from rizume.engine.kinds.kind import Kind
from rizume.engine.kinds.source import Entry, Line, Options, Source
from rizume.engine.translatable import tr
from rizume.formats import remarks
from rizume.formats.asked import Asked, failure
from rizume.puzzles.common.characters import narrow

LONGEST_STATEMENT = 1_000
MOST_LINES = 12  # of statements and the titles among them
#: Moves a source past its next entry.
NextEntry = Callable[[Source, Asked], Entry | None]


class StatedOptions(NamedTuple):
    kind: Kind
    format: Statement
    options: Options
    line: int = 0


def stated_in(text: str, asked: Asked) -> StatedOptions | None:
    if len(text) > LONGEST_STATEMENT or "://" in text or remarks.is_comment(text):
        return None
    if not any(map(str.isalpha, text)):
        return None
    for kind, format in asked.formats(Statement):
        if asked.kind in (None, kind.name) and (options := format.find(text)):
            return StatedOptions(kind, format, options)
    return None


def with_those_above(source: Source, asked: Asked, next_entry: NextEntry, last_kind: str) -> Entry | None:
    """The source is at a statement. It is moved past the puzzle below, unless that is of another kind."""
    above = _block(source, asked)
    kind = above[0].kind
    start = source.fork()
    start.skip_through(above[-1].line)
    end = start.fork()
    bare = next_entry(end, asked)
    if bare is None and (asked.wants(kind) or kind.name == last_kind):
        source.skip_through(above[-1].line)
        return failure(above[0].line, tr("this line states something of no grid"), tr("Put it just above its grid"))
    if bare is None or _is_of_another(bare, kind):
        return None
    return _read(start, source, [*above, *_below(end, asked, has_its_own=True)], asked, next_entry)


def with_those_below(entry: Entry, start: Source, source: Source, asked: Asked, next_entry: NextEntry) -> Entry:
    """The entry reaches from `start` to the source. If statements follow it, it is read again with those."""
    below = _below(source, asked, has_its_own=False)
    if not below or _is_of_another(entry, below[0].kind):
        return entry
    return _read(start, source, below, asked, next_entry) or entry


def _is_of_another(entry: Entry, kind: Kind) -> bool:
    return entry.puzzle is not None and entry.puzzle.kind != kind.name


def _block(source: Source, asked: Asked, to_blank_line: bool = False) -> list[StatedOptions]:
    """The statements from here to the next line that is neither one, nor a remark in words."""
    found = []
    for line in source.ahead():
        text = narrow(line.text)
        if stated := stated_in(text, asked):
            found.append(stated._replace(line=line.number))
        elif not _is_passed_over(text) or (to_blank_line and not text.strip()):
            break
        if line.number > source.taken + MOST_LINES:
            break
    return found


def _is_passed_over(text: str) -> bool:
    return not text.strip(" ") or remarks.is_comment(text) or remarks.is_plain_title(text)


def _below(end: Source, asked: Asked, has_its_own: bool) -> list[StatedOptions]:
    """Those that belong to the grid which ends here."""
    if (frame := end.peek()) and remarks.is_rule(frame.text):
        end = end.fork()
        end.skip_through(frame.number)
    first = end.peek()
    if first is None:
        return []
    if stated_in(narrow(first.text), asked):
        touching = _block(end, asked, to_blank_line=True)
        following = _lines_after(end, touching)
        if not (has_its_own and following and following[0].text.strip()):
            return touching
    last = _block(end, asked)
    is_all_that_is_left = last and all(_is_passed_over(narrow(line.text)) for line in _lines_after(end, last))
    return last if is_all_that_is_left else []


def _lines_after(source: Source, block: Sequence[StatedOptions]) -> list[Line]:
    rest = source.fork()
    rest.skip_through(block[-1].line)
    return list(islice(rest, MOST_LINES))


def _read(
    start: Source, source: Source, block: Sequence[StatedOptions], asked: Asked, next_entry: NextEntry
) -> Entry | None:
    """Moves the source past the grid at `start` and past its statements."""
    options = {name: value for stated in reversed(block) for name, value in stated.options.items()}
    entry = next_entry(start, replace(asked, kind=block[0].kind.name, stated={**asked.stated, **options}))
    source.skip_through(max(start.taken, block[-1].line))
    for stated in block:
        try:
            stated.format.vet(stated.options)
        except InputError as error:
            return failure(stated.line, error.cause, error.remedy)
        for name, value in stated.options.items():
            if options[name] != value:
                return failure(stated.line, tr("`{name}` is stated twice for one grid", name=name), tr("Keep one"))
    return entry
