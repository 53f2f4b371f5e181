"""How `grade` scales: with the number of rows, and with a second process."""

import random

from benchmarks.measure import RIZUME, arguments, measure, rated, shuffled_lines

if __name__ == "__main__":
    corpora = arguments(__doc__).parse_args().corpora
    rng = random.Random(1)
    grade = [*RIZUME, "grade", "-", "--csv", "--jobs"]
    easy = rated(corpora, 0, 2.5)
    small, large = (measure([*grade, "2"], (shuffled_lines(easy, 1000, rng) for _ in range(n))) for n in (10, 100))
    assert (small.lines, large.lines) == (10_001, 100_001)
    print(f"10,000 rows: {small.wall:.1f} s, {small.mebibytes:.0f} MiB")
    print(f"100,000 rows: {large.wall / small.wall:.1f}x the time, {large.mebibytes / small.mebibytes:.2f}x the memory")
    hard = shuffled_lines(rated(corpora, 7.0, 8.9), 3000, rng)
    one, two = (measure([*grade, jobs], hard).wall for jobs in "12")
    print(f"3,000 hard puzzles: {one:.1f} s with one job, {one / two:.2f}x as fast with two")
