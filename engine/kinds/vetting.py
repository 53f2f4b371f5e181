"""The slips in a plug-in's `Kind` or `Toolkit` that would otherwise show only later, and far from their cause."""

from collections.abc import Collection
from pathlib import Path
from typing import Any

from rizume.engine.kinds.formats import Format
from rizume.engine.kinds.kind import Kind, Option
from rizume.engine.solving.technique import Technique, Toolkit


def vet(given: object, name: str) -> None:
    """What the entry point of this name gives. Raises TypeError or ValueError."""
    if isinstance(given, Kind):
        if given.name != name:
            raise ValueError(f"the kind {given.name} is under the entry point {name}. Give both one name")
        _vet_folder(given.folder)
        _vet_list("readers", given.readers, Format, "reader")
        _vet_list("options", given.options, Option, "Option")
        _vet_list("titles", given.titles, str, "str")
    if isinstance(given, Toolkit):
        _vet_folder(given.folder)
        _vet_list("techniques", given.techniques, Technique, "Technique")
        _vet_list("borrows", given.borrows, Path, "Path")


def _vet_folder(folder: object) -> None:
    if not isinstance(folder, Path) or folder.is_file():
        raise TypeError("`folder` must be the Path of a folder, such as Path(__file__).parent")


def _vet_list(field: str, items: object, expected: Any, called: str) -> None:
    if isinstance(items, str | expected) or not isinstance(items, Collection):
        raise TypeError(f"`{field}` must be a list, and is {type(items).__name__}")
    for item in items:
        if not isinstance(item, expected):
            raise TypeError(f"`{field}` holds {type(item).__name__}, not {called}")
