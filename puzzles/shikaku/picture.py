"""Numbers, walls around the rectangles that are settled, and outlines of those that a step is about."""

from collections.abc import Iterator

from rizume.engine.bits import mask_of
from rizume.engine.kinds.picture import Cell, Edge, Picture, Stroke, around, edge
from rizume.engine.kinds.spots import spot_name
from rizume.engine.message import Listing
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.common.shading import DOT
from rizume.puzzles.shikaku.boxes import Box, overlap
from rizume.puzzles.shikaku.puzzle import MOST_NAMED, Shikaku


def draw(state: State[Shikaku], step: Step | None) -> Picture:
    """Until the board is finished, those that are settled are gray."""
    puzzle, grid = state.puzzle, state.puzzle.grid
    picture = Picture(grid.height, grid.width)
    for spot in grid.spots:
        picture.cells[spot] = Cell(puzzle.clue_text(spot), spot_name(spot), spot in puzzle.clues)
    for box in puzzle.boxes_in(state.held):
        picture.enclose(box.spots)
        for spot in box.spots if state.open else ():
            picture.cells[spot].shade = "extra"
    if step:
        _show(picture, state, step)
    picture.number()
    picture.frame()
    return picture


def _outline(box: Box) -> Iterator[Edge]:
    for spot in box.spots:
        yield from (
            edge(spot, (row, column))
            for row, column in around(spot)
            if row not in box.rows or column not in box.columns
        )


def _show(picture: Picture, state: State[Shikaku], step: Step) -> None:
    """Of rectangles marked `cover`, it shades the cells that they share. Many outlines would hide each other."""
    puzzle, marks = state.puzzle, step.marks or {}
    for role, candidates in {**marks, "remove": step.remove, "set": step.set}.items():
        boxes = puzzle.boxes_in(candidates)
        if role not in ("base", "cover") and len(boxes) <= MOST_NAMED:
            picture.fences |= {side: Stroke(role) for box in boxes for side in _outline(box)}
        if boxes and role != "remove":
            spots = overlap(boxes).spots if role == "cover" else [spot for box in boxes for spot in box.spots]
            for spot in spots:
                picture.cells[spot].shade = role
    for spot in puzzle.by_owner(step.remove):
        picture.cells[spot].shade = "remove"
    for rule in step.because if not step.cases else ():
        spot = rule.says.args["spot"]
        if spot in puzzle.clues:
            picture.cells[spot].role = "base"
        else:
            picture.cells[spot] = Cell(DOT, spot_name(spot), role="pivot", shade="pivot")


def whereabouts(state: State[Shikaku], step: Step) -> Listing:
    supposed = state.puzzle.by_owner(mask_of(case.candidate for case in step.cases))
    return Listing(list(map(spot_name, supposed or [rule.says.args["spot"] for rule in step.because])))
