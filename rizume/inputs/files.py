"""What the user names as an input, where that is a file, or `-` for standard input."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from rizume.engine.errors import InputError, quoted
from rizume.engine.source import UTF_8, reading


def read_encoding(name: str) -> str:
    try:
        "".encode(name)
    except (LookupError, ValueError):
        raise InputError(f"unknown encoding {quoted(name)}", "Try utf-16, cp932 or cp1252") from None
    return name


def is_file(given: str | Path) -> bool:
    return isinstance(given, Path) or os.path.exists(given)  # noqa: PTH110  (pathlib raises on an overlong name)


def is_regular_file(given: str) -> bool:
    """Unlike a pipe, it can be read twice."""
    return given != "-" and is_file(given) and Path(given).is_file()


def origin_of(given: str | Path) -> str:
    """What an error calls it. Empty for what is no stream, such as a puzzle's own text."""
    return "standard input" if given == "-" else str(given) if is_file(given) else ""


@contextmanager
def open_text(given: str | Path, encoding: str = UTF_8) -> Iterator[TextIO]:
    """An InputError of the block gets the name of the stream."""
    file = sys.stdin.fileno() if given == "-" else given
    with reading(origin_of(given) or str(given)), open(file, encoding=encoding, closefd=given != "-") as stream:
        yield stream
