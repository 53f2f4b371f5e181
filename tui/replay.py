"""The replay: a board, and what is said about it, a step at a time."""

from collections.abc import Sequence
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, Vertical, VerticalScroll
from textual.screen import Screen
from textual.widgets import OptionList
from textual.worker import get_current_worker

from rizume.engine.picture import Picture
from rizume.output.words import Words
from rizume.tui import arrangement, narration
from rizume.tui.arrangement import NOTES_HEIGHT, NOTES_WIDTH, Arrangement
from rizume.tui.board import GUTTER, Board, Sheet
from rizume.tui.help import Help
from rizume.tui.key_bar import Hint, KeyBar
from rizume.tui.legend import Legend
from rizume.tui.palette import Palette
from rizume.tui.prose import Prose
from rizume.tui.reel import Frame, Reel
from rizume.tui.step_list import StepList, StepPicker
from rizume.tui.top_bar import TopBar

#: In seconds: how long play stays on a step, and how often the solver's progress is looked at.
PACE, GLANCE = 1.2, 0.1
#: The lines below a board that make room for the step list too.
LIST_HEIGHT = 16


class Replay(Screen[None]):
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "move(1)"),
        Binding("left", "move(-1)"),
        Binding("home", "start"),
        Binding("end", "finish"),
        Binding("space", "play"),
        Binding("s", "steps"),
        Binding("p", "paint"),
        Binding("z", "zoom"),
        *(Binding(str(n + 1), f"layer({n})") for n in range(9)),
        Binding("right_square_bracket", "next_layer(1)"),
        Binding("left_square_bracket", "next_layer(-1)"),
        Binding("down", "read(1)"),
        Binding("up", "read(-1)"),
        Binding("shift+right", "pan(8, 0)"),
        Binding("shift+left", "pan(-8, 0)"),
        Binding("shift+down", "pan(0, 4)"),
        Binding("shift+up", "pan(0, -4)"),
        Binding("question_mark", "help"),
        Binding("escape", "back"),
    ]

    def __init__(self, reel: Reel, title: str = "", from_library: bool = False) -> None:
        super().__init__()
        self.reel, self.from_library = reel, from_library
        self.heading = title or reel.puzzle.title or reel.puzzle.kind
        self.words = Words(reel.settings.language, reel.puzzle, reel.style)
        self.number = 0
        self.blank_layers = reel.frame(0).layers()
        self.painting = reel.style == "paint" and bool(self.blank_layers)
        #: The layer that was asked for; without one, the view follows the step.
        self.chosen_layer: int | None = None
        self.zoomed_out = False
        self.playing = False
        #: End was pressed before there was an end, so the replay keeps up with the solver.
        self.chasing = False
        self._seen = reel.last
        self._landmarks = reel.landmarks()
        self.board, self.steps, self.keys = Board(), StepList(reel, self.words), KeyBar()
        self.steps.can_focus = False

    def compose(self) -> ComposeResult:
        yield TopBar()
        with Container(id="body"):
            yield self.board
            with Vertical(id="notes"):
                yield Legend()
                with VerticalScroll(id="reading", can_focus=False):
                    yield Prose()
                yield self.steps
        yield self.keys

    def on_mount(self) -> None:
        self._player = self.set_interval(PACE, self._advance, pause=True)
        self._watcher = self.set_interval(GLANCE, self._catch_up)
        self.app.theme_changed_signal.subscribe(self, lambda _: self._draw())
        if not self.reel.over:
            self.run_worker(self._solve, thread=True)
        self._arrange()

    def on_resize(self) -> None:
        self._arrange()

    def _solve(self) -> None:
        worker = get_current_worker()
        self.reel.solve(lambda: worker.is_cancelled)

    def _catch_up(self) -> None:
        """Take in what the solver has found. The geometry is measured again as the steps double, and at the end."""
        over, last, seen = self.reel.over, self.reel.last, self._seen
        self._seen = last
        if self.chasing:
            self.number = last
        if last != seen and (over or last.bit_length() > seen.bit_length()):
            self._landmarks = self.reel.landmarks()
            self._arrange()
        elif last != seen:
            self._draw() if self.chasing else self._draw_status()
        self.steps.follow(self.number)
        if over and self.steps.option_count > last:
            self._watcher.stop()

    @property
    def _in_layers(self) -> bool:
        """The ending shows the board itself, since the layers of a finished one are all paint."""
        return self.painting and self.number <= len(self.reel.steps)

    def _arrange(self) -> None:
        width, height = self.app.size.width, self.app.size.height - 2
        if self._in_layers:
            plan = arrangement.for_layers(self.blank_layers, width, height)
        else:
            plan = arrangement.for_board(self._landmarks, width, height, self.zoomed_out)
        self.plan: Arrangement = plan
        self.set_class(plan.beside, "beside")
        self.board.styles.width = min(plan.width + GUTTER, width - NOTES_WIDTH) if plan.beside else width
        lines = plan.height + (plan.width > width)  # a scrollbar takes one
        self.board.styles.height = height if plan.beside else max(1, min(lines, height - NOTES_HEIGHT))
        self.steps.display = plan.beside or height - plan.height >= LIST_HEIGHT
        self.set_class(self.steps.display, "listed")
        self._draw()

    def _sheets(self, frame: Frame) -> tuple[list[Sheet], Sequence[Picture]]:
        """What goes on the board, and the pictures that the words are about."""
        if not self._in_layers:
            picture = arrangement.thinned(frame.picture()) if self.zoomed_out else frame.picture()
            return [Sheet(picture, marks=self.number > 0)], [picture]
        layers, sheets = frame.layers(), []
        for n in arrangement.layers_in_view(layers, self.plan.sheets, self.chosen_layer):
            quiet = bool(frame.step) and n != self.chosen_layer and not arrangement.weight(layers[n])
            sheets.append(Sheet(layers[n], caption=self.words("tui.layer", name=layers[n].title), quiet=quiet))
        return sheets, sorted(layers, key=arrangement.weight, reverse=True)

    def _draw(self) -> None:
        frame, words, palette = self.reel.frame(self.number), self.words, Palette(self.app.current_theme)
        sheets, pictures = self._sheets(frame)
        self.board.show(sheets, self.plan.geometry, self.plan.across)
        if frame.step:
            text = narration.explanation(frame.step, pictures, words, palette)
        else:
            text = narration.ending(self.reel, words, palette) if self.number else Text(words("tui.opening"))
        self.query_one(Prose).show(text)
        self.query_one(Legend).show(pictures, max(self.plan.geometry.widths), words)
        self.steps.follow(self.number)
        self._draw_status()

    def _draw_status(self) -> None:
        place, standing = narration.place(self.reel, self.number, self.words), narration.standing(self.reel, self.words)
        self.query_one(TopBar).show(place, self.heading, standing)
        self.keys.show(self._hints())

    def _hints(self) -> list[Hint]:
        hints = [
            ("←→", "step", "screen.move(1)"),
            *[("z", "zoom", "screen.zoom")] * ((self.zoomed_out or self.plan.overflows) and not self.painting),
            ("Space", "pause" if self.playing else "play", "screen.play"),
            *[("p", "board" if self.painting else "paint", "screen.paint")] * bool(self.blank_layers),
            ("s", "steps", "screen.steps"),
            *[("Esc", "samples", "screen.back")] * self.from_library,
            *[("1-9", "layer", "screen.next_layer(1)")] * self.painting,
            ("?", "help", "screen.help"),
            ("q", "quit", "app.quit"),
        ]
        return [Hint(keys, self.words(f"tui.key.{name}"), action) for keys, name, action in hints]

    def go_to(self, number: int | None) -> None:
        if number is not None:
            self.number, self.chasing = max(0, min(number, self.reel.last)), False
            self.query_one("#reading").scroll_home(animate=False)
            self._arrange() if self.painting else self._draw()

    def _advance(self) -> None:
        self.go_to(self.number + 1)
        if self.number > len(self.reel.steps):
            self._set_playing(False)

    def _set_playing(self, playing: bool) -> None:
        self.playing = playing
        self._player.reset() if playing else self._player.pause()
        self._draw_status()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_move(event.option_index - self.number)

    def action_move(self, by: int) -> None:
        self._set_playing(False)
        self.go_to(self.number + by)

    def action_start(self) -> None:
        self.action_move(-self.number)

    def action_finish(self) -> None:
        self.action_move(self.reel.last)
        self.chasing = self.number <= len(self.reel.steps)

    def action_play(self) -> None:
        self._set_playing(not self.playing)
        if self.playing:
            self.go_to(0) if self.number > len(self.reel.steps) else self._advance()

    def action_steps(self) -> None:
        self._set_playing(False)
        self.app.push_screen(StepPicker(self.reel, self.words, self.number), self.go_to)

    def action_paint(self) -> None:
        self.painting, self.chosen_layer = not self.painting and bool(self.blank_layers), None
        self._arrange()

    def action_zoom(self) -> None:
        self.zoomed_out = not self.zoomed_out
        self._arrange()

    def action_layer(self, layer: int) -> None:
        if layer < len(self.blank_layers):
            self.painting, self.chosen_layer = True, None if layer == self.chosen_layer else layer
            self._arrange()

    def action_next_layer(self, by: int) -> None:
        if self.blank_layers:
            self.action_layer(0 if self.chosen_layer is None else (self.chosen_layer + by) % len(self.blank_layers))

    def action_read(self, by: int) -> None:
        self.query_one("#reading").scroll_relative(y=by, animate=False)

    def action_pan(self, x: int, y: int) -> None:
        self.board.scroll_relative(x, y, animate=False)

    def action_help(self) -> None:
        self._set_playing(False)
        self.app.push_screen(Help(self.words))

    def action_back(self) -> None:
        if self.from_library:
            self.dismiss()
