"""Variant sudoku and the further kinds: a whole solve beside our own count, and SameGame's total score."""

import resource
from statistics import median
from time import process_time

from benchmarks.measure import arguments, rows
from rizume.engine import clock
from rizume.engine.solving.counting import take_census
from rizume.engine.solving.options import SolverOptions
from rizume.formats.exact import only_puzzle
from rizume.formats.reading import Reading
from rizume.settings import Settings

#: Each file's kind, and the field that has the puzzle.
CORPORA = {
    "kinds/killer": ("sudoku", "puzzle"),
    "kinds/variant-sudoku": ("sudoku", "puzzle"),
    "arithmetic": ("arithmetic", "text"),
    "maps": ("map", "id"),
    "logic": ("logic", "yaml"),
    "magic": ("magic", "text"),
}
PLAIN_BEAM = 51_011  # the stated baseline: a plain Python beam search at 5 s a board


def times(kind: str, text: str, seconds: float) -> tuple[float, float, bool]:
    """Each gets a fresh puzzle, so that neither finds the other's tables ready."""
    first, second = (only_puzzle(Reading(kind).pasted(text)) for _ in range(2))
    started = process_time()
    timed_out = Settings(solver=SolverOptions(seconds=seconds)).solve(first).verdict == "timeout"
    solved = process_time()
    with clock.limit(2 * seconds):  # a census takes half of the time left
        _ = take_census(second).solutions
    return solved - started, process_time() - solved, timed_out


if __name__ == "__main__":
    parser = arguments(__doc__)
    parser.add_argument("--time-limit", type=float, default=20)
    parser.add_argument("--samegame", action="store_true", help="add the 20 standard boards, at 10 s each")
    args = parser.parse_args()
    for name, (kind, field) in CORPORA.items():
        cases = rows(args.corpora / f"{name}.jsonl")
        solves, counts, timeouts = zip(*(times(kind, case[field], args.time_limit) for case in cases), strict=True)
        figures = [f"median {median(each) * 1e3:.0f} ms, slowest {max(each):.2f} s" for each in (solves, counts)]
        print(f"{name}, {len(cases)} puzzles, {sum(timeouts)} timed out: solve {figures[0]}; count {figures[1]}")
    if args.samegame:
        boards = ["\n".join(case["rows"]) for case in rows(args.corpora / "samegame.jsonl") if case["standard"]]
        traces = (Settings(solver=SolverOptions(seconds=10)).solve(Reading("samegame").one(board)) for board in boards)
        total = sum(trace.outcome.extras["score"] for trace in traces)
        print(f"samegame: {total:,} on {len(boards)} boards, {total / PLAIN_BEAM:.2f}x a plain beam's {PLAIN_BEAM:,}")
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MiB")
