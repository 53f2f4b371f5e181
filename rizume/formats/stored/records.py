"""The puzzle in one of our own records, so that what a command wrote can be given to the next."""

from typing import Any

from rizume.engine.errors import InputError, ProofError
from rizume.engine.kinds import registry
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.translatable import tr
from rizume.formats.exact import read_puzzle
from rizume.formats.stored.fields import field_of, require_format
from rizume.view.record import FORMAT


def load_puzzle(record: Any) -> Puzzle:
    require_format(field_of(record, "format", str), FORMAT)
    if record.get("verdict") == "unreadable":
        raise InputError(tr("the record holds no puzzle, since its entry could not be read"))
    kind = registry.kind(field_of(record, "kind", str)).name
    options = field_of(record, "options", dict, {})
    try:
        return read_puzzle(kind, field_of(record, "puzzle", str), options).with_position(record)
    except ProofError as error:
        raise InputError(str(error)) from None
