"""Puzzles and traces to choose from: the samples, or what a file or a paste holds."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from rizume.engine.errors import InputError, SeveralKinds
from rizume.engine.kinds import registry
from rizume.engine.kinds.played import Played
from rizume.engine.kinds.source import NO_PUZZLE, Entry
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.solving.trace import Trace
from rizume.engine.translatable import tr
from rizume.formats.files import is_file, origin_of, whole_text
from rizume.formats.reading import Reading
from rizume.formats.samples import Sample, samples
from rizume.formats.stored import traces
from rizume.view.record import Record

MOST_ITEMS = 2000


class ListedPuzzle(NamedTuple):
    name: str
    #: Empty where it could not be read. Then `load` raises the reason.
    kind: str
    load: Callable[[], Puzzle | Trace]
    rating: float | None = None
    band: str | None = None
    shows: str = ""
    #: A saved game's position, which a replay cannot start from.
    played: Played | None = None


class PuzzleList(NamedTuple):
    items: Sequence[ListedPuzzle]
    #: The file's name, if there is one.
    title: str = ""
    #: Whether there were more than it holds.
    cut: bool = False
    is_library: bool = False
    of_traces: bool = False


def of_samples(chosen: Iterable[Sample] | None = None) -> PuzzleList:
    """Within each kind, the easiest first."""
    listed = list(samples().values() if chosen is None else chosen)
    kinds = list(dict.fromkeys(sample.kind for sample in listed))
    listed.sort(key=lambda sample: (kinds.index(sample.kind), sample.rating is None, sample.rating))
    return PuzzleList(
        [
            ListedPuzzle(sample.name, sample.kind, sample.read, sample.rating, sample.band, sample.shows)
            for sample in listed
        ],
        is_library=True,
    )


def named(given: str, reading: Reading) -> PuzzleList:
    """What the command line gives."""
    if not origin_of(given):
        return _traces(given, reading) if traces.is_trace(given) else _listed(_puzzles(reading.entries(given)))
    with whole_text(given, reading.encoding) as text:
        found = _traces(text, reading) if traces.is_trace(text) else _listed(_puzzles(reading.pasted(text)))
    return found._replace(title="" if given == "-" else Path(given).name)


def typed(text: str, reading: Reading) -> PuzzleList:
    """What is typed, pasted or dropped on the terminal. Without a kind, each valid reading is offered."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    path = text.strip().strip("'\"")
    path = str(Path.home()) + path[1:] if path.startswith("~/") else path
    if path in ("", "-"):
        raise NO_PUZZLE
    if "\0" not in path and is_file(path) and not Path(path).is_file():
        raise InputError(tr("this is not a file"), tr("Choose a file with puzzles in it"), path)
    given = path if is_file(path) or path in samples() else text
    try:
        return named(given, reading)
    except SeveralKinds as error:
        return PuzzleList(
            [item for kind in sorted(error.kinds) for item in named(given, replace(reading, kind=kind)).items]
        )


def _listed(items: Iterator[ListedPuzzle]) -> PuzzleList:
    found = list(islice(items, MOST_ITEMS + 1))
    if len(found) == 1 or not any(item.kind for item in found):
        found[0].load()  # with nothing else to show, its fault is the answer
    return PuzzleList(found[:MOST_ITEMS], cut=len(found) > MOST_ITEMS)


def _puzzles(entries: Iterator[Entry]) -> Iterator[ListedPuzzle]:
    for entry in entries:
        yield ListedPuzzle(entry.title, entry.puzzle.kind if entry.puzzle else "", entry.take, played=entry.played)


def _traces(text: str, reading: Reading) -> PuzzleList:
    return _listed(_trace(record, reading) for record in traces.records(text))._replace(of_traces=True)


def _loaded(record: Record, reading: Reading) -> Trace:
    trace = traces.load_trace(record)
    if reading.kind or reading.options:  # they must fit, as for any record
        bare = {name: value for name, value in record.items() if name != "steps"}
        if error := next(reading.pasted(json.dumps(bare))).error:
            raise error.unplaced
    return trace


def _trace(record: Record, reading: Reading) -> ListedPuzzle:
    """Its steps are read, and checked, only when it is opened."""
    fields = record if isinstance(record, dict) else {}
    title, kind, rating, band = map(fields.get, ("title", "kind", "rating", "band"))
    graded = (rating, band) if isinstance(rating, int | float) and isinstance(band, str) else (None, None)
    known = kind if isinstance(kind, str) and kind in registry.kinds() else ""
    return ListedPuzzle(
        title if isinstance(title, str) else "", known, cache(partial(_loaded, record, reading)), *graded
    )
