"""The board with its notes: it shares out its room, and draws wherever the playhead stands."""

from collections.abc import Sequence

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Container, Vertical, VerticalScroll

from rizume.engine.kinds.picture import Picture
from rizume.tui import arrangement, colored_text
from rizume.tui.arrangement import Arrangement
from rizume.tui.replay import commentary
from rizume.tui.replay.breadcrumbs import Breadcrumbs
from rizume.tui.replay.difficulty_bars import DifficultyBars
from rizume.tui.replay.playhead import Playhead
from rizume.tui.replay.step_list import StepList
from rizume.tui.theme import Palette
from rizume.tui.widgets.board_view import GUTTER, BoardPanel, BoardView
from rizume.tui.widgets.legend import Legend
from rizume.tui.widgets.prose import Prose
from rizume.view.words import Words

#: The lines for the notes that make room for the step list too, and for taller bars and airier text.
LIST_HEIGHT, TALL = 16, 26
#: The most lines that the legend takes, beside the board and below it.
LEGEND_BESIDE, LEGEND_BELOW = 6, 2


class ReplayBody(Container):
    def __init__(self, playhead: Playhead, words: Words) -> None:
        super().__init__(id="body")
        self.playhead = playhead
        self.words = words
        self.blank_layers = playhead.storyboard[0].layers()
        self.painting = playhead.storyboard.style == "paint" and bool(self.blank_layers)
        #: The layer that was asked for; without one, the view follows the step.
        self.chosen_layer: int | None = None
        #: Whether the board is small. Until the viewer has chosen, it is if more of it is in view that way.
        self.zoomed_out = False
        self._zoom_chosen = False
        self.landmarks = playhead.storyboard.landmarks()
        self.board = BoardView()
        self.steps = StepList(playhead.storyboard, playhead.level, words)
        self.breadcrumbs = Breadcrumbs()
        self.legend = Legend()
        self.prose = Prose()
        self.difficulty_bars = DifficultyBars(playhead.storyboard)
        self.difficulty_bars.border_title = Text(words("tui.profile"))
        self.reading = VerticalScroll(self.prose, id="reading", can_focus=False)
        self._room = 0, 0
        self._laid_in_layers = False

    def compose(self) -> ComposeResult:
        yield self.board
        yield Vertical(self.legend, self.breadcrumbs, self.reading, self.steps, self.difficulty_bars, id="notes")

    @property
    def in_layers(self) -> bool:
        """The ending shows the board itself, since the layers of a finished one are all paint."""
        return self.painting and not self.playhead.ended

    def lay_out(self, room: tuple[int, int] | None = None) -> None:
        width, height = self._room = room or self._room
        self._laid_in_layers = self.in_layers
        if self.in_layers:
            plan = arrangement.for_layers(self.blank_layers, width, height)
        else:
            if not self._zoom_chosen:
                self.zoomed_out = arrangement.opens_small(self.landmarks, width, height)
            plan = arrangement.for_board(self.landmarks, width, height, self.zoomed_out)
        self.plan: Arrangement = plan
        self.set_class(plan.beside, "beside")
        self.set_class(plan.cramped, "cramped")
        self.legend.most_lines = LEGEND_BESIDE if plan.beside else LEGEND_BELOW
        self.board.styles.width, self.board.styles.height = plan.board_size(width, height, GUTTER)
        self.steps.display = not plan.cramped and (plan.beside or height - plan.height >= LIST_HEIGHT)
        self.set_class(self.steps.display, "listed")
        self.tall = (height if plan.beside else height - plan.height) >= TALL
        self.set_class(self.tall, "tall")
        self.draw()

    def paint(self, painting: bool, layer: int | None = None) -> None:
        self.painting = painting and bool(self.blank_layers)
        self.chosen_layer = layer
        self.lay_out()

    def zoom(self) -> None:
        self.zoomed_out = not self.zoomed_out
        self._zoom_chosen = True
        self.lay_out()

    def take_in(self) -> None:
        """The level has grown, and the viewer has not moved."""
        self.breadcrumbs.show(self.playhead, self.words, tall=self.steps.display)
        self.steps.take_in(self.playhead.level)
        self.difficulty_bars.show(self.playhead.number)

    def draw(self) -> None:
        if self.in_layers != self._laid_in_layers:
            self.lay_out()
            return
        playhead = self.playhead
        words = self.words
        palette = Palette.of(self)
        layout = self.plan.layout
        panels, pictures = self._panels()
        self.board.show(panels, layout, self.plan.across)
        told = commentary.telling(playhead, pictures, words, palette, airy=self.tall)
        if self.board.crowded:
            told.append("\n").append(colored_text.crowded_marks(panels[0].picture, self.board.crowded, words, palette))
        self.prose.show(told)
        self.reading.scroll_home(animate=False)
        self.legend.show(
            pictures, max(layout.widths), words, playhead.level.topic, link=playhead.link, squeezed=layout.squeezed
        )
        self.breadcrumbs.show(playhead, words, tall=self.steps.display)
        self.steps.follow(playhead.level)
        self.difficulty_bars.show(playhead.number)

    def _panels(self) -> tuple[list[BoardPanel], Sequence[Picture]]:
        """What goes on the board, and the pictures that the words are about."""
        frame = self.playhead.frame
        if not self.in_layers:
            picture = arrangement.thinned(frame.picture()) if self.zoomed_out else frame.picture()
            return [BoardPanel(picture, marks=self.playhead.number > 0, link=self.playhead.link)], [picture]
        layers = frame.layers()
        panels = []
        for n in arrangement.layers_in_view(layers, self.plan.panels, self.chosen_layer):
            quiet = bool(frame.step) and n != self.chosen_layer and not arrangement.weight(layers[n])
            panels.append(BoardPanel(layers[n], caption=self.words("tui.layer", name=layers[n].title), quiet=quiet))
        return panels, sorted(layers, key=arrangement.weight, reverse=True)
