"""CPU time of `grade` beside its peers, on the same puzzles in one run."""

import random
import shlex
import sys
from argparse import Namespace
from collections.abc import Sequence
from statistics import median

from benchmarks.measure import RIZUME, arguments, measure, rated, rows, shuffled_lines

GRADE = [*RIZUME, "grade", "-", "--json", "--jobs", "1"]
DEDOKU = [sys.executable, "-c", "import sys, dedoku\nfor p in sys.stdin.read().split(): dedoku.solve(p)"]
BANDS = [(0, 2.5), (2.6, 4.4), (4.5, 6.9), (7.0, 8.9), (9.0, 9.3)]


def report(label: str, count: int, ours: float, theirs: float) -> None:
    print(f"{label:10}{count:6} puzzles{ours / count * 1e3:9.1f} ms{theirs / count * 1e3:9.1f} ms{theirs / ours:7.1f}x")


def least(commands: Sequence[Sequence[str]], text: str, rounds: int) -> list[float]:
    """Each command's best time. They take turns, since a shared machine is slower for seconds on end."""
    times = [[measure(command, text).cpu for command in commands] for _ in range(rounds)]
    return [min(its) for its in zip(*times, strict=True)]


def beside_dedoku(args: Namespace) -> None:
    """Start-up counts on both sides, except where a run on one puzzle is taken off. dedoku gets stuck from 9.0."""
    print("standard beside dedoku: ours, theirs, ratio")
    basics = rated(args.corpora, 0, 4.0)
    text = "".join(puzzle.replace(".", "0") + "\n" for puzzle in basics)
    whole, one = (least([GRADE, DEDOKU], given, 15) for given in (text, text[:82]))
    report("to 4.0", len(basics), *whole)
    report("less start", len(basics) - 1, whole[0] - one[0], whole[1] - one[1])
    for (low, high), count in zip(BANDS, (1500, 600, 200, 60), strict=False):
        text = shuffled_lines(rated(args.corpora, low, high), count, random.Random(1))
        report(f"{low}-{high}", count, *least([GRADE, DEDOKU], text, 5))


def beside_explainer(args: Namespace) -> None:
    """Each side's time for a warm-up alone is taken from its time for the warm-up and as many puzzles again.

    Java's compiler makes that difference swing either way, so this takes the median of several and not the least.
    """
    print("se beside Sudoku Explainer: ours, theirs, ratio")
    commands = [*GRADE, "--pipeline", "se"], [*shlex.split(args.explainer), "--input=-"]
    for (low, high), count in zip(BANDS, (3000, 800, 200, 50, 8), strict=True):
        rng = random.Random(1)
        warm_up, timed = (shuffled_lines(rated(args.corpora, low, high), count, rng) for _ in range(2))
        rounds = [[measure(it, warm_up + timed).cpu - measure(it, warm_up).cpu for it in commands] for _ in range(5)]
        report(f"{low}-{high}", count, *map(median, zip(*rounds, strict=True)))


def hardest(args: Namespace) -> None:
    print("the hardest puzzles: their rating, our CPU time and memory")
    for row in rows(args.corpora / "sudoku-hardest.csv"):
        cost = measure([*RIZUME, "solve", row["puzzle"], "--json"])
        print(f"{row['se']:10}{cost.cpu:6.1f} s{cost.mebibytes:6.0f} MiB")


if __name__ == "__main__":
    parser = arguments(__doc__)
    parser.add_argument("--dedoku", action="store_true", help="beside dedoku, which must be installed")
    parser.add_argument("--explainer", metavar="COMMAND", help="beside the batch rater that this command starts")
    parser.add_argument("--hardest", action="store_true", help="time and memory on the hardest puzzles")
    chosen = parser.parse_args()
    if not (chosen.dedoku or chosen.explainer or chosen.hardest):
        parser.error("choose --dedoku, --explainer or --hardest")
    for wanted, run in (chosen.dedoku, beside_dedoku), (chosen.explainer, beside_explainer), (chosen.hardest, hardest):
        if wanted:
            run(chosen)
