"""The board: one picture, or several side by side. It scrolls to the step when it is larger than its room."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region, Size, Spacing
from textual.scroll_view import ScrollView
from textual.strip import Strip

from rizume.engine.kinds.picture import Picture
from rizume.engine.kinds.spots import Spot
from rizume.tui.theme import Palette
from rizume.view.scenes.scene import CONCLUSIONS
from rizume.view.terminal.canvas import Canvas
from rizume.view.terminal.layout import TerminalLayout
from rizume.view.terminal.surface import TextLine, TextSpan
from rizume.view.words import printable

GUTTER = 2


class BoardPanel(NamedTuple):
    """A picture on the board. A `quiet` one has no part in the step."""

    picture: Picture
    marks: bool = True
    caption: str = ""
    quiet: bool = False
    #: The link of its chain that is being read, from 1.
    link: int = 0


class BoardView(ScrollView, can_focus=False):
    def __init__(self) -> None:
        super().__init__()
        self._strips: list[Strip] = []
        self._paper = Style()
        #: The labels and outside clues of a lone picture.
        self._margins = Spacing()
        #: The step's cells in the first picture that have no room for all their marks.
        self.crowded: list[Spot] = []

    def show(self, panels: Sequence[BoardPanel], layout: TerminalLayout, across: int = 1) -> None:
        palette = Palette.of(self)
        self._paper = Style(bgcolor=palette.paper.rich_color)
        canvases = [Canvas(panel.picture, panel.marks, layout) for panel in panels]
        drawn = [canvas.lines() for canvas in canvases]
        painted = [_paint(panel, lines, layout, palette) for panel, lines in zip(panels, drawn, strict=True)]
        self._margins = Spacing(top=layout.header, left=layout.margin) if len(panels) == 1 else Spacing()
        gutter = Strip.blank(GUTTER, self._paper)
        self._strips = [
            Strip.join([piece for strip in beside for piece in (gutter, strip)][1:])
            for first in range(0, len(painted), across)
            for beside in zip(*painted[first : first + across], strict=True)
        ]
        self.virtual_size = Size(max((strip.cell_length for strip in self._strips), default=0), len(self._strips))
        self.refresh()
        if drawn:
            self.crowded = canvases[0].crowded()
            self.call_after_refresh(self._reveal, drawn[0], panels[0].link)

    @property
    def _frozen(self) -> Spacing:
        """The margins stay in view while it scrolls, unless they would take half of the room."""
        top, left = self._margins.top, self._margins.left
        return Spacing(top=top if 2 * top < self.size.height else 0, left=left if 2 * left < self.size.width else 0)

    def _reveal(self, lines: Sequence[TextLine], link: int) -> None:
        """As much of the step as there is room for; above all its conclusions, or the link that is being read."""
        marked = list(_marked(lines))
        main = [place for place, span in marked if span.role in CONCLUSIONS or 0 < link == span.link]
        whole = [place for place, _ in marked]
        for places in whole, main, (main or whole)[:1]:
            if places:
                region = Region.from_union(places).grow((1, 4, 1, 4))
                self.scroll_to_region(region, spacing=self._frozen, animate=False, immediate=True)

    def render_line(self, y: int) -> Strip:
        (left, top), width = self.scroll_offset, self.scrollable_content_region.width
        if y >= self._frozen.top:
            y += top
        if y >= len(self._strips):
            return Strip.blank(width, self._paper)
        strip = self._strips[y]
        margin = self._frozen.left
        indent = Strip.blank(max(0, width - self.virtual_size.width) // 2, self._paper)
        fold = Strip([Segment("┊", self._paper)] if left and margin else [])
        pieces = [indent, strip.crop(0, margin), fold, strip.crop(margin + left + fold.cell_length, left + width)]
        return Strip.join(pieces).adjust_cell_length(width, self._paper)


def _paint(panel: BoardPanel, lines: Sequence[TextLine], layout: TerminalLayout, palette: Palette) -> list[Strip]:
    paper = Style(bgcolor=palette.paper.rich_color)
    styles = dict[object, Style]()
    strips = []
    for line in lines:
        segments = []
        for span in line:
            cell = span.cell
            ground = cell and (cell.shade, cell.role, cell.hue, cell.filled, cell.shape, cell.split, *cell.tints)
            is_line_like = palette.plain and _would_pass_for_a_line(span, panel, layout)
            look = (span.part, span.role, span.hue, span.tint, span.link, ground, is_line_like)
            if look not in styles:
                style = palette.span(span, panel.picture.hue_names, panel.link)
                if is_line_like:
                    style += Style(underline=False)
                styles[look] = palette.faded(style) if panel.quiet else style
            segments.append(Segment(printable(span.text).replace("\n", " "), styles[look]))
        strips.append(Strip(segments).adjust_cell_length(layout.width, paper))
    if panel.caption:
        top, start = layout.header, layout.margin + 2
        style = paper + Style(color=palette.faint(0.5 if panel.quiet else 1).rich_color, bold=not panel.quiet)
        caption = Strip([Segment(f" {panel.caption} ", style)])
        pieces = [strips[top].crop(0, start), caption, strips[top].crop(start + caption.cell_length)]
        strips[top] = Strip.join(pieces).adjust_cell_length(layout.width, paper)
    return strips


def _would_pass_for_a_line(span: TextSpan, panel: BoardPanel, layout: TerminalLayout) -> bool:
    """If its cell's shade underlined it: among strokes, or in a roomy cell that has other text to underline."""
    if panel.picture.strokes:
        return span.text.isspace() or span.part in ("stroke", "route")
    has_text = span.cell and (span.cell.text or (panel.marks and span.cell.marks))
    return layout.lines > 1 and span.text.isspace() and bool(has_text)


def _marked(lines: Sequence[TextLine]) -> Iterator[tuple[Region, TextSpan]]:
    """The spans that a step is about, each with its place."""
    for y, line in enumerate(lines):
        x = 0
        for span in line:
            width = Segment(span.text).cell_length
            if span.role or span.tint:
                yield Region(x, y, width, 1), span
            x += width
