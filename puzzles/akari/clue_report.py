"""The setter's report. A number that goes leaves its wall."""

from functools import partial

from rizume.puzzles.common.pencil import UNKNOWN
from rizume.puzzles.common.pencil_clues import by_taking_away

report = partial(by_taking_away, leaving=UNKNOWN)
