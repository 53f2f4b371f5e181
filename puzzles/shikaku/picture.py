"""Numbers, walls around the rectangles that are settled, and outlines of those that a step is about."""

from collections.abc import Iterator

from rizume.engine.kinds.picture import Cell, Picture, Stroke
from rizume.engine.kinds.spots import Border, around, border, spot_name
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.common.shading import DOT
from rizume.puzzles.shikaku.puzzle import MOST_NAMED, Shikaku
from rizume.puzzles.shikaku.rectangles import Rectangle, overlap


def draw(state: State[Shikaku], step: Step | None) -> Picture:
    """Until the board is finished, those that are settled are gray."""
    puzzle, grid = state.puzzle, state.puzzle.grid
    picture = Picture(grid.height, grid.width)
    for spot in grid.spots:
        picture.cells[spot] = Cell(puzzle.clue_text(spot), spot_name(spot), spot in puzzle.clues)
    for rectangle in puzzle.rectangles_in(state.held):
        picture.enclose(rectangle.spots)
        for spot in rectangle.spots:
            picture.cells[spot].shade = "extra" if state.open else ""
    if step:
        _show(picture, state, step)
    picture.number()
    picture.frame()
    return picture


def _outline(rectangle: Rectangle) -> Iterator[Border]:
    for spot in rectangle.spots:
        yield from (border(spot, other) for other in around(spot) if not rectangle.covers(other))


def _show(picture: Picture, state: State[Shikaku], step: Step) -> None:
    """Of rectangles marked `cover`, it shades the cells that they share. Many outlines would hide each other."""
    puzzle = state.puzzle
    marks = step.marks or {}
    for role, candidates in {**marks, "remove": step.remove, "set": step.set}.items():
        rectangles = puzzle.rectangles_in(candidates)
        if role not in ("base", "cover") and len(rectangles) <= MOST_NAMED:
            picture.fences |= {side: Stroke(role) for rectangle in rectangles for side in _outline(rectangle)}
        if rectangles and role != "remove":
            spots = (
                overlap(rectangles).spots
                if role == "cover"
                else [spot for rectangle in rectangles for spot in rectangle.spots]
            )
            for spot in spots:
                picture.cells[spot].shade = role
    for spot in puzzle.by_owner(step.remove):
        picture.cells[spot].shade = "remove"
    if step.cases:
        return
    for rule in step.because:
        spot = rule.says.args["spot"]
        if spot in puzzle.clues:
            picture.cells[spot].role = "base"
        else:
            picture.cells[spot] = Cell(DOT, spot_name(spot), role="pivot", shade="pivot")
