"""The door for plug-ins, which the built-in kinds and techniques come through too."""

from collections.abc import Iterator
from functools import cache
from typing import TypeVar

from rizume.engine.errors import unknown
from rizume.engine.faults import fault_of
from rizume.engine.kinds.entry_points import EntryPoint, installed
from rizume.engine.kinds.kind import Kind, Option
from rizume.engine.kinds.vetting import vet
from rizume.engine.solving.technique import Technique, Toolkit
from rizume.engine.translatable import tr

T = TypeVar("T")
EVERY_KIND = "common"


@cache
def _installed() -> list[EntryPoint]:
    return installed("rizume.")


def _is_ours(point: EntryPoint) -> bool:
    return point.value.startswith("rizume.")


@cache
def _replaced_kinds() -> set[str]:
    """A plug-in keeps its kind's name, even once a later release has a kind of that name."""
    return {point.name for point in _installed() if point.group == "rizume.kinds" and not _is_ours(point)}


def load(group: str, name: str, expected: type[T]) -> list[T]:
    """What the entry points of one name give. A broken one is named and skipped."""
    found = []
    for point in _installed():
        if (point.group, point.name) != (group, name) or (_is_ours(point) and name in _replaced_kinds()):
            continue
        try:
            given = point.load()
            if not isinstance(given, expected):
                raise TypeError(f"it gives {type(given).__name__}, not {expected.__name__}")
            if not _is_ours(point):
                vet(given, name)
            found.append(given)
        except Exception as error:
            skip(point.value, fault_of(error))
    return found


@cache
def skip(what: str, why: str) -> None:
    """Say, once, that a plug-in or a part of one is left out."""
    import logging

    logging.getLogger("rizume").warning("rizume: skipped the broken plug-in %s: %s", what, why)


@cache
def _kind(name: str) -> Kind | None:
    return next(iter(load("rizume.kinds", name, Kind)), None)


@cache
def kinds() -> dict[str, Kind]:
    return {name: found for name in kind_names() if (found := _kind(name))}


def each_kind(first: str = "") -> Iterator[Kind]:
    """Each is loaded only when its turn comes."""
    return filter(None, map(_kind, sorted(kind_names(), key=lambda name: name != first)))


@cache
def kind_names() -> list[str]:
    return list(dict.fromkeys(point.name for point in _installed() if point.group == "rizume.kinds"))


def options() -> dict[str, Option]:
    """What the readers of all kinds take."""
    return {option.name: option for kind in kinds().values() for option in kind.options}


def kind(name: str) -> Kind:
    if found := _kind(name):
        return found
    raise unknown(tr("kind"), name, kinds())


@cache
def toolkits(kind: str) -> list[Toolkit]:
    """Those for every kind, then the kind's own, which may replace their techniques and words."""
    common = [] if kind == EVERY_KIND else toolkits(EVERY_KIND)
    return common + load("rizume.techniques", kind, Toolkit)


@cache
def techniques(kind: str) -> dict[str, Technique]:
    return {technique.name: technique for toolkit in toolkits(kind) for technique in toolkit.techniques}
