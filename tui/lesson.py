"""A technique's lesson, with the worked example from its sample."""

import re
import sys
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, VerticalScroll
from textual.screen import Screen

from rizume.engine.kinds.picture import Picture
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.jobs import lessons
from rizume.jobs.generating import generators
from rizume.settings import Settings
from rizume.tui import arrangement, colored_text
from rizume.tui.arrangement import Arrangement
from rizume.tui.background import Background
from rizume.tui.theme import Palette
from rizume.tui.widgets.board_view import GUTTER, BoardPanel, BoardView
from rizume.tui.widgets.key_bar import KeyBar, key_hints, when
from rizume.tui.widgets.legend import Legend
from rizume.tui.widgets.prose import WIDE, Prose
from rizume.tui.widgets.top_bar import TopBar
from rizume.view.scenes.frames import Frame
from rizume.view.words import Words

#: Where a lesson's file breaks a line inside a paragraph; and where it does so beside a wide character.
LINE_BREAK, WIDE_BREAK = re.compile(r"(?<=\S)\n(?=\S)"), re.compile(rf"(?<=[{WIDE}])\n(?=\S)|(?<=\S)\n(?=[{WIDE}])")


class Lesson(Screen[None]):
    AUTO_FOCUS = "#lesson"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,backspace,l", "dismiss"), Binding("p", "practice")]

    def __init__(self, kind: str, technique: str, settings: Settings) -> None:
        super().__init__()
        self.kind = kind
        self.technique = technique
        self.settings = settings
        self.words = Words(settings.language, kind)
        #: The sample's name and its step, once they are found.
        self.example: tuple[str, Frame] | None = None
        self.searching = True
        self.text = Prose()
        self.board = BoardView()
        self.legend = Legend()
        self.explanation = Prose()
        self.legend.most_lines = sys.maxsize

    @staticmethod
    def paragraphs(words: Words, technique: str) -> str:
        return LINE_BREAK.sub(" ", WIDE_BREAK.sub("", words.lesson(technique)))

    def compose(self) -> ComposeResult:
        yield TopBar()
        with VerticalScroll(id="lesson"):
            yield self.text
            yield self.board
            yield Container(self.legend, self.explanation, id="example")
        yield KeyBar()

    def on_mount(self) -> None:
        words = self.words
        rating = lessons.taught(self.kind).get(self.technique)
        name = words.technique(self.technique) + (f" {rating:.1f}" if rating else "")
        self.query_one(TopBar).show(f"{words('tui.key.lesson')} · {name}")
        practice = when(self.can_practice, ("p", "practice", "screen.practice"))
        self.query_one(KeyBar).show(
            key_hints(words, ("↑↓", "scroll", ""), *practice, ("Esc", "back", "screen.dismiss"))
        )
        self.app.theme_changed_signal.subscribe(self, lambda _: self._draw())
        search = Background(self, failed=lambda _: self._found(None))
        search.start(lambda: lessons.example(self.kind, self.technique), self._found)
        self._draw()

    def on_resize(self) -> None:
        self._draw()

    @property
    def can_practice(self) -> bool:
        maker = generators().get(self.kind)
        return (
            bool(maker and maker.can_need(self.technique))
            and self.technique in Settings().pipeline_for(self.kind).techniques
        )

    def action_practice(self) -> None:
        from rizume.tui.playing.new_puzzle import NewPuzzleDialog  # what it opens has lessons in turn

        if self.can_practice:
            self.app.push_screen(NewPuzzleDialog(self.kind, self.settings, self.technique))

    def _found(self, example: tuple[str, State, Step] | None) -> None:
        if example:
            sample, state, step = example
            self.example = sample, Frame(state, step)
        self.searching = False
        self._draw()

    def _draw(self) -> None:
        text = Text(self.paragraphs(self.words, self.technique) or self.words("tui.no-lesson"))
        if self.searching:
            text.append(f"\n\n{self.words('tui.finding-example')}", Palette.of(self).quiet)
        self.text.show(text)
        self.board.display = self.query_one("#example").display = bool(self.example)
        if self.example:
            self._draw_example(*self.example)

    def _draw_example(self, sample: str, frame: Frame) -> None:
        assert frame.step
        palette = Palette.of(self)
        words = Words(self.words.language, frame.state.puzzle)
        picture = frame.picture()
        plan = self._lay_out(picture)
        self.board.show([BoardPanel(picture)], plan.layout)
        self.legend.show([picture], max(plan.layout.widths), words)
        heading = Text(words("lesson.example", sample=sample) + "\n", palette.quiet)
        explanation = colored_text.explanation(frame.step, [picture], words, palette, plan.beside)
        self.explanation.show(Text.assemble(heading, explanation))

    def _lay_out(self, picture: Picture) -> Arrangement:
        width = self.size.width - 1
        plan = arrangement.for_board([picture], width, self.size.height - 2)
        if plan.overflows:  # the screen scrolls, so only the width is a limit
            plan = arrangement.for_board([picture], width, sys.maxsize)
        self.board.styles.width = min(plan.width + GUTTER, width) if plan.beside else "100%"
        self.board.styles.height = arrangement.with_scrollbar(plan.height, plan.width, width)
        self.set_class(plan.beside, "wide")
        return plan
