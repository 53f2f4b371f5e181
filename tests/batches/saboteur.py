"""A job that does to its own worker what a crash or the kernel would."""

import os
from dataclasses import dataclass
from pathlib import Path

from rizume.cli.rows import Job


@dataclass(frozen=True)
class Saboteur(Job):
    line: int = 0
    #: The worker dies only if this file is not there yet; without it, every time.
    flag: Path | None = None

    def _done(self, entry):
        if entry.line == self.line and not (self.flag and self.flag.exists()):
            if self.flag:
                self.flag.touch()
            os._exit(9)
        return super()._done(entry)
