"""Calculations as people write them. `docs/arithmetic.md` has an example of each form."""

from rizume.engine.source import Reader
from rizume.puzzles.arithmetic.readers import text

READERS = [Reader("calculation", text.fit, text.read)]
