"""Sudoku as people save it. `docs/formats.md` has an example of each format."""

from collections.abc import Iterator, Mapping
from typing import Any

from rizume.engine.errors import InputError
from rizume.engine.source import Entry, Fit, Reader, Source, attempt
from rizume.puzzles.sudoku.puzzle import Sudoku


def _line(text: str) -> Sudoku:
    if len(text) != 81:
        raise InputError(f"found {len(text)} cells, need 81")
    return Sudoku.from_digits([int(char) if char in "123456789" else 0 for char in text])


def _fit(source: Source) -> Fit:
    return Fit.LIKELY if any(len(line) > 70 and set(line) <= set(".0123456789") for line in source.head(1)) else Fit.NO


def _read(source: Source, options: Mapping[str, Any]) -> Iterator[Entry]:
    return (attempt(line.number, _line, line.text.strip()) for line in source if line.text.strip())


READERS = [Reader("lines", _fit, _read)]
