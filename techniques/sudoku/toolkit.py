"""Every sudoku technique by its public name."""

from pathlib import Path

from rizume.engine.technique import Technique, Toolkit
from rizume.techniques.sudoku import fish, intersections, singles, subsets

TECHNIQUES = [
    Technique("full-house", singles.full_house),
    Technique("hidden-single", singles.hidden_single, choices={"within": ("box", "line", "any")}),
    Technique("naked-single", singles.naked_single),
    Technique("direct-pointing", intersections.direct_pointing),
    Technique("direct-claiming", intersections.direct_claiming),
    Technique("direct-hidden-pair", subsets.direct_hidden(2)),
    Technique("direct-hidden-triple", subsets.direct_hidden(3)),
    Technique("pointing", intersections.pointing),
    Technique("claiming", intersections.claiming),
    Technique("naked-pair", subsets.naked(2)),
    Technique("naked-triple", subsets.naked(3)),
    Technique("hidden-pair", subsets.hidden(2)),
    Technique("hidden-triple", subsets.hidden(3)),
    Technique("x-wing", fish.fish(2)),
    Technique("swordfish", fish.fish(3)),
]
TOOLKIT = Toolkit(Path(__file__).parent, TECHNIQUES)
