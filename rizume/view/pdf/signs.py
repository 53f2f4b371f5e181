"""Signs of our own wording that a PDF's font may lack. Some are spelled, and some are drawn in a gap left for them."""

from rizume.view.scenes.palette import INK
from rizume.view.vector.shapes import Point, star

LEFT, MIDDLE, RIGHT, TOP, BOTTOM = 0.1, 0.42, 0.74, -0.34, 0.34
STAR_CORNERS = star((MIDDLE, 0), 0.34, INK).points
#: The line that draws each, in ems from the middle of its left side.
DRAWN: dict[str, tuple[Point, ...]] = {
    "┌": ((LEFT, BOTTOM), (LEFT, TOP), (RIGHT, TOP)),
    "┐": ((LEFT, TOP), (RIGHT, TOP), (RIGHT, BOTTOM)),
    "└": ((LEFT, TOP), (LEFT, BOTTOM), (RIGHT, BOTTOM)),
    "┘": ((LEFT, BOTTOM), (RIGHT, BOTTOM), (RIGHT, TOP)),
    "├": ((LEFT, TOP), (LEFT, BOTTOM), (LEFT, 0), (RIGHT, 0)),
    "─": ((LEFT, 0), (RIGHT, 0)),
    "│": ((MIDDLE, TOP), (MIDDLE, BOTTOM)),
    "□": ((LEFT, TOP), (RIGHT, TOP), (RIGHT, BOTTOM), (LEFT, BOTTOM), (LEFT, TOP)),
    "★": (*STAR_CORNERS, STAR_CORNERS[0]),
}
SPELLED = {"−": "–", "○": "O", "≠": "!=", "≤": "<=", "≥": ">=", "→": "->", "⇒": "=>"}
#: For `str.translate`.
STAND_INS = str.maketrans(SPELLED | dict.fromkeys(DRAWN, "   "))
