"""Printing: results to standard output, errors to standard error, and users' text as text."""

import json
import sys
from collections.abc import Iterable, Sequence
from typing import Any

from rizume.output.words import printable

SOLVED, OTHER_VERDICT, UNREADABLE, INTERRUPTED = 0, 1, 2, 130


def status_of(verdict: str) -> int:
    return {"solved": SOLVED, "unreadable": UNREADABLE}.get(verdict, OTHER_VERDICT)


def show(lines: Iterable[str]) -> None:
    for line in lines:
        print(printable(line))


def show_json(record: Any) -> None:
    print(as_json(record))


def as_json(record: Any) -> str:
    text = json.dumps(record, ensure_ascii=False)
    return text if text.isprintable() else json.dumps(record)


def show_table(rows: Sequence[Sequence[str]]) -> None:
    from rich.cells import cell_len, set_cell_size

    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    show("  ".join(map(set_cell_size, row, widths)).rstrip() for row in rows)


def complain(message: str) -> None:
    print(printable(f"rizume: {message}"), file=sys.stderr)
