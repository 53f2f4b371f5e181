"""Regions within thick walls, with stars and dots."""

from rizume.engine.kinds.picture import STAR, Clue, Picture
from rizume.engine.kinds.whereabouts import looked_at
from rizume.engine.message import Listing, Message
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.solving.proof_shape import sort_of
from rizume.puzzles.common.shading import draw_shading
from rizume.puzzles.star_battle.puzzle import StarBattle, named


def draw(state: State[StarBattle], step: Step | None) -> Picture:
    puzzle, picture = state.puzzle, draw_shading(state, step, STAR)
    picture.outside[0, puzzle.grid.width] = Clue(f"{puzzle.stars}{STAR}")
    for area in puzzle.areas:
        picture.enclose(area)
    for spot in puzzle.grid.spots_in(puzzle.black):
        picture.cells[spot].shape = "black"
    return picture


def notes(puzzle: StarBattle, steps: object = None) -> list[Message]:
    return [Message("stars-each", {"stars": puzzle.stars})]


def whereabouts(state: State[StarBattle], step: Step) -> Listing:
    """The units that need the stars."""
    base = (step.marks or {}).get("base", 0)
    units = [rule for rule in step.because if sort_of(rule) != "block"]
    needs = [unit for unit in units if not unit.scope & ~base] or units
    return named(needs) if needs and not step.cases else looked_at(state, step)
