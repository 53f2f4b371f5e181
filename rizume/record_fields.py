"""Taking fields out of a stored record, which may have been changed by anyone."""

from typing import Any, TypeVar

from rizume.engine.errors import InputError

T = TypeVar("T")
REMEDY = "Give what `rizume solve --json` wrote"


def field_of(record: Any, name: str, shape: type[T], default: T | None = None) -> T:
    value = record.get(name) if isinstance(record, dict) else None
    value = default if value is None else float(value) if shape is float and type(value) is int else value
    if not isinstance(value, shape):
        raise InputError(f"`{name}` is missing, or is no {shape.__name__}", REMEDY)
    return value


def strings(values: Any, name: str) -> list[str]:
    if not isinstance(values, list) or not all(isinstance(value, str) for value in values):
        raise InputError(f"`{name}` is no list of names", REMEDY)
    return values


def names_of(record: Any, name: str) -> list[str]:
    return strings(field_of(record, name, list, []), name)
