"""Every Shikaku technique by its public name."""

from pathlib import Path

from rizume.engine.solving.proof_shape import ONE, exactly, places, rules_out
from rizume.engine.solving.technique import Technique, Toolkit
from rizume.techniques.shikaku import cells, numbers

TECHNIQUES = [
    Technique("only-rectangle", numbers.only_rectangle, shape=places({"clue": ONE})),
    Technique("only-cover", cells.only_cover, shape=places({"cell": ONE})),
    Technique("one-number-reaches", cells.one_number_reaches, shape=rules_out({"cell": ONE})),
    Technique("common-cells", numbers.common_cells, shape=rules_out({"clue": ONE})),
    Technique("no-room", numbers.no_room, shape=rules_out({"clue": exactly(2)})),
    Technique("stranded-cell", cells.stranded_cell, shape=rules_out({"cell": ONE})),
    Technique("two-cells", cells.two_cells, shape=rules_out({"cell": exactly(2)})),
]
TOOLKIT = Toolkit(Path(__file__).parent, TECHNIQUES)
