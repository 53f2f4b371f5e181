"""Every map technique by its public name."""

from pathlib import Path

from rizume.engine.solving.technique import Technique, Toolkit, shaped
from rizume.techniques.map import choice, direct, needed_colors, two_colors, what_if
from rizume.techniques.map.proof_shapes import PROOF_SHAPES

TECHNIQUES = [
    Technique("too-few-colors", needed_colors.too_few_colors),
    Technique("fewest-colors", needed_colors.fewest_colors, chooses=True),
    Technique("name-colors", direct.name_colors, chooses=True),
    Technique("last-color", direct.last_color),
    Technique("choose-color", choice.choose_color, chooses=True),
    Technique("color-pair", two_colors.color_pair),
    Technique("color-chain", two_colors.color_chain),
    Technique("what-if", what_if.what_if, supposes=True),
]
TOOLKIT = Toolkit(Path(__file__).parent, shaped(TECHNIQUES, PROOF_SHAPES))
