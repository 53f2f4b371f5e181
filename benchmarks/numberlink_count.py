"""The CPU seconds of Numberlink's count to two, under whichever install of rizume runs this file.

It reads a JSON list of grids and writes one of times. A count that hits the limit, its argument, gets null.
"""

import json
import sys
from itertools import islice
from time import process_time

from rizume.engine import clock
from rizume.puzzles.numberlink.board import LinkBoard
from rizume.puzzles.numberlink.puzzle import Numberlink

try:
    from rizume.engine.solving.oracle import SatModel
    from rizume.puzzles.numberlink.counting import solutions
except ModuleNotFoundError:  # where earlier releases have them
    from rizume.engine.oracle import SatModel  # type: ignore[import-not-found, no-redef]
    from rizume.puzzles.numberlink.count import solutions  # type: ignore[import-not-found, no-redef]


def time_count(grid: list[list[int]], seconds: float) -> float | None:
    puzzle = Numberlink(LinkBoard.from_rows([[str(label or "") for label in row] for row in grid]))
    began = process_time()
    try:
        with clock.limit(None, lambda: process_time() - began > seconds):
            list(islice(solutions(puzzle, SatModel), 2))
    except clock.OutOfTime:
        return None
    return process_time() - began


if __name__ == "__main__":
    time_count([[1, 1]], 10)  # so that no puzzle pays for an import
    print(json.dumps([time_count(grid, float(sys.argv[1])) for grid in json.load(sys.stdin)]))
