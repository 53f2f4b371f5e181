"""Wall time until `watch` has its first 20 steps on 20×20 Numberlink boards, read from a real terminal."""

import math
import os
import pty
import re
import select
import shlex
import subprocess
import sys
import termios
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import monotonic

from benchmarks.measure import arguments, rows

SIDE, STEPS = 20, 20
END_KEY = b"\x1b[F"
ESCAPE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
#: The top line gives the steps so far, or says that there are no more.
STEPS_SO_FAR = re.compile(r"Step \d+/(\d+)|The puzzle · (\d+)")
OVER = "The end · "


def has_enough(screen: str) -> bool:
    return OVER in screen or any(int(step or start) >= STEPS for step, start in STEPS_SO_FAR.findall(screen))


def times(command: list[str], board: Path, patience: float) -> tuple[float, float]:
    """Seconds from the launch to the first screen, and from there to the steps. Infinite if they do not come."""
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (45, 140))
    environment = {**os.environ, "TERM": "xterm-256color"}
    launched = monotonic()
    process = subprocess.Popen([*command, "watch", board], stdin=theirs, stdout=theirs, stderr=theirs, env=environment)
    written, opened = b"", None
    try:
        while monotonic() < (opened or launched + patience) + patience:
            if select.select([ours], [], [], 0.01)[0]:
                written += os.read(ours, 1 << 16)
                screen = ESCAPE.sub("", written.decode(errors="ignore"))
                if opened is None and "The puzzle" in screen:
                    opened = monotonic()
                    os.write(ours, END_KEY)  # the replay then keeps up with the solver
                if opened and has_enough(screen):
                    return opened - launched, monotonic() - opened
        return (opened or math.inf) - launched, math.inf
    finally:
        process.kill()
        process.wait()
        os.close(ours)
        os.close(theirs)


def summary(results: list[tuple[float, float]]) -> str:
    screens, steps = zip(*results, strict=True)
    prompt = sum(seconds <= 1 for seconds in steps)
    return (
        f"first screen, median {median(screens):.2f} s; then {STEPS} steps, median {median(steps):.2f} s, "
        f"slowest {max(steps):.2f} s, within a second on {prompt} of {len(steps)}"
    )


if __name__ == "__main__":
    parser = arguments(__doc__)
    parser.add_argument("other", nargs="?", metavar="COMMAND", help="the command that starts another rizume")
    parser.add_argument("--every", type=int, default=1, help="take only each so manyth board")
    parser.add_argument("--patience", type=float, default=4, help="the seconds to wait for the steps")
    args = parser.parse_args()
    commands = {"ours": [sys.executable, "-m", "rizume"]} | ({"theirs": shlex.split(args.other)} if args.other else {})
    cases = rows(args.corpora / "numberlink-large.jsonl")
    cases = [case for case in cases if len(case["grid"]) == len(case["grid"][0]) == SIDE][:: args.every]
    results: dict[str, list[tuple[float, float]]] = {name: [] for name in commands}
    with TemporaryDirectory() as folder:
        board = Path(folder, "board.txt")
        for case in cases:
            board.write_text("\n".join(" ".join(map(str, row)) for row in case["grid"]))
            for name, command in commands.items():
                results[name].append(times(command, board, args.patience))
            print(case["id"], *(f"{name} {each[-1][1]:.2f} s" for name, each in results.items()), flush=True)
    for name, each in results.items():
        print(f"{name}: {summary(each)}")
