"""Runs one command, and turns its errors into a message and an exit status."""

import atexit
import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from io import TextIOWrapper

from rizume.cli.arguments import parse
from rizume.cli.terminal import INTERRUPTED, UNREADABLE, complain
from rizume.engine.errors import RizumeError

PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    gc.set_threshold(50_000)  # states come and go by the million, and hardly ever in cycles
    atexit.register(gc.freeze)  # or Python spends longer on its last collection than on a dozen easy puzzles
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        args = parse(sys.argv[1:] if argv is None else argv)
        module, _, function = args.run.partition(":")
        status: int = getattr(import_module(f"rizume.cli.{module}"), function)(args)
        sys.stdout.flush()
        return status
    except RizumeError as error:
        complain(str(error))
        return UNREADABLE
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains as it flushes at exit
        return PIPE_CLOSED
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        complain(f"a fault in rizume or a plug-in: {error!r}. Run it with PYTHONDEVMODE=1 to see where.")
        return UNREADABLE
