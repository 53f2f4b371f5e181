from pathlib import Path

from rizume.engine.kind import Kind, Option
from rizume.puzzles.logic import picture, question
from rizume.puzzles.logic.readers import READERS

ASK = Option("ask", "logic: a question to the facts and rules, in place of the file's own")
KIND = Kind(
    "logic", Path(__file__).parent, READERS, picture.draw, options=[ASK], layers=picture.layers, judge=question.judge
)
