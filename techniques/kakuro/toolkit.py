"""Every Kakuro technique by its public name."""

from pathlib import Path

from rizume.engine.solving.proof_shape import ONE, SOME, ProofShape, between, places
from rizume.engine.solving.technique import Technique, Toolkit
from rizume.techniques.common.digits import FOLDER
from rizume.techniques.common.digits.toolkit import IN_ANY_HOUSE, of_totals
from rizume.techniques.kakuro import areas, runs

RUN = {"across down": ONE}
TECHNIQUES = [
    *IN_ANY_HOUSE,
    *of_totals("across down"),
    Technique("crossing-runs", runs.crossing_runs, shape=places({"across": ONE, "down": ONE})),
    Technique("hidden-single", runs.hidden_single, shape=places(RUN)),
    Technique("hidden-subset", runs.hidden_subset, shape=ProofShape(RUN)),
    Technique("bounds", runs.bounds, shape=ProofShape(RUN)),
    Technique("area-sum", areas.area_sum, shape=ProofShape({"across": SOME, "down": SOME, "cell": between(1, 2)})),
]
TOOLKIT = Toolkit(Path(__file__).parent, TECHNIQUES, borrows=[FOLDER])
