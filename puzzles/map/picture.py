"""A map with a shape is drawn as a map, and any other as a graph. Where that would be a tangle it is a table: each
region, its color, and its neighbors in theirs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, count
from math import ceil
from unicodedata import east_asian_width

from rizume.engine.bits import bits, contains
from rizume.engine.kinds.picture import COLOR_NAMES, ROLES, Cell, Mark, Picture, chain_order, roles
from rizume.engine.kinds.spots import Spot
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.map.puzzle import Map
from rizume.puzzles.map.shape import MapShape

MARKS_IN_A_SQUARE = 2
MOST_NEIGHBORS_SHOWN = 12
#: In columns of a terminal.
NARROWEST_BOX = 5
LINE = 80


@dataclass
class _Region:
    name: str
    color: int | None
    given: bool
    role: str
    marks: list[Mark]

    def cell(self) -> Cell:
        """A step's regions get a neutral shade: a role's own would pass for one of the map's colors."""
        if self.color is None:
            return Cell(name=self.name, shade="extra" if self.role else "")
        return Cell(name=self.name, given=self.given, hue=self.color, filled=True)


def draw(state: State[Map], step: Step | None) -> Picture:
    puzzle = state.puzzle
    regions = _regions(state, step)
    if puzzle.shape:
        picture = _map(puzzle, puzzle.shape, regions)
    elif boxes := _boxes(puzzle):
        picture = _graph(puzzle, regions, boxes)
    else:
        picture = _table(puzzle, regions)
    return replace(picture, slots=len(puzzle.colors), ruled=False, hue_names=puzzle.colors)


def _regions(state: State[Map], step: Step | None) -> list[_Region]:
    puzzle = state.puzzle
    role = roles(step)
    order = chain_order(step)
    colors = puzzle.coloring(state.held)
    regions = []
    for region, name in enumerate(puzzle.regions):
        marks = []
        for slot, color in enumerate(puzzle.colors):
            candidate = puzzle.colored(region, slot)
            if contains(state.live, candidate):
                marks.append(Mark(color, slot, role.get(candidate, ""), order.get(candidate, 0)))
        strongest = min((mark.role for mark in marks if mark.role), key=ROLES.index, default="")
        regions.append(_Region(name, colors.get(region), region in puzzle.given, strongest, marks))
    return regions


def initials_of(puzzle: Map) -> list[str]:
    """As many letters as tell the colors apart."""
    colors = puzzle.colors
    length = next(length for length in count(1) if len({color[:length] for color in colors}) == len(colors))
    return [color[:length] for color in colors]


def spot_for_marks(spots: Sequence[Spot]) -> Spot:
    """The second of a region's spots, if it has one."""
    return spots[1] if len(spots) > 1 else spots[0]


def _map(puzzle: Map, shape: MapShape, regions: list[_Region]) -> Picture:
    """A region shows its number, and beside that the initial of its color, or of each one once only two are left."""
    picture = Picture(shape.height, shape.width)
    initials = initials_of(puzzle)
    for region, area in zip(regions, shape.areas, strict=True):
        picture.enclose(area)
        picture.cells |= {spot: region.cell() for spot in area}
        label = picture.cells[area[0]]
        beside = picture.cells[spot_for_marks(area)]
        if region.color is not None:
            beside.text = initials[region.color].upper()
        elif beside is not label:
            shown = [mark for mark in region.marks if mark.role or len(region.marks) <= MARKS_IN_A_SQUARE]
            beside.marks = [mark._replace(text=initials[mark.slot]) for mark in shown]
        if not label.text or region.role:
            label.text, label.role = region.name, region.role
    return picture


