"""The pencil puzzles: a whole solve beside a plain SAT count, and how time and memory grow with the board."""

from concurrent.futures import ProcessPoolExecutor
from statistics import median, quantiles

from benchmarks.kinds import times
from benchmarks.measure import RIZUME, arguments, measure, rows
from rizume.engine.kinds import registry

#: So many of the largest puzzles are set beside as many with about a tenth of their cells.
COMPARED = 3


def spread(seconds: list[float]) -> str:
    return f"{median(seconds) * 1e3:.0f} ms | {quantiles(seconds, n=20, method='inclusive')[-1]:.2f} s"


def growth(kind: str, cases: list[dict], limit: float) -> str:
    """The times were taken without start-up. Memory is the peak of a whole command."""
    large = sorted(cases, key=lambda case: -case["cells"])[:COMPARED]
    tenth = median(case["cells"] for case in large) / 10
    small = sorted(cases, key=lambda case: abs(case["cells"] - tenth))[:COMPARED]
    command = [*RIZUME, "grade", "-", "--kind", kind, "--jobs", "1", "--time-limit", str(limit)]
    figures = [
        (
            median(case["cells"] for case in some),
            median(case["seconds"] for case in some),
            measure(command, "\n".join(case["puzzle"] for case in some)).mebibytes,
        )
        for some in (small, large)
    ]
    return " | ".join(f"{after / before:.1f}" for before, after in zip(*figures, strict=True))


if __name__ == "__main__":
    parser = arguments(__doc__)
    parser.add_argument("kinds", nargs="*", default=[name for name, its in registry.kinds().items() if its.drafting])
    parser.add_argument("--time-limit", type=float, default=20)
    parser.add_argument("--every", type=int, default=1, help="take only each nth puzzle")
    args = parser.parse_args()
    print(
        "kind | puzzles | timed out | solve: median, 95th percentile | count: the same | times the cells, time, memory"
    )
    for kind in args.kinds:
        cases = rows(args.corpora / f"kinds/{kind}.jsonl")[:: args.every]
        with ProcessPoolExecutor(1) as worker:  # this process stays small, since a command's peak starts at ours
            results = [worker.submit(times, kind, case["puzzle"], args.time_limit).result() for case in cases]
        solves, counts, timeouts = zip(*results, strict=True)
        timed = [case | {"seconds": seconds} for case, seconds in zip(cases, solves, strict=True)]
        figures = len(cases), sum(timeouts), spread(solves), spread(counts), growth(kind, timed, args.time_limit)
        print(kind, *figures, sep=" | ", flush=True)
