"""Runs one command, and turns its errors into a message and an exit status."""

import atexit
import errno
import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from rizume.cli.arguments import parse
from rizume.cli.terminal import INTERRUPTED, UNREADABLE, complain
from rizume.cli.usage import language_of
from rizume.engine.errors import RizumeError, system_reason
from rizume.engine.faults import fault_of
from rizume.engine.translatable import tr

PIPE_CLOSED = 141
NO_ROOM = errno.ENOSPC, errno.EDQUOT, errno.EFBIG


def main(argv: Sequence[str] | None = None) -> int:
    atexit.register(gc.freeze)  # or Python spends longer on its last collection than on a dozen easy puzzles
    if sys.stdout is None:  # it was closed, so writing to it must fail
        sys.stdout = os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")
    argv = sys.argv[1:] if argv is None else argv
    try:
        args = parse(argv)
        module, _, function = args.run.partition(":")
        status: int = getattr(import_module(f"rizume.cli.{module}"), function)(args)
        return status
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        return PIPE_CLOSED
    except Exception as error:
        if sys.flags.dev_mode and not isinstance(error, RizumeError):
            raise
        complain(_explained(error), language_of(argv))
        return UNREADABLE


def _explained(error: Exception) -> str:
    if isinstance(error, RizumeError):
        return str(error)
    if isinstance(error, OSError) and error.errno in NO_ROOM:
        return tr("a file cannot be written ({reason}).", reason=system_reason(error))
    return tr(
        "a fault in rizume or a plug-in: {error}. Run it with PYTHONDEVMODE=1 to see where.", error=fault_of(error)
    )
