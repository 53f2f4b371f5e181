"""Numberlink's reasoning beside its own count, or its count beside another install's, on the same puzzles in one run.

    python -m benchmarks.numberlink FILE.jsonl [--every N] [--time-limit SECONDS] [--beside PYTHON]

Each line of the file has a `grid` of numbers, 0 for an empty cell. The count goes first, and the reasoning gets its
answer for free, so neither is charged for the other. A run that hits the limit counts with the time that it took.
"""

import argparse
import json
import shlex
import subprocess
import sys
from collections import Counter
from contextlib import suppress
from pathlib import Path
from statistics import median
from time import process_time

from rizume.engine import clock
from rizume.engine.rules.rule import PROMISES
from rizume.engine.solving.counting import take_census
from rizume.engine.solving.reasoning import Reasoning
from rizume.puzzles.numberlink.board import LinkBoard
from rizume.puzzles.numberlink.puzzle import Numberlink
from rizume.settings import Settings

SIZES = {"up to 100 cells": range(101), "101 to 225 cells": range(101, 226), "larger": range(226, 1 << 13)}


def measure(puzzle: Numberlink, seconds: float) -> tuple[float, float, str]:
    """CPU seconds of the count and of the reasoning, and the band that logic reached."""
    pipeline = Settings().pipeline_for(puzzle.kind)
    census = take_census(puzzle)
    steps = []
    began = process_time()
    with clock.limit(2 * seconds):  # a census takes half of the time left
        _ = census.solutions
    counted = process_time()
    reasoning = Reasoning(puzzle.start.trusting(PROMISES), pipeline.ladder, census)
    with suppress(clock.OutOfTime), clock.limit(seconds):
        steps.extend(reasoning)
    reasoned = process_time()
    band = pipeline.grade(puzzle.start, steps).band if puzzle.solved_in(reasoning.state) else "unsolved"
    return counted - began, reasoned - counted, band


def percentile_95(times: list[float]) -> float:
    return sorted(times)[len(times) * 95 // 100]


def spread(times: list[float]) -> str:
    return f"median {1000 * median(times):.0f} ms, 95th percentile {1000 * percentile_95(times):.0f} ms"


def time_counts(command: list[str], grids: list[list[list[int]]], seconds: float) -> list[float]:
    """In a process of its own. A count that hits the limit gets the limit."""
    said = subprocess.check_output([*command, str(seconds)], input=json.dumps(grids), text=True)
    return [seconds if time is None else time for time in json.loads(said)]


def compare_counts(python: str, grids: list[list[list[int]]], seconds: float) -> None:
    script = Path(__file__).with_name("numberlink_count.py")
    ours = time_counts([sys.executable, "-m", f"benchmarks.{script.stem}"], grids, seconds)
    theirs = time_counts([*shlex.split(python), "-P", str(script)], grids, seconds)
    for name, times in ("ours", ours), ("theirs", theirs):
        counted = sum(time < seconds for time in times)
        print(f"  {name}: {counted} counted, {spread(times)}, slowest {max(times):.2f} s")
    middle, high = median(theirs) / median(ours), percentile_95(theirs) / percentile_95(ours)
    print(f"  theirs over ours: median {middle:.1f}x, 95th percentile {high:.1f}x", flush=True)


def compare_reasoning(grids: list[list[list[int]]], seconds: float) -> None:
    boards = [LinkBoard.from_rows([[str(label or "") for label in row] for row in grid]) for grid in grids]
    counts, reasonings, bands = map(list, zip(*[measure(Numberlink(board), seconds) for board in boards], strict=True))
    print(f"  {dict(Counter(bands))}\n  reasoning: {spread(reasonings)}\n  count: {spread(counts)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take every Nth puzzle")
    parser.add_argument("--time-limit", type=float, default=10, metavar="SECONDS", help="for each of the two")
    parser.add_argument("--beside", metavar="PYTHON", help="the Python of another install: compare the counts alone")
    args = parser.parse_args()
    grids = [json.loads(line)["grid"] for line in args.file.read_text(encoding="utf-8").splitlines()][:: args.every]
    for name, areas in SIZES.items():
        if chosen := [grid for grid in grids if len(grid) * len(grid[0]) in areas]:
            print(f"{name}, {len(chosen)} puzzles")
            if args.beside:
                compare_counts(args.beside, chosen, args.time_limit)
            else:
                compare_reasoning(chosen, args.time_limit)


if __name__ == "__main__":
    main()
