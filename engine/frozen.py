"""Frozen dataclasses that are cheap to define, for those that every command loads.

`dataclass(frozen=True)` compiles six methods for each class, about a millisecond at each start. Here it compiles
`__init__` alone, and the other methods are shared.
"""

from dataclasses import FrozenInstanceError, dataclass, field, fields
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


def _values(record: Any) -> dict[str, Any]:
    return {each.name: getattr(record, each.name) for each in fields(record)}


def _equals(record: Any, other: Any) -> bool:
    return type(other) is type(record) and _values(record) == _values(other)


def _hash(record: Any) -> int:
    return hash(tuple(_values(record).values()))


def _repr(record: Any) -> str:
    values = ", ".join(f"{name}={value!r}" for name, value in _values(record).items())
    return f"{type(record).__name__}({values})"


def _set_once(record: Any, name: str, value: object) -> None:
    if name in record.__dict__:
        raise FrozenInstanceError(name)
    record.__dict__[name] = value


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(cls: type[T]) -> type[T]:
    cls.__doc__ = cls.__doc__ or cls.__name__  # or `dataclass` makes one up, slowly
    for name, method in {"__eq__": _equals, "__hash__": _hash, "__repr__": _repr, "__setattr__": _set_once}.items():
        setattr(cls, name, method)
    made: Any = dataclass(eq=False, repr=False)(cls)
    made.__dataclass_params__.frozen = True  # so that a frozen dataclass may inherit from it
    return cls


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen_by_identity(cls: type[T]) -> type[T]:
    """Each is equal only to itself, and so is quick to hash."""
    made: Any = frozen(cls)
    del made.__eq__, made.__hash__
    return cls
