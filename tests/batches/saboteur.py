"""A job that does to its own worker what a crash or the kernel would."""

import os

from rizume.cli.rows import GradeJob
from rizume.settings import Settings


class Saboteur(GradeJob):
    def __init__(self, line, flag=None):
        super().__init__(Settings(), json=True)
        self.line = line
        #: The worker dies only if this file is not there yet; without it, every time.
        self.flag = flag

    def _done(self, entry):
        if entry.line == self.line and not (self.flag and self.flag.exists()):
            if self.flag:
                self.flag.touch()
            os._exit(9)
        return super()._done(entry)
