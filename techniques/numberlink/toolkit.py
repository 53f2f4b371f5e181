"""Every Numberlink technique by its public name."""

from pathlib import Path

from rizume.engine.technique import Technique, Toolkit
from rizume.techniques.numberlink import extension, joins

TECHNIQUES = [
    Technique("forced-extension", extension.forced_extension),
    Technique("no-mixing", joins.no_mixing),
    Technique("no-loop", joins.no_loop),
    Technique("fill", extension.fill),
    Technique("dead-end", extension.dead_end),
]
TOOLKIT = Toolkit(Path(__file__).parent, TECHNIQUES)
