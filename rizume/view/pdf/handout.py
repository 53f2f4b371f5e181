"""A walkthrough on paper: the puzzle, then its steps with a diagram for each hard one, then the ending."""

from collections.abc import Sequence
from typing import NamedTuple

from rizume.view.pdf.paper import INK, MARGIN, PENCIL, Paper
from rizume.view.pdf.plotter import Plotter
from rizume.view.scenes import narration
from rizume.view.scenes.frames import Frame
from rizume.view.scenes.palette import Color
from rizume.view.vector.drawing import Drawing
from rizume.view.vector.legend import SAMPLE_HEIGHT, SAMPLE_WIDTH, legend
from rizume.view.vector.shapes import Shape
from rizume.view.walkthrough import Walkthrough

# Millimeters.
TITLE, HEADING, BODY, SMALL = 6.5, 4.0, 3.4, 3.0
GUTTER, INDENT, GAP, SAMPLE_UNIT = 7, 4, 4, 7.5
#: A diagram stands beside its words if its cells are then large enough to read, and else above them.
WIDTH_BESIDE, SMALLEST_CELL, LARGEST_CELL, TALLEST = 92, 7.5, 11, 165
LEADING = 1.42
#: The deepest indent, in steps, that still leaves room for words.
DEEPEST = 12


class PrintedLine(NamedTuple):
    """One line as it is set. An empty one is the space between paragraphs."""

    text: str
    size: float
    color: Color = INK
    bold: bool = False
    indent: float = 0
    #: What it explains, in a legend.
    sample: Sequence[Shape] = ()


