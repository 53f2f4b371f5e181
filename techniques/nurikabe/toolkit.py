"""Every Nurikabe technique by its public name."""

from functools import partial
from pathlib import Path

from rizume.engine.solving.proof_shape import NONE, ONE, ProofShape, between, places
from rizume.engine.solving.technique import Technique, Toolkit
from rizume.techniques.common.one_rule import counting
from rizume.techniques.common.pieces import connection
from rizume.techniques.nurikabe import basics, harm, passages, reach, shapes

ISLAND, ISLANDS, WALL = {"island": ONE}, {"islands": ONE}, {"wall": ONE}
TECHNIQUES = [
    Technique("finished-island", basics.finished_island, shape=ProofShape(ISLAND, removes=NONE)),
    Technique("between-clues", basics.between_clues, shape=ProofShape(ISLAND, removes=NONE)),
    Technique("only-way-out", basics.only_way_out, shape=ProofShape({"island islands": ONE}, NONE, ONE)),
    Technique("wall-way-out", basics.wall_way_out, shape=ProofShape(WALL, ONE, NONE)),
    Technique("no-pool", partial(counting, family="pool"), shape=ProofShape({"pool": ONE}, NONE, ONE)),
    Technique("unreachable", reach.unreachable, shape=ProofShape(ISLANDS, removes=NONE)),
    Technique("shared-corner", basics.shared_corner, shape=ProofShape(ISLAND, removes=NONE)),
    Technique("whole-wall", connection, shape=ProofShape(WALL)),
    Technique("needs-room", reach.needs_room, shape=ProofShape(ISLAND, sets=NONE)),
    Technique("only-owner", reach.only_owner, shape=ProofShape(ISLANDS)),
    Technique("way-home", harm.way_home, shape=ProofShape(ISLANDS, sets=NONE)),
    Technique("island-shapes", shapes.island_shapes, shape=ProofShape(ISLAND)),
    Technique("crowding", harm.crowding, shape=ProofShape(ISLANDS, removes=NONE)),
    Technique("pool-reach", harm.pool_reach, shape=ProofShape({"pool": ONE, "islands": ONE})),
    Technique(
        "shapes-that-fit",
        shapes.shapes_that_fit,
        shape=ProofShape({"island": ONE, "islands wall pool": between(1, shapes.MOST_POOLS + 2)}),
    ),
    Technique("island-cuts-wall", passages.island_cuts_wall, shape=ProofShape(ISLANDS | WALL)),
    Technique("wall-needs-way", passages.wall_needs_way, shape=places(WALL | {"pool island islands land": ONE})),
]
TOOLKIT = Toolkit(Path(__file__).parent, TECHNIQUES)
