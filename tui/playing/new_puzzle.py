"""A puzzle made to order: of a chosen band, or to practice a technique."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.screen import ModalScreen

from rizume.engine.kinds.blank import Dial
from rizume.engine.solving.trace import Trace
from rizume.formats.samples import kinds_in_order
from rizume.jobs.generating import Request, fresh_seed, generators, make_one
from rizume.playing.game import is_playable, just_before
from rizume.playing.saves import Saves
from rizume.settings import Settings
from rizume.tui.background import Background
from rizume.tui.playing.board_screen import STYLESHEET
from rizume.tui.playing.dials import KIND, Dials
from rizume.tui.playing.starting import play, play_or_watch
from rizume.tui.theme import Palette
from rizume.tui.widgets.prose import Prose
from rizume.view.words import Words, printable


class NewPuzzleDialog(ModalScreen[None]):
    """With a technique there is nothing to choose, and the work starts at once. The kind's own pipeline grades."""

    CSS_PATH = STYLESHEET
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "make"),
        Binding("escape", "back"),
        Binding("q", "app.quit"),
        Binding("t", "app.switch_theme"),
    ]

    def __init__(self, kind: str, settings: Settings, technique: str | None = None) -> None:
        super().__init__()
        self.settings = Settings(language=settings.language)
        self.technique = technique
        self.words = Words(settings.language, kind or None)
        kinds = [name for name in kinds_in_order() if name in generators() and generators()[name].graded]
        self.dials = Dials(Dial(KIND, kinds, kind if kind in kinds else kinds[0]), self._bands, settings.language)
        self.box = Vertical()
        self.prose = Prose()
        #: What is being made.
        self.request: Request | None = None
        self._background = Background(self, self._failed)

    def _bands(self, kind: str) -> list[Dial]:
        bands = [band.name for band in self.settings.pipeline_for(kind).bands]
        return [Dial("band", bands, bands[0])]

    @property
    def heading(self) -> str:
        if self.technique:
            return self.words("play.practice", technique=self.words.technique(self.technique))
        return self.words("play.new")

    def compose(self) -> ComposeResult:
        with self.box:
            if not self.technique:
                yield self.dials
            yield self.prose

    def on_mount(self) -> None:
        self.box.border_title = Text(self.heading)
        if self.technique:
            self.action_make()
        else:
            self._show()

    def _show(self, making: Request | None = None, fault: str = "") -> None:
        self.request = making
        self.box.border_subtitle = Text(self.words("play.stop" if making else "play.choose-new"))
        said = ""
        if making:
            said = self.words("play.making")
        elif fault:
            said = self.words("play.not-made", why=printable(self.words.say(fault)))
        self.prose.display = bool(said)
        self.prose.show(Text(said, Palette.of(self).text("broken" if fault else "link")))

    @property
    def _asked(self) -> Request:
        band = None if self.technique else self.dials.choices[0]
        return Request(self.dials.kind, band=band, needs=self.technique, settings=self.settings)

    def action_make(self) -> None:
        request = self._asked
        if request != self.request:
            seed = fresh_seed()
            self._background.start(lambda: make_one(request, seed), self._made)
            self._show(request)

    def _failed(self, why: str) -> None:
        self._show(fault=why)

    def _made(self, trace: Trace) -> None:
        puzzle = trace.puzzle
        words = self.words
        title = self.heading
        if self.technique and is_playable(puzzle):
            save_file = Saves().start(just_before(trace, self.technique, title))
            welcome = words("play.needs", technique=words.technique(self.technique))
            self.app.switch_screen(play(save_file, self.settings, welcome))
            return
        if is_playable(puzzle) and trace.grade:  # a replay shows the band itself
            title = f"{words.kind_name(puzzle.kind)} · {words.band(trace.grade.band)}"
        self.app.switch_screen(play_or_watch(puzzle, self.settings, Saves(), title))

    def on_dials_turned(self) -> None:
        """This news may come after the Enter that followed the turn."""
        if self.request != self._asked:
            self._background.stop()
            self._show()

    def action_back(self) -> None:
        self._background.stop()
        if self.request and not self.technique:
            self._show()
        else:
            self.dismiss()
