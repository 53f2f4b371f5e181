"""Parsing stored JSON and taking fields out of it. Anyone may have changed it."""

from collections.abc import Iterator
from contextlib import contextmanager
from json import JSONDecodeError
from typing import Any, TypeVar

from rizume.engine.errors import InputError, quoted
from rizume.engine.translatable import at_line, tr

T = TypeVar("T")
REMEDY = tr("Give what `rizume solve --json` wrote")


@contextmanager
def parsing(remedy: str) -> Iterator[None]:
    try:
        yield
    except JSONDecodeError as error:
        raise InputError(tr("this is not JSON ({reason})", reason=error.msg), remedy, at_line(error.lineno)) from None
    except (RecursionError, ValueError):
        raise InputError(tr("this JSON is too deeply nested, or holds too long a number"), remedy) from None


def require_format(found: str, known: str) -> None:
    if found != known:
        raise InputError(
            tr("the format is {found}, and this version reads {known}", found=quoted(found), known=known),
            tr("Upgrade rizume"),
        )


def field_of(record: Any, name: str, shape: type[T], default: T | None = None) -> T:
    value = record.get(name) if isinstance(record, dict) else None
    if value is None:
        value = default
    elif shape is float and type(value) is int:
        value = float(value)
    if not isinstance(value, shape):
        raise InputError(tr("`{name}` is missing, or is no {type}", name=name, type=shape.__name__), REMEDY)
    return value


def strings(values: Any, name: str) -> list[str]:
    if not isinstance(values, list) or not all(isinstance(value, str) for value in values):
        raise InputError(tr("`{name}` is no list of names", name=name), REMEDY)
    return values


def names_of(record: Any, name: str) -> list[str]:
    return strings(field_of(record, name, list, []), name)
