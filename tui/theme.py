"""The colors of roles and hues, on a dark or a light ground."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from rich.style import Style
from textual.color import Color, ColorParseError
from textual.dom import DOMNode
from textual.theme import BUILTIN_THEMES, Theme

from rizume.view.scenes.palette import NAMED_HUES, ROLE_COLORS, hue_name
from rizume.view.scenes.palette import color as color_of
from rizume.view.scenes.scene import CONCLUSIONS
from rizume.view.terminal.surface import TextSpan

DARK = Theme(
    "rizume-dark",
    primary="#6cb6ff",
    accent="#f2c55c",
    foreground="#dde3ec",
    background="#14171f",
    surface="#1b202b",
    panel="#262d3c",
)
LIGHT = Theme(
    "rizume-light",
    primary="#0b5cc4",
    accent="#946200",
    foreground="#1d2430",
    background="#fbfaf6",
    surface="#f1efe8",
    panel="#e1ded3",
    dark=False,
)
#: For NO_COLOR: the terminal's own ink and paper, with bold, dim, underline and reverse.
PLAIN = replace(BUILTIN_THEMES["ansi-dark"], name="rizume-plain")
#: How much of the ink each part has, where nothing gives it a color.
STRENGTHS = {
    "given": 1,
    "clue": 1,
    "shape": 0.8,
    "stroke": 0.8,
    "cage": 0.7,
    "route": 0.6,
    "dot": 0.6,
    "mark": 0.6,
    "label": 0.5,
    "rule": 0.14,
}
FAINT = 0.38


class Palette:
    def __init__(self, theme: Theme) -> None:
        self.dark = theme.dark
        self.plain = theme.name == PLAIN.name
        own = DARK if theme.dark else LIGHT
        self.paper, self.ink = _color(theme.background, own.background), _color(theme.foreground, own.foreground)

    @classmethod
    def of(cls, node: DOMNode) -> "Palette":
        """That of the theme in which a widget is shown just now."""
        return cls(node.app.current_theme)

    def role(self, role: str) -> Color:
        return Color(*color_of(role, self.dark)) if role in ROLE_COLORS else self.ink

    def tint(self, tint: int) -> Color:
        return Color(*color_of(f"tint-{tint}", self.dark))

    def hue(self, hue: int, names: Sequence[str] = ()) -> Color:
        """A terminal knows more colors by name than the palette does."""
        name = names[hue] if hue < len(names) else ""
        shared = Color(*color_of(hue_name(hue, names), self.dark))
        return shared if name in NAMED_HUES else _color(name, shared.hex)

    def faint(self, strength: float) -> Color:
        return self.paper.blend(self.ink, strength)

    @property
    def quiet(self) -> Style:
        return Style(dim=True) if self.plain else Style(color=self.faint(0.62).rich_color)

    @property
    def chosen(self) -> Style:
        """For the row that a list points to."""
        ground = self.paper.blend(self.role("base"), 0.25)
        return Style(reverse=True) if self.plain else Style(bgcolor=ground.rich_color, bold=True)

    @property
    def cursor(self) -> Style:
        """For the bar of the step in view."""
        return Style(color=self.ink.rich_color, bgcolor=self.faint(0.3).rich_color)

    def text(self, role: str) -> Style:
        """For a name in a sentence."""
        return Style(color=self.role(role).rich_color, bold=True)

    def tinted(self, tint: int) -> Style:
        """For the name of a cell in a set or a case."""
        return Style(color=self.tint(tint).rich_color, bold=True)

    def span(self, span: TextSpan, hue_names: Sequence[str] = (), link: int = 0) -> Style:
        """While a chain's `link` is being read, that one is solid and the earlier ones step back."""
        is_earlier = 0 < span.link < link
        marked = _is_marked(span) and not is_earlier
        solid = marked and (_is_solid(span) or 0 < link == span.link)
        if self.plain:
            return _plain(span, marked, solid)
        ground = self._ground(span, hue_names)
        hue = None if span.hue is None else self.hue(span.hue, hue_names)
        color = self._ink(span, hue, ground)
        if span.cell and span.cell.filled and span.cell.role == "remove":
            color = self.paper
        elif solid:
            color = self.paper
            ground = self._accent(span)
        elif marked and span.part in ("mark", "stroke"):
            ground = ground.blend(self._accent(span), 0.16)
        bold = marked or span.part in ("given", "value", "clue")
        return Style(color=color.rich_color, bgcolor=ground.rich_color, bold=bold)

    def _accent(self, span: TextSpan) -> Color:
        """A conclusion keeps its own color in any case."""
        return self.tint(span.tint) if span.tint and span.role not in CONCLUSIONS else self.role(span.role)

    def faded(self, style: Style) -> Style:
        if self.plain:
            return Style(dim=True)
        color, ground = (Color.from_rich_color(one).blend(self.paper, 0.45) for one in (style.color, style.bgcolor))
        return Style(color=color.rich_color, bgcolor=ground.rich_color)

    def _ground(self, span: TextSpan, hue_names: Sequence[str]) -> Color:
        cell = span.cell
        if cell is None:
            return self.paper
        if _is_black(span):
            role = cell.role or cell.shade
            return self.faint(0.7).blend(self.role(role), 0.5) if role else self.faint(0.7)
        if cell.shade == "paint":
            paint = self.ink if cell.hue is None else self.hue(cell.hue, hue_names)
            return self.paper.blend(paint, 0.5 if cell.role in ("link", "cover") else 0.16)
        if cell.filled and cell.role == "remove":
            return self.ink
        if cell.filled and cell.hue is not None:
            return self.paper.blend(self.hue(cell.hue, hue_names), 0.7 if self.dark else 0.55)
        if cell.tints:
            return self.paper.blend(self.tint(cell.tints[0]), 0.2)
        if cell.shade == "broken":
            return self.paper.blend(self.role("broken"), 0.28)
        if cell.shade:
            return self.paper.blend(self.role(cell.shade), 0.15 if cell.shade in ROLE_COLORS else 0.08)
        return self.paper

    def _ink(self, span: TextSpan, hue: Color | None, ground: Color) -> Color:
        if _is_black(span):
            return ground if span.part == "black" else self.paper
        if span.part == "paint":
            return ground.blend(hue or self.ink, 0.15)
        if span.cell and span.cell.shade == "paint":
            return self.ink
        if _is_marked(span):
            return self._accent(span)
        if span.cell and span.cell.filled and span.cell.hue is not None:
            return ground.get_contrast_text(1)
        if hue and span.part in ("given", "value", "shape", "stroke", "route"):
            return hue
        if span.part == "value":
            return self.ink.blend(self.role("on"), 0.55)
        if span.part == "mark" and span.cell and span.cell.tints:
            return self.ink
        return self.faint(STRENGTHS.get(span.part, FAINT))


def _is_marked(span: TextSpan) -> bool:
    return bool(span.tint) or (span.role in ROLE_COLORS and span.part not in ("paint", "black"))


def _is_solid(span: TextSpan) -> bool:
    """Whether its role colors the ground, when it has one."""
    return span.part in ("given", "value", "clue") or (span.part, span.role) in (("mark", "set"), ("cross", "remove"))


def _is_black(span: TextSpan) -> bool:
    return bool(span.cell and (span.cell.shape == "black" or span.cell.split))


def _plain(span: TextSpan, marked: bool, solid: bool) -> Style:
    return Style(
        bold=marked or span.part in ("given", "clue"),
        dim=not marked and span.part in ("mark", "label", "rule", "blank"),
        reverse=solid or (_is_black(span) and span.part != "black"),
        underline=bool(span.cell and (span.cell.tints or span.cell.shade not in ("", "paint"))),
    )


@cache
def _color(name: str | None, otherwise: str | None) -> Color:
    """A terminal's own colors cannot be blended, so they do not count."""
    try:
        if name and (color := Color.parse(name)).ansi is None:
            return color
    except ColorParseError:
        pass
    return Color.parse(otherwise or "gray")
