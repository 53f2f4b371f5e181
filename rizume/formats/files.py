"""What the user names as an input, where that is a file, or `-` for standard input."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from rizume.engine.errors import InputError, quoted
from rizume.engine.translatable import tr
from rizume.text_files import UTF_8, file_errors

LONGEST_TEXT = 50_000_000


def read_encoding(name: str) -> str:
    try:
        "".encode(name)
    except (LookupError, ValueError):
        raise InputError(tr("unknown encoding {name}", name=quoted(name)), tr("Try utf-16, cp932 or cp1252")) from None
    return name


def is_file(given: str | Path) -> bool:
    return isinstance(given, Path) or os.path.exists(given)  # noqa: PTH110  (pathlib raises on an overlong name)


def is_regular_file(given: str) -> bool:
    """Unlike a pipe, it can be read twice."""
    return given != "-" and is_file(given) and Path(given).is_file()


def origin_of(given: str | Path) -> str:
    """What an error calls it. Empty for what is no stream, such as a puzzle's own text."""
    if given == "-":
        return "standard input"
    return str(given) if is_file(given) else ""


@contextmanager
def open_text(given: str | Path, encoding: str = UTF_8) -> Iterator[TextIO]:
    """An InputError of the block gets the name of the stream."""
    file = sys.stdin.fileno() if given == "-" else given
    with file_errors(origin_of(given) or str(given)), open(file, encoding=encoding, closefd=given != "-") as stream:
        yield stream


@contextmanager
def whole_text(given: str, encoding: str = UTF_8) -> Iterator[str]:
    """For whoever must see the text before reading it, since a pipe can be read only once."""
    with open_text(given, encoding) as stream:
        text = stream.read(LONGEST_TEXT + 1)
        if len(text) > LONGEST_TEXT:
            raise InputError(tr("this is longer than {most:,} characters", most=LONGEST_TEXT), tr("Split it"))
        yield text
