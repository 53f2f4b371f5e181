"""Every SameGame technique by its public name."""

from pathlib import Path

from rizume.engine.solving.technique import Technique, Toolkit, shaped
from rizume.puzzles.samegame.every_line import BEST_MOVE, ONLY_MOVE, SEARCHED_MOVE
from rizume.techniques.samegame import moves
from rizume.techniques.samegame.proof_shapes import PROOF_SHAPES

TECHNIQUES = [
    Technique(ONLY_MOVE, moves.only_move),
    Technique(BEST_MOVE, moves.best_move, supposes=True),
    Technique(SEARCHED_MOVE, moves.searched_move, supposes=True),
]
TOOLKIT = Toolkit(Path(__file__).parent, shaped(TECHNIQUES, PROOF_SHAPES))
