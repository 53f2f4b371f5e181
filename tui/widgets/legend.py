"""A sample of each sign that is on the board, and what it means."""

from collections.abc import Iterator, Sequence

from rich.text import Text
from textual.geometry import Size
from textual.widget import Widget

from rizume.engine.kinds.picture import Cell, Mark, Picture, Stroke
from rizume.engine.message import Message
from rizume.tui.theme import Palette
from rizume.view.scenes.legend import CHAIN_NAMES, role_name, sign_meaning
from rizume.view.terminal import lettering, pen, pencil_marks
from rizume.view.terminal.cells import BEAM, LOWERED_SIGNS, PAINT
from rizume.view.terminal.surface import TextSpan
from rizume.view.words import Words, printable

GAP = Text("  ")


def _mark_sample(mark: Mark, room: int) -> TextSpan:
    return pencil_marks.in_line([mark], room)[0]


def _stroke_sample(stroke: Stroke) -> TextSpan:
    sign = lettering.stroke_span(stroke)
    line = lettering.stroke_style(stroke)[pen.LEFT | pen.RIGHT]
    return sign if stroke.crossed else sign._replace(text=line + sign.text + line)


def _role_samples(picture: Picture, room: int) -> Iterator[TextSpan]:
    """Of several for one role, the last is the best."""
    cells = picture.cells.values()
    if any(cell.shade == "broken" for cell in cells):
        yield TextSpan("   ", role="broken", cell=Cell(shade="broken"))
    yield from (TextSpan("──", "route", route.role) for route in picture.routes)
    clues = [(cage.label, cage.role) for cage in picture.cages]
    for text, role in *clues, *picture.corners.values(), *picture.outside.values():
        yield TextSpan(lettering.signed(text, role), "clue", role)
    yield from (_stroke_sample(one) for one in (*picture.strokes.values(), *picture.fences.values()) if one.role)
    yield from (
        TextSpan(lettering.signed_text(cell, room), "value", cell.role) for cell in cells if cell.text and cell.role
    )
    marks = [mark for cell in cells for mark in cell.marks if pencil_marks.role_of(mark) and not mark.order]
    yield from (_mark_sample(mark._replace(tint=0), room) for mark in marks)


def _step_signs(pictures: Sequence[Picture], room: int, link: int) -> Iterator[tuple[TextSpan, str]]:
    """A chain's samples are the ends of the link that is being read, or else of its first."""
    samples = {span.role: span for picture in pictures for span in _role_samples(picture, room)}
    marks = [mark for picture in pictures for cell in picture.cells.values() for mark in cell.marks]
    linked = [mark for mark in marks if mark.order and link in (0, pencil_marks.link_of(mark))]
    for role, name in CHAIN_NAMES.items():
        if ends := [mark for mark in linked if pencil_marks.is_denied(mark) == (role == "off")]:
            yield _mark_sample(min(ends, key=lambda mark: mark.order), room), name
        if linked:
            samples.pop(role, None)
    for role in pencil_marks.SIGNS:
        if role in samples:
            yield samples[role], role_name(role, samples, in_chain=bool(linked))


def _line_signs(picture: Picture, squeezed: bool) -> Iterator[tuple[TextSpan, str]]:
    route = next((one for one in picture.routes if one.style == "dashed"), None)
    if route and picture.strokes:
        yield TextSpan(pen.DASHED[pen.LEFT | pen.RIGHT] * 2, "route", hue=route.hue), "way"
    crossed = [one for (first, second), one in picture.strokes.items() if one.crossed and first[1] == second[1]]
    if squeezed and crossed:
        sign = lettering.stroke_span(max(crossed, key=lambda stroke: stroke.role))
        yield sign._replace(text=sign.text.translate(LOWERED_SIGNS)), "closed-below"


def _ground_signs(pictures: Sequence[Picture]) -> Iterator[tuple[TextSpan, str]]:
    cells = [cell for picture in pictures for cell in picture.cells.values()]
    if cell := next((cell for cell in cells if cell.shade == "suppose" and cell.text and not cell.role), None):
        yield TextSpan(f" {cell.text} ", "value", cell=Cell(shade="suppose")), "provisional"
    paint = {cell.role: cell for cell in reversed(cells) if cell.shade == "paint"}
    if cell := paint.get("base") or paint.get("cover"):
        yield TextSpan(" ×", "cross", "base", cell), "crossed"
    if cell := paint.get("link") or paint.get("cover"):
        yield TextSpan(BEAM * 2, "paint", cell.role, cell, cell.hue), "beam"
    if cell := paint.get(""):
        yield TextSpan(PAINT * 2, "paint", "", cell, cell.hue), "paint"


def _tint_meanings(picture: Picture, words: Words, brief: bool) -> Iterator[tuple[TextSpan, str]]:
    """In `brief`, a set is told by its values alone, since its cells bear its letter."""
    for span in lettering.tint_spans(picture):
        meaning = picture.tints[span.tint]
        if brief and isinstance(meaning, Message) and meaning.key == "legend.set":
            meaning = Message("tui.legend.brief-set", meaning.args)
        yield span, words.say(meaning)


def _entry(sample: TextSpan, meaning: str, link: int, palette: Palette) -> Text:
    sign = printable(sample.text), palette.span(sample, link=link)
    return Text.assemble(sign, (f" {printable(meaning)}", palette.quiet))


class Legend(Widget):
    #: The entries in full, and in brief for where those take more than the most lines.
    entries: Sequence[Text] = ()
    brief_entries: Sequence[Text] = ()
    most_lines = 1

    def show(
        self,
        pictures: Sequence[Picture],
        cell_width: int,
        words: Words,
        topic: str = "",
        *,
        link: int = 0,
        squeezed: bool = False,
    ) -> None:
        """`link` is that of a chain which is being read."""
        palette = Palette.of(self)
        signs = [
            *_step_signs(pictures, cell_width, link),
            *_line_signs(pictures[0], squeezed),
            *_ground_signs(pictures),
        ]
        named = [(span, sign_meaning(name, words, topic)) for span, name in signs]

        def entries(brief: bool) -> list[Text]:
            meanings = *_tint_meanings(pictures[0], words, brief), *named
            return [_entry(span, meaning, link, palette) for span, meaning in meanings if meaning]

        self.entries = entries(brief=False)
        self.brief_entries = entries(brief=True)
        self.refresh(layout=True)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return min(len(self._lines(width)), self.most_lines)

    def render(self) -> Text:
        return Text("\n").join(map(GAP.join, self._lines(self.size.width)))

    def _lines(self, width: int) -> list[list[Text]]:
        lines = _packed(self.entries, width)
        if len(lines) > self.most_lines or any(entry.cell_len > width for entry in self.entries):
            return _packed(self.brief_entries, width)
        return lines


def _packed(entries: Sequence[Text], width: int) -> list[list[Text]]:
    lines: list[list[Text]] = []
    for entry in entries:
        if lines and GAP.join([*lines[-1], entry]).cell_len <= width:
            lines[-1].append(entry)
        else:
            lines.append([entry])
    return lines