def _graph(puzzle: Map, regions: list[_Region], boxes: Sequence[tuple[Spot, int]]) -> Picture:
    """A box has a region's name, and below that its color or the initials of those that are left."""
    height = max(y for (y, _), _ in boxes) + 2
    width = max(x + wide // 2 for (_, x), wide in boxes) + 2
    picture = Picture(height, width, boxes=dict(boxes))
    initials = initials_of(puzzle)
    for region, ((y, x), _) in zip(regions, boxes, strict=True):
        picture.cells[y, x] = replace(region.cell(), text=region.name)
        below = picture.cells[y + 1, x] = region.cell()
        if region.color is None:
            below.marks = [mark._replace(text=initials[mark.slot]) for mark in region.marks]
        else:
            below.text = puzzle.colors[region.color]
            below.role = region.role
    for one, other in puzzle.borders:
        ends = {regions[one].role, regions[other].role}
        picture.links[boxes[one][0], boxes[other][0]] = "base" if all(ends) and ends != {"link"} else ""
    if width > LINE:
        picture.in_text = replace(_table(puzzle, regions), slots=len(puzzle.colors), ruled=False)
    return picture


def _boxes(puzzle: Map) -> list[tuple[Spot, int]]:
    """For each region its spot and its width. None at all for a map that is shown as a table."""
    if len(puzzle.colors) > len(COLOR_NAMES):
        return []
    from rizume.puzzles.map.layout import lay_out

    marks = sum(_width(initial) + 1 for initial in initials_of(puzzle)) - 1
    least = max(NARROWEST_BOX, marks, *map(_width, puzzle.colors))
    widths = [_odd(max(least, _width(name))) for name in puzzle.regions]
    places = lay_out(tuple(width + 2 for width in widths), tuple(puzzle.borders)) or []
    return [((y, x), width) for (x, y), width in zip(places, widths, strict=False)]


def _odd(width: int) -> int:
    """So that a box has a middle column."""
    return width if width % 2 else width + 1


def _width(text: str) -> int:
    return sum(2 if east_asian_width(char) in "WF" else 1 for char in text)


def _rows(puzzle: Map) -> tuple[int, list[int]]:
    """Of the table: how many neighbors stand in a row, and the row in which each region begins. One more ends it."""
    name = max(map(_width, puzzle.regions))
    own = min(sum(_width(color) + 1 for color in puzzle.colors), LINE // 3)
    shown = [min(mask.bit_count(), MOST_NEIGHBORS_SHOWN + 1) for mask in puzzle.neighbors]
    across = max(1, min(max(shown), (LINE - name - own - 3) // max(name + 1, 3)))
    return across, list(accumulate((max(1, ceil(number / across)) for number in shown), initial=0))


def _table(puzzle: Map, regions: list[_Region]) -> Picture:
    across, rows = _rows(puzzle)
    names = dict(zip(rows, puzzle.regions, strict=False))
    picture = Picture(rows[-1], 1 + across, row_labels=[names.get(row, "") for row in range(rows[-1])])
    for row, region, around in zip(rows, regions, puzzle.neighbors, strict=False):
        own = picture.cells[row, 0] = region.cell()
        if region.color is not None:
            own.text = puzzle.colors[region.color]
            own.role = region.role
        else:
            own.marks = [mark for mark in region.marks if mark.role or len(region.marks) <= len(COLOR_NAMES)]
        others = [regions[other] for other in bits(around)]
        cells = [replace(other.cell(), text=other.name, shade="") for other in others[:MOST_NEIGHBORS_SHOWN]]
        if len(others) > MOST_NEIGHBORS_SHOWN:
            cells.append(Cell(f"+{len(others) - MOST_NEIGHBORS_SHOWN}"))
        for number, cell in enumerate(cells):
            picture.cells[row + number // across, 1 + number % across] = cell
    picture.enclose((row, 0) for row in range(rows[-1]))
    return picture


def spots_of(puzzle: Map) -> tuple[Sequence[Sequence[Spot]], Sequence[str]]:
    """Where each region is colored, and how its marks are written."""
    if puzzle.shape:
        return puzzle.shape.areas, initials_of(puzzle)
    if boxes := _boxes(puzzle):
        return [[(y, x), (y + 1, x)] for (y, x), _ in boxes], initials_of(puzzle)
    return [[(row, 0)] for row in _rows(puzzle)[1][:-1]], puzzle.colors
