"""How `grade` scales: with the number of rows, with a second process, and with --duplicates."""

import csv
import random
import subprocess
from collections.abc import Iterator
from itertools import cycle, islice

from benchmarks.measure import RIZUME, arguments, measure, rated, shuffled_lines

GRADE = [*RIZUME, "grade", "-", "--csv", "--jobs"]


def scaling(easy: list[str], rows: int, rng: random.Random) -> None:
    small, large = (
        measure([*GRADE, "2"], (shuffled_lines(easy, rows // 10, rng) for _ in range(n))) for n in (10, 100)
    )
    assert (small.lines, large.lines) == (rows + 1, 10 * rows + 1)
    print(f"{rows:,} rows: {small.wall:.1f} s, {small.mebibytes:.0f} MiB")
    time, memory = large.wall / small.wall, large.mebibytes / small.mebibytes
    print(f"{10 * rows:,} rows: {time:.1f}x the time, {memory:.2f}x the memory")


def second_process(hard: list[str], rows: int, rng: random.Random) -> None:
    text = shuffled_lines(hard, rows, rng)
    one, two = (measure([*GRADE, jobs], text).wall for jobs in "12")
    print(f"{rows:,} hard puzzles: {one:.1f} s with one job, {one / two:.2f}x as fast with two")


def with_more_clues(solved: list[tuple[str, str]], rows: int) -> Iterator[str]:
    """Each has four more cells of its solution. So hardly any is a copy, and nearly every row adds a key."""
    rng = random.Random(1)
    for puzzle, solution in islice(cycle(solved), rows):
        added = rng.sample([cell for cell, digit in enumerate(puzzle) if digit in ".0"], 4)
        yield "".join(solution[cell] if cell in added else digit for cell, digit in enumerate(puzzle)) + "\n"


def duplicates(easy: list[str], rows: int) -> None:
    graded = subprocess.run([*GRADE, "1"], input="\n".join(easy), capture_output=True, text=True, check=True)
    solved = [(row["puzzle"], row["solution"]) for row in csv.DictReader(graded.stdout.splitlines())]
    for count in rows, 10 * rows:
        plain = measure([*GRADE, "1"], with_more_clues(solved, count))
        keyed = measure([*GRADE, "1", "--duplicates"], with_more_clues(solved, count))
        assert plain.lines == keyed.lines == count + 1
        print(
            f"--duplicates, {count:,} rows, one job: {keyed.cpu:.1f} s of CPU, {keyed.cpu / plain.cpu:.2f}x a plain"
            f" grade; {keyed.mebibytes:.0f} MiB against {plain.mebibytes:.0f}"
        )


if __name__ == "__main__":
    parser = arguments(__doc__)
    parser.add_argument(
        "--rows", type=int, default=10_000, help="of the small batch; the large one has ten times as many"
    )
    args = parser.parse_args()
    rng = random.Random(1)
    easy = rated(args.corpora, 0, 2.5)
    scaling(easy, args.rows, rng)
    second_process(rated(args.corpora, 7.0, 8.9), 3 * args.rows // 10, rng)
    duplicates(easy, args.rows)
