"""What the benchmarks share: running a command and measuring it, and shuffled copies of puzzles."""

import argparse
import csv
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

RIZUME = [str(Path(sys.executable).with_name("rizume"))]


class Cost(NamedTuple):
    cpu: float
    wall: float
    #: The peak memory of the largest process.
    mebibytes: float
    lines: int


def measure(command: list[str], text: str | Iterable[str] = "") -> Cost:
    """Runs a command on this standard input. A status above 1 is a failure.

    Give a large input in pieces: on Linux a child's peak memory starts at its parent's.
    """
    with tempfile.TemporaryFile("w+") as given, tempfile.TemporaryFile("w+") as out:
        given.writelines([text] if isinstance(text, str) else text)
        given.seek(0)
        started = time.monotonic()
        process = subprocess.Popen(command, stdin=given, stdout=out)
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.monotonic() - started
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode not in (0, 1):
            sys.exit(f"{' '.join(command[:6])} failed with status {process.returncode}")
        out.seek(0)
        return Cost(usage.ru_utime + usage.ru_stime, wall, usage.ru_maxrss / 1024, sum(1 for _ in out))


def arguments(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--corpora", type=Path, default=Path("../shared/corpora"), help="the folder of puzzles")
    return parser


def rows(path: Path) -> list[dict[str, Any]]:
    with path.open(encoding="utf-8") as file:
        return list(csv.DictReader(file)) if path.suffix == ".csv" else [json.loads(line) for line in file]


def rated(corpora: Path, low: float, high: float) -> list[str]:
    return [row["puzzle"] for row in rows(corpora / "sudoku-se.csv") if low <= float(row["se"]) <= high]


def shuffled_lines(puzzles: list[str], count: int, rng: random.Random) -> str:
    """So many, evenly spaced, each with its lines shuffled and its digits renamed: no cache has seen them."""
    lines = []
    for n in range(count):
        puzzle = puzzles[n * len(puzzles) // count]
        down, across = ([3 * b + i for b in rng.sample(range(3), 3) for i in rng.sample(range(3), 3)] for _ in "rc")
        names = dict(zip("123456789", rng.sample("123456789", 9), strict=True))
        lines.append("".join(names.get(puzzle[9 * row + column], ".") for row in down for column in across) + "\n")
    return "".join(lines)
