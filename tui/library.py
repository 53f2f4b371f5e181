"""The sample library, or a file's puzzles: a list to choose from, and the puzzle that it points to."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult, SystemCommand
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical
from textual.events import Click
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from rizume.engine.errors import RizumeError
from rizume.engine.kinds.picture import Picture
from rizume.formats.puzzle_list import ListedPuzzle, PuzzleList
from rizume.settings import Settings
from rizume.tui import keys
from rizume.tui.arrangement import with_scrollbar
from rizume.tui.base_screen import BaseScreen, Opened
from rizume.tui.lesson import Lesson
from rizume.tui.playing import from_library
from rizume.tui.playing.new_puzzle import NewPuzzleDialog
from rizume.tui.replay.live_storyboard import LiveStoryboard
from rizume.tui.theme import Palette
from rizume.tui.widgets.board_view import BoardPanel, BoardView
from rizume.tui.widgets.key_bar import KeyBar, KeyHint, when
from rizume.tui.widgets.prose import Prose, fitted
from rizume.tui.widgets.top_bar import TopBar
from rizume.view.terminal import sizing
from rizume.view.terminal.layout import TerminalLayout
from rizume.view.words import Words, printable

NAME_WIDTH, LIST_WIDTH, PREVIEW_WIDTH = 24, 41, 76
#: The lines that the words under the preview keep for themselves, and those of the bars and margins.
ABOUT_HEIGHT, TRIM = 5, 4
BAND_ROLES = {"easy": "set", "medium": "base", "hard": "link", "expert": "broken", "extreme": "remove"}


def _preview_layout(picture: Picture, width: int, height: int) -> TerminalLayout:
    """The largest that fits, or else the smallest."""
    usual = sizing.bare([picture])
    layouts = [sizing.ruled(usual)] if picture.ruled and not picture.strokes else []
    layouts += usual, sizing.bare([picture], least=2), sizing.bare([picture], least=2, squeezed=True)
    return next((layout for layout in layouts if layout.fits(width, height)), layouts[-1])


class Choices(OptionList):
    async def _on_click(self, event: Click) -> None:
        """One click shows a puzzle, and a second opens it."""
        event.prevent_default()
        if (row := event.style.meta.get("option")) is not None and not self.options[row].disabled:
            again = row == self.highlighted
            self.highlighted = row
            if again:
                self.action_select()


class Library(BaseScreen):
    KEYS = keys.LIBRARY
    BINDINGS: ClassVar[list[BindingType]] = keys.bindings(KEYS)

    def __init__(self, puzzles: PuzzleList, settings: Settings) -> None:
        super().__init__(settings, Words(settings.language))
        self.puzzles = puzzles
        self.choices = Choices()
        several = puzzles.is_library or len({item.kind for item in puzzles.items if item.kind}) > 1
        #: A row is an item with its number, or else the kind whose items follow.
        self.rows: list[tuple[int, ListedPuzzle] | str] = []
        kind = ""
        for number, item in enumerate(puzzles.items, 1):
            if several and item.kind not in ("", kind):
                kind = item.kind
                self.rows.append(kind)
            self.rows.append((number, item))

    def compose(self) -> ComposeResult:
        yield TopBar()
        with Horizontal(id="body"):
            yield self.choices
            yield Vertical(BoardView(), Prose(), id="preview")
        yield KeyBar()

    def on_mount(self) -> None:
        puzzles = self.puzzles
        words = self.words
        if puzzles.is_library:
            self.query_one(TopBar).show(f"rizume · {words('tui.key.samples')}", words("tui.motto"))
        else:
            count = words("tui.first-puzzles" if puzzles.cut else "tui.puzzles", count=len(puzzles.items))
            self.query_one(TopBar).show(f"rizume · {count}", puzzles.title)
        self._list()
        self.choices.action_first()
        self.app.theme_changed_signal.subscribe(self, lambda _: self._list())

    def on_resize(self) -> None:
        self._preview()

    def _list(self) -> None:
        palette = Palette.of(self)
        highlighted = self.choices.highlighted
        self.choices.set_options(self._option(row, palette) for row in self.rows)
        self.choices.highlighted = highlighted

    def _option(self, row: tuple[int, ListedPuzzle] | str, palette: Palette) -> Option:
        if isinstance(row, str):
            return Option(Text(self.words.kind_name(row), "bold"), disabled=True)
        text = Text(" " + " ".join(printable(self._label(*row)).split()))
        item = row[1]
        if item.rating is not None or not item.kind:
            text.truncate(NAME_WIDTH + 1, overflow="ellipsis", pad=True)
        if not item.kind:
            text.append(f" {self.words('verdict.unreadable')}", palette.text("remove"))
        elif item.rating is not None:
            color = palette.role(BAND_ROLES.get(item.band or "", "")).hex
            text.append(f"{item.rating:>5.1f} {printable(self.words.band(item.band or ''))}", color)
        return Option(text)

    def _label(self, number: int, item: ListedPuzzle) -> str:
        return item.name or self.words("tui.numbered", number=number)

    @property
    def pointed_to(self) -> tuple[int, ListedPuzzle] | None:
        row = None if self.choices.highlighted is None else self.rows[self.choices.highlighted]
        return None if isinstance(row, str) else row

    def _preview(self) -> None:
        if not self.pointed_to:
            return
        _, item = self.pointed_to
        board = self.query_one(BoardView)
        palette = Palette.of(self)
        self.query_one(KeyBar).show(self._key_hints(item))
        try:
            picture = LiveStoryboard(item.load(), Settings())[0].picture()
        except RizumeError as error:
            board.display = False
            self.query_one(Prose).show(Text(printable(self.words.say(error)), palette.role("remove").hex))
            return
        width = min(PREVIEW_WIDTH, self.size.width - LIST_WIDTH - 2)
        height = max(1, self.size.height - TRIM - ABOUT_HEIGHT)
        layout = _preview_layout(picture, width, height)
        lines = min(height, with_scrollbar(layout.height, layout.width, width))
        board.display = True
        board.styles.height = lines
        board.show([BoardPanel(picture, marks=False)], layout)
        self.query_one(Prose).show(fitted(self._about(item, palette), width, self.size.height - TRIM - lines))

    def _key_hints(self, item: ListedPuzzle) -> list[KeyHint]:
        has_several_kinds = len(self.rows) > len(self.puzzles.items) + 1
        return self.hints(
            ("Enter", "watch", "screen.watch"),
            *when(from_library.can_play(item), ("p", "game", "screen.play")),
            ("n", "new", "screen.new"),
            ("e", "type", "screen.type_in"),
            *when(has_several_kinds, ("←→", "kind", "screen.group(1)")),
            ("o", "open", "screen.open"),
            *when(item.shows, ("l", "lesson", "screen.lesson")),
            *when(self.can_go_back, ("Esc", "back", "screen.back")),
        )

    def _about(self, item: ListedPuzzle, palette: Palette) -> Text:
        welcome = Text(self.words("tui.welcome"), palette.quiet)
        if not item.shows:
            return welcome
        words = Words(self.settings.language, item.kind)
        lesson = Text.assemble(Lesson.paragraphs(words, item.shows), "\n\n", welcome)
        return Text.assemble((words("tui.shows", technique=words.technique(item.shows)), "bold"), "\n", lesson)

    def commands(self) -> Iterator[SystemCommand]:
        yield from super().commands()
        for row in self.rows:
            if not isinstance(row, str) and row[1].kind:
                name = printable(self._label(*row))
                yield SystemCommand(name, self.words.kind_name(row[1].kind), partial(self._watch, *row), discover=False)

    def _watch(self, number: int, item: ListedPuzzle) -> None:
        self.post_message(Opened(PuzzleList([item._replace(name=self._label(number, item))]), self.settings))

    def on_option_list_option_highlighted(self) -> None:
        self._preview()

    def on_option_list_option_selected(self) -> None:
        self.action_watch()

    def action_watch(self) -> None:
        if self.pointed_to:
            self._watch(*self.pointed_to)

    def action_group(self, by: int) -> None:
        if headings := [n for n, row in enumerate(self.rows) if isinstance(row, str)]:
            here = sum(heading < (self.choices.highlighted or 0) for heading in headings) - 1
            heading = headings[(here + by) % len(headings)]
            self.choices.highlighted = heading + 1
            self.call_after_refresh(self.choices.scroll_to, y=heading, animate=False)

    def action_lesson(self) -> None:
        if self.pointed_to and (item := self.pointed_to[1]).shows:
            self.app.push_screen(Lesson(item.kind, item.shows, self.settings))

    def action_play(self) -> None:
        if self.pointed_to:
            from_library.play(self, self.pointed_to[1], self._label(*self.pointed_to))

    def action_go_on(self) -> None:
        from_library.go_on(self)

    def action_new(self) -> None:
        self.app.push_screen(NewPuzzleDialog(self.pointed_to[1].kind if self.pointed_to else "", self.settings))

    def action_type_in(self) -> None:
        from_library.type_in(self, self.pointed_to[1].kind if self.pointed_to else "")
