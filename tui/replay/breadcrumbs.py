"""The way from the solve down to here: what is being supposed, and how far each argument has come."""

from collections.abc import Sequence

from rich.style import Style
from rich.text import Text
from textual.geometry import Size

from rizume.tui.replay.playhead import Level, Playhead
from rizume.tui.theme import Palette
from rizume.tui.widgets.key_bar import Clickable
from rizume.view.scenes import narration
from rizume.view.scenes.scene import supposition
from rizume.view.words import Words, printable

ARROW = " › "


def _crumb(level: Level, words: Words, palette: Palette) -> Text:
    supposing = level.topic == "cases"
    name = words.say(supposition(level.frame.cases[-1])) if supposing else words(f"tui.level.{level.topic}")
    count = f" {level.at + 1}/{len(level.frames)}{'+' if level.growing else ''}"
    return Text.assemble((printable(name), palette.text("suppose" if supposing else "link")), (count, palette.quiet))


class Breadcrumbs(Clickable):
    """A line for each level where it is `tall`; else one line, on which the outermost give way. A click goes back."""

    crumbs: Sequence[Text] = ()
    tall = False

    def show(self, playhead: Playhead, words: Words, tall: bool) -> None:
        palette = Palette.of(self)
        crumbs = [_crumb(level, words, palette) for level in playhead.levels[1:]]
        for depth, crumb in enumerate(crumbs, 1):
            crumb.stylize(Style(meta={"action": f"screen.rise({depth})"}))
        if crumbs and playhead.frame.deduction:
            crumbs[-1].append(f" · {printable(narration.title(playhead.frame, words))}")
        self.crumbs = crumbs
        self.tall = tall
        self.display = bool(crumbs)
        self.refresh(layout=True)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.crumbs) if self.tall else 1

    def render(self) -> Text:
        if self.tall:
            return Text("\n").join(Text(f"{' ' * depth}└ ") + crumb for depth, crumb in enumerate(self.crumbs))
        crumbs = list(self.crumbs)
        start = Text("└ ")
        while len(crumbs) > 1 and (start + Text(ARROW).join(crumbs)).cell_len > self.size.width:
            crumbs = crumbs[1:]
            start = Text(f"…{ARROW}")
        return start + Text(ARROW).join(crumbs)
