"""The sample library: a list to choose from, and the puzzle that it points to."""

from collections.abc import Iterable
from itertools import groupby

from rich.cells import set_cell_size
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.screen import Screen
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from rizume.output import geometry
from rizume.output.words import Words
from rizume.reading import Reading, only_puzzle
from rizume.samples import Sample
from rizume.settings import Settings
from rizume.tui.board import Board, Sheet
from rizume.tui.key_bar import Hint, KeyBar
from rizume.tui.reel import Reel
from rizume.tui.replay import Replay
from rizume.tui.top_bar import TopBar

NAME_WIDTH = 24


class Library(Screen[None]):
    def __init__(self, samples: Iterable[Sample], settings: Settings) -> None:
        super().__init__()
        self.samples, self.settings = {sample.name: sample for sample in samples}, settings
        self.words = Words(settings.language)

    def compose(self) -> ComposeResult:
        yield TopBar()
        with Horizontal(id="body"):
            yield OptionList(*self._options())
            with Vertical(id="preview"):
                yield Board()
                yield Static(id="about")
        yield KeyBar()

    def _options(self) -> Iterable[Option]:
        for kind, samples in groupby(self.samples.values(), lambda sample: sample.kind):
            name = Words(self.settings.language, kind).template(f"tui.kind.{kind}") or kind
            yield Option(Text(name, "bold"), disabled=True)
            for sample in samples:
                grade = "" if sample.rating is None else f"{sample.rating:>4.1f} {self.words.band(sample.band or '')}"
                yield Option(Text(f" {set_cell_size(sample.name, NAME_WIDTH)}{grade}"), id=sample.name)

    def on_mount(self) -> None:
        self.query_one(TopBar).show(f"rizume · {self.words('tui.key.samples')}", self.words("tui.motto"))
        hints = [("↑↓", "choose", ""), ("Enter", "watch", "screen.watch"), ("q", "quit", "app.quit")]
        self.query_one(KeyBar).show([Hint(keys, self.words(f"tui.key.{name}"), act) for keys, name, act in hints])
        self.query_one(OptionList).action_first()
        self.app.theme_changed_signal.subscribe(self, lambda _: self._preview())

    def _pointed_to(self) -> tuple[Sample, Reel] | None:
        option = self.query_one(OptionList).highlighted_option
        if option is None or option.id is None:
            return None
        sample = self.samples[option.id]
        return sample, Reel(only_puzzle(Reading(sample.kind, sample.options).pasted(sample.text)), self.settings)

    def _preview(self) -> None:
        if found := self._pointed_to():
            sample, reel = found
            picture, words = reel.frame(0).picture(), Words(self.settings.language, sample.kind)
            self.query_one(Board).show([Sheet(picture, marks=False)], geometry.bare([picture]))
            about = words("tui.shows", technique=words.technique(sample.shows)) if sample.shows else ""
            self.query_one("#about", Static).update(Text(about))

    def on_option_list_option_highlighted(self) -> None:
        self._preview()

    def on_option_list_option_selected(self) -> None:
        self.action_watch()

    def action_watch(self) -> None:
        if found := self._pointed_to():
            self.app.push_screen(Replay(found[1], found[0].name, from_library=True))
