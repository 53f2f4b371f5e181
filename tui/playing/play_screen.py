"""Playing a puzzle, with a hint for the asking. Every move is saved as it is made.

This is what all kinds share. Writing values, shading, drawing lines and dragging out rectangles are a subclass each.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import ClassVar

from rich.text import Text
from textual.app import SystemCommand
from textual.binding import BindingType

from rizume.engine.bits import lowest
from rizume.engine.kinds.picture import Picture
from rizume.engine.kinds.played import FROM_THE_START
from rizume.engine.kinds.spots import Spot
from rizume.engine.solving.counting import take_census
from rizume.jobs import hint_text, hints
from rizume.playing.pictures import picture_of
from rizume.playing.saves import SaveFile
from rizume.settings import Settings
from rizume.tui.background import Background
from rizume.tui.help import Help
from rizume.tui.keys import bindings
from rizume.tui.lesson import Lesson
from rizume.tui.playing.board_screen import BoardScreen
from rizume.tui.playing.clash_words import clash_in
from rizume.tui.playing.cursor_board import Glow
from rizume.tui.playing.fitting import Fitting
from rizume.tui.playing.keys import COMMANDS, OTHER_TOOL
from rizume.tui.playing.shown_hint import ShownHint
from rizume.tui.replay.live_storyboard import LiveStoryboard
from rizume.tui.replay.screen import Replay
from rizume.tui.widgets.key_bar import Shortcut
from rizume.tui.widgets.legend import Legend
from rizume.tui.widgets.top_bar import TopBar
from rizume.view.words import Words, printable

#: The timer's beat in seconds, and after how many of them the time is saved without a move.
BEAT, BEATS_PER_SAVE = 1.0, 30


class PlayScreen(BoardScreen):
    BINDINGS: ClassVar[list[BindingType]] = bindings([OTHER_TOOL])

    def __init__(self, save_file: SaveFile, settings: Settings, sort: str, spots: Sequence[Spot], welcome: str) -> None:
        """`sort` is that of the fields which it writes in, and `spots` are where the cursor can be."""
        super().__init__(settings, Words(settings.language, save_file.game.puzzle), spots)
        self.save_file = save_file
        self.game = save_file.game
        self.sort = sort
        self.hint: ShownHint | None = None
        #: What the last key has to say, and in which role's color.
        self.remark = (self.words("play.resumed") if self.game.at else welcome), "link"
        #: The command that the next value or arrow is for.
        self.awaiting = ""
        #: The value that stands out.
        self.highlight: str | None = None
        #: Whether the drag that is going on has made a move.
        self.has_dragged = False
        self._thinking = False
        self._saved_seconds = self.game.seconds
        self._fitting = Fitting(self.game.sheet)
        self._picture = Picture(0, 0)
        self._background = Background(self, self._failed)

    def on_mount(self) -> None:
        self.set_interval(BEAT, self.count_second)
        if not self.game.now.complete:
            self._background.start(lambda: take_census(self.game.puzzle, self.settings.solver).solutions, self._warn)

    def on_unmount(self) -> None:
        self._save_time()

    def _warn(self, solutions: list[int] | None) -> None:
        """A puzzle without clues is meant to have several."""
        if solutions == []:
            self.remark_on(self.words("hint.impossible"), "broken")
        elif solutions and len(solutions) > 1 and self.game.puzzle.count_clues() != 0:
            self.remark_on(self.words("hint.ambiguous"), "broken")

    def _failed(self, error: str) -> None:
        self._thinking = False
        self.remark_on(self.words.say(error), "remove")

    def remark_on(self, remark: str, role: str = "link") -> None:
        self.remark = remark, role
        self.draw()

    # What a subclass gives

    def glows(self) -> list[Glow]:
        """The cursor comes last."""
        raise NotImplementedError

    def place(self) -> list[str]:
        """Where the cursor is, and what is in hand."""
        raise NotImplementedError

    def instructions(self) -> Iterator[Text]:
        raise NotImplementedError

    def shortcuts(self) -> list[Shortcut]:
        raise NotImplementedError

    # The timer

    def count_second(self) -> None:
        """Not while another screen lies over this one, or another window over the terminal."""
        if self.app.screen is self and self.app.app_focus and not self.game.won:
            self.game.seconds += 1
            self._draw_top()
            if self.game.seconds >= self._saved_seconds + BEATS_PER_SAVE:
                self._save_time()

    def _save_time(self) -> None:
        if self.game.seconds != self._saved_seconds:
            self._saved_seconds = self.game.seconds
            self.save_file.save_time()

    # Drawing

    def draw(self) -> None:
        scene = self.hint.picture() if self.hint else None
        self._picture = scene or self._own_picture()
        if scene:
            plan, shown = self._fitting.for_scene(self.room, bool(self.game.marks), scene)
        else:
            has_long_hint = self.hint is not None and self.hint.level > hint_text.TECHNIQUE
            plan = self._fitting.for_game(self.room, bool(self.game.marks), self._picture, has_long_hint)
            shown = self._picture
        self.lay_out(plan)
        self.board.draw(shown, plan.layout, follow_cursor=scene is None)
        legend = self.query_one(Legend)
        legend.display = bool(self.hint and self.hint.step)
        if legend.display:
            legend.most_lines = 3 if plan.beside else 1
            legend.show([shown], max(plan.layout.widths), self.words, squeezed=plan.layout.squeezed)
        self.keys.show(self.hints(*self._key_hints()))
        self.draw_cursor()

    def _own_picture(self) -> Picture:
        faulty = self.hint.mistakes if self.hint else 0
        picture = picture_of(self.game, faulty or self.game.review.clashing, self.highlight)
        for cell in picture.cells.values():
            if self.hint and cell.name in self.hint.hint.suspects:
                cell.role = cell.shade = "broken"
        return picture

    def draw_cursor(self) -> None:
        glows = self.glows()
        self.board.light(glows[-1:] if self.hint and self.hint.step else glows)  # a step has colors of its own
        self.say(*self._paragraphs(), from_top=bool(self.hint or self.remark[0] or self.game.review.clashing))
        self._draw_top()

    def _draw_top(self) -> None:
        game = self.game
        words = self.words
        left = game.review.left
        progress = ""
        if game.won:
            progress = words("play.solved")
        elif left is not None:
            progress = words("play.left", count=left)
        note = " · ".join(filter(None, [progress, _clock(game.seconds)]))
        self.query_one(TopBar).show(" · ".join(self.place()), game.title, note)

    def _paragraphs(self) -> Iterator[Text]:
        game = self.game
        words = self.words
        if self.save_file.fault:
            yield self.loud(words("play.unsaved", why=self.save_file.fault), "remove")
        yield self.loud(*self.remark)
        if self.hint:
            yield from self.hint.paragraphs(self._picture, words.language, self.palette, self.abreast)
        elif game.won:
            yield self.loud(words("play.won", time=_clock(game.seconds)), "set")
        else:
            yield self.loud(clash_in(game, words), "broken")
            yield from self.instructions()
        notes = [words.say(note).replace(" ", "\xa0", 1) for note in game.sheet.notes()]  # a number stays with its clue
        yield Text(printable(("\n" if self.abreast else "  ").join(notes)))
        if not (self.save_file.fault or self.hint):
            key, path = (
                ("kept", self.save_file.path) if self.save_file.path else ("will-keep", self.save_file.saves.folder)
            )
            yield self.quiet(words(f"play.{key}", path=_short(path)))

    def _key_hints(self) -> list[Shortcut]:
        hint = self.hint
        shortcuts: list[Shortcut] = []
        if hint and hint.step:
            shortcuts.append(("Enter", "take", "screen.take"))
            if len(hint.hint.steps) > 1:
                shortcuts.append(("h", "next", "screen.hint"))
        elif hint and hint.level:
            shortcuts.append(("h", f"level-{hint.level + 1}", "screen.hint"))
        else:
            shortcuts.append(("h", "hint", "screen.hint"))
        if hint:
            shortcuts.append(("Esc", "put-away", "screen.back"))
        if hint and hint.technique:
            shortcuts.append(("l", "lesson", "screen.lesson"))
        if len(self.game.sheet.sorts) > 1:
            shortcuts.append((OTHER_TOOL.shown, "other-tool", "screen.other_tool"))
        shortcuts += [*self.shortcuts(), ("u", "undo", "screen.move('undo')"), ("y", "why", "screen.why")]
        if self.can_go_back and not hint:
            shortcuts.append(("Esc", "back", "screen.back"))
        return [*shortcuts, ("r", "redo", "screen.move('redo')"), ("w", "watch", "screen.watch")]

    # Moves

    def moved(self, changed: bool, remark: str = "") -> None:
        """A hint holds only for the position that it was asked in."""
        self.awaiting = ""
        if changed:
            self._drop_hint()
            self._save()
        self.remark_on(remark)

    def dragged(self, changed: bool) -> None:
        """All that one drag does is one move."""
        if changed:
            self.has_dragged = self.game.join_moves() if self.has_dragged else True
            self.moved(True)

    def wait_for(self, command: str, question: str) -> None:
        self._drop_hint()
        self.keypad.end()
        self.awaiting = command
        self.remark_on(self.words(f"play.which.{question}"))

    def go_to(self, spot: Spot) -> None:
        """It gives up a command that waits."""
        if self.awaiting:
            self._put_away()
        self.board.follows_cursor = True
        super().go_to(spot)

    def _save(self) -> None:
        self._saved_seconds = self.game.seconds
        self.save_file.save()

    def action_move(self, name: str) -> None:
        self.keypad.end()
        changed = getattr(self.game, name)()
        self.moved(changed, self.words.template(f"play.{'did' if changed else 'cannot'}.{name}") or "")

    def action_save(self) -> None:
        self._save()
        self.remark_on("" if self.save_file.fault else self.words("play.saved"))

    def commands(self) -> Iterator[SystemCommand]:
        """With those too that share a line of the help."""
        yield from super().commands()
        for key in self.KEYS:
            for pressed, action in key.actions.items():
                if len(key.actions) > 1 and action in COMMANDS:
                    title = self.words(f"tui.help.{COMMANDS[action]}")
                    its_key = self.words("tui.its-key", key=pressed.partition(",")[0])
                    yield SystemCommand(title, its_key, partial(self.run_action, action))

    def action_help(self) -> None:
        keys = [OTHER_TOOL, *self.KEYS] if len(self.game.sheet.sorts) > 1 else self.KEYS
        self.app.push_screen(Help(self.words, keys))

    def action_other_tool(self) -> None:
        from rizume.tui.playing.starting import play  # it needs the subclasses of this one

        sorts = self.game.sheet.sorts
        if len(sorts) > 1:
            screen = play(self.save_file, self.settings, sort=sorts[(sorts.index(self.sort) + 1) % len(sorts)])
            screen.remark = "", "link"
            if self.cursor in screen.spots:
                screen.cursor = self.cursor
            self.app.switch_screen(screen)

    # Hints

    def action_hint(self) -> None:
        self.keypad.end()
        if self.hint and self.hint.level:
            self.hint.go_on()
            self.remark_on("")
        elif not (self._thinking or self.game.won):
            self.ask(0)

    def ask(self, about: int) -> None:
        """For the proof that decides a candidate; or with 0, for a hint."""
        self._drop_hint()
        puzzle, played = self.game.for_solver(about)
        why = lowest(about) if about else None
        self._background.start(lambda: hints.hint(puzzle, self.settings, why=why, played=played), self._show_hint)
        self._thinking = True
        self.awaiting = ""
        self.remark_on(self.words("play.thinking"))

    def _show_hint(self, hint: hints.Hinted) -> None:
        self.hint = ShownHint(hint)
        self._thinking = False
        self.remark_on("")

    def action_page(self, by: int) -> None:
        if self.hint:
            self.hint.page(by)
            self.draw()

    def action_take(self) -> None:
        if self.hint and self.hint.level == hint_text.RESULT:
            changed = self.game.take(self.hint.conclusions)
            self._drop_hint()
            self.moved(changed, "" if changed else self.words("play.nothing-to-take"))

    def action_lesson(self) -> None:
        if self.hint and (technique := self.hint.technique):
            self.app.push_screen(Lesson(self.game.puzzle.kind, technique, self.settings))

    def action_watch(self) -> None:
        self._put_away()
        puzzle, played = self.game.for_solver()
        replay = Replay(LiveStoryboard(puzzle, self.settings), self.game.title)
        if played and played.has_moves:
            replay.opening_remark = FROM_THE_START
        self.app.push_screen(replay)

    def _drop_hint(self) -> None:
        self._background.stop()
        self.hint = None
        self._thinking = False

    def _put_away(self) -> None:
        self._drop_hint()
        self.awaiting = ""
        self.remark_on("")

    def let_go(self) -> bool:
        """Drop what a subclass has in hand. Returns whether there was anything."""
        return False

    def action_back(self) -> None:
        if self.hint or self._thinking or self.awaiting or self.let_go():
            self._put_away()
        else:
            super().action_back()


def _clock(seconds: int) -> str:
    hours, minutes = divmod(seconds // 60, 60)
    return f"{hours}:{minutes:02}:{seconds % 60:02}" if hours else f"{minutes}:{seconds % 60:02}"


def _short(path: Path) -> str:
    with suppress(ValueError):
        return str("~" / path.relative_to(Path.home()))
    return str(path)
