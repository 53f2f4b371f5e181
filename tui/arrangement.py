"""How the screen is shared out. It depends on the puzzle and the terminal, never on the step."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from rizume.engine.kinds.picture import ROLES, Picture
from rizume.tui.widgets.board_view import GUTTER
from rizume.view.terminal import sizing
from rizume.view.terminal.layout import TerminalLayout
from rizume.view.terminal.pencil_marks import own_marks

#: The least room for the explanation: beside the board in columns, below it in lines.
NOTES_WIDTH, NOTES_HEIGHT = 34, 7
#: What it makes do with, where a small board is then whole.
CRAMPED_WIDTH, CRAMPED_HEIGHT = 24, 6
#: Below a game's board, for a remark and the values of the cell under the cursor.
FEWEST_LINES = 2


class Arrangement(NamedTuple):
    layout: TerminalLayout
    #: Whether the explanation and the step list stand beside the board, and not below it.
    beside: bool
    #: How many pictures the board shows, and how many of them in a row.
    panels: int = 1
    across: int = 1
    #: How much of the board is in view.
    share: float = 1
    #: Whether the notes have less than their least room.
    cramped: bool = False

    @property
    def overflows(self) -> bool:
        return self.share < 1

    @property
    def width(self) -> int:
        return self.across * (self.layout.width + GUTTER) - GUTTER

    @property
    def height(self) -> int:
        return ceil(self.panels / self.across) * self.layout.height

    def board_size(self, width: int, height: int, padding: int) -> tuple[int, int]:
        """The board's share of this room. It scrolls rather than crowd the notes out."""
        if self.cramped:
            return (self.width, height) if self.beside else (width, self.height)
        if self.beside:
            return min(self.width + padding, width - NOTES_WIDTH), height
        lines = with_scrollbar(self.height, self.width, width)
        return width, max(1, min(lines, height - NOTES_HEIGHT))


def with_scrollbar(height: int, width: int, room: int) -> int:
    """The lines that a board takes. One that is wider than its room has a scrollbar below it."""
    return height + 1 if width > room else height


def _rooms(width: int, height: int, cramped: bool = False) -> list[tuple[bool, int, int]]:
    """For the board: whether the notes stand beside it, and its columns and lines."""
    if cramped:
        return [(True, width - CRAMPED_WIDTH, height), (False, width, height - CRAMPED_HEIGHT)]
    return [(True, width - NOTES_WIDTH - GUTTER, height), (False, width, height - NOTES_HEIGHT)]


def _plans(choices: Sequence[TerminalLayout], width: int, height: int, cramped: bool = False) -> list[Arrangement]:
    return [
        Arrangement(choice, beside, share=_share(choice, columns, lines), cramped=cramped)
        for choice in choices
        for beside, columns, lines in _rooms(width, height, cramped)
    ]


def _comfort(plan: Arrangement) -> tuple[int, int, bool]:
    return plan.layout.lines, min(sizing.NARROW_CELL, *plan.layout.widths), plan.beside


def _share(layout: TerminalLayout, width: int, height: int) -> float:
    return min(1, max(0, width) / max(1, layout.width)) * min(1, max(0, height) / max(1, layout.height))


def _best_whole(plans: Sequence[Arrangement]) -> Arrangement | None:
    return max((plan for plan in plans if not plan.overflows), key=_comfort, default=None)


def for_board(pictures: Sequence[Picture], width: int, height: int, small: bool = False) -> Arrangement:
    """Roomy cells if they fit; else cells wide enough for signs, with the notes beside them if that fits too.

    A `small` board may cramp the notes to be whole. Where nothing fits, whatever shows the most of the board.
    """
    choices = list(sizing.small_choices(pictures) if small else sizing.choices(pictures))
    plans = _plans(choices, width, height)
    if whole := _best_whole(plans):
        return whole
    if small and (whole := _best_whole(_plans(choices, width, height, cramped=True))):
        return whole
    narrowed = None if small else sizing.narrowed(pictures, width)
    if narrowed and narrowed.fits(width, height - NOTES_HEIGHT):
        return Arrangement(narrowed, False)
    return max(plans, key=lambda plan: plan.share)


def across_the_room(pictures: Sequence[Picture], width: int, height: int) -> Arrangement | None:
    """The whole board with its marks, above the fewest lines that are of any use."""
    layout = sizing.stretched(pictures, width)
    if layout and layout.fits(width, height - FEWEST_LINES):
        return Arrangement(layout, beside=False, cramped=True)
    return None


def opens_small(pictures: Sequence[Picture], width: int, height: int) -> bool:
    """Whether more of the board is in view with only the step's own marks. A small cell has no room for words."""
    marks = (mark for picture in pictures for cell in picture.cells.values() for mark in cell.marks)
    if any(len(mark.text) > 2 for mark in marks):
        return False
    full = for_board(pictures, width, height)
    return full.overflows and for_board(pictures, width, height, small=True).share > full.share


def thinned(picture: Picture) -> Picture:
    """With only the step's own marks, so that its cells can be small."""
    return replace(picture, cells={spot: replace(cell, marks=own_marks(cell)) for spot, cell in picture.cells.items()})


def for_layers(layers: Sequence[Picture], width: int, height: int) -> Arrangement:
    """As many layers as fit."""
    options = []
    for choice in sizing.bare(layers), sizing.bare(layers, least=2):
        for beside, columns, lines in _rooms(width, height):
            across, down = (columns + GUTTER) // (choice.width + GUTTER), lines // choice.height
            if panels := min(len(layers), max(across, 0) * max(down, 0)):
                rows = ceil(panels / across)
                options.append(Arrangement(choice, beside, panels, ceil(panels / rows)))
    return max(options, key=lambda option: option.panels, default=Arrangement(choice, False))


def weight(layer: Picture) -> int:
    """How much of the step is on a layer: 0 for none, and most for a conclusion."""
    return max((len(ROLES) - ROLES.index(cell.role) for cell in layer.cells.values() if cell.role in ROLES), default=0)


def layers_in_view(layers: Sequence[Picture], room: int, chosen: int | None) -> list[int]:
    """The one that was asked for, then those that matter most to the step, then their neighbors."""
    weights = [weight(layer) for layer in layers]
    first = weights.index(max(weights)) if chosen is None else chosen
    ranked = sorted(range(len(layers)), key=lambda n: (n != first, -weights[n], n // room != first // room))
    return sorted(ranked[:room])
