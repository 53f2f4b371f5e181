"""Every Numberlink technique by its public name."""

from pathlib import Path

from rizume.engine.solving.technique import Technique, Toolkit, shaped
from rizume.techniques.numberlink import (
    bends,
    cells,
    crossing,
    gaps,
    joins,
    look_ahead,
    parity,
    pockets,
    reach,
    shortcuts,
    stretches,
    two_for_two,
    what_if,
)
from rizume.techniques.numberlink.proof_shapes import PROOF_SHAPES

TECHNIQUES = [
    Technique("forced-extension", stretches.forced_extension),
    Technique("no-mixing", joins.no_mixing, choices={"across": ("link", "cell")}),
    Technique("no-loop", joins.no_loop),
    Technique("fill", cells.fill),
    Technique("dead-end", cells.dead_end),
    Technique("two-for-two", two_for_two.two_for_two),
    Technique("corner", bends.corner),
    Technique("no-u-turn", shortcuts.no_u_turn),
    Technique("no-self-touch", shortcuts.no_self_touch),
    Technique("diagonal-chain", bends.diagonal_chain),
    Technique("stretch", stretches.stretch),
    Technique("along-the-wall", pockets.along_the_wall),
    Technique("reach", reach.reach),
    Technique("bottleneck", reach.bottleneck),
    Technique("crossing", crossing.crossing),
    Technique("pocket", pockets.pocket),
    Technique("which-side", crossing.which_side),
    Technique("gap", gaps.gap),
    Technique("parity", parity.parity),
    Technique("diagonal-wall", look_ahead.diagonal_wall),
    Technique("blind-alley", look_ahead.blind_alley),
    Technique("what-if", what_if.what_if, supposes=True, choices={"at": what_if.PLACES}),
]
TOOLKIT = Toolkit(Path(__file__).parent, shaped(TECHNIQUES, PROOF_SHAPES))
