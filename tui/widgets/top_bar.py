"""The top line: where you are at the left, and what is open at the right."""

from rich.text import Text
from textual.widget import Widget

from rizume.view.words import printable


class TopBar(Widget):
    """Where the line is too short the title gives way first, and then the place."""

    texts = ("", "", "")

    def show(self, place: str, title: str = "", note: str = "") -> None:
        self.texts = place, title, note
        self.refresh()

    def render(self) -> Text:
        place, title, note = (Text(" ".join(printable(text).split())) for text in self.texts)
        width = self.size.width
        title.truncate(max(width // 8, width - place.cell_len - note.cell_len - 5), overflow="ellipsis")
        right = Text(" · ").join(filter(None, [title, note]))
        place.truncate(max(1, width - right.cell_len - 1), overflow="ellipsis", pad=True)
        place.stylize("bold")
        return place + " " + right
