"""The puzzle in one of our own records, so that what a command wrote can be given to the next."""

import json
from collections.abc import Iterator
from typing import Any

from rizume.engine import registry
from rizume.engine.errors import InputError, ProofError
from rizume.engine.puzzle import Puzzle
from rizume.engine.source import Entry, Fit, Options, Reader, Source
from rizume.inputs.entries import read_puzzle
from rizume.output.record import FORMAT
from rizume.stored.fields import field_of, require_format

NOT_JSON = InputError("this is not JSON", "Keep each record on one line")


def load_puzzle(record: Any) -> Puzzle:
    require_format(field_of(record, "format", str), FORMAT)
    if record.get("verdict") == "unreadable":
        raise InputError("the record holds no puzzle, since its entry could not be read")
    kind, options = registry.kind(field_of(record, "kind", str)).name, field_of(record, "options", dict, {})
    try:
        return read_puzzle(kind, field_of(record, "puzzle", str), options).with_position(record)
    except ProofError as error:
        raise InputError(str(error)) from None


def _fit(source: Source) -> Fit:
    return Fit.SURE if any(line.startswith("{") and '"format": "rizume/' in line for line in source.head(1)) else Fit.NO


def _read(source: Source, options: Options) -> Iterator[Entry]:
    for line in source:
        if line.text.strip():
            try:
                record = json.loads(line.text)
                yield Entry(load_puzzle(record), line=line.number, title=field_of(record, "title", str, ""))
            except (ValueError, RecursionError):
                yield Entry(error=NOT_JSON.at(line.place), line=line.number)
            except InputError as error:
                yield Entry(error=error.unplaced.at(line.place), line=line.number)


RECORDS = Reader("records", _fit, _read)
