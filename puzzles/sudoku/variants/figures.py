"""Each clue as setters draw it. What a picture cannot show beyond doubt is left to the notes."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

from rizume.engine.kinds.picture import BLACK_DOTS, SLANTS, WHITE_DOTS, Cage, Clue, Picture, Route
from rizume.engine.kinds.spots import Spot, around, border
from rizume.engine.message import Message
from rizume.puzzles.sudoku.variants.clue import VariantClue
from rizume.puzzles.sudoku.variants.layout import VariantLayout

GREEN, PURPLE = 3, 4
LINES = {
    "thermometer": Route((), "bulb", style="wide"),
    "between-line": Route((), "circle", "circle"),
    "whisper": Route((), style="dotted", hue=GREEN, label="W"),
    "renban": Route((), style="double", hue=PURPLE, label="R"),
    "palindrome": Route((), style="wide", label="P"),
}
SHAPES = {"odd": "gray-disc", "even": "square", "one-of": "listed"}
DOTS = {"difference": WHITE_DOTS, "ratio": BLACK_DOTS}


def add_clues(picture: Picture, layout: VariantLayout, roles: Mapping[VariantClue, str]) -> None:
    _Figures(picture, layout).draw(roles)
    picture.captions = _captions(layout)


@lru_cache(maxsize=4)
def _captions(layout: VariantLayout) -> dict[Spot, list[Message]]:
    captions: dict[Spot, list[Message]] = {}
    for clue in layout.clues:
        for cell in dict.fromkeys(clue.cells):
            captions.setdefault(divmod(cell, layout.side), []).append(clue.said(layout.side))
    return captions


@lru_cache(maxsize=4)
def in_doubt(layout: VariantLayout) -> list[VariantClue]:
    """The clues that have no place of their own in the picture, or whose cells it does not tell."""
    figures = _Figures(Picture(layout.side, layout.side), layout)
    figures.draw({})
    return [clue for clue in layout.clues if clue in figures.doubted]


class _Figures:
    def __init__(self, picture: Picture, layout: VariantLayout) -> None:
        self.picture = picture
        self.side = layout.side
        self.clues = layout.clues
        self.doubted: set[VariantClue] = set()
        self._caged = Counter(cell for clue in self.clues if clue.sort == "cage" for cell in clue.cells)
        self._outlined = set(self._caged)
        self._shaped: set[Spot] = set()

    def draw(self, roles: Mapping[VariantClue, str]) -> None:
        """Lines come first, since their ends keep the cells that another shape would have."""
        for clue in sorted(self.clues, key=lambda clue: (clue.sort not in LINES, clue.sort != "arrow")):
            if not self._draw(clue, clue.spots(self.side), roles.get(clue, "")):
                self.doubted.add(clue)

    def _draw(self, clue: VariantClue, spots: list[Spot], role: str) -> bool:
        """Whether the picture then says all of it."""
        match clue.sort:
            case "falling-diagonal":
                self._shade([(n, n) for n in range(self.side)])
                self.picture.guides.append(((0, 0), (self.side, self.side)))
            case "rising-diagonal":
                self._shade([(n, self.side - 1 - n) for n in range(self.side)])
                self.picture.guides.append(((0, self.side), (self.side, 0)))
            case "cage":
                self.picture.cages.append(Cage(spots, "".join(map(str, clue.values)), role))
                return _is_one_piece(spots) and all(self._caged[cell] == 1 for cell in clue.cells)
            case "extra-region":
                return self._region(clue, spots, role)
            case "odd" | "even" | "one-of":
                return self._shape(clue, spots[0])
            case "difference" | "ratio" | "xv":
                return self._sign(clue, spots, role)
            case "quadruple":
                text = Clue((" " if self.side > 9 else "").join(map(str, sorted(clue.values))), role)
                return self.picture.corners.setdefault(max(spots), text) is text
            case "little-killer":
                return self._outside([(spot, Clue(f"{clue.value}{to}", role)) for spot, to in self._entries(spots)])
            case "sandwich":
                return self._outside([(spot, Clue(str(clue.value), role)) for spot, _ in self._entries(spots)])
            case "arrow":
                return self._arrow(spots[: clue.value], spots[clue.value :], role)
            case sort if sort in LINES:
                label = LINES[sort].label + ("" if clue.is_usual(self.side) else str(clue.value))
                return self._route(LINES[sort]._replace(spots=spots, role=role, label=label))
        return True

    def _shade(self, spots: Sequence[Spot]) -> None:
        for cell in filter(None, map(self.picture.cells.get, spots)):
            cell.shade = cell.shade or "extra"

    def _region(self, clue: VariantClue, spots: list[Spot], role: str) -> bool:
        """It has an outline too, unless that would cross another."""
        self._shade(spots)
        if not (_is_one_piece(spots) and self._outlined.isdisjoint(clue.cells)):
            return False
        self._outlined.update(clue.cells)
        self.picture.cages.append(Cage(spots, "", role))
        return True

    def _shape(self, clue: VariantClue, spot: Spot) -> bool:
        is_free = spot not in self._shaped
        self._shaped.add(spot)
        if cell := self.picture.cells.get(spot):
            cell.shape = cell.shape or SHAPES[clue.sort]
            cell.footnote = " ".join(map(str, sorted(clue.values))) or cell.footnote
        return is_free and clue.sort != "one-of"  # a terminal has no room for its digits

    def _sign(self, clue: VariantClue, spots: list[Spot], role: str) -> bool:
        between = border(*spots)
        if role:
            self.picture.sign_roles[between] = role
        if between in self.picture.signs:
            return False
        if clue.sort == "xv":
            self.picture.signs[between] = clue.letter
            return True
        dots = DOTS[clue.sort]
        is_bare = clue.is_usual(self.side) or clue.value >= len(dots)
        self.picture.signs[between] = dots[0 if is_bare else clue.value]
        return clue.value < len(dots)

    def _entries(self, spots: list[Spot]) -> Iterator[tuple[Spot, str]]:
        """The spot just outside each end of a straight line, with the arrow that points in if it slants."""
        (row, column), (last_row, last_column) = spots[0], spots[-1]
        if len(spots) > 1:
            down, across = spots[1][0] - row, spots[1][1] - column
        else:  # it only cuts a corner
            down = 1
            across = -1 if row == column else 1
        yield (row - down, column - across), SLANTS.get((down, across), "")
        yield (last_row + down, last_column + across), SLANTS.get((-down, -across), "")

    def _outside(self, places: list[tuple[Spot, Clue]]) -> bool:
        """At the first that is free."""
        return any(self.picture.outside.setdefault(spot, label) is label for spot, label in places)

    def _route(self, route: Route) -> bool:
        self.picture.routes.append(route)
        ends = (route.spots[0], route.start), (route.spots[-1], route.end)
        self._shaped.update(spot for spot, end in ends if end in ("bulb", "circle"))
        return all(_distance(*step) == 1 for step in pairwise(route.spots))

    def _arrow(self, circle: list[Spot], line: list[Spot], role: str) -> bool:
        """A pill is read from its top or its left."""
        if len(circle) == 1:
            return self._route(Route([*circle, *line], "circle", "head", role=role))
        nearest = min(circle, key=lambda spot: (_distance(spot, line[0]), spot not in around(line[0])))
        is_whole = self._route(Route([nearest, *line], end="head", role=role))
        is_one_pill = self._route(Route(circle, "circle", "circle", "pill", role=role))
        return is_whole and is_one_pill and circle == sorted(circle)


def _distance(one: Spot, other: Spot) -> int:
    """In moves of a king."""
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def _is_one_piece(spots: Sequence[Spot]) -> bool:
    reached = [spots[0]]
    left = set(spots[1:])
    for spot in reached:
        reached += left.intersection(around(spot))
        left.difference_update(reached)
    return not left
