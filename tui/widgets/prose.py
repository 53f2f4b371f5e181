"""Text that wraps as English and Japanese both want: never inside a name, and never before a closing mark."""

import re
from collections.abc import Iterator

from rich.cells import cell_len
from rich.text import Text
from textual.geometry import Size

from rizume.tui.widgets.key_bar import Clickable

WIDE = "\u2e80-\uffef"
UNBREAKABLE = re.compile(rf"[「『（]*(?:(?:[^\s{WIDE}]|\xa0)+|\S)[、。，．：；！？）」』ー]*")


def wrapped(text: Text, width: int) -> list[Text]:
    """An indented paragraph keeps its indent on every line."""
    return [line for paragraph in text.split("\n", allow_blank=True) for line in _lines(paragraph, max(width, 4))]


def fitted(text: Text, width: int, height: int) -> Text:
    """Paragraphs that do not fit go whole, unless it is the first; that one ends in an ellipsis."""
    paragraphs = list(text.split("\n\n"))
    lines = wrapped(Text("\n\n").join(paragraphs), width)
    while len(lines) > height and len(paragraphs) > 1:
        paragraphs.pop()
        lines = wrapped(Text("\n\n").join(paragraphs), width)
    if len(lines) > height > 0:
        lines = lines[:height]
        lines[-1].truncate(width - 2)
        lines[-1].append("…")
    return Text("\n").join(lines)


def _lines(paragraph: Text, width: int) -> Iterator[Text]:
    plain = paragraph.plain
    start = end = len(plain) - len(plain.lstrip())
    indent = Text(" " * min(start, width // 2))
    room = width - len(indent)
    for word in UNBREAKABLE.finditer(plain):
        if end > start and cell_len(plain[start : word.end()]) > room:
            yield indent + paragraph[start:end]
            start = word.start()
        end = word.end()
        while cell_len(plain[start:end]) > room:  # one word that is longer than a line
            cut = start + room // (1 if plain[start:end].isascii() else 2)
            yield indent + paragraph[start:cut]
            start = cut
    yield indent + paragraph[start:end]


class Prose(Clickable):
    DEFAULT_CSS = "Prose { height: auto; }"
    text = Text()

    def show(self, text: Text) -> None:
        self.text = text
        self.refresh(layout=True)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(wrapped(self.text, width))

    def render(self) -> Text:
        return Text("\n").join(wrapped(self.text, self.size.width))
