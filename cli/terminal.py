"""Printing: results to standard output, errors to standard error, and users' text as text."""

import errno
import json
import os
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from io import TextIOWrapper
from typing import Any

from rizume.engine.errors import InputError, RizumeError, system_reason
from rizume.engine.translatable import tr
from rizume.view.errors import said
from rizume.view.words import printable

SOLVED, OTHER_VERDICT, UNREADABLE, INTERRUPTED = 0, 1, 2, 130


def status_of(verdict: str) -> int:
    return {"solved": SOLVED, "unreadable": UNREADABLE}.get(verdict, OTHER_VERDICT)


def write_bytes(content: bytes) -> None:
    """All of it reaches standard output, or else it raises. An unbuffered stream may take only a part at a time."""
    left = memoryview(content)
    try:
        sys.stdout.flush()
        while left:
            taken = sys.stdout.buffer.write(left)
            if not taken:
                raise BlockingIOError(errno.EAGAIN, os.strerror(errno.EAGAIN))
            left = left[taken:]
        sys.stdout.buffer.flush()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains as it flushes at exit
        if isinstance(error, BrokenPipeError):
            raise
        cause = tr("cannot be written ({reason})", reason=system_reason(error))
        raise InputError(cause, tr("The output is incomplete"), tr("standard output")) from None


def emit(text: str) -> None:
    """One line, or several, at once."""
    if isinstance(sys.stdout, TextIOWrapper):
        write_bytes((text + "\n").replace("\n", os.linesep).encode(errors="backslashreplace"))
    else:
        print(text)


def show(lines: Iterable[str]) -> None:
    for line in lines:
        emit(printable(line))


def show_json(record: Any) -> None:
    emit(as_json(record))


def as_json(record: Any) -> str:
    text = json.dumps(record, ensure_ascii=False)
    return text if text.isprintable() else json.dumps(record)


def show_table(rows: Sequence[Sequence[str]]) -> None:
    from rich.cells import cell_len, set_cell_size

    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    show("  ".join(map(set_cell_size, row, widths)).rstrip() for row in rows)


def show_status(text: str) -> None:
    """On standard error, in place of the last status. An empty one erases it."""
    with suppress(OSError):
        sys.stderr.write(f"\r{text}\x1b[K")
        sys.stderr.flush()


def complain(fault: str | RizumeError, language: str = "en") -> None:
    """Where even this cannot be written, the exit status is left to tell."""
    with suppress(OSError):
        print(printable(f"rizume: {said(fault, language)}"), file=sys.stderr)
