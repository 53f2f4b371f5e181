"""Regions within thick walls, with stars and dots."""

from rizume.engine.kinds.picture import STAR, Clue, Picture
from rizume.engine.message import Message
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.common.shading import draw_shading
from rizume.puzzles.star_battle.puzzle import StarBattle


def draw(state: State[StarBattle], step: Step | None) -> Picture:
    puzzle = state.puzzle
    picture = draw_shading(state, step, STAR)
    picture.outside[0, puzzle.grid.width] = Clue(f"{puzzle.stars}{STAR}")
    for area in puzzle.areas:
        picture.enclose(area)
    for spot in puzzle.grid.spots_in(puzzle.black):
        picture.cells[spot].shape = "black"
    return picture


def notes(puzzle: StarBattle, steps: object = None) -> list[Message]:
    return [Message("stars-each", {"stars": puzzle.stars})]
