"""CPU time of `grade` beside native peers, on the same puzzles in one run."""

import random
import shlex
import sys
import tempfile
from contextlib import chdir
from pathlib import Path
from typing import NamedTuple

from benchmarks.measure import RIZUME, arguments, measure, rated, shuffled_lines

#: Sudoku Explainer's ratings, and how many puzzles are timed.
BANDS = {(0, 2.5): 6000, (2.6, 4.4): 3000, (4.5, 6.9): 600, (7.0, 8.9): 60, (9.0, 9.3): 6}


class Peer(NamedTuple):
    """It reads `in.txt` and writes `result`. `pipeline` is ours that does the same job."""

    flags: str
    result: str
    pipeline: str


PEERS = {
    "skfr": Peer("--input=in", "in_rat.txt", "se"),
    "hodoku": Peer("/bs in.txt /o out", "out", "standard"),
    "explainer": Peer("--input=in.txt --output=out", "out", "se"),
}


def ours(peer: Peer, puzzles: str) -> float:
    cost = measure([*RIZUME, "grade", "-", "--json", "--jobs", "1", "--pipeline", peer.pipeline], puzzles)
    assert cost.lines == puzzles.count("\n")
    return cost.cpu


def theirs(peer: Peer, command: str, puzzles: str) -> float:
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        Path("in.txt").write_text(puzzles)
        cost = measure([*shlex.split(command), *peer.flags.split()])
        if Path(peer.result).read_text().count("\n") < puzzles.count("\n"):
            sys.exit(f"{command} lost rows")
    return cost.cpu


def race(name: str, command: str, corpora: Path, rounds: int) -> None:
    """A third as many puzzles go first, and their time alone is taken off: that is start-up and Java's warm-up.

    The two sides take turns, since a shared machine is slower for seconds on end. Each time is the best of the rounds.
    """
    peer = PEERS[name]
    rng = random.Random(1)
    print(f"{peer.pipeline} beside {name}: ours, theirs, ratio")
    for (low, high), count in BANDS.items():
        pool = rated(corpora, low, high)
        warm_up = shuffled_lines(pool, count // 3, rng)
        both = warm_up + shuffled_lines(pool, count, rng)
        times = [
            [ours(peer, both), ours(peer, warm_up), theirs(peer, command, both), theirs(peer, command, warm_up)]
            for _ in range(rounds)
        ]
        our_whole, our_start, their_whole, their_start = map(min, zip(*times, strict=True))
        mine = (our_whole - our_start) / count * 1e3
        other = (their_whole - their_start) / count * 1e3
        print(f"{low:3}-{high:3}{mine:9.2f} ms{other:9.2f} ms{other / mine:7.2f}x", flush=True)


if __name__ == "__main__":
    parser = arguments(__doc__)
    for name in PEERS:
        parser.add_argument(f"--{name}", metavar="COMMAND", help="the command that starts it, with absolute paths")
    parser.add_argument("--rounds", type=int, default=3)
    args = parser.parse_args()
    chosen = {name: command for name in PEERS if (command := getattr(args, name))}
    if not chosen:
        parser.error("name at least one peer")
    for name, command in chosen.items():
        race(name, command, args.corpora, args.rounds)
