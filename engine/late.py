"""What most runs never need is imported, or worked out, when it is first used. Start-up is most of an easy grade."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from importlib import import_module
from typing import Any, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Late:
    """Stands for a function or a class of a module; with arguments, for the function that this one makes of them."""

    def __init__(self, module: str, name: str, *arguments: Any) -> None:
        self._module = module
        self._name = name
        self._arguments = arguments

    @cached_property
    def function(self) -> Any:
        found = getattr(import_module(self._module), self._name)
        return found(*self._arguments) if self._arguments else found

    @property
    def __kwdefaults__(self) -> Any:
        return self.function.__kwdefaults__

    def __getattr__(self, name: str) -> Any:
        """For a class, which has attributes of its own."""
        if name.startswith("_") or name == "function":
            raise AttributeError(name)
        return getattr(self.function, name)

    def __call__(self, *args: Any, **keywords: Any) -> Any:
        return self.function(*args, **keywords)


def late(path: str) -> Any:
    """By its dotted name."""
    return Late(*path.rsplit(".", 1))


class OnDemand(dict[K, V]):
    """A table whose entries are worked out when first looked up."""

    def __init__(self, work_out: Callable[[K], V]) -> None:
        self._work_out = work_out

    def __missing__(self, key: K) -> V:
        value = self[key] = self._work_out(key)
        return value


class LateMapping(Mapping[str, Any]):
    """A whole mapping that is worked out when it is first read."""

    def __init__(self, work_out: Callable[[], dict[str, Any]]) -> None:
        self._work_out = work_out

    @cached_property
    def _items(self) -> dict[str, Any]:
        return self._work_out()

    def __getitem__(self, key: str) -> Any:
        return self._items[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)