class Handout:
    def __init__(self, paper: Paper) -> None:
        self._paper = paper
        self._width = paper.pdf.w - 2 * MARGIN
        self._bottom = paper.pdf.h - MARGIN
        self._y: float = MARGIN

    def write(self, walkthroughs: Sequence[Walkthrough]) -> bytes:
        """Each puzzle begins a page, and has that page to itself: it can be tried before the steps are read."""
        title = self._paper.format.title
        for number, walkthrough in enumerate(walkthroughs, 1):
            self._turn_page()
            if len(walkthroughs) == 1:
                self._paragraph(PrintedLine(title or walkthrough.title, TITLE, bold=True))
            else:
                self._paragraph(PrintedLine(title, BODY, PENCIL))
                self._paragraph(PrintedLine(f"{number}. {walkthrough.title}", TITLE, bold=True))
            self._puzzle(walkthrough)
            self._turn_page()
            self._steps(walkthrough)
            self._ending(walkthrough)
        return self._paper.content()

    def _puzzle(self, walkthrough: Walkthrough) -> None:
        drawing = walkthrough.opening()
        unit = min(self._width / drawing.width, TALLEST / drawing.height, 1.4 * LARGEST_CELL)
        self._y += 2 * GAP
        self._plot(drawing, MARGIN + (self._width - unit * drawing.width) / 2, unit)
        self._y += unit * drawing.height + 2 * GAP
        for note in walkthrough.notes():
            self._paragraph(PrintedLine(note, BODY))

    def _steps(self, walkthrough: Walkthrough) -> None:
        storyboard = walkthrough.storyboard
        words = walkthrough.words
        if outline := walkthrough.outline():
            self._paragraph(PrintedLine(words("page.outline"), HEADING, bold=True))
            for line in outline:
                self._paragraph(PrintedLine(line, BODY))
            self._y += GAP
        for passage in walkthrough.passages():
            if isinstance(passage, str):
                self._paragraph(PrintedLine(passage, SMALL, PENCIL))
                continue
            step = storyboard.steps[passage - 1]
            heading = walkthrough.heading(passage)
            told = narration.step_paragraphs(step, words, airy=True, stated=storyboard.stated_before(passage))
            if storyboard.is_routine(step):
                text = " ".join(told[:-1] if step.notation else told)
                self._paragraph(PrintedLine(words("page.routine", heading=heading, text=text), SMALL, PENCIL))
                for noted in _indented(step.notation, SMALL):
                    self._paragraph(noted._replace(color=PENCIL))
            else:
                self._figure(walkthrough, storyboard[passage], heading, told)

    def _ending(self, walkthrough: Walkthrough) -> None:
        storyboard = walkthrough.storyboard
        words = walkthrough.words
        self._figure(walkthrough, storyboard[storyboard.last], words("tui.end"), walkthrough.ending())
        for frame in walkthrough.solutions():
            self._figure(walkthrough, frame, words.say(frame.label), [words.say(frame.note)], "solutions")

    def _figure(self, walkthrough: Walkthrough, frame: Frame, heading: str, told: list[str], topic: str = "") -> None:
        """The heading, the diagram, its words and its legend share a page. So do its cases, where a page holds them."""
        drawing = walkthrough.drawing(frame, frame.picture())
        is_beside = WIDTH_BESIDE / drawing.width >= SMALLEST_CELL
        unit = min((WIDTH_BESIDE if is_beside else self._width) / drawing.width, TALLEST / drawing.height, LARGEST_CELL)
        left = unit * drawing.width + GUTTER if is_beside else 0
        height = unit * drawing.height + GAP / 2

        said = [line for text in told for line in _indented(text, BODY)]
        explained = [
            PrintedLine(meaning, SMALL, PENCIL, indent=SAMPLE_WIDTH * SAMPLE_UNIT + 2, sample=sample)
            for sample, meaning in legend(drawing.picture, walkthrough.words, topic)
        ]
        title = self._wrapped([PrintedLine(heading, HEADING, bold=True)], self._width)
        lines = self._wrapped([*said, *explained], self._width - left)
        cases = self._wrapped(_cases(walkthrough, frame), self._width)
        figure = _height(title) + (max(height, _height(lines)) if is_beside else height + _height(lines))
        whole = figure + GAP / 2 + _height(cases)
        self._y += GAP
        self._make_room(whole if whole <= self._bottom - MARGIN else figure)
        self._set(title)
        self._plot(drawing, MARGIN, unit)
        page = self._paper.pdf.page
        below = self._y + height
        if not is_beside:
            self._y = below
        self._set(lines, left)
        if self._paper.pdf.page == page:
            self._y = max(self._y, below) + GAP / 2
        self._set(cases)
        self._y += GAP / 2

    def _paragraph(self, paragraph: PrintedLine) -> None:
        self._set(self._wrapped([paragraph], self._width))

    def _wrapped(self, paragraphs: Sequence[PrintedLine], width: float) -> list[PrintedLine]:
        lines = []
        for paragraph in paragraphs:
            texts = self._paper.typesetter.wrap(
                paragraph.text, paragraph.size, width - paragraph.indent, paragraph.bold
            )
            for number, text in enumerate(texts):
                lines.append(paragraph._replace(text=text, sample=() if number else paragraph.sample))
            lines.append(PrintedLine("", paragraph.size / 4))
        return lines

    def _set(self, lines: Sequence[PrintedLine], left: float = 0) -> None:
        paper = self._paper
        x = MARGIN + left
        for line in lines:
            if line.text:
                self._make_room(line.size * LEADING)
                middle = self._y + line.size * LEADING / 2
                paper.typesetter.put(line.text, x + line.indent, middle, line.size, line.color, line.bold, align=0)
                top = middle - SAMPLE_HEIGHT * SAMPLE_UNIT / 2
                Plotter(paper.pdf, paper.typesetter, x, top, SAMPLE_UNIT).draw(line.sample)
            self._y += line.size * LEADING

    def _plot(self, drawing: Drawing, left: float, unit: float) -> None:
        Plotter(self._paper.pdf, self._paper.typesetter, left, self._y, unit).draw(drawing.shapes())

    def _make_room(self, height: float) -> None:
        if self._y + height > self._bottom and self._y > MARGIN + GAP:
            self._turn_page()

    def _turn_page(self) -> None:
        self._paper.add_page()
        self._y = MARGIN


def _cases(walkthrough: Walkthrough, frame: Frame) -> list[PrintedLine]:
    argument = walkthrough.argument(frame.step) if frame.step else ()
    return [PrintedLine(text, SMALL, bold=not depth, indent=min(depth, DEEPEST) * INDENT) for depth, text in argument]


def _height(lines: Sequence[PrintedLine]) -> float:
    return LEADING * sum(line.size for line in lines)


def _indented(text: str, size: float) -> list[PrintedLine]:
    """A paragraph for each line. Paper has no even columns, so the trunks of a tree become an indent."""
    lines = []
    for line in text.splitlines():
        branch = line.lstrip("│ ")
        lines.append(PrintedLine(branch, size, indent=(len(line) - len(branch)) * size / 2))
    return lines
