"""The replay: the keys that walk through a solve, and the workers that find what there is to walk through."""

from contextlib import suppress
from functools import partial
from time import monotonic, sleep
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.worker import get_current_worker

from rizume.engine import clock
from rizume.engine.errors import RizumeError
from rizume.engine.rules.rule import PROMISES
from rizume.engine.solving.promises import granted
from rizume.engine.solving.verdict import Census
from rizume.jobs import hints
from rizume.tui import keys
from rizume.tui.base_screen import BaseScreen
from rizume.tui.lesson import Lesson
from rizume.tui.replay import commentary
from rizume.tui.replay.body import ReplayBody
from rizume.tui.replay.difficulty_bars import DifficultyBars
from rizume.tui.replay.live_storyboard import LiveStoryboard
from rizume.tui.replay.playhead import Level, Playhead
from rizume.tui.replay.step_list import StepList, StepPicker
from rizume.tui.widgets.key_bar import KeyBar, KeyHint, when
from rizume.tui.widgets.top_bar import TopBar
from rizume.view.scenes.frames import Frame
from rizume.view.words import Words

#: In seconds: how long play stays on a step at speed 1, and how often the workers' progress is looked at.
PACE, POLL = 1.2, 0.1
#: When a poll is this late the screen is busy, and the solver's threads leave it the interpreter for as long.
GIVE_WAY = 0.01
#: How long it says that steps were withdrawn.
NOTICE = 8
SPEEDS = (0.25, 0.5, 1, 2, 4, 8)


