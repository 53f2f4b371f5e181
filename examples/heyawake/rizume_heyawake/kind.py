"""How a Heyawake is read, drawn and made."""

from functools import partial
from pathlib import Path
from random import Random

from rizume import plugin
from rizume.plugin import Picture, Rect, Spot, State, Step
from rizume_heyawake.puzzle import Heyawake


def draw(state: State[Heyawake], step: Step | None) -> Picture:
    picture = plugin.draw_shading(state, step)
    for room in state.puzzle.rooms:
        picture.enclose(room)
    return picture


def empty_board(grid: Rect, rng: Random) -> Heyawake:
    return Heyawake(grid, {}, plugin.random_rooms(grid, rng))


def numbers_for(board: Heyawake, shaded: int) -> dict[Spot, int]:
    return {room[0]: (board.grid.mask(room) & shaded).bit_count() for room in board.rooms}


KIND = plugin.Kind(
    "heyawake",
    Path(__file__).parent,
    plugin.room_readers(Heyawake, links=["heyawake", "heyawacky"]),
    draw,
    titles=["へやわけ"],
    link=partial(plugin.link_with_rooms, "heyawake"),
    drafting=plugin.planting(empty_board, numbers_for, size=(8, 8), share=0.8, anywhere=False),
    canonical_form=plugin.room_form,
)
