"""CPU time to make one puzzle: sudoku beside qqwing, and Numberlink with its shape beside published ones."""

import json
import os
import subprocess
from collections import defaultdict
from statistics import mean, median

from benchmarks.measure import RIZUME, arguments, measure, rows

Grid = list[list[int]]

CORPORA = ("numberlink.jsonl", "numberlink-large.jsonl")
NUMBERLINKS = {10: 20, 15: 10, 20: 5, 25: 5}  # how many of each side
HEART = ".xx...xx./x..x.x..x/x...x...x/x.......x/x.......x/.x.....x./.xx...xx./...x.x.../....x...."
REQUESTS = (
    "sudoku --clues 22",
    "sudoku --clues 19",
    f"sudoku --pattern {HEART}",
    "sudoku --needs swordfish",
    "sudoku --needs sue-de-coq",
    "sudoku --needs jellyfish",
    "kenken --needs line-product",
)
SEEDS = range(1, 6)


def generate(kind: str, count: int, *flags: str) -> list[str]:
    return [*RIZUME, "generate", kind, "--count", str(count), "--seed", "1", "--jobs", "1", *flags]


def time_request(request: str) -> None:
    """A whole command for each seed, with its start-up."""
    costs = [measure([*RIZUME, "generate", *request.split(), "--seed", str(seed), "--jobs", "1"]) for seed in SEEDS]
    found = sum(cost.lines > 0 for cost in costs)
    seconds = [cost.cpu for cost in costs]
    print(f"{request}: {found} of {len(SEEDS)} found, median {median(seconds):.1f} s, slowest {max(seconds):.1f} s")


def describe(label: str, grids: list[Grid]) -> None:
    """Of square boards of one size."""
    side = len(grids[0])
    pairs = [ends for grid in grids for ends in _pairs(grid)]
    border = mean(bool({0, side - 1} & {*end}) for ends in pairs for end in ends)
    apart = [abs(row - other_row) + abs(column - other_column) for (row, column), (other_row, other_column) in pairs]
    print(
        f"{side}x{side}, {label} ({len(grids)}): {len(pairs) / len(grids):.1f} pairs,",
        f"{side * side * len(grids) / len(pairs):.0f} cells a line, ends {mean(apart):.1f} steps apart",
        f"and {min(apart)} at least, {border:.0%} of the clues on the border",
    )


def _pairs(grid: Grid) -> list[list[tuple[int, int]]]:
    ends = defaultdict(list)
    for row, labels in enumerate(grid):
        for column, label in enumerate(labels):
            ends[label].append((row, column))
    return [cells for label, cells in ends.items() if label]


def numberlink(side: int, count: int, corpus: list[Grid]) -> None:
    before = os.times()
    made = subprocess.run(generate("numberlink", count, "--size", str(side), "--json"), capture_output=True, check=True)
    after = os.times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    print(f"{side}x{side} Numberlink: {cpu / count:.2f} s")
    texts = [json.loads(line)["puzzle"] for line in made.stdout.splitlines()]
    describe("ours", [[list(map(int, row.split())) for row in text.splitlines()] for text in texts])
    if published := [grid for grid in corpus if len(grid) == len(grid[0]) == side]:
        describe("published", published)


if __name__ == "__main__":
    parser = arguments(__doc__)
    parser.add_argument("--qqwing", default="qqwing", metavar="COMMAND")
    args = parser.parse_args()
    for band, count in ("easy", 600), ("expert", 300):
        ours = measure(generate("sudoku", count, "--band", band))
        theirs = measure([args.qqwing, "--generate", str(count), "--difficulty", band, "--one-line"])
        print(
            f"{band}: {ours.cpu / count * 1e3:.0f} ms, {ours.cpu / theirs.cpu:.1f}x qqwing's; {ours.mebibytes:.0f} MiB"
        )
    few, many = (measure(generate("sudoku", count, "--size", "6")).mebibytes for count in (100, 2000))
    print(f"2,000 puzzles take {many / few:.2f}x the memory of 100")

    for request in REQUESTS:
        time_request(request)

    corpus = [row["grid"] for name in CORPORA for row in rows(args.corpora / name)]
    for side, count in NUMBERLINKS.items():
        numberlink(side, count, corpus)