class Replay(BaseScreen):
    AUTO_FOCUS = ""
    KEYS = keys.REPLAY
    BINDINGS: ClassVar[list[BindingType]] = keys.bindings(KEYS)

    def __init__(self, storyboard: LiveStoryboard, title: str = "") -> None:
        super().__init__(
            storyboard.settings,
            Words(storyboard.settings.language, storyboard.puzzle, storyboard.style, storyboard.unconfirmed),
        )
        self.storyboard = storyboard
        self.playhead = Playhead(storyboard)
        self.heading = (
            title or storyboard.puzzle.title or self.words.template(f"tui.kind.{storyboard.puzzle.kind}") or ""
        )
        self.playing = False
        self.speed = SPEEDS.index(1)
        #: End was pressed before there was an end, so the replay keeps up with the solver.
        self.chasing = False
        #: The key step was asked for before it was known, so the replay goes there when it is.
        self.awaiting_key_step = False
        #: What the screen last took in: whether the solve was over, and its last frame.
        self._seen = storyboard.over, storyboard.last
        #: The same of a list of other steps: its length, and whether it was growing.
        self._others_seen = 0, False
        self._polled = monotonic()
        self.body = ReplayBody(self.playhead, self.words)
        self.keys = KeyBar()

    def compose(self) -> ComposeResult:
        yield from (TopBar(), self.body, self.keys)

    def on_mount(self) -> None:
        self._player = self.set_interval(PACE, self._advance, pause=True)
        self.set_interval(POLL, self._catch_up)
        self.app.theme_changed_signal.subscribe(self, lambda _: self._draw())
        if not self.storyboard.over:
            self.run_worker(self._solve, thread=True)
        self.on_resize()

    def on_resize(self) -> None:
        width, height = self.app.size
        self.body.lay_out((width, height - 2))
        self._draw_status()

    def on_screen_suspend(self) -> None:
        self._set_playing(False)

    def _solve(self) -> None:
        worker = get_current_worker()

        def cancelled() -> bool:
            if monotonic() > self._polled + POLL + GIVE_WAY:
                sleep(GIVE_WAY)
            return worker.is_cancelled

        self._polled = monotonic()
        self.storyboard.solve(cancelled)
        self.call_later(self._catch_up)

    def _census(self) -> Census | None:
        """The solver's own count, so that nothing waits for a second one. None if it has needed none."""
        if (answer := self.storyboard.answer) is not None:
            return Census(partial(iter, answer))
        return Census(None) if self.storyboard.first_doubted else None

    def _find_others(self, level: Level, frames: list[Frame], census: Census | None) -> None:
        """It stops when the viewer leaves the list."""
        worker = get_current_worker()
        state = frames[0].state
        taken = frames[0].step

        def left() -> bool:
            return worker.is_cancelled or not any(each is level for each in self.playhead.levels)

        with suppress(clock.OutOfTime, RizumeError), clock.limit(self.settings.solver.seconds, left):
            for step in hints.open_steps(state, self.settings, census):
                if not taken or (step.set, step.remove) != (taken.set, taken.remove):
                    frames.append(Frame(state, step))
        level.growing = False

    def _catch_up(self) -> None:
        """Take in what the workers have found. The layout is measured again as the steps double, and at the end."""
        self._polled = monotonic()
        revised = self._take_in()
        level = self.playhead.level
        was_over, seen = self._seen
        over = self.storyboard.over
        last = self.storyboard.last
        others = (len(level.frames), level.growing) if level.topic == "others" else self._others_seen
        if not revised and (over, last, others) == (was_over, seen, self._others_seen):
            return
        self._seen = over, last
        self._others_seen = others
        if self.chasing:
            self.playhead.go_to(last)
        if over != was_over or last.bit_length() > seen.bit_length():
            self.body.landmarks = self.storyboard.landmarks()
            self.body.lay_out()
        elif self.chasing or revised:
            self.body.draw()
        else:
            self.body.take_in()
        self._draw_status()
        if over and self.awaiting_key_step:
            self.awaiting_key_step = False
            self.app.clear_notifications()
            self.action_key_step()

    def _take_in(self) -> bool:
        """Returns whether steps that were there have gone, or have lost their marks."""
        storyboard = self.storyboard
        census = self._census()
        was_on_trust = census is not None and census.solutions is None
        kept = storyboard.take_in()
        is_confirmed = self.words.unconfirmed != storyboard.unconfirmed
        self.words.unconfirmed = storyboard.unconfirmed
        if kept is not None:
            self._come_back_to(kept)
            several = len(storyboard.answer or ()) > 1
            self.tell(self.words("tui.several" if several else "tui.withdrawn", number=kept + 1), seconds=NOTICE)
        elif was_on_trust and not granted(storyboard.puzzle, self._census() or Census(None)) >= PROMISES:
            self._come_back_to(storyboard.last)  # a list of other steps may lean on what has failed
        return kept is not None or (is_confirmed and was_on_trust)

    def _come_back_to(self, kept: int) -> None:
        """Out of any list or argument, and to a step that stands."""
        if isinstance(self.app.screen, StepPicker):
            self.app.screen.dismiss()
        self.playhead.go_to(min(self.playhead.number, kept))

    def _draw(self) -> None:
        self.body.draw()
        self._draw_status()

    def _draw_status(self) -> None:
        place = commentary.place(self.playhead, self.words)
        standing = commentary.standing(self.storyboard, self.words)
        self.query_one(TopBar).show(place, self.heading, standing)
        self.keys.show(self._hints())

    def _hints(self) -> list[KeyHint]:
        """The most useful first, since a short line drops the last."""
        playhead = self.playhead
        body = self.body
        step = self.playhead.frame.deduction
        hints = self.hints(
            ("←→", "step", "screen.move(1)"),
            *when(self.storyboard.can_count_on, ("c", "count", "screen.count_on")),
            *when(self.playing, ("Space", "pause", "screen.play"), ("+-", "speed", "screen.speed(1)")),
            *when(playhead.inner_topic, ("Enter", playhead.inner_topic, "screen.enter")),
            *when(playhead.depth, ("Esc", "out", "screen.back")),
            *when((body.zoomed_out or body.plan.overflows) and not body.painting, ("z", "zoom", "screen.zoom")),
            *when(not self.playing and not step and not playhead.depth, ("Space", "play", "screen.play")),
            *when(self.storyboard.key_step not in (None, playhead.number), ("k", "key-step", "screen.key_step")),
            ("n", "hard", "screen.hard(1)"),
            *when(step, ("l", "lesson", "screen.lesson")),
            *when(self.can_go_back and not (step or playhead.depth), ("Esc", "back", "screen.back")),
            *when(body.blank_layers, ("p", "board" if body.painting else "paint", "screen.paint")),
            *when(body.painting, ("1-9", "layer", "screen.next_layer(1)")),
            ("s", "steps", "screen.steps"),
            *when(step, ("a", "others", "screen.others")),
            *when(not self.playing and bool(step or playhead.depth), ("Space", "play", "screen.play")),
            ("o", "open", "screen.open"),
            ("^p", "commands", "app.command_palette"),
        )
        speed = f" ×{SPEEDS[self.speed]:g}"
        return [hint._replace(label=hint.label + speed) if hint.keys == "+-" else hint for hint in hints]

    def _moved(self) -> None:
        """The viewer has taken over."""
        self.chasing = self.awaiting_key_step = False
        self._set_playing(False)
        self._draw()

    def go_to(self, number: int) -> None:
        self.playhead.go_to(number)
        self._moved()

    def _turn_to(self, place: int | None) -> None:
        if place is not None:
            self.playhead.turn_to(place)
            self._moved()

    def _advance(self) -> None:
        """Play stays on its level, and stops at the end of it."""
        self.playhead.turn_to(self.playhead.level.at + 1)
        if self.playhead.at_end_of_level:
            self._set_playing(False)
        self._draw()

    def _set_playing(self, playing: bool) -> None:
        if playing or self.playing:
            self.playing = playing
            self._player.stop()
            self._player = self.set_interval(PACE / SPEEDS[self.speed], self._advance, pause=not playing)
            self._draw_status()

    def on_step_list_chosen(self, event: StepList.Chosen) -> None:
        if event.place == self.playhead.level.at:
            self.action_enter()
        else:
            self._turn_to(event.place)

    def on_difficulty_bars_chosen(self, event: DifficultyBars.Chosen) -> None:
        self.go_to(event.number)

    def action_move(self, by: int) -> None:
        if (
            by > 0
            and not (self.storyboard.over or self.playhead.depth)
            and self.playhead.number == self.storyboard.last
        ):
            self.tell(self.words("tui.no-step-yet"))
        self.playhead.move(by)
        self._moved()

    def action_start(self) -> None:
        self._turn_to(0)

    def action_finish(self) -> None:
        self._turn_to(len(self.playhead.level.frames))
        self.chasing = not (self.playhead.depth or self.playhead.ended)

    def action_hard(self, by: int) -> None:
        if not self.playhead.seek_hard(by):
            none_ahead = "tui.no-later" if self.storyboard.over else "tui.none-yet"
            self.tell(self.words("tui.no-earlier" if by < 0 else none_ahead))
        self._moved()

    def action_hardest(self) -> None:
        self.playhead.seek_hardest()
        self._moved()

    def action_key_step(self) -> None:
        if number := self.storyboard.key_step:
            self.go_to(number)
        elif self.storyboard.over:
            self.tell(self.words("tui.no-key"))
        else:
            self.chasing = False
            self.awaiting_key_step = True
            self.tell(self.words("tui.no-key-yet"))

    def action_enter(self) -> None:
        self.playhead.enter()
        self._moved()

    def action_rise(self, depth: int) -> None:
        del self.playhead.levels[depth + 1 :]
        self._moved()

    def action_back(self) -> None:
        if self.playhead.depth:
            self.action_rise(self.playhead.depth - 1)
        else:
            super().action_back()

    def action_play(self) -> None:
        level = self.playhead.level
        self.chasing = False
        self._set_playing(not self.playing)
        if self.playing:
            if self.playhead.at_end_of_level:
                level.at = -1
            self._advance()

    def action_speed(self, by: int) -> None:
        self.speed = max(0, min(self.speed + by, len(SPEEDS) - 1))
        if self.playing:
            self._set_playing(True)
        else:
            self.tell(f"{self.words('tui.key.speed')} ×{SPEEDS[self.speed]:g}")

    def action_steps(self) -> None:
        self.app.push_screen(StepPicker(self.storyboard, self.playhead.level, self.words), self._turn_to)

    def action_lesson(self) -> None:
        """That of the innermost step which has one."""
        steps = [step for level in self.playhead.levels if (step := level.frame.deduction)]
        if taught := [step for step in steps if self.words.lesson(step.technique)] or steps:
            self.app.push_screen(Lesson(self.storyboard.puzzle.kind, taught[-1].technique, self.settings))
        else:
            self.tell(self.words("tui.no-step"))

    def action_others(self) -> None:
        playhead = self.playhead
        playhead.go_to(playhead.number or min(1, len(self.storyboard.steps)))
        if not playhead.frame.step:
            self.tell(self.words("tui.no-step"))
            self._moved()
            return
        frames = [playhead.frame]
        playhead.levels.append(Level("others", frames, growing=True))
        self.run_worker(partial(self._find_others, playhead.level, frames, self._census()), thread=True)
        self._moved()
        if not self.body.steps.display:
            self.action_steps()

    def action_count_on(self) -> None:
        if not self.storyboard.can_count_on:
            self.tell(self.words("tui.nothing-to-count" if self.storyboard.over else "tui.still-counting"))
            return
        self.chasing = self.playhead.ended
        self.storyboard.lift_limit()
        self.playhead.go_to(self.playhead.number)
        self.run_worker(self._solve, thread=True)
        self._catch_up()

    def action_paint(self) -> None:
        self.body.paint(not self.body.painting)
        self._draw_status()

    def action_layer(self, layer: int) -> None:
        if layer < len(self.body.blank_layers):
            self.body.paint(True, None if layer == self.body.chosen_layer else layer)
            self._draw_status()

    def action_next_layer(self, by: int) -> None:
        chosen = self.body.chosen_layer
        count = len(self.body.blank_layers)
        self.action_layer(0 if chosen is None else (chosen + by) % count)

    def action_zoom(self) -> None:
        self.body.zoom()
        self._draw_status()

    def action_read(self, by: int) -> None:
        self.body.reading.scroll_relative(y=by, animate=False)

    def action_pan(self, x: int, y: int) -> None:
        self.body.board.scroll_relative(x, y, animate=False)
