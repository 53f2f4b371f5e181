"""How a Heyawake is read, drawn and made. It is typed with its room's label in each cell: `A`, or `A=2` in one."""

import re
from collections.abc import Mapping
from itertools import product
from pathlib import Path
from random import Random

from rizume import plugin
from rizume.plugin import InputError, Picture, PuzzLink, Rect, Spot, State, Step, spot_name, tr
from rizume_heyawake.puzzle import Heyawake

CELL = re.compile(r"(?P<room>[A-Za-z]+|[0-9]+)(?:[=:]?(?P<number>[0-9]{1,4}))?")
#: A part of the board is cut in two if it has more cells than one of these, taken at random.
ROOM_SIZES = 3, 4, 6, 6, 9


def from_cells(grid: Rect, cells: Mapping[Spot, re.Match[str]]) -> Heyawake:
    rooms = grid.pieces(grid.spots, lambda one, other: cells[one]["room"] == cells[other]["room"])
    clues = {}
    for room in rooms:
        numbered = [spot for spot in room if cells[spot]["number"]]
        if len(numbered) > 1:
            cause = tr("{one} and {other} number one room", one=spot_name(numbered[0]), other=spot_name(numbered[1]))
            raise InputError(cause, tr("Give its number in just one cell"))
        if numbered:
            clues[room[0]] = int(cells[numbered[0]]["number"])
    return Heyawake(grid, clues, rooms)


def from_link(url: PuzzLink) -> Heyawake:
    rooms = url.regions()
    numbers = zip(rooms, url.numbers(len(rooms)), strict=True)
    return Heyawake(url.grid, {room[0]: number for room, number in numbers if number is not None}, rooms)


def draw(state: State[Heyawake], step: Step | None) -> Picture:
    picture = plugin.draw_shading(state, step)
    for room in state.puzzle.rooms:
        picture.enclose(room)
    return picture


def room_form(puzzle: Heyawake) -> object:
    """A number belongs to its whole room, whichever cell comes first once the board is turned."""
    return plugin.least_turn(plugin.Feature(puzzle.clue_text(room[0]), room) for room in puzzle.rooms)


def random_rooms(rows: range, columns: range, rng: Random) -> list[list[Spot]]:
    if len(rows) * len(columns) <= rng.choice(ROOM_SIZES):
        return [list(product(rows, columns))]
    cuts = [[(rows[:at], columns), (rows[at:], columns)] for at in range(1, len(rows))]
    cuts += [[(rows, columns[:at]), (rows, columns[at:])] for at in range(1, len(columns))]
    return [room for part in rng.choice(cuts) for room in random_rooms(*part, rng)]


def empty_board(grid: Rect, rng: Random) -> Heyawake:
    return Heyawake(grid, {}, sorted(random_rooms(range(grid.height), range(grid.width), rng)))


def numbers_for(board: Heyawake, shaded: int) -> dict[Spot, int]:
    return {room[0]: (board.grid.mask(room) & shaded).bit_count() for room in board.rooms}


REMEDY = tr("Give each cell the label of its room, and one cell of a room its number too, as in A=2")
READERS = (
    plugin.grid_reader(from_cells, CELL.fullmatch, REMEDY, blanks=()),
    plugin.link_reader(["heyawake", "heyawacky"], from_link),
)
DRAFTING = plugin.planting(empty_board, numbers_for, size=(8, 8), share=0.8, anywhere=False)
FOLDER = Path(__file__).parent
KIND = plugin.Kind("heyawake", FOLDER, READERS, draw, titles=["へやわけ"], drafting=DRAFTING, canonical_form=room_form)
