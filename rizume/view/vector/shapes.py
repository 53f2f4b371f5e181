"""The few shapes that SVG and PDF have to write. One cell is one unit."""

from collections.abc import Sequence
from math import cos, dist, pi, sin
from typing import NamedTuple
from unicodedata import east_asian_width

from rizume.view.scenes.palette import INK, Paint

Point = tuple[float, float]
#: The lengths of a dash and of the gap after it; none for a solid line.
Dash = tuple[float, ...]
#: Signs that a printer's own fonts lack, as ones that they have.
PLAIN = str.maketrans("₀₁₂₃₄₅₆₇₈₉−–○", "0123456789--O")


class Polyline(NamedTuple):
    """Through its points. With a `fill` it is closed."""

    points: tuple[Point, ...]
    width: float
    paint: Paint = INK
    round: bool = False
    dash: Dash = ()
    fill: Paint | None = None


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    fill: Paint | None = None
    #: The width of its outline.
    outline: float = 0
    paint: Paint = INK

    @property
    def middle(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2


class Disc(NamedTuple):
    x: float
    y: float
    radius: float
    fill: Paint | None
    outline: float = 0
    paint: Paint = INK
    dash: Dash = ()


class Label(NamedTuple):
    """Level with its point. `align` is 0 where it starts there, 0.5 where it is centered, and 1 where it ends there."""

    x: float
    y: float
    text: str
    size: float
    paint: Paint = INK
    bold: bool = False
    align: float = 0.5
    #: Turned about its point, to be read from below.
    upright: bool = False


Shape = Polyline | Box | Disc | Label


def plain_signs(text: str) -> str:
    return text.translate(PLAIN)


def ems(text: str) -> float:
    """About how wide a text is."""
    return sum(1.0 if east_asian_width(char) in "WF" else 0.58 for char in text)


def star(middle: Point, radius: float, paint: Paint) -> Polyline:
    """With five points, one of them on top."""
    corners = [(radius * (0.4 if corner % 2 else 1), corner * pi / 5) for corner in range(10)]
    points = [(middle[0] + reach * sin(angle), middle[1] - reach * cos(angle)) for reach, angle in corners]
    return Polyline(tuple(points), 0.01, paint, fill=paint)


def halfway(one: Point, other: Point) -> Point:
    return (one[0] + other[0]) / 2, (one[1] + other[1]) / 2


def toward(start: Point, goal: Point, length: float, aside: float = 0) -> Point:
    """So far on the way to the goal, and then so far to the left."""
    whole = dist(start, goal) or 1
    across, down = (goal[0] - start[0]) / whole, (goal[1] - start[1]) / whole
    return start[0] + across * length + down * aside, start[1] + down * length - across * aside


def cross(middle: Point, reach: float, width: float, paint: Paint) -> list[Polyline]:
    x, y = middle
    return [
        Polyline(((x - reach, y - tilt), (x + reach, y + tilt)), width, paint, round=True) for tilt in (reach, -reach)
    ]


def head(points: Sequence[Point], length: float, paint: Paint) -> Polyline:
    """Of an arrow along these points."""
    tip, before = points[-1], points[-2]
    barbs = (toward(tip, before, length, side * length / 2.4) for side in (1, -1))
    return Polyline((tip, *barbs), 0, paint, fill=paint)
