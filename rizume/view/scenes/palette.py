"""The one palette of the terminal, the page and paper: a color for each role, tint and hue, on dark and on light."""

from collections.abc import Sequence
from colorsys import hls_to_rgb
from typing import NamedTuple

Color = tuple[int, int, int]

#: On a dark ground, and on a light one.
ROLE_COLORS = {
    "set": ("#5fdc8b", "#0a7a37"),
    "remove": ("#ff7b7b", "#c41f2e"),
    "suppose": ("#f58fe0", "#a8238f"),
    "broken": ("#ff9a4d", "#b84a00"),
    "pivot": ("#c7a2ff", "#7038d1"),
    "on": ("#4fdcd4", "#04736f"),
    "off": ("#ffb067", "#a35400"),
    "base": ("#6cb6ff", "#0b5cc4"),
    "link": ("#f2c55c", "#8a5c00"),
    "cover": ("#b4bcff", "#4a50b8"),
}
#: None is the red of a removal or the green of a placing.
TINTS = (
    ("#6cb6ff", "#0b5cc4"),
    ("#f2c55c", "#9a6700"),
    ("#d79bff", "#8b2fc9"),
    ("#4fdcd4", "#04736f"),
    ("#ff9fc2", "#b8336a"),
    ("#c3d95a", "#5c6e00"),
    ("#d8a47f", "#7a4a26"),
)
GROUNDS = {"ink": ("#dde3ec", "#000000"), "pencil": ("#a3abb8", "#464646"), "paper": ("#14171f", "#ffffff")}
#: In turns of the color wheel: neighbors in the list lie far apart.
HUES = (0.0, 0.58, 0.14, 0.36, 0.77, 0.07, 0.49, 0.9, 0.23, 0.67, 0.42, 0.83)
NAMED_HUES = {
    "red": 0.0,
    "orange": 0.07,
    "yellow": 0.14,
    "olive": 0.19,
    "green": 0.36,
    "cyan": 0.5,
    "blue": 0.6,
    "purple": 0.77,
    "pink": 0.9,
}


class Paint(NamedTuple):
    """A color by its name: a role, a ground, `tint-N`, `hue-N` or a named hue. Below full strength, paper shows."""

    name: str
    strength: float = 1

    def on_paper(self) -> Color:
        red, green, blue = (round(255 - self.strength * (255 - part)) for part in color(self.name))
        return red, green, blue


INK, PENCIL, PAPER = Paint("ink"), Paint("pencil"), Paint("paper")


def hue_name(hue: int, names: Sequence[str] = ()) -> str:
    """`names` are the colors that the puzzle itself has."""
    return names[hue] if hue < len(names) and names[hue] in NAMED_HUES else f"hue-{hue}"


def color(name: str, dark: bool = False) -> Color:
    sort, _, number = name.partition("-")
    if sort == "hue":
        laps, place = divmod(int(number), len(HUES))
        return _turned((HUES[place] + laps * 0.03) % 1, dark)
    if name in NAMED_HUES:
        return _turned(NAMED_HUES[name], dark)
    if sort == "tint":
        on_dark, on_light = TINTS[(int(number) - 1) % len(TINTS)]
    else:
        on_dark, on_light = ROLE_COLORS.get(name) or GROUNDS[name]
    red, green, blue = bytes.fromhex((on_dark if dark else on_light).removeprefix("#"))
    return red, green, blue


def as_hex(name: str, dark: bool = False) -> str:
    return "#" + bytes(color(name, dark)).hex()


def _turned(turn: float, dark: bool) -> Color:
    red, green, blue = (round(255 * part) for part in hls_to_rgb(turn, 0.66 if dark else 0.4, 0.75))
    return red, green, blue
