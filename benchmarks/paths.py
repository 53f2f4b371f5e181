"""The short path beside the easiest: how much there is to read, and what it costs to find."""

from time import process_time

from benchmarks.measure import RIZUME, arguments, measure, rated, rows
from rizume.engine.solving.choosing import load
from rizume.formats.reading import Reading
from rizume.settings import Settings

BANDS = (3.7, 6.9), (7.0, 7.9), (8.0, 8.9), (9.0, 9.3)
EACH = 30


def compare(label: str, puzzles: list[str]) -> None:
    """The whole commands are timed on the puzzle whose short path took longest."""
    settings = Settings()
    totals = [[0.0] * 3 for _ in range(2)]
    slowest = 0.0, ""
    for text in puzzles:
        for total, solve in zip(totals, (settings.solve, settings.explain), strict=True):
            started = process_time()
            trace = solve(Reading().one(text))
            seconds = process_time() - started
            hard = [step for step in trace.steps if trace.tiers.is_hard(step)]
            total[:] = total[0] + len(hard), total[1] + sum(map(load, hard)), total[2] + seconds
        slowest = max(slowest, (seconds, text))
    grade, solve = (measure([*RIZUME, command, slowest[1]]).cpu for command in ("grade", "solve"))
    (steps, loads, time), (short_steps, short_loads, short_time) = totals
    reading = f"{steps / len(puzzles):6.1f}{short_steps / len(puzzles):6.1f}{short_loads / loads:6.0%}"
    print(f"{label:10}{reading}{short_time / time:6.1f}x{solve / grade:6.1f}x", flush=True)


if __name__ == "__main__":
    corpora = arguments(__doc__).parse_args().corpora
    print("hard steps on the easiest path and on the short one, its share of the load, its time, and the slowest solve")
    for low, high in BANDS:
        pool = rated(corpora, low, high)
        compare(f"{low}-{high}", pool[:: max(1, len(pool) // EACH)])
    compare("hardest", [row["puzzle"] for row in rows(corpora / "sudoku-hardest.csv")])
