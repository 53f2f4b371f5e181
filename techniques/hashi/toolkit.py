"""Every Hashi technique by its public name."""

from functools import partial
from pathlib import Path

from rizume.engine.solving.proof_shape import NONE, ONE, SOME, ProofShape, between, exactly, places
from rizume.engine.solving.technique import Technique, Toolkit
from rizume.techniques.common.one_rule import counting
from rizume.techniques.hashi import crossing, crowding, islands, isolation, lone_spans

WITH_NEIGHBORS = {"island": between(1, 5)}
CLOSED = ProofShape({"island": SOME, "joined": ONE})
TECHNIQUES = [
    Technique("last-number", partial(counting, family="span"), shape=places({"span": ONE})),
    Technique("finished-island", islands.finished_island, shape=ProofShape({"island": ONE}, SOME, NONE)),
    Technique("no-crossing", crossing.no_crossing, shape=ProofShape({"crossing": SOME}, SOME, NONE)),
    Technique("one-neighbor", islands.by_room("one-neighbor"), shape=ProofShape(WITH_NEIGHBORS)),
    Technique("just-enough", islands.by_room("just-enough"), shape=ProofShape(WITH_NEIGHBORS)),
    Technique("one-each-way", islands.by_room("each-way"), shape=ProofShape(WITH_NEIGHBORS)),
    Technique("others-fall-short", islands.by_room("some-ways"), shape=ProofShape(WITH_NEIGHBORS)),
    Technique("too-many", islands.too_many, shape=ProofShape({"island": ONE})),
    Technique("isolated-pair", isolation.isolated_pair, shape=ProofShape({"island": exactly(2), "joined": ONE})),
    Technique("isolated-group", isolation.isolated_group, shape=CLOSED),
    Technique("way-out", isolation.way_out, shape=CLOSED),
    Technique("only-link", lone_spans.only_link, shape=ProofShape({"joined": ONE})),
    Technique(
        "crowding-out", crowding.crowding_out, shape=ProofShape({"island": between(2, 10), "crossing": between(0, 4)})
    ),
    Technique("parity", lone_spans.parity, shape=places({"island": SOME, "span": SOME})),
]
TOOLKIT = Toolkit(Path(__file__).parent, TECHNIQUES)
