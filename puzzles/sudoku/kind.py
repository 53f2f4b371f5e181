from pathlib import Path

from rizume.engine.kind import Kind
from rizume.puzzles.sudoku import picture
from rizume.puzzles.sudoku.readers import READERS

KIND = Kind("sudoku", Path(__file__).parent, READERS, picture.draw, layers=picture.layers)
